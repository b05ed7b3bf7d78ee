# The exam file
alone:
  en: "An exam file, such as {path}, takes no other names beside it. If this is a bank, give it with --bank."
  ru: "Рядом с файлом экзамена, таким как {path}, другие имена не указывают. Если это банк задач, передайте его в --bank."
not-an-exam:
  en: "this is not an exam file, which has a list under `questions:`. If it is a bank, give it with --bank"
  ru: "это не файл экзамена: в нём должен быть список под `questions:`. Если это банк задач, передайте его в --bank"
empty:
  en: "this list is empty: name at least one entry (`quizgen list` shows them)"
  ru: "список пуст: укажите хотя бы одну задачу (их показывает `quizgen list`)"
entry-or-pool:
  en: "a question has either `entry`, perhaps with `question`, or `one_of`"
  ru: "в задании указывают либо `entry` (можно с `question`), либо `one_of`"
no-such-entry:
  en: "there is no entry “{name}”{near}. `quizgen list` shows them, and your own need --bank"
  ru: "задачи «{name}» нет{near}. Задачи показывает `quizgen list`, а для своих нужен --bank"
no-questions:
  en: "{entry} has no open questions to choose from, so leave out `question`"
  ru: "в задаче {entry} нет открытых вопросов на выбор: уберите `question`"
no-such-question:
  en: "{entry} has no question “{name}”{near}. It has: {known}"
  ru: "в задаче {entry} нет вопроса «{name}»{near}. Есть такие: {known}"
working-for-prose:
  en: "{entry} is answered in words, and all that is written is marked, so leave out `working`. `lines` sets its room"
  ru: "на задачу {entry} отвечают словами, и проверяется всё написанное: уберите `working`. Место для ответа задаёт `lines`"
bad-date:
  en: "there is no date {text}: the order is year, month, day"
  ru: "даты {text} не существует: сначала пишут год, затем месяц и день"
part-points:
  en: "with these points, a part of {entry} would get less than 0.01 or more than {most}"
  ru: "при таких баллах на пункт задачи {entry} придётся меньше 0,01 или больше {most}"
other-sizes:
  en: "it has another number of options or items than on the class's first sheet; name the draw that decides this under `shared`"
  ru: "вариантов ответа или элементов в ней не столько, сколько в первом листе группы; укажите в `shared` величину, от которой это зависит"
no-such-draw:
  en: "`shared` lists names from `draw`, and “{name}” is not one{near}"
  ru: "в `shared` перечисляют имена из `draw`, а «{name}» среди них нет{near}"
not-a-bank:
  en: "{path} is an exam file, not a bank: name it without --bank."
  ru: "{path} — файл экзамена, а не банк задач: укажите его без --bank."
passed:
  en: "{path}: {questions}, {points}"
  ru: "{path}: {questions}, {points}"
months:
  en: January February March April May June July August September October November December
  ru: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
date: {en: "{day} {month} {year}", ru: "{day} {month} {year} г."}
