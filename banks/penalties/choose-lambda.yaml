choose-lambda:
  title: {en: Choosing the strength of a penalty, ru: Выбор коэффициента регуляризации}
  topic: penalties
  difficulty: medium
  beyond: true
  core: true

  draw:
    lambdas:
      - [0, 0.1, 0.5, 2, 10]
      - [0, 0.5, 1, 2, 4]
      - [0.01, 0.1, 1, 10, 100]
      - [0.1, 0.3, 1, 3, 10]
      - [0.2, 0.5, 1, 2, 5]
      - [0.5, 1, 2, 4, 8]
    _train: {count: 5, from: 0.11..0.32, distinct: true}
    train: sort(_train)
    # The folds scatter around a curve with one clear minimum, and their deviations cancel.
    _best: 2..4
    _floor: 0.55..0.70 step 0.01
    _steps: {count: 5, from: [0.02, 0.03]}
    _curve: _floor + _steps * abs(range(1, 5) - _best) + 0.01 * (abs(range(1, 5) - _best) > 1)
    _first: {count: 5, from: -0.07..0.07}
    _second: {count: 5, from: -0.07..0.07}
    fold1: _curve + _first
    fold2: _curve + _second
    fold3: _curve - _first - _second
  require:
    - len(lambdas) == len(train) and len(train) == len(fold1) and len(fold1) == len(fold2) and len(fold2) == len(fold3)
    - distinct(lambdas) and lambdas == sort(lambdas)
    - distinct(train) and train == sort(train)
    - sum(errors == min(errors)) == 1
    - lambdas >= 0
    - min(join(train, fold1, fold2, fold3)) >= 0
  let:
    sums: fold1 + fold2 + fold3
    lowest: min(fold1, min(fold2, fold3))

  text:
    - en: >-
        Several values of the penalty strength $\lambda$ were tried with 3-fold cross-validation, on folds of equal size.
        The table shows the error on the training data and on each held-out fold. No error includes the penalty.
      ru: >-
        Несколько значений коэффициента регуляризации $\lambda$ проверили кросс-валидацией по трём блокам равного
        размера. В таблице — ошибка на обучающих данных и на каждом отложенном блоке. Штраф в ошибки не входит.
    - table:
        rows:
          - &strengths {label: $\lambda$, values: lambdas}
          - {label: {en: Training, ru: Обучение}, values: train}
          - {label: {en: Fold 1, ru: Блок 1}, values: fold1}
          - {label: {en: Fold 2, ru: Блок 2}, values: fold2}
          - {label: {en: Fold 3, ru: Блок 3}, values: fold3}

  parts:
    trained:
      ask:
        en: Which of these values of $\lambda$ would be picked by tuning on the training data?
        ru: Какое из этих значений $\lambda$ выбрали бы, если судить по ошибке на обучении?
      type: number
      answer: best_choice(lambdas, train)
      mistakes:
        training-picks-strongest:
          title: {en: Expects a penalty to help on the training data, ru: 'Считается, что штраф снижает ошибку на обучении'}
          answer: max(lambdas)
          why:
            en: >-
              At that $\lambda$ the training error is highest, $@{max(train)}$. A stronger penalty never lowers it, so
              training picks the weakest.
            ru: >-
              При этом $\lambda$ ошибка на обучении наибольшая, $@{max(train)}$. С усилением штрафа она никогда не
              падает, поэтому по ней выбрали бы самый слабый штраф.
        folds-for-training:
          title: {en: Reads the held-out errors as training errors, ru: Отложенные блоки приняты за обучающие данные}
          answer: lambdas[argmin(sums)]
          why:
            en: That is what the held-out folds pick. The training error is lowest, $@{min(train)}$, at $\lambda = @trained$.
            ru: Это выбор по отложенным блокам. Ошибка на обучении наименьшая, $@{min(train)}$, при $\lambda = @trained$.
    errors:
      ask:
        en: Find the cross-validation error for each $\lambda$, in the table's order.
        ru: Найдите ошибку кросс-валидации для каждого $\lambda$ в том же порядке, что в таблице.
      type: list
      boxes: {label: $\lambda$ =, values: lambdas}
      places: 2
      answer: cross_validation_errors([fold1, fold2, fold3])
      mistakes:
        sum-for-mean:
          title: {en: Takes the sum for the mean, ru: Сумма вместо среднего}
          answer: sums
          why:
            en: 'You added the folds. Divide by their number too: the first value is $@{sums[1]} / 3 = @{errors[1]}$.'
            ru: 'Вы сложили ошибки блоков, но не разделили на их число. Первое значение: $@{sums[1]} / 3 = @{errors[1]}$.'
        includes-training:
          title: {en: Averages the training error in, ru: В среднее включена ошибка на обучении}
          answer: (sums + train) / 4
          why:
            en: 'Leave the training error out: only held-out errors count. The first value is $@{sums[1]} / 3 = @{errors[1]}$.'
            ru: 'Усредняют только ошибки на отложенных блоках, без ошибки на обучении. Первое значение: $@{sums[1]} / 3 = @{errors[1]}$.'
        best-single-fold:
          title: {en: Trusts the best single fold, ru: Взят лучший отдельный блок}
          answer: lowest
          why:
            en: 'You kept the luckiest fold each time. Average all three: the first value is $@{sums[1]} / 3 = @{errors[1]}$.'
            ru: 'Вы брали самый удачный блок, а нужно среднее по трём. Первое значение: $@{sums[1]} / 3 = @{errors[1]}$.'
    chosen:
      ask:
        en: Which value of $\lambda$ has the best cross-validation result?
        ru: Какое значение $\lambda$ лучшее по результатам кросс-валидации?
      type: number
      answer: best_choice(lambdas, cross_validation_errors([fold1, fold2, fold3]))
      follow: lambdas[argmin(errors)]
      # Errors that copy the training row would carry the very mistake that this part is about.
      guard: explained and any(errors != train)
      mistakes:
        tunes-on-training:
          title: {en: Tunes on the training data, ru: Настройка по обучающим данным}
          answer: trained
          why:
            en: >-
              That value has the lowest training error, as the weakest penalty always does. Its mean error on the
              held-out folds is $@{errors[1]}$, against $@{min(errors)}$ at $\lambda = @chosen$.
            ru: >-
              У этого значения ошибка на обучении наименьшая, как и всегда при самом слабом штрафе. Но средняя
              ошибка на отложенных блоках у него $@{errors[1]}$ против $@{min(errors)}$ при $\lambda = @chosen$.
        best-single-fold:
          answer: lambdas[argmin(lowest)]
          why:
            en: >-
              That value has the lowest error on a single fold, $@{min(lowest)}$, but one fold can be lucky. Its mean is
              $@{errors[argmin(lowest)]}$, against $@{min(errors)}$ at $\lambda = @chosen$.
            ru: >-
              У этого значения наименьшая ошибка на отдельном блоке, $@{min(lowest)}$, но с одним блоком может повезти.
              Среднее у него $@{errors[argmin(lowest)]}$ против $@{min(errors)}$ при $\lambda = @chosen$.

  hints:
    - en: Tuning on the training data looks at the training errors alone. Cross-validation never looks at them.
      ru: При подборе по обучающим данным смотрят только на ошибку на обучении. В кросс-валидации она не участвует.
    - en: Average the three folds for each $\lambda$, then compare the averages.
      ru: Для каждого $\lambda$ усредните ошибки трёх блоков и сравните средние.

  solution:
    - en: >-
        The training error is lowest at $\lambda = @trained$. It never falls as the penalty grows, so the training data
        always favour the weakest penalty, and cannot be used to choose it. Cross-validation averages the held-out folds.
      ru: >-
        Ошибка на обучении наименьшая при $\lambda = @trained$. С ростом штрафа она никогда не падает, поэтому обучающие
        данные всегда указывают на самый слабый штраф и для выбора не годятся. Кросс-валидация усредняет ошибки на отложенных блоках.
    - table:
        rows:
          - *strengths
          - {label: {en: Sum of the folds, ru: Сумма по блокам}, values: sums}
          - {label: {en: Mean, ru: Среднее}, values: errors}
    - en: The mean is lowest, $@{min(errors)}$, at $\lambda = @chosen$.
      ru: Среднее наименьшее, $@{min(errors)}$, при $\lambda = @chosen$.
