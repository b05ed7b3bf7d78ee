damaged:
  en: "The history in {path} is damaged, or is not quizgen's. It has been left as it is. Restore a backup, or move the file away to start afresh."
  ru: "История в {path} повреждена или записана не quizgen. Файл оставлен как есть. Восстановите его из резервной копии или уберите из папки, чтобы начать заново."
newer:
  en: "The history in {path} has format {format}, from a newer quizgen. It has been left as it is. Upgrade quizgen."
  ru: "История в {path} записана в формате {format} более новой версией. Файл оставлен как есть. Обновите quizgen."
read-only:
  en: "The history {path} is read-only or out of reach. Allow writing to the file and its folder, or set QUIZGEN_HOME to another folder."
  ru: "История {path} недоступна или открыта только для чтения. Разрешите запись в файл и его папку или укажите другую папку в QUIZGEN_HOME."
busy:
  en: "Another program has locked the history in {path}. Close it and try again; every answer marked so far is saved."
  ru: "История в {path} занята другой программой. Закройте её и повторите; все проверенные ответы сохранены."
disk:
  en: "Cannot use the history in {path}: {reason}. Free some space and try again; every answer marked so far is saved."
  ru: "Не удаётся работать с историей в {path}: {reason}. Освободите место и повторите; все проверенные ответы сохранены."
load-damaged:
  en: "That file is not a quizgen history, or it is damaged. Your present history is unchanged."
  ru: "Этот файл — не история quizgen, или он повреждён. Нынешняя история не изменилась."
load-newer:
  en: "That history comes from a newer quizgen. Your present history is unchanged."
  ru: "Эта история записана более новой версией quizgen. Нынешняя история не изменилась."
loaded: {en: "The history is loaded.", ru: "История загружена."}
kept-before: {en: "The one before is kept as {path}.", ru: "Прежняя сохранена в {path}."}
