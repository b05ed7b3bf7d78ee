patience-stop:
  title: {en: Where patience stops training, ru: Где patience остановит обучение}
  topic: stopping
  difficulty: easy
  core: true

  kind: patience
  draw:
    patience: [2, 2, 3, 3, 4]
    _later: 6..40
    first_epoch: [1, 1, _later]
    losses: loss_curve(patience)
  defaults:
    first_epoch: 1
  let:
    last: first_epoch + len(losses) - 1
    epochs: range(first_epoch, last)
    run: patience_run(losses, patience, first_epoch)
    fired: run.stop != never
    end: if(fired, run.stop, last)
    record: losses[run.best - first_epoch + 1]
    lowest: first_epoch - 1 + argmin(losses)
    daily: against_previous(losses, patience, first_epoch)
    # The first epoch after the checkpoint that is below the one before, yet no record.
    dip: first_epoch - 1 + argmax((daily.waits == 0) * (epochs > run.best))
    tied: tie_improves(losses, patience, first_epoch)
  require:
    - patience >= 1

  text:
    - en: A network is trained with early stopping, patience $P = @patience$. @patience_rule @first_is_record
      ru: Сеть обучают с early stopping, patience $P = @patience$. @patience_rule @first_is_record
    - en: The table shows the losses that training would give if nothing stopped it.
      ru: В таблице — ошибки, которые получились бы при обучении без остановки.
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@loss_label', values: losses}

  parts:
    stop:
      ask:
        en: After which epoch does the rule stop training?
        ru: После какой эпохи правило остановит обучение?
      type: integer
      never: true
      answer: run.stop
      mistakes:
        against-previous:
          title: {en: Compares with the previous epoch, ru: Сравнение с предыдущей эпохой}
          answer: daily.stop
          why:
            en: >-
              You compared each loss with the previous epoch, not with the record. At epoch @dip the loss
              falls from @{losses[dip - first_epoch]} to @{losses[dip - first_epoch + 1]}, but the record is
              @{running_min(losses)[dip - first_epoch]}, so the counter keeps rising.
            ru: >-
              Вы сравнивали ошибку с предыдущей эпохой, а нужно с рекордом. На эпохе @dip ошибка падает с
              @{losses[dip - first_epoch]} до @{losses[dip - first_epoch + 1]}, но рекорд равен
              @{running_min(losses)[dip - first_epoch]}, поэтому счётчик продолжает расти.
        one-late:
          title: {en: Stops one epoch late, ru: Остановка на эпоху позже}
          when: fired
          answer: if(run.stop < last, run.stop + 1, never)
          why:
            en: >-
              You waited for the counter to pass @patience. Training stops as soon as it reaches @patience:
              the record's epoch plus $P$, or $@{run.best} + @patience = @stop$.
            ru: >-
              Вы ждали, пока счётчик превысит @patience. Обучение останавливается, как только он достиг
              @patience: это эпоха рекорда плюс $P$, то есть $@{run.best} + @patience = @stop$.
        one-early:
          title: {en: Stops one epoch early, ru: Остановка на эпоху раньше}
          when: fired
          answer: run.stop - 1
          why:
            en: >-
              After epoch @wrong the counter is only @{patience - 1}. The record's own epoch, @{run.best},
              counts as 0, so the stop comes after epoch $@{run.best} + @patience = @stop$.
            ru: >-
              После эпохи @wrong счётчик равен лишь @{patience - 1}. На самой эпохе рекорда (@{run.best}) он
              равен 0, поэтому остановка наступит после эпохи $@{run.best} + @patience = @stop$.
        tie-improves:
          title: {en: Counts a tie as an improvement, ru: Повтор рекорда принят за улучшение}
          answer: tied.stop
          why:
            en: >-
              You reset the counter on a loss that only equals the record, @record. An improvement must be
              strictly lower, so a tie adds 1 to the counter.
            ru: >-
              Вы обнулили счётчик на ошибке, которая лишь равна рекорду @record. Улучшение должно быть
              строгим, поэтому повтор рекорда увеличивает счётчик на 1.
        never-resets:
          title: {en: Never resets the counter, ru: Счётчик не обнуляется}
          answer: never_resets(losses, patience, first_epoch).stop
          why:
            en: >-
              You added up all the epochs without improvement. They must come in a row: each new record
              returns the counter to 0, so after epoch @wrong it is only
              @{run.waits[wrong - first_epoch + 1]}, not @patience.
            ru: >-
              Вы сложили все эпохи без улучшения, а они должны идти подряд: каждый новый рекорд обнуляет
              счётчик, и после эпохи @wrong он равен @{run.waits[wrong - first_epoch + 1]}, а не @patience.
        peeks-ahead:
          title: {en: Uses a minimum that comes after the stop, ru: Учтён минимум после остановки}
          when: lowest > end
          answer: if(lowest + patience <= last, lowest + patience, never)
          why: &peeks
            en: >-
              You went by the table's lowest loss, @{min(losses)} at epoch @lowest. The rule cannot see ahead:
              it stops after epoch @end, when the record is @record from epoch @{run.best}.
            ru: >-
              Вы ориентировались на наименьшую ошибку таблицы — @{min(losses)} на эпохе @lowest. Правило не
              видит будущего: оно срабатывает после эпохи @end, когда рекорд — @record с эпохи @{run.best}.
    best:
      ask:
        en: The weights of which epoch are restored?
        ru: Веса какой эпохи будут восстановлены?
      type: integer
      answer: run.best
      follow: first_epoch - 1 + argmin(losses[range(1, if(stop == never, last, stop) - first_epoch + 1)])
      guard: stop == never or stop > first_epoch + 1
      mistakes:
        keeps-last:
          title: {en: Keeps the last weights, ru: Оставлены последние веса}
          answer: end
          why: &last
            en: >-
              Epoch @end is the last one trained, but its weights are thrown away. The checkpoint comes back:
              epoch @{run.best}, with the record @record.
            ru: >-
              Эпоха @end — последняя в обучении, но её веса отбрасываются. Восстанавливается checkpoint: эпоха
              @{run.best} с рекордом @record.
        peeks-ahead: {answer: lowest, why: *peeks}
        against-previous:
          when: losses[daily.best - first_epoch + 1] >= record
          answer: daily.best
          why:
            en: >-
              Epoch @wrong is below the previous epoch, but a checkpoint is saved only on a record. The last
              record before training ends is @record, at epoch @best.
            ru: >-
              Эпоха @wrong лучше предыдущей, но checkpoint сохраняется только при рекорде. Последний рекорд до
              конца обучения — @record на эпохе @best.
        tie-improves:
          when: tied.best <= end
          answer: tied.best
          why:
            en: Epoch @wrong only equals the record @record, so the checkpoint stays at epoch @best.
            ru: Эпоха @wrong лишь повторяет рекорд @record, поэтому checkpoint остаётся на эпохе @best.
    loss:
      ask:
        en: What is the validation loss of the restored weights?
        ru: Какова ошибка на валидации у восстановленных весов?
      type: number
      answer: losses[best - first_epoch + 1]
      mistakes:
        keeps-last: {answer: 'losses[end - first_epoch + 1]', why: *last}
        peeks-ahead: {answer: min(losses), why: *peeks}

  hints:
    - en: Go through the table from the left, and keep two numbers, the record and the counter.
      ru: Идите по таблице слева направо и следите за двумя числами — рекордом и счётчиком.
    - en: Compare each loss with the record, not with its neighbour. A tie is no improvement.
      ru: Сравнивайте каждую ошибку с рекордом, а не с соседней. Повтор рекорда — не улучшение.
    - en: Look for the first record that stands unbeaten for @{patience:epoch/epochs}. Later rows do not matter.
      ru: Найдите первый рекорд, который продержится @{patience:эпоху/эпохи/эпох}. Что идёт дальше, уже не важно.

  solution:
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: {en: Loss, ru: Ошибка}, values: run.values}
          - {label: {en: Record, ru: Рекорд}, values: run.records}
          - {label: {en: Counter, ru: Счётчик}, values: run.waits}
    - when: fired
      en: >-
        The record @record of epoch @best stands for @{patience:epoch/epochs}, so training stops after epoch
        $@best + @patience = @stop$.
      ru: >-
        Рекорд @record с эпохи @best держится @{patience:эпоху/эпохи/эпох}, поэтому обучение останавливается
        после эпохи $@best + @patience = @stop$.
    - when: not fired
      en: The counter never reaches @patience, so the rule never fires, and training runs to the table's end.
      ru: Счётчик ни разу не достигает @patience, поэтому правило не срабатывает и обучение доходит до конца таблицы.
    - - en: The checkpoint of epoch @best is restored, with the loss @loss.
        ru: Восстанавливается checkpoint эпохи @best с ошибкой @loss.
      - when: lowest > end
        en: The lower loss at epoch @lowest is never reached.
        ru: До меньшей ошибки на эпохе @lowest обучение не доходит.
    - plot:
        x: epochs
        x_label: '@epoch_label'
        lines:
          - {label: '@loss_label', y: losses}
        markers:
          - {label: checkpoint, x: best}
          - {label: {en: stop, ru: остановка}, x: stop}
