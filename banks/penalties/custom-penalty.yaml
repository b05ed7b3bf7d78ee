custom-penalty:
  title: {en: A penalty on neighbouring weights, ru: Штраф за различие соседних весов}
  topic: penalties
  difficulty: medium

  draw:
    w: {count: 4..5, from: -2..6, distinct: true}
    k: 2..len(w) - 1
    scale: [2, 3, 4, 5, 6, 10]
    shift: [1, 2, 3, 5, 10]
  defaults:
    k: 2
    scale: 2
    shift: 1
  require:
    - k > 1 and k < len(w) and k == floor(k)
  let:
    size: len(w)
    gaps: w[range(2, size)] - w[range(1, size - 1)]
    left: w[k - 1]
    right: w[k + 1]
  prefer:
    - left * right != 0 and left + right != 0 and left + right != 2 * w[k]

  text:
    en: >-
      The features of a linear model are readings from a row of sensors, so neighbouring weights should be alike.
      The penalty $R(\mathbf{w})$ is the sum of the squared differences between neighbours, with each pair counted
      once; the first and last weights are not neighbours. The weights are $(w_1, \ldots, w_@size) = @w$.
    ru: >-
      Признаки линейной модели — показания датчиков, стоящих в ряд, поэтому соседние веса должны быть близки. Штраф
      $R(\mathbf{w})$ равен сумме квадратов разностей соседних весов; каждая пара учитывается один раз, а первый и
      последний веса соседями не считаются. Веса равны $(w_1; \ldots; w_@size) = @w$.

  parts:
    penalty:
      ask: {en: 'Find $R(\mathbf{w})$.', ru: 'Найдите $R(\mathbf{w})$.'}
      type: number
      places: 2
      answer: neighbour_penalty(w)
      mistakes:
        penalizes-size:
          title: {en: Penalizes size instead of differences, ru: 'Штрафуется величина весов, а не их различие'}
          answer: l2_penalty(w)
          why:
            en: 'You squared the weights themselves. Square the differences between neighbours: $@{gaps:squares}$.'
            ru: 'Вы возвели в квадрат сами веса, а не разности соседних весов: $@{gaps:squares}$.'
        unsquared-differences:
          title: {en: Does not square the differences, ru: Разности не возведены в квадрат}
          answer: l1_penalty(gaps)
          why:
            en: 'You added the sizes of the differences. Square each first: $@{gaps:squares} = @penalty$.'
            ru: 'Вы сложили модули разностей, а нужно было их квадраты: $@{gaps:squares} = @penalty$.'
        wraps-around:
          title: {en: Pairs the last weight with the first, ru: Последний вес сравнивается с первым}
          answer: neighbour_penalty(join(w, [w[1]]))
          why:
            en: You added $(@{w[size]} - @{w[1]})^2$, but the two ends are not neighbours. Leave that pair out.
            ru: Вы прибавили $(@{w[size]} - @{w[1]})^2$, но крайние веса не соседи. Эта пара в сумму не входит.
    best:
      ask:
        en: With the other weights fixed, what value of $w_@k$ makes $R$ lowest?
        ru: При каком значении $w_@k$ штраф $R$ наименьший, если остальные веса не менять?
      type: number
      places: 2
      answer: neighbour_optimum(left, right)
      mistakes:
        penalizes-size:
          answer: 0
          why:
            en: L1 and L2 pull a weight to zero. This penalty pulls it towards its neighbours, $@left$ and $@right$.
            ru: К нулю вес тянут L1 и L2. Этот штраф тянет его к соседям, $@left$ и $@right$.
        left-only:
          title: {en: Counts the left neighbour only, ru: Учтён только левый сосед}
          answer: left
          why:
            en: That suits the left neighbour, but $w_@k$ also enters $(@right - w_@k)^2$. Minimize both terms together.
            ru: Так учтён только левый сосед, но $w_@k$ входит ещё и в $(@right - w_@k)^2$. Минимизируйте сумму обоих слагаемых.
        right-only:
          title: {en: Counts the right neighbour only, ru: Учтён только правый сосед}
          answer: right
          why:
            en: That suits the right neighbour, but $w_@k$ also enters $(w_@k - @left)^2$. Minimize both terms together.
            ru: Так учтён только правый сосед, но $w_@k$ входит ещё и в $(w_@k - @left)^2$. Минимизируйте сумму обоих слагаемых.
        mean-of-all:
          title: {en: Averages all the other weights, ru: Усреднены все остальные веса}
          answer: (sum(w) - w[k]) / (size - 1)
          why:
            en: You averaged all the other weights. Only the neighbours, $@left$ and $@right$, share a term with $w_@k$.
            ru: Вы усреднили все остальные веса. Но с $w_@k$ связаны только соседи, $@left$ и $@right$.
    moved:
      ask:
        en: Each of the original weights $w_d$ is replaced by $@scale w_d + @shift$. Find the new value of $R$.
        ru: Каждый из исходных весов $w_d$ заменили на $@scale w_d + @shift$. Найдите новое значение $R$.
      type: number
      places: 2
      answer: neighbour_penalty(scale * w + shift)
      follow: scale^2 * penalty
      guard: explained or abs(penalty) >= 0.5
      mistakes:
        penalizes-size:
          answer: l2_penalty(scale * w + shift)
          why:
            en: You squared the new weights themselves. Square their differences, $@{scale * gaps:items}$.
            ru: 'Вы возвели в квадрат сами новые веса, а не их разности: $@{scale * gaps:items}$.'
        wrong-power:
          title: {en: Uses the wrong power of the scale factor, ru: Масштаб взят не в той степени}
          answer: scale * penalty
          why:
            en: Each difference is multiplied by $@scale$, so each square is multiplied by $@scale^2 = @{scale^2}$.
            ru: Каждая разность умножается на $@scale$, значит, каждый квадрат умножается на $@scale^2 = @{scale^2}$.
        nothing-changes:
          title: {en: Expects rescaling to change nothing, ru: 'Считается, что масштаб ни на что не влияет'}
          answer: penalty
          why:
            en: The shift by $@shift$ cancels in each difference, but the factor $@scale$ stays, and is then squared.
            ru: Сдвиг на $@shift$ в каждой разности сокращается, а множитель $@scale$ остаётся и возводится в квадрат.

  hints:
    - en: Write out the differences $w_2 - w_1$, $w_3 - w_2$ and so on. The penalty depends on nothing else.
      ru: Выпишите разности $w_2 - w_1$, $w_3 - w_2$ и так далее. Штраф зависит только от них.
    - en: Only two terms contain $w_@k$. Set the derivative of their sum to zero.
      ru: Вес $w_@k$ входит только в два слагаемых. Приравняйте производную их суммы к нулю.
    - en: What happens to a difference when both weights are shifted? And when both are multiplied?
      ru: Что происходит с разностью, если оба веса сдвинуть? А если оба умножить на число?

  solution:
    - en: The differences between neighbours are $@{gaps:items}$.
      ru: Разности соседних весов равны $@{gaps:items}$.
    - $$R = @{gaps:squares} = @penalty$$
    - en: The weight $w_@k$ enters only $(w_@k - @left)^2 + (@right - w_@k)^2$, which is lowest halfway between the neighbours.
      ru: Вес $w_@k$ входит только в $(w_@k - @left)^2 + (@right - w_@k)^2$, а минимум этой суммы лежит посередине между соседями.
    - $$w_@k = \frac{@left + @right}{2} = @best$$
    - en: A common shift cancels in each difference, and the factor $@scale$ is squared, so the new penalty is
      ru: Общий сдвиг в каждой разности сокращается, а множитель $@scale$ возводится в квадрат, так что новый штраф равен
    - $$@scale^2 \cdot @penalty = @moved$$
