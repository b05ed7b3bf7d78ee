unreadable:
  en: "Cannot read {path}: {reason}. Check the path."
  ru: "Не удаётся прочитать {path}: {reason}. Проверьте путь."
unwritable:
  en: "Cannot write {path}: {reason}. Free some space or choose another place with -o."
  ru: "Не удаётся записать {path}: {reason}. Освободите место или укажите другой путь в -o."
too-large:
  en: "{path} is larger than the limit of {limit} MB."
  ru: "Файл {path} больше допустимых {limit} МБ."
not-a-key:
  en: "{path} is not a quizgen key ({reason}). Use the .json file that generate wrote in key/."
  ru: "{path} — не ключ quizgen ({reason}). Нужен файл .json, который команда generate записала в key/."
key-repeats:
  en: "In {path}, part {label} repeats another's label or name. Restore the key file that generate wrote."
  ru: "В {path} пункт {label} повторяет номер или имя другого. Восстановите файл ключа, записанный командой generate."
key-points:
  en: "In {path}, part {label} has more than the limit of {limit} points. Give it fewer."
  ru: "В {path} за пункт {label} даётся больше допустимых {limit} баллов. Уменьшите их число."
newer-key:
  en: "{path} has key format {format}, which this quizgen does not know. Upgrade quizgen."
  ru: "Ключ {path} записан в формате {format}, которого эта версия не знает. Обновите quizgen."
system:
  en: "{path}: {reason}."
  ru: "{path}: {reason}."
near:
  en: " (did you mean “{name}”?)"
  ru: " (может быть, «{name}»?)"
arguments:
  en: "lang must be “en” or “ru”, and count from 1 to {limit}."
  ru: "lang должен быть «en» или «ru», а count — от 1 до {limit}."
no-such-label:
  en: "The sheet has no part “{label}”. Its labels are {labels}."
  ru: "На листе нет пункта «{label}». Есть пункты: {labels}."
exists:
  en: "{path} already exists. Remove it, or choose another name with -o."
  ru: "Файл {path} уже существует. Удалите его или укажите другое имя в -o."
wrote:
  en: "Wrote {path}."
  ru: "Записан файл {path}."
no-command:
  en: "There is no command “{name}”{near}. The commands are {known}."
  ru: "Нет команды «{name}»{near}. Команды: {known}."
guessed:
  en: "{path} is not in UTF-8, so its encoding was guessed. In {encoding} it reads “{samples}”. If that is wrong, save it as UTF-8, or name its encoding, as in --encoding cp1251 or --encoding cp1252."
  ru: "Файл {path} сохранён не в UTF-8, и кодировку пришлось угадать. В {encoding} он читается так: «{samples}». Если это неверно, сохраните его в UTF-8 или укажите кодировку, например --encoding cp1251 или --encoding cp1252."
