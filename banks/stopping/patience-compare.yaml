patience-compare:
  title: {en: Two values of patience, ru: Два значения patience}
  topic: stopping
  difficulty: medium
  core: true

  kind: patience
  draw:
    patience: [1, 2, 2, 2, 3]
    longer_patience: patience + 1..min(5, patience + 3)
    _later: 6..40
    first_epoch: [1, _later]
    # Run A ends on the plateau after row _best. The next record is within run B's reach, or beyond it.
    _best: 3..2 + min(2, patience)
    _near: _best + patience + 1.._best + longer_patience
    _far: _best + longer_patience + 1.._best + longer_patience + 4
    _next: [_near, _far]
    _then: [_next, _next, _next + 1]
    _least: max(10, if(_next == _near, _then, _best) + longer_patience)
    _rows: _least..max(_least, 13)
    losses: record_curve(_rows, [2, _best, _next, _then])
  defaults:
    first_epoch: 1
    longer_patience: 2 * patience
  let:
    epochs: epochs_from(first_epoch, losses)
    last: max(epochs)
    loss_at: by_epoch(losses, epochs)
    a: patience_run(losses, patience, epochs)
    b: patience_run(losses, longer_patience, epochs)
    changes: b.best != a.best
    lowest: epochs[argmin(losses)]
    daily: against_previous(losses, longer_patience, epochs)
    daily_stop: against_previous(losses, patience, epochs).stop
    # The first dip after the checkpoint of the first run that such a dip prolongs.
    dip: epochs[argmax((daily.waits == 0) * (epochs > if(daily_stop == a.stop, b.best, a.best)))]
  require:
    - patience >= 1
    - longer_patience > patience
    - first_epoch >= 0
  prefer:
    - len(losses) <= 13

  phrases:
    b_goes_on:
      en: >-
        Run B outlasts the plateau that stops run A, and finds a new record: @{min(b.values)} at epoch
        @{b.best}, against @{min(a.values)} at epoch @{a.best}.
      ru: >-
        Запуск B пережидает плато, на котором остановился запуск A, и находит новый рекорд: @{min(b.values)} на
        эпохе @{b.best} против @{min(a.values)} на эпохе @{a.best}.
    b_gains_nothing:
      en: Run B finds no loss below @{min(a.values)}, so it restores epoch @{a.best} too.
      ru: Запуск B не находит ошибки меньше @{min(a.values)}, поэтому тоже восстанавливает веса эпохи @{a.best}.

  text:
    - en: >-
        A network is trained twice with early stopping: run A with patience $P = @patience$, and run B with
        $P = @longer_patience$. @patience_rule @first_is_record
      ru: >-
        Сеть дважды обучают с early stopping: запуск A идёт с patience $P = @patience$, а запуск B — с
        $P = @longer_patience$. @patience_rule @first_is_record
    - en: '@table_is_unstopped They are the same in both runs, and neither run goes past epoch @last.'
      ru: '@table_is_unstopped В обоих запусках они одинаковы, и дальше эпохи @last обучение не идёт.'
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@loss_label', values: losses}

  parts:
    stops:
      ask:
        en: After which epoch does run A end, and after which does run B?
        ru: После какой эпохи закончится запуск A и после какой — запуск B?
      type: list
      boxes: [{en: Run A, ru: Запуск A}, {en: Run B, ru: Запуск B}]
      whole: true
      answer: [a.end, b.end]
      mistakes:
        same-checkpoint:
          title: {en: Assumes that patience cannot change the checkpoint, ru: 'Считается, что patience не влияет на checkpoint'}
          when: changes
          answer: [a.end, a.best + longer_patience]
          why:
            en: You counted from epoch @{a.best} in both runs. @b_goes_on Its counter starts again from there.
            ru: Вы в обоих запусках считали от эпохи @{a.best}. @b_goes_on С нового рекорда счёт идёт заново.
        against-previous:
          title: '@against_previous_title'
          answer: ['if(daily_stop == never, last, daily_stop)', 'if(daily.stop == never, last, daily.stop)']
          why: '@against_previous_why'
        one-late:
          title: '@one_late_title'
          when: b.stop != never
          answer: min(last, [a.end, b.end] + 1)
          why:
            en: >-
              You waited for the counter to pass $P$. A run stops as soon as the counter reaches $P$: after
              epochs $@{a.best} + @patience = @{a.end}$ and $@{b.best} + @longer_patience = @{b.end}$.
            ru: >-
              Вы ждали, пока счётчик превысит $P$. Запуск останавливается, как только счётчик достиг $P$: после
              эпох $@{a.best} + @patience = @{a.end}$ и $@{b.best} + @longer_patience = @{b.end}$.
        one-early:
          title: '@one_early_title'
          when: b.stop != never
          answer: [a.end - 1, b.end - 1]
          why:
            en: >-
              You counted the record's own epoch, where the counter is 0. The runs stop after epochs
              $@{a.best} + @patience = @{a.end}$ and $@{b.best} + @longer_patience = @{b.end}$.
            ru: >-
              Вы посчитали и саму эпоху рекорда, а на ней счётчик равен 0. Запуски остановятся после эпох
              $@{a.best} + @patience = @{a.end}$ и $@{b.best} + @longer_patience = @{b.end}$.
    restored:
      ask:
        en: Which epoch's weights does run A restore, and which does run B?
        ru: Веса какой эпохи восстановит запуск A и какой — запуск B?
      type: list
      boxes: [{en: Run A, ru: Запуск A}, {en: Run B, ru: Запуск B}]
      whole: true
      answer: [a.best, b.best]
      follow:
        - epochs[argmin(losses[where(epochs <= stops[1])])]
        - epochs[argmin(losses[where(epochs <= stops[2])])]
      guard: explained or min(stops) > 3
      mistakes:
        same-checkpoint:
          answer: [a.best, a.best]
          why:
            en: More patience can change the checkpoint. @b_goes_on
            ru: Больший patience может изменить checkpoint. @b_goes_on
        later-checkpoint:
          title: {en: Assumes that more patience must change the checkpoint, ru: 'Считается, что больший patience всегда меняет checkpoint'}
          when: not changes and b.end > a.end
          answer: [a.best, 'a.end + argmin(losses[where((epochs > a.end) * (epochs <= b.end))])']
          why:
            en: Epoch @{wrong[2]} is the best of run B's extra epochs, but it sets no record. @b_gains_nothing
            ru: Эпоха @{wrong[2]} — лучшая из дополнительных эпох запуска B, но рекорда на ней нет. @b_gains_nothing
        peeks-ahead:
          title: '@peeks_ahead_title'
          when: lowest > b.end
          answer: [a.best, lowest]
          why:
            en: >-
              The table's lowest loss is at epoch @lowest, but even run B stops before it, after epoch
              @{b.end}. Its last record is at epoch @{b.best}.
            ru: >-
              Наименьшая ошибка таблицы — на эпохе @lowest, но даже запуск B останавливается раньше, после
              эпохи @{b.end}. Его последний рекорд — на эпохе @{b.best}.
        keeps-last:
          title: '@keeps_last_title'
          answer: [a.end, b.end]
          why:
            en: >-
              These are the last epochs trained. Each run goes back to its own last record: A to epoch
              @{a.best}, B to epoch @{b.best}.
            ru: >-
              Это последние эпохи обучения. Каждый запуск возвращается к своему последнему рекорду: A — к эпохе
              @{a.best}, B — к эпохе @{b.best}.
    extra:
      ask:
        en: How many more epochs does run B train than run A?
        ru: На сколько эпох дольше обучается сеть в запуске B, чем в запуске A?
      type: integer
      answer: stops[2] - stops[1]
      guard: explained
      mistakes:
        same-checkpoint:
          when: changes
          answer: longer_patience - patience
          why:
            en: >-
              The runs differ by $@longer_patience - @patience$ only if both count from the same record.
              @b_goes_on Subtract the last epochs: $@{b.end} - @{a.end} = @extra$.
            ru: >-
              Разница равна $@longer_patience - @patience$, только если оба запуска считают от одного рекорда.
              @b_goes_on Вычтите номера последних эпох: $@{b.end} - @{a.end} = @extra$.
        subtracts-checkpoints:
          title: {en: Counts only up to the checkpoint, ru: Эпохи посчитаны только до checkpoint}
          answer: b.best - a.best
          why:
            en: >-
              You subtracted the restored epochs. The epochs after a checkpoint are trained too, so subtract
              the last ones: $@{b.end} - @{a.end} = @extra$.
            ru: >-
              Вы вычли номера восстановленных эпох. На эпохи после checkpoint тоже уходит время, поэтому
              вычитайте номера последних: $@{b.end} - @{a.end} = @extra$.

  hints:
    - en: Write the counter for each epoch once. It is the same in both runs for as long as both go on.
      ru: Выпишите счётчик для каждой эпохи один раз. Пока идут оба запуска, он у них одинаков.
    - en: Find where the counter first reaches @patience, and where it first reaches @longer_patience.
      ru: Найдите, где счётчик впервые достигает @patience и где он впервые достигает @longer_patience.
    - en: Each run restores the last record that it saw. Does a new one come between the two stops?
      ru: Каждый запуск восстанавливает последний рекорд, который успел увидеть. Есть ли новый между двумя остановками?

  solution:
    - table:
        rows:
          - {label: '@epoch_label', values: b.epochs}
          - {label: '@short_loss_label', values: b.values}
          - {label: '@record_label', values: b.records}
          - {label: {en: 'Counter, A', ru: 'Счётчик, A'}, values: a.waits}
          - {label: {en: 'Counter, B', ru: 'Счётчик, B'}, values: b.waits}
    - - when: a.stop != never
        en: Run A stops after epoch $@{a.best} + @patience = @{a.end}$ and restores epoch @{a.best}.
        ru: Запуск A останавливается после эпохи $@{a.best} + @patience = @{a.end}$ и восстанавливает веса эпохи @{a.best}.
      - when: a.stop == never
        en: Run A goes on to the table's end, epoch @last, and restores epoch @{a.best}.
        ru: Запуск A доходит до конца таблицы, эпохи @last, и восстанавливает веса эпохи @{a.best}.
    - - {when: changes, text: '@b_goes_on'}
      - {when: not changes, text: '@b_gains_nothing'}
      - when: b.stop != never
        en: It stops after epoch $@{b.best} + @longer_patience = @{b.end}$.
        ru: Он останавливается после эпохи $@{b.best} + @longer_patience = @{b.end}$.
      - when: b.stop == never
        en: It goes on to the table's end.
        ru: Он доходит до конца таблицы.
    - - en: 'Extra epochs: $@{b.end} - @{a.end} = @extra$.'
        ru: 'Дополнительных эпох: $@{b.end} - @{a.end} = @extra$.'
      - when: changes
        en: They buy a checkpoint whose loss is lower by @{min(a.values) - min(b.values)}.
        ru: Зато ошибка восстановленных весов меньше на @{min(a.values) - min(b.values)}.
      - when: not changes
        en: Here more patience does not improve the model.
        ru: Здесь больший patience модель не улучшает.
    - plot:
        x: epochs
        x_label: '@epoch_label'
        lines:
          - {label: '@loss_label', y: losses}
        markers:
          - {label: '@stop_label A', x: a.stop}
          - {label: '@stop_label B', x: b.stop}
