patience-min-delta:
  title: {en: Patience with min_delta, ru: Patience и min_delta}
  topic: stopping
  difficulty: medium
  beyond: true

  kind: patience
  draw:
    patience: [2, 3, 3, 4]
    min_delta: [0.005, 0.01, 0.01, 0.02]
    _later: 6..40
    first_epoch: [1, _later, _later]
    losses: creeping_curve(patience, min_delta)
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, losses)
    last: max(epochs)
    loss_at: by_epoch(losses, epochs)
    run: patience_run(losses, patience, epochs, "keras", min_delta)
    rows: range(1, len(run.values))
    reference: loss_at[run.best]
    lowest: epochs[argmin(run.values)]
    # Transformers' rule is this very mistake: its reference follows every new low.
    moving: patience_run(losses, patience, epochs, "transformers", min_delta)
    plain: patience_run(losses, patience, epochs)
    # The epochs that would improve if nothing stopped training.
    saves: epochs[where(patience_run(losses, len(losses), epochs, "keras", min_delta).saved)]
    # Rows: a small gain, after the checkpoint if there is one there, and an improvement that is within min_delta
    # of an earlier low, the last such before the mistaken stop.
    small: argmax((run.values < run.records) * (1 + (run.epochs > run.best)))
    summed: >-
      argmax(run.saved * (rows > 1) * (running_min(run.values)[max(1, rows - 1)] - run.values <= min_delta)
      * (1 + rows * (run.epochs <= moving.end)))
  require:
    - patience >= 1
    - min_delta >= 0
    # In Keras, binary rounding decides a gain of exactly min_delta.
    - not run.borderline
    - first_epoch >= 0
  prefer:
    - small > 1
    - not moving.borderline

  phrases:
    min_delta_rule:
      en: >-
        The first epoch always improves. A later one improves only if its loss is more than `min_delta` below
        `best`, the loss of the last epoch that improved. An improvement saves the weights and returns the wait
        counter to 0; any other epoch adds 1 to it. Training stops after the epoch at which the counter reaches
        `patience`. When training ends, the saved weights are restored.
      ru: >-
        Первая эпоха — всегда улучшение. Следующие считаются улучшением, только если ошибка ниже `best` более чем
        на `min_delta`, где `best` — ошибка на эпохе последнего улучшения. При улучшении веса сохраняются, а
        счётчик ожидания обнуляется; любая другая эпоха увеличивает его на 1. Обучение останавливается после
        эпохи, на которой счётчик достиг `patience`. По окончании обучения восстанавливаются сохранённые веса.
      brief:
        en: An epoch improves if its loss is more than `min_delta` below `best`, that of the last improvement.
        ru: Улучшение — ошибка ниже `best` (ошибки последнего улучшения) более чем на `min_delta`.
    first_improved:
      - when: first_epoch > 1
        en: Epoch @first_epoch improved.
        ru: На эпохе @first_epoch было улучшение.
    small_gain:
      - when: small > 1
        en: >-
          At epoch @{run.epochs[small]} the loss is below `best` by only
          $@{run.records[small]} - @{losses[small]} = @{run.records[small] - losses[small]}$, so the counter
          rises and `best` stays @{run.records[small]}.
        ru: >-
          На эпохе @{run.epochs[small]} ошибка меньше `best` лишь на
          $@{run.records[small]} - @{losses[small]} = @{run.records[small] - losses[small]}$, поэтому счётчик
          растёт, а `best` остаётся равным @{run.records[small]}.
    gains_add_up:
      - when: summed > 1
        en: >-
          Small gains add up: at epoch @{run.epochs[summed]} the gain over `best` is
          $@{run.records[summed - 1]} - @{losses[summed]} = @{run.records[summed - 1] - losses[summed]}$, which
          is more than @min_delta and resets the counter.
        ru: >-
          Малые выигрыши накапливаются: на эпохе @{run.epochs[summed]} ошибка меньше `best` уже на
          $@{run.records[summed - 1]} - @{losses[summed]} = @{run.records[summed - 1] - losses[summed]}$. Это
          больше @min_delta, и счётчик обнуляется.
    lowest_unsaved:
      - when: lowest != run.best
        en: >-
          Epoch @lowest has the lowest loss seen, @{min(run.values)}, but that is only
          @{reference - min(run.values)} below the loss of epoch @{run.best}, so its weights were never saved.
        ru: >-
          На эпохе @lowest — наименьшая ошибка за время обучения, @{min(run.values)}, но она меньше, чем на эпохе
          @{run.best}, лишь на @{reference - min(run.values)}, поэтому веса не сохранялись.

  text:
    - en: 'A network is trained in Keras with this callback:'
      ru: 'Сеть обучают в Keras с таким callback:'
    - code: |
        EarlyStopping(monitor="val_loss", min_delta=@min_delta,
                      patience=@patience, restore_best_weights=True)
    - '@min_delta_rule @first_improved'
    - '@table_is_unstopped @table_is_the_limit'
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '`val_loss`', values: losses}

  parts:
    stop:
      ask: '@asks_for_stop'
      type: integer
      never: true
      answer: run.stop
      mistakes:
        moves-record:
          title: {en: Moves the record on a small gain, ru: Рекорд сдвинут при малом выигрыше}
          answer: moving.stop
          why:
            en: You measured each gain from the lowest loss so far, but `best` moves only on an improvement. @gains_add_up
            ru: Вы отсчитывали выигрыш от наименьшей ошибки, а `best` меняется только при улучшении. @gains_add_up
        ignores-min-delta:
          title: {en: Ignores min_delta, ru: Не учтён min_delta}
          when: small > 1
          answer: plain.stop
          why: &ignores
            en: You took every new low for an improvement, but the gain must exceed @min_delta. @small_gain
            ru: Вы считали улучшением любой новый минимум, а выигрыш должен быть больше @min_delta. @small_gain
        one-late:
          title: '@one_late_title'
          when: run.stop != never
          answer: if(run.stop < last, run.stop + 1, never)
          why: '@one_late_why'
        one-early: {title: '@one_early_title', when: run.stop != never, answer: run.stop - 1, why: '@one_early_why'}
    best:
      ask: '@asks_for_best'
      type: integer
      answer: run.best
      follow: max(saves[where(saves <= if(stop == never, last, stop))])
      guard: explained or stop == never or stop > 2
      mistakes:
        restores-lowest:
          title: {en: Restores the lowest loss, ru: Восстановлена эпоха с наименьшей ошибкой}
          answer: lowest
          why: '@lowest_unsaved'
        ignores-min-delta: {when: small > 1 and plain.best != lowest, answer: plain.best, why: *ignores}
        keeps-last: {title: '@keeps_last_title', answer: run.end, why: '@keeps_last_why'}
    loss:
      ask:
        en: What is the validation loss of the restored weights?
        ru: Какова ошибка на валидации у восстановленных весов?
      type: number
      answer: loss_at[run.best]
      follow: losses[where(epochs == best)[1]]
      mistakes:
        restores-lowest: {answer: min(run.values), why: '@lowest_unsaved'}
        keeps-last: {answer: 'run.values[len(rows)]', why: '@keeps_last_why'}

  hints:
    - en: After each improvement, write down the bar that later losses must get under, `best` minus @min_delta.
      ru: После каждого улучшения записывайте планку, ниже которой должна опуститься ошибка, — `best` минус @min_delta.
    - en: A loss between the bar and `best` changes only the counter. The bar stays where it was.
      ru: Ошибка между планкой и `best` меняет только счётчик. Планка остаётся на месте.
    - en: The restored weights are those of the last epoch that got under the bar before training ended.
      ru: Восстанавливаются веса последней из пройденных эпох, где ошибка опустилась ниже планки.

  solution:
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: '`val_loss`', values: run.values}
          - {label: '`best`', values: run.records}
          - {label: '@counter_label', values: run.waits}
    - {when: small > 1 and small < summed, text: '@small_gain @gains_add_up'}
    - {when: small > 1 and small > summed, text: '@gains_add_up @small_gain'}
    - - en: '@patience_outcome The weights of epoch @best are restored, with the loss @loss.'
        ru: '@patience_outcome Восстанавливаются веса эпохи @best с ошибкой @loss.'
      - {when: lowest != best, text: '@lowest_unsaved'}
