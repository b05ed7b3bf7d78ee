# Each card is an idea of the course, and they stand in the lessons' order.
# A card prints as its title and the back of each fact, in at most ten lines of a terminal.
# A claim that no card names gets the card of its entry.
cards:
  overfitting:
    title: {en: Overfitting, ru: Переобучение}
    section:
      en: '“When to press stop”: “Three ways” and “Two curves”'
      ru: '«Когда нажать „стоп“»: «Три способа» и «Две кривые»'
    teaches: [
      curves-read, invent-overfitting, build-overfitting, explain, explain-overfitting, explain/why-overfit,
      explain-overfitting/memorizing, explain-overfitting/universal-approximation, explain-curves/signature,
      explain-curves/monotone-on-average, stopping-claims/memorizing, stopping-claims/overfitting-sign,
      stopping-claims/descent-goes-on, stopping-claims/early-phase, stopping-claims/training-trend,
      penalty-claims/fits-noise-too, stopping-claims/own-noise
    ]
    facts:
      risk:
        front:
          en: When does a network memorize rather than learn?
          ru: Когда сеть запоминает, а не учится?
        back:
          en: A network with many weights and few or noisy data can memorize the examples, noise included.
          ru: Большая сеть на малой или зашумлённой выборке может запомнить примеры вместе с их шумом.
      early:
        front: {en: 'Why do both errors fall at first?', ru: 'Почему вначале падают обе ошибки?'}
        back:
          en: Both errors fall while the network learns the pattern that the two sets share.
          ru: Обе ошибки падают, пока сеть усваивает закономерность, общую для двух выборок.
      late:
        front: {en: 'Why does the validation error turn upward?', ru: 'Почему validation error начинает расти?'}
        back:
          en: 'Then descent fits the training noise, which harms held-out examples: their noise is different.'
          ru: >-
            Затем сеть подстраивается под шум обучающих примеров. В отложенных шум другой, и ошибка на них
            растёт.
      sign:
        front: {en: 'What is the signature of overfitting?', ru: 'Каков признак переобучения?'}
        back:
          en: >-
            Overfitting shows as a training error that falls (on average, with SGD) while the validation error
            rises.
          ru: 'Переобучение выдаёт рост validation error на фоне убывающей (при SGD — в среднем) training error.'

  remedies:
    title: {en: Three remedies for overfitting, ru: Три метода против переобучения}
    section:
      en: '“When to press stop”: “Three ways”'
      ru: '«Когда нажать „стоп“»: «Три способа»'
    teaches: [
      explain/three-remedies, explain/tuning-is-no-remedy, explain-overfitting/effective-capacity,
      explain-overfitting/occams-razor, explain-overfitting/three-doses, explain-overfitting/dropout-idea,
      stopping-claims/measuring-is-no-cure, stopping-claims/nothing-removed, stopping-claims/patience-is-a-dose,
      penalty-claims/effective-capacity, penalty-claims/occams-razor, dropout-claims/parameters-stay,
      dropout-claims/co-adaptation, dropout-claims/choosing-rate, dropout-claims/combining-remedies,
      dropout-claims/fresh-mask, penalty-claims/decay-limits-size
    ]
    facts:
      stopping:
        front:
          en: What does early stopping limit, and what tunes it?
          ru: Что ограничивает early stopping и чем он настраивается?
        back:
          en: Early stopping limits training time; patience tunes it.
          ru: Early stopping ограничивает время обучения; настройка — patience.
      decay:
        front:
          en: What does weight decay limit, and what tunes it?
          ru: Что ограничивает weight decay и чем он настраивается?
        back:
          en: Weight decay limits the size of the weights; $\gamma$ tunes it.
          ru: Weight decay ограничивает величину весов; настройка — $\gamma$.
      dropout:
        front:
          en: What does dropout limit, and what tunes it?
          ru: Что ограничивает dropout и чем он настраивается?
        back:
          en: Dropout limits the reliance of units on each other; the share of units switched off tunes it.
          ru: Dropout ограничивает зависимость нейронов друг от друга; настройка — доля выключаемых нейронов.
      capacity:
        front:
          en: What do the three remedies reduce, if not the number of weights?
          ru: Что уменьшают три метода, если не число весов?
        back:
          en: >-
            None removes a weight. All lower the effective capacity: the range of functions that training can
            reach.
          ru: Веса не удаляются. Уменьшается effective capacity — набор функций, достижимых при обучении.
      razor:
        front: {en: 'What does Occam''s razor say of models?', ru: 'Что говорит о моделях бритва Оккама?'}
        back:
          en: 'Occam''s razor: of the models that explain the data, prefer the simplest.'
          ru: 'Бритва Оккама: если данным отвечают несколько моделей, берут простейшую.'

  names:
    title: {en: What the course calls the methods, ru: Как методы названы в курсе}
    section:
      en: '“When to press stop”: “Three ways”'
      ru: '«Когда нажать „стоп“»: «Три способа»'
    teaches: [
      method-names, recall-slide-titles, explain-overfitting/slide-titles, explain-overfitting/three-families
    ]
    facts:
      stopping:
        front:
          en: Which method is “Limiting Overfitting by Cross-validation”?
          ru: Какой метод назван «Limiting Overfitting by Cross-validation»?
        back:
          en: Early stopping is “Limiting Overfitting by Cross-validation”.
          ru: Early stopping — это «Limiting Overfitting by Cross-validation».
      decay:
        front:
          en: Which method is “Limiting Overfitting by Weights Regularization”?
          ru: Какой метод назван «Limiting Overfitting by Weights Regularization»?
        back:
          en: Weight decay is “Limiting Overfitting by Weights Regularization”.
          ru: Weight decay — это «Limiting Overfitting by Weights Regularization».
      dropout:
        front:
          en: Which method is “Limiting Overfitting by Stochastic Regularization”?
          ru: Какой метод назван «Limiting Overfitting by Stochastic Regularization»?
        back:
          en: Dropout is “Limiting Overfitting by Stochastic Regularization”.
          ru: Dropout — это «Limiting Overfitting by Stochastic Regularization».
      training:
        front: {en: 'Which method is “training control”?', ru: 'Какой метод относится к «training control»?'}
        back:
          en: The notes class early stopping as “training control”.
          ru: В конспекте early stopping отнесён к «training control».
      complexity:
        front:
          en: Which method is “model complexity control”?
          ru: Какой метод относится к «model complexity control»?
        back:
          en: Weight decay is “model complexity control”.
          ru: Weight decay отнесён к «model complexity control».
      averaging:
        front:
          en: Which method is “randomization / model averaging”?
          ru: Какой метод относится к «randomization / model averaging»?
        back:
          en: Dropout is “randomization / model averaging”.
          ru: Dropout отнесён к «randomization / model averaging».

  hold-out:
    title: {en: Watching held-out data, ru: Наблюдение за отложенными данными}
    section:
      en: '“When to press stop”: “Two curves”'
      ru: '«Когда нажать „стоп“»: «Две кривые»'
    teaches: [
      recall-stopping-terms, explain-curves, explain-curves/four-lines, explain-curves/which-cross-validation,
      explain-curves/out-of-the-gradient, explain-curves/online-estimate, stopping-claims/validation-gradient,
      stopping-claims/one-split, stopping-claims/online-estimate, stopping-claims/generalization-error
    ]
    facts:
      procedure:
        front:
          en: What are the four lines of early stopping?
          ru: Из каких четырёх шагов состоит early stopping?
        back:
          en: Hold out some data, train on the rest, measure the held-out error, and stop when it increases.
          ru: >-
            Отложить часть данных, обучать на остальных, измерять ошибку на отложенных и остановиться, когда она
            растёт.
      split:
        front:
          en: Which cross-validation does early stopping use?
          ru: Какой вид cross-validation используется в early stopping?
        back:
          en: 'Its “cross-validation” is hold-out: one split and one run, not K-fold.'
          ru: '«Cross-validation» здесь означает hold-out: одно разбиение и одно обучение, а не K-fold.'
      gradient:
        front:
          en: Why does the validation error estimate the error on new data?
          ru: Почему validation error оценивает ошибку на новых данных?
        back:
          en: The validation set never enters the gradient, so to the network it is new data.
          ru: По validation set не вычисляют градиент, поэтому для сети это новые данные.
      online:
        front:
          en: In what sense is the validation curve an “online” estimate?
          ru: В каком смысле кривая validation — «online estimate»?
        back:
          en: 'The curve is an online estimate of the generalization error: it comes during training.'
          ru: 'Кривая — online estimate of the generalization error: оценка появляется по ходу обучения.'

  notation:
    title: {en: The curves and their minimum, ru: Кривые и их минимум}
    section:
      en: '“When to press stop”: “Two curves”'
      ru: '«Когда нажать „стоп“»: «Две кривые»'
    teaches: [
      error-per-example, explain-curves/comparing-sums, explain-curves/slide-axes, explain-curves/best-epoch,
      explain-curves/for-classification, stopping-claims/own-size, stopping-claims/rescaled-curve,
      stopping-claims/any-error-function, stopping-claims/batch-epoch
    ]
    facts:
      error:
        front: {en: 'What is $E(x \mid w)$?', ru: 'Что такое $E(x \mid w)$?'}
        back:
          en: >-
            $E(x \mid w)$ is the error on data $x$ with weights $w$: squared error, or cross-entropy for
            classes.
          ru: '$E(x \mid w)$ — ошибка на данных $x$ при весах $w$: квадратичная, а для классификации cross-entropy.'
      epoch:
        front: {en: 'What is $k_{ES}$?', ru: 'Что такое $k_{ES}$?'}
        back:
          en: $k_{ES}$ is the epoch with the lowest validation error.
          ru: $k_{ES}$ — эпоха с наименьшей validation error.
      height:
        front: {en: 'What is $E_{ES}$?', ru: 'Что такое $E_{ES}$?'}
        back:
          en: $E_{ES}$ is the validation error at that lowest point.
          ru: $E_{ES}$ — значение validation error в нижней точке кривой.
      sizes:
        front:
          en: How are summed errors on sets of unequal size compared?
          ru: Как сравнивают суммы ошибок на выборках разного размера?
        back:
          en: To compare two sets, divide each sum of errors by the size of its set. That moves no minimum.
          ru: >-
            Чтобы сравнить две выборки, от сумм ошибок переходят к средним на один пример. Минимум от этого не
            сдвигается.

  slide-phrases:
    title: {en: Phrases of the lecture, ru: Фразы из лекции}
    section:
      en: '“When to press stop”: “Two curves”'
      ru: '«Когда нажать „стоп“»: «Две кривые»'
    teaches: [recall-slide-phrases]
    facts:
      stop:
        front:
          en: What is the slide's rule for stopping?
          ru: Как на слайде сформулировано правило остановки?
        back:
          en: >-
            The slide's last two steps are “Perform cross-validation on the hold out set” and “Stop train when
            validation error increases”.
          ru: >-
            Два последних шага на слайде: «Perform cross-validation on the hold out set» и «Stop train when
            validation error increases».
      curve:
        front:
          en: How does the slide label the validation curve?
          ru: Как на слайде подписана кривая validation?
        back:
          en: The validation curve is an “Online estimate of the generalization error”.
          ru: Кривая validation — «Online estimate of the generalization error».
      trend:
        front:
          en: How does the slide describe the training error of an overfitting network?
          ru: Как на слайде описана training error переобучающейся сети?
        back:
          en: An overfitting network has “a monotone training error trend”.
          ru: У переобучающейся сети «a monotone training error trend».
      signature:
        front:
          en: What do the notes call the parting of the two curves?
          ru: Как в конспекте названо расхождение двух кривых?
        back:
          en: 'Parting curves are “the signature of overfitting”: networks “memorize rather than learn”.'
          ru: 'Расхождение кривых — «the signature of overfitting»: сети «memorize rather than learn».'
      notes:
        front:
          en: Which two names do the notes give early stopping itself?
          ru: Какие две характеристики конспект даёт самому early stopping?
        back:
          en: Early stopping is a “built-in regularizer”, and a “heuristic”.
          ru: Early stopping — это «built-in regularizer» и «heuristic».

  why-wait:
    title: {en: 'Why wait, and why go back', ru: Зачем ждать и зачем возвращаться}
    section:
      en: '“When to press stop”: “Patience and checkpoint”'
      ru: '«Когда нажать „стоп“»: «Patience и checkpoint»'
    teaches: [
      first-rise, patience-compare, invent-two-patiences, explain/why-patience, explain-patience/why-jagged,
      explain-patience/just-before-the-rise, explain-patience/choosing-patience,
      explain-patience/goal-and-algorithm, stopping-claims/tooth-or-turn, stopping-claims/hindsight,
      stopping-claims/patience-cost
    ]
    facts:
      noise:
        front: {en: 'Why not stop at the first rise?', ru: 'Почему не останавливаются при первом росте?'}
        back:
          en: A real validation curve is noisy, so its first rise is usually a blip.
          ru: Настоящая кривая validation шумит, и первый подъём обычно случаен.
      hindsight:
        front:
          en: Why is a checkpoint needed even on a smooth curve?
          ru: Зачем checkpoint нужен даже при гладкой кривой?
        back:
          en: A minimum is recognized only afterwards, when the weights have moved on.
          ru: Минимум распознаётся лишь задним числом, когда веса уже изменились.
      small:
        front: {en: 'What does a small patience risk?', ru: 'Чем опасен малый patience?'}
        back:
          en: A small patience may stop before a lower minimum, which the run then never sees.
          ru: Малый patience может остановить обучение до более глубокого минимума, и тот останется неизвестным.
      large:
        front: {en: 'What does a large patience cost?', ru: 'Какова цена большого patience?'}
        back:
          en: A larger patience costs epochs, but never restores a higher validation error.
          ru: С ростом patience тратятся лишние эпохи, но validation error восстановленных весов не растёт.

  patience:
    title: {en: The patience rule, ru: Правило patience}
    section:
      en: '“When to press stop”: “Patience and checkpoint”'
      ru: '«Когда нажать „стоп“»: «Patience и checkpoint»'
    teaches: [
      patience-stop, patience-trace, patience-accuracy, patience-audit, patience-debug, patience-missing,
      patience-inverse, invent-false-improvement, mark-patience, recall-patience-rule, stopping-claims,
      explain-patience, explain/the-procedure, explain-patience/record-not-yesterday,
      explain-patience/stop-and-best, explain-patience/why-reset, explain-patience/record-at-infinity,
      explain-patience/callback-arguments
    ]
    facts:
      improvement:
        front: {en: 'Which epoch counts as an improvement?', ru: 'Какая эпоха считается улучшением?'}
        back:
          en: An epoch improves if it strictly beats the record, the best value so far. The first epoch always does.
          ru: >-
            Улучшение — это результат строго лучше рекорда, то есть всех прежних. Первая эпоха — всегда
            улучшение.
      counter:
        front:
          en: What happens to the wait counter after each epoch?
          ru: Что происходит со счётчиком ожидания после каждой эпохи?
        back:
          en: An improvement resets the wait counter to 0; any other epoch adds 1.
          ru: Улучшение обнуляет счётчик ожидания; любая другая эпоха прибавляет 1.
      stop:
        front: {en: 'When does patience $P$ stop training?', ru: 'Когда patience $P$ останавливает обучение?'}
        back:
          en: Training stops when the counter reaches $P$, that is, $P$ epochs after the last record.
          ru: >-
            Обучение останавливается, когда счётчик достигает $P$, то есть через $P$ эпох после последнего
            рекорда.
      checkpoint:
        front: {en: 'Which weights does early stopping return?', ru: 'Какие веса возвращает early stopping?'}
        back:
          en: The weights are saved at each record, and that checkpoint is restored at the end.
          ru: При каждом рекорде веса сохраняют, а в конце восстанавливают этот checkpoint.

  reach:
    title: {en: Why stopping regularizes, ru: Остановка как регуляризация}
    section:
      en: '“When to press stop”: “Why this is regularization”'
      ru: '«Когда нажать „стоп“»: «Почему это регуляризация»'
    teaches: [
      near-linear, reach, build-stopping, shrinkage-claims, explain-shrinkage, explain/why-stopping-regularizes,
      explain-shrinkage/small-weights, explain-shrinkage/bounded-reach, explain-shrinkage/epochs-as-complexity,
      explain-shrinkage/large-start, stopping-claims/starts-small
    ]
    facts:
      start:
        front:
          en: What is a tanh network like when its weights are small?
          ru: Какова сеть с tanh при малых весах?
        back:
          en: Training starts from small weights, where sigmoid and tanh, and so the network, are almost linear.
          ru: Начальные веса малы, а при таких весах sigmoid и tanh, как и вся сеть, почти линейны.
      bound:
        front:
          en: How far can the weights get in $\tau$ steps?
          ru: Как далеко могут уйти веса за $\tau$ шагов?
        back:
          en: In $\tau$ steps the weights move at most $\eta\tau \max \|\nabla E\|$.
          ru: За $\tau$ шагов веса уходят не дальше чем на $\eta\tau \max \|\nabla E\|$.
      complexity:
        front:
          en: Why does the number of epochs act as complexity?
          ru: Почему число эпох играет роль сложности?
        back:
          en: Wiggly functions need large weights, so few steps reach only simple ones.
          ru: >-
            Резкие изгибы возможны лишь при больших весах, поэтому короткое обучение даёт только простые
            функции.

  descent:
    title: {en: Descent along one direction, ru: Спуск вдоль одного направления}
    section:
      en: '“When to press stop”: “Why this is regularization”'
      ru: '«Когда нажать „стоп“»: «Почему это регуляризация»'
    teaches: [
      descent-fraction, steps-to-fraction, invent-stopping-time, explain-shrinkage/curvature,
      explain-shrinkage/descent-share, shrinkage-claims/curvature-meaning, shrinkage-claims/geometric-approach,
      shrinkage-claims/no-overshoot, shrinkage-claims/steep-first, shrinkage-claims/share-ignores-target
    ]
    facts:
      parabola:
        front: {en: 'What is the error like near a minimum?', ru: 'Как выглядит ошибка возле минимума?'}
        back:
          en: Near a minimum the error is a parabola, $\frac{\lambda}{2}(w - w^*)^2$, with curvature $\lambda$.
          ru: Возле минимума ошибка — парабола $\frac{\lambda}{2}(w - w^*)^2$ с кривизной $\lambda$.
      step:
        front:
          en: What does one step of descent do to $w - w^*$ on a parabola?
          ru: Что делает с $w - w^*$ один шаг спуска по параболе?
        back:
          en: Each step multiplies $w - w^*$ by $1 - \eta\lambda$.
          ru: Каждый шаг умножает $w - w^*$ на $1 - \eta\lambda$.
      share:
        front:
          en: What share of the way from 0 to $w^*$ do $\tau$ steps cover?
          ru: Какую долю пути от 0 до $w^*$ спуск проходит за $\tau$ шагов?
        back:
          en: From 0, $\tau$ steps cover the share $1 - (1 - \eta\lambda)^\tau$ of the way to $w^*$.
          ru: За $\tau$ шагов из нуля спуск проходит долю $1 - (1 - \eta\lambda)^\tau$ пути до $w^*$.
      steep:
        front:
          en: Which directions does descent learn first?
          ru: Какие направления спуск проходит первыми?
        back:
          en: Steep directions, which the data fix firmly, are learnt first; flat ones slowly.
          ru: Крутые направления, жёстко заданные данными, спуск проходит быстро, а пологие — медленно.

  decay:
    title: {en: Weight decay, ru: Weight decay}
    section:
      en: '“When to press stop”: “Why this is regularization”'
      ru: '«Когда нажать „стоп“»: «Почему это регуляризация»'
    teaches: [
      decay-fraction, decay-step, invent-decay-strength, explain-shrinkage/decay-share,
      shrinkage-claims/decay-never-zeroes, shrinkage-claims/decay-balance, shrinkage-claims/the-half,
      shrinkage-claims/decay-step-size, shrinkage-claims/decay-ignores-rate, shrinkage-claims/kept-share
    ]
    facts:
      step:
        front:
          en: What does the penalty $\frac{\gamma}{2} w^2$ do in one step of descent?
          ru: Что делает штраф $\frac{\gamma}{2} w^2$ за один шаг спуска?
        back:
          en: With the penalty $\frac{\gamma}{2} w^2$, a step is $w \leftarrow (1 - \eta\gamma) w - \eta E'(w)$.
          ru: Со штрафом $\frac{\gamma}{2} w^2$ шаг имеет вид $w \leftarrow (1 - \eta\gamma) w - \eta E'(w)$.
      share:
        front:
          en: What share of $w^*$ does the penalty $\frac{\gamma}{2} w^2$ keep at curvature $\lambda$?
          ru: Какую долю $w^*$ сохраняет штраф $\frac{\gamma}{2} w^2$ при кривизне $\lambda$?
        back:
          en: At curvature $\lambda$, the minimum moves from $w^*$ to $\frac{\lambda}{\lambda + \gamma} w^*$.
          ru: При кривизне $\lambda$ минимум смещается из $w^*$ в $\frac{\lambda}{\lambda + \gamma} w^*$.
      half:
        front:
          en: What changes if the penalty is $\gamma w^2$, with no ½?
          ru: Что меняется, если штраф равен $\gamma w^2$, без ½?
        back:
          en: For the penalty $\gamma w^2$, with no ½, put $2\gamma$ for $\gamma$ in every formula.
          ru: Для штрафа $\gamma w^2$, без ½, во всех формулах вместо $\gamma$ ставят $2\gamma$.

  match:
    title: {en: Stopping as weight decay, ru: Остановка как weight decay}
    section:
      en: '“When to press stop”: “Why this is regularization”'
      ru: '«Когда нажать „стоп“»: «Почему это регуляризация»'
    teaches: [
      steps-and-strength, directions, derive-shrinkage, exact-steps, derivation-order, mark-shrinkage,
      explain/derive-the-match, explain/flat-directions, explain/decay-or-stopping,
      explain-shrinkage/the-factor-two, explain-shrinkage/reading-the-match, explain-shrinkage/ridge-link,
      shrinkage-claims/rate-and-steps, shrinkage-claims/stronger-is-sooner,
      shrinkage-claims/match-is-approximate, shrinkage-claims/ridge-directions,
      shrinkage-claims/flat-shrunk-most
    ]
    facts:
      exact:
        front:
          en: When do $\tau$ steps from 0 and the penalty $\frac{\gamma}{2} w^2$ give the same weight?
          ru: Когда $\tau$ шагов из нуля и штраф $\frac{\gamma}{2} w^2$ дают один и тот же вес?
        back:
          en: >-
            $\tau$ steps from 0 match the penalty $\frac{\gamma}{2} w^2$ when
            $(1 - \eta\lambda)^\tau = \gamma / (\lambda + \gamma)$.
          ru: >-
            $\tau$ шагов из нуля равносильны штрафу $\frac{\gamma}{2} w^2$, когда
            $(1 - \eta\lambda)^\tau = \gamma / (\lambda + \gamma)$.
      flat:
        front:
          en: How many steps match the penalty $\frac{\gamma}{2} w^2$ in flat directions?
          ru: Сколько шагов отвечает штрафу $\frac{\gamma}{2} w^2$ в пологих направлениях?
        back:
          en: >-
            In flat directions $\ln(1 + x) \approx x$ gives $\tau \approx 1 / (\eta\gamma)$; with no ½,
            $1 / (2\eta\gamma)$.
          ru: >-
            В пологих направлениях $\ln(1 + x) \approx x$ даёт $\tau \approx 1 / (\eta\gamma)$, а без ½ —
            $1 / (2\eta\gamma)$.
      strength:
        front:
          en: Is a short run strong or weak regularization?
          ru: Короткое обучение — это сильная или слабая регуляризация?
        back:
          en: Fewer steps mean stronger regularization.
          ru: Чем меньше шагов, тем сильнее регуляризация.
      directions:
        front:
          en: Which directions do stopping and decay shrink most?
          ru: Какие направления остановка и weight decay сжимают сильнее всего?
        back:
          en: Like ridge regression, both shrink flat directions most. That is where noise gets fitted.
          ru: >-
            Как и ridge-регрессия, оба метода сильнее всего сжимают пологие направления. Именно там идёт
            подгонка под шум.

  price:
    title: {en: What early stopping costs, ru: Цена early stopping}
    section:
      en: '“When to press stop”: “The price and the small print”'
      ru: '«Когда нажать „стоп“»: «Цена и мелкий шрифт»'
    teaches: [
      retrain, explain-estimates, explain/stopping-balance, explain/getting-data-back,
      explain-estimates/a-heuristic, explain-estimates/size-of-the-split, explain-estimates/why-cheapest,
      stopping-claims/merged-validation, stopping-claims/best-epoch-shifts, stopping-claims/only-a-heuristic,
      stopping-claims/run-to-run, shrinkage-claims/one-run-many-doses, stopping-claims/retrain-length
    ]
    facts:
      cheap:
        front: {en: 'Why is early stopping cheap?', ru: 'Почему early stopping дёшев?'}
        back: {en: One run tries every stopping time., ru: За один запуск проверяются все моменты остановки.}
      data:
        front:
          en: What does early stopping take from training?
          ru: Чего лишается обучение при early stopping?
        back:
          en: The validation examples are lost to training.
          ru: Примеры из validation set не участвуют в обучении.
      retrain:
        front: {en: 'How are the validation data won back?', ru: 'Как вернуть в обучение отложенные данные?'}
        back:
          en: 'To win them back, retrain on both sets for $k_{ES}$ epochs: the best epoch, not that of the stop.'
          ru: >-
            Чтобы вернуть их, сеть обучают заново на обеих выборках $k_{ES}$ эпох: это лучшая эпоха, а не эпоха
            остановки.
      heuristic:
        front: {en: 'Why is early stopping only a heuristic?', ru: 'Почему early stopping — лишь эвристика?'}
        back:
          en: 'It is a heuristic: noise, the initial weights and the learning rate can make it stop early or late.'
          ru: >-
            Это эвристика: из-за шума, начальных весов и learning rate остановка может наступить слишком рано
            или поздно.

  optimism:
    title: {en: Choosing and assessing, ru: Выбор и оценка модели}
    section:
      en: '“When to press stop”: “What not to trust”'
      ru: '«Когда нажать „стоп“»: «Чему нельзя верить»'
    teaches: [
      choose-by-validation, minimum-flatters, data-roles, build-optimism, mark-assessment,
      explain/why-minimum-flatters, explain/choosing-a-network, explain-estimates/curve-and-minimum,
      explain-estimates/lower-yet-worse, explain-estimates/three-sets, explain-estimates/two-names,
      stopping-claims/minimum-is-optimistic, stopping-claims/fixed-epoch, stopping-claims/lower-is-not-better,
      stopping-claims/choosing-size, stopping-claims/test-set-role, penalty-claims/best-score-flatters,
      stopping-claims/score-by-minimum
    ]
    facts:
      fixed:
        front:
          en: Is the validation error biased at an epoch fixed in advance?
          ru: Смещена ли validation error на заранее назначенной эпохе?
        back:
          en: At an epoch fixed in advance, the validation error is noisy but unbiased.
          ru: На заранее назначенной эпохе validation error содержит шум, но не смещена.
      minimum:
        front: {en: 'Why is $E_{ES}$ optimistic?', ru: 'Почему $E_{ES}$ оптимистична?'}
        back:
          en: 'The minimum $E_{ES}$ is optimistic: it tends to fall where noise lowered the error.'
          ru: 'Минимум $E_{ES}$ занижен: он чаще попадает туда, где шум уменьшил ошибку.'
      selection:
        front:
          en: Which set chooses the epoch and the network's size?
          ru: По какой выборке выбирают эпоху и размер сети?
        back:
          en: >-
            The training set fits the weights. The validation set chooses the epoch and, by the lowest $E_{ES}$,
            the model.
          ru: На training set настраивают веса. По validation set выбирают эпоху, а по наименьшей $E_{ES}$ — модель.
      test:
        front: {en: 'Which error is reported?', ru: 'Какую ошибку берут в отчёт?'}
        back:
          en: The reported error comes from a test set that took no part in any choice.
          ru: 'В отчёт идёт ошибка на test set: по нему ничего не выбирали.'

  objective:
    title: {en: The regularized objective, ru: Целевая функция с регуляризацией}
    section:
      en: '“Model regularization”: the opening'
      ru: '«Регуляризация модели»: начало урока'
    teaches: [
      objective, which-model, choose-lambda, build-hyperparameter, recall-penalty-terms, penalty-claims,
      explain-penalties, explain/why-lambda-is-hyper, explain-penalties/model-complexity,
      explain-penalties/the-objective, explain-penalties/extreme-strengths, penalty-claims/lambda-on-held-out
    ]
    facts:
      complexity:
        front: {en: 'What is a model''s complexity?', ru: 'Что такое сложность модели?'}
        back:
          en: 'Complexity is flexibility: how closely a model can adapt to its training set.'
          ru: 'Сложность — это гибкость: насколько точно модель может подстроиться под обучающую выборку.'
      formula:
        front: {en: 'What does a regularized model minimize?', ru: 'Что минимизирует модель с регуляризацией?'}
        back:
          en: The objective is the mean loss plus $\lambda R(w)$. The regularizer $R(w) \ge 0$ penalizes complexity.
          ru: >-
            Целевая функция — средние потери плюс $\lambda R(w)$. Регуляризатор $R(w) \ge 0$ штрафует за
            сложность.
      balance:
        front: {en: 'What does a larger $\lambda$ do?', ru: 'Что даёт увеличение $\lambda$?'}
        back:
          en: A larger $\lambda$ gives a simpler model and a worse fit to the training set.
          ru: Чем больше $\lambda$, тем проще модель и тем хуже она подогнана под обучающую выборку.
      hyper:
        front:
          en: Why is $\lambda$ not fitted on the training set?
          ru: Почему $\lambda$ не настраивают по обучающей выборке?
        back:
          en: Fitted on the training set, $\lambda$ would be 0. So it is a hyperparameter, chosen on held-out data.
          ru: >-
            На обучающей выборке получилось бы $\lambda = 0$. Поэтому это гиперпараметр, и выбирают его по
            отложенным данным.

  norms:
    title: {en: 'L1, L2 and ElasticNet', ru: 'L1, L2 и ElasticNet'}
    section:
      en: '“Model regularization”: “Popular regularizers”'
      ru: '«Регуляризация модели»: «Популярные функции регуляризации»'
    teaches: [
      penalty-value, elastic-net, explain-penalties/three-penalties, explain-penalties/why-small-weights,
      penalty-claims/l2-doubling, penalty-claims/l1-signs, penalty-claims/small-weight-cost,
      penalty-claims/elastic-knobs
    ]
    facts:
      l2:
        front: {en: 'What is the L2 penalty?', ru: 'Чему равен штраф L2?'}
        back:
          en: L2 is the sum of the squared weights, $\|w\|_2^2$.
          ru: L2 — сумма квадратов весов, $\|w\|_2^2$.
      l1:
        front: {en: 'What is the L1 penalty?', ru: 'Чему равен штраф L1?'}
        back:
          en: L1 is the sum of the weights' absolute values, $\|w\|_1$.
          ru: L1 — сумма модулей весов, $\|w\|_1$.
      net:
        front: {en: 'What is the ElasticNet penalty?', ru: 'Чему равен штраф ElasticNet?'}
        back:
          en: >-
            ElasticNet is $\alpha \|w\|_2^2 + (1 - \alpha) \|w\|_1$, with a second hyperparameter $\alpha$ from
            0 to 1.
          ru: >-
            ElasticNet — это $\alpha \|w\|_2^2 + (1 - \alpha) \|w\|_1$ со вторым гиперпараметром $\alpha$ от 0
            до 1.
      small:
        front:
          en: Which weights do L1, L2 and ElasticNet all favour?
          ru: Каким весам отдают предпочтение и L1, и L2, и ElasticNet?
        back:
          en: All three favour small weights, which limits flexibility.
          ru: Все три поощряют малые веса и тем ограничивают гибкость.

  l1-or-l2:
    title: {en: What L1 and L2 are good for, ru: Чем полезны L1 и L2}
    section:
      en: '“Model regularization”: the merits of L1 and of L2'
      ru: '«Регуляризация модели»: преимущества L1 и L2'
    teaches: [
      penalty-prefers, duplicate-features, invent-rival-weights, build-even-split, mark-penalties,
      explain/identical-features, explain-penalties/feature-selection, explain-penalties/where-zeros-select,
      explain-penalties/even-weights, explain-penalties/why-elastic-net, penalty-claims/elastic-mix,
      penalty-claims/exact-zeros, penalty-claims/unused-feature, penalty-claims/first-layer,
      penalty-claims/l2-twins, penalty-claims/l1-twins, penalty-claims/twins-sum
    ]
    facts:
      zeros:
        front: {en: 'What is the merit of L1?', ru: 'В чём достоинство L1?'}
        back:
          en: L1 makes some weights exactly zero. Where they multiply features, that selects features.
          ru: >-
            L1 делает часть весов в точности нулевыми. Если это множители при признаках, получается отбор
            признаков.
      even:
        front: {en: 'What is the merit of L2?', ru: 'В чём достоинство L2?'}
        back:
          en: L2 grows quadratically, so it prefers many small weights to one large one.
          ru: L2 растёт квадратично, поэтому предпочитает много малых весов одному большому.
      twins:
        front:
          en: How do L2 and L1 split the weight of two identical features?
          ru: Как L2 и L1 делят вес между двумя одинаковыми признаками?
        back:
          en: Between identical features, L2 splits the weight equally; L1 allows any split without opposite signs.
          ru: >-
            Между одинаковыми признаками L2 делит вес поровну, а L1 допускает любое разбиение на веса одного
            знака.
      both:
        front: {en: 'Why use ElasticNet?', ru: 'Зачем нужен ElasticNet?'}
        back: {en: ElasticNet combines the merits of L1 and L2., ru: ElasticNet совмещает достоинства L1 и L2.}

  other-ways:
    title: {en: Other ways to regularize, ru: Другие способы регуляризации}
    section:
      en: '“Model regularization”: “Other kinds of regularization”'
      ru: '«Регуляризация модели»: «Другие виды регуляризации»'
    teaches: [
      constraints, custom-penalty, explain/beyond-norms, explain-penalties/own-regularizer,
      explain-penalties/constraints, penalty-claims/own-regularizer, penalty-claims/sign-constraint,
      penalty-claims/tied-weights, penalty-claims/iteration-cap
    ]
    facts:
      own:
        front:
          en: Which regularizer makes neighbouring weights alike?
          ru: Какой регуляризатор сближает соседние веса?
        back:
          en: >-
            A regularizer can express your own idea of simplicity: $\sum_d (w_{d+1} - w_d)^2$ makes neighbours
            alike.
          ru: >-
            Регуляризатор может выражать ваше представление о простоте: $\sum_d (w_{d+1} - w_d)^2$ сближает
            соседние веса.
      constraint:
        front:
          en: Which constraints on the weights regularize?
          ru: Какие ограничения на веса регуляризуют модель?
        back:
          en: A constraint, such as non-negative or equal weights, leaves fewer models to choose from.
          ru: Ограничение, например неотрицательность или равенство весов, сужает выбор моделей.
      iterations:
        front: {en: 'How can the optimizer itself regularize?', ru: 'Как регуляризовать модель через саму оптимизацию?'}
        back:
          en: A cap on the number of iterations, early stopping, regularizes too.
          ru: Ограничение числа итераций, то есть early stopping, тоже служит регуляризацией.

  other-rules:
    title: {en: Stopping rules in libraries, ru: Правила остановки в библиотеках}
    beyond: true
    teaches: [patience-code, patience-min-delta, stop-criteria, stopping-claims/keras-default]
    facts:
      restore:
        front:
          en: Does a library restore the best weights by itself?
          ru: Восстанавливает ли библиотека лучшие веса сама?
        back:
          en: Stopping alone leaves the last weights. Keras restores the best only with `restore_best_weights=True`.
          ru: После остановки остаются последние веса. Keras вернёт лучшие только при `restore_best_weights=True`.
      delta:
        front: {en: 'What does `min_delta` do?', ru: 'Что делает `min_delta`?'}
        back:
          en: With `min_delta`, an epoch improves only if it beats the last improvement by more than that.
          ru: >-
            С `min_delta` эпоха даёт улучшение, только если превосходит прошлое улучшение больше чем на эту
            величину.
      loss:
        front: {en: 'What is the generalization loss $GL$?', ru: 'Что такое generalization loss $GL$?'}
        back:
          en: $GL$ is the percentage by which the current loss exceeds the record.
          ru: $GL$ — на сколько процентов текущая ошибка превышает рекорд.

  lasso:
    title: {en: Why L1 gives zeros, ru: Почему L1 даёт нули}
    beyond: true
    teaches: [
      soft-threshold, elastic-shrink, l1-step, derive-penalty, invent-sparse-lambda, explain/why-l1-selects,
      penalty-claims/lasso-path, penalty-claims/pull-near-zero
    ]
    facts:
      slope:
        front:
          en: What are the derivatives of $\lambda |w|$ and $\lambda w^2$?
          ru: Чему равны производные $\lambda |w|$ и $\lambda w^2$?
        back:
          en: >-
            The slope of $\lambda |w|$ is $\pm\lambda$ right up to zero, while that of $\lambda w^2$,
            $2\lambda w$, fades.
          ru: >-
            Производная $\lambda |w|$ равна $\pm\lambda$ до самого нуля, а производная $\lambda w^2$, то есть
            $2\lambda w$, убывает.
      threshold:
        front:
          en: Which $w$ minimizes $\frac{1}{2}(w - z)^2 + \lambda |w|$?
          ru: Какой вес минимизирует $\frac{1}{2}(w - z)^2 + \lambda |w|$?
        back:
          en: >-
            To minimize $\frac{1}{2}(w - z)^2 + \lambda |w|$, move $z$ towards 0 by $\lambda$, and stop at 0.
            With no ½, move it by $\lambda / 2$.
          ru: >-
            Минимум $\frac{1}{2}(w - z)^2 + \lambda |w|$ — это $z$, сдвинутое к нулю на $\lambda$, но не дальше
            нуля. Без ½ сдвиг равен $\lambda / 2$.
      ridge:
        front:
          en: Which $w$ minimizes $(w - z)^2 + \lambda w^2$?
          ru: Какой вес минимизирует $(w - z)^2 + \lambda w^2$?
        back:
          en: 'L2 only scales: $(w - z)^2 + \lambda w^2$ is least at $z / (1 + \lambda)$.'
          ru: 'L2 лишь масштабирует: минимум $(w - z)^2 + \lambda w^2$ находится в $z / (1 + \lambda)$.'

  ridge:
    title: {en: Ridge regression, ru: Ridge-регрессия}
    beyond: true
    teaches: [
      ridge-one, ridge-two, strong-penalty, feature-scale, penalty-claims/units-matter,
      penalty-claims/free-intercept
    ]
    facts:
      one:
        front:
          en: Which $w$ minimizes $\sum_n (w x_n - y_n)^2 + \lambda w^2$?
          ru: Какой вес минимизирует $\sum_n (w x_n - y_n)^2 + \lambda w^2$?
        back:
          en: $\sum_n (w x_n - y_n)^2 + \lambda w^2$ is least at $w = \sum_n x_n y_n / (\sum_n x_n^2 + \lambda)$.
          ru: >-
            Минимум $\sum_n (w x_n - y_n)^2 + \lambda w^2$ находится в
            $w = \sum_n x_n y_n / (\sum_n x_n^2 + \lambda)$.
      mean:
        front:
          en: What changes in ridge regression if the loss is a mean over $N$ examples?
          ru: Что меняется в ridge-регрессии, если потери усреднены по $N$ примерам?
        back:
          en: If the loss is a mean over $N$ examples, put $N\lambda$ for $\lambda$.
          ru: Если потери усреднены по $N$ примерам, вместо $\lambda$ ставят $N\lambda$.
      intercept:
        front:
          en: What does a huge penalty leave if the intercept is not penalized?
          ru: Что останется при огромном штрафе, если свободный член не штрафуется?
        back:
          en: Under a huge penalty the weights vanish, and an unpenalized intercept tends to the mean target.
          ru: При огромном штрафе веса стремятся к нулю, а свободный член без штрафа стремится к среднему ответу.
      scale:
        front:
          en: Why do a feature's units matter under a penalty?
          ru: Почему при штрафе важны единицы измерения признака?
        back:
          en: Multiplying a feature by $c$ divides the weight that it needs by $c$, and so changes its penalty.
          ru: Если умножить признак на $c$, нужный вес уменьшится в $c$ раз, и его штраф изменится.

  conventions:
    title: {en: One penalty in other terms, ru: Тот же штраф в других обозначениях}
    beyond: true
    teaches: [library-conventions, penalty-prior]
    facts:
      scaling:
        front:
          en: Does multiplying a whole objective by a positive number move its minimum?
          ru: Сдвигается ли минимум, если умножить всю целевую функцию на положительное число?
        back:
          en: >-
            Scaling a whole objective moves no minimum. To convert $\lambda$, make the loss terms equal and
            compare the penalties.
          ru: >-
            Умножение всей целевой функции на положительное число не сдвигает минимум. Для пересчёта $\lambda$
            уравнивают потери и сравнивают штрафы.
      prior:
        front:
          en: What penalty does a prior on the weights give?
          ru: Какой штраф даёт априорное распределение весов?
        back:
          en: The most probable weights minimize the negative log-likelihood minus the log of the prior.
          ru: >-
            Наиболее вероятные веса минимизируют сумму логарифмов правдоподобия и априорной плотности, взятую с
            минусом.
      which:
        front: {en: 'Which priors give L2 and L1?', ru: 'Какие априорные распределения дают L2 и L1?'}
        back:
          en: A Gaussian prior gives L2, and a Laplace prior gives L1. The narrower it is, the stronger the penalty.
          ru: Нормальное распределение даёт L2, распределение Лапласа — L1. Чем оно уже, тем сильнее штраф.

  dropout:
    title: {en: How dropout works, ru: Как работает dropout}
    beyond: true
    teaches: [dropout-forward, dropout-counts, dropout-moments, dropout-claims, explain/why-dropout-works]
    facts:
      mask:
        front:
          en: What does dropout do at each training step?
          ru: Что делает dropout на каждом шаге обучения?
        back:
          en: >-
            Each training step drops each unit with probability $p$, so $n$ units give $2^n$ sub-networks with
            shared weights.
          ru: >-
            На каждом шаге нейрон выключается с вероятностью $p$, так что $n$ нейронов дают $2^n$ подсетей с
            общими весами.
      classic:
        front: {en: 'How does classic dropout rescale?', ru: 'Как масштабируют выходы в классическом dropout?'}
        back:
          en: Classic dropout keeps all the units at test time, and multiplies their outputs by $1 - p$.
          ru: В классическом dropout на тесте работают все нейроны, а их выходы умножают на $1 - p$.
      inverted:
        front: {en: 'How does inverted dropout rescale?', ru: 'Как масштабируют выходы в inverted dropout?'}
        back:
          en: Inverted dropout divides the kept outputs by $1 - p$ in training, and does nothing at test time.
          ru: Inverted dropout при обучении делит оставшиеся выходы на $1 - p$, а на тесте ничего не меняет.
      moments:
        front:
          en: What does inverted dropout do to an activation's mean and variance?
          ru: Как inverted dropout влияет на среднее и дисперсию активации?
        back:
          en: That division keeps an activation's mean, and divides its mean square by $1 - p$.
          ru: Это деление сохраняет среднее активации, а её средний квадрат делит на $1 - p$.
