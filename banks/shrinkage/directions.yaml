directions:
  title: {en: Steep and flat directions, ru: Крутые и пологие направления}
  topic: shrinkage
  difficulty: medium
  core: true

  draw:
    _steep: [2, 3, 4, 5]
    _flat: [0.1, 0.2, 0.3, 0.4, 0.5]
    lambda_u: [_steep, _flat]
    lambda_v: _steep + _flat - lambda_u
    eta: [0.05, 0.1]
    tau: 4..8
    gamma: [0.5, 1, 1.5, 2, 2.5]
    half: [true, false]
  defaults:
    half: true
  let:
    lambdas: '[lambda_u, lambda_v]'
    q: 1 - eta * lambdas
    pull: decay_pull(gamma, half)
    other: decay_pull(gamma, not half)
    flat: if(lambda_u < lambda_v, "u", "v")
  require:
    - lambdas > 0 and lambda_u != lambda_v
    - q > 0 and q < 1
    - tau >= 1 and gamma > 0

  phrases:
    penalty:
      - {when: half, text: '\frac{\gamma}{2}(u^2 + v^2)'}
      - {when: not half, text: '\gamma (u^2 + v^2)'}
    two: {when: not half, text: '2'}
    note:
      - {when: half, en: with a factor ½, ru: с множителем ½}
      - {when: not half, en: with no factor ½, ru: без множителя ½}
    u: u
    v: v
    moral:
      en: >-
        Both shares grow with the curvature, so both methods shrink the flatter direction, $@flat$, most. The data
        say less about that weight, so they pull it away from 0 more weakly.
      ru: >-
        Обе доли растут с кривизной, поэтому оба способа сильнее сжимают более пологое направление, $@flat$.
        Этот вес слабее определён данными, и они меньше уводят его от нуля.
  text:
    - en: A model has two weights, $u$ and $v$, whose best values $u^*$ and $v^*$ are not 0. Its error is
      ru: У модели два веса, $u$ и $v$; их лучшие значения $u^*$ и $v^*$ не равны нулю. Ошибка равна
    - $$E = \frac{\lambda_u}{2}(u - u^*)^2 + \frac{\lambda_v}{2}(v - v^*)^2$$
    - en: >-
        The curvatures are $\lambda_u = @lambda_u$ and $\lambda_v = @lambda_v$. Early stopping takes
        $\tau = @{tau:step/steps}$ of gradient descent on $E$ from $u = v = 0$, with the learning rate
        $\eta = @eta$. Weight decay instead minimizes $E + @penalty$, where $\gamma = @gamma$ and the penalty is
        written **@note**.
      ru: >-
        Кривизны равны $\lambda_u = @lambda_u$ и $\lambda_v = @lambda_v$. Early stopping делает
        $\tau = @{tau:шаг/шага/шагов}$ градиентного спуска по $E$ из точки $u = v = 0$ с learning rate
        $\eta = @eta$. Weight decay вместо этого находит минимум $E + @penalty$, где $\gamma = @gamma$, а штраф
        записан **@note**.

  parts:
    stopping:
      ask:
        en: Find $u / u^*$ and $v / v^*$ under early stopping.
        ru: Найдите $u / u^*$ и $v / v^*$ при early stopping.
      type: list
      boxes: [$u / u^*$, $v / v^*$]
      places: 3
      answer: ['descent_fraction(eta, lambda_u, tau)', 'descent_fraction(eta, lambda_v, tau)']
      mistakes:
        remaining-share:
          title: {en: Confuses the share covered with the share left, ru: Перепутаны пройденная и оставшаяся доли}
          answer: q^tau
          why:
            en: The powers $@{q[1]}^@tau$ and $@{q[2]}^@tau$ are the shares of the way still left. Subtract each from 1.
            ru: Степени $@{q[1]}^@tau$ и $@{q[2]}^@tau$ равны оставшимся долям пути. Вычтите каждую из 1.
        equal-steps:
          title: {en: Takes all steps to be equally long, ru: Все шаги считаются одинаковыми}
          answer: tau * eta * lambdas
          why:
            en: >-
              You used $\tau\eta\lambda$, as if every step were as long as the first. Each step multiplies the
              distance left by $@{q[1]}$ along $u$, and by $@{q[2]}$ along $v$.
            ru: >-
              Вы взяли $\tau\eta\lambda$, как если бы все шаги были равны первому. Каждый шаг умножает оставшееся
              расстояние на $@{q[1]}$ вдоль $u$ и на $@{q[2]}$ вдоль $v$.
    decay:
      ask:
        en: Find $u / u^*$ and $v / v^*$ under weight decay.
        ru: Найдите $u / u^*$ и $v / v^*$ при weight decay.
      type: list
      boxes: [$u / u^*$, $v / v^*$]
      places: 3
      answer: ['decay_fraction(lambda_u, gamma, half)', 'decay_fraction(lambda_v, gamma, half)']
      mistakes:
        complement:
          title: {en: Gives the share lost, ru: Найдена потерянная доля}
          answer: pull / (lambdas + pull)
          why:
            en: >-
              These are the shares lost. The share kept has the curvature on top, as in
              $\frac{@lambda_u}{@lambda_u + @pull}$ for $u$.
            ru: >-
              Это потерянные доли. У сохранённой доли в числителе стоит кривизна: например, для $u$ это
              $\frac{@lambda_u}{@lambda_u + @pull}$.
        other-convention:
          title: {en: Mixes up the penalty with and without ½, ru: 'Не учтено, есть ли в штрафе множитель ½'}
          answer: lambdas / (lambdas + other)
          why:
            en: >-
              You used the formula for the other way of writing the penalty. The derivative of this one with respect
              to $u$ is $@two \gamma u$, so add $@two \gamma = @pull$ to each curvature in the denominator.
            ru: >-
              Вы взяли формулу для другой записи штрафа. Здесь его производная по $u$ равна $@two \gamma u$, поэтому
              в знаменателе к кривизне прибавляется $@two \gamma = @pull$.
    most:
      ask:
        en: Which weight do both methods leave nearer to 0, relative to its best value?
        ru: Какой вес оба способа оставляют ближе к нулю относительно его лучшего значения?
      type: choice
      shuffle: false
      options: {first: $u$, second: $v$}
      answer: if(decay_fraction(lambda_u, gamma, half) < decay_fraction(lambda_v, gamma, half), first, second)
      mistakes:
        shrinks-the-steep:
          title: {en: Expects the steep direction to shrink most, ru: Сильнее сжатым названо крутое направление}
          answer: if(lambda_u < lambda_v, second, first)
          why:
            en: You chose the steeper direction, which keeps the larger share. @moral
            ru: Вы выбрали более крутое направление, а у него сохранённая доля больше. @moral

  hints:
    - en: The directions do not interact. Treat each as a parabola with its own curvature $\lambda$.
      ru: Направления независимы. Рассмотрите каждое как отдельную параболу со своей кривизной $\lambda$.
    - en: >-
        A step multiplies the distance left by $1 - \eta\lambda$. For weight decay, set the derivative of the sum
        to zero.
      ru: >-
        Шаг умножает оставшееся расстояние на $1 - \eta\lambda$. Для weight decay приравняйте производную суммы к
        нулю.
    - en: Compare the ratios $u / u^*$ and $v / v^*$. The smaller one belongs to the weight that is held back more.
      ru: Сравните отношения $u / u^*$ и $v / v^*$. Чем отношение меньше, тем сильнее вес прижат к нулю.

  solution:
    - en: 'Along a direction of curvature $\lambda$, early stopping reaches the share $1 - (1 - \eta\lambda)^\tau$:'
      ru: 'Вдоль направления с кривизной $\lambda$ early stopping проходит долю $1 - (1 - \eta\lambda)^\tau$:'
    - $$\frac{u}{u^*} = 1 - @{q[1]}^@tau = @{stopping[1]:4}$$
    - $$\frac{v}{v^*} = 1 - @{q[2]}^@tau = @{stopping[2]:4}$$
    - en: 'Weight decay keeps the share $\frac{\lambda}{\lambda + @two \gamma}$:'
      ru: 'Weight decay оставляет долю $\frac{\lambda}{\lambda + @two \gamma}$:'
    - $$\frac{u}{u^*} = \frac{@lambda_u}{@lambda_u + @pull} = @{decay[1]}$$
    - $$\frac{v}{v^*} = \frac{@lambda_v}{@lambda_v + @pull} = @{decay[2]}$$
    - '@moral'
