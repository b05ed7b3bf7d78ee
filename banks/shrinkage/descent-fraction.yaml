descent-fraction:
  title: {en: How far descent gets in τ steps, ru: Какой путь спуск проходит за τ шагов}
  topic: shrinkage
  difficulty: easy
  core: true

  draw:
    eta: [0.02, 0.05, 0.1, 0.1, 0.2]
    lambda: [0.5, 1, 1.5, 2, 2.5, 3, 4]
    tau: 3..10
    w_star: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 8]
  let:
    q: 1 - eta * lambda
  require:
    - eta > 0 and lambda > 0 and eta * lambda < 1
    - tau >= 1
    - w_star != 0
  prefer:
    - share > 0.15 and share < 0.95

  text:
    en: >-
      Along one direction the error is $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda = @lambda$ and
      its minimum at $w^* = @w_star$. Gradient descent starts from $w = 0$ with the learning rate $\eta = @eta$, and
      is stopped after $\tau = @{tau:step/steps}$.
    ru: >-
      Вдоль одного направления ошибка равна $E(w) = \frac{\lambda}{2}(w - w^*)^2$: кривизна $\lambda = @lambda$,
      минимум в точке $w^* = @w_star$. Градиентный спуск с learning rate $\eta = @eta$ начинает с $w = 0$, делает
      $\tau = @{tau:шаг/шага/шагов}$ и останавливается.

  parts:
    share:
      ask:
        en: What share of the way from 0 to $w^*$ has it covered? Give a number from 0 to 1.
        ru: Какую долю пути от 0 до $w^*$ он прошёл? Запишите её числом от 0 до 1.
      type: number
      places: 3
      answer: descent_fraction(eta, lambda, tau)
      mistakes:
        remaining-share:
          title: {en: Confuses the share covered with the share left, ru: Перепутаны пройденная и оставшаяся доли}
          answer: q^tau
          why: &remaining
            en: >-
              The power $(1 - \eta\lambda)^\tau = @{q^tau}$ is the share of the way that is still left. Subtract
              it from 1 to get the share covered.
            ru: >-
              Степень $(1 - \eta\lambda)^\tau = @{q^tau}$ даёт долю пути, которую ещё осталось пройти. Чтобы
              получить пройденную, вычтите её из 1.
        equal-steps:
          title: {en: Takes all steps to be equally long, ru: Все шаги считаются одинаковыми}
          answer: tau * eta * lambda
          why: &equal
            en: >-
              You used $\tau\eta\lambda = @{tau * eta * lambda}$, as if every step were as long as the first.
              Steps shorten as the gradient falls: each multiplies the distance left by $@q$.
            ru: >-
              Вы взяли $\tau\eta\lambda = @{tau * eta * lambda}$, как если бы все шаги были равны первому. Но
              градиент убывает, и шаги укорачиваются: каждый умножает оставшееся расстояние на $@q$.
        one-step-short:
          title: {en: Counts one step too few, ru: На один шаг меньше}
          answer: 1 - q^(tau - 1)
          why: &exponent
            en: >-
              Your exponent is off by one. The start is step 0, and each step adds one factor of $@q$, so the
              share left is $@q^@tau = @{q^tau}$.
            ru: >-
              Показатель степени отличается на единицу. Старт — это шаг 0, и каждый шаг добавляет один
              множитель $@q$, поэтому остаётся доля $@q^@tau = @{q^tau}$.
        one-step-over:
          title: {en: Counts one step too many, ru: На один шаг больше}
          answer: 1 - q^(tau + 1)
          why: *exponent
        drops-curvature:
          title: {en: Leaves out the curvature, ru: Потеряна кривизна}
          answer: 1 - (1 - eta)^tau
          why: &curvature
            en: >-
              You used the factor $1 - \eta$. The gradient is $\lambda (w - w^*)$, so a step multiplies the
              distance by $1 - \eta\lambda = @q$.
            ru: >-
              Вы взяли множитель $1 - \eta$. Градиент равен $\lambda (w - w^*)$, поэтому шаг умножает
              расстояние на $1 - \eta\lambda = @q$.
    weight:
      ask: {en: Find the weight $w$ at the stop., ru: Найдите вес $w$ в момент остановки.}
      type: number
      places: 2
      answer: share * w_star
      guard: share != 1 and (explained or abs(share) >= 0.1)
      mistakes:
        remaining-share: {answer: q^tau * w_star, why: *remaining}
        equal-steps: {answer: tau * eta * lambda * w_star, why: *equal}
        one-step-short: {answer: (1 - q^(tau - 1)) * w_star, why: *exponent}
        one-step-over: {answer: (1 - q^(tau + 1)) * w_star, why: *exponent}
        drops-curvature: {answer: (1 - (1 - eta)^tau) * w_star, why: *curvature}

  hints:
    - en: A step subtracts $\eta\lambda (w - w^*)$ from $w$. What does that do to the distance from $w^*$?
      ru: Шаг вычитает из $w$ величину $\eta\lambda (w - w^*)$. Что при этом происходит с расстоянием до $w^*$?
    - en: Each step multiplies the distance left by $1 - \eta\lambda$. Subtract the share left from 1.
      ru: Каждый шаг умножает оставшееся расстояние на $1 - \eta\lambda$. Оставшуюся долю пути вычтите из 1.

  solution:
    - en: >-
        The gradient is $\lambda (w - w^*)$, so each step multiplies the distance to $w^*$ by
        $1 - \eta\lambda = 1 - @eta \cdot @lambda = @q$. The share covered in $\tau = @{tau:step/steps}$ is
      ru: >-
        Градиент равен $\lambda (w - w^*)$, поэтому каждый шаг умножает расстояние до $w^*$ на
        $1 - \eta\lambda = 1 - @eta \cdot @lambda = @q$. За $\tau = @{tau:шаг/шага/шагов}$ пройдена доля
    - $$1 - (1 - \eta\lambda)^\tau = 1 - @q^@tau = @share$$
    - $$w = (1 - @q^@tau) \cdot @w_star = @weight$$
