build-optimism:
  title: {en: 'Build the explanation: an optimistic minimum', ru: 'Составьте объяснение: оптимистичный минимум'}
  topic: concepts
  difficulty: medium

  # Each link of the explanation stands beside a false rival. What is true in one case is the rival in the
  # other, so remembered sentences do not help.
  draw:
    case: [chosen, fixed]
    wording: {count: 3, from: 1..2}
    trap1: 1..2
    _trap2: 1..3
    trap2: if(case == "chosen", _trap2, 3)
    _trap3: 1..3
    trap3: if(case == "chosen", _trap3, 3)
  let:
    usual: case == "chosen"

  phrases:
    link1:
      - when: wording[1] == 1
        en: At an epoch fixed in advance, the validation error is noisy but right on average.
        ru: На заранее назначенной эпохе validation error содержит шум, но в среднем верна.
      - when: wording[1] == 2
        en: An error measured on data that influenced nothing has noise, but no bias.
        ru: У ошибки, измеренной на данных, которые ни на что не влияли, есть шум, но нет смещения.
    link2:
      - when: wording[2] == 1
        en: This way of picking favours an epoch at which noise lowered the error.
        ru: При таком выборе преимущество получает эпоха, на которой шум занизил ошибку.
      - when: wording[2] == 2
        en: Luck on the validation set had a say in which weights were kept.
        ru: Везение на validation set повлияло на то, какие веса оставили.
    other2:
      - when: wording[2] == 1
        en: The choice of the epoch does not depend on chance swings of the validation error.
        ru: Выбор эпохи не зависит от случайных колебаний validation error.
      - when: wording[2] == 2
        en: The network kept would be the same with any other held-out examples.
        ru: Оставленная сеть была бы той же при любых других отложенных примерах.
    link3:
      - when: wording[3] == 1
        en: An unbiased figure needs further data, beyond the training and validation sets.
        ru: Для несмещённой оценки нужны ещё данные, помимо training и validation set.
      - when: wording[3] == 2
        en: This number tends to flatter the network, and the report needs a separate test set.
        ru: Измеренная ошибка в среднем занижена, и для отчёта нужен отдельный test set.
    other3:
      - when: wording[3] == 1
        en: This number is itself an unbiased figure, fit for the report.
        ru: Измеренная ошибка сама служит несмещённой оценкой и годится для отчёта.
      - when: wording[3] == 2
        en: The validation set has in effect served as a test set, and no other is needed.
        ru: Validation set по сути сыграл роль test set, и ещё одна выборка не нужна.
    contrast:
      - when: usual
        en: >-
          Here the epoch was chosen by the validation error, which biases that error. An epoch fixed beforehand
          would not.
        ru: >-
          Здесь эпоху выбрали по validation error, и от этого оценка смещена. Заранее назначенная эпоха смещения
          не дала бы.
      - when: not usual
        en: >-
          Here nothing was chosen by the validation error, so it has no bias. The bias comes from taking a
          minimum.
        ru: >-
          Здесь по validation error ничего не выбирали, поэтому смещения нет. Оно возникает, когда берут
          минимум.
    says_always_low:
      en: At an epoch fixed in advance, the validation error is too low on average
      ru: На заранее назначенной эпохе validation error в среднем занижена
    not_always_low:
      en: >-
        “@says_always_low” is false. At a fixed epoch nothing has been chosen by the validation data, so the
        estimate has no bias.
      ru: >-
        Утверждение «@says_always_low» неверно. На заранее назначенной эпохе по отложенным данным ещё ничего не
        выбирали, и смещения нет.
    says_exact:
      en: At an epoch fixed in advance, the validation error equals the error on new data
      ru: На заранее назначенной эпохе validation error в точности равна ошибке на новых данных
    not_exact:
      en: >-
        “@says_exact” is false. A finite validation set measures the error with noise. It is right only on
        average.
      ru: >-
        Утверждение «@says_exact» неверно. Конечная выборка измеряет ошибку с шумом. Оценка верна лишь в
        среднем.
    says_cancels_noise:
      en: Taking the minimum over many epochs makes the noise cancel out
      ru: При выборе минимума по многим эпохам отклонения взаимно компенсируются
    not_cancels_noise:
      en: >-
        “@says_cancels_noise” is false. Averaging cancels noise. A minimum does the opposite: it seeks out the
        luckiest value.
      ru: >-
        Утверждение «@says_cancels_noise» неверно. Шум компенсируется при усреднении. Минимум же, наоборот,
        отбирает самое удачное значение.
    says_leaks_gradient:
      en: Taking the minimum brings the validation examples into the gradient
      ru: При выборе минимума отложенные примеры участвуют в вычислении градиента
    not_leaks_gradient:
      en: >-
        “@says_leaks_gradient” is false. The gradient never sees the validation set. The choice of the epoch
        alone makes the bias.
      ru: >-
        Утверждение «@says_leaks_gradient» неверно. По validation set градиент не вычисляют. Смещение возникает
        из-за одного лишь выбора эпохи.
    says_stop_by_test:
      en: An unbiased figure comes from choosing the epoch on a test set and reporting that minimum
      ru: Для несмещённой оценки эпоху выбирают по test set и берут наименьшую ошибку на нём
    not_stop_by_test:
      en: >-
        “@says_stop_by_test” is false. A test set that chooses the epoch has become a validation set, with the
        same bias.
      ru: >-
        Утверждение «@says_stop_by_test» неверно. Test set, по которому выбирают эпоху, превращается в
        validation set с тем же смещением.
    says_report_training:
      en: The training error of this epoch is the figure to report, as it rests on more data
      ru: 'В отчёт берут training error этой эпохи: она измерена на большей выборке'
    not_report_training:
      en: >-
        “@says_report_training” is false. The weights were fitted to the training set, so its error is more
        optimistic still.
      ru: >-
        Утверждение «@says_report_training» неверно. Под обучающую выборку подгоняли веса, поэтому ошибка на ней
        занижена ещё сильнее.

  text:
    - when: usual
      en: >-
        A run keeps the weights of the epoch with the lowest validation error. Can this number be reported as an
        unbiased estimate of the error on new data, and why?
      ru: >-
        После обучения оставили веса эпохи с наименьшей validation error. Можно ли считать эту наименьшую ошибку
        несмещённой оценкой ошибки на новых данных и почему?
    - when: not usual
      en: >-
        A run keeps the weights of epoch 50, as was decided beforehand. The validation set is used once, to
        measure the error of that network. Can this number be reported as an unbiased estimate of the error on
        new data, and why?
      ru: >-
        После обучения оставили веса эпохи 50, как и решили заранее. Validation set использовали один раз, чтобы
        измерить ошибку этой сети. Можно ли считать измеренную ошибку несмещённой оценкой ошибки на новых данных
        и почему?

  parts:
    explanation:
      ask:
        en: >-
          Build the explanation from the three sentences that are true in this case, in this order: what holds
          for such measurements in general, what the way of picking the epoch does, and what to report.
        ru: >-
          Составьте объяснение из трёх предложений, верных в этом случае, именно в таком порядке: что верно для
          таких измерений вообще, к чему приводит способ выбора эпохи и что писать в отчёте.
      type: list
      sentences: true
      points: 3
      options:
        noisy_but_fair: '@link1'
        always_low: {when: trap1 == 1, text: '@says_always_low.'}
        exact: {when: trap1 == 2, text: '@says_exact.'}
        picks_luck: '@link2'
        no_luck: {when: trap2 == 3, text: '@other2'}
        cancels_noise: {when: trap2 == 1, text: '@says_cancels_noise.'}
        leaks_gradient: {when: trap2 == 2, text: '@says_leaks_gradient.'}
        use_test: '@link3'
        report_it: {when: trap3 == 3, text: '@other3'}
        stop_by_test: {when: trap3 == 1, text: '@says_stop_by_test.'}
        report_training: {when: trap3 == 2, text: '@says_report_training.'}
      answer: if(usual, [noisy_but_fair, picks_luck, use_test], [noisy_but_fair, no_luck, report_it])
      mistakes:
        other-case:
          title: {en: Explains another case than the one given, ru: Объяснён не тот случай}
          when: trap2 == 3 and trap3 == 3
          answer: if(usual, [noisy_but_fair, no_luck, report_it], [noisy_but_fair, picks_luck, use_test])
          why: '@contrast'
        whole-curve-biased:
          title: {en: Thinks that the whole curve is biased, ru: Смещённой считается вся кривая}
          when: trap1 == 1
          answer: if(usual, [always_low, picks_luck, use_test], [always_low, no_luck, report_it])
          why: '@not_always_low'
        exact:
          title: {en: Takes a measurement for the true error, ru: Измерение принято за истинную ошибку}
          when: trap1 == 2
          answer: if(usual, [exact, picks_luck, use_test], [exact, no_luck, report_it])
          why: '@not_exact'
        cancels-noise:
          title: {en: Confuses a minimum with a mean, ru: Минимум перепутан со средним}
          when: trap2 == 1
          answer: [noisy_but_fair, cancels_noise, use_test]
          why: '@not_cancels_noise'
        leaks-gradient:
          title: {en: Blames the gradient for the bias, ru: Смещение объяснено участием в спуске}
          when: trap2 == 2
          answer: [noisy_but_fair, leaks_gradient, use_test]
          why: '@not_leaks_gradient'
        stop-by-test:
          title: {en: Chooses the epoch on the test set, ru: Эпоха выбирается по test set}
          when: trap3 == 1
          answer: [noisy_but_fair, picks_luck, stop_by_test]
          why: '@not_stop_by_test'
        report-training:
          title: {en: Reports the training error, ru: В отчёт взята training error}
          when: trap3 == 2
          answer: [noisy_but_fair, picks_luck, report_training]
          why: '@not_report_training'

  hints:
    - en: Compare one throw of a fair die with the lowest of ten throws.
      ru: Сравните один бросок честной кости с наименьшим из десяти бросков.
    - en: Data that were used to choose a model are no longer new to it.
      ru: Данные, по которым выбирали модель, для неё уже не новые.

  solution:
    - {when: usual, text: '@link1 @link2 @link3'}
    - {when: not usual, text: '@link1 @other2 @other3'}
    - '@contrast'
    - {when: trap1 == 1, text: '@not_always_low'}
    - {when: trap1 == 2, text: '@not_exact'}
    - {when: trap2 == 1, text: '@not_cancels_noise'}
    - {when: trap2 == 2, text: '@not_leaks_gradient'}
    - {when: trap3 == 1, text: '@not_stop_by_test'}
    - {when: trap3 == 2, text: '@not_report_training'}
