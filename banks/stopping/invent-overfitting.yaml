invent-overfitting:
  title: {en: Two curves that overfit, ru: Две кривые с переобучением}
  topic: stopping
  difficulty: easy

  shared: [n]
  draw:
    n: 5..6
    onset: 3..n - 1
    lowest: 0.2..0.6 step 0.05
  let:
    epochs: range(1, n)
    best: onset - 1
    training: lowest - 0.02 + (best - epochs) * 0.04
    validation: lowest + abs(epochs - best) * 0.05
  require:
    - onset >= 3 and onset <= n

  text:
    - en: >-
        A network is trained for @n epochs by full-batch descent. Up to and including epoch @best, every epoch
        teaches it more of the pattern that the training and validation sets share. From epoch @onset on, every
        epoch overfits it further. No error stays the same from one epoch to the next. Early stopping gives
        $E_{ES} = @lowest$.
      ru: >-
        Сеть обучают @{n:эпоху/эпохи/эпох} градиентным спуском по всей выборке. До эпохи @best включительно она
        с каждой эпохой всё лучше усваивает закономерность, общую для training и validation set. Начиная с эпохи
        @onset каждая эпоха усиливает переобучение. Обе ошибки меняются на каждой эпохе. Early stopping даёт
        $E_{ES} = @lowest$.

  parts:
    errors:
      ask:
        en: 'Invent both curves: first the training error after each epoch, then the validation error.'
        ru: 'Придумайте обе кривые: сначала training error после каждой эпохи, затем validation error.'
      type: example
      boxes: {label: {en: Epoch, ru: Эпоха}, values: 'range(1, n)'}
      rows: [Training error, Validation error]
      points: 3
      answer: '[training, validation]'
      trace:
        training_steps:
          value: errors[1][range(2, n)] - errors[1][range(1, n - 1)]
          label: {en: Changes in the training error, ru: Изменения training error}
        validation_steps:
          value: errors[2][range(2, n)] - errors[2][range(1, n - 1)]
          label: {en: Changes in the validation error, ru: Изменения validation error}
        minimum:
          value: min(errors[2])
          label: {en: '$E_{ES}$', ru: '$E_{ES}$'}
      conditions:
        - holds: errors >= 0
          says: {en: no error is negative, ru: среди ошибок нет отрицательных}
        - holds: training_steps < 0
          says: {en: the training error falls at every epoch, ru: training error убывает на каждой эпохе}
        - holds: validation_steps[range(1, best - 1)] < 0
          says:
            en: the validation error falls at every epoch up to epoch @best
            ru: validation error убывает до эпохи @best включительно
        - holds: validation_steps[range(best, n - 1)] > 0
          says:
            en: the validation error rises at every epoch from epoch @onset on
            ru: validation error растёт на каждой эпохе начиная с эпохи @onset
        - holds: minimum == lowest
          says: {en: the lowest validation error is @lowest, ru: наименьшая validation error равна @lowest}

  hints:
    - en: Descent never stops lowering the error on the data that it sees.
      ru: Спуск не перестаёт снижать ошибку на тех данных, по которым он идёт.
    - en: $E_{ES}$ is the height of the lowest point of the validation curve. At which epoch must that be?
      ru: $E_{ES}$ — высота нижней точки кривой validation. На какую эпоху она должна прийтись?

  solution:
    - en: >-
        The training error falls all the way. The validation error falls to $E_{ES} = @lowest$ at epoch @best
        and rises from epoch @onset on. For example:
      ru: >-
        Training error снижается на каждой эпохе. Validation error опускается до $E_{ES} = @lowest$ на эпохе
        @best и растёт начиная с эпохи @onset. Например:
    - table:
        rows:
          - label: {en: Epoch, ru: Эпоха}
            values: epochs
          - label: {en: Training error, ru: Training error}
            values: training
          - label: {en: Validation error, ru: Validation error}
            values: validation
