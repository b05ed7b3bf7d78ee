ridge-two:
  title: {en: Ridge regression with an intercept, ru: Ridge-регрессия со свободным членом}
  topic: shrinkage
  difficulty: hard
  beyond: true

  draw:
    _x: {count: 3, from: -1..4, distinct: true}
    _slope: [-2, -1, 1, 2]
    _shift: [-3, -2, 2, 3, 4]
    _noise: {count: 3, from: -1..1}
    x: sort(_x)
    y: _shift + _slope * x + _noise
    lambda: 1..3
    averaged: [true, false]
    penalized: [true, false]
    x_new: max(x) + 1..max(x) + 6
  defaults:
    averaged: true
    penalized: false
    x_new: max(x) + 1
  let:
    n: len(x)
    sx: sum(x)
    sy: sum(y)
    xx: sum(x^2)
    xy: sum(x * y)
    other: if(averaged, 1, n)
    added: if(averaged, n, 1) * lambda
    top: n + if(penalized, added, 0)
    bottom: xx + added
    top_minus: 2 * n - top
    bottom_minus: xx - added
  require:
    - lambda > 0
  prefer:
    - sx != 0
    - abs(line) >= 0.1
    - abs(prediction) >= 0.5

  phrases:
    front: {when: averaged, text: '\frac{1}{N}'}
    N: {when: averaged, text: 'N'}
    penalty:
      - {when: penalized, text: '\lambda (b^2 + w^2)'}
      - {when: not penalized, text: '\lambda w^2'}
    diagonal:
      - when: penalized
        en: >-
          The penalty covers both $b$ and $w$, so $@N \lambda = @added$ is added to $N$ in the equation for $b$, and
          to $\sum x_n^2$ in the equation for $w$.
        ru: >-
          Штрафуются и $b$, и $w$, поэтому $@N \lambda = @added$ прибавляется и к $N$ в уравнении для $b$, и к
          $\sum x_n^2$ в уравнении для $w$.
      - when: not penalized
        en: The penalty covers $w$ alone, so $@N \lambda = @added$ is added only to $\sum x_n^2$, in the equation for $w$.
        ru: Штрафуется только $w$, поэтому $@N \lambda = @added$ прибавляется лишь к $\sum x_n^2$ в уравнении для $w$.
  text:
    - en: >-
        The model $\hat{y} = b + wx$ is fitted to the $N = @n$ points below, with $\lambda = @lambda$, by minimizing
        this objective, which has **no factor ½**:
      ru: >-
        Модель $\hat{y} = b + wx$ обучают на точках из таблицы ($N = @n$) при $\lambda = @lambda$, минимизируя
        целевую функцию **без множителей ½**:
    - $$L(b, w) = @front \sum_{n=1}^{N} (b + w x_n - y_n)^2 + @penalty$$
    - table:
        rows:
          - {label: $x_n$, values: x}
          - {label: $y_n$, values: y}

  parts:
    line:
      ask: {en: 'Find $b$ and $w$, in that order.', ru: 'Найдите $b$ и $w$, в этом порядке.'}
      type: list
      boxes: [$b$, $w$]
      places: 2
      points: 2
      answer: ridge_line(x, y, lambda / other, penalized)
      mistakes:
        includes-bias:
          title: {en: Penalizes the bias, ru: В штраф включено смещение}
          when: not penalized
          answer: ridge_line(x, y, lambda / other, true)
          why: {en: You penalized the intercept too. @diagonal, ru: Вы оштрафовали и свободный член. @diagonal}
        frees-bias:
          title: {en: Leaves a penalized bias free, ru: Смещение не включено в штраф вопреки условию}
          when: penalized
          answer: ridge_line(x, y, lambda / other, false)
          why: {en: You left the intercept free. @diagonal, ru: Вы оставили свободный член без штрафа. @diagonal}
        sum-or-mean:
          title: {en: Mixes up the summed and the mean loss, ru: Перепутаны сумма и среднее потерь}
          answer: ridge_line(x, y, lambda * other / n, penalized)
          why:
            - when: averaged
              en: The loss here is a mean, so clearing its $\frac{1}{N}$ turns $\lambda$ into $N\lambda = @added$.
              ru: Потери здесь усреднены, поэтому после умножения на $N$ вместо $\lambda$ появляется $N\lambda = @added$.
            - when: not averaged
              en: The loss here is a sum, so $\lambda = @added$ enters the equations with no factor $N$.
              ru: Потери здесь суммируются, поэтому $\lambda = @added$ входит в уравнения без множителя $N$.
        subtracts-strength:
          title: {en: Subtracts λ instead of adding it, ru: 'Коэффициент λ вычтен, а не прибавлен'}
          answer: >-
            [sy * bottom_minus - sx * xy, top_minus * xy - sx * sy] / (top_minus * bottom_minus - sx^2)
          why:
            en: You subtracted the strength, which rewards large weights. @diagonal
            ru: Вы вычли вклад штрафа, а это поощряет большие веса. @diagonal
        swaps-pair:
          title: {en: Gives the two numbers in the other order, ru: Числа записаны в обратном порядке}
          answer: ridge_line(x, y, lambda / other, penalized)[[2, 1]]
          why:
            en: The numbers are right, but the intercept $b = @{line[1]}$ comes first.
            ru: Числа верны, но первым идёт свободный член $b = @{line[1]}$.
    prediction:
      ask:
        en: What does the fitted model predict at $x = @x_new$?
        ru: Какой прогноз даёт обученная модель при $x = @x_new$?
      type: number
      places: 2
      answer: line[1] + line[2] * x_new
      guard: explained or abs(line[2]) >= 0.1
      mistakes:
        drops-intercept:
          title: {en: Predicts without the intercept, ru: Прогноз без свободного члена}
          answer: line[2] * x_new
          why:
            en: That is $wx$ alone. Add the intercept $b = @{line[1]}$.
            ru: Это только $wx$. Прибавьте свободный член $b = @{line[1]}$.

  hints:
    - en: Set the derivatives of $L$ with respect to $b$ and $w$ to zero. That gives two linear equations.
      ru: Приравняйте к нулю производные $L$ по $b$ и по $w$. Получатся два линейных уравнения.
    - en: >-
        With no penalty they are $N b + w \sum x_n = \sum y_n$ and $b \sum x_n + w \sum x_n^2 = \sum x_n y_n$. What
        does the penalty add to each?
      ru: >-
        Без штрафа это $N b + w \sum x_n = \sum y_n$ и $b \sum x_n + w \sum x_n^2 = \sum x_n y_n$. Что добавляет к
        каждому из них штраф?

  solution:
    - en: >-
        The sums are $\sum x_n = @sx$, $\sum x_n^2 = @xx$, $\sum y_n = @sy$ and $\sum x_n y_n = @xy$. With no
        penalty, the derivatives are zero when $N b + w \sum x_n = \sum y_n$ and
        $b \sum x_n + w \sum x_n^2 = \sum x_n y_n$. @diagonal
      ru: >-
        Найдём суммы: $\sum x_n = @sx$; $\sum x_n^2 = @xx$; $\sum y_n = @sy$; $\sum x_n y_n = @xy$. Без штрафа
        производные равны нулю при $N b + w \sum x_n = \sum y_n$ и $b \sum x_n + w \sum x_n^2 = \sum x_n y_n$.
        @diagonal
    - when: averaged
      en: The factor $N$ before $\lambda$ comes from multiplying both equations by $N$, to clear the loss's $\frac{1}{N}$.
      ru: Множитель $N$ при $\lambda$ появился потому, что оба уравнения умножили на $N$, чтобы избавиться от $\frac{1}{N}$.
    - $$@top \cdot b + @sx \cdot w = @sy$$
    - $$@sx \cdot b + @bottom \cdot w = @xy$$
    - en: The determinant is $@top \cdot @bottom - @sx^2 = @{top * bottom - sx^2}$, so
      ru: Определитель равен $@top \cdot @bottom - @sx^2 = @{top * bottom - sx^2}$, поэтому
    - $$b = \frac{@sy \cdot @bottom - @sx \cdot @xy}{@{top * bottom - sx^2}} = @{line[1]}$$
    - $$w = \frac{@top \cdot @xy - @sx \cdot @sy}{@{top * bottom - sx^2}} = @{line[2]}$$
    - $$\hat{y} = b + w \cdot @x_new = @prediction$$
