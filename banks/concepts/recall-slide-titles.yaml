recall-slide-titles:
  title: {en: 'From memory: what the course calls each method', ru: 'По памяти: как методы названы в курсе'}
  topic: concepts
  difficulty: easy

  shared: [first, second]
  draw:
    first: 1..3
    second: 1..3
  prefer:
    - first != second

  text:
    - en: >-
        Give the course's names from memory.
      ru: >-
        Вспомните английские названия из лекции и конспекта.

  parts:
    slide:
      ask:
        - when: first == 1
          en: 'The slide on early stopping: “Limiting Overfitting by …”.'
          ru: 'Слайд про early stopping: «Limiting Overfitting by …».'
        - when: first == 2
          en: 'The slide on weight decay: “Limiting Overfitting by …”.'
          ru: 'Слайд про weight decay: «Limiting Overfitting by …».'
        - when: first == 3
          en: 'The slide on dropout: “Limiting Overfitting by …”.'
          ru: 'Слайд про dropout: «Limiting Overfitting by …».'
      type: text
      answer:
        - {when: first == 1, text: Cross-validation}
        - {when: first == 1, text: Limiting Overfitting by Cross-validation}
        - {when: first == 1, text: by Cross-validation}
        - {when: first == 2, text: Weights Regularization}
        - {when: first == 2, text: Weight Regularization}
        - {when: first == 2, text: Limiting Overfitting by Weights Regularization}
        - {when: first == 2, text: by Weights Regularization}
        - {when: first == 3, text: Stochastic Regularization}
        - {when: first == 3, text: Limiting Overfitting by Stochastic Regularization}
        - {when: first == 3, text: by Stochastic Regularization}
      near:
        - {when: first == 1, text: кросс-валидация}
        - {when: first == 2, text: регуляризация весов}
        - {when: first == 3, text: стохастическая регуляризация}
      mistakes:
        title-of-stopping:
          title:
            en: Gives early stopping another method's title
            ru: Методу early stopping дан чужой заголовок
          when: first == 1
          answer: [Weights Regularization, Stochastic Regularization]
          why:
            en: 'The title of early stopping names its tool: data held out for checking.'
            ru: Заголовок early stopping называет его средство — проверку на отложенных данных.
        title-of-decay:
          title: {en: Gives weight decay another method's title, ru: Методу weight decay дан чужой заголовок}
          when: first == 2
          answer: [Cross-validation, Stochastic Regularization]
          why:
            en: The title of weight decay names what its penalty acts on.
            ru: Заголовок weight decay называет то, на что действует его штраф.
        title-of-dropout:
          title: {en: Gives dropout another method's title, ru: Методу dropout дан чужой заголовок}
          when: first == 3
          answer: [Cross-validation, Weights Regularization]
          why:
            en: 'The title of dropout names its tool: chance.'
            ru: Заголовок dropout называет его средство — случайность.
    family:
      ask:
        - when: second == 1
          en: The notes' name (not the slide's title) for the family of methods to which early stopping belongs.
          ru: Как в конспекте (а не в заголовке слайда) назван подход, к которому относится early stopping?
        - when: second == 2
          en: The notes' name (not the slide's title) for the family of methods to which weight decay belongs.
          ru: Как в конспекте (а не в заголовке слайда) назван подход, к которому относится weight decay?
        - when: second == 3
          en: The notes' name (not the slide's title) for the family of methods to which dropout belongs.
          ru: Как в конспекте (а не в заголовке слайда) назван подход, к которому относится dropout?
      type: text
      answer:
        - {when: second == 1, text: training control}
        - {when: second == 2, text: model complexity control}
        - {when: second == 2, text: complexity control}
        - {when: second == 3, text: randomization / model averaging}
        - {when: second == 3, text: randomization/model averaging}
        - {when: second == 3, text: model averaging / randomization}
        - {when: second == 3, text: randomization}
        - {when: second == 3, text: model averaging}
        - {when: second == 3, text: randomization and model averaging}
        - {when: second == 3, text: 'randomization, model averaging'}
      near:
        - {when: second == 1, text: контроль обучения}
        - {when: second == 1, text: управление обучением}
        - {when: second == 2, text: контроль сложности модели}
        - {when: second == 2, text: контроль сложности}
        - {when: second == 2, text: управление сложностью модели}
        - {when: second == 3, text: рандомизация}
        - {when: second == 3, text: усреднение моделей}
      mistakes:
        title-for-family:
          title: {en: Gives the slide's title for the family, ru: Вместо подхода назван заголовок слайда}
          answer:
            - {when: second == 1, text: Cross-validation}
            - {when: second == 2, text: Weights Regularization}
            - {when: second == 3, text: Stochastic Regularization}
          why:
            en: That is the title of the slide. The notes use another name, which says what is controlled or how.
            ru: Это заголовок слайда. В конспекте название другое и говорит о том, на что или как действует метод.

  hints:
    - en: A title names the method's tool, and a family name says what is controlled or how.
      ru: Заголовок называет средство метода, а название подхода — то, на что или как он действует.
    -
      - {when: first == 1, en: The first answer begins with “C”., ru: Первый ответ начинается на «C».}
      - {when: first == 2, en: The first answer begins with “W”., ru: Первый ответ начинается на «W».}
      - {when: first == 3, en: The first answer begins with “S”., ru: Первый ответ начинается на «S».}
      - {when: second == 1, en: The second answer begins with “t”., ru: Второй ответ начинается на «t».}
      - {when: second == 2, en: The second answer begins with “m”., ru: Второй ответ начинается на «m».}
      - {when: second == 3, en: The second answer begins with “r”., ru: Второй ответ начинается на «r».}

  solution:
    - when: first == 1
      en: The slide on early stopping is titled “Limiting Overfitting by **Cross-validation**”.
      ru: Слайд про early stopping озаглавлен «Limiting Overfitting by **Cross-validation**».
    - when: first == 2
      en: The slide on weight decay is titled “Limiting Overfitting by **Weights Regularization**”.
      ru: Слайд про weight decay озаглавлен «Limiting Overfitting by **Weights Regularization**».
    - when: first == 3
      en: The slide on dropout is titled “Limiting Overfitting by **Stochastic Regularization**”.
      ru: Слайд про dropout озаглавлен «Limiting Overfitting by **Stochastic Regularization**».
    - when: second == 1
      en: The notes class early stopping as **training control**.
      ru: В конспекте early stopping отнесён к подходу **training control**.
    - when: second == 2
      en: The notes class weight decay as **model complexity control**.
      ru: В конспекте weight decay отнесён к подходу **model complexity control**.
    - when: second == 3
      en: The notes class dropout as **randomization / model averaging**.
      ru: В конспекте dropout отнесён к подходу **randomization / model averaging**.
