build-even-split:
  title: {en: 'Build the explanation: identical features', ru: 'Составьте объяснение: одинаковые признаки'}
  topic: concepts
  difficulty: medium

  # Each link of the explanation stands beside a false rival. What is true in one case is the rival in the
  # other, so remembered sentences do not help.
  draw:
    case: [equal, opposite]
    wording: {count: 3, from: 1..2}
    _trap1: 1..3
    trap1: if(case == "equal", _trap1, 3)
    _trap2: 1..3
    trap2: if(case == "equal", _trap2, 3)
    _trap3: 1..3
    trap3: if(case == "equal", _trap3, 3)
  let:
    usual: case == "equal"

  phrases:
    link1:
      - when: wording[1] == 1
        en: The loss depends only on the sum of the two weights.
        ru: Потери зависят только от суммы двух весов.
      - when: wording[1] == 2
        en: Adding a number to one weight and subtracting it from the other changes no prediction.
        ru: Если прибавить число к одному весу и вычесть из другого, прогнозы не изменятся.
    other1:
      - when: wording[1] == 1
        en: The loss depends only on the difference of the two weights.
        ru: Потери зависят только от разности двух весов.
      - when: wording[1] == 2
        en: Adding the same number to both weights changes no prediction.
        ru: Если прибавить одно и то же число к обоим весам, прогнозы не изменятся.
    link2:
      - when: wording[2] == 1
        en: Of the pairs of weights that predict alike, L2 prefers the one with equal weights.
        ru: Из пар весов с одинаковыми прогнозами штраф L2 выбирает пару равных весов.
      - when: wording[2] == 2
        en: With the L2 penalty, the fitted weights satisfy $w_1 - w_2 = 0$.
        ru: Со штрафом L2 для найденных весов выполняется $w_1 - w_2 = 0$.
    other2:
      - when: wording[2] == 1
        en: Of the pairs of weights that predict alike, L2 prefers the one that adds up to 0.
        ru: Из пар весов с одинаковыми прогнозами штраф L2 выбирает пару с нулевой суммой.
      - when: wording[2] == 2
        en: With the L2 penalty, the fitted weights satisfy $w_1 + w_2 = 0$.
        ru: Со штрафом L2 для найденных весов выполняется $w_1 + w_2 = 0$.
    link3:
      - when: wording[3] == 1
        en: L1 is the same for all pairs of positive weights that predict alike.
        ru: Штраф L1 одинаков у всех пар положительных весов с одинаковыми прогнозами.
      - when: wording[3] == 2
        en: The weights 2 and 0 predict just as 1 and 1 do, and L1 has no preference between them.
        ru: Веса 2 и 0 дают те же прогнозы, что 1 и 1, и штраф L1 у них одинаков.
    other3:
      - when: wording[3] == 1
        en: L1 is the same for all pairs of weights of opposite signs that predict alike.
        ru: Штраф L1 одинаков у всех пар весов разных знаков с одинаковыми прогнозами.
      - when: wording[3] == 2
        en: The weights 2 and 0 predict just as 1 and −1 do, and L1 has no preference between them.
        ru: Веса 2 и 0 дают те же прогнозы, что 1 и −1, и штраф L1 у них одинаков.
    contrast:
      - when: usual
        en: >-
          Here the prediction is $(w_1 + w_2) x_1$, so the data fix the sum, and the penalty decides how it is
          split.
        ru: 'Здесь прогноз равен $(w_1 + w_2) x_1$: данные задают сумму, а штраф решает, как её поделить.'
      - when: not usual
        en: >-
          Here the prediction is $(w_1 - w_2) x_1$. So $w_1$ and $-w_2$ play the part of the weights of two
          identical features.
        ru: >-
          Здесь прогноз равен $(w_1 - w_2) x_1$. Поэтому $w_1$ и $-w_2$ ведут себя как веса двух одинаковых
          признаков.
    says_loss_likes_equal:
      en: The loss rises if the same sum of weights is split unequally
      ru: Потери растут, если ту же сумму весов разделить не поровну
    not_loss_likes_equal:
      en: >-
        “@says_loss_likes_equal” is false. With equal features, every split of one sum gives the same
        predictions. The loss cannot choose.
      ru: >-
        Утверждение «@says_loss_likes_equal» неверно. При одинаковых признаках любое разбиение одной суммы даёт
        те же прогнозы. Потери здесь ничего не решают.
    says_only_the_larger:
      en: The loss depends only on the larger of the two weights
      ru: Потери зависят только от большего из двух весов
    not_only_the_larger:
      en: '“@says_only_the_larger” is false. Both weights act: $w_1 x + w_2 x = (w_1 + w_2) x$.'
      ru: 'Утверждение «@says_only_the_larger» неверно. Действуют оба веса: $w_1 x + w_2 x = (w_1 + w_2) x$.'
    says_squares_at_zero:
      en: For a fixed sum, the L2 penalty is smallest when one weight is zero
      ru: При фиксированной сумме штраф L2 минимален, когда один вес нулевой
    not_squares_at_zero:
      en: >-
        “@says_squares_at_zero” is false. The weights 2 and 0 have squares that add up to 4; for 1 and 1 the sum
        is only 2.
      ru: >-
        Утверждение «@says_squares_at_zero» неверно. Сумма квадратов весов 2 и 0 равна 4, а весов 1 и 1 — всего
        2.
    says_penalizes_gap:
      en: For any weights, the L2 penalty is the square of their difference
      ru: При любых весах штраф L2 равен квадрату их разности
    not_penalizes_gap:
      en: >-
        “@says_penalizes_gap” is false. L2 is $w_1^2 + w_2^2$. It penalizes size, and equal weights come out
        only because the sum is fixed.
      ru: >-
        Утверждение «@says_penalizes_gap» неверно. L2 — это $w_1^2 + w_2^2$. Он штрафует величину, а равные веса
        получаются лишь потому, что сумма фиксирована.
    says_l1_drops_one:
      en: L1 is strictly smallest when one weight is zero, so it always drops one
      ru: Штраф L1 строго меньше, когда один вес нулевой, и всегда исключает один признак
    not_l1_drops_one:
      en: >-
        “@says_l1_drops_one” is false. The weights 2 and 0 have the same L1 penalty as 1 and 1. It may drop a
        feature, but need not.
      ru: >-
        Утверждение «@says_l1_drops_one» неверно. У весов 2 и 0 тот же штраф L1, что у 1 и 1. Так что L1 может
        исключить признак, но не обязан.
    says_l1_equal_too:
      en: L1 is strictly smallest at equal weights, so it splits the sum evenly
      ru: Штраф L1 строго меньше при равных весах и делит сумму поровну
    not_l1_equal_too:
      en: >-
        “@says_l1_equal_too” is false. The weights 1 and 1 have the same L1 penalty as 2 and 0, so it has no
        preference.
      ru: >-
        Утверждение «@says_l1_equal_too» неверно. У весов 1 и 1 тот же штраф L1, что у 2 и 0, так что
        предпочтения у него нет.

  text:
    - when: usual
      en: >-
        Two useful features of a linear model are equal on every example: $x_2 = x_1$. What weights do these
        features get under the L2 and L1 penalties, and why?
      ru: >-
        Два полезных признака линейной модели совпадают на всех примерах: $x_2 = x_1$. Какие веса получат эти
        признаки при штрафах L2 и L1 и почему?
    - when: not usual
      en: >-
        Two useful features of a linear model differ only in sign on every example: $x_2 = -x_1$. What weights
        do these features get under the L2 and L1 penalties, and why?
      ru: >-
        Два полезных признака линейной модели на всех примерах различаются лишь знаком: $x_2 = -x_1$. Какие веса
        получат эти признаки при штрафах L2 и L1 и почему?

  parts:
    explanation:
      ask:
        en: Which of these sentences about the fit and the two penalties are true in this case?
        ru: Какие из этих предложений о подгонке и о двух штрафах верны в данном случае?
      type: list
      ordered: false
      points: 3
      options:
        only_the_sum: '@link1'
        only_the_gap: {when: trap1 == 3, text: '@other1'}
        loss_likes_equal: {when: trap1 == 1, text: '@says_loss_likes_equal.'}
        only_the_larger: {when: trap1 == 2, text: '@says_only_the_larger.'}
        squares_least: '@link2'
        mirror_least: {when: trap2 == 3, text: '@other2'}
        squares_at_zero: {when: trap2 == 1, text: '@says_squares_at_zero.'}
        penalizes_gap: {when: trap2 == 2, text: '@says_penalizes_gap.'}
        l1_indifferent: '@link3'
        l1_across: {when: trap3 == 3, text: '@other3'}
        l1_drops_one: {when: trap3 == 1, text: '@says_l1_drops_one.'}
        l1_equal_too: {when: trap3 == 2, text: '@says_l1_equal_too.'}
      answer: if(usual, [only_the_sum, squares_least, l1_indifferent], [only_the_gap, mirror_least, l1_across])
      mistakes:
        other-case:
          title: {en: Explains another case than the one given, ru: Объяснён не тот случай}
          when: trap1 == 3 and trap2 == 3 and trap3 == 3
          answer: if(usual, [only_the_gap, mirror_least, l1_across], [only_the_sum, squares_least, l1_indifferent])
          why: '@contrast'
        loss-likes-equal:
          title: {en: Credits the loss with the equal split, ru: Равенство весов объяснено потерями}
          when: trap1 == 1
          answer: [loss_likes_equal, squares_least, l1_indifferent]
          why: '@not_loss_likes_equal'
        only-the-larger:
          title: {en: Thinks that one twin hides the other, ru: Один из признаков считается неучтённым}
          when: trap1 == 2
          answer: [only_the_larger, squares_least, l1_indifferent]
          why: '@not_only_the_larger'
        squares-at-zero:
          title: {en: Thinks that L2 favours zeros, ru: Штрафу L2 приписана склонность к нулям}
          when: trap2 == 1
          answer: [only_the_sum, squares_at_zero, l1_indifferent]
          why: '@not_squares_at_zero'
        penalizes-gap:
          title: {en: Takes L2 for a penalty on differences, ru: L2 принят за штраф на разность}
          when: trap2 == 2
          answer: [only_the_sum, penalizes_gap, l1_indifferent]
          why: '@not_penalizes_gap'
        l1-drops-one:
          title: {en: Thinks that L1 must drop a twin, ru: 'Считается, что L1 обязан исключить один из признаков'}
          when: trap3 == 1
          answer: [only_the_sum, squares_least, l1_drops_one]
          why: '@not_l1_drops_one'
        l1-equal-too:
          title: {en: Thinks that L1 splits evenly, ru: Штрафу L1 приписано деление поровну}
          when: trap3 == 2
          answer: [only_the_sum, squares_least, l1_equal_too]
          why: '@not_l1_equal_too'

  hints:
    - en: Write the prediction for these two features, and take out the common factor.
      ru: Запишите прогноз для этих двух признаков и вынесите общий множитель.
    - en: Compute both penalties for the weights 2 and 0, and then for two of size 1 that predict the same.
      ru: Вычислите оба штрафа для весов 2 и 0, а затем для равных по модулю весов с тем же прогнозом.

  solution:
    - {when: usual, text: '@link1 @link2 @link3'}
    - {when: not usual, text: '@other1 @other2 @other3'}
    - '@contrast'
    - {when: trap1 == 1, text: '@not_loss_likes_equal'}
    - {when: trap1 == 2, text: '@not_only_the_larger'}
    - {when: trap2 == 1, text: '@not_squares_at_zero'}
    - {when: trap2 == 2, text: '@not_penalizes_gap'}
    - {when: trap3 == 1, text: '@not_l1_drops_one'}
    - {when: trap3 == 2, text: '@not_l1_equal_too'}
