patience-missing:
  title: {en: A missing loss, ru: Пропущенное значение ошибки}
  topic: stopping
  difficulty: hard

  kind: patience
  draw:
    patience: [2, 3, 3, 4]
    _later: 6..40
    first_epoch: [1, _later]
    # The hidden row lies on the plateau that stops training; the next record may be in its reach or not.
    _best: 3..4
    _hidden: _best + 2.._best + patience
    _next: _best + patience + 1.._hidden + patience + 2
    _rows: 11..12
    losses: record_curve(_rows, [2, _best, _next])
    hidden_epoch: first_epoch - 1 + _hidden
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, losses)
    last: max(epochs)
    loss_at: by_epoch(losses, epochs)
    before: losses[where(epochs < hidden_epoch)]
    after: losses[where(epochs > hidden_epoch)]
    high: patience_run(join(before, [min(before)], after), patience, epochs)
    x: min(before) - 0.001
    lowered: join(before, [x], after)
    run: patience_run(lowered, patience, epochs)
    lowest: epochs[argmin(lowered)]
  require:
    - patience >= 1
    - hidden_epoch > min(epochs) and hidden_epoch <= last and any(epochs == hidden_epoch)
    - high.best < hidden_epoch and hidden_epoch <= high.end
    - first_epoch >= 0

  phrases:
    unknown: $x$
    x_resets:
      en: At $x = @x$ epoch @hidden_epoch sets a record, and the counter returns to 0.
      ru: При $x = @x$ на эпохе @hidden_epoch установлен рекорд, и счётчик обнуляется.
    x_is_beaten:
      - when: run.best > hidden_epoch
        en: Training now gets as far as epoch @{run.best}, whose loss @{min(run.values)} is lower still.
        ru: Теперь обучение доходит до эпохи @{run.best}, где ошибка ещё меньше — @{min(run.values)}.

  text:
    - '@patience_setting @patience_rule @first_is_record'
    - en: '@table_is_unstopped @table_is_the_limit The loss $x$ of epoch @hidden_epoch is missing.'
      ru: '@table_is_unstopped @table_is_the_limit Ошибка $x$ на эпохе @hidden_epoch неизвестна.'
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@loss_label', values: 'join(before, ["unknown"], after)'}
    - en: >-
        The outcome of training is the pair of its last epoch and its restored epoch. There is a threshold $t$
        such that every $x \ge t$ gives the same outcome, and no $x < t$ gives that one.
      ru: >-
        Исход обучения — это его последняя эпоха и эпоха восстановленных весов. Существует порог $t$: при всех
        $x \ge t$ исход один и тот же, а при любом $x < t$ — иной.
      brief:
        en: Every $x \ge t$, and no lower $x$, gives the same last epoch and restored epoch.
        ru: При всех $x \ge t$, и только при них, последняя эпоха и эпоха отката одни и те же.

  parts:
    threshold:
      ask:
        en: Find $t$.
        ru: Найдите $t$.
      type: number
      answer: by_epoch(high.records, epochs)[hidden_epoch - 1]
      mistakes:
        against-previous:
          title: '@against_previous_title'
          answer: loss_at[hidden_epoch - 1]
          why:
            en: >-
              @wrong is the previous epoch's loss. To reset the counter, $x$ must beat the record, which is
              @threshold from epoch @{high.best}.
            ru: >-
              @wrong — ошибка предыдущей эпохи. Чтобы обнулить счётчик, $x$ должен побить рекорд, а он равен
              @threshold с эпохи @{high.best}.
        peeks-ahead:
          title: '@peeks_ahead_title'
          answer: min(join(before, after))
          why:
            en: >-
              The loss @wrong comes after epoch @hidden_epoch, and the rule cannot see ahead. It compares $x$
              with the record so far, @threshold.
            ru: >-
              Ошибка @wrong идёт после эпохи @hidden_epoch, а правило не видит будущего. Оно сравнивает $x$ с
              рекордом на тот момент — @threshold.
    stop:
      ask:
        en: Let $x = t - 0.001$. @asks_for_stop
        ru: Пусть $x = t - 0.001$. @asks_for_stop
      type: integer
      never: true
      answer: run.stop
      mistakes:
        ignores-small-gain:
          title: {en: Ignores a small improvement, ru: Не учтено малое улучшение}
          answer: high.stop
          why: &small
            en: That is the outcome for $x \ge t$. Any gain counts, however small. @x_resets
            ru: Это исход при $x \ge t$. Засчитывается любое улучшение, даже самое малое. @x_resets
        misses-later-record:
          title: {en: Misses a later record, ru: Пропущен более поздний рекорд}
          when: run.best > hidden_epoch
          answer: if(hidden_epoch + patience <= last, hidden_epoch + patience, never)
          why: &later
            en: You took epoch @hidden_epoch for the last record. @x_is_beaten
            ru: Вы сочли рекорд эпохи @hidden_epoch последним. @x_is_beaten
        one-late:
          title: '@one_late_title'
          when: run.stop != never
          answer: if(run.stop < last, run.stop + 1, never)
          why: '@one_late_why'
        one-early: {title: '@one_early_title', when: run.stop != never, answer: run.stop - 1, why: '@one_early_why'}
    best:
      ask:
        en: Let $x = t - 0.001$. @asks_for_best
        ru: Пусть $x = t - 0.001$. @asks_for_best
      type: integer
      answer: run.best
      follow: epochs[argmin(lowered[where(epochs <= if(stop == never, last, stop))])]
      guard: explained or stop == never or stop > 3
      mistakes:
        ignores-small-gain: {answer: high.best, why: *small}
        misses-later-record: {answer: hidden_epoch, why: *later}
        peeks-ahead:
          answer: lowest
          why:
            en: Training stops after epoch @{run.end} and never sees epoch @lowest. Its last record is at epoch @best.
            ru: Обучение останавливается после эпохи @{run.end} и до эпохи @lowest не доходит. Последний рекорд — на эпохе @best.
        keeps-last: {title: '@keeps_last_title', answer: run.end, why: '@keeps_last_why'}

  hints:
    - en: Find the record and the counter just before epoch @hidden_epoch.
      ru: Найдите рекорд и счётчик перед эпохой @hidden_epoch.
    - en: An epoch that does not improve adds 1 to the counter, whatever its loss. Which $x$ would improve?
      ru: Эпоха без улучшения увеличивает счётчик на 1, какой бы ни была ошибка. При каких $x$ улучшение будет?
    - en: Put the new $x$ into the table and go on from there. Later losses must now beat $x$.
      ru: Подставьте новое $x$ в таблицу и продолжайте с этого места. Следующие ошибки теперь сравниваются с $x$.

  solution:
    - en: >-
        Before epoch @hidden_epoch the record is @threshold, from epoch @{high.best}. Any $x \ge @threshold$
        only adds 1 to the counter: training ends after epoch @{high.end} and restores epoch @{high.best}.
        Any lower $x$ replaces that checkpoint, so $t = @threshold$.
      ru: >-
        Перед эпохой @hidden_epoch рекорд равен @threshold (эпоха @{high.best}). Любое $x \ge @threshold$ лишь
        увеличивает счётчик на 1: обучение заканчивается после эпохи @{high.end}, и восстанавливаются веса
        эпохи @{high.best}. При любом меньшем $x$ этот checkpoint будет перезаписан, поэтому $t = @threshold$.
    - '@x_resets @x_is_beaten'
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: '@short_loss_label', values: run.values}
          - {label: '@counter_label', values: run.waits}
    - en: '@patience_outcome The weights of epoch @best are restored.'
      ru: '@patience_outcome Восстанавливаются веса эпохи @best.'
