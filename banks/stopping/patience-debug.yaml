patience-debug:
  title: {en: A bug in the stopping loop, ru: Ошибка в коде early stopping}
  topic: stopping
  difficulty: hard

  kind: patience
  draw:
    patience: [2, 2, 3, 3]
    # Among epochs from 1, a slip of one digit would look just like a guess.
    first_epoch: 11..60
    # The correct loop stops early in the table, which leaves a faulty one room to stop later.
    _second: 2..3
    _best: _second + 1.._second + patience
    _late: _best + patience + 1..14
    _rows: 11..12
    losses: record_curve(_rows, [_second, _best, _late])
    # The first two bugs change the outcome least often, so they are drawn most.
    bug: [tie, tie, tie, tie, tie, previous, previous, previous, stuck, early, late, unrestored]
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, losses)
    last: max(epochs)
    faulty: sum((bug == ["tie", "stuck", "early", "previous", "late", "unrestored"]) * [6, 7, 9, 11, 12, 13])
    run: patience_run(losses, patience, epochs)
    # A counter that is stuck at 1 never fires, like a patience as long as the table.
    bugged: >-
      if(bug == "tie", tie_improves(losses, patience, epochs),
      if(bug == "previous", against_previous(losses, patience, epochs),
      patience_run(losses, if(bug == "stuck", len(losses), patience + (bug == "late") - (bug == "early")), epochs)))
    end: if(bugged.stop == never, last, bugged.stop)
    left: if(bug == "unrestored", end, bugged.best)
    rows: where(epochs <= end)
    # The epochs whose weights would stay if the loop ended there.
    saves: >-
      if(bug == "unrestored", epochs,
      epochs[where(if(bug == "tie" or bug == "previous", bugged, patience_run(losses, len(losses), epochs)).waits == 0)])
  require:
    - patience >= 2
    - faulty > 0
    - first_epoch >= 0
  prefer:
    - bugged.stop != run.stop or left != run.best
    - bugged.stop != never or bug == "stuck"

  phrases:
    diagnosis:
      - when: bug == "tie"
        en: >-
          Line 6 has `>` for `>=`, so a loss that only equals the record resets the counter and overwrites the
          checkpoint.
        ru: В строке 6 стоит `>` вместо `>=`, поэтому повтор рекорда обнуляет счётчик и перезаписывает checkpoint.
      - when: bug == "stuck"
        en: Line 7 sets the counter to 1 instead of adding 1, so it never reaches @patience.
        ru: Строка 7 записывает в счётчик 1, а не прибавляет 1, поэтому он никогда не достигает @patience.
      - when: bug == "early"
        en: Line 9 resets the counter to 1, not 0, so it reaches @patience after only @{patience - 1:epoch/epochs} without improvement.
        ru: Строка 9 сбрасывает счётчик в 1, а не в 0, поэтому он достигает @patience уже через @{patience - 1:эпоху/эпохи/эпох} без улучшения.
      - when: bug == "previous"
        en: Line 11 is outside the `else`, so `best` is overwritten every epoch, and each loss is compared with the previous one.
        ru: Строка 11 стоит вне `else`, поэтому `best` перезаписывается на каждой эпохе и ошибка сравнивается с предыдущей.
      - when: bug == "late"
        en: Line 12 has `>` for `>=`, so the loop goes on until the counter is @{patience + 1}.
        ru: В строке 12 стоит `>` вместо `>=`, поэтому цикл идёт, пока счётчик не дойдёт до @{patience + 1}.
      - when: bug == "unrestored"
        en: Line 13 saves the checkpoint instead of restoring it, so the network keeps its last weights.
        ru: Строка 13 сохраняет checkpoint, а не восстанавливает его, поэтому у сети остаются последние веса.

  text:
    - en: >-
        The code is meant to do early stopping with patience $P = @patience$. @patience_rule Exactly one line
        departs from this rule. Indentation matters, as in Python.
      ru: >-
        Код должен выполнять early stopping с patience $P = @patience$. @patience_rule Ровно одна строка
        расходится с этим правилом. Отступы важны, как в Python.
      brief:
        en: One line is wrong. Patience $P = @patience$. @patience_rule
        ru: Одна строка неверна. Patience $P = @patience$. @patience_rule
    - code: |
        best = infinity
        wait = 0
        for epoch in epochs:
            train_one_epoch()
            loss = validation_loss()
            if loss @{if(bug == "tie", ">", ">=")} best:
                wait = @{if(bug == "stuck", "1", "wait + 1")}
            else:
                wait = @{if(bug == "early", 1, 0)}
                save_checkpoint()
            @{if(bug == "previous", "", "    ")}best = loss
            if wait @{if(bug == "late", ">", ">=")} @patience: break
        @{if(bug == "unrestored", "save", "restore")}_checkpoint()
      numbered: true
    - en: '@table_is_unstopped The loop runs over these epochs; a `break` at the last of them counts too.'
      ru: '@table_is_unstopped Цикл идёт по этим эпохам; `break` на последней из них тоже считается.'
      brief: {en: A `break` at the last epoch counts too., ru: '`break` на последней эпохе тоже считается.'}
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@loss_label', values: losses}

  parts:
    line:
      ask:
        en: Which line is faulty? Give its number.
        ru: В какой строке ошибка? Укажите её номер.
      type: integer
      answer: faulty
      mistakes:
        tie-improves:
          title: '@tie_improves_title'
          answer: 6
          why:
            en: 'Line 6 is right: a loss equal to the record is no improvement. @diagnosis'
            ru: 'Строка 6 верна: ошибка, равная рекорду, — не улучшение. @diagnosis'
        one-late:
          title: '@one_late_title'
          answer: 12
          why:
            en: 'Line 12 is right: training must stop as soon as the counter reaches @patience. @diagnosis'
            ru: 'Строка 12 верна: обучение должно остановиться, как только счётчик достиг @patience. @diagnosis'
    stop:
      ask:
        en: The code is run as written. After which epoch does `break` end the loop?
        ru: Код запускают как есть. После какой эпохи `break` прервёт цикл?
      type: integer
      never: true
      answer: bugged.stop
      mistakes:
        runs-correct-loop:
          title: {en: Answers for the correct loop, ru: Ответ дан для исправного цикла}
          answer: run.stop
          why: &correct
            en: That is what the correct loop would give. Follow the code as written. @diagnosis
            ru: Так сработал бы исправный цикл, а нужно выполнить код как есть. @diagnosis
    weights:
      ask:
        en: The code is run as written. Which epoch's weights does the network have at the end?
        ru: Код запускают как есть. Веса какой эпохи окажутся у сети в конце?
      type: integer
      answer: left
      # The last save up to the student's own stop.
      follow: max(saves[where(saves <= if(stop == never, last, stop))])
      mistakes:
        runs-correct-loop: {answer: run.best, why: *correct}
        keeps-last:
          title: '@keeps_last_title'
          answer: end
          why:
            en: Epoch @end is the last one trained, but line 13 restores the checkpoint, last saved at epoch @left.
            ru: Эпоха @end — последняя в обучении, но строка 13 восстанавливает checkpoint, сохранённый на эпохе @left.

  hints:
    - en: Match each sentence of the rule to its line. Look at the comparisons, the constants and the indentation.
      ru: Сопоставьте каждую фразу правила со строкой кода. Проверьте знаки сравнения, константы и отступы.
    - en: Run the code by hand, bug and all. After each epoch, write down `best`, `wait` and the epoch last saved.
      ru: Выполните код вручную, ничего не исправляя. После каждой эпохи записывайте `best`, `wait` и эпоху последнего сохранения.

  solution:
    - '@diagnosis'
    - table:
        rows:
          - {label: '@epoch_label', values: 'epochs[rows]'}
          - {label: '`loss`', values: 'losses[rows]'}
          - {label: '`best`', values: 'if(bug == "previous", losses[rows], running_min(losses[rows]))'}
          - {label: '`wait`', values: 'if(bug == "stuck", min(1, bugged.waits), bugged.waits[rows] + (bug == "early"))'}
    - - when: stop != never
        en: The loop breaks after epoch @stop.
        ru: Цикл прерывается после эпохи @stop.
      - when: stop == never
        en: The loop never breaks, and runs to epoch @last.
        ru: Цикл не прерывается и доходит до эпохи @last.
      - en: The network is left with the weights of epoch @weights.
        ru: У сети остаются веса эпохи @weights.
      - en: The correct loop would end after epoch @{run.end} and restore epoch @{run.best}.
        ru: Исправный цикл закончился бы после эпохи @{run.end} и восстановил бы веса эпохи @{run.best}.
