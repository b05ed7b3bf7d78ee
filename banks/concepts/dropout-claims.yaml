dropout-claims:
  title: {en: 'True or false: dropout', ru: 'Верно или нет: dropout'}
  topic: concepts
  difficulty: easy
  claims: true

  parts:
    claims:
      ask: {en: 'Which statements about dropout are true?', ru: 'Какие утверждения о dropout верны?'}
      type: choice
      points: 2
      claims:
        parameters-stay:
          title: {en: Dropout and the number of parameters, ru: Dropout и число параметров}
          true:
            en: After training with dropout, a network has as many parameters as it had before.
            ru: После обучения с dropout параметров у сети столько же, сколько было до него.
          false:
            en: After training with dropout, a network has fewer parameters than it had before.
            ru: После обучения с dropout параметров у сети меньше, чем было до него.
          why:
            en: Dropout silences units for a moment and deletes nothing. Every weight is still there after training.
            ru: Dropout выключает нейроны на время и ничего не удаляет. После обучения все веса на месте.
        fresh-mask:
          title: {en: How often the mask is drawn, ru: Как часто выбирается маска}
          true:
            en: Classic dropout picks the units to switch off anew at each training step.
            ru: Классический dropout выбирает выключаемые нейроны заново на каждом шаге обучения.
          false:
            en: Classic dropout picks the units to switch off once for the whole training run.
            ru: Классический dropout выбирает выключаемые нейроны один раз на всё время обучения.
          why:
            en: The mask is drawn anew at each step. One fixed mask would simply train a smaller network.
            ru: Маска выбирается заново на каждом шаге. С одной постоянной маской просто обучалась бы сеть поменьше.
        co-adaptation:
          title: {en: What dropout limits, ru: Что ограничивает dropout}
          true:
            en: Dropout is meant to make each unit depend less on particular other units.
            ru: Dropout нужен, чтобы каждый нейрон меньше полагался на конкретные другие нейроны.
          false:
            en: Dropout is meant to make each unit depend more on particular other units.
            ru: Dropout нужен, чтобы каждый нейрон больше полагался на конкретные другие нейроны.
          why:
            en: >-
              Any neighbour may vanish, so a unit has to be useful without it. Dropout limits how much units
              lean on each other.
            ru: >-
              Любой сосед может пропасть, поэтому нейрон должен быть полезен и без него. Так dropout ослабляет
              взаимную зависимость нейронов.
        test-time:
          beyond: true
          title: {en: Dropout at test time, ru: Dropout на тесте}
          true:
            en: Classic dropout switches units off only in training, and not at test time.
            ru: Классический dropout выключает нейроны только при обучении, но не на тесте.
          false:
            en: Classic dropout switches units off at test time just as it does in training.
            ru: Классический dropout выключает нейроны на тесте так же, как и при обучении.
          why:
            en: Units are dropped in training alone. At test time all of them work, so the prediction is not random.
            ru: Нейроны выключают лишь при обучении. На тесте работают все, поэтому предсказание не случайно.
        classic-scale:
          beyond: true
          title: {en: Scaling in classic dropout, ru: Масштаб в классическом dropout}
          true:
            en: >-
              Classic (non-inverted) dropout with drop probability $0.2$ multiplies a unit's outgoing weights by
              $0.8$ for testing.
            ru: >-
              В классическом (не inverted) dropout с вероятностью выключения $0.2$ исходящие веса нейрона для
              теста умножают на $0.8$.
          false:
            en: >-
              Classic (non-inverted) dropout with drop probability $0.2$ multiplies a unit's outgoing weights by
              $0.2$ for testing.
            ru: >-
              В классическом (не inverted) dropout с вероятностью выключения $0.2$ исходящие веса нейрона для
              теста умножают на $0.2$.
          why:
            en: >-
              In training the unit was present with probability $1 - 0.2 = 0.8$. Multiplying by this keep
              probability gives the next layer the same mean input.
            ru: >-
              При обучении нейрон работал с вероятностью $1 - 0.2 = 0.8$. После умножения на эту вероятность средний вход
              следующего слоя остаётся прежним.
        inverted-scale:
          beyond: true
          title: {en: Scaling in inverted dropout, ru: Масштаб в inverted dropout}
          true:
            en: >-
              In training, inverted dropout with drop probability $0.5$ multiplies the activations that it keeps
              by $2$.
            ru: >-
              На этапе обучения inverted dropout с вероятностью выключения $0.5$ умножает оставшиеся активации на
              $2$.
          false:
            en: >-
              In training, inverted dropout with drop probability $0.5$ divides the activations that it keeps by
              $2$.
            ru: На этапе обучения inverted dropout с вероятностью выключения $0.5$ делит оставшиеся активации на $2$.
          why:
            en: >-
              Kept activations are divided by the keep probability, $0.5$, so they double. That makes up for the
              dropped half and preserves the mean.
            ru: >-
              Оставшиеся активации делят на вероятность сохранения, $0.5$, то есть удваивают. Это возмещает
              выключенную половину и сохраняет среднее.
        variance-grows:
          beyond: true
          title: {en: Variance under inverted dropout, ru: Дисперсия при inverted dropout}
          true:
            en: >-
              In training, inverted dropout with drop probability $0.3$ always increases the variance of an
              activation whose mean is 1.
            ru: >-
              На этапе обучения inverted dropout с вероятностью выключения $0.3$ всегда повышает дисперсию
              активации, среднее которой равно 1.
          false:
            en: >-
              In training, inverted dropout with drop probability $0.3$ always preserves the variance of an
              activation whose mean is 1.
            ru: >-
              На этапе обучения inverted dropout с вероятностью выключения $0.3$ всегда сохраняет дисперсию
              активации, среднее которой равно 1.
          why:
            en: >-
              The mean $m$ is preserved, but the mask adds noise. With drop probability $p$, a variance $v$
              grows to $(v + p m^2) / (1 - p)$.
            ru: >-
              Среднее $m$ сохраняется, но маска добавляет шум. При вероятности выключения $p$ дисперсия $v$
              вырастает до $(v + p m^2) / (1 - p)$.
        mask-count:
          beyond: true
          title: {en: The number of sub-networks, ru: Число подсетей}
          true:
            en: Dropout on a layer of 30 units can produce about a billion different masks in all.
            ru: Всего dropout на слое из 30 нейронов может дать около миллиарда разных масок.
          false:
            en: Dropout on a layer of 30 units can produce about a thousand different masks in all.
            ru: Всего dropout на слое из 30 нейронов может дать около тысячи разных масок.
          why:
            en: Each unit is on or off independently, which gives $2^{30} \approx 10^9$ masks, not $30^2$.
            ru: Каждый нейрон независимо включён или выключен, поэтому масок $2^{30} \approx 10^9$, а не $30^2$.
        shared-weights:
          beyond: true
          title: {en: The weights of the sub-networks, ru: Веса подсетей}
          true:
            en: The sub-networks that dropout samples take their weights from one shared set.
            ru: Подсети, которые порождает dropout, берут веса из одного общего набора.
          false:
            en: The sub-networks that dropout samples each train a separate set of weights.
            ru: Подсети, которые порождает dropout, обучают каждая свой отдельный набор весов.
          why:
            en: >-
              A sub-network is the one network with some units masked. The weights are shared, which is why this
              ensemble is so cheap.
            ru: >-
              Подсеть — это та же сеть, в которой часть нейронов закрыта маской. Веса общие, поэтому такой
              ансамбль и обходится дёшево.
        dropped-count:
          beyond: true
          title: {en: How many units are dropped, ru: Сколько нейронов выключается}
          true:
            en: >-
              With drop probability $0.5$, a classic dropout mask on 100 units can switch off more or fewer
              than 50 of them.
            ru: >-
              При вероятности выключения $0.5$ маска классического dropout на 100 нейронах может выключить и больше,
              и меньше 50 из них.
          false:
            en: >-
              With drop probability $0.5$, a classic dropout mask on 100 units always switches off precisely 50
              of them.
            ru: >-
              При вероятности выключения $0.5$ маска классического dropout на 100 нейронах всегда выключает в
              точности 50 из них.
          why:
            en: Each unit is dropped independently, so 50 is the mean count. A single mask may well drop 46 or 53.
            ru: >-
              Каждый нейрон выключается независимо, так что 50 — это среднее. Отдельная маска вполне может
              выключить 46 или 53.
        dropped-gradient:
          beyond: true
          title: {en: The gradient at a dropped unit, ru: Градиент выключенного нейрона}
          true:
            en: >-
              If a dense layer's unit is dropped for an example, the gradient of that example's loss with respect to the
              unit's incoming weights is always zero.
            ru: >-
              Если нейрон полносвязного слоя выключен на примере, градиент потерь этого примера по входящим весам нейрона всегда
              равен нулю.
          false:
            en: >-
              If a dense layer's unit is dropped for an example, the gradient of that example's loss with respect to the
              unit's incoming weights can be nonzero.
            ru: >-
              Если нейрон полносвязного слоя выключен на примере, градиент потерь этого примера по входящим весам нейрона может
              быть ненулевым.
          why:
            en: >-
              The unit's output is multiplied by 0, so its incoming weights have no effect on that loss and
              their gradient is zero.
            ru: >-
              Выход нейрона умножается на 0, поэтому его входящие веса на эти потери не влияют и градиент по ним
              равен нулю.
        choosing-rate:
          title: {en: Choosing the drop probability, ru: Выбор вероятности выключения}
          true:
            en: The drop probability is usually tuned by comparing errors on held-out data.
            ru: Вероятность выключения обычно подбирают, сравнивая ошибки на отложенных данных.
          false:
            en: The drop probability is usually tuned by comparing errors on training data.
            ru: Вероятность выключения обычно подбирают, сравнивая ошибки на обучающих данных.
          why:
            en: >-
              It is a hyperparameter, which sets how strongly the network is regularized. Training error tends to favour no dropout at all,
              so the choice is made on validation data.
            ru: >-
              Это гиперпараметр, задающий силу регуляризации. По training error обычно выигрывает сеть без dropout, поэтому
              выбирают по validation set.
        library-rate:
          beyond: true
          title: {en: What a library's dropout rate means, ru: Что означает параметр dropout в библиотеках}
          true:
            en: In Keras and PyTorch, a layer `Dropout(0.1)` drops each activation with probability $0.1$ in training.
            ru: >-
              В Keras и PyTorch слой `Dropout(0.1)` на этапе обучения обнуляет каждую активацию с вероятностью
              $0.1$.
          false:
            en: In Keras and PyTorch, a layer `Dropout(0.1)` keeps each activation with probability $0.1$ in training.
            ru: >-
              В Keras и PyTorch слой `Dropout(0.1)` на этапе обучения оставляет каждую активацию с вероятностью
              $0.1$.
          why:
            en: >-
              Both libraries take the drop probability. Some papers write $p$ for the keep probability, so check
              which is meant.
            ru: >-
              Обе библиотеки принимают вероятность выключения. В некоторых статьях $p$ — вероятность сохранения,
              поэтому проверяйте, что имеется в виду.
        too-much-dropout:
          beyond: true
          title: {en: Too much dropout, ru: Слишком сильный dropout}
          true:
            en: The typical risk of a drop probability close to 1 is underfitting.
            ru: Типичный риск при вероятности выключения, близкой к 1, — недообучение.
          false:
            en: The typical risk of a drop probability close to 1 is overfitting.
            ru: Типичный риск при вероятности выключения, близкой к 1, — переобучение.
          why:
            en: >-
              A higher drop probability regularizes harder. With almost every unit off, too little signal passes
              to learn even the real pattern.
            ru: >-
              Чем выше вероятность выключения, тем сильнее регуляризация. Когда выключено почти всё, сигнала не
              хватает даже на настоящую закономерность.
        mean-mask:
          beyond: true
          title: {en: The full network and the average of sub-networks, ru: Полная сеть и среднее по подсетям}
          true:
            en: >-
              Replacing a dropout mask by its mean is sure to give the exact average output over masks if the
              layers after it are linear.
            ru: >-
              Если заменить маску dropout её средним, выход заведомо совпадёт с выходом, усреднённым по маскам,
              когда слои после маски линейны.
          false:
            en: >-
              Replacing a dropout mask by its mean is sure to give the exact average output over masks whatever
              layers come after it.
            ru: >-
              Если заменить маску dropout её средним, выход заведомо совпадёт с выходом, усреднённым по маскам,
              какими бы ни были слои после маски.
          why:
            en: >-
              A mean passes through linear layers exactly. After a nonlinearity the output at the mean differs
              from the mean output in general, so the averaging is approximate.
            ru: >-
              Через линейные слои среднее проходит точно. После нелинейности выход от среднего, вообще говоря,
              не равен среднему выходу, поэтому усреднение приближённое.
        combining-remedies:
          beyond: true
          title: {en: Dropout with other remedies, ru: Dropout вместе с другими методами}
          true:
            en: Dropout can be used in a network that also has weight decay.
            ru: Dropout можно применять в сети, где уже есть weight decay.
          false:
            en: Dropout works only in a network that does not also have weight decay.
            ru: Dropout работает только в сети, где не применяют weight decay.
          why:
            en: >-
              They limit different things, the reliance of units on each other and the size of the weights, and
              are often used together.
            ru: >-
              Они ограничивают разное — зависимость нейронов друг от друга и величину весов — и часто применяются
              вместе.

  hints:
    - en: Judge each statement by itself. Picture one training step, with a random 0 or 1 multiplying each unit.
      ru: Оценивайте каждое утверждение отдельно. Представьте шаг обучения, где каждый нейрон умножен на случайный 0 или 1.
    - en: Ask what the next layer receives on average, in training and at test time.
      ru: Подумайте, что в среднем получает следующий слой при обучении и на тесте.

  solution:
    - en: >-
        The idea to keep: dropout trains many random sub-networks of one network, and the full network then
        stands in for their average.
      ru: >-
        Главное: dropout обучает множество случайных подсетей одной сети, а потом полная сеть заменяет их
        среднее.
