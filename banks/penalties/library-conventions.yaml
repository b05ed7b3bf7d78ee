library-conventions:
  title: {en: The same penalty in three libraries, ru: Один штраф в трёх библиотеках}
  topic: penalties
  difficulty: hard
  beyond: true

  draw:
    lambda: [0.02, 0.04, 0.05, 0.08, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8]
    alpha: [0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8]
    n: [20, 40, 50, 80, 100, 150, 200, 500]
  let:
    on_l1: lambda * (1 - alpha)
    on_l2: lambda * alpha
  require:
    - lambda > 0
    - n == floor(n)
  prefer:
    - lambda != alpha and lambda != 1 - alpha

  text:
    - en: You want a library to find the weights of a linear model that minimize
      ru: Нужно, чтобы библиотека нашла веса линейной модели, которые минимизируют
    - $$\frac{1}{N} \sum_n r_n^2 + \lambda \left(\alpha \|\mathbf{w}\|_2^2 + (1 - \alpha) \|\mathbf{w}\|_1\right),$$
    - en: where $r_n$ are the residuals, $N = @n$, $\lambda = @lambda$ and $\alpha = @alpha$.
      ru: где через $r_n$ обозначены остатки, $N = @n$, $\lambda = @lambda$ и $\alpha = @alpha$.

  parts:
    keras:
      ask:
        en: >-
          Keras's `L1L2` adds `l1` times $\|\mathbf{w}\|_1$ and `l2` times $\|\mathbf{w}\|_2^2$ to the mean squared
          error. Find `l1` and `l2`.
        ru: >-
          `L1L2` в Keras прибавляет к среднему квадрату ошибки $\|\mathbf{w}\|_1$ с коэффициентом `l1` и
          $\|\mathbf{w}\|_2^2$ с коэффициентом `l2`. Найдите `l1` и `l2`.
      type: list
      boxes: ['`l1`', '`l2`']
      figures: 3
      answer: keras_l1_l2(lambda, alpha)
      mistakes:
        alpha-swapped:
          title: {en: Puts α on the L1 term, ru: Коэффициент α поставлен при L1}
          answer: [on_l2, on_l1]
          why:
            en: Here $\alpha$ weights L2, so `l2` is $\lambda \alpha = @on_l2$, and `l1` is $\lambda (1 - \alpha) = @on_l1$.
            ru: Здесь $\alpha$ стоит при L2, поэтому `l2` равно $\lambda \alpha = @on_l2$, а `l1` равно $\lambda (1 - \alpha) = @on_l1$.
        lambda-dropped:
          title: {en: Leaves out λ, ru: Пропущен множитель λ}
          answer: [1 - alpha, alpha]
          why:
            en: Keras has no separate overall strength, so multiply both coefficients by $\lambda = @lambda$.
            ru: В Keras нет отдельного общего коэффициента, поэтому оба числа нужно умножить на $\lambda = @lambda$.
    elastic:
      ask:
        en: >-
          scikit-learn's `ElasticNet` minimizes
          $\frac{1}{2N} \sum_n r_n^2 + k \rho \|\mathbf{w}\|_1 + \frac{k (1 - \rho)}{2} \|\mathbf{w}\|_2^2$, where
          $k$ is its argument `alpha` (not the $\alpha$ above) and $\rho$ is its `l1_ratio`. Find $k$ and $\rho$.
        ru: >-
          `ElasticNet` в scikit-learn минимизирует
          $\frac{1}{2N} \sum_n r_n^2 + k \rho \|\mathbf{w}\|_1 + \frac{k (1 - \rho)}{2} \|\mathbf{w}\|_2^2$, где $k$
          задаётся аргументом `alpha` (это не $\alpha$ из условия), а $\rho$ задаётся аргументом `l1_ratio`. Найдите
          $k$ и $\rho$.
      type: list
      boxes: [$k$, $\rho$]
      figures: 3
      points: 2
      answer: sklearn_elastic_net(lambda, alpha)
      follow: ['keras[1] / 2 + keras[2]', 'keras[1] / (keras[1] + 2 * keras[2])']
      guard: explained
      mistakes:
        ratio-is-complement:
          title: {en: Takes l1_ratio for 1 − α, ru: За l1_ratio принято 1 − α}
          answer: [lambda, 1 - alpha]
          why: &complement
            en: >-
              The library halves the loss and the L2 term, but not the L1 term, so $\rho$ is not $1 - \alpha$. Double its
              objective and match the terms: $2 k \rho = @on_l1$ and $k (1 - \rho) = @on_l2$.
            ru: >-
              Библиотека делит пополам потери и слагаемое L2, но не L1, поэтому $\rho$ не равно $1 - \alpha$. Удвойте её
              целевую функцию и приравняйте коэффициенты: $2 k \rho = @on_l1$ и $k (1 - \rho) = @on_l2$.
        l2-half-missed:
          title: {en: Misses the ½ on the library's L2 term, ru: Не замечен множитель ½ при слагаемом L2 в библиотеке}
          answer: [lambda / 2, 1 - alpha]
          why: *complement
        two-dropped:
          title: {en: Loses a factor of 2, ru: Потерян множитель 2}
          answer: sklearn_elastic_net(2 * lambda, alpha)
          why:
            en: >-
              You matched the penalties, but the library's loss is half of yours. Its penalty must be half as large too,
              so $k = @{elastic[1]}$.
            ru: >-
              Вы приравняли штрафы, но потери в библиотеке вдвое меньше ваших. Штраф тоже должен быть вдвое меньше,
              поэтому $k = @{elastic[1]}$.
    ridge:
      ask:
        en: >-
          Suppose that your whole penalty is $\lambda \|\mathbf{w}\|_2^2$ instead, with no ½. scikit-learn's `Ridge`
          minimizes $\sum_n r_n^2 + k \|\mathbf{w}\|_2^2$, where $k$ is its argument `alpha`. Find $k$.
        ru: >-
          Пусть теперь весь ваш штраф равен $\lambda \|\mathbf{w}\|_2^2$, без ½. `Ridge` в scikit-learn минимизирует
          $\sum_n r_n^2 + k \|\mathbf{w}\|_2^2$, где $k$ задаётся аргументом `alpha`. Найдите $k$.
      type: number
      figures: 3
      answer: sklearn_ridge(lambda, n)
      mistakes:
        n-dropped:
          title: {en: Leaves out N, ru: Пропущен множитель N}
          answer: lambda
          why: &summed
            en: '`Ridge` sums the squares, so its loss is $N = @n$ times yours. Multiply $\lambda$ by $@n$ to keep the balance.'
            ru: '`Ridge` суммирует квадраты, то есть его потери — это ваши, умноженные на $N = @n$. Значит, и $\lambda$ нужно умножить на $@n$.'
        averages-penalty:
          title: {en: Divides the penalty by N, ru: Штраф поделён на N}
          answer: lambda / n
          why: *summed
    torch:
      ask:
        en: >-
          Suppose that your whole penalty is $\lambda \|\mathbf{w}\|_2^2$ instead, with no ½. PyTorch's `SGD` adds
          `weight_decay` times $\mathbf{w}$ to the gradient of the mean squared error. Find `weight_decay`.
        ru: >-
          Пусть теперь весь ваш штраф равен $\lambda \|\mathbf{w}\|_2^2$, без ½. `SGD` в PyTorch прибавляет к
          градиенту среднего квадрата ошибки вектор $\mathbf{w}$, умноженный на `weight_decay`. Найдите
          `weight_decay`.
      type: number
      figures: 3
      answer: decay_pull(lambda, false)
      mistakes:
        two-dropped:
          answer: lambda
          why: &gradient
            en: The gradient of $\lambda \|\mathbf{w}\|_2^2$ is $2 \lambda \mathbf{w}$, so pass $2 \lambda = @torch$.
            ru: Градиент $\lambda \|\mathbf{w}\|_2^2$ равен $2 \lambda \mathbf{w}$, поэтому передать нужно $2 \lambda = @torch$.
        halves-l2:
          title: {en: Halves the L2 term, ru: Слагаемое L2 поделено на 2}
          answer: lambda / 2
          why: *gradient

  hints:
    - en: Multiplying a whole objective by a positive number does not move its minimum.
      ru: Если умножить всю целевую функцию на положительное число, точка минимума не сдвинется.
    - en: Scale each library's objective so that its loss is the mean squared error. Then match the coefficient of each norm.
      ru: Домножьте целевую функцию библиотеки так, чтобы потери стали средним квадратом ошибки, и приравняйте коэффициенты при нормах.
    - en: PyTorch works with the gradient, so differentiate your penalty first.
      ru: PyTorch работает с градиентом, поэтому сначала продифференцируйте свой штраф.

  solution:
    - en: '**Keras** has the same loss, so `l1` is $\lambda (1 - \alpha) = @on_l1$, and `l2` is $\lambda \alpha = @on_l2$.'
      ru: 'В **Keras** потери те же, поэтому `l1` равно $\lambda (1 - \alpha) = @on_l1$, а `l2` равно $\lambda \alpha = @on_l2$.'
    - en: >-
        **ElasticNet** has half the loss. Double its objective and match the terms: $2 k \rho = @on_l1$ and
        $k (1 - \rho) = @on_l2$. Hence
      ru: >-
        В **ElasticNet** потери вдвое меньше. Удвоим его целевую функцию и приравняем коэффициенты: $2 k \rho = @on_l1$ и
        $k (1 - \rho) = @on_l2$. Отсюда
    - >-
      $$k = @{on_l1 / 2} + @on_l2 = @{elastic[1]}, \qquad
      \rho = \frac{@{on_l1 / 2}}{@{elastic[1]}} = @{elastic[2]}$$
    - en: '**Ridge** sums the squares, so multiply your objective by $N$: $k = N \lambda = @n \cdot @lambda = @ridge$.'
      ru: '**Ridge** суммирует квадраты, поэтому умножим нашу целевую функцию на $N$: $k = N \lambda = @n \cdot @lambda = @ridge$.'
    - en: '**PyTorch** needs the penalty''s gradient, $2 \lambda \mathbf{w}$, so `weight_decay` is $2 \lambda = @torch$.'
      ru: 'Для **PyTorch** нужен градиент штрафа, $2 \lambda \mathbf{w}$, поэтому `weight_decay` равно $2 \lambda = @torch$.'
