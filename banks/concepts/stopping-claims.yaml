stopping-claims:
  title: {en: 'True or false: early stopping', ru: 'Верно или нет: early stopping'}
  topic: concepts
  difficulty: medium
  core: true
  claims: true

  parts:
    claims:
      ask:
        en: Which statements about overfitting and early stopping are true?
        ru: Какие утверждения о переобучении и early stopping верны?
      type: choice
      points: 2
      claims:
        # Overfitting and its remedies
        memorizing:
          title: {en: When a network memorizes, ru: Когда сеть запоминает примеры}
          true:
            en: The risk of memorizing instead of learning is highest with many weights and few examples.
            ru: Риск запомнить примеры, не усвоив закономерность, выше всего, когда весов много, а примеров мало.
          false:
            en: The risk of memorizing instead of learning is highest with few weights and many examples.
            ru: Риск запомнить примеры, не усвоив закономерность, выше всего, когда весов мало, а примеров много.
          why:
            en: >-
              Many weights give a network room to store each example, and a small or noisy sample does little to
              rule that out.
            ru: >-
              Когда весов много, сети есть где запомнить каждый пример, а маленькая или шумная выборка этому
              почти не мешает.
        measuring-is-no-cure:
          title: {en: Detecting and curing overfitting, ru: Заметить переобучение и устранить его}
          true:
            en: Comparing a network's errors on training and held-out data is a way to detect overfitting.
            ru: Сравнение ошибок сети на обучающих и отложенных данных помогает заметить переобучение.
          false:
            en: Comparing a network's errors on training and held-out data in itself reduces overfitting.
            ru: Сравнение ошибок сети на обучающих и отложенных данных само по себе ослабляет переобучение.
          why:
            en: >-
              A measurement changes no weight. Overfitting falls when you act on it, by stopping, penalizing or
              dropping units.
            ru: >-
              Измерение не меняет ни одного веса. Чтобы ослабить переобучение, нужно остановить обучение, ввести
              штраф или dropout.
        nothing-removed:
          title: {en: Early stopping and the number of parameters, ru: Early stopping и число параметров}
          true:
            en: A network that was stopped early has just as many parameters as the same network trained to the end.
            ru: У рано остановленной сети параметров столько же, сколько у той же сети, обученной до конца.
          false:
            en: A network that was stopped early has fewer parameters than the same network trained to the end.
            ru: У рано остановленной сети параметров меньше, чем у той же сети, обученной до конца.
          why:
            en: No weight is removed or frozen. What is limited is how long the network learns.
            ru: Все веса остаются в сети, и все обучаются. Ограничено только время обучения.
        patience-is-a-dose:
          title: {en: Where patience comes from, ru: Откуда берётся patience}
          true:
            en: The value of patience is set by the user, like the learning rate.
            ru: Значение patience задаёт пользователь, как и learning rate.
          false:
            en: The value of patience is learnt by descent, like the weights.
            ru: Значение patience находит градиентный спуск, как и веса сети.
          why:
            en: >-
              Patience is a hyperparameter, and the error has no gradient with respect to it. It sets how strongly
              the network is regularized.
            ru: Patience — гиперпараметр, градиента по нему у ошибки нет. Им задают силу регуляризации.
        # The two curves
        validation-gradient:
          title: {en: Validation data and the gradient, ru: Validation set и градиент}
          true:
            en: Within a run that stops early, the validation examples never enter the gradient.
            ru: В одном запуске с early stopping примеры из validation set никогда не участвуют в вычислении градиента.
          false:
            en: Within a run that stops early, the validation examples enter the gradient once an epoch.
            ru: >-
              В одном запуске с early stopping примеры из validation set раз в эпоху участвуют в вычислении
              градиента.
          why:
            en: >-
              Descent uses the training set alone. The validation set is just measured, which lets it stand in
              for new data.
            ru: >-
              Спуск идёт только по training set. На validation set ошибку лишь измеряют, поэтому он и может
              заменять новые данные.
        one-split:
          title: {en: How many runs early stopping needs, ru: Сколько запусков нужно для early stopping}
          true:
            en: To pick its epoch, early stopping needs a single split of the data and a single run.
            ru: Для выбора эпохи в early stopping нужны одно разбиение данных и один запуск.
          false:
            en: To pick its epoch, early stopping needs several folds of the data, with a run for each.
            ru: Для выбора эпохи в early stopping нужны несколько блоков данных и запуск для каждого.
          why:
            en: >-
              It uses hold-out validation, with one split and one run. It may be called cross-validation in a
              broad sense, but it is not K-fold.
            ru: >-
              Это hold-out: данные делят один раз и обучают одну сеть. В широком смысле его называют
              cross-validation, но это не K-fold.
        own-size:
          title: {en: Comparing errors on sets of unequal size, ru: Сравнение ошибок на выборках разного размера}
          true:
            en: To compare summed errors on two sets of unequal size, divide each sum by the size of its own set.
            ru: >-
              Чтобы сравнить суммарные ошибки на выборках разного размера, каждую из них нужно разделить на
              число примеров в её собственной выборке.
          false:
            en: To compare summed errors on two sets of unequal size, divide each sum by the size of the larger set.
            ru: >-
              Чтобы сравнить суммарные ошибки на выборках разного размера, каждую из них нужно разделить на
              число примеров в наибольшей из выборок.
          why:
            en: >-
              A sum grows with the number of examples, so compare errors per example. A common divisor leaves
              the imbalance as it was.
            ru: >-
              Сумма растёт с числом примеров, поэтому сравнивают средние ошибки в расчёте на один пример. Общий делитель перекоса
              не устраняет.
        rescaled-curve:
          title: {en: Rescaling the validation curve, ru: Масштаб кривой validation}
          true:
            en: >-
              Multiplying the validation error at every epoch by one positive number never moves its minimum to
              another epoch.
            ru: >-
              Умножение validation error на всех эпохах на одно положительное число никогда не сдвигает её
              минимум на другую эпоху.
          false:
            en: >-
              Multiplying the validation error at every epoch by one positive number can move its minimum to
              another epoch.
            ru: >-
              Умножение validation error на всех эпохах на одно положительное число может сдвинуть её минимум на
              другую эпоху.
          why:
            en: >-
              A positive factor keeps the order of the values, so the smallest stays at the same epoch. The
              height alone changes.
            ru: >-
              Положительный множитель сохраняет порядок значений, поэтому наименьшее остаётся на той же эпохе.
              Меняется лишь высота кривой.
        any-error-function:
          title: {en: Early stopping in classification, ru: Early stopping в классификации}
          true:
            en: Early stopping can be used with either cross-entropy or squared error.
            ru: Early stopping можно применять как с квадратичной ошибкой, так и с cross-entropy.
          false:
            en: Early stopping can be used only with squared error, not cross-entropy.
            ru: Early stopping можно применять только с квадратичной ошибкой, но не с cross-entropy.
          why:
            en: >-
              The procedure just compares errors between epochs. In classification the error is usually
              cross-entropy, and nothing else changes.
            ru: >-
              Процедура лишь сравнивает ошибки разных эпох. В классификации ошибкой обычно служит cross-entropy, а
              остальное не меняется.
        batch-epoch:
          title: {en: Epochs and iterations, ru: Эпохи и итерации}
          true:
            en: In full-batch gradient descent, an epoch updates the weights once for the whole set.
            ru: В полном (full-batch) градиентном спуске за эпоху веса обновляются один раз на всю выборку.
          false:
            en: In full-batch gradient descent, an epoch updates the weights once for each example.
            ru: В полном (full-batch) градиентном спуске за эпоху веса обновляются по разу на каждый пример.
          why:
            en: Full-batch descent takes one gradient over the whole training set, so an epoch is one iteration.
            ru: Градиент считается сразу по всему training set, поэтому эпоха — это одна итерация.
        training-trend:
          title: {en: Training error with mini-batches, ru: Training error при обучении по mini-batch}
          true:
            en: With mini-batches, a healthy run's training error is expected to fall on average, with some rises.
            ru: >-
              При нормальном обучении по mini-batch ожидается, что training error убывает в среднем, с отдельными
              подъёмами.
          false:
            en: With mini-batches, a healthy run's training error is expected to fall at each and every epoch.
            ru: >-
              При нормальном обучении по mini-batch ожидается, что training error убывает на каждой без исключения
              эпохе.
          why:
            en: >-
              Each step follows the gradient of a random part of the data, so the error falls on average and
              single epochs may jump up.
            ru: >-
              Каждый шаг идёт по градиенту случайной части данных, поэтому ошибка убывает в среднем, а на
              отдельных эпохах может вырасти.
        overfitting-sign:
          title: {en: The sign of overfitting, ru: Признак переобучения}
          true:
            en: >-
              To diagnose overfitting, it is enough to see the training error keep falling while the validation
              error keeps rising.
            ru: >-
              Чтобы установить переобучение, достаточно увидеть, что training error устойчиво падает, а
              validation error устойчиво растёт.
          false:
            en: >-
              To diagnose overfitting, it is enough to see the training error become very small, whatever the
              validation error does.
            ru: >-
              Чтобы установить переобучение, достаточно увидеть, что training error стала очень малой, какой бы
              ни была validation error.
          why:
            en: >-
              The sign is that the curves part. A small training error with an equally small validation error is
              just a good model.
            ru: >-
              Признак — расходящиеся кривые. Малая training error при такой же малой validation error — это
              просто хорошая модель.
        descent-goes-on:
          title:
            en: What descent does once the pattern is learnt
            ru: Что делает спуск, выучив закономерность
          true:
            en: >-
              Once a large network has learnt the real pattern in noisy data, gradient descent usually goes on
              to fit the noise.
            ru: >-
              Когда большая сеть выучила закономерность в шумных данных, градиентный спуск обычно начинает
              подгонять её под шум.
          false:
            en: >-
              Once a large network has learnt the real pattern in noisy data, gradient descent usually comes to
              a halt by itself.
            ru: >-
              Когда большая сеть выучила закономерность в шумных данных, градиентный спуск обычно
              останавливается сам собой.
          why:
            en: >-
              Descent cannot tell pattern from noise, and fitting either lowers the training error. Held-out
              examples have noise of their own, so they gain nothing.
            ru: >-
              Спуск не отличает закономерность от шума: подгонка под то и другое снижает training error. На
              отложенных примерах выигрыша нет: шум в них другой.
        early-phase:
          title: {en: The curves early in training, ru: Кривые в начале обучения}
          true:
            en: >-
              In the first epochs of training, the training and validation errors usually move in the same
              direction.
            ru: В первые эпохи обучения training error и validation error обычно движутся в одну и ту же сторону.
          false:
            en: >-
              In the first epochs of training, the training and validation errors usually move in opposite
              directions.
            ru: В первые эпохи обучения training error и validation error обычно движутся в разные стороны.
          why:
            en: At first the network learns what the two sets have in common, so both errors fall.
            ru: Сначала сеть усваивает то, что у двух выборок общее, поэтому падают обе ошибки.
        starts-small:
          title:
            en: Where training starts
            ru: С каких весов начинается обучение
          true:
            en: >-
              The argument that early stopping keeps a network simple assumes that its initial weights are close
              to zero.
            ru: >-
              Объясняя, почему early stopping оставляет сеть простой, предполагают, что её начальные веса малы.
          false:
            en: >-
              The argument that early stopping keeps a network simple assumes that its initial weights are far
              from zero.
            ru: >-
              Объясняя, почему early stopping оставляет сеть простой, предполагают, что её начальные веса
              велики.
          why:
            en: >-
              A short run keeps the weights near their start. That means a simple network because training
              starts from small weights.
            ru: >-
              За короткое обучение веса остаются возле начальных. Сеть при этом проста потому, что начальные
              веса малы.
        own-noise:
          title:
            en: The noise of held-out examples
            ru: Шум отложенных примеров
          true:
            en: >-
              Fitting the noise of the training examples tends to harm predictions for held-out examples from
              the same source.
            ru: >-
              Подгонка под шум обучающих примеров, как правило, ухудшает прогноз для отложенных примеров из того
              же источника.
          false:
            en: >-
              Fitting the noise of the training examples tends to improve predictions for held-out examples from
              the same source.
            ru: >-
              Подгонка под шум обучающих примеров, как правило, улучшает прогноз для отложенных примеров из того
              же источника.
          why:
            en: >-
              Examples from one source share the pattern, but each has noise of its own. What fits one sample's
              noise is useless or worse for another.
            ru: >-
              У примеров из одного источника общая закономерность, а шум у каждого свой. Подгонка под чужой шум
              только мешает.
        online-estimate:
          title: {en: What an online estimate is, ru: Что значит online estimate}
          true:
            en: >-
              The validation curve is called an online estimate of the generalization error because it is
              obtained while training goes on.
            ru: >-
              Кривую validation называют online estimate ошибки обобщения, потому что её получают прямо по ходу
              обучения.
          false:
            en: >-
              The validation curve is called an online estimate of the generalization error because it needs a
              stream of fresh examples.
            ru: >-
              Кривую validation называют online estimate ошибки обобщения, потому что ей нужен поток всё новых
              примеров.
          why:
            en: >-
              Online means during training rather than after it. The same held-out set is measured after each
              epoch.
            ru: >-
              Online значит, что оценка доступна, пока сеть ещё учится. После каждой эпохи ошибку измеряют на
              одних и тех же отложенных данных.
        generalization-error:
          title: {en: What the generalization error is, ru: Что такое ошибка обобщения}
          true:
            en: A model's generalization error is measured, ideally, on new examples from the same source.
            ru: Ошибку обобщения модели в идеале измеряют на новых примерах из того же источника.
          false:
            en: A model's generalization error is measured, ideally, on all the examples it was built from.
            ru: Ошибку обобщения модели в идеале измеряют на всех примерах, по которым её строили.
          why:
            en: >-
              It is about data that the model has not seen. The validation error is an estimate of it, which is
              why one number may go by both names.
            ru: >-
              Она относится к данным, которых модель не видела. Validation error — её оценка, поэтому у одного
              числа бывают оба названия.
        # Patience and the checkpoint
        returned-weights:
          title: {en: Which weights are returned, ru: Какие веса возвращаются}
          true:
            en: >-
              When a patience of 5 ends a run, early stopping with a checkpoint returns the weights from the last
              epoch that improved.
            ru: >-
              Прервав обучение при patience 5, early stopping с checkpoint возвращает веса последней эпохи из тех,
              что дали улучшение.
          false:
            en: >-
              When a patience of 5 ends a run, early stopping with a checkpoint returns the weights from the last
              epoch that was trained.
            ru: >-
              Прервав обучение при patience 5, early stopping с checkpoint возвращает веса последней эпохи из тех,
              что успел пройти.
          why:
            en: >-
              The checkpoint is saved at each improvement and restored at the end. The epochs after it served
              just to confirm the record.
            ru: >-
              Checkpoint сохраняют при каждом улучшении и загружают в конце. Эпохи после него нужны лишь для
              того, чтобы подтвердить рекорд.
        tooth-or-turn:
          title: {en: The first rise of a noisy curve, ru: Первый подъём шумной кривой}
          true:
            en: The first rise of the validation error can come long before its lowest point.
            ru: Первый подъём ошибки на валидации может случиться задолго до её наименьшего значения.
          false:
            en: The first rise of the validation error always comes right after its lowest point.
            ru: Первый подъём ошибки на валидации всегда наступает сразу после её наименьшего значения.
          why:
            en: >-
              A real curve is jagged, since each epoch ends at a slightly random point and the held-out set is
              finite. The first rise is usually a blip, not the turn.
            ru: >-
              Настоящая кривая неровная: веса в конце эпохи отчасти случайны, а ошибку измеряют на ограниченной
              выборке. Поэтому её первый подъём обычно случаен, и она ещё опустится ниже.
        hindsight:
          title: {en: When the minimum becomes known, ru: Когда становится известен минимум}
          true:
            en: >-
              If the validation curve has no noise, its bottom can be recognized only after a later epoch has
              been run.
            ru: >-
              Если кривая validation не шумит, её минимум можно распознать только после одной из более поздних
              эпох.
          false:
            en: >-
              If the validation curve has no noise, its bottom can be recognized before any later epoch has been
              run.
            ru: Если кривая validation не шумит, её минимум можно распознать ещё до всех более поздних эпох.
          why:
            en: >-
              To know that the error has stopped falling you must see the next value. By then the weights have
              moved on, so a copy has to be kept.
            ru: >-
              Чтобы узнать, что ошибка перестала падать, нужно увидеть следующее значение. Веса к этому времени
              уже другие, поэтому хранят их копию.
        what-improves:
          title: {en: What counts as an improvement, ru: Что считается улучшением}
          true:
            en: >-
              Under the patience rule, an epoch is an improvement only if its validation error is below all
              earlier ones.
            ru: >-
              По правилу patience эпоха считается улучшением, только если её validation error ниже, чем на всех
              прежних эпохах.
          false:
            en: >-
              Under the patience rule, an epoch is an improvement whenever its validation error is below the
              previous one.
            ru: >-
              По правилу patience эпоха считается улучшением всякий раз, когда её validation error ниже, чем на
              предыдущей эпохе.
          why:
            en: Compare with the record. After 0.50 and 0.56, a loss of 0.53 is a dip but not an improvement.
            ru: Сравнивают с рекордом. После 0,50 и 0,56 значение 0,53 — это спад, но не улучшение.
        counter-reset:
          title: {en: The wait counter after an improvement, ru: Счётчик ожидания после улучшения}
          true:
            en: Under the patience rule, an improvement always sets the wait counter to zero.
            ru: По правилу patience улучшение всегда сбрасывает счётчик ожидания в ноль.
          false:
            en: Under the patience rule, an improvement always lowers the wait counter by one.
            ru: По правилу patience улучшение всегда уменьшает счётчик ожидания на единицу.
          why:
            en: The counter holds the number of epochs since the last improvement, so an improvement resets it.
            ru: Счётчик хранит число эпох после последнего улучшения, поэтому улучшение его обнуляет.
        first-epoch:
          title: {en: The first epoch under the patience rule, ru: Первая эпоха в правиле patience}
          true:
            en: Under the patience rule, the first epoch of a run always counts as an improvement.
            ru: По правилу patience первая эпоха обучения всегда считается улучшением.
          false:
            en: Under the patience rule, the first epoch of a run never counts as an improvement.
            ru: По правилу patience первая эпоха обучения никогда не считается улучшением.
          why:
            en: The record starts at $+\infty$, so the first epoch beats it and gives the first checkpoint.
            ru: Рекорд вначале равен $+\infty$, поэтому первая эпоха его бьёт и даёт первый checkpoint.
        where-it-stops:
          title: {en: Where patience stops, ru: Когда срабатывает правило patience}
          true:
            en: >-
              When patience $P$ ends a run, it always does so $P$ epochs after the last improvement in the
              validation error.
            ru: >-
              Если patience $P$ прерывает обучение, то всегда через $P$ эпох после последнего улучшения
              validation error.
          false:
            en: >-
              When patience $P$ ends a run, it always does so $P$ epochs after the first increase in the
              validation error.
            ru: >-
              Если patience $P$ прерывает обучение, то всегда через $P$ эпох после первого увеличения validation
              error.
          why:
            en: >-
              The run ends at the first epoch $k$ with $k - k_{\mathrm{best}} \ge P$, that is, at the record's
              epoch plus $P$.
            ru: >-
              Обучение заканчивается на первой эпохе $k$, где $k - k_{\mathrm{best}} \ge P$, то есть на эпохе
              рекорда плюс $P$.
        patience-cost:
          title: {en: The cost of more patience, ru: Цена большего patience}
          true:
            en: On the same validation curve, a larger patience can make the run longer, but never shorter.
            ru: >-
              На одной и той же кривой validation больший patience может удлинить обучение, но никогда не
              сокращает его.
          false:
            en: On the same validation curve, a larger patience can make the run shorter, but never longer.
            ru: >-
              На одной и той же кривой validation больший patience может сократить обучение, но никогда не
              удлиняет его.
          why:
            en: >-
              The counter has to pass the smaller limit on its way to the larger one. More patience is paid for
              in epochs.
            ru: По пути к большему порогу счётчик проходит меньший. За больший patience платят лишними эпохами.
        keras-default:
          beyond: true
          title: {en: What Keras leaves by default, ru: Какие веса Keras оставляет по умолчанию}
          true:
            en: >-
              When `EarlyStopping(patience=10)` ends a run in Keras, the model is left with the weights of the
              last epoch.
            ru: >-
              Когда `EarlyStopping(patience=10)` прерывает обучение в Keras, в модели остаются веса последней
              эпохи.
          false:
            en: >-
              When `EarlyStopping(patience=10)` ends a run in Keras, the model is left with the weights of the
              best epoch.
            ru: >-
              Когда `EarlyStopping(patience=10)` прерывает обучение в Keras, в модели остаются веса наилучшей
              эпохи.
          why:
            en: Keras rolls back only if you pass `restore_best_weights=True`; by default it does not.
            ru: Keras откатывает веса, только если передать `restore_best_weights=True`; по умолчанию отката нет.
        # The price and the small print
        merged-validation:
          title: {en: Retraining on both sets, ru: Повторное обучение на двух выборках}
          true:
            en: >-
              After retraining on training and validation data together, the old validation set no longer gives
              a fair estimate of the error on new data.
            ru: >-
              После повторного обучения на обеих выборках сразу прежний validation set уже не даёт честной
              оценки ошибки на новых данных.
          false:
            en: >-
              After retraining on training and validation data together, the old validation set still gives a
              fair estimate of the error on new data.
            ru: >-
              После повторного обучения на обеих выборках сразу прежний validation set всё ещё даёт честную
              оценку ошибки на новых данных.
          why:
            en: >-
              Those examples now take part in descent. Nothing is left to watch, so the new run lasts a fixed
              $k_{ES}$ epochs, the best count of the first run.
            ru: >-
              Эти примеры теперь участвуют в спуске. Отложенных данных не осталось, поэтому обучают $k_{ES}$
              эпох — это номер лучшей эпохи первого запуска.
        retrain-length:
          title:
            en: How long to retrain
            ru: Сколько эпох обучать заново
          true:
            en: >-
              A run had its lowest validation error at epoch 40 and stopped at epoch 50. If the network is
              retrained on the training and validation sets together, it should get 40 epochs.
            ru: >-
              Минимум validation error был на эпохе 40, а остановка — на эпохе 50. Если сеть обучают заново на
              объединении training и validation set, ей следует дать 40 эпох.
          false:
            en: >-
              A run had its lowest validation error at epoch 40 and stopped at epoch 50. If the network is
              retrained on the training and validation sets together, it should get 50 epochs.
            ru: >-
              Минимум validation error был на эпохе 40, а остановка — на эпохе 50. Если сеть обучают заново на
              объединении training и validation set, ей следует дать 50 эпох.
          why:
            en: >-
              The second run repeats the best epoch, $k_{ES}$. The epochs after it were spent only on waiting
              for a new record.
            ru: >-
              Второе обучение длится до лучшей эпохи, $k_{ES}$. Эпохи после неё ушли лишь на ожидание нового
              рекорда.
        best-epoch-shifts:
          title: {en: The best epoch with more data, ru: Лучшая эпоха при большем объёме данных}
          true:
            en: When the training set is enlarged, the best number of epochs for a network can go up or down.
            ru: При увеличении training set лучшее для сети число эпох может вырасти или уменьшиться.
          false:
            en: When the training set is enlarged, the best number of epochs for a network is sure to stay the same.
            ru: При увеличении training set лучшее для сети число эпох заведомо остаётся прежним.
          why:
            en: >-
              More data means other gradients, often more updates an epoch, and another curve. Reusing the old
              number of epochs is a heuristic.
            ru: >-
              Больше данных — другие градиенты, часто больше шагов за эпоху и другая кривая. Брать прежнее число
              эпох — эвристика.
        only-a-heuristic:
          title: {en: What early stopping guarantees, ru: Что гарантирует early stopping}
          true:
            en: >-
              With the basic patience rule (`min_delta=0`), early stopping always finds the lowest validation
              error among the epochs that it has run.
            ru: >-
              С базовым правилом patience (`min_delta=0`) early stopping всегда находит наименьшую validation
              error среди тех эпох, которые успел пройти.
          false:
            en: >-
              With the basic patience rule (`min_delta=0`), early stopping always finds the lowest validation
              error that a longer run would reach.
            ru: >-
              С базовым правилом patience (`min_delta=0`) early stopping всегда находит наименьшую validation
              error из достижимых при долгом обучении.
          why:
            en: >-
              It knows the best of the epochs that it ran, and no more. The curve may stall for longer than the
              patience and then fall again, so the method is a heuristic.
            ru: >-
              Метод знает лучшую из пройденных эпох, и не более того. Кривая может держаться на плато дольше, чем длится
              patience, а потом снова пойти вниз, так что это эвристика.
        run-to-run:
          title: {en: What the chosen epoch depends on, ru: От чего зависит выбранная эпоха}
          true:
            en: >-
              With the data, architecture and patience fixed, the epoch that early stopping picks still depends
              on the initial weights.
            ru: >-
              При тех же данных, архитектуре и patience эпоха, которую выберет early stopping, всё ещё зависит от
              начальных весов.
          false:
            en: >-
              With the data, architecture and patience fixed, the epoch that early stopping picks is independent
              of the initial weights.
            ru: >-
              При тех же данных, архитектуре и patience эпоха, которую выберет early stopping, одна и та же при
              разных начальных весах.
          why:
            en: >-
              Other initial weights, another learning rate or other noise give another curve, with its minimum
              elsewhere.
            ru: Другие начальные веса, learning rate или шум дают другую кривую, и минимум у неё в другом месте.
        # How far to trust the minimum
        minimum-is-optimistic:
          title: {en: The bias of the lowest validation error, ru: Смещение наименьшей validation error}
          true:
            en: The lowest point of a noisy validation curve usually understates that epoch's error on new data.
            ru: Нижняя точка шумной кривой validation обычно занижает ошибку этой эпохи на новых данных.
          false:
            en: The lowest point of a noisy validation curve usually overstates that epoch's error on new data.
            ru: Нижняя точка шумной кривой validation обычно завышает ошибку этой эпохи на новых данных.
          why:
            en: >-
              The epoch was chosen because its number was smallest, and that tends to happen where the noise
              pointed down.
            ru: >-
              Выбрана эпоха с наименьшей измеренной ошибкой, а минимум чаще попадает туда, где шум занизил
              ошибку.
        fixed-epoch:
          title: {en: The validation error at a fixed epoch, ru: Validation error на заранее назначенной эпохе}
          true:
            en: >-
              At an epoch fixed in advance, the error on a fresh random held-out set is an unbiased estimate of
              the error on new data.
            ru: >-
              На заранее назначенной эпохе ошибка на свежей случайной отложенной выборке — несмещённая оценка
              ошибки на новых данных.
          false:
            en: >-
              At an epoch fixed in advance, the error on a fresh random held-out set is an optimistic estimate
              of the error on new data.
            ru: >-
              На заранее назначенной эпохе ошибка на свежей случайной отложенной выборке — заниженная оценка
              ошибки на новых данных.
          why:
            en: >-
              Nothing was chosen with those data, so the noise averages out to zero. Bias comes from picking the
              minimum.
            ru: >-
              По этим данным ничего не выбирали, поэтому шум в среднем равен нулю. Смещение возникает при выборе
              минимума.
        lower-is-not-better:
          title: {en: A lower validation error and a better model, ru: Меньшая validation error и лучшая модель}
          true:
            en: Of two checkpoints, the one with the lower validation error can be the worse one on new data.
            ru: Из двух checkpoint тот, у которого validation error ниже, на новых данных может оказаться хуже.
          false:
            en: Of two checkpoints, the one with the lower validation error is never the worse one on new data.
            ru: Из двух checkpoint тот, у которого validation error ниже, на новых данных никогда не бывает хуже.
          why:
            en: The validation set is finite, so its error is a noisy measurement. A small lead may be luck.
            ru: >-
              Validation set конечен, поэтому ошибка на нём измерена с шумом. Небольшой перевес может быть
              случайным.
        choosing-size:
          title: {en: Choosing the hidden size, ru: Выбор размера скрытого слоя}
          true:
            en: >-
              To choose the number of hidden units, train each candidate and compare the lowest errors that they
              reach on held-out data.
            ru: >-
              Чтобы выбрать число скрытых нейронов, обучают каждый вариант и сравнивают их наименьшие ошибки на
              отложенных данных.
          false:
            en: >-
              To choose the number of hidden units, train each candidate and compare the lowest errors that they
              reach on training data.
            ru: >-
              Чтобы выбрать число скрытых нейронов, обучают каждый вариант и сравнивают их наименьшие ошибки на
              обучающих данных.
          why:
            en: >-
              Model selection is what validation data are for: compare each size's $E_{ES}$, its lowest
              validation error. Training error favours the largest network.
            ru: >-
              Validation set и нужен для выбора модели: сравнивают $E_{ES}$, наименьшую validation error каждого
              размера. По training error выиграла бы самая большая сеть.
        score-by-minimum:
          title:
            en: The score of an early-stopped network
            ru: Чем оценивают остановленную сеть
          true:
            en: >-
              Networks trained with patience and a checkpoint are compared by the validation error at the best
              epoch of each.
            ru: >-
              Сети, обученные с patience и checkpoint, сравнивают по validation error на лучшей эпохе каждой из
              них.
          false:
            en: >-
              Networks trained with patience and a checkpoint are compared by the validation error at the last
              epoch of each.
            ru: >-
              Сети, обученные с patience и checkpoint, сравнивают по validation error на последней эпохе каждой
              из них.
          why:
            en: >-
              Each run returns the weights of its best epoch, so its score is $E_{ES}$. The last weights are
              thrown away.
            ru: >-
              Каждый запуск возвращает веса лучшей эпохи, поэтому его оценка — $E_{ES}$. Последние веса
              отбрасываются.
        test-set-role:
          title: {en: What the test set is for, ru: Для чего нужен test set}
          true:
            en: For a fair final figure, report an early-stopped network's error on a test set used only for that.
            ru: >-
              Честную итоговую оценку сети после early stopping даёт ошибка на test set, отложенном только для
              этого.
          false:
            en: >-
              For a fair final figure, report an early-stopped network's error on the validation set that chose
              its epoch.
            ru: >-
              Честную итоговую оценку сети после early stopping даёт ошибка на validation set, по которому
              выбрана эпоха.
          why:
            en: >-
              The validation set picks the epoch. The test set takes no part in descent or in any choice, so it
              can give the number to report.
            ru: >-
              Эпоху выбирают по validation set. На test set не обучают и по нему ничего не выбирают, поэтому в
              отчёт идёт ошибка на нём.

  hints:
    - en: Judge each statement by itself. Sketch the training curve and a jagged validation curve, and test it on them.
      ru: Оценивайте каждое утверждение отдельно. Нарисуйте кривую training и зубчатую кривую validation и проверьте его на них.
    - en: Ask what is known at that moment of training, and which data have already been used to choose something.
      ru: Подумайте, что известно в этот момент обучения и по каким данным уже что-то выбирали.

  solution:
    - en: >-
        The idea to keep: early stopping watches a noisy curve on held-out data, waits past its record, and
        goes back to it.
      ru: >-
        Главное: early stopping следит за шумной кривой на отложенных данных, выжидает после рекорда и
        возвращается к нему.
