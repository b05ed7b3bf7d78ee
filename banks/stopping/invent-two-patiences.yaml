invent-two-patiences:
  title: {en: Losses on which two patiences disagree, ru: 'Кривая, на которой результат зависит от patience'}
  topic: stopping
  difficulty: medium

  shared: [n]
  draw:
    n: 6..8
    short: 1..3
    long: short + 1..short + 3
    early: 1..3
    late: early + short + 1..early + long
  let:
    epochs: range(1, n)
    example: 1 - min(epochs, early) / 10 + (epochs > early) / 20 - (epochs == late) / 5
  require:
    - short >= 1 and early >= 1 and early <= 7
    - early + short < late and late <= early + long and late <= n

  text:
    - en: >-
        An epoch improves if its loss is strictly below all earlier ones; epoch 1 always does. Patience $P$
        stops training after $P$ epochs in a row without an improvement, or at the last epoch, and restores the
        last one that improved.
      ru: >-
        Эпоха даёт улучшение, если её ошибка строго меньше всех предыдущих; первая эпоха — всегда улучшение.
        Обучение останавливают после $P$ эпох подряд без улучшения (или на последней эпохе) и возвращают веса
        последнего улучшения.

  parts:
    losses:
      ask:
        en: >-
          Invent validation losses for epochs 1 to @n on which patience $P = @short$ restores epoch @early,
          while $P = @long$ restores epoch @late.
        ru: >-
          Придумайте ошибки на валидации для эпох с 1 по @n так, чтобы при $P = @short$ восстанавливались веса
          эпохи @early, а при $P = @long$ — эпохи @late.
      type: example
      boxes: {label: {en: Epoch, ru: Эпоха}, values: 'range(1, n)'}
      points: 3
      answer: example
      trace:
        record:
          value: running_min(losses)
          label: {en: Record, ru: Рекорд}
        improves: join([true], losses[range(2, n)] < record[range(1, n - 1)])
        checkpoint: running_max(epochs * improves)
        wait: epochs - checkpoint
        short_end: min(join(where(wait >= short), [n]))
        long_end: min(join(where(wait >= long), [n]))
        wait_until_stop:
          value: wait[range(1, long_end)]
          label: {en: Wait counter, ru: Счётчик ожидания}
        short_best:
          value: checkpoint[short_end]
          label: {en: Epoch restored with $P = @short$, ru: Эпоха checkpoint при $P = @short$}
        long_best:
          value: checkpoint[long_end]
          label: {en: Epoch restored with $P = @long$, ru: Эпоха checkpoint при $P = @long$}
      conditions:
        - holds: losses >= 0
          says: {en: no loss is negative, ru: среди ошибок нет отрицательных}
        - holds: short_best == early
          says: {en: $P = @short$ restores epoch @early, ru: при $P = @short$ восстанавливаются веса эпохи @early}
        - holds: long_best == late
          says: {en: $P = @long$ restores epoch @late, ru: при $P = @long$ восстанавливаются веса эпохи @late}

  hints:
    - en: >-
        Both runs see the same curve. They can differ only if a new record comes after the less patient one has
        stopped.
      ru: >-
        Оба запуска видят одну и ту же кривую. Разойтись они могут, только если новый рекорд появится после
        остановки запуска с меньшим patience.
    - en: Set a record at epoch @early, stay above it for a while, and beat it at epoch @late.
      ru: >-
        Пусть рекорд будет установлен на эпохе @early, затем ошибка держится выше него, а на эпохе @late он
        будет побит.

  solution:
    - en: 'Let the loss set a record at epoch @early and stay above it until epoch @late. For example:'
      ru: 'Пусть на эпохе @early установлен рекорд, а затем ошибка остаётся выше него до эпохи @late. Например:'
    - table:
        rows:
          - label: {en: Epoch, ru: Эпоха}
            values: epochs
          - label: {en: Loss, ru: Ошибка}
            values: example
    - en: >-
        With $P = @short$, training stops after epoch $@early + @short = @{early + short}$ and never sees the
        new record. With $P = @long$ it is still running at epoch @late, and no later epoch does better.
      ru: >-
        При $P = @short$ обучение останавливается после эпохи $@early + @short = @{early + short}$ и нового
        рекорда не застаёт. При $P = @long$ оно доходит до эпохи @late, а дальше улучшений нет.
