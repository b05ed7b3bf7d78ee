patience-trace:
  title: {en: The record and the wait counter, ru: Рекорд и счётчик ожидания}
  topic: stopping
  difficulty: easy
  core: true

  kind: patience
  draw:
    patience: 4..6
    _later: 6..40
    first_epoch: [1, 1, _later]
    _early: [1, 2, 2]
    _second: _early + 2.._early + 4
    _third: [_second, _second + 1, _second + 2]
    _rows: max(6, _third + 1)..min(9, _third + 3)
    losses: record_curve(_rows, [_early, _second, _third])
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, losses)
    loss_at: by_epoch(losses, epochs)
    run: patience_run(losses, patience, epochs)
    count: len(run.values)
    rows: range(1, count)
    limit: run.end + patience
    daily: against_previous(losses, patience, epochs)
    tied: tie_improves(losses, patience, epochs)
    unreset: never_resets(losses, patience, epochs)
    dip: daily.slip
    tie: tied.slip
    # The first row where a dip, taken for a record, would raise it.
    raised: argmax(daily.kept[rows] > run.records)
  require:
    - patience >= 1
    - first_epoch >= 0

  text:
    - '@patience_setting @patience_rule'
    - en: The table shows the latest epochs trained. The first of them set a record.
      ru: В таблице — последние пройденные эпохи. На первой из них был установлен рекорд.
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: '@loss_label', values: run.values}

  parts:
    records:
      ask:
        en: What is the record after each epoch of the table?
        ru: Чему равен рекорд после каждой эпохи таблицы?
      type: list
      boxes: {label: '@epoch_label', values: run.epochs}
      answer: run.records
      mistakes:
        against-previous:
          title: '@against_previous_title'
          answer: daily.kept[rows]
          why:
            en: >-
              You took a fall from the previous epoch for a new record. A record never rises: after epoch
              @{run.epochs[raised]} it is still @{run.records[raised]}, not @{losses[raised]}.
            ru: >-
              Вы приняли снижение ошибки за новый рекорд, но рекорд не может вырасти: после эпохи
              @{run.epochs[raised]} он по-прежнему равен @{run.records[raised]}, а не @{losses[raised]}.
        record-lags:
          title: {en: Updates the record one epoch late, ru: Рекорд обновлён на эпоху позже}
          answer: run.records[max(1, rows - 1)]
          why:
            en: >-
              You gave the record before each epoch. After an epoch, its own loss counts too: after epoch
              @{run.best} the record is already @{min(run.values)}.
            ru: >-
              Вы указали рекорд перед каждой эпохой. После эпохи учитывается и её собственная ошибка: после
              эпохи @{run.best} рекорд уже равен @{min(run.values)}.
    waits:
      ask:
        en: What is the wait counter after each epoch of the table?
        ru: Чему равен счётчик ожидания после каждой эпохи таблицы?
      type: list
      boxes: {label: '@epoch_label', values: run.epochs}
      whole: true
      answer: run.waits
      # The epochs since the record last changed.
      follow: rows - running_max(max(1, rows * (records != records[max(1, rows - 1)])))
      guard: explained
      mistakes:
        against-previous: {answer: 'daily.waits[rows]', why: '@against_previous_why'}
        never-resets:
          title: '@never_resets_title'
          answer: unreset.waits[rows]
          why:
            en: You counted all the epochs without improvement, not just those in a row. @record_resets
            ru: Вы считали все эпохи без улучшения, а нужны только идущие подряд. @record_resets
        tie-improves: {title: '@tie_improves_title', answer: 'tied.waits[rows]', why: '@tie_is_no_record'}
        counts-from-one:
          title: {en: Starts the count from 1, ru: Счёт начат с 1}
          answer: run.waits + 1
          why:
            en: >-
              You started each count from 1. At a record, such as epoch @{run.best}, the counter is 0; it
              becomes 1 only at the first epoch without improvement.
            ru: >-
              Вы начинали счёт с 1. На эпохе рекорда, например на эпохе @{run.best}, счётчик равен 0; единицей
              он становится только на первой эпохе без улучшения.
    stop:
      ask:
        en: If no later epoch improves, after which epoch does the rule stop training?
        ru: После какой эпохи правило остановит обучение, если улучшений больше не будет?
      type: integer
      answer: run.best + patience
      follow: limit - waits[count]
      mistakes:
        counts-from-last:
          title: {en: Counts patience from the table's end, ru: Patience отсчитан от конца таблицы}
          answer: limit
          why:
            en: >-
              You added $P$ to the table's last epoch, but there the counter is already @{waits[count]}. Count
              from the last record: $@{run.best} + @patience = @stop$.
            ru: >-
              Вы прибавили $P$ к последней эпохе таблицы, но на ней счётчик уже равен @{waits[count]}. Считайте
              от последнего рекорда: $@{run.best} + @patience = @stop$.
        one-late:
          title: '@one_late_title'
          answer: run.best + patience + 1
          why:
            en: The counter need not pass @patience. Training stops when it reaches @patience, after epoch @stop.
            ru: Счётчику не нужно превышать @patience. Обучение остановится, когда он достигнет @patience, — после эпохи @stop.
        one-early:
          title: '@one_early_title'
          answer: run.best + patience - 1
          why:
            en: The counter is 0 at epoch @{run.best}, so after epoch @wrong it is only @{patience - 1}, not @patience.
            ru: На эпохе @{run.best} счётчик равен 0, поэтому после эпохи @wrong он равен лишь @{patience - 1}, а не @patience.

  hints:
    - en: The record after an epoch is the lowest loss up to and including that epoch.
      ru: Рекорд после эпохи — наименьшая ошибка до этой эпохи включительно.
    - en: >-
        The counter is 0 at the table's first epoch and wherever the record falls. Everywhere else it is 1 more than
        before.
      ru: На первой эпохе таблицы и там, где рекорд уменьшился, счётчик равен 0. В остальных случаях он на 1 больше прежнего.
    - en: Carry the counter on past the table until it reaches $P$.
      ru: Продолжайте счёт за пределами таблицы, пока счётчик не достигнет $P$.

  solution:
    - en: Compare each loss with the record before it. A strictly lower one replaces the record and zeroes the counter.
      ru: Сравниваем каждую ошибку с прежним рекордом. Строго меньшая заменяет рекорд и обнуляет счётчик.
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: '@short_loss_label', values: run.values}
          - {label: '@record_label', values: records}
          - {label: '@counter_label', values: waits}
    - - {when: daily.slip != never and daily.slip <= run.end, text: '@dip_is_no_record'}
      - {when: tied.slip != never and tied.slip <= run.end and tied.slip != daily.slip, text: '@tie_is_no_record'}
    - en: >-
        The last record is at epoch @{run.best}. Without another, the counter reaches @patience at epoch
        $@{run.best} + @patience = @stop$, and training stops.
      ru: >-
        Последний рекорд — на эпохе @{run.best}. Если нового не будет, счётчик достигнет @patience на эпохе
        $@{run.best} + @patience = @stop$, и обучение остановится.
