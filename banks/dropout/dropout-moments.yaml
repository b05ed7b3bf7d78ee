dropout-moments:
  title: {en: Mean and variance under dropout, ru: Среднее и дисперсия при dropout}
  topic: dropout
  difficulty: hard
  beyond: true

  draw:
    drop: [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75]
    inverted: [true, true, false]
    mu: [1, 1.5, 2, 2.5, 3, 4, 5]
    var: [0.5, 1, 1.5, 2, 3, 4, 5, 6]
  defaults:
    inverted: true
  let:
    keep: 1 - drop
    scale: if(inverted, 1 / keep, 1)
    x_square: var + mu^2
    y_square: keep * scale^2 * x_square
  require:
    - drop > 0 and drop < 1

  phrases:
    kept:
      - {when: inverted, text: '\frac{x}{1 - p}'}
      - {when: not inverted, text: x}
    mean_worked:
      - {when: inverted, text: '\mathbb{E}[y] = @keep \cdot \frac{@mu}{@keep} = @{keep * scale * mu}'}
      - {when: not inverted, text: '\mathbb{E}[y] = @keep \cdot @mu = @{keep * mu}'}
    square_worked:
      - {when: inverted, text: '\mathbb{E}[y^2] = @keep \cdot \frac{@x_square}{@keep^2} = @y_square'}
      - {when: not inverted, text: '\mathbb{E}[y^2] = @keep \cdot @x_square = @y_square'}
  text:
    - - en: An activation $x$ has mean @mu and variance @var.
        ru: Активация $x$ имеет среднее @mu и дисперсию @var.
      - when: inverted
        en: 'In training, inverted dropout turns it into $y$, which is 0 with probability $p = @drop$; otherwise $y = x / (1 - p)$.'
        ru: 'На этапе обучения inverted dropout превращает её в $y$: с вероятностью $p = @drop$ получается $y = 0$, иначе $y = x / (1 - p)$.'
      - when: not inverted
        en: 'In training, classic dropout turns it into $y$, which is 0 with probability $p = @drop$; otherwise $y = x$.'
        ru: 'На этапе обучения классический dropout превращает её в $y$: с вероятностью $p = @drop$ получается $y = 0$, иначе $y = x$.'
      - {en: Dropping is independent of $x$., ru: Выключение не зависит от $x$.}

  parts:
    expected:
      ask: {en: Find the mean of $y$., ru: Найдите среднее $y$.}
      type: number
      places: 2
      answer: dropout_mean(mu, drop, inverted)
      mistakes:
        keep-for-drop:
          title: {en: Mixes up the keep and drop probabilities, ru: Перепутаны вероятности сохранения и выключения}
          answer: drop * scale * mu
          why:
            en: You weighted the kept value by $p = @drop$. It occurs with probability $1 - p = @keep$, so $@mean_worked$.
            ru: >-
              Вы умножили оставленное значение на $p = @drop$, а его вероятность равна $1 - p = @keep$. Поэтому
              $@mean_worked$.
        ignores-zeros:
          title: {en: Leaves out the dropped passes, ru: Не учтены проходы с выключенным нейроном}
          answer: scale * mu
          why:
            en: That is the mean over the passes that keep the unit. The others give 0, so $@mean_worked$.
            ru: Это среднее по проходам, где нейрон оставлен. Остальные дают 0, поэтому $@mean_worked$.
        no-scaling:
          title: {en: Forgets to rescale, ru: Забыто масштабирование}
          answer: keep * mu
          why:
            en: You left out the division by $1 - p$, which makes up for the zeros. With it, $@mean_worked$.
            ru: Вы забыли деление на $1 - p$, которое возмещает нули. С ним $@mean_worked$.
    variance:
      ask:
        en: Find the variance of $y$, over the randomness of both $x$ and the dropping.
        ru: Найдите дисперсию $y$ с учётом того, что случайны и $x$, и выключение нейрона.
      type: number
      places: 2
      points: 2
      answer: dropout_variance(mu, var, drop, inverted)
      follow: y_square - expected^2
      guard: explained or expected^2 <= 100 * y_square
      mistakes:
        variance-unchanged:
          title: {en: Thinks that the variance is unchanged, ru: Дисперсия считается прежней}
          answer: var
          why:
            en: >-
              That is the variance of $x$, but $y$ also jumps between 0 and $@kept$. Find $@square_worked$, and
              subtract the squared mean of $y$.
            ru: >-
              Это дисперсия $x$, а $y$ ещё и скачет между 0 и $@kept$. Найдите $@square_worked$ и вычтите квадрат
              среднего $y$.
        zero-mean-formula:
          title: {en: Uses the formula for a zero mean, ru: Взята формула для нулевого среднего}
          answer: dropout_variance(0, var, drop, inverted)
          why:
            en: >-
              Your formula holds only if $x$ has mean 0. Here $\mathbb{E}[x^2] = @var + @mu^2 = @x_square$, so
              $@square_worked$. Subtract the squared mean of $y$.
            ru: >-
              Ваша формула верна, только если среднее $x$ равно 0. Здесь
              $\mathbb{E}[x^2] = @var + @mu^2 = @x_square$, поэтому $@square_worked$. Вычтите квадрат среднего
              $y$.
        mask-noise-only:
          title: {en: Treats the activation as a constant, ru: Активация принята за константу}
          answer: dropout_variance(mu, 0, drop, inverted)
          why:
            en: You counted only the noise of dropping. But $x$ varies too, so $\mathbb{E}[x^2] = @var + @mu^2 = @x_square$.
            ru: Вы учли только шум выключения. Но $x$ тоже меняется, и $\mathbb{E}[x^2] = @var + @mu^2 = @x_square$.
        second-moment:
          title: {en: Does not subtract the squared mean, ru: Не вычтен квадрат среднего}
          answer: y_square
          why:
            en: That is $\mathbb{E}[y^2]$. The variance is less by the squared mean, $@expected^2 = @{expected^2}$.
            ru: Это $\mathbb{E}[y^2]$. Дисперсия меньше на квадрат среднего, $@expected^2 = @{expected^2}$.
        keep-for-drop:
          answer: dropout_variance(mu, var, keep, inverted)
          why:
            en: You swapped $p$ and $1 - p$. The unit is kept with probability @keep, so $@square_worked$.
            ru: Вы поменяли местами $p$ и $1 - p$. Нейрон остаётся включённым с вероятностью @keep, поэтому $@square_worked$.

  hints:
    - en: 'Average over two cases: the unit is dropped, or it is kept.'
      ru: 'Усредните по двум случаям: нейрон выключен или оставлен.'
    - en: The variance is $\mathbb{E}[y^2] - \mathbb{E}[y]^2$. The same identity gives $\mathbb{E}[x^2]$.
      ru: Дисперсия равна $\mathbb{E}[y^2] - \mathbb{E}[y]^2$. Из такого же тождества найдите $\mathbb{E}[x^2]$.

  solution:
    - en: 'With probability $1 - p = @keep$ the output is $@kept$, and otherwise it is 0:'
      ru: 'С вероятностью $1 - p = @keep$ выход равен $@kept$, иначе он равен 0:'
    - $$@mean_worked$$
    - en: 'The mean square of $x$ is $@var + @mu^2 = @x_square$. The same two cases give'
      ru: 'Средний квадрат $x$ равен $@var + @mu^2 = @x_square$. Те же два случая дают'
    - $$@square_worked$$
    - $$\operatorname{Var} y = \mathbb{E}[y^2] - @expected^2 = @variance$$
    - when: inverted
      en: Inverted dropout keeps the mean, but not the variance.
      ru: Inverted dropout сохраняет среднее, но не дисперсию.
