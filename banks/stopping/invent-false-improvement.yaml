invent-false-improvement:
  title: {en: Losses that fool a faulty rule, ru: 'Кривая, на которой неверное правило даёт сбой'}
  topic: stopping
  difficulty: hard

  shared: [n]
  draw:
    n: 6..9
    patience: 2..4
    stop: patience + 1..n
  let:
    epochs: range(1, n)
    best: stop - patience
    example: 1 - min(epochs, best) / 10 + (epochs > best) * (n + 1 - epochs) / 100
  require:
    - patience >= 2 and patience < stop and stop <= n and n <= 10

  text:
    - en: >-
        The patience rule stops training after $P = @patience$ epochs in a row without an improvement; epoch 1
        always improves. A student counts an epoch as an improvement whenever its loss is strictly below that of
        the **previous epoch**, and otherwise applies the rule correctly.
      ru: >-
        Правило patience останавливает обучение после $P = @patience$ эпох подряд без улучшения; первая эпоха —
        всегда улучшение. Студент считает улучшением любую эпоху, ошибка которой строго меньше, чем на
        **предыдущей эпохе**, а в остальном применяет правило верно.

  parts:
    losses:
      ask:
        en: >-
          Invent validation losses for epochs 1 to @n on which the correct rule stops training after epoch
          @stop, while the student's rule does not fire at any of these epochs.
        ru: >-
          Придумайте ошибки на валидации для эпох с 1 по @n так, чтобы верное правило остановило обучение после
          эпохи @stop, а правило студента не сработало ни на одной из этих эпох.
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
        wait_until_stop:
          value: wait[range(1, min(join(where(wait >= patience), [n])))]
          label: {en: Wait counter, ru: Счётчик ожидания}
        falls: join([true], losses[range(2, n)] < losses[range(1, n - 1)])
        faulty_wait:
          value: epochs - running_max(epochs * falls)
          label: {en: The student's counter, ru: Счётчик студента}
        stopped:
          value: if(any(wait >= patience), min(where(wait >= patience)), never)
          label: {en: Last epoch under the correct rule, ru: Последняя эпоха по верному правилу}
      conditions:
        - holds: losses >= 0
          says: {en: no loss is negative, ru: среди ошибок нет отрицательных}
        - holds: stopped == stop
          says:
            en: the correct rule stops after epoch @stop
            ru: верное правило останавливает обучение после эпохи @stop
        - holds: faulty_wait < patience
          says:
            en: the student's counter never reaches @patience
            ru: счётчик студента ни разу не достигает @patience

  hints:
    - en: The correct rule compares with the record. When must the last record be set?
      ru: Верное правило сравнивает с рекордом. На какой эпохе должен быть установлен последний рекорд?
    - en: After epoch @best, let the loss jump up and then fall slowly, staying above the record.
      ru: Пусть после эпохи @best ошибка подскочит, а затем медленно убывает, оставаясь выше рекорда.

  solution:
    - en: >-
        The last record must be at epoch $@stop - @patience = @best$. After it, let the loss jump and then fall
        without reaching the record. For example:
      ru: >-
        Последний рекорд должен прийтись на эпоху $@stop - @patience = @best$. Пусть затем ошибка подскочит и
        убывает, не доходя до рекорда. Например:
    - table:
        rows:
          - label: {en: Epoch, ru: Эпоха}
            values: epochs
          - label: {en: Loss, ru: Ошибка}
            values: example
    - en: Each small fall resets the student's counter. None beats the record, so the correct counter keeps growing.
      ru: >-
        Каждое небольшое снижение обнуляет счётчик студента. Но рекорд остаётся непобитым, и верный счётчик
        продолжает расти.
