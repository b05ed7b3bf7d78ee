patience-code:
  title: {en: Reading early stopping code, ru: Early stopping в коде}
  topic: stopping
  difficulty: medium
  beyond: true
  core: true

  kind: patience
  draw:
    # Lightning exposes more mistakes, so its draws are kept more often.
    library: [keras, keras, lightning]
    restore: [true, true, false]
    _every: [1, 2, 2, 3, 5]
    every: if(library == "keras", 1, _every)
    patience: [2, 3, 3, 4]
    first_epoch: [1]
    losses: loss_curve(patience)
  defaults:
    library: keras
    restore: false
    every: 1
    first_epoch: 1
  let:
    # The epoch of each check. `run` counts checks from 1.
    epochs: first_epoch - 1 + every * range(1, len(losses))
    run: patience_run(losses, patience, 1, library)
    fired: run.stop != never
    peak: argmin(run.values)
    best_epoch: epochs[peak]
    end: epochs[run.end]
    hasty: patience_run(losses, ceil(patience / every), 1).stop
    daily: against_previous(losses, patience, 1)
    # The first check after the record that is below the one before.
    dip: argmax((daily.waits == 0) * (epochs > best_epoch))
  require:
    - library == "keras" or library == "lightning"
    - every == 1 or (library == "lightning" and every > 1 and every == floor(every))
    - patience >= 1
    - first_epoch == 0 or first_epoch == 1
  prefer:
    # No other epoch gives the right loss.
    - sum(losses == losses[if(restore, peak, run.end)]) == 1

  phrases:
    callback_rule:
      en: >-
        `EarlyStopping` is called after each validation. It stops training as soon as `patience` calls in a row
        have brought no new record, a loss strictly below all earlier ones.
      ru: >-
        `EarlyStopping` вызывается после каждой валидации. Он останавливает обучение, как только `patience`
        вызовов подряд не принесли нового рекорда — ошибки строго меньше всех прежних.
      brief:
        en: '`EarlyStopping` counts validations; a tie is no record.'
        ru: '`EarlyStopping` считает валидации; повтор рекорда — не улучшение.'
    checks_not_epochs:
      en: >-
        Patience counts validations, and one comes every @{every:epoch/epochs}, so a record must stand for
        $@patience \cdot @every = @{patience * every}$ epochs.
      ru: >-
        Patience измеряется в валидациях, а они проводятся раз в @{every:эпоху/эпохи/эпох}, поэтому рекорд должен
        продержаться $@patience \cdot @every = @{patience * every:эпоху/эпохи/эпох}$.
    weights_left:
      - when: library == "keras" and restore
        en: With `restore_best_weights=True`, the model goes back to the record, epoch @best_epoch.
        ru: При `restore_best_weights=True` модель возвращается к рекорду — эпохе @best_epoch.
      - when: library == "keras" and not restore
        en: '`restore_best_weights` is not set, so nothing is restored: the model keeps the weights of its last epoch, @end.'
        ru: '`restore_best_weights` не задан, поэтому отката нет: у модели остаются веса последней эпохи — @end.'
      - when: library == "lightning" and restore
        en: The last line loads the file that `ModelCheckpoint` wrote at the record, epoch @best_epoch.
        ru: Последняя строка загружает файл, который `ModelCheckpoint` записал при рекорде — на эпохе @best_epoch.
      - when: library == "lightning" and not restore
        en: '`ModelCheckpoint` wrote the weights of epoch @best_epoch to a file, but nothing loads it: the model keeps the weights of its last epoch, @end.'
        ru: '`ModelCheckpoint` записал веса эпохи @best_epoch в файл, но его никто не загружает: у модели остаются веса последней эпохи — @end.'

  text:
    - when: library == "keras"
      en: A network is trained in Keras 3.
      ru: Сеть обучают в Keras 3.
    - when: library == "keras"
      code:
        - when: restore
          text: |
            stopper = EarlyStopping(monitor="val_loss", patience=@patience,
                                    restore_best_weights=True)
        - when: not restore
          text: stopper = EarlyStopping(monitor="val_loss", patience=@patience)
        - |
          model.fit(x, y, validation_data=(x_val, y_val),
                    epochs=@{len(losses)}, callbacks=[stopper])
    - when: library == "lightning"
      en: A network is trained in Lightning 2.
      ru: Сеть обучают в Lightning 2.
    - when: library == "lightning"
      code:
        - |
          stopper = EarlyStopping(monitor="val_loss", patience=@patience)
          saver = ModelCheckpoint(monitor="val_loss")
          trainer = Trainer(max_epochs=@{every * len(losses)}, check_val_every_n_epoch=@every,
                            callbacks=[stopper, saver])
          trainer.fit(model, train_loader, val_loader)
        - {when: restore, text: model = Net.load_from_checkpoint(saver.best_model_path)}
    - - '@callback_rule'
      - when: library == "keras"
        en: >-
          Its option `restore_best_weights` is `False` by default. If it is `True`, the best weights are restored
          even when there was no early stop.
        ru: >-
          Его параметр `restore_best_weights` по умолчанию равен `False`. При `True` лучшие веса
          восстанавливаются, даже если ранней остановки не было.
      - when: library == "lightning"
        en: '`ModelCheckpoint` writes the weights to a file at each record. Neither callback does anything else.'
        ru: '`ModelCheckpoint` при каждом рекорде записывает веса в файл. Других действий эти callbacks не выполняют.'
    - en: '@table_is_unstopped @table_is_the_limit Epochs count from @first_epoch.'
      ru: '@table_is_unstopped @table_is_the_limit Эпохи нумеруются с @first_epoch.'
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '`val_loss`', values: losses}

  parts:
    stop:
      ask:
        en: After which epoch does `EarlyStopping` stop training?
        ru: После какой эпохи `EarlyStopping` остановит обучение?
      type: integer
      never: true
      answer: if(fired, end, never)
      mistakes:
        counts-epochs:
          title: {en: 'Counts epochs, not validations', ru: Посчитаны эпохи вместо валидаций}
          when: hasty != never
          answer: epochs[hasty]
          why:
            en: You stopped at the first validation that is @{patience:epoch/epochs} or more past a record. @checks_not_epochs
            ru: Вы остановились на первой валидации, к которой рекорд продержался хотя бы @{patience:эпоху/эпохи/эпох}. @checks_not_epochs
        adds-epochs:
          title: {en: Adds patience to the record's epoch, ru: Patience прибавлен к эпохе рекорда}
          when: fired and every > 1 and (hasty == never or best_epoch + patience != epochs[hasty])
          answer: best_epoch + patience
          why:
            en: You added @patience to the record's epoch, @best_epoch. @checks_not_epochs
            ru: Вы прибавили @patience к эпохе рекорда (@best_epoch). @checks_not_epochs
        against-previous:
          title: '@against_previous_title'
          answer: if(daily.stop == never, never, epochs[daily.stop])
          why:
            en: >-
              You compared each loss with the one before. At epoch @{epochs[dip]} it falls to
              @{losses[dip]}, but does not beat the record, @{running_min(losses)[dip]}, so the
              counter keeps rising.
            ru: >-
              Вы сравнивали ошибку с предыдущей. На эпохе @{epochs[dip]} она падает до
              @{losses[dip]}, но не бьёт рекорд @{running_min(losses)[dip]}, поэтому счётчик
              продолжает расти.
        one-late:
          title: '@one_late_title'
          when: fired
          answer: if(run.stop < len(losses), end + every, never)
          why:
            en: You waited for the counter to pass @patience. Training stops as soon as it reaches @patience, after epoch @end.
            ru: Вы ждали, пока счётчик превысит @patience. Обучение останавливается, как только он достиг @patience, — после эпохи @end.
    weights:
      ask:
        en: Which epoch's weights does `model` hold once all the code has run?
        ru: Веса какой эпохи окажутся в `model` после выполнения всего кода?
      type: integer
      answer: if(restore, best_epoch, end)
      follow: >-
        if(restore, epochs[argmin(losses[where(epochs <= if(stop == never, max(epochs), stop))])],
        if(stop == never, max(epochs), stop))
      guard: explained
      mistakes:
        assumes-restoring:
          title: {en: Assumes that the best weights come back, ru: 'Считается, что лучшие веса восстанавливаются сами'}
          answer: best_epoch
          why: &assumes
            en: Epoch @best_epoch set the record, but stopping and restoring are separate things. @weights_left
            ru: Рекорд установлен на эпохе @best_epoch, но остановка сама по себе веса не возвращает. @weights_left
        keeps-last:
          title: '@keeps_last_title'
          answer: end
          why: &last
            en: Epoch @end is the last one trained, but this code restores the best weights. @weights_left
            ru: Эпоха @end — последняя в обучении, но этот код восстанавливает лучшие веса. @weights_left
        peeks-ahead:
          title: '@peeks_ahead_title'
          when: argmin(losses) > run.end
          answer: epochs[argmin(losses)]
          why: &peeks
            en: Training stops after epoch @end and never reaches the table's lowest loss. @weights_left
            ru: Обучение останавливается после эпохи @end и до наименьшей ошибки таблицы не доходит. @weights_left
    loss:
      ask:
        en: What is the validation loss of `model` once all the code has run?
        ru: Какова ошибка на валидации у `model` после выполнения всего кода?
      type: number
      answer: losses[where(epochs == weights)[1]]
      mistakes:
        assumes-restoring: {answer: 'losses[peak]', why: *assumes}
        keeps-last: {answer: 'losses[run.end]', why: *last}
        peeks-ahead: {when: argmin(losses) > run.end, answer: min(losses), why: *peeks}

  hints:
    - en: Each loss in the table is one call of `EarlyStopping`. Write down the record and the counter for each.
      ru: Каждое значение в таблице — один вызов `EarlyStopping`. Выпишите для каждого рекорд и счётчик.
    - en: Stopping only ends the loop. Does anything in the code bring earlier weights back?
      ru: Остановка лишь завершает цикл. Есть ли в коде что-то, что возвращает прежние веса?

  solution:
    - table:
        rows:
          - {label: '@epoch_label', values: 'epochs[run.epochs]'}
          - {label: '`val_loss`', values: run.values}
          - {label: '@record_label', values: run.records}
          - {label: '@counter_label', values: run.waits}
    - - {when: every > 1, text: '@checks_not_epochs'}
      - when: fired
        en: The last record is at epoch @best_epoch, so training stops after epoch $@best_epoch + @{patience * every} = @stop$.
        ru: Последний рекорд — на эпохе @best_epoch, поэтому обучение останавливается после эпохи $@best_epoch + @{patience * every} = @stop$.
      - when: not fired
        en: The counter never reaches @patience, so training runs to its limit, epoch @end.
        ru: Счётчик ни разу не достигает @patience, поэтому обучение идёт до конца — до эпохи @end.
    - en: '@weights_left The validation loss of these weights is @loss.'
      ru: '@weights_left Ошибка на валидации у этих весов — @loss.'
