duplicate-features:
  title: {en: Two identical features, ru: Два одинаковых признака}
  topic: penalties
  difficulty: medium
  core: true

  draw:
    # With a positive total the right options are the shortest, so it is the rarer case.
    _sign: [-1, -1, -1, 1, 1]
    _size: 2..6 step 0.2
    total: _sign * _size
    # No pair is the even split, which answers the first part.
    _shares: {count: 4, from: [0, 0, 1, 1, 0.2, 0.3, 0.6, 0.7, -0.2, -0.3, -0.5, 1.2, 1.3, 1.5], distinct: true}
    firsts: round(total * _shares, 1)
  defaults:
    firsts: total * [1, 1.5, 0.2, 0.6]
  let:
    seconds: total - firsts
    costs: l1_split_penalties(total, firsts)
    gaps: abs(firsts - seconds)
  require:
    - total != 0
    - len(firsts) == 4 and distinct(firsts)
    - min(costs) == abs(total) and max(costs) > abs(total)

  text:
    en: >-
      Two features of a linear model are equal on every example, so its predictions depend on their weights only
      through the sum $w_1 + w_2$. Consider all the pairs $(w_1, w_2)$ with $w_1 + w_2 = @total$.
    ru: >-
      Два признака линейной модели совпадают на всех примерах, поэтому прогнозы зависят только от суммы их весов
      $w_1 + w_2$. Рассмотрим все пары весов, у которых $w_1 + w_2 = @total$.

  parts:
    split:
      ask:
        en: Which $w_1$ and $w_2$ give the lowest L2 penalty?
        ru: При каких $w_1$ и $w_2$ штраф L2 наименьший?
      type: list
      boxes: [$w_1$, $w_2$]
      places: 2
      answer: l2_split(total, 2)
      mistakes:
        l2-drops-one:
          title: {en: Expects L2 to drop a feature, ru: 'Считается, что L2 отбирает признаки'}
          answer: [total, 0]
          why:
            en: >-
              With everything on one feature the penalty is $@total^2 = @{total^2}$. Squares punish a large weight,
              and an even split costs half as much.
            ru: >-
              Если отдать всё одному признаку, штраф равен $@total^2 = @{total^2}$. Штраф растёт как квадрат веса, поэтому
              при делении поровну он вдвое меньше.
        copies-weight:
          title: {en: Gives each copy the whole weight, ru: Каждой копии отдан весь вес}
          answer: [total, total]
          why:
            en: These add up to $@{2 * total}$, which changes the predictions. The two must share $@total$.
            ru: Их сумма равна $@{2 * total}$, и прогнозы изменятся. Два веса должны поделить $@total$ между собой.
    lowest:
      ask:
        en: What is the lowest L2 penalty $\|\mathbf{w}\|_2^2$ that such a pair can have?
        ru: Чему равен наименьший штраф L2, $\|\mathbf{w}\|_2^2$, среди таких пар?
      type: number
      places: 2
      answer: l2_penalty(l2_split(total, 2))
      follow: sum(split^2)
      guard: explained
      mistakes:
        squares-sum:
          title: {en: Squares the sum, ru: Квадрат суммы вместо суммы квадратов}
          answer: total^2
          why:
            en: 'That is the square of the sum. Square each weight of the best pair: $@{split:squares} = @lowest$.'
            ru: 'Это квадрат суммы. Сложите квадраты весов лучшей пары: $@{split:squares} = @lowest$.'
        one-copy:
          title: {en: Penalizes one copy only, ru: Оштрафована только одна копия}
          answer: total^2 / 4
          why:
            en: 'That is the square of one weight. Both are penalized: $@{split:squares} = @lowest$.'
            ru: 'Это квадрат одного веса, а штрафуются оба: $@{split:squares} = @lowest$.'
    optimal:
      ask:
        en: Which of these pairs have the lowest possible L1 penalty?
        ru: У каких из этих пар штраф L1 принимает наименьшее возможное значение?
      type: choice
      several: true
      shuffle: false
      options:
        first: $w_1 = @{firsts[1]:1};\ w_2 = @{seconds[1]:1}$
        second: $w_1 = @{firsts[2]:1};\ w_2 = @{seconds[2]:1}$
        third: $w_1 = @{firsts[3]:1};\ w_2 = @{seconds[3]:1}$
        fourth: $w_1 = @{firsts[4]:1};\ w_2 = @{seconds[4]:1}$
      answer: where(costs == abs(total))
      mistakes:
        l1-must-drop:
          title: {en: Thinks that L1 must drop a feature, ru: 'Считается, что L1 обязан обнулить один вес'}
          when: any(firsts * seconds == 0)
          answer: where(firsts * seconds == 0)
          why:
            en: >-
              L1 may zero one copy, but gains nothing by it. Two weights of the same sign cost $@{abs(total)}$ as
              well, so such a pair is optimal too.
            ru: >-
              L1 может обнулить один из весов, но ничего на этом не выигрывает. Два веса одного знака тоже дают
              штраф $@{abs(total)}$, так что подходят и такие пары.
        l1-splits-evenly:
          title: {en: Thinks that L1 favours an even split, ru: 'Считается, что L1 делит вес поровну'}
          when: any(firsts * seconds > 0)
          answer: where(gaps == min(gaps))
          why:
            en: Only L2 favours the most even split. Under L1 every pair without opposite signs costs $@{abs(total)}$.
            ru: К равным весам стремится только L2. Штраф L1 равен $@{abs(total)}$ у любой пары, в которой нет весов противоположных знаков.
        opposite-signs:
          title: {en: Allows opposite signs, ru: Допущены веса разных знаков}
          answer: range(1, 4)
          why:
            en: >-
              Weights of opposite signs cancel in the sum, but not in the penalty:
              $|@{firsts[argmax(costs)]}| + |@{seconds[argmax(costs)]}| = @{max(costs)}$, which is above $@{abs(total)}$.
            ru: >-
              Веса разных знаков сокращаются в сумме, но не в штрафе:
              $|@{firsts[argmax(costs)]}| + |@{seconds[argmax(costs)]}| = @{max(costs)}$, а это больше $@{abs(total)}$.

  hints:
    - en: Put $w_2 = @total - w_1$, and minimize $w_1^2 + w_2^2$ over $w_1$.
      ru: Подставьте $w_2 = @total - w_1$ и найдите минимум $w_1^2 + w_2^2$ по $w_1$.
    - en: For L1, compute $|w_1| + |w_2|$ for each pair. It can never be below $|w_1 + w_2|$.
      ru: Для L1 посчитайте $|w_1| + |w_2|$ у каждой пары. Меньше $|w_1 + w_2|$ эта сумма быть не может.

  solution:
    - en: >-
        With $w_2 = @total - w_1$, the derivative of $w_1^2 + w_2^2$ is $2 w_1 - 2 w_2$. It is zero when the weights
        are equal, so L2 splits the sum evenly.
      ru: >-
        При $w_2 = @total - w_1$ производная $w_1^2 + w_2^2$ равна $2 w_1 - 2 w_2$. Она обращается в нуль при равных
        весах, поэтому L2 делит сумму поровну.
    - $$w_1 = w_2 = @{total / 2}, \qquad \|\mathbf{w}\|_2^2 = @{split:squares} = @lowest$$
    - en: >-
        For L1, $|w_1| + |w_2| \ge |w_1 + w_2| = @{abs(total)}$, with equality unless the signs are opposite. Every
        pair that reaches $@{abs(total)}$ is optimal.
      ru: >-
        Для L1 верно $|w_1| + |w_2| \ge |w_1 + w_2| = @{abs(total)}$, причём равенство нарушается только при разных
        знаках. Оптимальна любая пара со штрафом $@{abs(total)}$.
    - table:
        rows:
          - {label: {en: Pair, ru: Пара}, values: 'range(1, 4)'}
          - {label: $w_1$, values: firsts}
          - {label: $w_2$, values: seconds}
          - {label: $|w_1| + |w_2|$, values: costs}
          - {label: {en: Optimal, ru: Оптимальна}, values: costs == abs(total)}
