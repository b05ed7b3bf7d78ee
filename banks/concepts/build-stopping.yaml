build-stopping:
  title:
    en: 'Build the explanation: stopping as a regularizer'
    ru: 'Составьте объяснение: остановка как регуляризатор'
  topic: concepts
  difficulty: medium

  # Each link of the explanation stands beside a false rival. What is true in one case is the rival in the
  # other, so remembered sentences do not help.
  draw:
    case: [small, large]
    wording: {count: 3, from: 1..2}
    _trap1: 1..3
    trap1: if(case == "small", _trap1, 3)
    trap2: 1..2
    _trap3: 1..3
    trap3: if(case == "small", _trap3, 3)
  let:
    usual: case == "small"

  phrases:
    link1:
      - when: wording[1] == 1
        en: The initial weights keep tanh on its nearly straight part.
        ru: Начальные веса держат tanh на его почти прямом участке.
      - when: wording[1] == 2
        en: The untrained network is close to a linear function.
        ru: Необученная сеть близка к линейной функции.
    other1:
      - when: wording[1] == 1
        en: The initial weights drive tanh far beyond its nearly straight part.
        ru: Начальные веса уводят tanh далеко за его почти прямой участок.
      - when: wording[1] == 2
        en: The untrained network is a function with sharp bends.
        ru: Необученная сеть задаёт функцию с резкими изгибами.
    link2:
      - when: wording[2] == 1
        en: The weights have no time to move far from where they began.
        ru: Веса не успевают уйти далеко от начальных значений.
      - when: wording[2] == 2
        en: The weights stay near their start, as the steps are few and short.
        ru: Веса остаются возле начальных, ведь шагов мало и каждый из них мал.
    link3:
      - when: wording[3] == 1
        en: Training ends before it gets beyond simple functions.
        ru: Обучение заканчивается, не выйдя за пределы простых функций.
      - when: wording[3] == 2
        en: The stopped network is still nearly linear.
        ru: Остановленная сеть всё ещё почти линейна.
    other3:
      - when: wording[3] == 1
        en: The network is left with a complex shape that owes much to chance.
        ru: В итоге сеть задаёт сложную и во многом случайную зависимость.
      - when: wording[3] == 2
        en: Training ends with a function that is still wiggly.
        ru: После обучения функция остаётся извилистой.
    contrast:
      - when: usual
        en: >-
          The usual initial weights are small. A stop keeps the network near its start, and here that is a
          simple function.
        ru: >-
          При стандартной инициализации веса малы. Остановка оставляет сеть возле старта, а здесь это простая
          функция.
      - when: not usual
        en: >-
          A stop keeps the network near its start, and here that is a complex function. It gives a simple one
          only from small weights.
        ru: >-
          Остановка оставляет сеть возле старта, а здесь это сложная функция. Простую она даёт лишь при малых
          начальных весах.
    says_starts_saturated:
      en: Small initial weights put the units on the flat tails of tanh
      ru: Малые начальные веса выводят нейроны на пологие хвосты tanh
    not_starts_saturated:
      en: >-
        “@says_starts_saturated” is false. Small weights give inputs near zero, where tanh is almost a straight
        line. The tails need large weights.
      ru: >-
        Утверждение «@says_starts_saturated» неверно. При малых весах входы близки к нулю, где tanh почти
        прямая. До хвостов доходят лишь при больших весах.
    says_starts_complex:
      en: The initial weights are large, and make the network a very wiggly function
      ru: Начальные веса велики, и сеть задаёт очень извилистую функцию
    not_starts_complex:
      en: >-
        “@says_starts_complex” is false. Training starts from small weights. The network begins simple and grows
        more complex.
      ru: >-
        Утверждение «@says_starts_complex» неверно. Начальные веса выбирают малыми, так что сеть вначале проста
        и усложняется лишь постепенно.
    says_adds_penalty:
      en: The stop adds a penalty on large weights to the error that descent follows
      ru: Остановка добавляет штраф за большие веса к ошибке, по которой идёт спуск
    not_adds_penalty:
      en: >-
        “@says_adds_penalty” is false. Early stopping leaves the error function as it is. It only acts like a
        penalty, by limiting the path.
      ru: >-
        Утверждение «@says_adds_penalty» неверно. Early stopping не меняет функцию ошибки. Он лишь действует
        подобно штрафу, ограничивая путь весов.
    says_prunes:
      en: The stop removes the weights that have not had time to be trained
      ru: Остановка удаляет веса, которые не успели обучиться
    not_prunes:
      en: >-
        “@says_prunes” is false. No weight is removed. All of them are trained at every step, and all remain.
      ru: Утверждение «@says_prunes» неверно. Все веса обновляются на каждом шаге, и все остаются в сети.
    says_better_fit:
      en: The network fits the training set more closely than after full training
      ru: Сеть подогнана под обучающую выборку точнее, чем после полного обучения
    not_better_fit:
      en: “@says_better_fit” is false. A stopped network fits the training set worse. The gain is on new data.
      ru: >-
        Утверждение «@says_better_fit» неверно. Остановленная сеть хуже подогнана под обучающую выборку. Выигрыш
        получается на новых данных.
    says_new_architecture:
      en: The architecture can now express fewer functions, whatever its weights
      ru: Архитектура теперь способна выразить меньше функций при любых весах
    not_new_architecture:
      en: >-
        “@says_new_architecture” is false. The architecture could still express all that it did. What shrinks is
        the part that training reaches.
      ru: >-
        Утверждение «@says_new_architecture» неверно. Архитектура способна выразить всё то же, что и раньше.
        Уменьшается лишь та часть, до которой доходит обучение.

  text:
    - when: usual
      en: >-
        A tanh network starts from the usual initial weights. It is trained by plain descent with a very low
        learning rate, and stopped almost at once. What kind of function is it then, and why?
      ru: >-
        Сеть с активацией tanh инициализируют стандартным образом. Её обучают градиентным спуском с очень низким
        learning rate и почти сразу останавливают. Какую функцию она тогда задаёт и почему?
    - when: not usual
      en: >-
        A tanh network starts from very large random weights. It is trained by plain descent with a very low
        learning rate, and stopped almost at once. What kind of function is it then, and why?
      ru: >-
        Сеть с активацией tanh инициализируют очень большими случайными весами. Её обучают градиентным спуском с
        очень низким learning rate и почти сразу останавливают. Какую функцию она тогда задаёт и почему?

  parts:
    explanation:
      ask:
        en: >-
          Build the explanation from the three sentences that are true in this case, in this order: what the
          network is like before training, what the stop does to the weights, and the result.
        ru: >-
          Составьте объяснение из трёх предложений, верных в этом случае, именно в таком порядке: какова сеть до
          обучения, как остановка влияет на веса и каков результат.
      type: list
      sentences: true
      points: 3
      options:
        starts_linear: '@link1'
        starts_bent: {when: trap1 == 3, text: '@other1'}
        starts_saturated: {when: trap1 == 1, text: '@says_starts_saturated.'}
        starts_complex: {when: trap1 == 2, text: '@says_starts_complex.'}
        stays_near: '@link2'
        adds_penalty: {when: trap2 == 1, text: '@says_adds_penalty.'}
        prunes: {when: trap2 == 2, text: '@says_prunes.'}
        less_capacity: '@link3'
        stays_complex: {when: trap3 == 3, text: '@other3'}
        better_fit: {when: trap3 == 1, text: '@says_better_fit.'}
        new_architecture: {when: trap3 == 2, text: '@says_new_architecture.'}
      answer: if(usual, [starts_linear, stays_near, less_capacity], [starts_bent, stays_near, stays_complex])
      mistakes:
        other-case:
          title: {en: Explains another case than the one given, ru: Объяснён не тот случай}
          when: trap1 == 3 and trap3 == 3
          answer: if(usual, [starts_bent, stays_near, stays_complex], [starts_linear, stays_near, less_capacity])
          why: '@contrast'
        starts-saturated:
          title: {en: Thinks that small weights saturate units, ru: Малым весам приписано насыщение}
          when: trap1 == 1
          answer: [starts_saturated, stays_near, less_capacity]
          why: '@not_starts_saturated'
        starts-complex:
          title: {en: Thinks that training starts from large weights, ru: Начальные веса считаются большими}
          when: trap1 == 2
          answer: [starts_complex, stays_near, less_capacity]
          why: '@not_starts_complex'
        adds-penalty:
          title: {en: Thinks that stopping changes the error, ru: Остановке приписано изменение функции ошибки}
          when: trap2 == 1
          answer: if(usual, [starts_linear, adds_penalty, less_capacity], [starts_bent, adds_penalty, stays_complex])
          why: '@not_adds_penalty'
        prunes:
          title: {en: Thinks that stopping removes weights, ru: Остановке приписано удаление весов}
          when: trap2 == 2
          answer: if(usual, [starts_linear, prunes, less_capacity], [starts_bent, prunes, stays_complex])
          why: '@not_prunes'
        better-fit:
          title: {en: Expects a better training fit, ru: От регуляризации ожидается меньшая ошибка на обучении}
          when: trap3 == 1
          answer: [starts_linear, stays_near, better_fit]
          why: '@not_better_fit'
        new-architecture:
          title:
            en: Confuses capacity with effective capacity
            ru: Перепутаны возможности архитектуры и effective capacity
          when: trap3 == 2
          answer: [starts_linear, stays_near, new_architecture]
          why: '@not_new_architecture'

  hints:
    - en: Early stopping changes neither the error function nor the architecture.
      ru: Early stopping не меняет ни функцию ошибки, ни архитектуру.
    - en: Sketch tanh near zero, and recall how long one step of descent is.
      ru: Нарисуйте tanh возле нуля и вспомните, какова длина одного шага спуска.

  solution:
    - {when: usual, text: '@link1 @link2 @link3'}
    - {when: not usual, text: '@other1 @link2 @other3'}
    - '@contrast'
    - {when: trap1 == 1, text: '@not_starts_saturated'}
    - {when: trap1 == 2, text: '@not_starts_complex'}
    - {when: trap2 == 1, text: '@not_adds_penalty'}
    - {when: trap2 == 2, text: '@not_prunes'}
    - {when: trap3 == 1, text: '@not_better_fit'}
    - {when: trap3 == 2, text: '@not_new_architecture'}
