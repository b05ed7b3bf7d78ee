objective:
  title: {en: The regularized objective, ru: Целевая функция с регуляризацией}
  topic: penalties
  difficulty: easy
  core: true

  draw:
    residuals: {count: 4..5, from: [-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3], distinct: true}
    w: {count: 2..3, from: [-3, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 3], distinct: true}
    lambda: [0.1, 0.2, 0.3, 0.4, 0.5, 2]
    norm: [l1, l2]
  defaults:
    norm: l2
  let:
    n: len(residuals)
    squares: sum(residuals^2)
    mix: if(norm == "l2", 1, 0)
  require:
    - norm == "l1" or norm == "l2"
  prefer:
    - min(w) < 0
    - l1_penalty(w) != l2_penalty(w)

  phrases:
    R:
      - {when: mix == 1, text: '\|\mathbf{w}\|_2^2'}
      - {when: mix == 0, text: '\|\mathbf{w}\|_1'}
    written:
      - {when: mix == 1, text: '@{w:squares}'}
      - {when: mix == 0, text: '@{w:moduli}'}
  text:
    en: >-
      A model with the weights $\mathbf{w} = @w$ has the residuals $r_n = \hat{y}_n - y_n$ equal to
      $@{residuals:items}$ on its training examples. The loss on one example is $r_n^2$, **with no factor ½**. The
      objective $L$ is the mean loss plus the penalty $R(\mathbf{w}) = @R$ taken with the strength
      $\lambda = @lambda$.
    ru: >-
      У модели с весами $\mathbf{w} = @w$ остатки $r_n = \hat{y}_n - y_n$ на обучающих примерах равны
      $@{residuals:items}$. Потери на одном примере равны $r_n^2$, **без множителя ½**. Целевая функция $L$
      складывается из средних потерь и штрафа $R(\mathbf{w}) = @R$, взятого с коэффициентом $\lambda = @lambda$.

  parts:
    loss:
      ask: {en: Find the mean loss., ru: Найдите средние потери.}
      type: number
      places: 2
      answer: mean_squared_error(residuals)
      mistakes:
        sum-for-mean:
          title: {en: Takes the sum for the mean, ru: Сумма вместо среднего}
          answer: squares
          why: &sum
            en: 'You used the sum of the squared residuals, $@squares$. Divide it by the number of examples, $@n$.'
            ru: 'Вы взяли сумму квадратов остатков, $@squares$. Её нужно разделить на число примеров, $@n$.'
        absolute-loss:
          title: {en: Does not square the residuals, ru: Остатки не возведены в квадрат}
          answer: mean(abs(residuals))
          why:
            en: 'You averaged the absolute residuals. Average their squares: $@squares / @n = @loss$.'
            ru: 'Вы усреднили модули остатков, а нужно было их квадраты: $@squares / @n = @loss$.'
        halves-loss:
          title: {en: Halves the loss, ru: Потери поделены на 2}
          answer: squares / (2 * n)
          why:
            en: You divided by $2N = @{2 * n}$. This loss has no ½, so divide by the number of examples, $N = @n$.
            ru: Вы разделили на $2N = @{2 * n}$. Здесь потери без ½, так что делите на число примеров, $N = @n$.
    penalty:
      ask:
        en: Find the penalty $R(\mathbf{w})$ itself, not multiplied by $\lambda$.
        ru: Найдите сам штраф $R(\mathbf{w})$, не умножая его на $\lambda$.
      type: number
      places: 2
      answer: elastic_net_penalty(w, mix)
      mistakes:
        lambda-included:
          title: {en: Multiplies the penalty by λ too soon, ru: Штраф умножен на λ раньше времени}
          answer: lambda * elastic_net_penalty(w, mix)
          why:
            en: You found $\lambda R$. The penalty itself has no $\lambda$ in it, so $R = @penalty$.
            ru: Вы нашли $\lambda R$. В самом штрафе множителя $\lambda$ нет, поэтому $R = @penalty$.
        other-norm:
          title: {en: Mixes up L1 and L2, ru: Перепутаны L1 и L2}
          answer: elastic_net_penalty(w, 1 - mix)
          why:
            en: You computed the other penalty. Here $R = @R = @written = @penalty$.
            ru: Вы посчитали другой штраф. Здесь $R = @R = @written = @penalty$.
        takes-root:
          title: {en: Takes the square root, ru: Извлечён корень}
          when: mix == 1
          answer: sqrt(l2_penalty(w))
          why:
            en: You found the norm, $\sqrt{@penalty} = @wrong$. The penalty is its square, so take no root.
            ru: Вы нашли норму, $\sqrt{@penalty} = @wrong$. Штраф — её квадрат, корень извлекать не нужно.
        keeps-signs:
          title: {en: Keeps the signs, ru: Не отброшены знаки весов}
          when: mix == 0
          answer: sum(w)
          why:
            en: 'You added the weights with their signs. Add absolute values: $@written = @penalty$.'
            ru: 'Вы сложили веса со знаками. Складывать нужно модули: $@written = @penalty$.'
    total:
      ask: {en: Find the objective $L$., ru: Найдите значение целевой функции $L$.}
      type: number
      places: 2
      answer: objective(residuals, w, lambda, mix)
      follow: loss + lambda * penalty
      guard: explained or abs(penalty) >= 0.5
      mistakes:
        sum-for-mean: {answer: squares + lambda * penalty, why: *sum}
        lambda-dropped:
          title: {en: Leaves out λ, ru: Пропущен множитель λ}
          answer: loss + penalty
          why:
            en: 'You added the penalty as it is. Multiply it by $\lambda$ first: $@loss + @lambda \cdot @penalty$.'
            ru: 'Вы прибавили штраф как есть. Сначала умножьте его на $\lambda$: $@loss + @lambda \cdot @penalty$.'
        averages-penalty:
          title: {en: Divides the penalty by N, ru: Штраф поделён на N}
          answer: loss + lambda * penalty / n
          why:
            en: >-
              You divided the penalty by $@n$ too. Only the losses are averaged; $\lambda R = @{lambda * penalty}$ is
              added whole.
            ru: >-
              Штраф вы тоже разделили на $@n$. Усредняются только потери, а $\lambda R = @{lambda * penalty}$
              прибавляется целиком.

  hints:
    - en: The loss depends on the residuals alone, and the penalty on the weights alone.
      ru: Потери зависят только от остатков, а штраф — только от весов.
    - en: Square the residuals and average them. Then add $\lambda R$, which is not averaged.
      ru: Возведите остатки в квадрат и усредните. Затем прибавьте $\lambda R$, ни на что его не деля.

  solution:
    - en: Average the squared residuals over the $N = @n$ examples.
      ru: Усредним квадраты остатков; число примеров $N = @n$.
    - $$\frac{1}{N} \sum_n r_n^2 = \frac{@{residuals:squares}}{@n} = @loss$$
    - $$R = @R = @written = @penalty$$
    - $$L = \frac{1}{N} \sum_n r_n^2 + \lambda R = @loss + @lambda \cdot @penalty = @total$$
