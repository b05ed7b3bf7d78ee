steps-and-strength:
  title: {en: Steps that match a weight decay, ru: Число шагов и сила weight decay}
  topic: shrinkage
  difficulty: easy
  core: true

  draw:
    eta: [0.005, 0.01, 0.02, 0.025, 0.05, 0.1]
    gamma: [0.005, 0.01, 0.02, 0.025, 0.04, 0.05, 0.1, 0.2]
    half: [true, false]
    _times: [0.2, 0.25, 0.4, 0.5, 2, 2.5, 4, 5]
    tau: round(_times * matching_steps(eta, gamma, half), -1)
  defaults:
    half: true
    tau: ceil(2 * matching_steps(eta, gamma, half))
  let:
    k: decay_pull(1, half)
  require:
    - tau != steps
    - tau == floor(tau)

  phrases:
    penalty:
      - {when: half, text: '\frac{\gamma}{2} w^2'}
      - {when: not half, text: '\gamma w^2'}
    two: {when: not half, text: '2'}
    twice: {when: not half, text: '2 \cdot'}
    note:
      - {when: half, en: with a factor ½, ru: с множителем ½}
      - {when: not half, en: with no factor ½, ru: без множителя ½}
    rule:
      en: The derivative of $@penalty$ is $@two \gamma w$, so the rule is $@two \eta\gamma\tau \approx 1$.
      ru: Производная $@penalty$ равна $@two \gamma w$, поэтому правило имеет вид $@two \eta\gamma\tau \approx 1$.
  text:
    en: >-
      Along a flat direction the error is $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with $w^* \ne 0$ and a tiny
      curvature $\lambda$. Two runs of gradient descent start from $w = 0$ with the learning rate $\eta = @eta$. Run
      A adds the penalty $@penalty$ (**@note**), where $\gamma = @gamma$, and trains to the minimum. Run B has no
      penalty and stops after $\tau = @{tau:step/steps}$. Give your answers in the limit $\lambda \to 0$.
    ru: >-
      Вдоль пологого направления ошибка равна $E(w) = \frac{\lambda}{2}(w - w^*)^2$, где $w^* \ne 0$, а кривизна
      $\lambda$ очень мала. Градиентный спуск дважды запускают из $w = 0$ с learning rate $\eta = @eta$. В запуске A
      добавлен штраф $@penalty$ (**@note**), где $\gamma = @gamma$, и обучение идёт до минимума. В запуске B штрафа
      нет: спуск делает $\tau = @{tau:шаг/шага/шагов}$ и останавливается. Ответы дайте в пределе $\lambda \to 0$.

  parts:
    steps:
      ask:
        en: After how many steps does descent with no penalty reach the weight at which run A ends?
        ru: За сколько шагов спуск без штрафа доходит до того веса, который получается в запуске A?
      type: number
      figures: 3
      answer: matching_steps(eta, gamma, half)
      mistakes:
        other-convention:
          title: {en: Mixes up the penalty with and without ½, ru: 'Не учтено, есть ли в штрафе множитель ½'}
          answer: matching_steps(eta, gamma, not half)
          why: &convention
            en: You used the rule for the other way of writing the penalty. @rule
            ru: Вы взяли правило для другой записи штрафа. @rule
        ratio-inverted:
          title: {en: Inverts the ratio, ru: Дробь перевёрнута}
          answer: k * eta * gamma
          why:
            en: You found $@two \eta\gamma = @wrong$. A stronger penalty matches fewer steps, so divide 1 by it.
            ru: >-
              Вы нашли $@two \eta\gamma = @wrong$. Чем сильнее штраф, тем меньше шагов, поэтому нужно разделить 1
              на это число.
        eta-dropped:
          title: {en: Leaves out η, ru: Пропущен множитель η}
          answer: 1 / (k * gamma)
          why: &rate
            en: You left out $\eta = @eta$. How far descent gets depends on the product $\eta\tau$. @rule
            ru: Вы пропустили множитель $\eta = @eta$. Пройденный путь зависит от произведения $\eta\tau$. @rule
    strength:
      ask:
        en: With which $\gamma$ would run A end at the same weight as run B?
        ru: При каком $\gamma$ в запуске A получился бы тот же вес, что и в запуске B?
      type: number
      figures: 3
      answer: matching_strength(eta, tau, half)
      mistakes:
        other-convention: {answer: 'matching_strength(eta, tau, not half)', why: *convention}
        ratio-inverted:
          answer: k * eta * tau
          why:
            en: You found $@two \eta\tau = @wrong$. More steps match a weaker penalty, so divide 1 by it.
            ru: >-
              Вы нашли $@two \eta\tau = @wrong$. Чем больше шагов, тем слабее штраф, поэтому нужно разделить 1 на
              это число.
        eta-dropped: {answer: 1 / (k * tau), why: *rate}
    stronger:
      ask: {en: 'Which run is regularized more strongly?', ru: 'В каком запуске регуляризация сильнее?'}
      type: choice
      shuffle: false
      options:
        a: {en: Run A, ru: В запуске A}
        b: {en: Run B, ru: В запуске B}
      answer: if(tau < steps, b, a)
      guard: explained
      mistakes:
        more-steps-stronger:
          title: {en: Takes more steps for stronger regularization, ru: 'Считается, что с числом шагов регуляризация усиливается'}
          answer: if(tau < steps, a, b)
          why:
            en: >-
              Run A acts like a stop at $\tau \approx @steps$, and run B stops at $\tau = @tau$. Fewer steps leave
              the weight nearer to 0, so the smaller number means the stronger regularization.
            ru: >-
              Запуск A равносилен остановке при $\tau \approx @steps$, а запуск B останавливается при $\tau = @tau$.
              Чем меньше шагов, тем ближе вес к нулю и тем сильнее регуляризация.

  hints:
    - en: >-
        In $\tau$ steps, descent covers about $\tau\eta\lambda$ of the way to the minimum. What share does the
        penalty keep?
      ru: >-
        За $\tau$ шагов спуск проходит примерно долю $\tau\eta\lambda$ пути до минимума. А какую долю оставляет
        штраф?
    - en: The penalty keeps about $\frac{\lambda}{@two \gamma}$. Set the two shares equal, and $\lambda$ cancels.
      ru: Штраф оставляет примерно $\frac{\lambda}{@two \gamma}$. Приравняйте доли, и $\lambda$ сократится.

  solution:
    - en: >-
        Along a direction of small curvature $\lambda$, descent covers the share
        $1 - (1 - \eta\lambda)^\tau \approx \tau\eta\lambda$, and the penalty $@penalty$ keeps
        $\frac{\lambda}{\lambda + @two \gamma} \approx \frac{\lambda}{@two \gamma}$. They are equal when
        $@two \eta\gamma\tau \approx 1$. For run A and then run B, that gives
      ru: >-
        Вдоль направления с малой кривизной $\lambda$ спуск проходит долю
        $1 - (1 - \eta\lambda)^\tau \approx \tau\eta\lambda$, а штраф $@penalty$ оставляет
        $\frac{\lambda}{\lambda + @two \gamma} \approx \frac{\lambda}{@two \gamma}$. Доли равны при
        $@two \eta\gamma\tau \approx 1$. Для запусков A и B получаем соответственно
    - $$\tau \approx \frac{1}{@two \eta\gamma} = \frac{1}{@twice @eta \cdot @gamma} = @steps$$
    - $$\gamma \approx \frac{1}{@two \eta\tau} = \frac{1}{@twice @eta \cdot @tau} = @strength$$
    - - when: tau < steps
        en: Run B stops sooner, $@tau < @steps$, so it is regularized more strongly.
        ru: 'Запуск B останавливается раньше: $@tau < @steps$, поэтому регуляризация в нём сильнее.'
      - when: tau > steps
        en: Run A acts like an earlier stop, $@steps < @tau$, so it is regularized more strongly.
        ru: 'Запуск A равносилен более ранней остановке: $@steps < @tau$, поэтому регуляризация в нём сильнее.'
