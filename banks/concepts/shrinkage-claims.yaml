shrinkage-claims:
  title: {en: 'True or false: why stopping regularizes', ru: 'Верно или нет: остановка как регуляризация'}
  topic: concepts
  difficulty: hard
  claims: true

  text:
    en: >-
      Gradient descent makes $\tau$ steps with learning rate $\eta$. Along one direction the error is the
      parabola $E(w) = \frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda > 0$ and $w^* \ne 0$. On it,
      descent starts at $w = 0$, and $0 < \eta\lambda < 1$. Unless a statement says otherwise, weight decay adds
      $\frac{\gamma}{2} w^2$ with $\gamma > 0$, and training with it runs to convergence.
    ru: >-
      Градиентный спуск делает $\tau$ шагов с learning rate $\eta$. Вдоль одного направления ошибка — парабола
      $E(w) = \frac{\lambda}{2}(w - w^*)^2$ с кривизной $\lambda > 0$, причём $w^* \ne 0$. Спуск по ней
      начинается с $w = 0$, и $0 < \eta\lambda < 1$. Если не сказано иное, weight decay добавляет
      $\frac{\gamma}{2} w^2$, где $\gamma > 0$, и обучение с ним идёт до сходимости.

  parts:
    claims:
      ask:
        en: Which statements about early stopping and weight decay are true?
        ru: Какие утверждения об early stopping и weight decay верны?
      type: choice
      points: 2
      claims:
        # Why stopping regularizes
        error-untouched:
          title: {en: Early stopping and the error function, ru: Early stopping и функция ошибки}
          true:
            en: Early stopping leaves the formula for a step of descent unchanged.
            ru: Early stopping оставляет формулу шага градиентного спуска точно такой же, как в обычном обучении.
          false:
            en: Early stopping adds an extra term to the formula for a step of descent.
            ru: Early stopping добавляет в формулу шага градиентного спуска ещё одно слагаемое.
          why:
            en: >-
              The error function and the architecture stay the same. What is limited is the path that the
              weights have time to travel.
            ru: >-
              Функция ошибки и архитектура остаются прежними. Остановка лишь не даёт весам уйти далеко от
              начальных.
        small-is-linear:
          title: {en: A network with small weights, ru: Сеть с малыми весами}
          true:
            en: >-
              With bounded inputs and zero biases, a tanh network is close to a linear function when its weights
              are very small.
            ru: >-
              При ограниченных входах и нулевых смещениях сеть с tanh близка к линейной функции, когда её веса
              очень малы.
          false:
            en: >-
              With bounded inputs and zero biases, a tanh network is close to a linear function when its weights
              are very large.
            ru: >-
              При ограниченных входах и нулевых смещениях сеть с tanh близка к линейной функции, когда её веса
              очень велики.
          why:
            en: >-
              Near zero $\tanh z \approx z$, and a composition of linear maps is linear. Wiggly functions need
              large weights.
            ru: >-
              Возле нуля $\tanh z \approx z$, а композиция линейных функций линейна. Резкие изгибы появляются
              лишь при больших весах.
        reach-is-a-bound:
          title: {en: How far the weights can get, ru: Как далеко могут уйти веса}
          true:
            en: >-
              If the gradient's norm never exceeds $G$, the weights always end at most $\eta\tau G$ away from
              their start.
            ru: >-
              Если норма градиента никогда не превышает $G$, веса всегда оказываются на расстоянии не больше
              $\eta\tau G$ от старта.
          false:
            en: >-
              If the gradient's norm never exceeds $G$, the weights always end at least $\eta\tau G$ away from
              their start.
            ru: >-
              Если норма градиента никогда не превышает $G$, веса всегда оказываются на расстоянии не меньше
              $\eta\tau G$ от старта.
          why:
            en: >-
              Each step moves the weights by at most $\eta G$, so $\tau$ steps keep them within the radius
              $\eta\tau G$.
            ru: >-
              Каждый шаг сдвигает веса не больше чем на $\eta G$, поэтому за $\tau$ шагов они не выйдут за
              радиус $\eta\tau G$.
        epochs-as-complexity:
          title: {en: Epochs as a complexity knob, ru: Число эпох как регулятор сложности}
          true:
            en: >-
              For a network that starts from small weights, training longer usually acts like choosing a more
              flexible model.
            ru: >-
              Для сети, которая стартует с малых весов, более долгое обучение обычно действует как выбор более
              гибкой модели.
          false:
            en: >-
              For a network that starts from small weights, training longer usually acts like choosing a less
              flexible model.
            ru: >-
              Для сети, которая стартует с малых весов, более долгое обучение обычно действует как выбор менее
              гибкой модели.
          why:
            en: >-
              More steps bring more functions within reach, so effective capacity grows. That is why the
              validation curve has the U shape of error against complexity.
            ru: >-
              Чем больше шагов, тем больше функций достижимо и тем выше effective capacity. Поэтому кривая
              validation U-образна, как и кривая «сложность — ошибка».
        start-matters:
          title: {en: What early stopping pulls towards, ru: Где early stopping удерживает веса}
          true:
            en: >-
              Whatever a network's initial weights, stopping after a few small steps leaves them close to their
              start.
            ru: >-
              При любых начальных весах сети остановка после нескольких малых шагов оставляет их вблизи исходных
              значений.
          false:
            en: >-
              Whatever a network's initial weights, stopping after a few small steps leaves them close to the zero
              vector.
            ru: >-
              При любых начальных весах сети остановка после нескольких малых шагов оставляет их вблизи нулевых
              значений.
          why:
            en: >-
              Stopping limits the distance travelled. It gives small weights just because training starts from
              small ones.
            ru: >-
              Остановка ограничивает пройденный путь. Малые веса получаются лишь потому, что обучение с малых и
              начинается.
        # Descent on a parabola
        curvature-meaning:
          title: {en: What curvature means, ru: Что означает кривизна}
          true:
            en: The data determine the weights most precisely along directions of high curvature.
            ru: Данные точнее всего определяют веса вдоль направлений с большой кривизной.
          false:
            en: The data determine the weights most precisely along directions of low curvature.
            ru: Данные точнее всего определяют веса вдоль направлений с малой кривизной.
          why:
            en: >-
              With a large $\lambda$ the walls are steep, and a small move from $w^*$ costs much error. Along a
              flat direction the data hardly care.
            ru: >-
              При большом $\lambda$ стенки крутые, и малый сдвиг от $w^*$ сильно увеличивает ошибку. Вдоль
              пологого направления ошибка от веса почти не зависит.
        geometric-approach:
          title: {en: How descent nears the minimum, ru: Как спуск приближается к минимуму}
          true:
            en: On the parabola, each step of plain descent multiplies the distance to $w^*$ by the same number.
            ru: На параболе каждый шаг обычного спуска сокращает расстояние до $w^*$ в одно и то же число раз.
          false:
            en: On the parabola, each step of plain descent subtracts the same number from the distance to $w^*$.
            ru: На параболе каждый шаг обычного спуска сокращает расстояние до $w^*$ на одну и ту же величину.
          why:
            en: >-
              The gradient $\lambda (w - w^*)$ is proportional to the distance, so each step multiplies the
              distance by $1 - \eta\lambda$.
            ru: >-
              Градиент $\lambda (w - w^*)$ пропорционален расстоянию, поэтому каждый шаг умножает расстояние на
              $1 - \eta\lambda$.
        no-overshoot:
          title: {en: Whether descent passes the minimum, ru: Проскакивает ли спуск минимум}
          true:
            en: On the parabola, with $0 < \eta\lambda < 1$, plain descent always stays short of the minimum $w^*$.
            ru: >-
              На параболе при $0 < \eta\lambda < 1$ обычный спуск всегда остаётся по одну сторону от минимума
              $w^*$.
          false:
            en: On the parabola, with $0 < \eta\lambda < 1$, plain descent always ends up passing the minimum $w^*$.
            ru: >-
              На параболе при $0 < \eta\lambda < 1$ обычный спуск всегда рано или поздно проскакивает минимум
              $w^*$.
          why:
            en: >-
              After $\tau$ steps $w = [1 - (1 - \eta\lambda)^\tau] w^*$, and the bracket lies between 0 and 1.
              Overshooting needs $\eta\lambda > 1$.
            ru: >-
              После $\tau$ шагов $w = [1 - (1 - \eta\lambda)^\tau] w^*$, а скобка лежит между 0 и 1. Чтобы проскочить минимум, нужно $\eta\lambda > 1$.
        steep-first:
          title: {en: Which directions descent learns first, ru: Какие направления спуск проходит первыми}
          true:
            en: >-
              In the same number of steps, plain descent covers a larger share of the way to $w^*$ along a steep
              direction than along a flat one.
            ru: >-
              Доля пути до $w^*$, пройденная обычным спуском за $\tau$ шагов, вдоль крутого направления больше,
              чем вдоль пологого.
          false:
            en: >-
              In the same number of steps, plain descent covers a larger share of the way to $w^*$ along a flat
              direction than along a steep one.
            ru: >-
              Доля пути до $w^*$, пройденная обычным спуском за $\tau$ шагов, вдоль пологого направления больше,
              чем вдоль крутого.
          why:
            en: >-
              The share covered, $1 - (1 - \eta\lambda)^\tau$, grows with $\lambda$. Stopping early leaves the
              flat directions near zero.
            ru: >-
              Пройденная доля $1 - (1 - \eta\lambda)^\tau$ растёт с $\lambda$. При ранней остановке веса
              вдоль пологих направлений остаются возле нуля.
        share-ignores-target:
          title: {en: The share covered and the size of the optimum, ru: Пройденная доля и величина оптимума}
          true:
            en: >-
              The share of the way to $w^*$ that plain descent covers in $\tau$ steps is the same for $w^* = 1$
              as for $w^* = 10$.
            ru: >-
              Доля пути до $w^*$, которую обычный спуск проходит за $\tau$ шагов, при $w^* = 1$ такая же, как
              при $w^* = 10$.
          false:
            en: >-
              The share of the way to $w^*$ that plain descent covers in $\tau$ steps is larger for $w^* = 1$
              than for $w^* = 10$.
            ru: >-
              Доля пути до $w^*$, которую обычный спуск проходит за $\tau$ шагов, при $w^* = 1$ больше, чем при
              $w^* = 10$.
          why:
            en: >-
              A more distant minimum gives a proportionally larger gradient. The share $1 - (1 - \eta\lambda)^\tau$
              has no $w^*$ in it.
            ru: >-
              Во сколько раз дальше минимум, во столько же раз больше градиент. В долю
              $1 - (1 - \eta\lambda)^\tau$ величина $w^*$ не входит.
        # Weight decay
        decay-never-zeroes:
          title: {en: Whether weight decay zeroes a weight, ru: Обнуляет ли weight decay вес}
          true:
            en: >-
              On the parabola, weight decay with a large but finite $\gamma$ never makes the optimal weight
              exactly zero.
            ru: >-
              На параболе weight decay с большим, но конечным $\gamma$ никогда не делает оптимальный вес в
              точности нулевым.
          false:
            en: >-
              On the parabola, weight decay with a large but finite $\gamma$ can make the optimal weight exactly
              zero.
            ru: >-
              На параболе weight decay с большим, но конечным $\gamma$ может сделать оптимальный вес в точности
              нулевым.
          why:
            en: >-
              The optimum is $\frac{\lambda}{\lambda + \gamma} w^*$, a positive share of $w^*$ for any finite
              $\gamma$.
            ru: >-
              Оптимум равен $\frac{\lambda}{\lambda + \gamma} w^*$, а это положительная доля $w^*$ при любом
              конечном $\gamma$.
        decay-balance:
          title: {en: The gradient at the decayed optimum, ru: Градиент в оптимуме с weight decay}
          true:
            en: >-
              At the optimum with weight decay, the derivative of the error $E$ alone is opposite to
              that of the penalty.
            ru: >-
              В точке оптимума с weight decay производная одной лишь ошибки $E$ противоположна
              производной штрафа.
          false:
            en: >-
              At the optimum with weight decay, the derivative of the error $E$ alone is zero, as is
              that of the penalty.
            ru: >-
              В точке оптимума с weight decay производная одной лишь ошибки $E$ равна нулю, как и
              производная штрафа.
          why:
            en: >-
              It is the sum that has zero derivative: $\lambda (w - w^*) + \gamma w = 0$. The two pulls balance,
              and neither is zero.
            ru: >-
              Нулю равна производная суммы: $\lambda (w - w^*) + \gamma w = 0$. Две силы уравновешены, и ни одна
              не равна нулю.
        kept-share:
          title:
            en: The share that weight decay keeps
            ru: Какую долю сохраняет weight decay
          true:
            en: On the parabola, with $\lambda = 3$ and $\gamma = 1$, weight decay ends at $0.75\, w^*$.
            ru: На параболе при $\lambda = 3$ и $\gamma = 1$ weight decay приводит в точку $0.75\, w^*$.
          false:
            en: On the parabola, with $\lambda = 3$ and $\gamma = 1$, weight decay ends at $0.25\, w^*$.
            ru: На параболе при $\lambda = 3$ и $\gamma = 1$ weight decay приводит в точку $0.25\, w^*$.
          why:
            en: >-
              The share kept is $\lambda / (\lambda + \gamma) = 3/4$. The remaining quarter is what the penalty
              takes away.
            ru: Сохраняется доля $\lambda / (\lambda + \gamma) = 3/4$. Оставшуюся четверть отнимает штраф.
        the-half:
          title: {en: The penalty with and without ½, ru: Штраф с ½ и без ½}
          true:
            en: >-
              At the same $\gamma$, the penalty $\gamma w^2$ pulls on a weight twice as hard as
              $\frac{\gamma}{2} w^2$ does.
            ru: >-
              При одном и том же $\gamma$ штраф $\gamma w^2$ тянет вес к нулю вдвое сильнее, чем
              $\frac{\gamma}{2} w^2$.
          false:
            en: >-
              At the same $\gamma$, the penalty $\gamma w^2$ pulls on a weight exactly as hard as
              $\frac{\gamma}{2} w^2$ does.
            ru: >-
              При одном и том же $\gamma$ штраф $\gamma w^2$ тянет вес к нулю с той же силой, что и
              $\frac{\gamma}{2} w^2$.
          why:
            en: >-
              Their derivatives are $2\gamma w$ and $\gamma w$. Without the ½, put $2\gamma$ for $\gamma$ in
              every formula.
            ru: >-
              Их производные равны $2\gamma w$ и $\gamma w$. Если ½ нет, во всех формулах вместо $\gamma$ нужно
              писать $2\gamma$.
        decay-step-size:
          title: {en: What a step of decay takes away, ru: Сколько отнимает шаг weight decay}
          true:
            en: >-
              In one step, the penalty of weight decay always takes the same fraction off a large weight as off
              a small one.
            ru: За один шаг штраф weight decay всегда отнимает у большого и у малого веса одну и ту же долю.
          false:
            en: >-
              In one step, the penalty of weight decay always takes the same amount off a large weight as off a
              small one.
            ru: За один шаг штраф weight decay всегда отнимает у большого и у малого веса одну и ту же величину.
          why:
            en: >-
              The penalty's part of the step is $-\eta\gamma w$, proportional to the weight. A fixed amount is
              what L1 takes.
            ru: Вклад штрафа в шаг равен $-\eta\gamma w$ и пропорционален весу. Постоянную величину отнимает L1.
        decay-ignores-rate:
          title: {en: The learning rate and the decayed optimum, ru: Learning rate и оптимум с weight decay}
          true:
            en: On the parabola, with weight decay, halving $\eta$ leaves the final weight unchanged.
            ru: Если уменьшить $\eta$ вдвое, итоговый вес при обучении с weight decay на параболе останется прежним.
          false:
            en: On the parabola, with weight decay, halving $\eta$ moves the final weight closer to zero.
            ru: Если уменьшить $\eta$ вдвое, итоговый вес при обучении с weight decay на параболе станет ближе к нулю.
          why:
            en: >-
              The minimum of the sum is $\frac{\lambda}{\lambda + \gamma} w^*$. The learning rate sets just how
              fast it is reached.
            ru: >-
              Минимум суммы равен $\frac{\lambda}{\lambda + \gamma} w^*$. От learning rate зависит лишь то, как
              быстро он достигается.
        # The two compared
        rate-and-steps:
          title: {en: The learning rate and the stopping time, ru: Learning rate и момент остановки}
          true:
            en: >-
              If a small $\eta$ is halved, early stopping needs about twice as many steps to regularize just as
              strongly.
            ru: >-
              Если малое $\eta$ уменьшить вдвое, то для регуляризации той же силы early stopping должен сделать
              примерно вдвое больше шагов.
          false:
            en: >-
              If a small $\eta$ is halved, early stopping needs about half as many steps to regularize just as
              strongly.
            ru: >-
              Если малое $\eta$ уменьшить вдвое, то для регуляризации той же силы early stopping должен сделать
              примерно вдвое меньше шагов.
          why:
            en: >-
              What counts is the product $\eta\tau$: the matching strength of weight decay is
              $\gamma \approx 1 / (\eta\tau)$.
            ru: >-
              Важно произведение $\eta\tau$: соответствующая сила weight decay равна
              $\gamma \approx 1 / (\eta\tau)$.
        stronger-is-sooner:
          title: {en: Steps against strength, ru: Число шагов и сила штрафа}
          true:
            en: To imitate weight decay with a larger $\gamma$, plain descent should be stopped sooner.
            ru: >-
              Чтобы воспроизвести weight decay с более сильным штрафом $\gamma$, обычный спуск нужно остановить
              раньше.
          false:
            en: To imitate weight decay with a larger $\gamma$, plain descent should be stopped later.
            ru: >-
              Чтобы воспроизвести weight decay с более сильным штрафом $\gamma$, обычный спуск нужно остановить
              позже.
          why:
            en: >-
              Both leave the weight nearer zero: $\tau \approx 1 / (\eta\gamma)$. Few steps mean strong
              regularization.
            ru: >-
              И то и другое оставляет вес ближе к нулю: $\tau \approx 1 / (\eta\gamma)$. Мало шагов — сильная
              регуляризация.
        match-is-approximate:
          title: {en: Where the match holds, ru: Где верно соответствие}
          true:
            en: >-
              With a well-chosen $\tau$, stopping and weight decay give nearly the same weights in all very flat
              directions at once.
            ru: >-
              При удачном $\tau$ остановка и weight decay дают почти одинаковые веса во всех очень пологих
              направлениях.
          false:
            en: >-
              With a well-chosen $\tau$, stopping and weight decay give exactly the same weights for every
              possible curvature at once.
            ru: >-
              При удачном $\tau$ остановка и weight decay дают в точности одинаковые веса сразу при всех
              значениях кривизны.
          why:
            en: >-
              The exact match, $\tau \ln(1 - \eta\lambda) = -\ln(1 + \lambda/\gamma)$, depends on $\lambda$. The
              curvature cancels only approximately, when $\eta\lambda$ and $\lambda/\gamma$ are small.
            ru: >-
              Точное условие $\tau \ln(1 - \eta\lambda) = -\ln(1 + \lambda/\gamma)$ зависит от $\lambda$.
              Кривизна сокращается лишь приближённо, когда $\eta\lambda$ и $\lambda/\gamma$ малы.
        flat-shrunk-most:
          title:
            en: Where the penalty outweighs the error
            ru: Где штраф сильнее данных
          true:
            en: >-
              Along a direction whose curvature $\lambda$ is far below $\gamma$, weight decay leaves the weight
              close to zero.
            ru: >-
              Вдоль направления, где кривизна $\lambda$ намного меньше $\gamma$, weight decay оставляет вес
              возле нуля.
          false:
            en: >-
              Along a direction whose curvature $\lambda$ is far below $\gamma$, weight decay leaves the weight
              close to $w^*$.
            ru: >-
              Вдоль направления, где кривизна $\lambda$ намного меньше $\gamma$, weight decay оставляет вес
              возле $w^*$.
          why:
            en: >-
              The share kept, $\lambda / (\lambda + \gamma)$, is then near 0: along a flat direction the penalty
              outweighs the error.
            ru: >-
              Сохраняемая доля $\lambda / (\lambda + \gamma)$ тогда близка к нулю: вдоль пологого направления
              штраф перевешивает.
        ridge-directions:
          title: {en: Ridge regression and the variance of the data, ru: Ridge-регрессия и дисперсия данных}
          true:
            en: >-
              Ridge regression shrinks weights by the largest share along the directions in which the inputs
              vary least.
            ru: >-
              В ridge-регрессии относительное сжатие весов сильнее всего вдоль направлений, где дисперсия
              входных данных мала.
          false:
            en: >-
              Ridge regression shrinks weights by the largest share along the directions in which the inputs
              vary most.
            ru: >-
              В ridge-регрессии относительное сжатие весов сильнее всего вдоль направлений, где дисперсия
              входных данных велика.
          why:
            en: >-
              Low variance means low curvature $\lambda$, and so a small kept share
              $\lambda / (\lambda + \gamma)$. Early stopping holds back the same directions.
            ru: >-
              Малая дисперсия — это малая кривизна $\lambda$, а значит, и малая сохранённая доля
              $\lambda / (\lambda + \gamma)$. Те же направления сдерживает и early stopping.
        one-run-many-doses:
          title: {en: What one run can compare, ru: Что можно сравнить за один запуск}
          true:
            en: A single training run gives the exact weights for each of many different stopping times.
            ru: >-
              Один запуск обучения даёт точные значения весов для каждого из многих моментов остановки.
          false:
            en: >-
              A single training run gives the exact solution of weight decay for each of many values of $\gamma$.
            ru: >-
              Один запуск обучения даёт точное решение с weight decay для каждого из многих значений $\gamma$.
          why:
            en: >-
              A run passes through every earlier stopping time on its way. Each $\gamma$ changes the objective
              and needs its own training; $\gamma \approx 1 / (\eta\tau)$ is only an approximation.
            ru: >-
              За один запуск проверяются все моменты остановки. А каждое $\gamma$ меняет целевую
              функцию и требует своего обучения; $\gamma \approx 1 / (\eta\tau)$ — лишь приближение.

  hints:
    - en: Judge each statement by itself. Write out one step of descent on the parabola, and see what $\tau$ steps do.
      ru: Оценивайте каждое утверждение отдельно. Выпишите один шаг спуска по параболе и посмотрите, что дадут $\tau$ шагов.
    - en: For weight decay, set the derivative of the error plus the penalty to zero. Then try a tiny and a large $\lambda$.
      ru: Для weight decay приравняйте к нулю производную суммы ошибки и штрафа. Затем подставьте малое и большое $\lambda$.

  solution:
    - en: >-
        The idea to keep: stopping keeps the share $1 - (1 - \eta\lambda)^\tau$ of $w^*$, and weight decay the
        share $\lambda / (\lambda + \gamma)$. Both spare steep directions and hold flat ones near zero.
      ru: >-
        Главное: остановка сохраняет от $w^*$ долю $1 - (1 - \eta\lambda)^\tau$, а weight decay — долю
        $\lambda / (\lambda + \gamma)$. Оба способа почти не меняют веса вдоль крутых направлений, а вдоль пологих держат их возле нуля.
