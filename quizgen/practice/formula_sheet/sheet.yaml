title: {en: 'Regularization: formulas', ru: 'Регуляризация: формулы'}
sections:
  - title: Early stopping
    lines:
      - en: >-
          **Patience.** An epoch improves if its validation loss is strictly below the record: save a checkpoint
          and zero the counter. Otherwise, a tie included, add 1. Stop at $k = k_{\mathrm{best}} + P$, and restore
          the weights of $k_{\mathrm{best}}$.
        ru: >-
          **Patience.** Эпоха — улучшение, если ошибка на валидации строго меньше рекорда: сохраняем checkpoint,
          обнуляем счётчик. Иначе (и при равенстве) прибавляем 1. Стоп при $k = k_{\mathrm{best}} + P$, откат к
          весам эпохи $k_{\mathrm{best}}$.
      - en: >-
          **The aim.** $k_{ES} = \arg\min_k E_{\mathrm{val}}(k)$ and $E_{ES} = E_{\mathrm{val}}(k_{ES})$. Being a
          minimum, $E_{ES}$ is optimistic: choose by it, but report the test error. Compare errors per example.
        ru: >-
          **Цель.** $k_{ES} = \arg\min_k E_{\mathrm{val}}(k)$, $E_{ES} = E_{\mathrm{val}}(k_{ES})$. Как всякий
          минимум, $E_{ES}$ занижена: по ней выбирают, а в отчёт идёт ошибка на тесте.
          Сравнивают средние ошибки в расчёте на один пример.
      - beyond: true
        en: '**Generalization loss.** $100\,(E / E_{\mathrm{best}} - 1)$ per cent.'
        ru: '**Generalization loss.** $100\,(E / E_{\mathrm{best}} - 1)$ процентов.'
  - title: {en: 'Penalties (λ is the strength)', ru: 'Штрафы (λ — сила штрафа)'}
    lines:
      - en: '**Objective.** $\frac{1}{N} \sum_n (y_n - \hat{y}_n)^2 + \lambda R(\mathbf{w})$. $\lambda$ is chosen on validation data.'
        ru: '**Целевая функция.** $\frac{1}{N} \sum_n (y_n - \hat{y}_n)^2 + \lambda R(\mathbf{w})$. $\lambda$ выбирают по валидации.'
      - en: '**L2.** $\|\mathbf{w}\|_2^2 = \sum_d w_d^2$, with the gradient $2 w_d$. Identical features share the weight equally.'
        ru: '**L2.** $\|\mathbf{w}\|_2^2 = \sum_d w_d^2$, градиент $2 w_d$. Одинаковые признаки делят вес поровну.'
      - en: '**L1.** $\|\mathbf{w}\|_1 = \sum_d |w_d|$, with the gradient $\operatorname{sign}(w_d)$. It can set weights to exactly 0.'
        ru: '**L1.** $\|\mathbf{w}\|_1 = \sum_d |w_d|$, градиент $\operatorname{sign}(w_d)$. Может в точности обнулять веса.'
      - en: '**ElasticNet.** $\alpha \|\mathbf{w}\|_2^2 + (1 - \alpha) \|\mathbf{w}\|_1$: here $\alpha$ weights the L2 term.'
        ru: '**ElasticNet.** $\alpha \|\mathbf{w}\|_2^2 + (1 - \alpha) \|\mathbf{w}\|_1$: здесь $\alpha$ стоит при L2.'
      - beyond: true
        en: >-
          **Optima.** The bias is not penalized. Ridge with one feature: $w = \sum x y / (\sum x^2 + N \lambda)$. For $(w - z)^2 + \lambda |w|$:
          $w = \operatorname{sign}(z) \max(|z| - \lambda / 2, 0)$.
        ru: >-
          **Минимумы.** Смещение не штрафуют. Ridge, один признак: $w = \sum x y / (\sum x^2 + N \lambda)$. Для $(w - z)^2 + \lambda |w|$:
          $w = \operatorname{sign}(z) \max(|z| - \lambda / 2, 0)$.
      - beyond: true
        en: >-
          **In scikit-learn** `alpha` is $N \lambda$ for Ridge, $\lambda / 2$ for Lasso and $\lambda (1 + \alpha) / 2$
          for ElasticNet, whose `l1_ratio` is $(1 - \alpha) / (1 + \alpha)$. In PyTorch's SGD, `weight_decay` is $2 \lambda$.
        ru: >-
          **В scikit-learn** `alpha` — это $N \lambda$ для Ridge, $\lambda / 2$ для Lasso и $\lambda (1 + \alpha) / 2$
          для ElasticNet, где `l1_ratio` равен $(1 - \alpha) / (1 + \alpha)$. В SGD из PyTorch `weight_decay` равен $2 \lambda$.
  - title: {en: 'Shrinkage (λ is the curvature, γ the strength)', ru: 'Сжатие (λ — кривизна, γ — сила штрафа)'}
    lines:
      - en: >-
          **Descent** on $\frac{\lambda}{2} (w - w^*)^2$ from 0, at the rate $\eta$, reaches
          $[1 - (1 - \eta \lambda)^{\tau}]\, w^*$ in $\tau$ steps. On any error, it moves at most
          $\eta \tau \max \|\nabla E\|$.
        ru: >-
          **Спуск** по $\frac{\lambda}{2} (w - w^*)^2$ из нуля с шагом $\eta$ за $\tau$ шагов даёт
          $[1 - (1 - \eta \lambda)^{\tau}]\, w^*$. При любой функции ошибки веса сдвинутся не больше чем на
          $\eta \tau \max \|\nabla E\|$.
      - en: >-
          **Weight decay** $\frac{\gamma}{2} w^2$ makes the step $w \leftarrow (1 - \eta \gamma) w - \eta \nabla E$
          and ends at $\frac{\lambda}{\lambda + \gamma} w^*$.
        ru: >-
          **Weight decay** $\frac{\gamma}{2} w^2$: шаг $w \leftarrow (1 - \eta \gamma) w - \eta \nabla E$, минимум в
          точке $\frac{\lambda}{\lambda + \gamma} w^*$.
      - en: >-
          **They agree** at $\tau = -\ln(1 + \lambda / \gamma) / \ln(1 - \eta \lambda)$. Along flat directions,
          $\tau \approx 1 / (\eta \gamma)$.
        ru: >-
          **Результаты совпадают** при $\tau = -\ln(1 + \lambda / \gamma) / \ln(1 - \eta \lambda)$. Для пологих
          направлений $\tau \approx 1 / (\eta \gamma)$.
      - en: '**Without the ½**, for the penalty $\gamma w^2$, put $2 \gamma$ for $\gamma$ in all of these.'
        ru: '**Без ½**, для штрафа $\gamma w^2$, всюду замените $\gamma$ на $2 \gamma$.'
  - title: {en: 'Dropout (p is the probability to drop)', ru: 'Dropout (p — вероятность выключения)'}
    lines:
      - beyond: true
        en: >-
          **Classic** dropout multiplies by $1 - p$ at test time. **Inverted** dropout divides the kept units by
          $1 - p$ in training: the mean $m$ stays, and the variance $v$ becomes $(v + p m^2) / (1 - p)$. Of $n$ units,
          $n (1 - p)$ are live on average, in one of $2^n$ sub-networks. No parameter is removed.
        ru: >-
          **Классический** dropout умножает на $1 - p$ при тестировании. **Inverted** dropout делит оставшиеся
          активации на $1 - p$ при обучении: среднее $m$ сохраняется, дисперсия $v$ становится
          $(v + p m^2) / (1 - p)$. Из $n$ нейронов в среднем работают $n (1 - p)$, подсетей $2^n$. Параметры не удаляются.
