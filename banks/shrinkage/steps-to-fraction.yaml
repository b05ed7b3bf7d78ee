steps-to-fraction:
  title: {en: Steps needed to cover a share of the way, ru: Сколько шагов нужно на заданную долю пути}
  topic: shrinkage
  difficulty: medium

  draw:
    eta: [0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.12]
    lambda: 1..5 step 0.5
    share: 0.55..0.95 step 0.05
  let:
    q: 1 - eta * lambda
    root: descent_steps(eta, lambda, share)
  require:
    - eta > 0 and lambda > 0 and eta * lambda < 1
    - share > 0 and share < 1
  prefer:
    - root > 2 and abs(root - round(root)) > 0.08
    - reached - share > 0.002

  text:
    en: >-
      Along one direction the error is $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda = @lambda$
      and $w^* \ne 0$. Gradient descent starts from $w = 0$ with the learning rate $\eta = @eta$. It is stopped
      as soon as it has covered at least @{100 * share}% of the way to $w^*$.
    ru: >-
      Вдоль одного направления ошибка равна $E(w) = \frac{\lambda}{2}(w - w^*)^2$: кривизна $\lambda = @lambda$,
      $w^* \ne 0$. Градиентный спуск с learning rate $\eta = @eta$ начинает с $w = 0$. Его останавливают, как
      только пройдено не меньше @{100 * share}% пути до $w^*$.

  parts:
    steps:
      ask: {en: 'How many steps $\tau$ does it take?', ru: 'Сколько шагов $\tau$ он сделает?'}
      type: integer
      answer: ceil(root)
      mistakes:
        rounds-down:
          title: {en: Rounds the step count down, ru: Число шагов округлено вниз}
          answer: floor(root)
          why: &down
            en: >-
              After @{floor(root):step/steps} the share is only $1 - @q^@{floor(root)} = @{1 - q^floor(root)}$,
              short of $@share$. Round $\tau = @root$ up.
            ru: >-
              За @{floor(root):шаг/шага/шагов} пройдена лишь доля $1 - @q^@{floor(root)} = @{1 - q^floor(root)}$,
              а нужно $@share$. Округлите $\tau = @root$ вверх.
        remaining-share:
          title: {en: Confuses the share covered with the share left, ru: Перепутаны пройденная и оставшаяся доли}
          answer: ceil(descent_steps(eta, lambda, 1 - share))
          why:
            en: You solved $@q^\tau \le @share$. That power is the share still left, so it must fall to $@{1 - share}$.
            ru: >-
              Вы решили неравенство $@q^\tau \le @share$. Но эта степень — оставшаяся доля пути, и упасть она
              должна до $@{1 - share}$.
        equal-steps:
          title: {en: Takes all steps to be equally long, ru: Все шаги считаются одинаковыми}
          answer: ceil(share / (eta * lambda))
          why:
            en: >-
              Only the first step covers $\eta\lambda = @{eta * lambda}$ of the whole way. Each later one covers
              that share of what is left, so solve $@q^\tau \le @{1 - share}$.
            ru: >-
              Долю $\eta\lambda = @{eta * lambda}$ всего пути проходит только первый шаг. Каждый следующий проходит
              такую долю остатка, поэтому решите неравенство $@q^\tau \le @{1 - share}$.
        drops-curvature:
          title: {en: Leaves out the curvature, ru: Потеряна кривизна}
          answer: ceil(descent_steps(eta, 1, share))
          why:
            en: >-
              You used the factor $1 - \eta$. The gradient is $\lambda (w - w^*)$, so a step multiplies the
              distance by $1 - \eta\lambda = @q$.
            ru: >-
              Вы взяли множитель $1 - \eta$. Градиент равен $\lambda (w - w^*)$, поэтому шаг умножает
              расстояние на $1 - \eta\lambda = @q$.
    reached:
      ask:
        en: What share of the way, $w / w^*$, has it actually covered at the stop? Give a number from 0 to 1.
        ru: Какая доля пути, $w / w^*$, на самом деле пройдена к моменту остановки? Запишите её числом от 0 до 1.
      type: number
      places: 3
      answer: descent_fraction(eta, lambda, ceil(root))
      follow: 1 - q^steps
      guard: steps >= 1 and (explained or q^steps > 0.01)
      mistakes:
        rounds-down: {answer: 1 - q^floor(root), why: *down}
        remaining-share:
          answer: q^steps
          why:
            en: $@q^@steps = @wrong$ is the share still left. Subtract it from 1.
            ru: Степень $@q^@steps = @wrong$ даёт оставшуюся долю пути. Вычтите её из 1.
        repeats-target:
          title: {en: Gives the target for the share reached, ru: Цель принята за пройденную долю}
          answer: share
          why:
            en: Steps are whole, so the last one goes past $@share$. Put $\tau = @steps$ into $1 - @q^\tau$.
            ru: Число шагов целое, и последний шаг заходит за $@share$. Подставьте $\tau = @steps$ в $1 - @q^\tau$.

  hints:
    - en: Each step multiplies the distance left by $1 - \eta\lambda$. What share of the way may be left at the stop?
      ru: Каждый шаг умножает оставшееся расстояние на $1 - \eta\lambda$. Какая доля пути может остаться к остановке?
    - en: Solve $@q^\tau \le @{1 - share}$ with logarithms, and remember that $\tau$ is whole.
      ru: Решите неравенство $@q^\tau \le @{1 - share}$ с помощью логарифмов и учтите, что $\tau$ целое.

  solution:
    - en: >-
        Each step multiplies the distance left by $1 - \eta\lambda = @q$, so we need $@q^\tau \le @{1 - share}$.
        Take logarithms; dividing by the negative $\ln @q$ reverses the inequality:
      ru: >-
        Каждый шаг умножает оставшееся расстояние на $1 - \eta\lambda = @q$, поэтому нужно
        $@q^\tau \le @{1 - share}$. Возьмём логарифм; при делении на отрицательный $\ln @q$ знак неравенства меняется:
    - $$\tau \ge \frac{\ln @{1 - share}}{\ln @q} = @root$$
    - en: The least whole $\tau$ is @steps, and the share covered is then $1 - @q^@steps = @reached$.
      ru: Наименьшее целое $\tau$ равно @steps, и пройдена при этом доля $1 - @q^@steps = @reached$.
