patience-accuracy:
  title: {en: Early stopping on accuracy, ru: Early stopping по accuracy}
  topic: stopping
  difficulty: easy

  kind: patience
  draw:
    patience: [2, 2, 3, 3, 4]
    _later: 6..40
    first_epoch: [1, _later]
    accuracies: 1.13 - loss_curve(patience)
  defaults:
    first_epoch: 1
  let:
    epochs: epochs_from(first_epoch, accuracies)
    last: max(epochs)
    accuracy_at: by_epoch(accuracies, epochs)
    # To maximize a metric is to minimize its negative.
    losses: -accuracies
    run: patience_run(losses, patience, epochs)
    record: accuracy_at[run.best]
    highest: epochs[argmax(accuracies)]
    inverted: patience_run(accuracies, patience, epochs)
    daily: against_previous(losses, patience, epochs)
    tied: tie_improves(losses, patience, epochs)
    # The slips that change the outcome come after the checkpoint.
    dip: epochs[argmax((daily.waits == 0) * (epochs > run.best))]
    tie: epochs[argmax((accuracies == record) * (epochs > run.best))]
  require:
    - patience >= 1
    - first_epoch >= 0
    - accuracies >= 0 and accuracies <= 100
  prefer:
    - min(accuracies) >= 0.3

  phrases:
    accuracy_rule:
      en: >-
        A classifier is trained with early stopping on validation accuracy, the share of correct answers, with
        patience $P = @patience$. The record is the best accuracy so far. An epoch improves only if its accuracy
        is strictly better than the record. @patience_bookkeeping @first_is_record
      ru: >-
        Классификатор обучают с early stopping по accuracy (доле верных ответов) на валидации, patience
        $P = @patience$. Эпоха считается улучшением, только если её accuracy строго лучше рекорда (лучшего из
        предыдущих значений). @patience_bookkeeping @first_is_record
      brief:
        en: 'Early stopping on accuracy, patience $P = @patience$. A tie is no improvement; the best weights are restored. @first_is_record'
        ru: 'Early stopping по accuracy, patience $P = @patience$. Повтор рекорда — не улучшение; в конце — откат к лучшим весам. @first_is_record'
    accuracy_label: {en: Validation accuracy, ru: Accuracy на валидации}

  text:
    - '@accuracy_rule'
    - en: The table shows the accuracies that training would give if nothing stopped it. @table_is_the_limit
      ru: В таблице — значения accuracy, которые получились бы при обучении без остановки. @table_is_the_limit
    - table:
        rows:
          - {label: '@epoch_label', values: epochs}
          - {label: '@accuracy_label', values: accuracies}

  parts:
    stop:
      ask: '@asks_for_stop'
      type: integer
      never: true
      answer: run.stop
      mistakes:
        minimizes:
          title: {en: Minimizes the accuracy, ru: Найден минимум accuracy вместо максимума}
          answer: inverted.stop
          why: &minimizes
            en: >-
              You treated accuracy as a loss, with @{min(inverted.values)} as the record. Higher is better here,
              so the record is the highest value so far. When training ends, that is @record, from epoch
              @{run.best}.
            ru: >-
              Вы обращались с accuracy как с ошибкой и сочли рекордом @{min(inverted.values)}. Здесь чем больше,
              тем лучше, и рекорд — наибольшее значение: к концу обучения это @record на эпохе @{run.best}.
        against-previous:
          title: '@against_previous_title'
          answer: daily.stop
          why:
            en: >-
              You compared each accuracy with the previous one. At epoch @dip it rises to
              @{accuracy_at[dip]}, but does not beat the record,
              @{max(accuracies[where(epochs < dip)])}, so the counter keeps rising.
            ru: >-
              Вы сравнивали accuracy с предыдущим значением. На эпохе @dip она растёт до
              @{accuracy_at[dip]}, но не бьёт рекорд
              @{max(accuracies[where(epochs < dip)])}, поэтому счётчик продолжает расти.
        tie-improves:
          title: '@tie_improves_title'
          answer: tied.stop
          why: &tie
            en: >-
              Epoch @tie only equals the record, @record. That is no
              improvement: nothing is saved, and the counter rises by 1.
            ru: >-
              Эпоха @tie лишь повторяет рекорд @record. Это не
              улучшение: веса не сохраняются, а счётчик растёт на 1.
        one-late:
          title: '@one_late_title'
          when: run.stop != never
          answer: if(run.stop < last, run.stop + 1, never)
          why: '@one_late_why'
        one-early: {title: '@one_early_title', when: run.stop != never, answer: run.stop - 1, why: '@one_early_why'}
    best:
      ask: '@asks_for_best'
      type: integer
      answer: run.best
      follow: epochs[argmax(accuracies[where(epochs <= if(stop == never, last, stop))])]
      guard: explained or stop == never or stop > 3
      mistakes:
        minimizes: {answer: inverted.best, why: *minimizes}
        keeps-last: {title: '@keeps_last_title', answer: run.end, why: '@keeps_last_why'}
        tie-improves: {when: tied.best <= run.end, answer: tied.best, why: *tie}
        peeks-ahead:
          title: '@peeks_ahead_title'
          answer: highest
          why: &peeks
            en: >-
              The table's highest accuracy is at epoch @highest, but training stops after epoch @{run.end}. The
              record is then @record, from epoch @{run.best}.
            ru: >-
              Наибольшая accuracy в таблице — на эпохе @highest, но обучение останавливается после эпохи
              @{run.end}. Рекорд на тот момент — @record с эпохи @{run.best}.
    accuracy:
      ask:
        en: What is the validation accuracy of the restored weights?
        ru: Какова accuracy на валидации у восстановленных весов?
      type: number
      answer: record
      follow: accuracies[where(epochs == best)[1]]
      mistakes:
        minimizes: {answer: min(inverted.values), why: *minimizes}
        keeps-last: {answer: 'accuracy_at[run.end]', why: '@keeps_last_why'}
        peeks-ahead: {answer: max(accuracies), why: *peeks}

  hints:
    - en: Which is better, a higher accuracy or a lower one? That decides what a record is.
      ru: Какая accuracy лучше — большая или меньшая? От этого зависит, что считать рекордом.
    - en: Go through the epochs in order, and compare each value with the record, not with its neighbour. A tie is no improvement.
      ru: Идите по эпохам подряд и сравнивайте каждое значение с рекордом, а не с соседним. Повтор рекорда — не улучшение.

  solution:
    - en: Accuracy should rise, so the record is the highest value so far.
      ru: Accuracy должна расти, поэтому рекорд — наибольшее значение на данный момент.
    - table:
        rows:
          - {label: '@epoch_label', values: run.epochs}
          - {label: Accuracy, values: -run.values}
          - {label: '@record_label', values: -run.records}
          - {label: '@counter_label', values: run.waits}
    - - en: '@patience_outcome The checkpoint of epoch @best is restored, with the accuracy @accuracy.'
        ru: '@patience_outcome Восстанавливается checkpoint эпохи @best с accuracy @accuracy.'
      - when: highest > run.end
        en: The higher accuracy at epoch @highest is never reached.
        ru: До более высокой accuracy на эпохе @highest обучение не доходит.
    - plot:
        x: epochs
        x_label: '@epoch_label'
        lines:
          - {label: '@accuracy_label', y: accuracies}
        markers:
          - {label: checkpoint, x: best}
          - {label: '@stop_label', x: stop}
