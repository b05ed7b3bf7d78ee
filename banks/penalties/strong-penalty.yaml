strong-penalty:
  title: {en: A very strong penalty, ru: Очень сильный штраф}
  topic: penalties
  difficulty: easy
  beyond: true

  draw:
    _x: {count: 4..5, from: 1..7, distinct: true}
    x: sort(_x)
    y: {count: len(x), from: -1..9, distinct: true}
    norm: [l1, l2]
  defaults:
    norm: l2
  require:
    - len(x) == len(y) and min(x) < max(x)
    - norm == "l1" or norm == "l2"
  let:
    n: len(y)
    level: mean(y)
    deviations: y - level
    slope: sum((x - mean(x)) * deviations) / sum((x - mean(x))^2)
    intercept: level - slope * mean(x)
  prefer:
    - abs(slope) > 0.2

  phrases:
    R:
      - {when: norm == "l2", text: 'w^2'}
      - {when: norm == "l1", text: '|w|'}
  text:
    - en: >-
        The model $\hat{y} = w x + b$ is fitted to the data below by minimizing
        $\frac{1}{N} \sum_n (\hat{y}_n - y_n)^2 + \lambda @R$. The strength $\lambda$ grows without bound.
      ru: >-
        Модель $\hat{y} = w x + b$ настраивают по данным из таблицы, минимизируя
        $\frac{1}{N} \sum_n (\hat{y}_n - y_n)^2 + \lambda @R$. Коэффициент $\lambda$ неограниченно растёт.
    - table:
        rows:
          - {label: $x$, values: x}
          - {label: $y$, values: y}

  parts:
    limit:
      ask: {en: 'Find the limits of $w$ and $b$, in that order.', ru: 'Найдите пределы $w$ и $b$, в этом порядке.'}
      type: list
      boxes: [$w$, $b$]
      places: 2
      answer: strong_penalty_limit(y)
      mistakes:
        zeroes-intercept:
          title: {en: Zeroes the intercept, ru: Обнулено смещение}
          answer: [0, 0]
          why: &zero
            en: >-
              The penalty contains only $w$, so nothing pulls $b$ to zero. It settles on the best constant
              prediction, the mean of $y$, which is $@level$.
            ru: >-
              В штраф входит только $w$, и смещение $b$ ничто не тянет к нулю. Оно стремится к лучшему постоянному
              прогнозу, то есть к среднему значению $y$, равному $@level$.
        keeps-intercept:
          title: {en: Keeps the intercept of the unpenalized fit, ru: Оставлено смещение модели без штрафа}
          answer: [0, intercept]
          why:
            en: That $b$ belongs to the line with no penalty. As $w$ shrinks, $b$ is refitted, and moves to the mean of $y$.
            ru: Такое $b$ у прямой без штрафа. Когда $w$ уменьшается, $b$ подстраивается и стремится к среднему значению $y$.
        median-for-mean:
          title: {en: Takes the median for the mean, ru: Медиана вместо среднего}
          when: norm == "l1"
          answer: [0, '(sort(y)[floor((n + 1) / 2)] + sort(y)[ceil((n + 1) / 2)]) / 2']
          why:
            en: >-
              The median would suit an absolute loss. Here only the penalty is L1; the squared loss is lowest at the
              mean, $@level$.
            ru: Медиана подошла бы для модуля ошибки. Здесь модуль только в штрафе, а квадратичным потерям нужно среднее, $@level$.
    error:
      ask:
        en: Find the limit of the mean squared error on these data, without the penalty.
        ru: К какому значению стремится средний квадрат ошибки на этих данных, без учёта штрафа?
      type: number
      places: 2
      answer: mean_squared_error(deviations)
      follow: mean((limit[1] * x + limit[2] - y)^2)
      mistakes:
        zeroes-intercept: {answer: mean_squared_error(y), why: *zero}
        sum-for-mean:
          title: {en: Takes the sum for the mean, ru: Сумма вместо среднего}
          answer: n * mean_squared_error(deviations)
          why:
            en: You used the sum of the squared residuals, $@wrong$. Divide it by the number of examples, $@n$.
            ru: Вы взяли сумму квадратов остатков, $@wrong$. Её нужно разделить на число примеров, $@n$.
        sample-variance:
          title: {en: Divides by N − 1, ru: Деление на N − 1}
          answer: sum(deviations^2) / (n - 1)
          why:
            en: You divided by $@{n - 1}$, as for a sample variance. A mean squared error divides by $N = @n$.
            ru: Вы разделили на $@{n - 1}$, как для несмещённой дисперсии. В среднем квадрате ошибки делят на $N = @n$.

  hints:
    - en: Which parameters does the penalty contain? What must happen to them when $\lambda$ is huge?
      ru: Какие параметры входят в штраф? Что с ними должно произойти при огромном $\lambda$?
    - en: What is left is a constant prediction. Which constant has the lowest squared error?
      ru: Остаётся постоянный прогноз. У какой константы средний квадрат ошибки наименьший?

  solution:
    - en: >-
        Any fixed $w \ne 0$ costs more and more as $\lambda$ grows, so $w \to 0$. The intercept is free, and the
        constant with the lowest squared error is the mean of $y$.
      ru: >-
        Любое фиксированное $w \ne 0$ с ростом $\lambda$ обходится всё дороже, поэтому $w \to 0$. Смещение не
        штрафуется, а наименьший квадрат ошибки среди констант даёт среднее значение $y$.
    - $$b \to \frac{@{y:terms}}{@n} = @level$$
    - en: The model then ignores $x$, and its error is the mean squared deviation of $y$ from that mean.
      ru: Модель перестаёт учитывать $x$, и её ошибка равна среднему квадрату отклонений $y$ от среднего.
    - $$\frac{@{deviations:squares}}{@n} = @error$$
