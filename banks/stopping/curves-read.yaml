curves-read:
  title: {en: Reading learning curves, ru: Что видно по кривым обучения}
  topic: stopping
  difficulty: easy
  core: true

  kind: [patience, curves]
  draw:
    _best: 1..3
    _run: marked_run(_best)
    _asked: 1..3
    first_epoch: 1
    train: _run.train
    losses: _run.losses
    acceptable: _run.acceptable
    mark: _run.marks[_asked]
    # Where to stop is asked of another model: on one plot, each answer would give the other away.
    _turn: 2..5
    _room: 0.04..0.12 step 0.01
    _widening: [0.01, 0.02]
    other_losses: valley(acceptable - _room, _turn)
    other_train: running_min(other_losses) - _widening * range(1, 6)
  defaults:
    first_epoch: 1
  let:
    epochs: range(first_epoch, first_epoch + len(losses) - 1)
    row: mark - first_epoch + 1
    seen: train[row]
    unseen: losses[row]
    record: running_min(losses)[row]
    is_under: seen > acceptable
    is_over: not is_under and unseen > acceptable
    is_fit: not is_under and not is_over
  require:
    - len(train) == len(losses) and len(other_train) == len(other_losses)
    - sum(other_losses == min(other_losses)) == 1
    # The level and the shape of the curves must tell the same story.
    - if(is_over, unseen > record and seen < train[argmin(losses[range(1, row)])], unseen == record or is_under)
    - unseen > acceptable or not is_under
  prefer:
    - other_train > 0

  text:
    - en: >-
        The plot shows the mean error of model A on the training and validation sets after each epoch. An error of
        up to @acceptable is acceptable for this task. Epoch $k = @mark$ is marked.
      ru: >-
        На графике — средняя ошибка модели A на обучающей и валидационной выборках после каждой эпохи. Для этой
        задачи приемлема ошибка до @acceptable. Отмечена эпоха $k = @mark$.
    - plot:
        x: epochs
        x_label: '@epoch_label'
        y_label: {en: Error, ru: Ошибка}
        lines:
          - {label: {en: validation, ru: валидация}, y: losses}
          - {label: {en: training, ru: обучение}, y: train}
        markers:
          - {label: k, x: mark}
    - en: The table shows the same two curves for model B.
      ru: В таблице — такие же две кривые для модели B.
    - table:
        rows:
          - {label: '@epoch_label', values: 'range(1, len(other_losses))'}
          - {label: {en: Training error, ru: Ошибка на обучении}, values: other_train}
          - {label: {en: Validation error, ru: Ошибка на валидации}, values: other_losses}

  parts:
    state:
      ask:
        en: What is the state of model A at epoch $k$?
        ru: В каком состоянии модель A на эпохе $k$?
      type: choice
      shuffle: false
      options:
        underfit: {en: It underfits., ru: Недообучена.}
        overfit: {en: It overfits., ru: Переобучена.}
        neither: {en: It does neither., ru: 'Ни то, ни другое.'}
      answer: if(is_under, underfit, if(is_over, overfit, neither))
      mistakes:
        small-error-overfits:
          title: {en: Takes a small training error for overfitting, ru: Малая ошибка на обучении принята за переобучение}
          when: is_fit
          answer: overfit
          why:
            en: A small training error is no sign of overfitting, nor is a small gap. The sign is a validation error that rises. @reading
            ru: Ни малая ошибка на обучении, ни небольшой зазор не говорят о переобучении. Его признак — рост ошибки на валидации. @reading
        waits-for-training:
          title: {en: Waits for the training error to stop falling, ru: 'Ожидание, пока ошибка на обучении перестанет падать'}
          when: is_fit
          answer: underfit
          why:
            en: That the training error could still fall does not make the model underfit. @reading
            ru: То, что ошибку на обучении можно уменьшать и дальше, ещё не значит, что модель недообучена. @reading
        judges-by-training:
          title: {en: Judges by the training error, ru: Оценка по ошибке на обучении}
          when: is_over
          answer: neither
          why:
            en: An acceptable training error is not enough. Look at the validation curve too. @reading
            ru: Приемлемой ошибки на обучении мало, смотрите и на кривую валидации. @reading
        high-validation-underfits:
          title: {en: Takes a high validation error for underfitting, ru: Большая ошибка на валидации принята за недообучение}
          when: is_over
          answer: underfit
          why:
            en: A model that underfits does badly on the training set too, and this one does not. @reading
            ru: Недообученная модель плоха и на обучающей выборке, а эта — нет. @reading
        high-validation-overfits:
          title: {en: Takes a high validation error for overfitting, ru: Большая ошибка на валидации принята за переобучение}
          when: is_under
          answer: overfit
          why:
            en: A model that overfits does well on the training set, and this one does not yet. @reading
            ru: Переобученная модель хороша на обучающей выборке, а эта — пока нет. @reading
        ignores-level:
          title: {en: Overlooks the height of the curves, ru: Не учтена высота кривых}
          when: is_under
          answer: neither
          why:
            en: Not overfitting is not enough. Compare the errors with the acceptable level. @reading
            ru: Отсутствия переобучения мало, сравните ошибки с приемлемым уровнем. @reading
    keep:
      ask:
        en: For model B, which epoch's weights are the best to keep?
        ru: Веса какой эпохи лучше всего оставить у модели B?
      type: integer
      answer: argmin(other_losses)
      mistakes:
        stops-by-training:
          title: {en: Picks the epoch by the training error, ru: Эпоха выбрана по ошибке на обучении}
          answer: argmin(other_train)
          why:
            en: Epoch @wrong has the lowest training error, but that error says little about new data. @choosing
            ru: На эпохе @wrong наименьшая ошибка на обучении, но о новых данных она говорит мало. @choosing
        stops-too-soon:
          title: {en: Stops before the validation minimum, ru: Остановка до минимума на валидации}
          when: any(other_losses <= acceptable)
          answer: argmax(other_losses <= acceptable)
          why:
            en: The validation error is already acceptable at epoch @wrong, but it falls further. @choosing
            ru: На эпохе @wrong ошибка на валидации уже приемлема, но дальше она ещё снижается. @choosing

  phrases:
    reading:
      - en: At epoch $k$ the error of model A is @seen on the training set and @unseen on validation.
        ru: На эпохе $k$ ошибка модели A равна @seen на обучении и @unseen на валидации.
      - when: is_under
        en: Both are above @acceptable, so the model underfits.
        ru: Обе больше @acceptable, значит, модель недообучена.
      - when: is_over
        en: The validation error has risen from @record while the training error fell, so the model overfits.
        ru: Ошибка на валидации выросла с @record, пока ошибка на обучении падала, значит, модель переобучена.
      - when: is_fit
        en: Both are acceptable, and the validation error is at its lowest so far, so the model neither underfits nor overfits.
        ru: Обе приемлемы, а ошибка на валидации ниже ещё не была, значит, нет ни недообучения, ни переобучения.
    choosing:
      en: >-
        The validation error of model B is lowest at epoch @keep, where it is @{min(other_losses)}. Keep those
        weights.
      ru: >-
        У модели B ошибка на валидации меньше всего на эпохе @keep (@{min(other_losses)}). Эти веса и нужно
        оставить.

  hints:
    - en: Compare the height of each curve at $k$ with @acceptable.
      ru: Сравните высоту каждой кривой на эпохе $k$ с уровнем @acceptable.
    - en: Overfitting shows as curves that move apart, with one falling and the other rising.
      ru: 'Переобучение видно по расхождению кривых: одна падает, а другая растёт.'
    - en: Only one of the curves estimates the error on new data. Choose the epoch by that one.
      ru: Ошибку на новых данных оценивает только одна из кривых. По ней и выбирайте эпоху.

  solution:
    - '@reading'
    - '@choosing'
