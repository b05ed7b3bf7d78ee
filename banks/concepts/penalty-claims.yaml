penalty-claims:
  title: {en: 'True or false: penalties', ru: 'Верно или нет: штрафы'}
  topic: concepts
  difficulty: medium
  core: true
  claims: true

  text:
    en: >-
      A regularized model minimizes its mean training loss plus $\lambda R(w)$, where $w$ holds its weights and
      $R(w) \ge 0$ is the penalty.
    ru: >-
      Модель с регуляризацией минимизирует средние потери на обучающей выборке плюс $\lambda R(w)$, где $w$ — её
      веса, а $R(w) \ge 0$ — штраф.

  parts:
    claims:
      ask: {en: 'Which statements about regularization are true?', ru: 'Какие утверждения о регуляризации верны?'}
      type: choice
      points: 2
      claims:
        # Complexity and the objective
        what-complexity-is:
          title: {en: What model complexity means, ru: Что такое сложность модели}
          true:
            en: The complexity that regularization controls is how closely a model can adapt to its data.
            ru: Сложность, которой управляет регуляризация, — это способность модели подстраиваться под данные.
          false:
            en: The complexity that regularization controls is how long a model takes to make a prediction.
            ru: Сложность, которой управляет регуляризация, — это время, которое модель тратит на один прогноз.
          why:
            en: >-
              Complexity here means flexibility, or effective capacity. A regularized model may take just as
              long to run.
            ru: >-
              Сложность здесь — это гибкость, или effective capacity. Модель с регуляризацией может работать
              ровно столько же времени.
        effective-capacity:
          title: {en: What effective capacity depends on, ru: От чего зависит effective capacity}
          true:
            en: A network's effective capacity depends on both its training procedure and its size.
            ru: Effective capacity сети зависит и от её размера, и от способа обучения.
          false:
            en: A network's effective capacity depends only on its number of layers and parameters.
            ru: Effective capacity сети зависит только от числа её слоёв и параметров.
          why:
            en: >-
              It is about the functions that training can really reach. Regularization narrows those without
              removing a parameter.
            ru: >-
              Речь о функциях, до которых обучение действительно может дойти. Регуляризация сужает их круг, не
              удаляя параметров.
        polynomial-fit:
          title: {en: A polynomial against a line, ru: Полином и прямая}
          true:
            en: >-
              Fitted by plain least squares, a cubic polynomial never has a higher training error than a
              straight line.
            ru: >-
              При обычном методе наименьших квадратов кубический полином никогда не уступает прямой по ошибке на
              обучающей выборке.
          false:
            en: >-
              Fitted by plain least squares, a cubic polynomial never has a higher test error than a straight
              line.
            ru: >-
              При обычном методе наименьших квадратов кубический полином никогда не уступает прямой по ошибке на
              тестовой выборке.
          why:
            en: >-
              Every line is a cubic with two zero coefficients, so the cubic fits the training set at least as
              well. On new data its flexibility may hurt.
            ru: >-
              Прямая — это кубический полином с двумя нулевыми коэффициентами, поэтому обучающую выборку он
              приближает не хуже. На новых данных гибкость может навредить.
        fits-noise-too:
          title: {en: The price of universal approximation, ru: Цена универсальной аппроксимации}
          true:
            en: A network that can approximate any continuous function is able to fit even the noise in its sample.
            ru: Сеть, которая может приблизить любую непрерывную функцию, способна подогнаться и под шум в выборке.
          false:
            en: A network that can approximate any continuous function is thereby safe from fitting the noise.
            ru: Сеть, которая может приблизить любую непрерывную функцию, тем самым защищена от подгонки под шум.
          why:
            en: >-
              Some continuous function passes through the noisy points as well. The power to fit anything is
              where overfitting comes from.
            ru: >-
              Через зашумлённые точки тоже проходит какая-то непрерывная функция. Из способности приблизить что
              угодно и возникает переобучение.
        occams-razor:
          title: {en: Occam's razor, ru: Бритва Оккама}
          true:
            en: Occam's razor says to prefer the simplest of the models that explain the data.
            ru: Бритва Оккама велит выбрать простейшую модель среди тех, что согласуются с данными.
          false:
            en: Occam's razor says to prefer the simplest model, whether or not it explains the data.
            ru: Бритва Оккама велит выбрать простейшую модель, даже если она не согласуется с данными.
          why:
            en: >-
              Simplicity decides among models that fit. That is why the objective keeps the loss next to the
              penalty.
            ru: >-
              По простоте выбирают лишь среди моделей, объясняющих данные. Поэтому в целевой функции рядом со
              штрафом остаются потери.
        decay-limits-size:
          title:
            en: What weight decay limits
            ru: Что ограничивает weight decay
          true:
            en: Weight decay restricts a network by limiting the magnitude of its weights.
            ru: Weight decay сдерживает сеть тем, что ограничивает величину её весов.
          false:
            en: Weight decay restricts a network by limiting the number of its weights.
            ru: Weight decay сдерживает сеть тем, что ограничивает количество её весов.
          why:
            en: Its penalty grows with the squares of the weights, so they stay small. None of them is removed.
            ru: >-
              Его штраф растёт с квадратами весов, поэтому они остаются малыми. Ни один вес при этом не
              удаляется.
        penalty-in-training:
          title: {en: Where the penalty is used, ru: Где используется штраф}
          true:
            en: A trained model's prediction involves only its weights and input, and no penalty term.
            ru: В формулу прогноза обученной модели входят только веса и признаки, без штрафа.
          false:
            en: A trained model's prediction involves the penalty term as well as its weights and input.
            ru: В формулу прогноза обученной модели входят веса и признаки, а также штраф.
          why:
            en: >-
              The penalty decides which weights are found. Predictions then come from those weights by the
              model's usual formula.
            ru: >-
              Штраф определяет, какие веса будут найдены. Прогноз потом считают по этим весам обычной формулой
              модели.
        lambda-trades:
          title: {en: What λ trades off, ru: Какой баланс задаёт λ}
          true:
            en: A larger $\lambda$ gives more importance to the model's simplicity.
            ru: Чем больше $\lambda$, тем важнее простота самой модели.
          false:
            en: A larger $\lambda$ gives more importance to the fit to the sample.
            ru: Чем больше $\lambda$, тем важнее точность подгонки.
          why:
            en: $\lambda$ multiplies the penalty, so raising it buys simplicity at the cost of fit.
            ru: Штраф умножается на $\lambda$, поэтому с ростом $\lambda$ модель упрощается в ущерб точности подгонки.
        lambda-not-learnt:
          title: {en: Fitting λ on the training set, ru: Настройка λ по обучающей выборке}
          true:
            en: >-
              Minimizing the regularized training objective over both $w$ and $\lambda \ge 0$ switches the
              penalty off.
            ru: >-
              Минимизация целевой функции на обучающей выборке сразу по $w$ и по $\lambda \ge 0$ просто
              отключает штраф.
          false:
            en: >-
              Minimizing the regularized training objective over both $w$ and $\lambda \ge 0$ finds the best
              $\lambda$ for new data.
            ru: >-
              Минимизация целевой функции на обучающей выборке сразу по $w$ и по $\lambda \ge 0$ даёт лучшее
              $\lambda$ для новых данных.
          why:
            en: >-
              Since $R(w) \ge 0$, the objective is smallest at $\lambda = 0$. So $\lambda$ is a hyperparameter,
              chosen on held-out data.
            ru: >-
              Так как $R(w) \ge 0$, целевая функция минимальна при $\lambda = 0$. Поэтому $\lambda$ —
              гиперпараметр, и выбирают его по отложенным данным.
        lambda-on-held-out:
          title:
            en: Choosing λ
            ru: Как выбирают λ
          true:
            en: >-
              Of several values of $\lambda$, one should keep the one whose model has the lowest loss on
              held-out data.
            ru: >-
              Из нескольких значений $\lambda$ следует взять то, при котором потери на отложенных данных
              наименьшие.
          false:
            en: >-
              Of several values of $\lambda$, one should keep the one whose model has the lowest loss on
              training data.
            ru: >-
              Из нескольких значений $\lambda$ следует взять то, при котором потери на обучающих данных
              наименьшие.
          why:
            en: >-
              The training loss favours the weakest penalty. The gain from a penalty shows on data that the
              model was not fitted to.
            ru: >-
              По потерям на обучении выигрывает самый слабый штраф. Польза штрафа видна на данных, под которые
              модель не подгоняли.
        training-loss-order:
          title: {en: The training loss as λ grows, ru: Потери на обучении с ростом λ}
          true:
            en: If the objective is minimized exactly, adding a penalty never lowers the mean training loss.
            ru: >-
              Если целевую функцию минимизируют точно, добавление штрафа никогда не уменьшает средние потери на
              обучающей выборке.
          false:
            en: If the objective is minimized exactly, adding a penalty can lower the mean training loss.
            ru: >-
              Если целевую функцию минимизируют точно, добавление штрафа может уменьшить средние потери на обучающей
              выборке.
          why:
            en: >-
              Without a penalty the weights already minimize the training loss, so no others do better on it.
              Any gain is on new data.
            ru: >-
              Без штрафа веса уже минимизируют потери на обучающей выборке, и другие веса их не уменьшат.
              Выигрыш возможен лишь на новых данных.
        validation-by-lambda:
          title: {en: The validation error as λ grows, ru: Validation error с ростом λ}
          true:
            en: >-
              As $\lambda$ grows from 0 to huge values, an overfitted model's error on new data usually falls
              and then rises.
            ru: >-
              Когда $\lambda$ растёт от 0 до огромных значений, ошибка переобученной модели на новых данных
              обычно падает, а потом растёт.
          false:
            en: >-
              As $\lambda$ grows from 0 to huge values, an overfitted model's error on new data usually rises
              and then falls.
            ru: >-
              Когда $\lambda$ растёт от 0 до огромных значений, ошибка переобученной модели на новых данных
              обычно растёт, а потом падает.
          why:
            en: >-
              A moderate penalty curbs overfitting, but too strong a one underfits. The best strength usually lies
              in between.
            ru: >-
              Умеренный штраф сдерживает переобучение, а слишком сильный ведёт к недообучению. Лучшее $\lambda$
              обычно лежит между этими крайностями.
        best-score-flatters:
          title: {en: The best of many cross-validation scores, ru: Лучший из многих результатов cross-validation}
          true:
            en: Picking the best of many models by cross-validation biases the winner's score in its favour.
            ru: Выбор лучшей из многих моделей по cross-validation смещает оценку победителя в его пользу.
          false:
            en: Picking the best of many models by cross-validation removes the luck from the winner's score.
            ru: Выбор лучшей из многих моделей по cross-validation устраняет случайность в оценке победителя.
          why:
            en: >-
              The winner was picked partly for its luck on those folds, just as the best epoch is in early
              stopping. Report the error on a separate test set.
            ru: >-
              Модель победила отчасти благодаря везению на этих блоках — как и лучшая эпоха в early stopping. В
              отчёт берут ошибку на отдельном test set.
        # L1, L2 and ElasticNet
        l2-doubling:
          title: {en: How the L2 penalty grows, ru: Как растёт штраф L2}
          true:
            en: Doubling every weight multiplies the L2 penalty of ridge regression by four.
            ru: Если удвоить все веса, штраф L2 в ridge-регрессии вырастет вчетверо.
          false:
            en: Doubling every weight multiplies the L2 penalty of ridge regression by two.
            ru: Если удвоить все веса, штраф L2 в ridge-регрессии вырастет вдвое.
          why:
            en: The penalty is $\sum w_d^2$, with no square root, and $(2w)^2 = 4w^2$.
            ru: Штраф равен $\sum w_d^2$, без квадратного корня, а $(2w)^2 = 4w^2$.
        l1-signs:
          title: {en: Signs in the L1 penalty, ru: Знаки в штрафе L1}
          true:
            en: In the L1 penalty, a negative weight adds as much as a positive weight of the same size.
            ru: В штрафе L1 отрицательный вес даёт такой же вклад, как положительный вес той же величины.
          false:
            en: In the L1 penalty, a negative weight cancels out a positive weight of the same size.
            ru: В штрафе L1 отрицательный вес полностью компенсирует положительный вес той же величины.
          why:
            en: The penalty is $\sum |w_d|$. It ignores signs, and no term is negative.
            ru: Штраф равен $\sum |w_d|$. Знаки в нём не важны, и отрицательных слагаемых нет.
        small-weight-cost:
          title: {en: Which penalty charges a small weight more, ru: Какой штраф строже к малому весу}
          true:
            en: >-
              At the same $\lambda > 0$, a weight of $0.1$ costs more under the L1 penalty than under the L2
              penalty.
            ru: При одном и том же $\lambda > 0$ вес $0.1$ обходится при штрафе L1 дороже, чем при штрафе L2.
          false:
            en: >-
              At the same $\lambda > 0$, a weight of $0.1$ costs less under the L1 penalty than under the L2
              penalty.
            ru: При одном и том же $\lambda > 0$ вес $0.1$ обходится при штрафе L1 дешевле, чем при штрафе L2.
          why:
            en: >-
              $|0.1| = 0.1$, while $0.1^2 = 0.01$. L2 is the harsher one for weights above 1 in size, and the
              milder one below.
            ru: >-
              $|0.1| = 0.1$, а $0.1^2 = 0.01$. L2 строже к весам, которые по модулю больше 1, и мягче к тем, что
              меньше.
        elastic-mix:
          title: {en: What ElasticNet is, ru: Что такое ElasticNet}
          true:
            en: ElasticNet is meant to combine the merits of the L1 and L2 penalties.
            ru: ElasticNet призван совместить достоинства штрафов L1 и L2.
          false:
            en: ElasticNet is meant to combine the merits of an L2 penalty and dropout.
            ru: ElasticNet призван совместить достоинства штрафа L2 и dropout.
          why:
            en: Its penalty is $\alpha \sum w_d^2 + (1 - \alpha) \sum |w_d|$, a mix of L2 and L1.
            ru: Его штраф равен $\alpha \sum w_d^2 + (1 - \alpha) \sum |w_d|$, то есть это смесь L2 и L1.
        elastic-knobs:
          title: {en: The hyperparameters of ElasticNet, ru: Гиперпараметры ElasticNet}
          true:
            en: ElasticNet has one more hyperparameter than plain L2 regularization.
            ru: У ElasticNet гиперпараметров на один больше, чем у обычной L2-регуляризации.
          false:
            en: ElasticNet has just as many hyperparameters as plain L2 regularization.
            ru: У ElasticNet гиперпараметров столько же, сколько у обычной L2-регуляризации.
          why:
            en: >-
              Besides the strength $\lambda$ it needs the mixing share $\alpha \in [0, 1]$, and both are chosen
              on held-out data.
            ru: Кроме силы $\lambda$ нужен коэффициент смешивания $\alpha \in [0, 1]$, и оба выбирают по отложенным данным.
        exact-zeros:
          title: {en: Which penalty gives exact zeros, ru: Какой штраф даёт точные нули}
          true:
            en: Weights that are exactly zero are typical of L1 rather than L2 regularization.
            ru: Веса, в точности равные нулю, типичны для регуляризации L1, а не L2.
          false:
            en: Weights that are exactly zero are typical of L2 rather than L1 regularization.
            ru: Веса, в точности равные нулю, типичны для регуляризации L2, а не L1.
          why:
            en: >-
              The pull of $|w|$ keeps its strength right down to zero and can hold a weight there. The pull of
              $w^2$ fades as the weight shrinks.
            ru: >-
              Градиент штрафа $|w|$ не убывает вблизи нуля и может удержать там вес. Градиент штрафа $w^2$
              убывает вместе с весом.
        unused-feature:
          title: {en: What a zero weight saves, ru: Что даёт нулевой вес}
          true:
            en: >-
              If a feature's weight in a fitted linear model is zero, its values need not be collected to
              compute predictions.
            ru: >-
              Если вес признака в обученной линейной модели равен нулю, для расчёта прогнозов его значения можно
              не собирать.
          false:
            en: >-
              If a feature's weight in a fitted linear model is zero, its values still have to be collected to
              compute predictions.
            ru: >-
              Если вес признака в обученной линейной модели равен нулю, для расчёта прогнозов его значения всё
              равно нужно собирать.
          why:
            en: >-
              The feature is multiplied by zero and has no effect. Such feature selection makes a model cheaper
              and easier to interpret.
            ru: >-
              Признак умножается на ноль и ни на что не влияет. Такой отбор признаков делает модель дешевле и
              понятнее.
        first-layer:
          title: {en: Feature selection in a network, ru: Отбор признаков в нейросети}
          true:
            en: >-
              A fully connected network is sure to ignore a feature when all of that feature's first-layer
              weights are zero.
            ru: Полносвязная сеть заведомо не учитывает признак, если все его веса в первом слое равны нулю.
          false:
            en: >-
              A fully connected network is sure to ignore a feature when some but not all of that feature's
              first-layer weights are zero.
            ru: >-
              Полносвязная сеть заведомо не учитывает признак, если равны нулю некоторые, но не все его веса в
              первом слое.
          why:
            en: A feature feeds every unit of the first layer. One nonzero weight is enough for it to get through.
            ru: >-
              Признак подаётся на каждый нейрон первого слоя. Чтобы он прошёл дальше, хватит и одного ненулевого
              веса.
        twins-sum:
          title:
            en: What identical features leave open
            ru: Что не определено при одинаковых признаках
          true:
            en: >-
              In a linear model with two identical features, the weights 3 and 1 give the same predictions as 2
              and 2.
            ru: >-
              В линейной модели с двумя одинаковыми признаками веса 3 и 1 дают те же прогнозы, что и веса 2 и 2.
          false:
            en: >-
              In a linear model with two identical features, the weights 3 and 1 give the same predictions as 3
              and 3.
            ru: >-
              В линейной модели с двумя одинаковыми признаками веса 3 и 1 дают те же прогнозы, что и веса 3 и 3.
          why:
            en: >-
              The prediction is $(w_1 + w_2) x$, so the sum alone matters. The penalty decides how it is split.
            ru: Прогноз равен $(w_1 + w_2) x$, так что важна лишь сумма. Как её поделить, решает штраф.
        l2-twins:
          title: {en: Identical features under L2, ru: Одинаковые признаки при L2}
          true:
            en: In a linear model with two identical features, an L2 penalty always splits their weight equally.
            ru: В линейной модели с двумя одинаковыми признаками штраф L2 всегда делит вес между ними поровну.
          false:
            en: >-
              In a linear model with two identical features, an L2 penalty always gives one of them all the
              weight.
            ru: В линейной модели с двумя одинаковыми признаками штраф L2 всегда отдаёт весь вес одному.
          why:
            en: >-
              The fit depends on $w_1 + w_2$ alone, and for a fixed sum $w_1^2 + w_2^2$ is smallest at
              $w_1 = w_2$. L2 spreads weight evenly.
            ru: >-
              Прогноз зависит лишь от $w_1 + w_2$, а при фиксированной сумме штраф $w_1^2 + w_2^2$ минимален при
              $w_1 = w_2$. L2 распределяет веса равномерно.
        l1-twins:
          title: {en: Identical features under L1, ru: Одинаковые признаки при L1}
          true:
            en: >-
              An optimal linear model with an L1 penalty can give nonzero weights to both of two identical
              features.
            ru: Оптимальная линейная модель со штрафом L1 может дать ненулевые веса обоим одинаковым признакам.
          false:
            en: >-
              An optimal linear model with an L1 penalty always gives a zero weight to one of two identical
              features.
            ru: >-
              Оптимальная линейная модель со штрафом L1 всегда даёт нулевой вес одному из двух одинаковых
              признаков.
          why:
            en: >-
              For weights of one sign, $|w_1| + |w_2|$ depends on their sum alone. Every such split is equally
              good, so L1 may return any of them.
            ru: >-
              Для весов одного знака $|w_1| + |w_2|$ зависит лишь от их суммы. Все такие разбиения равноценны, и
              L1 может выдать любое.
        lasso-path:
          beyond: true
          title: {en: Single weights as λ grows, ru: Отдельные веса с ростом λ}
          true:
            en: With an L1 penalty and correlated features, a single weight can grow in size as $\lambda$ increases.
            ru: При штрафе L1 и коррелированных признаках отдельный вес с ростом $\lambda$ может расти по модулю.
          false:
            en: >-
              With an L1 penalty and correlated features, a single weight never grows in size as $\lambda$
              increases.
            ru: >-
              При штрафе L1 и коррелированных признаках отдельный вес с ростом $\lambda$ никогда не растёт по
              модулю.
          why:
            en: >-
              It is the total $\sum |w_d|$ that never grows. One weight may rise as it takes over from a
              correlated feature.
            ru: >-
              Не растёт сумма $\sum |w_d|$. Отдельный вес может увеличиться, принимая на себя роль
              коррелированного признака.
        pull-near-zero:
          title:
            en: The pull of a penalty near zero
            ru: Действие штрафа вблизи нуля
          beyond: true
          true:
            en: As a weight approaches zero, the pull of an L2 penalty on it fades away.
            ru: Когда вес приближается к нулю, производная штрафа L2 по нему затухает.
          false:
            en: As a weight approaches zero, the pull of an L1 penalty on it fades away.
            ru: Когда вес приближается к нулю, производная штрафа L1 по нему затухает.
          why:
            en: >-
              The slope of $w^2$ is $2w$, which fades, so L2 only shrinks. The slope of $|w|$ stays $\pm 1$
              right up to zero.
            ru: >-
              Производная $w^2$ равна $2w$ и убывает, поэтому L2 лишь сжимает вес. Производная $|w|$ равна $\pm
              1$ до самого нуля.
        units-matter:
          beyond: true
          title: {en: Penalties and the units of a feature, ru: Штраф и единицы измерения признака}
          true:
            en: >-
              In a linear model with a fixed L2 penalty, changing a feature from metres to centimetres generally
              changes the fitted predictions.
            ru: >-
              В линейной модели с фиксированным штрафом L2 перевод признака из метров в сантиметры в общем
              случае меняет прогнозы после обучения.
          false:
            en: >-
              In a linear model with a fixed L2 penalty, changing a feature from metres to centimetres has no
              effect on the fitted predictions.
            ru: >-
              В линейной модели с фиксированным штрафом L2 перевод признака из метров в сантиметры оставляет
              прежними прогнозы после обучения.
          why:
            en: >-
              The same effect now needs a weight 100 times smaller, which is penalized far less. That is why
              features are standardized first.
            ru: >-
              Для того же эффекта теперь нужен вес в 100 раз меньше, и штраф за него гораздо слабее. Поэтому
              признаки сначала стандартизуют.
        free-intercept:
          beyond: true
          title: {en: The model under a huge penalty, ru: Модель при огромном штрафе}
          true:
            en: >-
              In ridge regression with an unpenalized intercept, the predictions always tend to the mean training
              target as $\lambda \to \infty$.
            ru: >-
              В ridge-регрессии, где свободный член не штрафуется, при $\lambda \to \infty$ прогнозы всегда
              стремятся к среднему ответу на обучающей выборке.
          false:
            en: >-
              In ridge regression with an unpenalized intercept, the predictions always tend to a constant zero
              as $\lambda \to \infty$.
            ru: >-
              В ridge-регрессии, где свободный член не штрафуется, при $\lambda \to \infty$ прогнозы всегда
              стремятся к нулю.
          why:
            en: >-
              The weights go to zero and the free intercept remains. The best constant under squared loss is the
              mean of the training targets.
            ru: >-
              Веса уходят в ноль, а свободный член остаётся. Лучшая константа при квадратичных потерях — среднее
              ответов обучающей выборки.
        # Other kinds of regularization
        own-regularizer:
          title: {en: A regularizer of one's own, ru: Собственный регуляризатор}
          true:
            en: The penalty $R(w) = (w_1 - w_2)^2$ is large when the two weights are far apart from each other.
            ru: Штраф $R(w) = (w_1 - w_2)^2$ велик, когда два веса далеки друг от друга.
          false:
            en: The penalty $R(w) = (w_1 - w_2)^2$ is large when the two weights are large, even if equal.
            ru: Штраф $R(w) = (w_1 - w_2)^2$ велик, когда оба веса велики, даже если они равны.
          why:
            en: >-
              It is zero whenever $w_1 = w_2$, even at $(100, 100)$. A regularizer may encode any idea of
              simplicity that suits the task.
            ru: >-
              Он равен нулю при любых $w_1 = w_2$, даже при $(100, 100)$. Регуляризатор может выражать любое
              подходящее задаче представление о простоте.
        sign-constraint:
          title: {en: Constraints as regularization, ru: Ограничения как регуляризация}
          true:
            en: Requiring some weights to be non-negative can regularize a model even if there is no penalty term.
            ru: Требование неотрицательности части весов может служить регуляризацией и без штрафного слагаемого.
          false:
            en: Requiring some weights to be non-negative can regularize a model only along with a penalty term.
            ru: Требование неотрицательности части весов может служить регуляризацией только вместе со штрафом.
          why:
            en: A constraint shrinks the set of models to choose from, and that alone limits flexibility.
            ru: Ограничение сужает множество допустимых моделей и уже этим уменьшает гибкость.
        tied-weights:
          title: {en: Tying weights together, ru: Связывание весов}
          true:
            en: Forcing two weights of a model to be equal leaves it with fewer free parameters.
            ru: Если потребовать равенства двух весов модели, свободных параметров станет меньше.
          false:
            en: Forcing two weights of a model to be equal leaves it with more free parameters.
            ru: Если потребовать равенства двух весов модели, свободных параметров станет больше.
          why:
            en: Two numbers become one, so the model has less freedom to follow noise.
            ru: Два числа превращаются в одно, и у модели меньше свободы подстраиваться под шум.
        iteration-cap:
          title: {en: Limiting the iterations, ru: Ограничение числа итераций}
          true:
            en: A cap on the number of optimizer iterations can curb overfitting as well as save time.
            ru: Ограничение числа итераций оптимизации может сберечь время, а также сдержать переобучение.
          false:
            en: A cap on the number of optimizer iterations can only save time, and not curb overfitting.
            ru: Ограничение числа итераций оптимизации может только сберечь время, но не сдержать переобучение.
          why:
            en: >-
              This is early stopping. The optimizer has no time to fit the fine detail of the sample, noise
              included.
            ru: >-
              Это early stopping: оптимизатор не успевает подстроиться под мелкие детали выборки, в том числе
              под шум.

  hints:
    - en: Judge each statement by itself. Try it on a model with one or two weights.
      ru: Оценивайте каждое утверждение отдельно. Проверьте его на модели с одним-двумя весами.
    - en: Try the extremes, $\lambda = 0$ and a huge $\lambda$, and keep training data apart from new data.
      ru: Рассмотрите крайние случаи, $\lambda = 0$ и огромное $\lambda$, и не путайте обучающие данные с новыми.

  solution:
    - en: >-
        The idea to keep: regularization gives up some fit to the training set for a simpler model. $R$ says
        what is simple, and $\lambda$ how much that matters.
      ru: >-
        Главное: регуляризация жертвует точностью на обучающей выборке ради простоты. $R$ задаёт, что считать
        простым, а $\lambda$ — насколько это важно.
