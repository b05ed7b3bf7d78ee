recall-patience-rule:
  title: {en: 'From memory: the patience rule', ru: 'По памяти: правило patience'}
  topic: concepts
  difficulty: easy
  core: true

  draw:
    accuracy: [true, false]
    patience: 2..10
    improves: [true, false]  # the rule is told from an epoch that improves, or from one that does not
  let:
    upward: accuracy == improves

  phrases:
    watched:
      - {when: accuracy, text: accuracy}
      - {when: not accuracy, en: loss, ru: ошибкой}

  text:
    - en: >-
        Early stopping watches the validation @watched, with patience $P = @patience$. Fill the gaps in its rule
        from memory, as briefly as you can.
      ru: >-
        Early stopping следит за @watched на валидации, patience $P = @patience$. Заполните пропуски в правиле,
        как можно короче.
    - when: improves
      en: >-
        An epoch improves if its value is strictly **(a) …** than the **(b) …**. In that case the wait counter
        is set to **(c) …**; otherwise it grows by 1. When the counter reaches $P$, training stops and returns
        the weights of the **(d) …** epoch.
      ru: >-
        Эпоха даёт улучшение, если значение метрики строго **(a) …**, чем **(b) …**. В этом случае счётчику
        ожидания присваивают **(c) …**, иначе он растёт на 1. Когда счётчик достигает $P$, обучение
        останавливают и возвращают веса **(d) …** эпохи.
    - when: not improves
      en: >-
        An epoch fails to improve if its value is **(a) …** than the **(b) …**, or equal to it. In that case the
        wait counter grows by **(c) …**. When the counter reaches $P$, training stops and returns the weights
        that were saved **(d) …** epochs earlier.
      ru: >-
        Эпоха не даёт улучшения, если значение метрики **(a) …**, чем **(b) …**, или если они равны. В этом
        случае счётчик ожидания растёт на **(c) …**. Когда счётчик достигает $P$, обучение останавливают и
        возвращают веса, сохранённые **(d) …** эпох(и) назад.

  parts:
    direction:
      ask:
        en: Gap (a). Compare the two values as numbers, without “better” or “worse”.
        ru: Пропуск (a). Сравните значения как числа, без слов «лучше» и «хуже».
      type: text
      answer:
        - {when: upward, en: higher, ru: выше}
        - {when: upward, text: above}
        - {when: upward, text: greater}
        - {when: upward, text: larger}
        - {when: upward, text: larger than}
        - {when: upward, text: bigger}
        - {when: upward, text: more}
        - {when: upward, text: '>'}
        - {when: upward, text: higher than}
        - {when: upward, text: greater than}
        - {when: upward, text: more than}
        - {when: upward, text: больше}
        - {when: not upward, en: lower, ru: ниже}
        - {when: not upward, text: below}
        - {when: not upward, text: less}
        - {when: not upward, text: smaller}
        - {when: not upward, text: '<'}
        - {when: not upward, text: lower than}
        - {when: not upward, text: less than}
        - {when: not upward, text: smaller than}
        - {when: not upward, text: меньше}
      mistakes:
        wrong-direction:
          title: {en: Mistakes which way is better, ru: Перепутано направление улучшения}
          answer:
            - {when: not upward, en: higher, ru: выше}
            - {when: not upward, text: above}
            - {when: not upward, text: greater}
            - {when: not upward, text: larger}
            - {when: not upward, text: larger than}
            - {when: not upward, text: bigger}
            - {when: not upward, text: more}
            - {when: not upward, text: '>'}
            - {when: not upward, text: higher than}
            - {when: not upward, text: greater than}
            - {when: not upward, text: more than}
            - {when: not upward, text: больше}
            - {when: upward, en: lower, ru: ниже}
            - {when: upward, text: below}
            - {when: upward, text: less}
            - {when: upward, text: smaller}
            - {when: upward, text: '<'}
            - {when: upward, text: lower than}
            - {when: upward, text: less than}
            - {when: upward, text: smaller than}
            - {when: upward, text: меньше}
          why:
            en: A loss improves by falling, and an accuracy by rising.
            ru: Улучшение — это когда ошибка падает, а accuracy растёт.
    rival:
      ask: {en: Gap (b)., ru: Пропуск (b).}
      type: text
      constant: true
      answer:
        - {en: record, ru: рекорд}
        - current record
        - previous record
        - best
        - best value
        - best so far
        - best value so far
        - previous best
        - current best
        - current best value
        - previous best value
        - best one so far
        - best seen so far
        - best result so far
        - record so far
        - best previous value
        - best value seen so far
        - best of all previous values
        - best previous
        - best score
        - running best
        - checkpoint value
        - рекордное значение
        - лучшее на данный момент
        - лучшее предыдущее значение
        - лучшее из предыдущих
        - лучшее из предыдущих значений
        - лучшее значение за все предыдущие эпохи
        - лучшее значение на данный момент
        - лучшее значение до сих пор
        - лучшее до сих пор
        - лучшее значение за все прошлые эпохи
        - предыдущее лучшее
        - предыдущее лучшее значение
        - текущее лучшее
        - текущее лучшее значение
        - наилучшее
        - наилучшее значение
        - лучшее значение
        - лучшее
        - лучший результат
        - текущий рекорд
        - прежний рекорд
        - предыдущий рекорд
        - все предыдущие
        - {when: not accuracy, text: minimum}
        - {when: not accuracy, text: minimum so far}
        - {when: not accuracy, text: lowest so far}
        - {when: not accuracy, text: lowest}
        - {when: not accuracy, text: lowest value}
        - {when: not accuracy, text: lowest value so far}
        - {when: not accuracy, text: lowest loss}
        - {when: not accuracy, text: lowest loss so far}
        - {when: not accuracy, text: lowest validation loss}
        - {when: not accuracy, text: lowest validation loss so far}
        - {when: not accuracy, text: best validation loss}
        - {when: not accuracy, text: best validation loss so far}
        - {when: not accuracy, text: minimum value}
        - {when: not accuracy, text: minimum value so far}
        - {when: not accuracy, text: previous minimum}
        - {when: not accuracy, text: current minimum}
        - {when: not accuracy, text: best loss}
        - {when: not accuracy, text: previous best loss}
        - {when: not accuracy, text: best validation error}
        - {when: not accuracy, text: lowest error}
        - {when: not accuracy, text: lowest validation error so far}
        - {when: not accuracy, text: smallest value so far}
        - {when: not accuracy, text: best loss so far}
        - {when: not accuracy, text: best loss seen so far}
        - {when: not accuracy, text: minimum of all previous losses}
        - {when: not accuracy, text: E_best}
        - {when: not accuracy, text: E_best(k-1)}
        - {when: not accuracy, text: минимум}
        - {when: not accuracy, text: предыдущий минимум}
        - {when: not accuracy, text: минимум на всех предыдущих эпохах}
        - {when: not accuracy, text: наименьшая ошибка}
        - {when: not accuracy, text: наименьшая ошибка за все прошлые эпохи}
        - {when: not accuracy, text: наименьшая ошибка за все предыдущие эпохи}
        - {when: not accuracy, text: наименьшее значение}
        - {when: not accuracy, text: минимальное значение}
        - {when: not accuracy, text: минимальная ошибка}
        - {when: not accuracy, text: текущий минимум}
        - {when: not accuracy, text: лучшая ошибка}
        - {when: not accuracy, text: лучшая ошибка до сих пор}
        - {when: not accuracy, text: наименьшее из предыдущих}
        - {when: not accuracy, text: наименьшая validation error за всё прошедшее время}
        - {when: accuracy, text: maximum}
        - {when: accuracy, text: maximum so far}
        - {when: accuracy, text: highest so far}
        - {when: accuracy, text: highest}
        - {when: accuracy, text: highest value}
        - {when: accuracy, text: highest value so far}
        - {when: accuracy, text: highest accuracy}
        - {when: accuracy, text: highest accuracy so far}
        - {when: accuracy, text: highest validation accuracy}
        - {when: accuracy, text: highest validation accuracy so far}
        - {when: accuracy, text: best validation accuracy}
        - {when: accuracy, text: best validation accuracy so far}
        - {when: accuracy, text: maximum value}
        - {when: accuracy, text: maximum value so far}
        - {when: accuracy, text: previous maximum}
        - {when: accuracy, text: current maximum}
        - {when: accuracy, text: best accuracy}
        - {when: accuracy, text: previous best accuracy}
        - {when: accuracy, text: best accuracy so far}
        - {when: accuracy, text: best accuracy seen so far}
        - {when: accuracy, text: maximum of all previous accuracies}
        - {when: accuracy, text: максимум}
        - {when: accuracy, text: предыдущий максимум}
        - {when: accuracy, text: максимум на всех предыдущих эпохах}
        - {when: accuracy, text: лучшая accuracy}
        - {when: accuracy, text: наибольшая accuracy}
        - {when: accuracy, text: наибольшая accuracy за все прошлые эпохи}
        - {when: accuracy, text: наибольшая accuracy за все предыдущие эпохи}
        - {when: accuracy, text: наибольшее значение}
        - {when: accuracy, text: максимальное значение}
        - {when: accuracy, text: максимальная accuracy}
        - {when: accuracy, text: текущий максимум}
        - {when: accuracy, text: максимум из предыдущих}
        - {when: accuracy, text: наибольшее из предыдущих}
        - {when: accuracy, text: лучшая accuracy до сих пор}
      mistakes:
        against-previous:
          title: {en: Compares with the previous epoch, ru: Сравнение с предыдущей эпохой}
          answer:
            - {en: previous value, ru: предыдущее значение}
            - previous
            - previous one
            - previous epoch
            - last value
            - предыдущее
            - на предыдущей эпохе
          why:
            en: An epoch can beat the one before it and still be worse than an earlier one.
            ru: Эпоха может быть лучше предыдущей и всё же уступать более ранней.
    reset:
      ask: {en: Gap (c)., ru: Пропуск (c).}
      type: text
      answer:
        - {when: improves, text: 0}
        - {when: improves, text: zero}
        - {when: improves, text: ноль}
        - {when: improves, text: нуль}
        - {when: improves, text: значение 0}
        - {when: not improves, text: 1}
        - {when: not improves, text: one}
        - {when: not improves, text: единицу}
        - {when: not improves, text: единица}
        - {when: not improves, text: один}
      mistakes:
        resets-to-one:
          title: {en: Starts the counter at 1, ru: Счётчик начинается с единицы}
          when: improves
          answer: [1, one, единицу, единица, один]
          why:
            en: The counter counts epochs without an improvement, and there has been none since this one.
            ru: Счётчик считает эпохи без улучшения, а после этой эпохи таких ещё не было.
    returned:
      ask: {en: Gap (d)., ru: Пропуск (d).}
      type: text
      answer:
        - {when: improves, en: best, ru: лучшей}
        - {when: improves, text: record}
        - {when: improves, text: last improving}
        - {when: improves, text: last improved}
        - {when: improves, text: last improvement}
        - {when: improves, text: best-performing}
        - {when: improves, text: k_best}
        - {when: improves, text: последней улучшившей}
        - {when: improves, text: checkpoint}
        - {when: improves, text: saved}
        - {when: improves, text: last saved}
        - {when: improves, text: сохранённой}
        - {when: improves, text: последней сохранённой}
        - {when: improves, text: лучшая}
        - {when: improves, text: наилучшей}
        - {when: improves, text: рекордной}
        - {when: improves, text: самой лучшей}
        - {when: not improves, text: '@patience'}
        - {when: not improves, text: P}
        - {when: not improves, text: 'P = @patience'}
        - {when: not improves, text: patience}
      mistakes:
        keeps-last:
          title: {en: Keeps the last weights, ru: Оставлены последние веса}
          answer:
            - {when: improves, en: last, ru: последней}
            - {when: improves, text: final}
            - {when: improves, text: current}
            - {when: improves, text: последняя}
            - {when: improves, text: текущей}
            - {when: not improves, text: 0}
          why:
            en: The last $P$ epochs brought no improvement, so their weights are thrown away.
            ru: Последние $P$ эпох улучшения не дали, поэтому их веса отбрасываются.

  hints:
    - en: 'Think of a game: what makes you save it, and which save do you load?'
      ru: 'Вспомните компьютерную игру: когда вы сохраняетесь и какое сохранение загружаете?'
    - en: The counter tells how many epochs have passed since the last improvement.
      ru: Счётчик показывает, сколько эпох прошло с последнего улучшения.

  solution:
    -
      - when: accuracy
        en: An epoch improves if its accuracy is strictly **higher** than the **record**.
        ru: Эпоха даёт улучшение, если её accuracy строго **выше**, чем **рекорд**.
      - when: not accuracy
        en: An epoch improves if its loss is strictly **lower** than the **record**.
        ru: Эпоха даёт улучшение, если её ошибка строго **ниже**, чем **рекорд**.
      - when: accuracy and not improves
        en: A **lower** or equal one does not improve.
        ru: Если она **ниже** или такая же, улучшения нет.
      - when: not accuracy and not improves
        en: A **higher** or equal one does not improve.
        ru: Если она **выше** или такая же, улучшения нет.
      - en: >-
          An improvement sets the wait counter to **0**; any other epoch adds **1**. At the stop, the weights of
          the **best** epoch are restored. It was $P = @patience$ epochs earlier.
        ru: >-
          При улучшении счётчику присваивают **0**, а любая другая эпоха прибавляет **1**. После остановки
          восстанавливают веса **лучшей** эпохи: она была на @{patience:эпоху/эпохи/эпох} раньше.
