choose-by-validation:
  title: {en: Choosing a network's size, ru: Выбор размера сети}
  topic: stopping
  difficulty: medium
  core: true

  kind: [patience, curves]
  draw:
    _least: [2, 3, 4, 5, 8, 10, 16]
    _factor: [2, 2, 3, 4]
    sizes: _least * _factor^[0, 1, 2]
    _floor: 0.15..0.40 step 0.01
    _above: {count: 3, from: 0..5, distinct: true}
    _floors: _floor + _above / 100
    _turns: {count: 3, from: 2..5}
    small: valley(_floors[1], max(_turns))
    medium: valley(_floors[2], sort(_turns)[2])
    large: valley(_floors[3], min(_turns))
    _gaps: {count: 3, from: 1..8, distinct: true}
    tests: _floors + _gaps / 100
  let:
    last: len(small)
    turns: '[best_epoch(small), best_epoch(medium), best_epoch(large)]'
    lows: '[small[turns[1]], medium[turns[2]], large[turns[3]]]'
    ends: '[small[last], medium[last], large[last]]'
  require:
    - len(sizes) == 3 and len(tests) == 3 and distinct(sizes)
    - len(small) == len(medium) and len(small) == len(large)
    - sum(lows == min(lows)) == 1
    - sizes > 0 and sizes == floor(sizes)
    - lows >= 0 and tests >= 0
  prefer:
    - distinct(tests)
    - sum(ends == min(ends)) == 1

  text:
    - en: >-
        Three networks with different numbers $J$ of hidden units are trained with early stopping. Each keeps the
        weights of its best epoch among those shown, and $E_{ES}$ is the validation error of those weights. The
        first table shows the validation error after each epoch.
      ru: >-
        Три сети с разным числом скрытых нейронов $J$ обучают с early stopping. У каждой сохраняют веса лучшей из
        эпох таблицы; $E_{ES}$ — ошибка этих весов на валидации. В первой таблице — ошибка на валидации после каждой
        эпохи.
    - table:
        rows:
          - {label: '@epoch_label', values: 'range(1, last)'}
          - {label: '$J = @{sizes[1]}$', values: small}
          - {label: '$J = @{sizes[2]}$', values: medium}
          - {label: '$J = @{sizes[3]}$', values: large}
    - en: 'On the test set, the kept weights would give these errors:'
      ru: 'На тестовой выборке сохранённые веса дали бы такие ошибки:'
    - table:
        rows:
          - {label: $J$, values: sizes}
          - {label: {en: Test error, ru: Ошибка на тесте}, values: tests}

  parts:
    minima:
      ask:
        en: Give $E_{ES}$ for each network, in the order $J = @{sizes:items}$.
        ru: Укажите $E_{ES}$ для каждой сети в порядке $J = @{sizes:items}$.
      type: list
      boxes: {label: $J$ =, values: sizes}
      answer: lows
      mistakes:
        keeps-last:
          title: '@keeps_last_title'
          answer: ends
          why:
            en: You read off epoch @last. Each network goes back to its checkpoint, so $E_{ES}$ is its lowest error.
            ru: Вы взяли эпоху @last. Каждая сеть возвращается к своему checkpoint, поэтому $E_{ES}$ — её наименьшая ошибка.
    size:
      ask:
        en: >-
          Which $J$ should be chosen, if the chosen network's error on new data is then to be estimated without
          bias?
        ru: Какое $J$ следует выбрать, если затем нужно получить несмещённую оценку ошибки выбранной сети на новых данных?
      type: integer
      answer: best_choice(sizes, lows)
      follow: sizes[argmin(minima)]
      mistakes:
        keeps-last:
          answer: sizes[argmin(ends)]
          why:
            en: >-
              $J = @wrong$ is best at epoch @last, but networks are compared at their checkpoints. There $J = @size$
              has the lowest error, @{min(lows)}.
            ru: >-
              Сеть с $J = @wrong$ лучше всех на эпохе @last, но сети сравнивают по их лучшим эпохам. Тогда
              наименьшая ошибка, @{min(lows)}, у сети с $J = @size$.
        chooses-on-test:
          title: {en: Chooses on the test set, ru: Выбор по тестовой выборке}
          answer: sizes[argmin(tests)]
          why: &on_test
            en: >-
              $J = @{sizes[argmin(tests)]}$ has the lowest test error, but a test set that takes part in a choice
              no longer gives an honest estimate. Choose on validation, which gives $J = @size$.
            ru: >-
              У сети с $J = @{sizes[argmin(tests)]}$ наименьшая ошибка на тесте, но если выбирать по тесту,
              оценка на нём окажется смещённой. Выбирают по валидации, и она даёт $J = @size$.
    report:
      ask:
        en: What number should be reported as the chosen network's error on new data?
        ru: Какое число нужно указать в отчёте как ошибку выбранной сети на новых данных?
      type: number
      answer: tests[where(sizes == size)[1]]
      mistakes:
        reports-minimum:
          title: {en: Reports the validation minimum, ru: В отчёт взят минимум на валидации}
          answer: min(lows)
          why:
            en: >-
              The error @wrong was picked for being the lowest, over both epochs and sizes, so it tends to flatter.
              Report the chosen network's test error, @report.
            ru: >-
              Ошибку @wrong выбрали как наименьшую и по эпохам, и по размерам, поэтому в среднем она занижена. В
              отчёт идёт ошибка выбранной сети на тесте: @report.
        chooses-on-test: {answer: min(tests), why: *on_test}

  hints:
    - en: Each network has a best epoch of its own. Find it for each in turn.
      ru: У каждой сети своя лучшая эпоха. Найдите её для каждой по очереди.
    - en: One set serves for every choice, of the epoch and of the size. The other is used once, at the very end.
      ru: Одна выборка служит для любого выбора — и эпохи, и размера. Другую используют один раз, в самом конце.

  solution:
    - table:
        rows:
          - {label: $J$, values: sizes}
          - {label: {en: Best epoch, ru: Лучшая эпоха}, values: turns}
          - {label: '$E_{ES}$', values: lows}
    - en: The size is chosen on validation. The lowest $E_{ES}$ is @{min(lows)}, so $J = @size$.
      ru: Размер выбирают по валидации. Наименьшая $E_{ES}$ равна @{min(lows)}, поэтому $J = @size$.
    - - en: That number was picked as a minimum, so it tends to flatter. The report takes this network's test error, @report.
        ru: Это число выбрано как минимум, поэтому в среднем оно занижено. В отчёт идёт ошибка этой сети на тесте, @report.
      - when: min(tests) < report
        en: Switching to the network with @{min(tests)} would be choosing on the test set.
        ru: Перейти к сети с ошибкой @{min(tests)} значило бы выбирать по тесту.
