patience-stop:
  title: {en: Where patience stops training, ru: Где patience остановит обучение}
  topic: stopping
  difficulty: easy
  core: true

  kind: patience
  draw:
    patience: [2, 2, 3, 3, 4]
    _later: 6..40
    first_epoch: [1, _later]
    losses: loss_curve(patience)
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, losses)
    last: max(epochs)
    loss_at: by_epoch(losses, epochs)
    run: patience_run(losses, patience, epochs)
    fired: run.stop != never
    record: loss_at[run.best]
    lowest: epochs[argmin(losses)]
    daily: against_previous(losses, patience, epochs)
    # The first epoch after the checkpoint that is below the one before, yet no record.
    dip: epochs[argmax((daily.waits == 0) * (epochs > run.best))]
    tied: tie_improves(losses, patience, epochs)
    tie: epochs[argmax((losses == record) * (epochs > run.best))]
  require:
    - patience >= 1
    - first_epoch >= 0

  text:
    - '@patience_setting @patience_rule @first_is_record'
    - '@table_is_unstopped @table_is_the_limit'
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@loss_label', values: losses}

  parts:
    stop:
      ask: '@asks_for_stop'
      type: integer
      never: true
      answer: run.stop
      mistakes:
        against-previous: {title: '@against_previous_title', answer: daily.stop, why: '@against_previous_why'}
        one-late:
          title: '@one_late_title'
          when: fired
          answer: if(run.stop < last, run.stop + 1, never)
          why: '@one_late_why'
        one-early: {title: '@one_early_title', when: fired, answer: run.stop - 1, why: '@one_early_why'}
        tie-improves: {title: '@tie_improves_title', answer: tied.stop, why: '@tie_is_no_record'}
        never-resets:
          title: '@never_resets_title'
          answer: never_resets(losses, patience, epochs).stop
          why:
            en: >-
              You added up all the epochs without improvement. They must come in a row: each new record
              returns the counter to 0, so after epoch @wrong it is only
              @{by_epoch(run.waits, epochs)[wrong]}, not @patience.
            ru: >-
              Вы сложили все эпохи без улучшения, а они должны идти подряд: каждый новый рекорд обнуляет
              счётчик, и после эпохи @wrong он равен @{by_epoch(run.waits, epochs)[wrong]}, а не @patience.
        peeks-ahead:
          title: '@peeks_ahead_title'
          when: lowest > run.end
          answer: if(lowest + patience <= last, lowest + patience, never)
          why: &peeks
            en: >-
              You went by the table's lowest loss, @{min(losses)} at epoch @lowest. The rule cannot see ahead:
              it stops after epoch @{run.end}, when the record is @record from epoch @{run.best}.
            ru: >-
              Вы ориентировались на наименьшую ошибку таблицы — @{min(losses)} на эпохе @lowest. Правило не
              видит будущего: оно срабатывает после эпохи @{run.end}, когда рекорд — @record с эпохи @{run.best}.
    best:
      ask: '@asks_for_best'
      type: integer
      answer: run.best
      follow: epochs[argmin(losses[where(epochs <= if(stop == never, last, stop))])]
      guard: explained or stop == never or stop > 3
      mistakes:
        keeps-last: {title: '@keeps_last_title', answer: run.end, why: '@keeps_last_why'}
        peeks-ahead: {answer: lowest, why: *peeks}
        against-previous:
          when: loss_at[daily.best] >= record
          answer: daily.best
          why:
            en: >-
              The loss of epoch @wrong is below the previous one, but a checkpoint is saved only on a record. The
              last record before training ends is @record, at epoch @best.
            ru: >-
              Эпоха @wrong лучше предыдущей, но checkpoint сохраняется только при рекорде. Последний рекорд до
              конца обучения — @record на эпохе @best.
        tie-improves:
          when: tied.best <= run.end
          answer: tied.best
          why:
            en: Epoch @wrong only equals the record @record, so the checkpoint stays at epoch @best.
            ru: Эпоха @wrong лишь повторяет рекорд @record, поэтому checkpoint остаётся на эпохе @best.
    loss:
      ask:
        en: What is the validation loss of the restored weights?
        ru: Какова ошибка на валидации у восстановленных весов?
      type: number
      answer: loss_at[run.best]
      follow: losses[where(epochs == best)[1]]
      mistakes:
        keeps-last: {answer: 'loss_at[run.end]', why: '@keeps_last_why'}
        peeks-ahead: {answer: min(losses), why: *peeks}

  hints:
    - en: Go through the epochs in order, and keep two numbers, the record and the counter.
      ru: Идите по эпохам подряд и следите за двумя числами — рекордом и счётчиком.
    - en: Compare each loss with the record, not with its neighbour. A tie is no improvement.
      ru: Сравнивайте каждую ошибку с рекордом, а не с соседней. Повтор рекорда — не улучшение.
    - en: >-
        Look for the first record that stands unbeaten for @{patience:epoch/epochs}, if any does. Later epochs do
        not matter.
      ru: >-
        Найдите первый рекорд, который продержится @{patience:эпоху/эпохи/эпох}, если такой есть. Что идёт дальше,
        уже не важно.

  solution:
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: '@short_loss_label', values: run.values}
          - {label: '@record_label', values: run.records}
          - {label: '@counter_label', values: run.waits}
    - '@patience_outcome'
    - - en: The checkpoint of epoch @best is restored, with the loss @loss.
        ru: Восстанавливается checkpoint эпохи @best с ошибкой @loss.
      - when: lowest > run.end
        en: The lower loss at epoch @lowest is never reached.
        ru: До меньшей ошибки на эпохе @lowest обучение не доходит.
    - plot:
        x: epochs
        x_label: '@epoch_label'
        lines:
          - {label: '@loss_label', y: losses}
        markers:
          - {label: checkpoint, x: best}
          - {label: '@stop_label', x: stop}
