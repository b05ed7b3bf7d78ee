build-overfitting:
  title: {en: 'Build the explanation: two curves', ru: 'Составьте объяснение: две кривые'}
  topic: concepts
  difficulty: easy

  # Each link of the explanation stands beside a false rival. What is true in one case is the rival in the
  # other, so remembered sentences do not help.
  draw:
    case: [large, small]
    wording: {count: 3, from: 1..2}
    trap1: 1..2
    _trap2: 1..3
    trap2: if(case == "large", _trap2, 3)
    _trap3: 1..3
    trap3: if(case == "large", _trap3, 3)
  let:
    usual: case == "large"

  phrases:
    link1:
      - when: wording[1] == 1
        en: The network learns a pattern that both sets share.
        ru: Сеть усваивает закономерность, общую для обеих выборок.
      - when: wording[1] == 2
        en: Descent picks up what all examples from this source have in common.
        ru: Спуск улавливает то общее, что есть у всех примеров из этого источника.
    link2:
      - when: wording[2] == 1
        en: Descent lowers the training error markedly by fitting the training noise.
        ru: Спуск заметно снижает training error, подгоняя сеть под шум обучающих примеров.
      - when: wording[2] == 2
        en: The network has weights to spare, and spends them on memorizing single examples.
        ru: У сети есть лишние веса, и она тратит их на запоминание отдельных примеров.
    other2:
      - when: wording[2] == 1
        en: Descent all but halts, as the network has no room to fit the noise.
        ru: 'Спуск почти замирает: весов у сети слишком мало для подгонки под шум.'
      - when: wording[2] == 2
        en: The network cannot memorize single examples, and its weights settle.
        ru: Сеть не способна запомнить отдельные примеры, и её веса почти перестают меняться.
    link3:
      - when: wording[3] == 1
        en: Held-out examples have unrelated noise, so their error turns upward.
        ru: Шум в отложенных примерах другой, поэтому ошибка на них идёт вверх.
      - when: wording[3] == 2
        en: The network ends up doing much worse on new examples than on familiar ones.
        ru: На новых примерах сеть оказывается намного хуже, чем на знакомых.
    other3:
      - when: wording[3] == 1
        en: Predictions for held-out examples get no worse, and their error levels off.
        ru: Прогнозы на отложенных примерах не ухудшаются, и ошибка на них выходит на плато.
      - when: wording[3] == 2
        en: The network ends up doing about as well on new examples as on familiar ones.
        ru: На новых примерах сеть оказывается примерно так же точна, как на знакомых.
    contrast:
      - when: usual
        en: >-
          This network has many weights and few examples, so it can fit their noise. A tiny network on a huge
          sample could not.
        ru: >-
          Здесь весов много, а примеров мало, поэтому сеть может подогнаться под их шум. Крошечная сеть на
          огромной выборке не смогла бы.
      - when: not usual
        en: >-
          A handful of weights cannot fit the noise of a huge sample, so the curves do not part. That takes many
          weights and few examples.
        ru: >-
          Несколькими весами шум огромной выборки не описать, поэтому кривые не расходятся. Для этого нужно
          много весов и мало примеров.
    says_trains_on_both:
      en: Descent follows the gradient of the error on both sets
      ru: Спуск идёт по градиенту ошибки на обеих выборках
    not_trains_on_both:
      en: >-
        “@says_trains_on_both” is false. Validation examples never enter the gradient. Their error falls because
        they share a pattern with the training set.
      ru: >-
        Утверждение «@says_trains_on_both» неверно. По отложенным примерам градиент не вычисляют. Ошибка на них
        падает потому, что закономерность у них та же, что у обучающих.
    says_noise_first:
      en: The network learns the noise that both sets share
      ru: Сеть усваивает шум, общий для обеих выборок
    not_noise_first:
      en: “@says_noise_first” is false. The sets share the pattern. Each has noise of its own.
      ru: Утверждение «@says_noise_first» неверно. Закономерность у выборок общая, а шум у каждой свой.
    says_gains_parameters:
      en: Descent lowers the training error by adding parameters to the network
      ru: Спуск снижает training error, добавляя в сеть новые параметры
    not_gains_parameters:
      en: >-
        “@says_gains_parameters” is false. The number of parameters never changes in training. Only their values
        do.
      ru: >-
        Утверждение «@says_gains_parameters» неверно. Число параметров при обучении не меняется, меняются лишь
        их значения.
    says_overshoots:
      en: Descent overshoots the minimum, and the training error grows steadily
      ru: Спуск проскакивает минимум, и training error неуклонно растёт
    not_overshoots:
      en: >-
        “@says_overshoots” is false. In overfitting the training error keeps falling. Descent works well, but on
        the wrong target.
      ru: >-
        Утверждение «@says_overshoots» неверно. При переобучении training error продолжает падать: спуск
        работает исправно, но подгоняет сеть под шум.
    says_more_noise:
      en: Held-out examples are noisier than training ones, so their error turns upward
      ru: Шум в отложенных примерах сильнее, поэтому ошибка на них идёт вверх
    not_more_noise:
      en: >-
        “@says_more_noise” is false. Both sets come from one source and are equally noisy. Their noise is
        different, not larger.
      ru: >-
        Утверждение «@says_more_noise» неверно. Обе выборки взяты из одного источника и зашумлены одинаково. Шум
        у отложенной другой, а не более сильный.
    says_worn_out:
      en: Held-out examples wear out from repeated measuring, so their error grows
      ru: Отложенные примеры портятся от частых измерений, поэтому ошибка на них растёт
    not_worn_out:
      en: >-
        “@says_worn_out” is false. Measuring changes neither the data nor the weights. The curve would be the
        same if measured just once at any epoch.
      ru: >-
        Утверждение «@says_worn_out» неверно. Измерение не меняет ни данные, ни веса. На любой эпохе ошибка была
        бы той же, даже если измерить её всего один раз.

  text:
    - when: usual
      en: >-
        A large network is trained for a long time on a small, noisy sample. What happens to its validation
        error, and why?
      ru: >-
        Большую сеть долго обучают на небольшой зашумлённой выборке. Что происходит с её validation error и
        почему?
    - when: not usual
      en: >-
        A network with a handful of weights is trained for a long time on a huge, noisy sample. What happens to
        its validation error, and why?
      ru: >-
        Сеть всего с несколькими весами долго обучают на огромной зашумлённой выборке. Что происходит с её
        validation error и почему?

  parts:
    explanation:
      ask:
        en: >-
          Build the explanation from the three sentences that are true in this case, in this order: why that
          error starts by falling, what further training does, and the outcome on held-out examples.
        ru: >-
          Составьте объяснение из трёх предложений, верных в этом случае, именно в таком порядке: почему эта
          ошибка поначалу падает, что даёт дальнейшее обучение и каков итог на отложенных примерах.
      type: list
      sentences: true
      points: 3
      options:
        shared_pattern: '@link1'
        trains_on_both: {when: trap1 == 1, text: '@says_trains_on_both.'}
        noise_first: {when: trap1 == 2, text: '@says_noise_first.'}
        fits_noise: '@link2'
        no_room: {when: trap2 == 3, text: '@other2'}
        gains_parameters: {when: trap2 == 1, text: '@says_gains_parameters.'}
        overshoots: {when: trap2 == 2, text: '@says_overshoots.'}
        own_noise: '@link3'
        no_harm: {when: trap3 == 3, text: '@other3'}
        more_noise: {when: trap3 == 1, text: '@says_more_noise.'}
        worn_out: {when: trap3 == 2, text: '@says_worn_out.'}
      answer: if(usual, [shared_pattern, fits_noise, own_noise], [shared_pattern, no_room, no_harm])
      mistakes:
        other-case:
          title: {en: Explains another case than the one given, ru: Объяснён не тот случай}
          when: trap2 == 3 and trap3 == 3
          answer: if(usual, [shared_pattern, no_room, no_harm], [shared_pattern, fits_noise, own_noise])
          why: '@contrast'
        trains-on-both:
          title: {en: Puts validation data into the gradient, ru: Validation set считается участником спуска}
          when: trap1 == 1
          answer: if(usual, [trains_on_both, fits_noise, own_noise], [trains_on_both, no_room, no_harm])
          why: '@not_trains_on_both'
        noise-first:
          title: {en: Thinks that the sets share their noise, ru: Шум выборок считается общим}
          when: trap1 == 2
          answer: if(usual, [noise_first, fits_noise, own_noise], [noise_first, no_room, no_harm])
          why: '@not_noise_first'
        gains-parameters:
          title: {en: Thinks that training adds parameters, ru: Обучению приписан рост числа параметров}
          when: trap2 == 1
          answer: [shared_pattern, gains_parameters, own_noise]
          why: '@not_gains_parameters'
        overshoots:
          title: {en: Takes overfitting for a failure of descent, ru: Переобучение принято за сбой спуска}
          when: trap2 == 2
          answer: [shared_pattern, overshoots, own_noise]
          why: '@not_overshoots'
        more-noise:
          title: {en: Thinks that held-out data are noisier, ru: Отложенные данные считаются более шумными}
          when: trap3 == 1
          answer: [shared_pattern, fits_noise, more_noise]
          why: '@not_more_noise'
        worn-out:
          title: {en: Blames the measuring for the rise, ru: Рост ошибки объяснён самими измерениями}
          when: trap3 == 2
          answer: [shared_pattern, fits_noise, worn_out]
          why: '@not_worn_out'

  hints:
    - en: Ask what the two sets have in common, and what each has of its own.
      ru: Подумайте, что у двух выборок общее, а что у каждой своё.
    - en: Which data does descent see, and what does it do to the error on them?
      ru: Какие данные видит спуск и что он делает с ошибкой на них?

  solution:
    - {when: usual, text: '@link1 @link2 @link3'}
    - {when: not usual, text: '@link1 @other2 @other3'}
    - '@contrast'
    - {when: trap1 == 1, text: '@not_trains_on_both'}
    - {when: trap1 == 2, text: '@not_noise_first'}
    - {when: trap2 == 1, text: '@not_gains_parameters'}
    - {when: trap2 == 2, text: '@not_overshoots'}
    - {when: trap3 == 1, text: '@not_more_noise'}
    - {when: trap3 == 2, text: '@not_worn_out'}
