retrain:
  title: {en: Retraining on both sets, ru: Повторное обучение на двух выборках}
  topic: stopping
  difficulty: medium

  draw:
    patience: [3, 4, 5, 5, 8, 10]
    stop: patience + 8..patience + 45
    validation_size: [200, 250, 300, 400, 500, 600, 1000]
    train_size: validation_size * 3..validation_size * 9 step validation_size
    batch: [32, 32, 50, 64, 64, 100, 128]
  let:
    examples: train_size + validation_size
    each: updates_per_epoch(examples, batch)
    full: floor(examples / batch)
    rest: examples - full * batch
  require:
    - patience >= 1 and stop > patience
    - train_size > 0 and validation_size > 0

  text:
    - en: >-
        A network was trained on @train_size examples, with another @validation_size held out for validation.
        Early stopping ended training after epoch @stop, when the record (the lowest validation loss so far) had
        stood unbeaten for @{patience:epoch/epochs}, the patience. Epochs count from 1.
      ru: >-
        Сеть обучали на выборке из @{train_size:примера/примеров/примеров}, ещё @validation_size отложили для
        валидации. Early stopping остановил обучение после эпохи @stop, когда рекорд (наименьшая ошибка на
        валидации) продержался @{patience:эпоху/эпохи/эпох} (это и есть patience). Эпохи нумеруются с 1.
    - en: >-
        Now the two sets are merged, and the network is retrained from scratch for as many epochs as it took to
        reach the best weights in the first run. Mini-batches hold @{batch:example/examples}; any examples left
        over at the end of an epoch make one smaller mini-batch.
      ru: >-
        Теперь выборки объединяют и обучают сеть с нуля столько эпох, сколько в первом запуске понадобилось, чтобы
        получить лучшие веса. Размер mini-batch равен @batch; примеры, оставшиеся в конце эпохи, образуют ещё
        один, неполный mini-batch.

  parts:
    epochs:
      ask: {en: 'How many epochs does the retraining last?', ru: 'Сколько эпох длится повторное обучение?'}
      type: integer
      answer: retraining_epochs(stop, patience)
      mistakes:
        uses-stop-epoch:
          title: {en: Uses the stop epoch, ru: Взята эпоха остановки}
          answer: stop
          why: &waiting
            en: >-
              Of the @stop epochs, the last @patience only waited for a record that never came. The best epoch is
              $@stop - @patience = @epochs$.
            ru: >-
              Из @{stop:эпохи/эпох/эпох} последние @patience ушли на ожидание рекорда, которого так и не было. Номер лучшей эпохи равен
              $@stop - @patience = @epochs$.
        record-off-by-one:
          title: {en: Places the record one epoch late, ru: Рекорд сдвинут на эпоху позже}
          answer: stop - patience + 1
          why:
            en: Epoch @wrong is the first of the @patience without a record. The record itself is one earlier, at epoch @epochs.
            ru: С эпохи @wrong начинается серия без рекорда, длина которой равна @patience. Сам рекорд поставлен эпохой раньше, на эпохе @epochs.
    updates:
      ask:
        en: How many weight updates does the whole retraining make, at one per mini-batch?
        ru: Сколько обновлений весов будет за всё повторное обучение, по одному на mini-batch?
      type: integer
      answer: epochs * each
      guard: epochs != 1
      mistakes:
        uses-stop-epoch: {answer: stop * each, why: *waiting}
        training-set-only:
          title: {en: Leaves out the validation examples, ru: Забыты примеры из валидации}
          answer: epochs * updates_per_epoch(train_size, batch)
          why:
            en: You counted the mini-batches of the old training set. @batches
            ru: Вы считали mini-batch по прежней обучающей выборке. @batches
        drops-last-batch:
          title: {en: 'Drops the last, smaller mini-batch', ru: Отброшен последний неполный mini-batch}
          answer: epochs * full
          why:
            en: You rounded the number of mini-batches down. @batches
            ru: Вы округлили число mini-batch вниз. @batches
        batches-cross-epochs:
          title: {en: Rounds up once instead of in each epoch, ru: 'Округление один раз, а не в каждой эпохе'}
          answer: updates_per_epoch(epochs * examples, batch)
          why:
            en: You rounded only at the end, but every epoch has a smaller last mini-batch of its own. @batches
            ru: Вы округлили только в конце, а неполный mini-batch есть в каждой эпохе. @batches
        one-epoch-only:
          title: {en: Counts a single epoch, ru: Посчитана только одна эпоха}
          answer: each
          why:
            en: 'That is one epoch. Multiply by the number of epochs: $@epochs \cdot @each = @updates$.'
            ru: 'Это одна эпоха. Умножьте на число эпох: $@epochs \cdot @each = @updates$.'

  phrases:
    batches:
      - en: The merged set has $@train_size + @validation_size = @examples$ examples.
        ru: Размер объединённой выборки равен $@train_size + @validation_size = @examples$.
      - when: rest == 0
        en: So an epoch makes $@examples / @batch = @each$ updates.
        ru: Значит, число обновлений за эпоху равно $@examples / @batch = @each$.
      - when: rest > 0
        en: Since $@examples = @full \cdot @batch + @rest$, an epoch makes $@full + 1 = @each$ updates.
        ru: Так как $@examples = @full \cdot @batch + @rest$, число обновлений за эпоху равно $@full + 1 = @each$.

  hints:
    - en: The best epoch is the one that set the record. How long before the stop was it?
      ru: Лучшая эпоха — та, на которой поставлен рекорд. За сколько эпох до остановки это было?
    - en: Count the mini-batches in one pass over the merged set, and then the passes.
      ru: Посчитайте, сколько mini-batch в одном проходе по объединённой выборке, а затем учтите число проходов.

  solution:
    - en: >-
        The record was set @{patience:epoch/epochs} before the stop, so the best number of epochs is
        $@stop - @patience = @epochs$. No validation set is left to watch, and the retraining simply stops at that count.
      ru: >-
        Рекорд поставлен за @{patience:эпоху/эпохи/эпох} до остановки, поэтому лучшее число эпох равно
        $@stop - @patience = @epochs$. Валидационной выборки больше нет, и повторное обучение просто останавливают
        после этого числа эпох.
    - en: '@batches The total is $@epochs \cdot @each = @updates$.'
      ru: '@batches Всего $@epochs \cdot @each = @updates$.'
