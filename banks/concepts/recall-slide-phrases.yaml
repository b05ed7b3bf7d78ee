recall-slide-phrases:
  title: {en: 'From memory: phrases of the lecture', ru: 'По памяти: фразы из лекции'}
  topic: concepts
  difficulty: medium

  shared: [first, second]
  draw:
    first: 1..4
    second: 1..4

  text:
    - en: >-
        These phrases are from the slides and notes on early stopping. Each gap is one word: give the exact word
        from the source.
      ru: >-
        Это фразы из слайдов и конспекта про early stopping. В каждом пропуске одно английское слово: приведите
        его точно как в источнике.

  parts:
    slide:
      ask:
        - {when: first == 1, en: “Stop train when validation error …”, ru: «Stop train when validation error …»}
        - {when: first == 2, en: “Online estimate of the … error”, ru: «Online estimate of the … error»}
        - when: first == 3
          en: “a … training error trend (on average with SGD)”
          ru: «a … training error trend (on average with SGD)»
        - {when: first == 4, en: “Perform … on the hold out set”, ru: «Perform … on the hold out set»}
      type: text
      answer:
        - {when: first == 1, text: increases}
        - {when: first == 1, text: increase}
        - {when: first == 2, text: generalization}
        - {when: first == 2, text: true generalization}
        - {when: first == 3, text: monotone}
        - {when: first == 3, text: monotonic}
        - {when: first == 4, text: cross-validation}
      near:
        - {when: first == 1, text: rises}
        - {when: first == 1, text: grows}
        - {when: first == 1, text: растёт}
        - {when: first == 1, text: возрастает}
        - {when: first == 1, text: увеличивается}
        - {when: first == 2, text: обобщения}
        - {when: first == 3, text: monotonous}
        - {when: first == 3, text: монотонный}
        - {when: first == 3, text: монотонная}
        - {when: first == 4, text: кросс-валидацию}
        - {when: first == 4, text: кросс-валидация}
      mistakes:
        stops-at-a-fall:
          title: {en: Stops when the error falls, ru: Остановка при убывании ошибки}
          when: first == 1
          answer: [decreases, falls, убывает, падает]
          why:
            en: While the validation error falls, the network is still improving.
            ru: Пока validation error убывает, сеть ещё улучшается.
        estimates-the-measured:
          title:
            en: Confuses the estimate with what it estimates
            ru: Оценка перепутана с оцениваемой величиной
          when: first == 2
          answer: [validation, training]
          why:
            en: That error is measured directly. The curve is an estimate of the error on new data.
            ru: Эту ошибку измеряют напрямую. А оценивает кривая ошибку на новых данных.
        trains-on-held-out:
          title: {en: Trains on the held-out set, ru: Обучение на отложенных данных}
          when: first == 4
          answer: [training, backpropagation, обучение]
          why:
            en: The held-out set is only for measuring the error.
            ru: На отложенных данных ошибку только измеряют.
    notes:
      ask:
        - when: second == 1
          en: A network that overfits is said to “… rather than learn”.
          ru: 'О том, что делает сеть при переобучении: «… rather than learn»'
        - when: second == 2
          en: 'A warning about early stopping: “Be careful: it''s a …!”'
          ru: 'Предостережение об early stopping: «Be careful: it''s a …!»'
        - when: second == 3
          en: The notes call early stopping a “built-in …”.
          ru: В конспекте early stopping назван «built-in …».
        - {when: second == 4, en: 'Of the two curves as they part: “the … of overfitting”', ru: 'О расхождении двух кривых: «the … of overfitting»'}
      type: text
      answer:
        - {when: second == 1, text: memorize}
        - {when: second == 1, text: memorizes}
        - {when: second == 1, text: memorizing}
        - {when: second == 2, text: heuristic}
        - {when: second == 2, text: heuristics}
        - {when: second == 3, text: regularizer}
        - {when: second == 4, text: signature}
      near:
        - {when: second == 1, text: запоминать}
        - {when: second == 2, text: эвристика}
        - {when: second == 3, text: regularization}
        - {when: second == 3, text: регуляризатор}
        - {when: second == 4, text: sign}
        - {when: second == 4, text: признак}

  hints:
    - en: The first phrase is on the slide with the two curves, and the second is in the notes.
      ru: Первая фраза — со слайда с двумя кривыми, вторая — из конспекта.
    -
      - {when: first == 1, en: The first answer begins with “i”., ru: Первый ответ начинается на «i».}
      - {when: first == 2, en: The first answer begins with “g”., ru: Первый ответ начинается на «g».}
      - {when: first == 3, en: The first answer begins with “m”., ru: Первый ответ начинается на «m».}
      - {when: first == 4, en: The first answer begins with “c”., ru: Первый ответ начинается на «c».}
      - {when: second == 1, en: The second answer begins with “m”., ru: Второй ответ начинается на «m».}
      - {when: second == 2, en: The second answer begins with “h”., ru: Второй ответ начинается на «h».}
      - {when: second == 3, en: The second answer begins with “r”., ru: Второй ответ начинается на «r».}
      - {when: second == 4, en: The second answer begins with “s”., ru: Второй ответ начинается на «s».}

  solution:
    - when: first == 1
      en: '“Stop train when validation error **increases**”: taken literally, this suits only a smooth curve.'
      ru: '«Stop train when validation error **increases**»: буквально это годится лишь для гладкой кривой.'
    - when: first == 2
      en: '“Online estimate of the **generalization** error”: the label of the validation curve.'
      ru: '«Online estimate of the **generalization** error»: так подписана кривая validation.'
    - when: first == 3
      en: '“a **monotone** training error trend (on average with SGD)”: the training error keeps falling.'
      ru: '«a **monotone** training error trend (on average with SGD)»: training error всё время убывает.'
    - when: first == 4
      en: '“Perform **cross-validation** on the hold out set”: here it means measuring the error on held-out data.'
      ru: >-
        «Perform **cross-validation** on the hold out set»: здесь это значит измерять ошибку на отложенных
        данных.
    - when: second == 1
      en: >-
        “**memorize** rather than learn”: what a large network does with a small, noisy sample.
      ru: '«**memorize** rather than learn»: так ведёт себя большая сеть на малой шумной выборке.'
    - when: second == 2
      en: '“Be careful: it''s a **heuristic**!”: nothing guarantees the true minimum.'
      ru: '«Be careful: it''s a **heuristic**!»: настоящий минимум не гарантирован.'
    - when: second == 3
      en: '“built-in **regularizer**”: early stopping restricts the model with no penalty term.'
      ru: '«built-in **regularizer**»: early stopping ограничивает модель без штрафного слагаемого.'
    - when: second == 4
      en: '“the **signature** of overfitting”: the training error falls while the validation error rises.'
      ru: '«the **signature** of overfitting»: training error падает, а validation error растёт.'
