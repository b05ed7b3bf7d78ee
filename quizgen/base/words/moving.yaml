# The pictures that move, in the drill for a browser

play: {en: Play, ru: Проиграть}
epoch: {en: epoch, ru: эпоха}
training: {en: training error, ru: training error}
validation: {en: validation error, ru: validation error}

curves: {en: The two error curves, ru: Две кривые ошибки}
curves-about:
  en: "Gradient descent learns the signal first, and the noise later."
  ru: "Градиентный спуск сначала усваивает закономерность, а потом шум."
slider-epochs: {en: Epochs trained, ru: Пройдено эпох}
slider-noise: {en: Noise in the data, ru: Шум в данных}
minimum: {en: minimum, ru: минимум}
learning:
  en: "Both errors are falling: {training} in training, {validation} on validation."
  ru: "Обе ошибки падают: {training} на обучающей выборке и {validation} на валидационной."
best:
  en: "The validation error is at its lowest, {validation}. These are the weights to keep."
  ru: "Validation error достигла минимума: {validation}. Эти веса и нужно сохранить."
overfitting:
  en: "Overfitting since epoch {best}: the training error is down to {training}, and the validation error up to {validation}."
  ru: "После эпохи {best} идёт переобучение: training error упала до {training}, а validation error выросла до {validation}."

patience: {en: Patience on a noisy curve, ru: Patience на шумной кривой}
patience-about:
  en: "The shaded epochs bring no new record. The faint part of the curve is never trained."
  ru: "В закрашенных эпохах нет нового рекорда. До бледной части кривой обучение не доходит."
slider-wait: {en: "Patience, $P$", ru: "Patience, $P$"}
slider-jitter: {en: Noise of the curve, ru: Шум кривой}
stop: {en: stop, ru: стоп}
restored: {en: restored epoch, ru: восстановленная эпоха}
patience-caption:
  en: "Training stops after epoch {stop}, and epoch {best} is restored."
  ru: "Обучение остановится после эпохи {stop}, а веса вернутся к эпохе {best}."
lowest-found:
  en: "It is the best of all."
  ru: "Она лучшая из всех."
lowest-missed:
  en: "Epoch {epoch} would have been better."
  ru: "Эпоха {epoch} была бы лучше."

weights: {en: Weights against λ, ru: Веса в зависимости от λ}
weights-about:
  en: "The best weights of four independent features. ElasticNet has $\\alpha = 0.5$."
  ru: "Оптимальные веса четырёх независимых признаков. В ElasticNet $\\alpha = 0{{,}}5$."
slider-strength: {en: "Strength, $\\lambda$", ru: "Сила штрафа, $\\lambda$"}
slider-penalty: {en: Penalty, ru: Штраф}
weights-caption:
  en: "Weights that are exactly zero: {zeros} of {count}."
  ru: "Весов, в точности равных нулю: {zeros} из {count}."

shares: {en: Stopping beside weight decay, ru: Остановка и weight decay}
shares-about:
  en: "The share of $w^*$ that a weight reaches. Both hold back the flat directions most."
  ru: "Какой доли $w^*$ достигает вес. Оба метода сильнее всего сдерживают пологие направления."
slider-steps: {en: "Steps, $\\tau$", ru: "Число шагов, $\\tau$"}
slider-decay: {en: "Weight decay, $\\gamma$", ru: "Weight decay, $\\gamma$"}
curvature: {en: curvature λ, ru: кривизна λ}
stopped: {en: "$1 - (1 - \\eta\\lambda)^\\tau$", ru: "$1 - (1 - \\eta\\lambda)^\\tau$"}
decayed: {en: "$\\lambda / (\\lambda + \\gamma)$", ru: "$\\lambda / (\\lambda + \\gamma)$"}
shares-caption:
  en: "With η = {rate}, the curves agree at small λ when τ ≈ 1/(ηγ) ≈ {steps}."
  ru: "При η = {rate} кривые совпадают на малых λ, если τ ≈ 1/(ηγ) ≈ {steps}."
