decay-fraction:
  title: {en: What weight decay leaves of a weight, ru: Что weight decay оставляет от веса}
  topic: shrinkage
  difficulty: easy
  core: true

  draw:
    lambda: [0.5, 1, 1.5, 2, 3, 4, 5, 6, 8]
    gamma: [0.2, 0.25, 0.5, 1, 1.5, 2, 3, 5]
    w_star: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 8]
    half: [true, false]
  defaults:
    half: true
  let:
    pull: decay_pull(gamma, half)
    other: decay_fraction(lambda, gamma, not half)
  prefer:
    - share > 0.15 and share < 0.9
    - lambda != pull

  phrases:
    penalty:
      - {when: half, text: '\frac{\gamma}{2} w^2'}
      - {when: not half, text: '\gamma w^2'}
    note:
      - {when: half, en: with a factor ½, ru: с множителем ½}
      - {when: not half, en: with no factor ½, ru: без множителя ½}
    g:
      - {when: half, text: '\gamma'}
      - {when: not half, text: '2\gamma'}
  text:
    en: >-
      Along one direction the error is $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda = @lambda$ and
      its minimum at $w^* = @w_star$. Weight decay adds the penalty $@penalty$ (**@note**), where $\gamma = @gamma$,
      and training runs to the minimum $\tilde{w}$ of the sum.
    ru: >-
      Вдоль одного направления ошибка равна $E(w) = \frac{\lambda}{2}(w - w^*)^2$: кривизна $\lambda = @lambda$,
      минимум в точке $w^* = @w_star$. Weight decay добавляет штраф $@penalty$ (**@note**) с коэффициентом
      $\gamma = @gamma$, и обучение доходит до точки $\tilde{w}$, где сумма минимальна.

  parts:
    share:
      ask:
        en: What share of the weight is kept? Give $\tilde{w} / w^*$ as a number from 0 to 1.
        ru: Какая доля веса сохранится? Запишите $\tilde{w} / w^*$ числом от 0 до 1.
      type: number
      places: 2
      answer: decay_fraction(lambda, gamma, half)
      mistakes:
        complement:
          title: {en: Gives the share lost, ru: Найдена потерянная доля}
          answer: pull / (lambda + pull)
          why: &lost
            en: >-
              You used the share that is lost, $\frac{@g}{\lambda + @g} = @{1 - share}$. The share kept has the
              curvature on top: $\frac{@lambda}{@lambda + @pull} = @share$.
            ru: >-
              Вы взяли потерянную долю, $\frac{@g}{\lambda + @g} = @{1 - share}$. У сохранённой доли в
              числителе стоит кривизна: $\frac{@lambda}{@lambda + @pull} = @share$.
        other-convention:
          title: {en: Mixes up the penalty with and without ½, ru: 'Не учтено, есть ли в штрафе множитель ½'}
          answer: other
          why: &convention
            en: >-
              You used the formula for the other way of writing the penalty. The derivative of $@penalty$ is
              $@g w$, so the denominator is $\lambda + @g = @{lambda + pull}$.
            ru: >-
              Вы взяли формулу для другой записи штрафа. Производная $@penalty$ равна $@g w$, поэтому в
              знаменателе стоит $\lambda + @g = @{lambda + pull}$.
    weight:
      ask: {en: 'Find $\tilde{w}$.', ru: 'Найдите $\tilde{w}$.'}
      type: number
      places: 2
      answer: share * w_star
      guard: share != 1 and (explained or abs(share) >= 0.1)
      mistakes:
        complement: {answer: (1 - share) * w_star, why: *lost}
        other-convention: {answer: other * w_star, why: *convention}

  hints:
    - en: At the minimum, the derivative of the error plus the penalty is zero.
      ru: В минимуме производная суммы ошибки и штрафа равна нулю.
    - en: Solve $\lambda (w - w^*) + @g w = 0$ for $w$.
      ru: Решите уравнение $\lambda (w - w^*) + @g w = 0$ относительно $w$.

  solution:
    - en: 'Set the derivative of the sum to zero: $\lambda (\tilde{w} - w^*) + @g \tilde{w} = 0$. Hence'
      ru: 'Приравняем производную суммы к нулю: $\lambda (\tilde{w} - w^*) + @g \tilde{w} = 0$. Отсюда'
    - $$\frac{\tilde{w}}{w^*} = \frac{\lambda}{\lambda + @g} = \frac{@lambda}{@lambda + @pull} = @share$$
    - $$\tilde{w} = \frac{@lambda}{@{lambda + pull}} \cdot @w_star = @weight$$
