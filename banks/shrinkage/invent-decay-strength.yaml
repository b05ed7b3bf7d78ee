invent-decay-strength:
  title:
    en: A weight decay that tells two directions apart
    ru: Weight decay, который различает два направления
  topic: shrinkage
  difficulty: medium

  draw:
    half: [true, false]
    most: [50, 75, 80, 90]
    least: [10, 20, 25, 40]
    flat: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2]
    _ratio: [5, 10, 15, 20, 30, 40, 50, 60, 100]
    steep: flat * _ratio
  let:
    factor: if(half, 1, 2)
    low: flat * (100 / least - 1) / factor
    high: steep * (100 / most - 1) / factor
  require:
    - flat > 0 and least > 0 and most < 100
    - high >= 1.2 * low
  prefer:
    - high <= 3 * low

  text:
    - en: >-
        Along each of two directions the error is $\frac{\lambda}{2}(w - w^*)^2$, with $w^* \ne 0$. The steep
        direction has the curvature $\lambda = @steep$, and the flat one has $\lambda = @flat$.
      ru: >-
        Вдоль каждого из двух направлений ошибка равна $\frac{\lambda}{2}(w - w^*)^2$, где $w^* \ne 0$. У
        крутого направления кривизна $\lambda = @steep$, у пологого $\lambda = @flat$.
    - when: half
      en: >-
        Weight decay adds the penalty $\frac{\gamma}{2} w^2$ (**with a factor ½**) along both, and training runs
        to the minimum.
      ru: >-
        Вдоль обоих направлений weight decay добавляет штраф $\frac{\gamma}{2} w^2$ (**с множителем ½**), и
        обучение доходит до минимума.
    - when: not half
      en: >-
        Weight decay adds the penalty $\gamma w^2$ (**with no factor ½**) along both, and training runs to the
        minimum.
      ru: >-
        Вдоль обоих направлений weight decay добавляет штраф $\gamma w^2$ (**без множителя ½**), и обучение
        доходит до минимума.

  parts:
    strength:
      ask:
        en: >-
          Give a $\gamma > 0$ that keeps at least @most% of $w^*$ along the steep direction, and at most @least%
          along the flat one.
        ru: >-
          Укажите $\gamma > 0$, при котором вдоль крутого направления сохраняется не меньше @most% от $w^*$, а
          вдоль пологого — не больше @least%.
      type: example
      points: 3
      answer: round((low + high) / 2, 1 - floor(log10(low)))
      trace:
        steep_share:
          value: steep / (steep + factor * strength)
          label: {en: Share along the steep direction, ru: Доля для крутого направления}
        flat_share:
          value: flat / (flat + factor * strength)
          label: {en: Share along the flat direction, ru: Доля для пологого направления}
      conditions:
        - holds: strength > 0
          says: {en: $\gamma > 0$, ru: $\gamma > 0$}
        - holds: steep_share >= most / 100
          says:
            en: the steep direction keeps at least @most%
            ru: доля для крутого направления не меньше @most%
        - holds: flat_share <= least / 100
          says:
            en: the flat direction keeps at most @least%
            ru: доля для пологого направления не больше @least%
      mistakes:
        other-convention:
          title:
            en: Mixes up the penalty with and without ½
            ru: Не учтено, есть ли в штрафе множитель ½
          supposes: {factor: 3 - factor}
          answer: if(half, low / 2, round(1.9 * high, 2 - floor(log10(high))))
          why:
            - when: half
              en: >-
                Your $\gamma$ would do for the penalty $\gamma w^2$. Here it has the factor ½, so the share kept
                is $\lambda / (\lambda + \gamma)$.
              ru: >-
                Ваше значение подошло бы для штрафа $\gamma w^2$. Здесь же есть множитель ½, поэтому сохраняется
                доля $\lambda / (\lambda + \gamma)$.
            - when: not half
              en: >-
                Your $\gamma$ would do for the penalty $\frac{\gamma}{2} w^2$. Here the ½ is missing, so the
                share kept is $\lambda / (\lambda + 2\gamma)$.
              ru: >-
                Ваше значение подошло бы для штрафа $\frac{\gamma}{2} w^2$. Здесь же множителя ½ нет, поэтому
                сохраняется доля $\lambda / (\lambda + 2\gamma)$.

  hints:
    - en: Set the derivative of the error plus the penalty to 0, and find the share of $w^*$ that is kept.
      ru: Приравняйте к нулю производную суммы ошибки и штрафа и найдите, какая доля $w^*$ сохраняется.
    - en: The steep direction bounds $\gamma$ from above, and the flat one from below.
      ru: Крутое направление ограничивает $\gamma$ сверху, а пологое — снизу.

  solution:
    - when: half
      en: The share kept is $\lambda / (\lambda + \gamma)$.
      ru: Сохраняется доля $\lambda / (\lambda + \gamma)$.
    - when: not half
      en: The share kept is $\lambda / (\lambda + 2\gamma)$.
      ru: Сохраняется доля $\lambda / (\lambda + 2\gamma)$.
    - en: >-
        It equals @least% along the flat direction at $\gamma = @low$, and @most% along the steep one at
        $\gamma = @high$. Any $\gamma$ between the two will do.
      ru: >-
        Для пологого направления она равна @least% при $\gamma = @low$, а для крутого равна @most% при
        $\gamma = @high$. Годится любое значение между ними.
