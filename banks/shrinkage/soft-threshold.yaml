soft-threshold:
  title: {en: Which weights the lasso sets to zero, ru: Какие веса обнуляет lasso}
  topic: shrinkage
  difficulty: medium
  beyond: true
  core: true

  draw:
    z: {count: 4, from: -2.9..2.9 step 0.2, distinct: true}
    half: [false, false, true]
    _threshold: min(abs(z)) + 0.1..sort(abs(z))[3] - 0.1 step 0.2
    lambda: if(half, 1, 2) * _threshold
    index: ['argmax(abs(z))', 'where(abs(z) > _threshold)[1]']
  defaults:
    half: false
    index: 1
  let:
    k: if(half, 1, 2)
    t: lambda / k
    size: abs(z[index])
  require:
    - lambda > 0
  prefer:
    - min(z) < 0 and max(z) > 0
    - sort(abs(z))[3] > min(abs(z))

  phrases:
    front: {when: half, text: '\frac{1}{2}'}
    two: {when: not half, text: '2'}
    note:
      - {when: half, en: with a factor ½, ru: с множителем ½}
      - {when: not half, en: with no factor ½, ru: без множителя ½}
    cut:
      - {when: half, text: '\lambda'}
      - {when: not half, text: '\lambda / 2'}
  text:
    - en: With orthonormal features, the lasso objective splits into one term for each feature's weight $w_d$.
      ru: >-
        Когда признаки ортонормированы, целевая функция lasso распадается на слагаемые, по одному на вес $w_d$
        каждого признака.
    - $$L(\mathbf{w}) = @front \sum_{d=1}^@{len(z)} (w_d - z_d)^2 + \lambda \sum_{d=1}^@{len(z)} |w_d|$$
    - en: >-
        Here $\mathbf{z} = @z$ lists the best weights with no penalty, and $\lambda = @lambda$. The sum of squares
        is written **@note**.
      ru: >-
        Без штрафа лучшие веса равны $\mathbf{z} = @z$, а коэффициент $\lambda = @lambda$. Сумма квадратов записана
        **@note**.

  parts:
    weights:
      ask: {en: Find the weights that minimize $L$., ru: 'Найдите веса, при которых значение $L$ минимально.'}
      type: list
      places: 2
      answer: separable_lasso(z, lambda, half)
      mistakes:
        other-threshold:
          title: {en: Mixes up the thresholds λ and λ/2, ru: Перепутаны пороги λ и λ/2}
          answer: separable_lasso(z, lambda, not half)
          why: &threshold
            en: >-
              Your threshold is off by a factor of 2. The square's derivative here is $@two (w_d - z_d)$ and the
              penalty's is $\pm\lambda$, so the threshold is $@cut$.
            ru: >-
              Ваш порог отличается вдвое. Производная квадратичного слагаемого здесь равна $@two (w_d - z_d)$, а
              производная штрафа равна $\pm\lambda$, поэтому порог равен $@cut$.
        crosses-zero:
          title: {en: Lets a weight cross zero, ru: Вес перешёл через ноль}
          answer: z - sign(z) * t
          why:
            en: >-
              You moved every weight by the full $@t$, even past 0. The penalty only pulls towards 0, so a weight
              with $|z_d| \le @t$ stops there.
            ru: >-
              Вы сдвинули каждый вес на все $@t$, даже через ноль. Штраф тянет только к нулю, поэтому вес с
              $|z_d| \le @t$ в нуле и остаётся.
        hard-threshold:
          title: {en: Leaves the surviving weights unshrunk, ru: Оставшиеся веса не сжаты}
          answer: z * (abs(z) > t)
          why:
            en: You left the large weights as they were. The penalty pulls on them too, so move each towards 0 by $@t$.
            ru: Вы оставили большие веса как есть. Штраф действует и на них, поэтому сдвиньте каждый к нулю на $@t$.
        sign-dropped:
          title: {en: Ignores the sign of the weight, ru: Не учтён знак веса}
          answer: (z - t) * (abs(z) > t)
          why:
            en: You subtracted $@t$ from a negative weight, which moves it away from 0. Add $@t$ to it instead.
            ru: Вы вычли $@t$ из отрицательного веса и тем отдалили его от нуля. К нему нужно прибавить $@t$.
        shrinks-in-proportion:
          title: {en: Makes the L1 pull grow with the weight, ru: Градиент L1-штрафа считается пропорциональным весу}
          answer: z / (1 + 2 * t)
          why:
            en: Dividing by $@{1 + 2 * t}$ is what an L2 penalty does. L1 takes the same $@t$ off every $|z_d|$, but not past 0.
            ru: >-
              Деление на $@{1 + 2 * t}$ получается при штрафе L2. Штраф L1 уменьшает каждый $|z_d|$ на $@t$, но не
              ниже нуля.
    dropped:
      ask:
        en: Which features does the fitted model ignore? Give their numbers $d$.
        ru: Какие признаки обученная модель не учитывает? Укажите их номера $d$.
      type: list
      ordered: false
      whole: true
      answer: where(weights == 0)
      guard: explained
      mistakes:
        other-threshold: {answer: 'where(separable_lasso(z, lambda, not half) == 0)', why: *threshold}
        names-the-kept:
          title: {en: Names the features that are kept, ru: Названы оставшиеся признаки}
          answer: where(weights != 0)
          why:
            en: These are the features that stay. A feature is ignored when its weight is exactly 0, here when $|z_d| \le @t$.
            ru: Эти признаки как раз остаются. Признак не учитывается, если его вес равен нулю, то есть при $|z_d| \le @t$.
    least:
      ask:
        en: What is the least $\lambda$ at which the best $w_@index$ is exactly 0?
        ru: При каком наименьшем $\lambda$ лучший вес $w_@index$ равен в точности нулю?
      type: number
      places: 2
      answer: zeroing_strength(z[index], half)
      mistakes:
        other-threshold: {answer: 2 / k * size, why: *threshold}
        sign-dropped:
          answer: k * z[index]
          why:
            en: A strength is never negative. Compare the threshold with $|z_@index| = @size$.
            ru: Коэффициент $\lambda$ не бывает отрицательным. Сравнивайте порог с $|z_@index| = @size$.

  hints:
    - en: Minimize for each weight by itself. The derivative of $|w|$ is 1 for $w > 0$, and $-1$ for $w < 0$.
      ru: Ищите минимум по каждому весу отдельно. Производная $|w|$ равна 1 при $w > 0$ и $-1$ при $w < 0$.
    - en: For $z_d > 0$, solve $@two (w_d - z_d) + \lambda = 0$. If the root is not positive, the minimum is at the kink.
      ru: При $z_d > 0$ решите уравнение $@two (w_d - z_d) + \lambda = 0$. Если корень не положителен, минимум — в изломе.
    - en: A weight becomes 0 as soon as the shift towards 0 is as large as $|z_d|$.
      ru: Вес обнуляется, как только сдвиг к нулю достигает $|z_d|$.

  solution:
    - en: >-
        Away from 0, the minimum needs $@two (w_d - z_d) + \lambda \operatorname{sign}(w_d) = 0$. So each weight
        moves from $z_d$ towards 0 by $@cut = @t$, and stops at 0 if it gets there.
      ru: >-
        Вне нуля условие минимума таково: $@two (w_d - z_d) + \lambda \operatorname{sign}(w_d) = 0$. Значит, каждый
        вес сдвигается от $z_d$ к нулю на $@cut = @t$, а дойдя до нуля, там и остаётся.
    - table:
        rows:
          - {label: $d$, values: 'range(1, len(z))'}
          - {label: $z_d$, values: z}
          - {label: $|z_d| - @t$, values: abs(z) - t}
          - {label: $w_d$, values: weights}
    - - when: len(dropped) > 0
        en: 'The model ignores a feature whose weight is 0: $d \in \{@{dropped:items}\}$.'
        ru: 'Признаки с нулевым весом модель не учитывает: $d \in \{@{dropped:items}\}$.'
      - when: len(dropped) == 0
        en: No weight is 0, so the model uses every feature.
        ru: Нулевых весов нет, поэтому модель учитывает все признаки.
      - en: The weight $w_@index$ is 0 once $@cut \ge |z_@index| = @size$, that is, from $\lambda = @least$ on.
        ru: Вес $w_@index$ равен нулю при $@cut \ge |z_@index| = @size$, то есть начиная с $\lambda = @least$.
