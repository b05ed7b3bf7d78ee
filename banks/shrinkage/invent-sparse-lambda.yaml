invent-sparse-lambda:
  title: {en: A penalty that leaves just so many weights, ru: 'Штраф, который оставляет заданное число весов'}
  topic: shrinkage
  difficulty: medium
  beyond: true

  draw:
    half: [true, false]
    keep: 1..4
    _sizes: {count: 5, from: 0.2..6 step 0.2, distinct: true}
    _signs: {count: 5, from: [-1, 1]}
    _scale: [0.1, 1, 5]
    z: _scale * _sizes * _signs
  let:
    factor: if(half, 1, 2)
    sizes: sort(abs(z))
    low: factor * sizes[len(z) - keep]
    high: factor * sizes[len(z) - keep + 1]
  require:
    - keep >= 1 and keep < len(z)
    - low < high

  text:
    - when: half
      en: >-
        The weights minimize $\frac{1}{2} \sum_d (w_d - z_d)^2 + \lambda \sum_d |w_d|$, **with a factor ½**,
        where $\mathbf{z} = @z$.
      ru: >-
        Веса минимизируют $\frac{1}{2} \sum_d (w_d - z_d)^2 + \lambda \sum_d |w_d|$ (**с множителем ½**), где
        $\mathbf{z} = @z$.
    - when: not half
      en: >-
        The weights minimize $\sum_d (w_d - z_d)^2 + \lambda \sum_d |w_d|$, **with no factor ½**, where
        $\mathbf{z} = @z$.
      ru: >-
        Веса минимизируют $\sum_d (w_d - z_d)^2 + \lambda \sum_d |w_d|$ (**без множителя ½**), где
        $\mathbf{z} = @z$.

  parts:
    strength:
      ask:
        en: Give a $\lambda \ge 0$ at which the number of nonzero weights is exactly @keep.
        ru: Укажите $\lambda \ge 0$, при котором число ненулевых весов равно @keep.
      type: example
      points: 3
      answer: (low + high) / 2
      trace:
        threshold:
          value: strength / factor
          label: {en: Threshold, ru: Порог}
        weights:
          value: sign(z) * max(abs(z) - threshold, 0)
          label: {en: Weights, ru: Веса}
        left:
          value: sum(weights != 0)
          label: {en: Nonzero weights, ru: Ненулевых весов}
      conditions:
        - holds: strength >= 0
          says: {en: $\lambda \ge 0$, ru: $\lambda \ge 0$}
        - holds: left == keep
          says: {en: the number of nonzero weights is @keep, ru: число ненулевых весов равно @keep}
      mistakes:
        other-threshold:
          title:
            en: Mixes up the thresholds λ and λ/2
            ru: Перепутаны пороги λ и λ/2
          supposes: {factor: 3 - factor}
          answer: if(half, low + high, (low + high) / 4)
          why:
            - when: half
              en: >-
                Your $\lambda$ would do for a loss with no ½. Here it has the factor ½, so the threshold is
                $\lambda$ itself.
              ru: >-
                Ваше значение подошло бы для потерь без множителя ½. Здесь же он есть, поэтому порог равен
                $\lambda$.
            - when: not half
              en: >-
                Your $\lambda$ would do for a loss with the factor ½. Here the ½ is missing, so the threshold is
                $\lambda / 2$.
              ru: >-
                Ваше значение подошло бы для потерь с множителем ½. Здесь же его нет, поэтому порог равен
                $\lambda / 2$.

  hints:
    - en: The L1 penalty moves every $z_d$ towards 0 by the same amount, and a weight that reaches 0 stays there.
      ru: Штраф L1 сдвигает каждое $z_d$ к нулю на одну и ту же величину, а дошедший до нуля вес там и остаётся.
    - en: Find that amount by setting the derivative to 0 for $w_d > 0$. Then sort the $|z_d|$.
      ru: Найдите эту величину, приравняв производную к нулю при $w_d > 0$. Затем упорядочьте $|z_d|$.

  solution:
    - when: half
      en: A weight is nonzero exactly when $|z_d| > \lambda$.
      ru: Вес отличен от нуля ровно тогда, когда $|z_d| > \lambda$.
    - when: not half
      en: A weight is nonzero exactly when $|z_d| > \lambda / 2$.
      ru: Вес отличен от нуля ровно тогда, когда $|z_d| > \lambda / 2$.
    - en: In order, the $|z_d|$ are $@{sizes:items}$. So any $\lambda$ with $@low \le \lambda < @high$ will do.
      ru: По возрастанию $|z_d|$ равны $@{sizes:items}$. Значит, годится любое значение $@low \le \lambda < @high$.
