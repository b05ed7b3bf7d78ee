# The exam room. Titles of a roster's columns: case, spaces, punctuation and a bracketed ending are ignored.
title-group:
  en: "group|groups|group name|group no|group number|class|section|tutorial|tutorial group|seminar group|lab group|study group"
  ru: "группа|группы|гр.|№ группы|номер группы|учебная группа|академическая группа|подгруппа|класс"
title-room:
  en: "room|room no|room number|exam room|hall|exam hall|venue|classroom"
  ru: "аудитория|ауд.|№ аудитории|номер аудитории|кабинет|зал"
title-row: {en: "row|seat row", ru: "ряд|№ ряда|номер ряда"}
title-seat:
  en: "seat|seats|seat no|seat nr|seat number|seating|exam seat|desk|desk no|desk number|place"
  ru: "место|№ места|номер места|место в аудитории|посадочное место|рассадка|парта|№ парты|номер парты"
title-large-print:
  en: "large print|large font|large type|large text|big print|big font|enlarged print|enlarged font"
  ru: "крупный шрифт|крупным шрифтом|увеличенный шрифт|большой шрифт|крупная печать|крупно"
title-time:
  en: "minutes|mins|total minutes|total time|time allowed|time limit|time minutes|time min|time mins|exam minutes"
  ru: "минуты|минут|мин|всего минут|общее время|время мин|время минут|время минуты|время в минутах|время на работу"
title-extra-time:
  en: "extra time|extra minutes|extra mins|extra min|extra time min|extra time mins|extra time minutes|additional time|additional minutes|extended time|more time|more minutes|time extension"
  ru: "дополнительное время|доп. время|доп. время мин|доп. время минут|дополнительное время мин|дополнительное время минут|добавочное время|дополнительные минуты|доп. минуты|доп. минут|доп. мин"
# What their cells may say
title-nothing: {en: "no|n|none|false|n/a|standard|normal", ru: "нет|ложь|н/д|обычный|обычное"}
title-yes: {en: "yes|y|true|1|x|large|large print|16|16 pt", ru: "да|д|истина|х|нужен|нужно|крупный|крупный шрифт|16 пт"}
title-minute: {en: "m|min|mins|minute|minutes", ru: "м|мин|минута|минуты|минут"}
title-hour: {en: "h|hr|hrs|hour|hours", ru: "ч|час|часа|часов"}

cell:
  en: "{path}: {student} has “{cell}” under “{title}”. {problem}"
  ru: "{path}: {student}, «{cell}» в столбце «{title}». {problem}"
cell-in-row:
  en: "{path}, row {row}: {student} has “{cell}” under “{title}”. {problem}"
  ru: "{path}, строка {row}: {student}, «{cell}» в столбце «{title}». {problem}"
yes-or-no:
  en: "Write yes for large print, which is 16 pt, or leave the cell empty."
  ru: "Напишите «да», если нужен крупный шрифт (16 пт), или оставьте ячейку пустой."
not-a-time:
  en: "It is not clear how much time that is. Write it as +15 min or 25%."
  ru: "Непонятно, сколько это времени. Запишите так: +15 мин или 25%."
no-minutes:
  en: "That depends on the exam's length, which is not set. Give `minutes` in an exam file, or write the added time, as in +15 min."
  ru: "Для этого нужна длительность экзамена, а она не задана. Укажите `minutes` в файле экзамена или запишите добавочное время: +15 мин."
less-time:
  en: "That is less than the exam's {minutes} minutes. If it is time to add, write it as +15 min, or title the column “extra minutes”."
  ru: "Это меньше, чем длится экзамен ({minutes} мин). Если это добавочное время, запишите его как +15 мин или назовите столбец «доп. время»."
more-or-all:
  en: "That may be the time to add, or the whole time. Write what is added, with a plus: +15 min or +25%."
  ru: "Это может быть и добавочное, и полное время. Запишите добавочное, со знаком плюс: +15 мин или +25%."
much-time:
  en: "The limit is {limit} more minutes."
  ru: "Добавить можно не больше {limit} минут."
two-times:
  en: "Another column gives this student a different time. Keep one of them."
  ru: "В другом столбце у этого студента указано иное время. Оставьте одно из двух."

# A roster that has changed since the papers were made
differs:
  en: "These papers were made from another roster, and are unchanged:"
  ru: "Эти работы сделаны по прежнему списку и не изменены:"
how-to-reprint:
  en: "To replace them before the exam, repeat the command with --reprint. A seat or a time may also be corrected by pen, on the first page."
  ru: "Чтобы заменить их до экзамена, повторите команду с --reprint. Место или время можно исправить и ручкой, на первой странице."
how-to-remake:
  en: "To have them follow this roster, give -o a new folder."
  ru: "Чтобы они соответствовали этому списку, укажите в -o новую папку."
reprinted:
  en: "These papers were made again. Print the new ones, and destroy the old, which are also in the earlier files for the printer:"
  ru: "Эти работы сделаны заново. Напечатайте новые, а старые уничтожьте (они есть и в прежних файлах для печати):"
change:
  en: "{student}, sheet {sheet}: on the paper, {was}; on the roster, {now}"
  ru: "{student}, лист {sheet}: в работе — {was}; в списке — {now}"
and-more: {en: "and {count} more", ru: "и ещё {count}"}
as-usual: {en: nothing special, ru: без пометок}
large-print: {en: Large print, ru: Крупный шрифт}
one-seat:
  en: "Warning: {first} and {second} have one seat, {seat}."
  ru: "Внимание: {first} и {second} сидят на одном месте ({seat})."

# The sign-in list
sign-in: {en: Sign-in list, ru: Явочный лист}
signature: {en: Signature, ru: Подпись}
invigilator: {en: For the invigilator only, ru: Только для наблюдателя}
arrangement: {en: Arrangements, ru: Особые условия}
