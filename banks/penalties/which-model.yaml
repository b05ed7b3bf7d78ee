which-model:
  title: {en: Which fit wins, ru: Какая модель выигрывает}
  topic: penalties
  difficulty: medium

  draw:
    norm: [l1, l2]
    w_a: {count: 2, from: [-3, -2, -1, 1, 2, 3, 4]}
    w_b: {count: 2, from: [-3, -2, -1, 1, 2, 3, 4]}
    _extra: if(norm == "l2", l2_penalty(w_a) - l2_penalty(w_b), l1_penalty(w_a) - l1_penalty(w_b))
    _tie: [0.15, 0.2, 0.25, 0.3, 0.4]
    _floor: 0.5..2.5
    loss_a: _floor + _tie * max(-_extra, 0)
    loss_b: _floor + _tie * max(_extra, 0)
    lambda: [0.05, 0.1, 0.2, 0.3, 0.5, 0.6]
  defaults:
    norm: l2
  let:
    mix: if(norm == "l2", 1, 0)
    r_a: elastic_net_penalty(w_a, mix)
    r_b: elastic_net_penalty(w_b, mix)
    losses: [loss_a, loss_b]
    penalties: [r_a, r_b]
  require:
    - norm == "l1" or norm == "l2"
    - lambda >= 0
    - (loss_a - loss_b) * (r_a - r_b) < 0
    - totals[1] != totals[2]
    - len(w_a) == len(w_b)
    - losses >= 0

  phrases:
    R:
      - {when: mix == 1, text: '\|\mathbf{w}\|_2^2'}
      - {when: mix == 0, text: '\|\mathbf{w}\|_1'}
    written_a:
      - {when: mix == 1, text: '@{w_a:squares}'}
      - {when: mix == 0, text: '@{w_a:moduli}'}
    written_b:
      - {when: mix == 1, text: '@{w_b:squares}'}
      - {when: mix == 0, text: '@{w_b:moduli}'}
    better:
      - {when: 'totals[1] < totals[2]', text: A}
      - {when: 'totals[1] > totals[2]', text: B}
    closer:
      - {when: loss_a < loss_b, text: A}
      - {when: loss_a > loss_b, text: B}
    simpler:
      - {when: r_a < r_b, text: A}
      - {when: r_a > r_b, text: B}
  text:
    - en: >-
        Two fits of one model are compared by the objective $L = E + \lambda @R$, where $E$ is the mean training
        loss and $\lambda = @lambda$.
      ru: >-
        Два набора весов одной модели сравнивают по целевой функции $L = E + \lambda @R$, где через $E$ обозначены
        средние потери на обучающей выборке, а $\lambda = @lambda$.
    - table:
        columns:
          - {label: {en: Fit, ru: Набор}, values: [$A$, $B$]}
          - {label: '$\mathbf{w}$', values: [$@w_a$, $@w_b$]}
          - {label: $E$, values: losses}

  parts:
    totals:
      ask: {en: 'Find $L$ for $A$, then for $B$.', ru: 'Найдите $L$ для $A$, затем для $B$.'}
      type: list
      boxes: [$A$, $B$]
      places: 2
      answer: losses + lambda * penalties
      mistakes:
        lambda-dropped:
          title: {en: Leaves out λ, ru: Пропущен множитель λ}
          answer: losses + penalties
          why:
            en: You added the penalties, $@r_a$ and $@r_b$, as they are. Multiply each by $\lambda = @lambda$ first.
            ru: Вы прибавили штрафы $@r_a$ и $@r_b$ как есть. Сначала умножьте каждый на $\lambda = @lambda$.
        other-norm:
          title: {en: Mixes up L1 and L2, ru: Перепутаны L1 и L2}
          answer: losses + lambda * [elastic_net_penalty(w_a, 1 - mix), elastic_net_penalty(w_b, 1 - mix)]
          why:
            en: You used the other penalty. Here it is $@R$, which gives $@r_a$ for $A$ and $@r_b$ for $B$.
            ru: 'Вы взяли другой штраф. Здесь это $@R$: $@r_a$ для $A$ и $@r_b$ для $B$.'
    winner:
      ask: {en: Which fit does the objective prefer?, ru: Какой набор весов лучше по целевой функции?}
      type: choice
      shuffle: false
      options: {first: $A$, second: $B$}
      answer: if(totals[1] < totals[2], first, second)
      guard: explained and totals[1] != totals[2]
      mistakes:
        loss-alone:
          title: {en: Compares the training losses alone, ru: Сравниваются только потери на обучении}
          answer: if(loss_a < loss_b, first, second)
          why:
            en: >-
              $@closer$ has the lower training loss, by $@{abs(loss_a - loss_b)}$, but pays
              $@{lambda * abs(r_a - r_b)}$ more for its weights. Compare the whole objectives.
            ru: >-
              У $@closer$ потери меньше на $@{abs(loss_a - loss_b)}$, зато слагаемое со штрафом больше на
              $@{lambda * abs(r_a - r_b)}$. Сравнивайте целевые функции целиком.
        penalty-alone:
          title: {en: Compares the penalties alone, ru: Сравниваются только штрафы}
          answer: if(r_a < r_b, first, second)
          why:
            en: >-
              $@simpler$ pays $@{lambda * abs(r_a - r_b)}$ less for its weights, but its training loss is higher by
              $@{abs(loss_a - loss_b)}$. Compare the whole objectives.
            ru: >-
              У $@simpler$ слагаемое со штрафом меньше на $@{lambda * abs(r_a - r_b)}$, зато потери больше на
              $@{abs(loss_a - loss_b)}$. Сравнивайте целевые функции целиком.
    tie:
      ask:
        en: At what value of $\lambda$ would the two fits have the same objective?
        ru: При каком $\lambda$ значения целевой функции у двух наборов совпали бы?
      type: number
      figures: 2
      answer: (loss_b - loss_a) / (r_a - r_b)
      mistakes:
        ratio-inverted:
          title: {en: Inverts the ratio, ru: Дробь перевёрнута}
          answer: (r_a - r_b) / (loss_b - loss_a)
          why:
            en: >-
              You divided the gap in penalties by the gap in losses. It is the penalty that $\lambda$ multiplies:
              $\lambda \cdot @{abs(r_a - r_b)} = @{abs(loss_a - loss_b)}$.
            ru: >-
              Вы разделили разность штрафов на разность потерь. Но на $\lambda$ умножается штраф:
              $\lambda \cdot @{abs(r_a - r_b)} = @{abs(loss_a - loss_b)}$.
        negative-strength:
          title: {en: Gets a negative strength, ru: Получен отрицательный коэффициент}
          answer: (loss_a - loss_b) / (r_a - r_b)
          why:
            en: >-
              A sign was lost: $\lambda$ is never negative. Solve $@loss_a + @r_a \lambda = @loss_b + @r_b \lambda$,
              changing the sign of each term that you move across.
            ru: >-
              Потерян знак: $\lambda$ не бывает отрицательным. Решите $@loss_a + @r_a \lambda = @loss_b + @r_b \lambda$,
              меняя знак у каждого перенесённого слагаемого.

  hints:
    - en: Find each fit's penalty, multiply it by $\lambda$ and add the loss. The lower total wins.
      ru: Найдите штраф каждого набора, умножьте на $\lambda$ и прибавьте потери. Выигрывает меньшая сумма.
    - en: For the tie, leave $\lambda$ unknown and set the two totals equal.
      ru: Чтобы найти точку равенства, считайте $\lambda$ неизвестным и приравняйте две суммы.

  solution:
    - en: The penalties are $@written_a = @r_a$ for $A$ and $@written_b = @r_b$ for $B$.
      ru: Штрафы равны $@written_a = @r_a$ для $A$ и $@written_b = @r_b$ для $B$.
    - $$L_A = @loss_a + @lambda \cdot @r_a = @{totals[1]}$$
    - $$L_B = @loss_b + @lambda \cdot @r_b = @{totals[2]}$$
    - en: The objective is lower for $@better$. The fits tie when $@loss_a + @r_a \lambda = @loss_b + @r_b \lambda$, that is, at
      ru: Целевая функция меньше у $@better$. Значения совпадают, когда $@loss_a + @r_a \lambda = @loss_b + @r_b \lambda$, то есть при
    - $$\lambda = \frac{@{max(losses)} - @{min(losses)}}{@{max(penalties)} - @{min(penalties)}} = @tie$$
    - en: Below this value the lower loss of $@closer$ wins; above it, the smaller penalty of $@simpler$.
      ru: >-
        При меньших $\lambda$ выигрывает $@closer$ за счёт потерь, а при более высоких — $@simpler$ за счёт штрафа.
