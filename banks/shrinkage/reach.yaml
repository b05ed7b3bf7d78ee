reach:
  title: {en: How far the weights can travel, ru: Как далеко могут уйти веса}
  topic: shrinkage
  difficulty: easy

  draw:
    _legs: ['[0.3, 0.4]', '[0.4, 0.3]', '[0.6, 0.8]', '[0.8, 0.6]', '[0.5, 1.2]', '[1.2, 0.5]']
    _signs: {count: 2, from: [-1, 1]}
    _scale: 1..4
    start: {count: 2, from: [-0.3, -0.2, -0.1, 0.1, 0.2, 0.3]}
    target: start + _scale * _signs * _legs
    eta: [0.01, 0.02, 0.05]
    slope: [0.6, 0.7, 0.9, 1.2, 1.5, 3]
    _times: [0.5, 0.6, 0.7, 1.4, 1.7, 2]
    tau: 5 * round(_times * sqrt(l2_penalty(target - start)) / (5 * eta * slope))
  let:
    move: target - start
    distance: sqrt(l2_penalty(move))
    stride: descent_reach(eta, 1, slope)
    needed: distance / stride
  require:
    - eta > 0 and slope > 0
    - tau >= 1 and tau == floor(tau)
    - distance > 0
  prefer:
    - needed > 8 and abs(needed - round(needed)) > 0.1
    - abs(radius / distance - 1) > 0.1

  phrases:
    verdict:
      - en: The distance from the start to the target is $\sqrt{@{move:squares}} = @distance$.
        ru: Расстояние от старта до цели равно $\sqrt{@{move:squares}} = @distance$.
      - when: distance > radius
        en: That is more than $@radius$, so the bound rules it out.
        ru: Это больше, чем $@radius$, поэтому спуск не успеет до неё дойти.
      - when: distance <= radius
        en: That is within $@radius$, so the bound allows it, though it does not promise that descent goes there.
        ru: Это не больше, чем $@radius$, поэтому спуск может до неё дойти, хотя и не обязан.
  text:
    en: >-
      Gradient descent starts from the weights $\mathbf{w} = @start$ with the learning rate $\eta = @eta$, and is
      stopped after $\tau = @{tau:step/steps}$. All that is known of the error is that $\|\nabla E\| \le @slope$
      everywhere. The target weights $@target$ would fit the noise in the training data. Norms and distances are
      Euclidean.
    ru: >-
      Градиентный спуск с learning rate $\eta = @eta$ начинает с весов $\mathbf{w} = @start$, делает
      $\tau = @{tau:шаг/шага/шагов}$ и останавливается. Об ошибке известно только то, что всюду
      $\|\nabla E\| \le @slope$. В целевой точке $@target$ модель подогналась бы под шум в обучающих данных. Нормы и
      расстояния евклидовы.

  parts:
    radius:
      ask:
        en: At most how far from the start can the weights be at the stop?
        ru: На какое наибольшее расстояние от старта могут уйти веса к моменту остановки?
      type: number
      places: 3
      answer: descent_reach(eta, tau, slope)
      mistakes:
        eta-dropped:
          title: {en: Leaves out η, ru: Пропущен множитель η}
          answer: tau * slope
          why: &rate
            en: You left out $\eta$. A step is $\eta \|\nabla E\|$ long, so at most $@eta \cdot @slope = @stride$.
            ru: >-
              Вы пропустили множитель $\eta$. Длина шага равна $\eta \|\nabla E\|$, то есть не больше
              $@eta \cdot @slope = @stride$.
        drops-gradient:
          title: {en: Takes the learning rate for the length of a step, ru: Learning rate принят за длину шага}
          answer: tau * eta
          why: &gradient
            en: You took $\eta$ for the length of a step. It is $\eta \|\nabla E\|$, so at most $@eta \cdot @slope = @stride$.
            ru: Вы приняли $\eta$ за длину шага. Она равна $\eta \|\nabla E\|$, то есть не больше $@eta \cdot @slope = @stride$.
        single-step:
          title: {en: Bounds a single step, ru: Оценён только один шаг}
          answer: stride
          why:
            en: That bounds one step. The steps may all point the same way, so multiply by $\tau = @tau$.
            ru: Это оценка одного шага. Все шаги могут идти в одну сторону, поэтому умножьте её на $\tau = @tau$.
    excluded:
      ask:
        en: Does the limit on how far descent can travel rule out stopping at $@target$?
        ru: Следует ли из ограничения на длину пути, что спуск не может остановиться в точке $@target$?
      type: choice
      shuffle: false
      options:
        out: {en: 'Yes', ru: Да}
        within: {en: 'No', ru: Нет}
      answer: if(distance > radius, out, within)
      guard: explained
      mistakes:
        misreads-bound:
          title: {en: Draws the wrong conclusion from the bound, ru: Неверный вывод из оценки}
          answer: if(distance > radius, within, out)
          why:
            en: Compare the distance to the target with the farthest that descent can go. @verdict
            ru: Сравните расстояние до цели с наибольшей возможной длиной пути. @verdict
    fewest:
      ask:
        en: >-
          If the number of steps is not fixed, what is the least number in which descent can get from the start to
          $@target$?
        ru: Пусть число шагов не задано. За какое наименьшее число шагов спуск может дойти от старта до точки $@target$?
      type: integer
      answer: ceil(needed)
      mistakes:
        eta-dropped: {answer: ceil(distance / slope), why: *rate}
        drops-gradient: {answer: ceil(distance / eta), why: *gradient}
        rounds-down:
          title: {en: Rounds the step count down, ru: Число шагов округлено вниз}
          answer: floor(needed)
          why:
            en: At $\tau = @wrong$ the bound is $@{wrong * stride}$, still short of $@distance$. Round $@needed$ up.
            ru: >-
              При $\tau = @wrong$ путь не длиннее $@{wrong * stride}$, а это ещё меньше, чем $@distance$. Округлите
              $@needed$ вверх.
        ignores-start:
          title: {en: Measures from zero instead of the start, ru: 'Расстояние отсчитано от нуля, а не от старта'}
          answer: ceil(sqrt(l2_penalty(target)) / stride)
          why:
            en: You measured the target from 0. Measure from the start; the move is $@move$, of length $@distance$.
            ru: Вы отсчитали расстояние от нуля, а нужно от старта. Сдвиг равен $@move$, его длина $@distance$.
        adds-coordinates:
          title: {en: Adds the coordinates of the move, ru: Сложены координаты сдвига}
          answer: ceil(l1_penalty(move) / stride)
          why:
            en: You used $@{move:moduli}$. A step can go diagonally, so the distance is $\sqrt{@{move:squares}} = @distance$.
            ru: Вы взяли $@{move:moduli}$. Шагать можно и по диагонали, поэтому расстояние равно $\sqrt{@{move:squares}} = @distance$.

  hints:
    - en: A step changes the weights by $-\eta \nabla E$. How long can it be?
      ru: Шаг меняет веса на $-\eta \nabla E$. Какой может быть его длина?
    - en: The weights get farthest if all steps point the same way. Compare that with the distance from start to target.
      ru: Дальше всего веса уйдут, если все шаги направлены в одну сторону. Сравните этот путь с расстоянием от старта до цели.

  solution:
    - en: A step is at most $\eta \max \|\nabla E\| = @stride$ long, so the weights stay within
      ru: Длина шага не больше $\eta \max \|\nabla E\| = @stride$, поэтому расстояние от старта не превысит
    - $$\eta\tau \max \|\nabla E\| = @eta \cdot @tau \cdot @slope = @radius$$
    - '@verdict'
    - en: The bound allows the target when $\tau \ge \frac{@distance}{@stride} = @needed$, so from $\tau = @fewest$ on.
      ru: Цель достижима при $\tau \ge \frac{@distance}{@stride} = @needed$, то есть начиная с $\tau = @fewest$.
