near-linear:
  title: {en: Why small weights make a simple network, ru: Почему с малыми весами сеть проста}
  topic: shrinkage
  difficulty: easy

  draw:
    x: [0.8, 1.2, 1.4, 1.5, 1.6, 2]
    _small: [-0.3, -0.25, -0.2, 0.2, 0.25, 0.3]
    _large: [-4, -3, -2.5, -2, 2, 2.5, 3, 4]
    w_a: [_small, _large]
    w_b: _small + _large - w_a
  let:
    z: abs([w_a, w_b] * x)
    out: tanh(z)
    gap: (z - out) / z
    nearer: if(z[1] < z[2], "A", "B")
  require:
    - z > 0 and distinct(z)

  phrases:
    A: A
    B: B
    moral:
      en: >-
        Neuron @nearer has the smaller $|wx|$, so it works where tanh is closer to a straight line. Linear
        layers in a row make one linear function: a network needs large weights to bend sharply.
      ru: >-
        У нейрона @nearer величина $|wx|$ меньше, и он работает там, где tanh ближе к прямой. Композиция линейных
        функций снова линейна: для резких изгибов сети нужны большие веса.
  text:
    en: >-
      A neuron outputs $\tanh(wx)$, where $\tanh z = \frac{e^{2z} - 1}{e^{2z} + 1}$; a linear one would output
      $wx$. Neuron A has $w = @w_a$, and neuron B has $w = @w_b$. Both get the input $x = @x$.
    ru: >-
      Выход нейрона равен $\tanh(wx)$, где $\tanh z = \frac{e^{2z} - 1}{e^{2z} + 1}$; линейный нейрон выдал бы
      $wx$. У нейрона A вес $w = @w_a$, у нейрона B вес $w = @w_b$. На вход обоим подано $x = @x$.

  parts:
    gap_a:
      ask:
        en: How large is the gap between A's output and $wx$, as a share of $|wx|$?
        ru: Какую долю от $|wx|$ составляет модуль отклонения выхода A от $wx$?
      type: number
      figures: 2
      answer: gap[1]
      mistakes:
        absolute-gap:
          title: {en: Gives the absolute gap for the relative one, ru: Абсолютное отклонение вместо относительного}
          answer: z[1] - out[1]
          why:
            en: That is the gap itself. Divide it by $|wx| = @{z[1]}$ to get a share.
            ru: Это само отклонение. Чтобы получить долю, разделите его на $|wx| = @{z[1]}$.
        divides-by-output:
          title: {en: Divides by the output, ru: Деление на выход нейрона}
          answer: z[1] / out[1] - 1
          why:
            en: You divided the gap by the neuron's output. Divide it by the linear value, $|wx| = @{z[1]}$.
            ru: Вы разделили отклонение на выход нейрона. Делить нужно на линейное значение, $|wx| = @{z[1]}$.
        ratio-for-gap:
          title: {en: Gives the ratio for the gap, ru: Отношение вместо отклонения}
          answer: 1 - gap[1]
          why: &ratio
            en: You found $\tanh(wx) / (wx) = @wrong$, the share that the output reaches. The gap is 1 minus that.
            ru: Вы нашли $\tanh(wx) / (wx) = @wrong$, то есть долю самого выхода. Чтобы получить отклонение, вычтите её из 1.
    gap_b:
      ask:
        en: How large is the gap between B's output and $wx$, as a share of $|wx|$?
        ru: Какую долю от $|wx|$ составляет модуль отклонения выхода B от $wx$?
      type: number
      figures: 2
      answer: gap[2]
      mistakes:
        absolute-gap:
          answer: z[2] - out[2]
          why:
            en: That is the gap itself. Divide it by $|wx| = @{z[2]}$ to get a share.
            ru: Это само отклонение. Чтобы получить долю, разделите его на $|wx| = @{z[2]}$.
        divides-by-output:
          answer: z[2] / out[2] - 1
          why:
            en: You divided the gap by the neuron's output. Divide it by the linear value, $|wx| = @{z[2]}$.
            ru: Вы разделили отклонение на выход нейрона. Делить нужно на линейное значение, $|wx| = @{z[2]}$.
        ratio-for-gap: {answer: '1 - gap[2]', why: *ratio}
    simpler:
      ask:
        en: >-
          All neurons of one deep network work at values of $wx$ like A's, and all neurons of another like B's.
          Which network computes the simpler function?
        ru: >-
          В одной глубокой сети все нейроны работают при таких значениях $wx$, как у A, а в другой — как у B. Какая
          сеть вычисляет более простую функцию?
      type: choice
      shuffle: false
      options:
        a: {en: The one like A, ru: Сеть из нейронов типа A}
        b: {en: The one like B, ru: Сеть из нейронов типа B}
      answer: if(z[1] < z[2], a, b)
      mistakes:
        large-is-simple:
          title: {en: Takes large weights for the simpler network, ru: Более простой названа сеть с большими весами}
          answer: if(z[1] < z[2], b, a)
          why: '@moral'

  hints:
    - en: Find $wx$ and $\tanh(wx)$ for each neuron. Keep five decimal places, as the two may be close.
      ru: Найдите $wx$ и $\tanh(wx)$ для каждого нейрона. Сохраняйте пять знаков после запятой, ведь числа могут быть близки.
    - en: Divide the size of their difference by $|wx|$.
      ru: Разделите модуль их разности на $|wx|$.
    - en: What kind of function do several linear layers in a row compute?
      ru: Какую функцию вычисляют несколько линейных слоёв подряд?

  solution:
    - en: Since tanh is odd, only $|wx|$ matters. It is $@{z[1]}$ for A and $@{z[2]}$ for B, so their shares are
      ru: Функция tanh нечётна, поэтому важен только $|wx|$. У A он равен $@{z[1]}$, а у B равен $@{z[2]}$. Доли равны соответственно
    - $$\frac{@{z[1]} - \tanh @{z[1]}}{@{z[1]}} \approx \frac{@{z[1]} - @{out[1]:6}}{@{z[1]}} = @gap_a$$
    - $$\frac{@{z[2]} - \tanh @{z[2]}}{@{z[2]}} \approx \frac{@{z[2]} - @{out[2]:6}}{@{z[2]}} = @gap_b$$
    - '@moral'
