answers-how:
  en: "Write each answer after its colon, as in 0.375, -3/8 or, for a list, 1; 2; 5."
  ru: "Пишите каждый ответ после двоеточия: 0,375, -3/8 или, если это список, 1; 2; 5."
answers-formula:
  en: "Type a formula like this: (1 - 2*a)^2 / sqrt(b)"
  ru: "Формулы набирайте так: (1 - 2*a)^2 / sqrt(b)"
answers-prose:
  en: "An answer in words may go on over as many lines as you need."
  ru: "Словесный ответ можно продолжить на следующих строках."

other-key:
  en: "{path} exists and differs from the key of this run, so nothing was written. Choose another folder with -o, or another --seed."
  ru: "Файл {path} уже есть и отличается от нового ключа, поэтому ничего не записано. Укажите другую папку в -o или другой --seed."
edited-exam:
  en: "{path} holds papers of an earlier version of this exam, so nothing was written: each student would have two. Give -o a new folder, and print from that. If the old papers were never handed out, you may delete them."
  ru: "В {path} лежат работы по прежней версии этого экзамена, поэтому ничего не записано: у каждого студента оказалось бы по две. Укажите в -o новую папку и печатайте из неё. Если старые работы не раздавались, их можно удалить."
lost-key:
  en: "{path} has no key, and this run would give its student another sheet, so nothing was written. To get the key back, repeat the command that first made it, with the roster as it was then, into a new folder. If nobody sat that sheet, delete its files."
  ru: "У {path} нет ключа, а этот запуск выдал бы студенту другой лист, поэтому ничего не записано. Чтобы вернуть ключ, повторите в новой папке команду, которой лист был создан, с тогдашним списком группы. Если этот лист никто не решал, удалите его файлы."
other-paper:
  en: "{path} has no key, and differs from the paper that this run would make, so nothing was written: a new key might not fit it. To get the key back, repeat the command that first made it, with the roster and the version of quizgen as they were then. If nobody sat that sheet, delete its files."
  ru: "У {path} нет ключа, а этот запуск сделал бы другую работу, поэтому ничего не записано: новый ключ мог бы к ней не подойти. Чтобы вернуть ключ, повторите команду, которой лист был создан, с тогдашним списком группы и тогдашней версией quizgen. Если этот лист никто не решал, удалите его файлы."
large-key:
  en: "The key of one sheet would be larger than the limit of {limit} MB. Ask for fewer exercises with -n."
  ru: "Ключ одного листа получился бы больше допустимых {limit} МБ. Уменьшите число задач в -n."
locale:
  en: "This locale has no letters for the file name {name}. Use a UTF-8 locale, or set PYTHONUTF8=1."
  ru: "В этой локали нет букв для имени файла {name}. Выберите локаль с UTF-8 или задайте PYTHONUTF8=1."
typesetting:
  en: "The PDF could not be typeset ({reason}). Try --format html."
  ru: "Не удалось сверстать PDF ({reason}). Попробуйте --format html."
fewer:
  en: "The sheet has {exercises} instead of {count}: those that you chose have no more different variants."
  ru: "В листе {exercises} вместо {count}: у выбранных задач больше нет различных вариантов."
undrawable:
  en: "No font here can draw {characters} in the name {name}, so the PDF shows Unicode numbers there. Install a font for it, or use --format html."
  ru: "Ни в одном шрифте нет знаков {characters} из имени {name}, поэтому в PDF вместо них стоят коды Юникода. Установите подходящий шрифт или выберите --format html."

progress: {en: Making sheets, ru: Создание листов}
handout: {en: Handout, ru: Задания}
answers: {en: Answer file, ru: Файл ответов}
solutions: {en: Solutions, ru: Решения}
key: {en: Key, ru: Ключ}
class-key: {en: Class key, ru: Сводный ключ}
class-key-note:
  en: "Each part's points are in brackets. The solutions have the model answers and rubrics for prose."
  ru: "В скобках — баллы за пункт. Образцы словесных ответов и критерии к ним есть в решениях."
table: {en: Table to fill, ru: Ведомость}
new: {en: new sheet/new sheets, ru: новый лист/новых листа/новых листов}
same-seed:
  en: "To add students or spare papers later, repeat the command with --seed {seed}"
  ru: "Чтобы потом добавить студентов или запасные листы, повторите команду с --seed {seed}"
short-seed:
  en: "Warning: these papers have a short seed, and a student who guesses it can make every key. For work that counts, leave --seed out and use a new folder."
  ru: "Внимание: у этих работ короткий seed, и студент, который его угадает, получит все ключи. Для работы на оценку не указывайте --seed и возьмите новую папку."
next-paper:
  en: "Keep {keys} to yourself. After the exam, scan the papers on both sides, then run:\n  quizgen grade SCANS --key {keys} -o results\nWithout a scanner, type the answers or your marks into the table, and name it in place of SCANS."
  ru: "Не раздавайте {keys}. После экзамена отсканируйте работы с обеих сторон и выполните:\n  quizgen grade СКАНЫ --key {keys} -o results\nЕсли сканера нет, впишите ответы или баллы в ведомость и укажите её вместо сканов."
next-scan:
  en: "Fill in the answer page, scan or photograph it, then run:\n  quizgen grade SCAN --key {keys}"
  ru: "Заполните бланк ответов, отсканируйте или сфотографируйте его и выполните:\n  quizgen grade СКАН --key {keys}"
column-student: {en: student, ru: студент}
column-sheet: {en: sheet, ru: лист}
out-of: {en: "of {points}", ru: "из {points}"}
sign-in: {en: Sign-in list, ru: Явочный лист}
extra: {en: Extra sheets, ru: Доп. листы}
print: {en: To print, ru: Для печати}
files: {en: file/files, ru: файл/файла/файлов}
kept: {en: "already there, left untouched", ru: "уже есть, без изменений"}
some-kept: {en: "{count} already there, left untouched", ru: "из них уже есть и не изменены: {count}"}
next:
  en: "Fill in the answer file, then run:\n  quizgen grade {answers}"
  ru: "Заполните файл ответов и выполните:\n  quizgen grade {answers}"
next-html:
  en: "Open the handout in a browser, answer, and save the answer file with its button. Then run:\n  quizgen grade SAVED_FILE --key {keys}"
  ru: "Откройте задания в браузере, ответьте и сохраните файл ответов кнопкой. Затем выполните:\n  quizgen grade СОХРАНЁННЫЙ_ФАЙЛ --key {keys}"
next-class:
  en: "Keep {keys} to yourself. Collect the answer files in a folder, then run:\n  quizgen grade FOLDER --key {keys} -o results"
  ru: "Не раздавайте {keys}. Соберите файлы ответов в одну папку и выполните:\n  quizgen grade ПАПКА --key {keys} -o results"
