build-hyperparameter:
  title: {en: 'Build the explanation: choosing λ', ru: 'Составьте объяснение: выбор λ'}
  topic: concepts
  difficulty: easy

  # Each link of the explanation stands beside a false rival. What is true in one case is the rival in the
  # other, so remembered sentences do not help.
  draw:
    case: [fitted, huge]
    wording: {count: 3, from: 1..2}
    trap1: 1..2
    _trap2: 1..3
    trap2: if(case == "fitted", _trap2, 3)
    _trap3: 1..3
    trap3: if(case == "fitted", _trap3, 3)
  let:
    usual: case == "fitted"

  phrases:
    link1:
      - when: wording[1] == 1
        en: The term $\lambda R(w)$ is never negative.
        ru: Слагаемое $\lambda R(w)$ не бывает отрицательным.
      - when: wording[1] == 2
        en: The term $\lambda R(w)$ vanishes at zero weights, and also at $\lambda = 0$.
        ru: Слагаемое $\lambda R(w)$ обращается в нуль при нулевых весах, а также при $\lambda = 0$.
    link2:
      - when: wording[2] == 1
        en: Training switches the penalty off altogether.
        ru: Обучение полностью отключает штраф.
      - when: wording[2] == 2
        en: The loss alone ends up deciding the weights.
        ru: Веса в итоге определяются только потерями.
    other2:
      - when: wording[2] == 1
        en: Training drives all the weights close to 0.
        ru: Обучение делает все веса близкими к нулю.
      - when: wording[2] == 2
        en: The penalty all but decides the weights by itself.
        ru: Решающее влияние на веса оказывает штраф.
    link3:
      - when: wording[3] == 1
        en: The model is as flexible as it can be, and may overfit.
        ru: Модель остаётся предельно гибкой и может переобучиться.
      - when: wording[3] == 2
        en: The model fits the training set as closely as it can, but may do badly on new data.
        ru: Модель подогнана под обучающую выборку как можно точнее, но может плохо работать на новых данных.
    other3:
      - when: wording[3] == 1
        en: The model is too rigid to follow the pattern in the data.
        ru: Модель слишком скованна, чтобы уловить закономерность в данных.
      - when: wording[3] == 2
        en: The model hardly responds to its inputs, and does badly even on the training set.
        ru: Модель почти не реагирует на признаки и плохо работает даже на обучающей выборке.
    contrast:
      - when: usual
        en: >-
          Here $\lambda$ is free to move, and the objective is least at $\lambda = 0$. That is why $\lambda$ is
          a hyperparameter.
        ru: >-
          Здесь $\lambda$ может меняться, а целевая функция минимальна при $\lambda = 0$. Поэтому $\lambda$ и
          считают гиперпараметром.
      - when: not usual
        en: >-
          Here $\lambda$ cannot move, so the penalty can be lowered only through the weights. A fitted $\lambda$
          would fall to 0 instead.
        ru: >-
          Здесь $\lambda$ не меняется, и уменьшить штраф можно лишь за счёт весов. А при настройке $\lambda$
          обнулился бы сам коэффициент.
    says_no_derivative:
      en: As a function of $\lambda$, the term $\lambda R(w)$ is not differentiable
      ru: Слагаемое $\lambda R(w)$ как функция от $\lambda$ недифференцируемо
    not_no_derivative:
      en: >-
        “@says_no_derivative” is false. The derivative in $\lambda$ is simply $R(w)$. Fitting $\lambda$ is easy;
        its result is useless.
      ru: >-
        Утверждение «@says_no_derivative» неверно. Производная по $\lambda$ равна $R(w)$. Настроить $\lambda$
        легко, только результат бесполезен.
    says_rewards_simple:
      en: The term $\lambda R(w)$ is negative for simple models
      ru: Слагаемое $\lambda R(w)$ отрицательно для простых моделей
    not_rewards_simple:
      en: >-
        “@says_rewards_simple” is false. A regularizer has $R(w) \ge 0$. Simple models are penalized less, not
        rewarded.
      ru: >-
        Утверждение «@says_rewards_simple» неверно. По определению $R(w) \ge 0$. У простых моделей штраф меньше,
        но отрицательным он не бывает.
    says_goes_to_infinity:
      en: The training objective keeps falling as $\lambda$ grows
      ru: Целевая функция на обучении убывает с ростом $\lambda$
    not_goes_to_infinity:
      en: >-
        “@says_goes_to_infinity” is false. A larger $\lambda$ can only add to the objective, so fitting drives
        it down.
      ru: >-
        Утверждение «@says_goes_to_infinity» неверно. Рост $\lambda$ может лишь увеличить целевую функцию,
        поэтому настройка ведёт к нулю.
    says_finds_balance:
      en: The training objective is smallest where loss and penalty are equal
      ru: Целевая функция на обучении минимальна, когда потери равны штрафу
    not_finds_balance:
      en: >-
        “@says_finds_balance” is false. Nothing pushes the terms to be equal. With $\lambda = 0$ the penalty is
        gone and the loss is at its lowest.
      ru: >-
        Утверждение «@says_finds_balance» неверно. Слагаемым незачем быть равными. При $\lambda = 0$ штрафа нет,
        а потери наименьшие.
    says_zero_weights:
      en: The model has all its weights at zero, and underfits
      ru: У модели нулевые веса, и она недообучена
    not_zero_weights:
      en: >-
        “@says_zero_weights” is false. Weights vanish under a huge $\lambda$. At $\lambda = 0$ nothing holds
        them back.
      ru: >-
        Утверждение «@says_zero_weights» неверно. Веса стремятся к нулю при огромном $\lambda$. При $\lambda =
        0$ их ничто не сдерживает.
    says_worst_fit:
      en: The model has the highest possible loss on the training set
      ru: У модели наибольшие возможные потери на обучающей выборке
    not_worst_fit:
      en: >-
        “@says_worst_fit” is false. With no penalty the training loss is the lowest possible. The harm is on new
        data.
      ru: >-
        Утверждение «@says_worst_fit» неверно. Без штрафа потери на обучении наименьшие из возможных. Вред
        проявляется на новых данных.

  text:
    - when: usual
      en: >-
        The objective of a flexible model is its training loss plus $\lambda R(w)$, with the L2 penalty $R$.
        This sum is minimized over both the weights and $\lambda \ge 0$. What model comes out, and why?
      ru: >-
        Целевая функция гибкой модели равна потерям на обучении плюс $\lambda R(w)$, где $R$ — штраф L2. Эту
        сумму минимизируют и по весам, и по $\lambda \ge 0$. Какая модель получится и почему?
    - when: not usual
      en: >-
        The objective of a flexible model is its training loss plus $\lambda R(w)$, with the L2 penalty $R$.
        This sum is minimized over the weights, with $\lambda$ fixed at a huge value. What model comes out, and
        why?
      ru: >-
        Целевая функция гибкой модели равна потерям на обучении плюс $\lambda R(w)$, где $R$ — штраф L2. Эту
        сумму минимизируют по весам, а коэффициент $\lambda$ задан заранее и огромен. Какая модель получится и
        почему?

  parts:
    explanation:
      ask:
        en: >-
          Build the explanation from the three sentences that are true in this case, in this order: a property
          of the penalty, where minimization leads, and what the model is like.
        ru: >-
          Составьте объяснение из трёх предложений, верных в этом случае, именно в таком порядке: свойство
          штрафа, к чему приводит минимизация и какой получается модель.
      type: list
      sentences: true
      points: 3
      options:
        never_negative: '@link1'
        no_derivative: {when: trap1 == 1, text: '@says_no_derivative.'}
        rewards_simple: {when: trap1 == 2, text: '@says_rewards_simple.'}
        goes_to_zero: '@link2'
        weights_vanish: {when: trap2 == 3, text: '@other2'}
        goes_to_infinity: {when: trap2 == 1, text: '@says_goes_to_infinity.'}
        finds_balance: {when: trap2 == 2, text: '@says_finds_balance.'}
        most_flexible: '@link3'
        underfits: {when: trap3 == 3, text: '@other3'}
        zero_weights: {when: trap3 == 1, text: '@says_zero_weights.'}
        worst_fit: {when: trap3 == 2, text: '@says_worst_fit.'}
      answer: if(usual, [never_negative, goes_to_zero, most_flexible], [never_negative, weights_vanish, underfits])
      mistakes:
        other-case:
          title: {en: Explains another case than the one given, ru: Объяснён не тот случай}
          when: trap2 == 3 and trap3 == 3
          answer: if(usual, [never_negative, weights_vanish, underfits], [never_negative, goes_to_zero, most_flexible])
          why: '@contrast'
        no-derivative:
          title: {en: Thinks that λ cannot be optimized, ru: Оптимизация по λ считается невозможной}
          when: trap1 == 1
          answer: if(usual, [no_derivative, goes_to_zero, most_flexible], [no_derivative, weights_vanish, underfits])
          why: '@not_no_derivative'
        rewards-simple:
          title: {en: Thinks that a penalty can be negative, ru: Штраф считается отрицательным}
          when: trap1 == 2
          answer: if(usual, [rewards_simple, goes_to_zero, most_flexible], [rewards_simple, weights_vanish, underfits])
          why: '@not_rewards_simple'
        goes-to-infinity:
          title: {en: Expects a fitted λ to grow, ru: Ожидается рост λ при настройке}
          when: trap2 == 1
          answer: [never_negative, goes_to_infinity, most_flexible]
          why: '@not_goes_to_infinity'
        finds-balance:
          title: {en: Expects training to balance the terms, ru: От обучения ожидается равенство слагаемых}
          when: trap2 == 2
          answer: [never_negative, finds_balance, most_flexible]
          why: '@not_finds_balance'
        zero-weights:
          title: {en: Confuses no penalty with zero weights, ru: Нулевой штраф перепутан с нулевыми весами}
          when: trap3 == 1
          answer: [never_negative, goes_to_zero, zero_weights]
          why: '@not_zero_weights'
        worst-fit:
          title:
            en: Thinks that a penalty helps the training fit
            ru: Штрафу приписано снижение потерь на обучении
          when: trap3 == 2
          answer: [never_negative, goes_to_zero, worst_fit]
          why: '@not_worst_fit'

  hints:
    - en: Fix the weights, and sketch the objective as a function of $\lambda$.
      ru: Зафиксируйте веса и нарисуйте целевую функцию как функцию от $\lambda$.
    - {en: 'On which data does a penalty pay off?', ru: 'На каких данных окупается штраф?'}

  solution:
    - {when: usual, text: '@link1 @link2 @link3'}
    - {when: not usual, text: '@link1 @other2 @other3'}
    - '@contrast'
    - {when: trap1 == 1, text: '@not_no_derivative'}
    - {when: trap1 == 2, text: '@not_rewards_simple'}
    - {when: trap2 == 1, text: '@not_goes_to_infinity'}
    - {when: trap2 == 2, text: '@not_finds_balance'}
    - {when: trap3 == 1, text: '@not_zero_weights'}
    - {when: trap3 == 2, text: '@not_worst_fit'}
