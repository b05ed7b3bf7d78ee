explain:
  title: {en: Explain in your own words, ru: Объясните своими словами}
  topic: concepts
  difficulty: hard
  open: true

  parts:
    answer:
      type: open
      points: 4
      questions:
        why-overfit:
          core: true
          title: {en: Why a network overfits, ru: Почему сеть переобучается}
          ask:
            en: >-
              Why can a large network overfit? Describe what its training and validation errors do over the
              epochs, and why they part.
            ru: >-
              Почему большая сеть может переобучиться? Опишите, как с эпохами меняются её training и validation
              error и почему они расходятся.
          answer:
            en: >-
              A network flexible enough to fit any function can fit noise too, above all when the data are few.
              At first it learns the pattern that both sets share, and both errors fall. Then descent keeps
              lowering the training error by fitting the noise of the training examples. Held-out examples have
              unrelated noise, so their error turns upward.
            ru: >-
              Сеть, способная приблизить любую функцию, приблизит и шум, особенно когда данных мало. Сначала она
              усваивает закономерность, общую для двух выборок, и обе ошибки падают. Затем спуск продолжает
              снижать training error, подгоняя сеть под шум обучающих примеров. У отложенных примеров шум
              другой, и ошибка на них начинает расти.
          rubric:
            - en: A flexible network can fit noise as well as the pattern.
              ru: Гибкая сеть может подогнаться не только под закономерность, но и под шум.
              follow_up: penalty-claims/fits-noise-too
            - en: Both errors fall while the shared pattern is learnt.
              ru: Пока сеть усваивает общую закономерность, падают обе ошибки.
              follow_up: stopping-claims/early-phase
            - en: Later the training error falls while the validation error rises.
              ru: Затем training error падает, а validation error растёт.
              follow_up: stopping-claims/overfitting-sign
            - en: The noise of held-out examples is unrelated to the training noise.
              ru: Шум отложенных примеров не связан с шумом обучающих.
              follow_up: stopping-claims/own-noise
          hints:
            - en: What do the training and validation sets have in common, and what is peculiar to each?
              ru: Что у training и validation set общее, а что у каждой выборки своё?
            - en: What is left for descent to fit once the common part is learnt?
              ru: Под что будет подстраиваться сеть, когда общее уже выучено?
        three-remedies:
          core: true
          title: {en: Three remedies compared, ru: Сравнение трёх методов}
          ask:
            en: >-
              Compare early stopping, weight decay and dropout. What does each limit, and with which
              hyperparameter? What do they have in common?
            ru: >-
              Сравните early stopping, weight decay и dropout. Что ограничивает каждый метод и каким
              гиперпараметром? Что у них общего?
          answer:
            en: >-
              Early stopping limits how long the network learns, and is tuned by patience. Weight decay limits
              the size of the weights, through the coefficient of its penalty. Dropout limits how much units
              rely on one another, through the drop probability. None removes a parameter: all three lower the
              effective capacity, preferring the simplest model that explains the data.
            ru: >-
              Early stopping ограничивает время обучения, его силу задаёт patience. Weight decay ограничивает
              величину весов через коэффициент при штрафе. Dropout ограничивает зависимость нейронов друг от
              друга через вероятность выключения. Ни один не удаляет параметры: все три уменьшают effective
              capacity, предпочитая самую простую из моделей, объясняющих данные.
          rubric:
            - en: Early stopping limits training time; patience.
              ru: Early stopping ограничивает время обучения; patience.
              follow_up: stopping-claims/patience-is-a-dose
            - en: Weight decay limits the size of weights; the penalty's coefficient.
              ru: Weight decay ограничивает величину весов; коэффициент при штрафе.
              follow_up: penalty-claims/decay-limits-size
            - en: Dropout limits the reliance of units on each other; the drop probability.
              ru: Dropout ограничивает зависимость нейронов друг от друга; вероятность выключения.
              follow_up: dropout-claims/co-adaptation
            - en: All lower effective capacity without removing parameters.
              ru: Все уменьшают effective capacity, не удаляя параметров.
              follow_up: stopping-claims/nothing-removed
          hints:
            - en: For each method, finish the sentence “it does not let the network…”.
              ru: Для каждого метода закончите фразу «он не даёт сети…».
            - en: Count the parameters before and after. If that number stays, what falls?
              ru: Посчитайте параметры до и после. Если их число прежнее, что уменьшилось?
        why-patience:
          core: true
          title: {en: Two difficulties of stopping at a rise, ru: Две трудности остановки при росте}
          ask:
            en: >-
              “Stop training when the validation error increases.” Give two difficulties with following this
              literally, and say how practice deals with each.
            ru: >-
              «Остановите обучение, когда validation error вырастет». Назовите две трудности буквального
              исполнения этого правила и объясните, как с каждой справляются на практике.
          answer:
            en: >-
              A real validation curve is noisy, so the first rise is usually a blip and not the turn. Patience
              deals with that: stop after $P$ epochs in a row without a new record. Also, a minimum is
              recognized only afterwards, when the weights have moved on. A checkpoint deals with that: save the
              weights at each record and restore them at the end.
            ru: >-
              Настоящая кривая validation шумит, и первый подъём — обычно случайный скачок, а не разворот.
              Помогает patience: останавливаются после $P$ эпох подряд без нового рекорда. Кроме того, минимум
              распознаётся лишь задним числом, когда веса уже другие. Помогает checkpoint: веса сохраняют при
              каждом рекорде и в конце возвращают.
          rubric:
            - en: The curve is noisy, so a first rise need not be the turn.
              ru: Кривая шумит, и первый подъём может не быть разворотом.
              follow_up: stopping-claims/tooth-or-turn
            - en: Patience waits for $P$ epochs without a new record.
              ru: Patience ждёт $P$ эпох без нового рекорда.
              follow_up: stopping-claims/where-it-stops
            - en: A minimum is known only after it has been passed.
              ru: Минимум известен лишь после того, как он пройден.
              follow_up: stopping-claims/hindsight
            - en: The weights are saved at each record and restored.
              ru: Веса сохраняют при каждом рекорде и затем возвращают.
              follow_up: stopping-claims/returned-weights
          hints:
            - en: How does a real validation curve differ from the smooth one on the slide?
              ru: Чем настоящая кривая validation отличается от гладкой кривой на слайде?
            - en: By the time you see the rise, which weights does the network hold?
              ru: Какие веса у сети в тот момент, когда рост уже замечен?
        the-procedure:
          title: {en: The patience algorithm, ru: Алгоритм с patience}
          ask:
            en: >-
              Describe early stopping with patience $P$ precisely enough to program it: the data, the work after
              each epoch, the stop and the result.
            ru: >-
              Опишите early stopping с patience $P$ так точно, чтобы его можно было запрограммировать: данные,
              действия после каждой эпохи, остановка и результат.
          answer:
            en: >-
              Hold out a validation set and descend on the rest. Start with the record at $+\infty$ and a
              counter at 0. After each epoch measure the validation error. If it is below the record, make it
              the record, save the weights and reset the counter; otherwise add 1 to the counter. Stop when the
              counter reaches $P$, and return the saved weights.
            ru: >-
              Отложите validation set и ведите спуск по остальным данным. Вначале рекорд равен $+\infty$,
              счётчик равен нулю. После каждой эпохи измерьте validation error. Если она ниже рекорда, обновите
              рекорд, сохраните веса и обнулите счётчик; иначе прибавьте к нему 1. Когда счётчик достигнет $P$,
              остановитесь и верните сохранённые веса.
          rubric:
            - en: The error is measured each epoch on data kept out of descent.
              ru: Каждую эпоху ошибку измеряют на данных, не участвующих в спуске.
              follow_up: stopping-claims/validation-gradient
            - en: It is compared with the record, not with the previous epoch.
              ru: Её сравнивают с рекордом, а не с предыдущей эпохой.
              follow_up: stopping-claims/what-improves
            - en: A record saves the weights and resets the counter; otherwise the counter grows.
              ru: При рекорде веса сохраняют и счётчик обнуляют, иначе он растёт.
              follow_up: stopping-claims/counter-reset
            - en: Training stops when the counter reaches $P$, and the saved weights are returned.
              ru: Когда счётчик достигает $P$, обучение прекращают и возвращают сохранённые веса.
              follow_up: stopping-claims/returned-weights
          hints:
            - en: 'The loop keeps three things between epochs: two numbers and a copy of something.'
              ru: 'Между эпохами цикл хранит два числа и одну копию весов.'
            - en: After each epoch there are two cases. Say what happens to all three things in each.
              ru: >-
                После каждой эпохи возможны два случая. Опишите, что в каждом происходит с этими числами и с
                копией.
        why-stopping-regularizes:
          core: true
          title: {en: A built-in regularizer, ru: Встроенный регуляризатор}
          ask:
            en: >-
              Early stopping changes neither the error function nor the architecture. Why is it still called a
              “built-in regularizer”?
            ru: >-
              Early stopping не меняет ни функцию ошибки, ни архитектуру. Почему его всё же называют «built-in
              regularizer»?
          answer:
            en: >-
              Training starts from small weights, where sigmoid and tanh are almost linear, so the network is
              simple. Wiggly functions need large weights. In $\tau$ steps at learning rate $\eta$ the weights
              move at most $\eta\tau$ times the largest gradient norm. Few steps thus keep only simple functions
              within reach, which lowers the effective capacity.
            ru: >-
              Начальные веса малы; при них sigmoid и tanh почти линейны, и сеть задаёт простую функцию. Резкие
              изгибы появляются лишь при больших весах. За $\tau$ шагов с learning rate $\eta$ веса уходят не
              дальше, чем на $\eta\tau$, умноженное на наибольшую норму градиента. Поэтому при малом числе шагов
              достижимы лишь простые функции, и effective capacity ниже.
          rubric:
            - en: Training starts from small weights.
              ru: Начальные веса малы.
              follow_up: stopping-claims/starts-small
            - en: Small weights give a nearly linear network; complex functions need large ones.
              ru: При малых весах сеть почти линейна; сложным функциям нужны большие веса.
              follow_up: shrinkage-claims/small-is-linear
            - en: The number of steps bounds how far the weights travel.
              ru: Число шагов ограничивает путь, который проходят веса.
              follow_up: shrinkage-claims/reach-is-a-bound
            - en: So the number of epochs controls effective capacity.
              ru: Поэтому число эпох управляет effective capacity.
              follow_up: shrinkage-claims/epochs-as-complexity
          hints:
            - en: Where do the weights start, and what kind of function is the network there?
              ru: С каких весов начинается обучение и какую функцию задаёт при них сеть?
            - en: How far can the weights get in a few steps?
              ru: Как далеко веса могут уйти за несколько шагов?
        derive-the-match:
          core: true
          title: {en: Deriving the link with weight decay, ru: Вывод связи с weight decay}
          ask:
            en: >-
              For $E(w) = \frac{\lambda}{2}(w - w^*)^2$, show that $\tau$ steps of descent from $w = 0$ at
              learning rate $\eta$ act like the penalty $\frac{\gamma}{2} w^2$. Relate $\tau$ to $\gamma$, and
              say when the relation holds.
            ru: >-
              Для $E(w) = \frac{\lambda}{2}(w - w^*)^2$ покажите, что $\tau$ шагов спуска из $w = 0$ с learning
              rate $\eta$ действуют как штраф $\frac{\gamma}{2} w^2$. Свяжите $\tau$ с $\gamma$ и укажите, когда
              эта связь верна.
          answer:
            en: >-
              Each step multiplies $w - w^*$ by $1 - \eta\lambda$, so descent reaches
              $[1 - (1 - \eta\lambda)^\tau] w^*$. With the penalty, $\lambda (w - w^*) + \gamma w = 0$ gives
              $\frac{\lambda}{\lambda + \gamma} w^*$. They agree when
              $\tau \ln(1 - \eta\lambda) = -\ln(1 + \lambda/\gamma)$. If $\eta\lambda$ and $\lambda/\gamma$ are
              small, $\ln(1 + x) \approx x$ gives $\tau \approx 1 / (\eta\gamma)$, whatever the curvature.
            ru: >-
              Каждый шаг умножает $w - w^*$ на $1 - \eta\lambda$, поэтому спуск приходит в
              $[1 - (1 - \eta\lambda)^\tau] w^*$. Со штрафом из $\lambda (w - w^*) + \gamma w = 0$ получаем
              $\frac{\lambda}{\lambda + \gamma} w^*$. Веса совпадают, когда
              $\tau \ln(1 - \eta\lambda) = -\ln(1 + \lambda/\gamma)$. Если $\eta\lambda$ и $\lambda/\gamma$
              малы, то $\ln(1 + x) \approx x$ даёт $\tau \approx 1 / (\eta\gamma)$, и кривизна сокращается.
          rubric:
            - en: Descent covers the share $1 - (1 - \eta\lambda)^\tau$.
              ru: Спуск проходит долю пути $1 - (1 - \eta\lambda)^\tau$.
              follow_up: shrinkage-claims/geometric-approach
            - en: The penalty keeps the share $\lambda / (\lambda + \gamma)$.
              ru: Штраф сохраняет долю $\lambda / (\lambda + \gamma)$.
              follow_up: shrinkage-claims/kept-share
            - en: Equating them leads to $\tau \approx 1 / (\eta\gamma)$.
              ru: Из равенства долей получается $\tau \approx 1 / (\eta\gamma)$.
              follow_up: shrinkage-claims/rate-and-steps
            - en: This needs small $\eta\lambda$ and $\lambda/\gamma$, that is, flat directions.
              ru: Для этого нужны малые $\eta\lambda$ и $\lambda/\gamma$, то есть пологие направления.
              follow_up: shrinkage-claims/match-is-approximate
          hints:
            - en: Find what share of $w^*$ each method ends with.
              ru: Найдите, какую долю $w^*$ даёт каждый из методов.
            - en: Equate the shares that are missing, take logarithms, and approximate them.
              ru: Приравняйте недостающие доли, прологарифмируйте и замените логарифмы приближениями.
        flat-directions:
          title: {en: Which directions are shrunk, ru: Какие направления сжимаются}
          ask:
            en: >-
              Early stopping and weight decay do not shrink all directions in weight space alike. Which do they
              shrink most, how does each method come to do so, and why does that help on new data?
            ru: >-
              Early stopping и weight decay сжимают разные направления в пространстве весов по-разному. Какие
              они сжимают сильнее всего, за счёт чего это получается у каждого метода и почему это помогает на
              новых данных?
          answer:
            en: >-
              Along steep directions the data fix the weight firmly: descent gets there fast, and a penalty
              hardly moves it. Along flat directions descent is slow and the penalty outweighs the error, so the
              weight stays near zero. The data say little about those directions, so that is where a network
              fits noise. Both methods keep what is well determined and suppress the rest.
            ru: >-
              Вдоль крутых направлений данные задают вес жёстко: спуск быстро туда доходит, а штраф его почти не
              сдвигает. Вдоль пологих спуск медленный, а штраф перевешивает ошибку, поэтому вес остаётся возле
              нуля. Об этих направлениях данные почти ничего не говорят, и именно там сеть подгоняется под шум.
              Оба метода сохраняют надёжно определённое и подавляют остальное.
          rubric:
            - en: Flat directions are shrunk most, and steep ones hardly at all.
              ru: Сильнее всего сжимаются пологие направления, а крутые — почти нет.
              follow_up: shrinkage-claims/ridge-directions
            - en: Descent moves slowly along flat directions.
              ru: Вдоль пологих направлений спуск идёт медленно.
              follow_up: shrinkage-claims/steep-first
            - en: There the penalty outweighs the error.
              ru: Там штраф перевешивает ошибку.
              follow_up: shrinkage-claims/flat-shrunk-most
            - en: Flat directions are poorly determined by the data, so noise is fitted there.
              ru: Пологие направления плохо определены данными, и там идёт подгонка под шум.
              follow_up: shrinkage-claims/curvature-meaning
          hints:
            - en: Picture a long narrow valley. Which way does descent move quickly, and which way slowly?
              ru: Представьте длинный узкий овраг. В каком направлении спуск идёт быстро, а в каком медленно?
            - en: Where the error hardly depends on a weight, what decides its fitted value?
              ru: Если ошибка почти не зависит от веса, чем определяется его найденное значение?
        why-minimum-flatters:
          core: true
          title: {en: Why the minimum is optimistic, ru: Почему минимум оптимистичен}
          ask:
            en: >-
              Why is the lowest validation error of a run, $E_{ES}$, an optimistic estimate of the error on new
              data? What is it still good for, and what should be reported?
            ru: >-
              Почему наименьшая validation error за время обучения, $E_{ES}$, — оптимистичная оценка ошибки на
              новых данных? Для чего она всё же годится и что нужно писать в отчёте?
          answer:
            en: >-
              Each validation error is the true error plus noise. At an epoch fixed in advance that noise
              averages to zero. But the epoch is chosen for having the smallest value, which favours epochs
              whose noise pointed down. $E_{ES}$ still serves to compare models. The number to report comes from
              a test set that took no part in descent or in any choice.
            ru: >-
              Каждая validation error — это истинная ошибка плюс шум. На заранее назначенной эпохе шум в среднем
              равен нулю. Но эпоху выбирают за наименьшее значение, и чаще выигрывают те, где шум занизил
              ошибку. Для сравнения моделей $E_{ES}$ годится. А в отчёт идёт ошибка на test set: на нём не
              обучали и по нему не выбирали.
          rubric:
            - en: The validation error is a noisy measurement.
              ru: Validation error измерена с шумом.
              follow_up: stopping-claims/lower-is-not-better
            - en: Picking the minimum on the same data favours downward noise.
              ru: Минимум, выбранный по тем же данным, чаще попадает туда, где шум занизил ошибку.
              follow_up: stopping-claims/minimum-is-optimistic
            - en: $E_{ES}$ can still be used for model selection.
              ru: $E_{ES}$ всё же годится для выбора модели.
              follow_up: stopping-claims/score-by-minimum
            - en: The reported error comes from an untouched test set.
              ru: В отчёт берут ошибку на нетронутом test set.
              follow_up: stopping-claims/test-set-role
          hints:
            - en: Each point of the curve is a measurement on a finite sample.
              ru: Каждая точка кривой — измерение на конечной выборке.
            - en: Among epochs that are equally good in truth, which one wins?
              ru: Если на деле несколько эпох одинаково хороши, какая из них будет выбрана?
        stopping-balance:
          title: {en: For and against early stopping, ru: Достоинства и недостатки early stopping}
          ask:
            en: Give two advantages and two drawbacks of early stopping.
            ru: Назовите два достоинства и два недостатка early stopping.
          answer:
            en: >-
              It is cheap: one run tries every stopping time and ends sooner than full training. It is simple:
              the error function and the architecture stay as they are, and it estimates the generalization
              error along the way. But it takes data away from training for the validation set. And it is a
              heuristic: on a noisy curve it may stop too early or too late, depending on patience, the initial
              weights and the learning rate.
            ru: >-
              Метод дёшев: за один запуск проверяются все моменты остановки, и запуск этот короче полного
              обучения. Метод прост: функция ошибки и архитектура не меняются, а по ходу получается оценка
              ошибки обобщения. Но часть данных уходит из обучения в validation set. И это эвристика: на шумной
              кривой можно остановиться слишком рано или поздно, в зависимости от patience, начальных весов и
              learning rate.
          rubric:
            - en: One advantage, such as saving computation.
              ru: Одно достоинство, например экономия вычислений.
              follow_up: shrinkage-claims/one-run-many-doses
            - en: Another, such as leaving the model and objective unchanged.
              ru: Второе, например неизменные модель и целевая функция.
              follow_up: shrinkage-claims/error-untouched
            - en: One drawback, such as losing data to validation.
              ru: Один недостаток, например необходимость отложить часть данных.
              follow_up: stopping-claims/validation-gradient
            - en: Another, such as no guarantee of the true minimum.
              ru: Второй, например отсутствие гарантии настоящего минимума.
              follow_up: stopping-claims/only-a-heuristic
          hints:
            - en: Think of the computation, and of what has to change in the model.
              ru: Подумайте об объёме вычислений и о том, что приходится менять в модели.
            - en: Where does the validation set come from, and how far can its curve be trusted?
              ru: Откуда берётся validation set и насколько можно верить его кривой?
        getting-data-back:
          title: {en: Getting the validation data back, ru: Как вернуть отложенные данные}
          ask:
            en: >-
              Early stopping keeps the validation examples out of training. How can you still train on them,
              when do you stop then, and what is the catch?
            ru: >-
              При early stopping примеры из validation set не участвуют в обучении. Как всё-таки обучиться и на
              них, когда при этом останавливаться и в чём подвох?
          answer:
            en: >-
              First run early stopping and note the best epoch $k_{ES}$, not the epoch at which the run stopped.
              Then train afresh on the training and validation sets together. No held-out curve is left to
              watch, so stop after exactly $k_{ES}$ epochs. This is a heuristic: with more data the best number
              of epochs may have shifted.
            ru: >-
              Сначала проведите early stopping и запомните лучшую эпоху $k_{ES}$, а не эпоху остановки. Затем
              верните отложенные примеры в обучающую выборку и обучите сеть с нуля. Кривой validation теперь
              нет, поэтому длительность задают заранее: $k_{ES}$ эпох. Подвох в том, что это число найдено для
              меньшей выборки и для большей может не быть лучшим.
          rubric:
            - en: A first run finds the best epoch $k_{ES}$.
              ru: Первый запуск находит лучшую эпоху $k_{ES}$.
              follow_up: stopping-claims/returned-weights
            - en: The network is retrained on both sets together.
              ru: Выборки объединяют и обучают сеть с нуля.
              follow_up: stopping-claims/merged-validation
            - en: It stops by count, after $k_{ES}$ epochs, as nothing is held out.
              ru: Останавливаются по счётчику, через $k_{ES}$ эпох, так как отложенных данных нет.
              follow_up: stopping-claims/retrain-length
            - en: The best number of epochs may differ with more data.
              ru: При большем объёме данных лучшее число эпох может быть другим.
              follow_up: stopping-claims/best-epoch-shifts
          hints:
            - en: It takes two runs. What does the first tell the second?
              ru: Понадобятся два запуска. Что первый сообщает второму?
            - en: Is the second run's training set the one for which that number was found?
              ru: На той же ли выборке идёт второй запуск, для которой нашли это число?
        choosing-a-network:
          title: {en: Choosing a layer's size, ru: Выбор размера слоя}
          ask:
            en: >-
              You have training, validation and test sets. How would you use early stopping to choose the size
              of a hidden layer, and how would you assess the result?
            ru: >-
              У вас есть training, validation и test set. Как с помощью early stopping выбрать размер скрытого
              слоя и как оценить результат?
          answer:
            en: >-
              Train a network of each size on the training set, with early stopping. For each, note its lowest
              validation error $E_{ES}$, not the error at the last epoch. Choose the size with the smallest
              $E_{ES}$ and take its checkpoint. Measure that one model on the test set, since its validation
              error was used for choosing and is optimistic.
            ru: >-
              Обучите на training set сеть каждого размера, с early stopping. Для каждой запишите наименьшую
              validation error $E_{ES}$, а не ошибку последней эпохи. Выберите размер с наименьшей $E_{ES}$ и
              возьмите его checkpoint. Только эту модель проверьте на test set: validation error служила для
              выбора и потому занижена.
          rubric:
            - en: Each size is trained on the training set with early stopping.
              ru: Сеть каждого размера обучают на training set с early stopping.
              follow_up: stopping-claims/validation-gradient
            - en: Each is scored by its lowest validation error.
              ru: Каждую сеть оценивают по её наименьшей validation error.
              follow_up: stopping-claims/score-by-minimum
            - en: The size with the smallest score is chosen.
              ru: Выбирают размер с наименьшей такой ошибкой.
              follow_up: stopping-claims/choosing-size
            - en: The test set is used only for the final assessment.
              ru: Test set используют только для итоговой оценки.
              follow_up: stopping-claims/test-set-role
          hints:
            - en: Each candidate gives a whole curve. Which one number stands for it?
              ru: Каждая сеть даёт целую кривую. Каким одним числом её представить?
            - en: Give each of the three sets exactly one job.
              ru: Отведите каждой из трёх выборок ровно одну роль.
        why-lambda-is-hyper:
          core: true
          title: {en: Why λ is a hyperparameter, ru: Почему λ — гиперпараметр}
          ask:
            en: >-
              A model minimizes its training loss plus $\lambda R(w)$, with $R(w) \ge 0$ and $\lambda \ge 0$.
              What does $\lambda$ control, why can it not be fitted along with $w$, and how is it chosen?
            ru: >-
              Модель минимизирует потери на обучении плюс $\lambda R(w)$, где $R(w) \ge 0$ и $\lambda \ge 0$.
              Какой баланс задаёт коэффициент $\lambda$, почему его нельзя настраивать вместе с $w$ и как его
              выбирают?
          answer:
            en: >-
              It sets how much simplicity counts against fit. The term $\lambda R(w)$ is never negative, so
              minimizing over $\lambda$ gives $\lambda = 0$. That is the most flexible model, which fits the
              training set best but may do badly on new data. So fit $w$ for several values of $\lambda$, and
              keep the one with the lowest validation error.
            ru: >-
              Он задаёт, насколько простота важна по сравнению с точностью. Слагаемое $\lambda R(w)$
              неотрицательно, поэтому минимизация по $\lambda$ даёт $\lambda = 0$. Это самая гибкая модель: она
              лучше всех описывает обучающую выборку, но может плохо работать на новых данных. Поэтому $w$
              настраивают при нескольких значениях $\lambda$ и берут то, при котором validation error
              наименьшая.
          rubric:
            - en: $\lambda$ trades fit against simplicity.
              ru: $\lambda$ задаёт баланс между точностью и простотой.
              follow_up: penalty-claims/lambda-trades
            - en: The training objective is smallest at $\lambda = 0$.
              ru: Целевая функция на обучении минимальна при $\lambda = 0$.
              follow_up: penalty-claims/lambda-not-learnt
            - en: That removes the regularization and risks overfitting.
              ru: Это отключает регуляризацию и грозит переобучением.
              follow_up: penalty-claims/validation-by-lambda
            - en: $\lambda$ is chosen on held-out data.
              ru: $\lambda$ выбирают по отложенным данным.
              follow_up: penalty-claims/lambda-on-held-out
          hints:
            - en: Fix $w$, and look at the objective as a function of $\lambda$ alone.
              ru: Зафиксируйте $w$ и посмотрите на целевую функцию как на функцию одного только $\lambda$.
            - en: Which data can show the benefit of a penalty?
              ru: На каких данных видна польза от штрафа?
        why-l1-selects:
          title: {en: Why L1 gives exact zeros, ru: Почему L1 даёт точные нули}
          beyond: true
          ask:
            en: >-
              Why does an L1 penalty select features in a linear model, while an L2 penalty does not? What is
              the use of that?
            ru: Почему штраф L1 отбирает признаки в линейной модели, а штраф L2 — нет? Какая от этого польза?
          answer:
            en: >-
              The slope of $|w|$ keeps its size right down to zero, so a weight whose gain in fit is below that
              pull ends exactly at zero. The slope of $w^2$ vanishes at zero, so L2 only makes weights small. A
              feature with zero weight has no effect on predictions. It need not be collected, and the model is
              cheaper and easier to interpret.
            ru: >-
              Наклон $|w|$ не убывает до самого нуля, поэтому вес, который снижает потери медленнее, чем
              увеличивает штраф, становится в точности нулевым. Наклон $w^2$ в нуле исчезает, и L2 лишь
              уменьшает веса. Признак с нулевым весом не влияет на прогноз. Его можно не собирать, а модель
              становится дешевле и понятнее.
          rubric:
            - en: The pull of L1 does not fade near zero, so weights become exactly zero.
              ru: Градиент L1-штрафа не убывает вблизи нуля, поэтому веса становятся в точности нулевыми.
              follow_up: penalty-claims/exact-zeros
            - en: The pull of L2 fades with the weight, so it only shrinks.
              ru: Градиент L2-штрафа убывает вместе с весом, поэтому вес лишь уменьшается.
              follow_up: penalty-claims/pull-near-zero
            - en: A zero weight removes its feature from the model.
              ru: Нулевой вес исключает признак из модели.
              follow_up: penalty-claims/first-layer
            - en: One benefit, such as interpretability or less data to collect.
              ru: Названа польза, например интерпретируемость или экономия на сборе данных.
              follow_up: penalty-claims/unused-feature
          hints:
            - en: Sketch $|w|$ and $w^2$, and compare their slopes close to zero.
              ru: Нарисуйте $|w|$ и $w^2$ и сравните их наклоны вблизи нуля.
            - en: What does a feature contribute when its weight is zero?
              ru: Какой вклад даёт признак с нулевым весом?
        identical-features:
          core: true
          title: {en: Two identical features, ru: Два одинаковых признака}
          ask:
            en: >-
              A linear model has two identical features. How do the L2 and L1 penalties share the weight between
              them, and why? What does ElasticNet offer?
            ru: >-
              В линейной модели два одинаковых признака. Как делят между ними вес штрафы L2 и L1 и почему? Что
              даёт ElasticNet?
          answer:
            en: >-
              The predictions depend only on $w_1 + w_2$, so the penalty decides the split. For a fixed sum,
              $w_1^2 + w_2^2$ is smallest at equal weights, so L2 splits evenly. The L1 penalty is the same for
              every split without opposite signs, so any of them may come out. ElasticNet adds the two
              penalties, and so has both L1's exact zeros and L2's even sharing.
            ru: >-
              Прогноз зависит лишь от $w_1 + w_2$, поэтому разбиение зависит только от штрафа. При фиксированной
              сумме $w_1^2 + w_2^2$ минимально при равных весах, и L2 делит поровну. Штраф L1 одинаков для всех
              разбиений на веса одного знака, и получиться может любое. ElasticNet складывает оба штрафа и
              сочетает точные нули L1 с равномерностью L2.
          rubric:
            - en: The fit depends only on the sum of the two weights.
              ru: Качество подгонки зависит лишь от суммы двух весов.
              follow_up: penalty-claims/twins-sum
            - en: L2 splits equally, as that minimizes the sum of squares.
              ru: L2 делит поровну, так как это минимизирует сумму квадратов.
              follow_up: penalty-claims/l2-twins
            - en: L1 is indifferent among splits of one sign.
              ru: Для L1 равноценны все разбиения на веса одного знака.
              follow_up: penalty-claims/l1-twins
            - en: ElasticNet combines feature selection with even sharing.
              ru: ElasticNet сочетает отбор признаков с равномерным распределением весов.
              follow_up: penalty-claims/elastic-mix
          hints:
            - en: Does moving weight from one twin to the other change any prediction?
              ru: Изменится ли прогноз, если перенести часть веса с одного признака на другой?
            - en: Compute both penalties for the weights 2 and 0, and then for 1 and 1.
              ru: Вычислите оба штрафа для весов 2 и 0, а затем для 1 и 1.
        beyond-norms:
          title: {en: Other ways to regularize, ru: Другие способы регуляризации}
          ask:
            en: >-
              Say what it means to regularize a model. Then give three ways to do it other than an L1, L2 or
              ElasticNet penalty, and what each restricts.
            ru: >-
              Объясните, что значит регуляризовать модель. Затем назовите три способа, кроме штрафов L1, L2 и
              ElasticNet, и укажите, что ограничивает каждый.
          answer:
            en: >-
              To regularize is to restrict how freely a model adapts to its training set, so that it does better
              on new data. A penalty of one's own, such as $(w_1 - w_2)^2$, restricts how far weights differ. A
              constraint, such as non-negative or equal weights, restricts which models are allowed. Early
              stopping restricts the number of iterations.
            ru: >-
              Регуляризовать — значит ограничить свободу, с которой модель подстраивается под обучающую выборку,
              чтобы она лучше работала на новых данных. Собственный штраф, например $(w_1 - w_2)^2$,
              ограничивает различие весов. Требование неотрицательности или равенства весов сужает множество
              допустимых моделей. Early stopping ограничивает число итераций.
          rubric:
            - en: Regularization limits flexibility in order to generalize better.
              ru: Регуляризация ограничивает гибкость ради лучшего обобщения.
              follow_up: penalty-claims/what-complexity-is
            - en: One way and what it restricts, such as a custom penalty.
              ru: Один способ и что он ограничивает, например собственный штраф.
              follow_up: penalty-claims/own-regularizer
            - en: A second, such as a constraint on the weights.
              ru: Второй, например ограничение на веса.
              follow_up: penalty-claims/sign-constraint
            - en: A third, such as early stopping or dropout.
              ru: Третий, например early stopping или dropout.
              follow_up: penalty-claims/iteration-cap
          hints:
            - en: Anything that narrows the model's freedom to fit the sample will do.
              ru: Подойдёт всё, что ограничивает свободу модели подстраиваться под выборку.
            - en: You can change the penalty, the set of allowed weights, or the optimization itself.
              ru: Можно изменить штраф, множество допустимых весов или саму оптимизацию.
        decay-or-stopping:
          title: {en: Weight decay or early stopping, ru: Weight decay или early stopping}
          ask:
            en: >-
              In what sense do early stopping and weight decay do the same thing? Give one practical reason to
              prefer each.
            ru: >-
              В каком смысле early stopping и weight decay делают одно и то же? Приведите по одному
              практическому доводу в пользу каждого.
          answer:
            en: >-
              From a start near zero, both keep the weights small, above all in flat directions. Fewer steps act
              like a stronger penalty: $\gamma \approx 1 / (\eta\tau)$ for $\tau$ steps at learning rate $\eta$
              and the penalty $\frac{\gamma}{2} w^2$. Stopping is cheaper, as one run tries every stopping time,
              while each $\gamma$ needs a run. Weight decay states an explicit objective that can be trained to
              convergence, so the result does not hang on catching a moment on a noisy curve.
            ru: >-
              При старте возле нуля оба не дают весам вырасти, особенно в пологих направлениях. Меньшее число
              шагов действует как более сильный штраф: $\gamma \approx 1 / (\eta\tau)$ для $\tau$ шагов с
              learning rate $\eta$ и штрафа $\frac{\gamma}{2} w^2$. Остановка дешевле: за один запуск
              проверяются все моменты остановки, а для каждого значения $\gamma$ нужен свой запуск. Weight decay
              задаёт явную целевую функцию, которую можно минимизировать до сходимости, и не нужно ловить момент
              на шумной кривой.
          rubric:
            - en: Both keep the weights small.
              ru: Оба метода не дают весам вырасти.
              follow_up: penalty-claims/decay-limits-size
            - en: Fewer steps correspond to a stronger penalty.
              ru: Меньшему числу шагов соответствует более сильный штраф.
              follow_up: shrinkage-claims/stronger-is-sooner
            - en: A reason for stopping, such as one run trying every stopping time.
              ru: Довод за остановку, например проверка всех моментов остановки за один запуск.
              follow_up: shrinkage-claims/one-run-many-doses
            - en: A reason for decay, such as not depending on the moment of stopping.
              ru: Довод за weight decay, например независимость от момента остановки.
              follow_up: shrinkage-claims/decay-ignores-rate
          hints:
            - en: What does each method do to the size of the weights?
              ru: Как каждый метод влияет на величину весов?
            - en: Count the runs needed to tune each, and ask which depends on a noisy curve.
              ru: >-
                Посчитайте, сколько запусков нужно для настройки каждого, и подумайте, какой зависит от шумной
                кривой.
        why-dropout-works:
          title: {en: Why dropout works, ru: Почему dropout работает}
          beyond: true
          ask:
            en: What does dropout do in training and at test time, and why does it reduce overfitting?
            ru: Что делает dropout при обучении и на тесте и почему он ослабляет переобучение?
          answer:
            en: >-
              At each training step it switches off a fresh random set of units. No unit can count on particular
              others, so each must learn something useful by itself. In effect many sub-networks with shared
              weights are trained. At test time all units work, and scaling (then, or already in training) keeps
              the mean activations the same, so the full network approximates the average of the sub-networks.
            ru: >-
              На каждом шаге обучения он выключает новый случайный набор нейронов. Нейрон не может рассчитывать
              на конкретных соседей и учится быть полезным сам по себе. По сути обучается множество подсетей с
              общими весами. На тесте работают все нейроны, а масштабирование (на тесте или ещё при обучении)
              сохраняет средние активации, так что полная сеть приближает среднее подсетей.
          rubric:
            - en: Random units are switched off at each training step.
              ru: На каждом шаге обучения выключаются случайные нейроны.
              follow_up: dropout-claims/fresh-mask
            - en: At test time all units work, with scaling that preserves the mean.
              ru: На тесте работают все нейроны, а масштабирование сохраняет среднее.
              follow_up: dropout-claims/test-time
            - en: Units cannot rely on particular others.
              ru: Нейроны не могут полагаться на конкретных соседей.
              follow_up: dropout-claims/co-adaptation
            - en: The result approximates an average of many sub-networks.
              ru: Результат приближает среднее множества подсетей.
              follow_up: dropout-claims/shared-weights
          hints:
            - en: Can a unit count on a neighbour that is often missing?
              ru: Может ли нейрон рассчитывать на соседа, которого часто нет?
            - en: Each mask gives a different network. What does the full network stand for at test time?
              ru: Каждая маска задаёт свою сеть. Что представляет собой полная сеть на тесте?
        tuning-is-no-remedy:
          title: {en: 'Detecting, curing and tuning', ru: 'Обнаружение, лечение и подбор'}
          ask:
            en: >-
              A colleague lists “a validation set” and “hyperparameter tuning” as remedies for overfitting, next
              to weight decay. What part does each of the three really play?
            ru: >-
              Коллега называет «validation set» и «подбор гиперпараметров» средствами от переобучения наравне с
              weight decay. Какова на самом деле роль каждого из этих трёх средств?
          answer:
            en: >-
              A validation set is the instrument: it reveals overfitting but changes no weight. Weight decay is
              a remedy: it restricts the model by penalizing large weights. Tuning chooses the dose of a remedy,
              here the strength of the penalty, by comparing validation errors. Too small a dose leaves
              overfitting, and too large a one underfits.
            ru: >-
              Validation set — это прибор: он выявляет переобучение, но не меняет ни одного веса. Weight decay —
              лекарство: он ограничивает модель, штрафуя большие веса. Подбор гиперпараметров выбирает дозу
              лекарства, здесь силу штрафа, сравнивая validation error. При малой дозе переобучение остаётся,
              при слишком большой модель недообучается.
          rubric:
            - en: A validation set detects overfitting but does not cure it.
              ru: Validation set выявляет переобучение, но не устраняет его.
              follow_up: stopping-claims/measuring-is-no-cure
            - en: Weight decay actually restricts the model.
              ru: Weight decay действительно ограничивает модель.
              follow_up: penalty-claims/decay-limits-size
            - en: Tuning chooses the strength of a remedy by validation error.
              ru: Подбор гиперпараметров выбирает силу метода по validation error.
              follow_up: penalty-claims/lambda-on-held-out
          hints:
            - en: Which of the three changes the weights that training arrives at by itself?
              ru: Что из трёх само по себе меняет веса, к которым приходит обучение?
            - en: Think of a thermometer, a medicine and a dose.
              ru: Вспомните о градуснике, лекарстве и дозе.
