t-test:
  title: A one-sample t test
  draw:
    claimed: [250, 330, 500]
    n: 6..9
    ml: {count: n, from: {mean: claimed - 3, sd: 4, places: 0}}
  require: [stdev(ml) > 1]
  prefer: [abs(p - 0.05) > 0.01, p > 0.002, t != 0]
  text:
    - A machine should pour @claimed ml into each bottle. Volumes are normal, and @n bottles hold, in ml, @{ml:items}.
    - Test $H_0\colon \mu = @claimed$ against $H_1\colon \mu \ne @claimed$. Use a calculator that has the $t$ distribution.
  parts:
    t: {ask: Find the statistic $t$., type: number, places: 2, tolerance: 0.02,
        answer: (mean(ml) - claimed) / (stdev(ml) / sqrt(n))}
    p: {ask: Find the $p$-value., type: number, places: 3, tolerance: 0.003,
        answer: '2 * pt(-abs(t), n - 1)', guard: explained or abs(t) < 2.5}
    verdict:
      ask: What follows at the 5% level?
      guard: explained
      type: choice
      options: {reject: Reject $H_0$., keep: Do not reject $H_0$.}
      answer: if(p < 0.05, reject, keep)
  solution:
    - $$t = \frac{\overline{x} - \mu_0}{s/\sqrt{n}} \approx \frac{@{mean(ml)} - @claimed}{@{stdev(ml)}/\sqrt{@n}} = @t$$
    - With @{n - 1} degrees of freedom, $p = 2P(T > |t|) = @p$.

confidence-interval:
  title: A confidence interval for a mean
  draw: {n: 8..30, centre: 20..45 step 0.1, s: 2..9 step 0.1, level: [90, 95, 99]}
  let:
    q: qt(0.5 + level / 200, n - 1)
  text: >-
    The journeys of @n commuters, a sample from a normal population, take $\overline{x} = @centre$ minutes on
    average, with the standard deviation $s = @s$. Use a table of the $t$ distribution.
  parts:
    se: {ask: Find the standard error of the mean., type: number, answer: s / sqrt(n), places: 2, unit: &min [minutes, min]}
    ends:
      ask: Find the ends of the @level% confidence interval for the mean.
      type: list
      answer: centre + [-1, 1] * q * se
      places: 2
      tolerance: 0.03
      unit: *min
      mistakes:
        uses-z:
          answer: centre + [-1, 1] * qnorm(0.5 + level / 200) * se
          why: The deviation is *estimated*, so the quantile is that of $t$, not of the normal distribution.
  solution:
    - $$\overline{x} \pm t_{@{n - 1}} \frac{s}{\sqrt{n}} \approx @centre \pm @{q:3} \cdot @{se:3}$$

regression-line:
  title: A least-squares line
  draw:
    _hours: {count: 5, from: 1..12, distinct: true}
    x: sort(_hours)
    y: {mean: 35 + 4 * x, sd: 6, places: 0}
  text:
    - Five students studied for $x$ hours and scored $y$ points. Fit $\widehat{y} = a + bx$ by least squares.
    - table: {rows: [{label: $x$, values: x}, {label: $y$, values: y}]}
  parts:
    b: {ask: Find the slope $b$., type: number, answer: 'covariance(x, y) / variance(x)', places: 2}
    a: {ask: Find the intercept $a$., type: number, answer: mean(y) - b * mean(x), places: 1}
  solution:
    - |
      $$\begin{aligned}
        b &= \frac{s_{xy}}{s_x^2} = \frac{@{covariance(x, y)}}{@{variance(x)}} = @b \\
        a &= \overline{y} - b\overline{x} = @a
      \end{aligned}$$
    - plot: {points: [{x: x, y: y}], x: x, lines: [{y: a + b * x}], x_label: Hours, y_label: Points}

box-plots:
  title: Reading box plots
  draw:
    _centres: {count: 3, from: 30..60 step 10, distinct: true}
    _spreads: {count: 3, from: [3, 7, 13], distinct: true}
    a: {count: 25, from: {mean: '_centres[1]', sd: '_spreads[1]', places: 0}}
    b: {count: 25, from: {mean: '_centres[2]', sd: '_spreads[2]', places: 0}}
    c: {count: 25, from: {mean: '_centres[3]', sd: '_spreads[3]', places: 0}}
  let:
    medians: [median(a), median(b), median(c)]
    ranges: matmul([quantile(a, [0.25, 0.75]), quantile(b, [0.25, 0.75]), quantile(c, [0.25, 0.75])], [-1, 1])
  require: ['max(medians) - sort(medians)[2] >= 5', 'max(ranges) - sort(ranges)[2] >= 5']
  text:
    - The plot shows how long three couriers take to deliver.
    - plot: {boxes: [{label: A, values: a}, {label: B, values: b}, {label: C, values: c}], y_label: Minutes}
  parts:
    slowest:
      {ask: 'Whose median is highest?', type: choice, shuffle: false, answer: argmax(medians),
       options: {A: Courier A, B: Courier B, C: Courier C}}
    widest:
      {ask: 'Whose interquartile range is widest?', type: choice, shuffle: false, answer: argmax(ranges),
       options: {A: Courier A, B: Courier B, C: Courier C}}
  solution:
    - The medians, the lines in the boxes, are @{medians:items}. The boxes' lengths are @{ranges:items}.
