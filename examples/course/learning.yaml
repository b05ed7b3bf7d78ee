which-classifier:
  title: A classifier by its boundary
  draw: {model: [neighbour, tree, logistic], sample: 1..3}
  shared: []
  text:
    - A classifier was fitted to these points. It predicts the class of the black ones in the shaded region.
    - {image: pictures/@model-@sample.png, alt: Two classes of points and a shaded region, width: 45%}
  parts:
    which:
      ask: Which classifier is it?
      type: choice
      options: {neighbour: The nearest neighbour, tree: A decision tree, logistic: Logistic regression}
      answer: model
  solution:
    - |
      Look at the _shape_ of the boundary:
      - logistic regression draws **one straight line**;
      - a tree cuts only along the axes;
      - the nearest neighbour gets every training point right, with edges at any angle.

name-the-metric:
  title: Naming a metric
  draw: {hits: 20..60, alarms: 3..19, misses: 3..19, metric: [precision, recall, specificity]}
  shared: []
  let:
    rest: 200 - hits - alarms - misses
    top: if(metric == "specificity", rest, hits)
    bottom: top + if(metric == "recall", misses, alarms)
  require: [alarms != misses]
  text:
    - A filter looks for spam, the *positive* class. A report rates it at $@top / @bottom$.
    - table:
        matrix: '[[hits, misses], [alarms, rest]]'
        rows: [Spam, Not spam]
        columns: [Flagged, Let through]
  parts:
    term:
      ask: What is this metric called?
      type: text
      answer:
        - '@metric'
        - {when: metric == "precision", text: positive predictive value}
        - {when: metric == "recall", text: sensitivity}
        - {when: metric == "recall", text: true positive rate}
        - {when: metric == "specificity", text: true negative rate}

ridge-regression:
  title: Ridge regression with two features
  draw:
    X: {count: 3, from: {count: 2, from: -2..3}}
    y: {count: 3, from: -4..6}
    strength: 1..4
  text: >-
    Fit $\argmin_{\bm{w}} \|X\bm{w} - \bm{y}\|^2 + \lambda \|\bm{w}\|^2$, with no intercept, to
    $$X = @X, \quad \bm{y} = @{y:column}, \quad \lambda = @strength.$$
  parts:
    G:
      ask: Find $G = X^\top X + \lambda I$.
      type: matrix
      answer: matmul(transpose(X), X) + strength * identity(2)
      whole: true
    w:
      {ask: 'Find $\bm{w}$.', type: list, places: 2, points: 1.5,
       answer: 'solve(G, matmul(transpose(X), y))', guard: det(G) != 0}
  solution:
    - $$\bm{w} = G^{-1} X^\top \bm{y} = @{inverse(G):fraction} @{matmul(transpose(X), y):column} = @{w:column}$$

cross-entropy:
  title: Softmax and cross-entropy
  draw:
    z: {count: 3, from: -1..2 step 0.1, distinct: true}
    label: 1..3
  text: A network gives three classes the logits $\bm{z} = @z$. The true class is number @label.
  parts:
    p: {ask: Find the three probabilities., type: list, answer: softmax(z), places: 3}
    loss:
      ask: Find the cross-entropy loss, in nats.
      type: number
      answer: -ln(p[label])
      guard: explained
      places: 2
      mistakes:
        in-bits: {answer: '-log2(p[label])', why: 'That is in bits. Nats take the natural logarithm.'}
  solution:
    - $$p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}, \qquad \mathcal{L} = -\ln p_@label = @loss$$
    - plot: {categories: 'range(1, 3)', bars: [{y: p}], x_label: Class, y_label: Probability}

logistic-step:
  title: One step of logistic regression
  draw:
    w: {count: 2, from: -0.9..0.9}
    x: {count: 2, from: [-2, -1, 1, 2, 3]}
    y: [0, 1]
    eta: [0.2, 0.5, 1]
  text: |
    The model is $p = \sigma(\bm{w} \cdot \bm{x})$, with the log loss. Take one step of gradient descent, given
    - the weights $\bm{w} = @w$;
    - the example $\bm{x} = @x$ of the class $y = @y$;
    - the learning rate $\eta = @eta$.
  parts:
    p: {ask: Find $p$ before the step., type: number, answer: 'sigmoid(dot(w, x))', places: 3}
    moved:
      ask: Find the weights after the step.
      type: list
      answer: w - eta * (p - y) * x
      places: 2
      mistakes:
        climbs: {answer: w + eta * (p - y) * x, why: Descent goes *against* the gradient.}
  solution:
    - $$\bm{w} - \eta \underbrace{(p - y)\,\bm{x}}_{\text{gradient}} = @moved$$

information-gain:
  title: The information gain of a split
  draw: {left: {count: 2, from: 1..9}, right: {count: 2, from: 1..9}}
  let:
    both: left + right
    h_left: -dot(left, log2(left / sum(left))) / sum(left)
    h_right: -dot(right, log2(right / sum(right))) / sum(right)
  prefer: [gain > 0.03]
  text:
    - A node of a decision tree sends its examples to two children.
    - table: {matrix: '[left, right]', rows: [Left child, Right child], columns: [Cats, Dogs]}
  parts:
    h: {ask: 'Find the entropy of the node, in bits.', type: number, places: 3,
        answer: '-dot(both, log2(both / sum(both))) / sum(both)'}
    gain: {ask: 'Find the information gain, in bits.', type: number, places: 2, tolerance: 0.01,
           answer: h - (sum(left) * h_left + sum(right) * h_right) / sum(both)}
  solution:
    - The children's entropies are about @{h_left:3} and @{h_right:3}, and each counts by its size.
    - $$H - \tfrac{@{sum(left)}}{@{sum(both)}} H_\text{left} - \tfrac{@{sum(right)}}{@{sum(both)}} H_\text{right} = @gain$$
