exact-steps:
  title: {en: The exact number of steps and its limit, ru: Точное число шагов и его предел}
  topic: shrinkage
  difficulty: hard

  draw:
    eta: [0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1]
    gamma: [0.4, 0.5, 0.8, 1, 1.5, 2, 2.5]
    half: [true, false]
    _ratio: [0.05, 0.06, 0.08, 0.1, 0.12, 0.15, 0.4, 0.5, 1, 1.5, 2]
    lambda: _ratio * decay_pull(gamma, half)
  defaults:
    half: true
  let:
    pull: decay_pull(gamma, half)
    q: 1 - eta * lambda
    kept: decay_fraction(lambda, gamma, half)
  require:
    - eta > 0 and lambda > 0 and eta * lambda < 1
    - gamma > 0
  prefer:
    - eta * pull <= 0.25
    - abs(estimate / exact - 1.1) > 0.015
    - eta * lambda >= 0.002 and round(q, 4) == q

  phrases:
    penalty:
      - {when: half, text: '\frac{\gamma}{2} w^2'}
      - {when: not half, text: '\gamma w^2'}
    two: {when: not half, text: '2'}
    note:
      - {when: half, en: with a factor ½, ru: с множителем ½}
      - {when: not half, en: with no factor ½, ru: без множителя ½}
    excess:
      en: >-
        The limit, $@estimate$, exceeds the exact $\tau = @exact$ by about @{100 * (estimate / exact - 1):1}%. It is
        a good estimate when both $\eta\lambda$ and $\frac{\lambda}{@two \gamma}$ are much less than 1; here they
        are $@{eta * lambda}$ and $@{lambda / pull}$.
      ru: >-
        Предел равен $@estimate$ и больше точного $\tau = @exact$ примерно на @{100 * (estimate / exact - 1):1}%. Он
        даёт хорошую оценку, когда и $\eta\lambda$, и $\frac{\lambda}{@two \gamma}$ много меньше 1; здесь они равны
        $@{eta * lambda}$ и $@{lambda / pull}$.
  text:
    en: >-
      Along one direction the error is $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda = @lambda$ and
      $w^* \ne 0$. Adding the penalty $@penalty$ (**@note**), where $\gamma = @gamma$, moves the minimum to
      $\tilde{w}$. Gradient descent on $E$ alone, from $w = 0$ with the learning rate $\eta = @eta$, reaches
      $\tilde{w}$ after $\tau$ steps. Treat $\tau$ as a real number.
    ru: >-
      Вдоль одного направления ошибка равна $E(w) = \frac{\lambda}{2}(w - w^*)^2$: кривизна $\lambda = @lambda$,
      $w^* \ne 0$. Если добавить штраф $@penalty$ (**@note**), где $\gamma = @gamma$, минимум сместится в точку
      $\tilde{w}$. Градиентный спуск по $E$ без штрафа, начав с $w = 0$ при learning rate $\eta = @eta$, доходит до
      $\tilde{w}$ за $\tau$ шагов. Считайте $\tau$ вещественным числом.

  parts:
    exact:
      ask:
        en: Find $\tau$ without approximating the logarithms.
        ru: Найдите $\tau$, не заменяя логарифмы приближениями.
      type: number
      figures: 3
      points: 2
      answer: descent_steps(eta, lambda, kept)
      mistakes:
        treats-as-exact:
          title: {en: Takes the approximation for exact, ru: Приближение принято за точную формулу}
          answer: matching_steps(eta, gamma, half)
          why:
            en: >-
              $\frac{1}{@two \eta\gamma} = @wrong$ is only the limit for flat directions. Solve
              $@q^\tau = @{1 - kept}$ by taking logarithms.
            ru: >-
              Формула $\frac{1}{@two \eta\gamma} = @wrong$ даёт лишь предел для пологих направлений. Решите
              уравнение $@q^\tau = @{1 - kept}$, взяв логарифм обеих частей.
        other-convention:
          title: {en: Mixes up the penalty with and without ½, ru: 'Не учтено, есть ли в штрафе множитель ½'}
          answer: descent_steps(eta, lambda, decay_fraction(lambda, gamma, not half))
          why: &convention
            en: >-
              You used the formula for the other way of writing the penalty. The derivative of $@penalty$ is
              $@two \gamma w$, so the number to use is $@two \gamma = @pull$.
            ru: >-
              Вы взяли формулу для другой записи штрафа. Производная $@penalty$ равна $@two \gamma w$, поэтому
              подставлять нужно $@two \gamma = @pull$.
        doubles-twice:
          title: {en: Applies the factor of 2 twice, ru: Множитель 2 учтён дважды}
          when: not half
          answer: descent_steps(eta, lambda, decay_fraction(lambda, 2 * gamma, half))
          why: &twice
            en: >-
              You used $4\gamma$. The derivative of $@penalty$ is $2\gamma w$, and no other 2 appears, so the number
              to use is $2\gamma = @pull$.
            ru: >-
              Вы подставили $4\gamma$. Производная $@penalty$ равна $2\gamma w$, и других двоек нет, поэтому
              подставлять нужно $2\gamma = @pull$.
        remaining-share:
          title: {en: Confuses the share covered with the share left, ru: Перепутаны пройденная и оставшаяся доли}
          answer: descent_steps(eta, lambda, 1 - kept)
          why:
            en: >-
              You set $(1 - \eta\lambda)^\tau$ equal to the share kept, $\tilde{w} / w^* = @kept$. That power is
              the share of the way still left, so it must equal $1 - \tilde{w} / w^* = @{1 - kept}$.
            ru: >-
              Вы приравняли $(1 - \eta\lambda)^\tau$ к сохранённой доле $\tilde{w} / w^* = @kept$. Но эта степень —
              ещё не пройденная доля пути, и равна она $1 - \tilde{w} / w^* = @{1 - kept}$.
    estimate:
      ask:
        en: Find the limit of $\tau$ as the curvature $\lambda \to 0$, with the same $\eta$ and the same penalty.
        ru: Найдите предел $\tau$, когда кривизна $\lambda \to 0$, а $\eta$ и штраф остаются прежними.
      type: number
      figures: 3
      answer: matching_steps(eta, gamma, half)
      mistakes:
        other-convention: {answer: 'matching_steps(eta, gamma, not half)', why: *convention}
        doubles-twice: {when: not half, answer: 'matching_steps(eta, 2 * gamma, half)', why: *twice}
    holds:
      ask:
        en: >-
          Does the limit of $\tau$ as $\lambda \to 0$ differ from the exact $\tau$ at $\lambda = @lambda$ by less
          than 10% of the exact value?
        ru: >-
          Верно ли, что предел $\tau$ при $\lambda \to 0$ отличается от точного $\tau$ при $\lambda = @lambda$
          меньше чем на 10% точного значения?
      type: choice
      shuffle: false
      options:
        close: {en: 'Yes', ru: Да}
        far: {en: 'No', ru: Нет}
      answer: if(abs(estimate - exact) < exact / 10, close, far)
      guard: explained
      mistakes:
        trusts-estimate:
          title: {en: Trusts the estimate where it fails, ru: 'Приближение применено там, где оно неточно'}
          answer: close
          why: {en: '@excess The gap is above 10%.', ru: '@excess Расхождение больше 10%.'}
        doubts-estimate:
          title: {en: Rejects the estimate where it holds, ru: Отвергнута верная оценка}
          answer: far
          why: {en: '@excess The gap is below 10%.', ru: '@excess Расхождение меньше 10%.'}

  hints:
    - en: Write the share of $w^*$ that each method gives, and set the two equal.
      ru: Запишите, какую долю от $w^*$ даёт каждый способ, и приравняйте эти доли.
    - en: Take logarithms in $(1 - \eta\lambda)^\tau = \frac{@two \gamma}{\lambda + @two \gamma}$.
      ru: Возьмите логарифм обеих частей равенства $(1 - \eta\lambda)^\tau = \frac{@two \gamma}{\lambda + @two \gamma}$.
    - en: For the limit, use $\ln(1 + x) \approx x$ in both logarithms.
      ru: Чтобы найти предел, примените к обоим логарифмам приближение $\ln(1 + x) \approx x$.

  solution:
    - en: >-
        Descent covers the share $1 - (1 - \eta\lambda)^\tau$ of the way, and the penalty keeps
        $\frac{\lambda}{\lambda + @two \gamma}$. Set them equal and take logarithms:
      ru: >-
        Спуск проходит долю пути $1 - (1 - \eta\lambda)^\tau$, а штраф оставляет
        $\frac{\lambda}{\lambda + @two \gamma}$. Приравняем их и возьмём логарифм:
    - >-
      $$\tau = -\frac{\ln(1 + \frac{\lambda}{@two \gamma})}{\ln(1 - \eta\lambda)}
      = -\frac{\ln @{1 + lambda / pull}}{\ln @q} = @exact$$
    - en: 'With $\ln(1 + x) \approx x$ in the numerator and the denominator, $\lambda$ cancels:'
      ru: 'Если в числителе и знаменателе положить $\ln(1 + x) \approx x$, то $\lambda$ сократится:'
    - $$\tau \to \frac{1}{@two \eta\gamma} = \frac{1}{@eta \cdot @pull} = @estimate$$
    - - '@excess'
      - {when: estimate < 1.1 * exact, en: So the gap is below 10%., ru: 'Итак, расхождение меньше 10%.'}
      - {when: estimate >= 1.1 * exact, en: So the gap is not below 10%., ru: 'Итак, расхождение не меньше 10%.'}
