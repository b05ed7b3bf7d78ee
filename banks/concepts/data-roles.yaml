data-roles:
  title: {en: Which data do which job, ru: Какие данные для чего нужны}
  topic: concepts
  difficulty: easy
  core: true

  draw:
    jobs: {count: 4, from: 1..10, distinct: true}
    term: [hold_out, k_fold, assessment]
  shared: [jobs, term]
  let:
    job: '["gradient", "fitting", "batches", "epoch", "saving", "strength", "rate", "size", "report", "promise"][jobs]'
    reason: '["descends", "descends", "descends", "stops", "stops", "tunes", "tunes", "tunes", "reports", "reports"][jobs]'
    chooses: (reason == "stops") + (reason == "tunes")
    judges: reason == "reports"
  require:
    - len(jobs) == 4
    - distinct(jobs)
  prefer:
    - sum(chooses) == 1 or sum(chooses) == 2

  phrases:
    gradient: {en: Computing the gradient for a step of descent., ru: Вычислить градиент для шага спуска.}
    fitting: {en: Fitting the weights under a given penalty., ru: Настроить веса при заданном штрафе.}
    batches: {en: Supplying the mini-batches of an epoch., ru: Набрать mini-batch для очередного шага.}
    epoch: {en: Deciding at which epoch to stop., ru: 'Решить, на какой эпохе остановиться.'}
    saving: {en: Deciding whether to save a checkpoint., ru: 'Решить, сохранять ли checkpoint.'}
    strength: {en: Choosing the strength of weight decay., ru: Выбрать силу weight decay.}
    rate: {en: Choosing the drop probability of dropout., ru: Выбрать вероятность выключения в dropout.}
    size: {en: Choosing the number of hidden units., ru: Выбрать число скрытых нейронов.}
    report: {en: Measuring the final error for the report., ru: Измерить итоговую ошибку для отчёта.}
    promise:
      en: Estimating without bias how the chosen model will do on new data.
      ru: Получить несмещённую оценку качества выбранной модели на новых данных.
    descends:
      en: 'Training set: descent uses it and nothing else.'
      ru: 'Training set: спуск идёт только по нему.'
    stops:
      en: 'Validation set: the training error keeps falling, so it cannot show where overfitting begins.'
      ru: 'Validation set: training error продолжает падать и не показывает, где начинается переобучение.'
    tunes:
      en: 'Validation set: this is a hyperparameter, and training error would favour the most flexible model.'
      ru: 'Validation set: это гиперпараметр, а по training error выиграла бы самая гибкая модель.'
    reports:
      en: 'Test set: it alone took no part in descent or in any choice.'
      ru: 'Test set: только на нём не обучали и по нему ничего не выбирали.'
    hold_out:
      en: >-
        The course's lecture says that early stopping limits overfitting “by cross-validation”. It uses the word
        loosely, for the check that ordinary early stopping makes. Which procedure is that?
      ru: >-
        В лекции курса сказано, что early stopping ограничивает переобучение «by cross-validation». Слово взято в
        широком смысле: так названа проверка, которую делает обычный early stopping. Что это за процедура?
    k_fold:
      en: Which procedure is called K-fold cross-validation?
      ru: Какую процедуру называют K-fold cross-validation?
    assessment:
      en: Which procedure is called the final model assessment?
      ru: Какую процедуру называют final model assessment (итоговой оценкой модели)?
    meaning:
      - when: term == "hold_out"
        en: >-
          Early stopping uses hold-out, with one split and one run. The lecture's “cross-validation” means that,
          not K-fold.
        ru: >-
          Early stopping использует hold-out: одно разбиение, одно обучение. Именно его, а не K-fold, лекция
          называет здесь cross-validation.
      - when: term == "k_fold"
        en: K-fold trains $K$ times, holding out a different part each time, and averages the $K$ errors.
        ru: В K-fold обучают $K$ раз, каждый раз откладывая новую часть, и усредняют $K$ ошибок.
      - when: term == "assessment"
        en: Final model assessment is one measurement, made after every choice and on untouched data.
        ru: Final model assessment — одно измерение на нетронутых данных, когда всё уже выбрано.

  text:
    - en: The data for a network are split into training, validation and test sets. Here are four jobs.
      ru: Данные для нейросети разделены на training, validation и test set. Вот четыре задачи.
    - '**A.** @{job[1]}'
    - '**B.** @{job[2]}'
    - '**C.** @{job[3]}'
    - '**D.** @{job[4]}'

  parts:
    sets:
      ask:
        en: Which set should serve each of the jobs A, B, C and D? A set may serve several jobs, or none.
        ru: >-
          Какая выборка нужна для каждой из задач A, B, C и D? Варианты могут повторяться; не все обязательно
          используются.
      type: list
      points: 2
      shuffle: false
      options:
        training: {en: Training set, ru: Training set (обучающая)}
        validation: {en: Validation set, ru: Validation set (валидационная)}
        test: {en: Test set, ru: Test set (тестовая)}
      # Unshuffled, the three options are the numbers 1, 2 and 3.
      answer: training + chooses + 2 * judges
      mistakes:
        chooses-on-test:
          title: {en: Chooses on the test set, ru: Выбор по тестовой выборке}
          answer: training + 2 * (chooses + judges)
          why:
            en: >-
              You made a choice on the test set. After that its error flatters the model, and no fair estimate is
              left. Choose on the validation set.
            ru: >-
              Вы делаете выбор по test set. После этого ошибка на нём оказывается заниженной, и честной оценки не остаётся.
              Выбирайте по validation set.
        reports-validation:
          title: {en: Reports the validation error, ru: В отчёт взята validation error}
          answer: training + chooses + judges
          why:
            en: >-
              The model was picked for its low validation error, so that number is optimistic. Take the final
              estimate from the test set.
            ru: >-
              Модель выбрали за низкую validation error, поэтому это число занижено. Итоговую оценку получают на test
              set.
        tunes-on-training:
          title: {en: Tunes on the training data, ru: Настройка по обучающим данным}
          answer: training + (reason == "stops") + 2 * judges
          why:
            en: >-
              You chose a hyperparameter on the training set, which favours the most flexible model. Compare its
              values on the validation set.
            ru: >-
              Вы подбираете гиперпараметр по training set, а там выигрывает самая гибкая модель. Сравнивайте его
              значения на validation set.
        swaps-held-out:
          title: {en: Swaps the validation and test sets, ru: Перепутаны validation и test set}
          when: any(chooses) and any(judges)
          answer: training + 2 * chooses + judges
          why:
            en: You swapped the two held-out sets. Choices are made on the validation set; the test set is for the end.
            ru: Вы перепутали две отложенные выборки. Выбор делают по validation set, а test set берегут до конца.
    procedure:
      ask: '@term'
      type: choice
      options:
        once:
          en: Split the data once, train once, and measure the error many times on the same held-out part.
          ru: >-
            Один раз разбить данные, один раз обучить и много раз измерить ошибку на одной и той же отложенной
            части.
        rotate:
          en: Hold out each part of the data in turn, train anew each time, and average the errors.
          ru: По очереди откладывать каждую часть данных, каждый раз обучать заново, а затем усреднить ошибки.
        last:
          en: Set some data aside, choose nothing by them, and measure the error on them a single time.
          ru: Отложить часть данных, ничего по ней не выбирать и измерить на ней ошибку единственный раз.
      answer: if(term == "hold_out", once, if(term == "k_fold", rotate, last))
      mistakes:
        assumes-k-fold:
          title: {en: Takes any validation for K-fold, ru: Любая проверка принята за K-fold}
          answer: rotate
          why: {en: That describes K-fold. @meaning, ru: Это описание K-fold. @meaning}
        assumes-hold-out:
          title: {en: Takes any validation for hold-out, ru: Любая проверка принята за hold-out}
          answer: once
          why: {en: That describes hold-out validation. @meaning, ru: Это описание hold-out. @meaning}
        assumes-assessment:
          title: {en: Confuses validation with the final test, ru: Validation принята за итоговую проверку}
          answer: last
          why: {en: That describes the final test. @meaning, ru: Это описание итоговой проверки. @meaning}

  hints:
    - en: For each job, ask whether it moves the weights, chooses between models, or judges the final one.
      ru: 'Определите, что делается в каждой задаче: настраиваются веса, выбирается модель или оценивается итоговая.'
    - en: Data that were used to fit or to choose something give too rosy a picture of it.
      ru: Данные, по которым что-то настраивали или выбирали, дают слишком оптимистичную оценку результата.

  solution:
    - '**A.** @{reason[1]}'
    - '**B.** @{reason[2]}'
    - '**C.** @{reason[3]}'
    - '**D.** @{reason[4]}'
    - '@meaning'
