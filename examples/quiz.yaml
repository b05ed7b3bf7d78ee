title: {en: Regularization quiz, ru: Контрольная по регуляризации}
minutes: 20
questions:
  - patience-stop
  - {entry: decay-step, working: 3}
  - {entry: explain/why-overfit, points: 3}
