patience_rule:
  en: >-
    An epoch improves only if its loss is strictly below the record, the lowest loss so far: then the
    weights are saved as a checkpoint and the wait counter returns to 0. Any other epoch adds 1 to the
    counter. Training stops after the epoch at which the counter reaches $P$. When training ends, the
    checkpoint is restored.
  ru: >-
    Эпоха считается улучшением, только если её ошибка строго меньше рекорда — наименьшей ошибки до неё:
    тогда веса сохраняются в checkpoint, а счётчик ожидания обнуляется. Любая другая эпоха увеличивает
    счётчик на 1. Обучение останавливается после эпохи, на которой счётчик достиг $P$. По окончании
    обучения восстанавливаются веса из checkpoint.
first_is_record:
  - when: first_epoch > 1
    en: Epoch @first_epoch set a record.
    ru: На эпохе @first_epoch был установлен рекорд.
epoch_label: {en: Epoch, ru: Эпоха}
loss_label: {en: Validation loss, ru: Ошибка на валидации}
