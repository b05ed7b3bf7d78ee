elastic-net:
  title: {en: The ElasticNet penalty, ru: Штраф ElasticNet}
  topic: penalties
  difficulty: easy
  core: true

  draw:
    w: {count: 3, from: [-4, -3, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 3, 4], distinct: true}
    alpha: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
    lambda: [0.1, 0.2, 0.3, 0.4, 0.5, 2]
  let:
    l1: l1_penalty(w)
    l2: l2_penalty(w)
  require:
    - lambda >= 0
  prefer:
    - min(w) < 0
    - abs(l2 - l1) > 1

  text:
    en: >-
      A model with the weights $\mathbf{w} = @w$ is trained on the mean loss plus $\lambda R(\mathbf{w})$, with
      $\lambda = @lambda$. The ElasticNet penalty $R$ mixes $\|\mathbf{w}\|_2^2$ and $\|\mathbf{w}\|_1$ with two
      coefficients that add up to 1. The coefficient of the L2 term is $\alpha = @alpha$, **with no factor ½**.
    ru: >-
      Модель с весами $\mathbf{w} = @w$ обучают, минимизируя средние потери плюс $\lambda R(\mathbf{w})$, где
      $\lambda = @lambda$. Штраф ElasticNet $R$ смешивает $\|\mathbf{w}\|_2^2$ и $\|\mathbf{w}\|_1$ с двумя
      коэффициентами, сумма которых равна 1. При слагаемом L2 стоит коэффициент $\alpha = @alpha$, **без множителя
      ½**.

  parts:
    penalty:
      ask: {en: 'Find $R(\mathbf{w})$.', ru: 'Найдите $R(\mathbf{w})$.'}
      type: number
      places: 2
      answer: elastic_net_penalty(w, alpha)
      mistakes:
        alpha-swapped:
          title: {en: Puts α on the L1 term, ru: Коэффициент α поставлен при L1}
          answer: elastic_net_penalty(w, 1 - alpha)
          why: &swapped
            en: >-
              You put $\alpha$ on the L1 term. Here it weights L2, and L1 gets $1 - \alpha$:
              $R = @alpha \cdot @l2 + @{1 - alpha} \cdot @l1 = @penalty$.
            ru: >-
              Вы поставили $\alpha$ при L1. Здесь $\alpha$ стоит при L2, а при L1 стоит $1 - \alpha$:
              $R = @alpha \cdot @l2 + @{1 - alpha} \cdot @l1 = @penalty$.
        takes-root:
          title: {en: Takes the square root, ru: Извлечён корень}
          answer: alpha * sqrt(l2) + (1 - alpha) * l1
          why:
            en: You used the norm, $\sqrt{@l2}$. The L2 term is its square, $@l2$, so take no root.
            ru: Вы взяли норму, $\sqrt{@l2}$. В слагаемое L2 входит её квадрат, $@l2$; корень извлекать не нужно.
        keeps-signs:
          title: {en: Keeps the signs, ru: Не отброшены знаки весов}
          answer: alpha * l2 + (1 - alpha) * sum(w)
          why:
            en: 'In the L1 term you added the weights with their signs. Add absolute values: $@{w:moduli} = @l1$.'
            ru: 'В слагаемом L1 вы сложили веса со знаками. Складывать нужно модули: $@{w:moduli} = @l1$.'
        full-l1:
          title: {en: Leaves out 1 − α, ru: Пропущен множитель 1 − α}
          answer: alpha * l2 + l1
          why:
            en: You added the whole L1 penalty, $@l1$. Multiply it by $1 - \alpha = @{1 - alpha}$ first.
            ru: Вы прибавили штраф L1 целиком, $@l1$. Сначала умножьте его на $1 - \alpha = @{1 - alpha}$.
        halves-l2:
          title: {en: Halves the L2 term, ru: Слагаемое L2 поделено на 2}
          answer: alpha * l2 / 2 + (1 - alpha) * l1
          why:
            en: You halved the L2 term, as scikit-learn does. Here it is $@alpha \cdot @l2$, with no ½.
            ru: Вы поделили слагаемое L2 на 2, как в scikit-learn. Здесь оно равно $@alpha \cdot @l2$, без ½.
    term:
      ask:
        en: How much does regularization add to the mean loss?
        ru: Сколько регуляризация добавляет к средним потерям?
      type: number
      places: 2
      answer: lambda * penalty
      guard: explained or abs(penalty) >= 0.5
      mistakes:
        alpha-swapped: {answer: 'lambda * elastic_net_penalty(w, 1 - alpha)', why: *swapped}
        lambda-dropped:
          title: {en: Leaves out λ, ru: Пропущен множитель λ}
          answer: penalty
          why:
            en: That is $R$ itself. It enters the objective multiplied by $\lambda = @lambda$.
            ru: Это сам штраф $R$. В целевую функцию он входит с множителем $\lambda = @lambda$.
        lambda-on-one-term:
          title: {en: Applies λ to one term only, ru: На λ умножено только одно слагаемое}
          answer: lambda * alpha * l2 + (1 - alpha) * l1
          why:
            en: 'You multiplied only the L2 term by $\lambda$. It scales the whole of $R$: $@lambda \cdot @penalty$.'
            ru: 'Вы умножили на $\lambda$ только слагаемое L2, а нужно весь штраф: $@lambda \cdot @penalty$.'

  hints:
    - en: 'Find the two penalties first: the sum of the squares and the sum of the absolute values.'
      ru: 'Сначала найдите оба штрафа: сумму квадратов и сумму модулей.'
    - en: The sum of the squares gets $\alpha$, and the other sum gets $1 - \alpha$. Apply $\lambda$ last.
      ru: >-
        Сумма квадратов берётся с коэффициентом $\alpha$, а сумма модулей с коэффициентом $1 - \alpha$. На $\lambda$
        умножьте в конце.

  solution:
    - $$\|\mathbf{w}\|_2^2 = @{w:squares} = @l2$$
    - $$\|\mathbf{w}\|_1 = @{w:moduli} = @l1$$
    - en: The L2 term gets $\alpha$, and the L1 term gets the rest.
      ru: При слагаемом L2 стоит $\alpha$, а при L1 стоит $1 - \alpha$.
    - >-
      $$R = \alpha \|\mathbf{w}\|_2^2 + (1 - \alpha) \|\mathbf{w}\|_1
      = @alpha \cdot @l2 + @{1 - alpha} \cdot @l1 = @penalty$$
    - $$\lambda R = @lambda \cdot @penalty = @term$$
