# Titles of columns and of lines. Case, spaces, punctuation and a bracketed ending are ignored.
title-sheet:
  en: "sheet|sheet code|sheet id|sheet number|code|your sheet code|variant"
  ru: "лист|код листа|номер листа|код|вариант|код варианта"
title-student:
  en: "student|students|student name|full name|your name|your full name|names"
  ru: "студент|студенты|студентка|ученик|учащийся|ФИО|ФИО студента|ваше имя|полное имя|фамилия и имя|имя и фамилия|фамилия имя|фамилия имя отчество"
title-name: {en: "name", ru: "имя"}
title-first: {en: "first name|given name|forename|first", ru: "личное имя"}
title-middle: {en: "patronymic", ru: "отчество"}
title-last: {en: "last name|surname|family name|last", ru: "фамилия"}
title-id:
  en: "student id|id number|student number|student no|student nr|matriculation number|matric no|roll number|roll no|user id|uid|sid|id no|registration number|reg no|candidate number|enrollment number|enrolment number|matrikelnummer"
  ru: "ID студента|индивидуальный номер|номер студента|номер зачётки|номер зачетки|студенческий билет|номер студенческого билета|номер зачётной книжки|номер зачетной книжки|зачётка|зачетка|№ зачётки|№ зачетки|№ зачётной книжки|№ зачетной книжки|номер студенческого|№ студенческого|№ студенческого билета|табельный номер"
# A bare ID is the student's, but in Microsoft Forms' export, where it counts the responses.
title-number: {en: "id", ru: "ид"}
title-login:
  en: "email|email address|username|login|netid|SIS login id|SIS user id"
  ru: "почта|электронная почта|эл. почта|адрес электронной почты|логин|имя пользователя"
# Moodle's offline worksheet: “Participant 7”.
title-participant: {en: "identifier", ru: "идентификатор"}
# After a label, or alone: columns that hold no answers. The first is the teacher's own mark.
title-mark: {en: "mark|marks", ru: "балл|баллы|оценка"}
title-score:
  en: "score|scores|points|pts|grade|max|max points|key|right answer|correct answer"
  ru: "очки|результат|максимум|ключ|правильный ответ|верный ответ"
title-sum:
  en: "total|sum|total score|total points|total marks"
  ru: "итого|итог|всего|сумма|сумма баллов|всего баллов"
title-note:
  en: "comment|comments|feedback|note|notes|remark|remarks"
  ru: "комментарий|комментарии|отзыв|примечание|замечание|замечания"
# What a student may start a file's name with.
title-assignment:
  en: "quiz|hw|homework|exam|test|midterm|final|lab|task|assignment|answers|sheet|week|group|ml|cs|math|stat|dz|kr"
  ru: "тест|квиз|дз|кр|экзамен|зачёт|зачет|контрольная|работа|задание|ответы|вариант|группа"
mark-column: {en: "{label} mark", ru: "{label} балл"}
# What stands in a cell in place of an ID.
title-no-id: {en: "n/a|none|null|nan|unknown|tbd|0", ru: "нет|н/д"}
# What starts a heading in a list of names.
title-heading:
  en: "roster|class|list|participants|group|section|course"
  ru: "список|группа|подгруппа|поток|курс|участники"
# A word in the name of a group in Moodle.
title-group: {en: "team|group|squad", ru: "команда|группа|бригада|подгруппа"}
# Rows that are no students.
title-total:
  en: "total|totals|average|points possible|test student|student, test"
  ru: "итого|всего|среднее|возможные баллы|тестовый студент"

in-file:
  en: "{path}: {problem}"
  ru: "{path}: {problem}"
encoding:
  en: "This is not {encoding} text. Save it as UTF-8, or name its encoding, as in --encoding cp1251 or --encoding utf-16."
  ru: "Это не текст в кодировке {encoding}. Сохраните файл в UTF-8 или укажите кодировку, например --encoding cp1251 или --encoding utf-16."
format:
  en: "A {suffix} file cannot be graded. Type its answers into a .txt file, one “1a: 14” a line. quizgen also reads .yaml, .json, .csv, .tsv, .xlsx, .xls and .ods, and scans in PDF, JPEG, PNG, TIFF, WebP or HEIC."
  ru: "Файл {suffix} проверить нельзя. Перенесите ответы в файл .txt, по одному на строке: «1a: 14». Подойдут также .yaml, .json, .csv, .tsv, .xlsx, .xls и .ods, а также сканы в PDF, JPEG, PNG, TIFF, WebP или HEIC."
not-a-file:
  en: "This is a link, a device or a folder that cannot be opened. Put the answer file itself here."
  ru: "Это ссылка, устройство или папка, которую не удаётся открыть. Положите сюда сам файл с ответами."
empty:
  en: "No answers found. Write one a line, each after its label: “1a: 14”."
  ru: "Ответов не найдено. Пишите по одному на строке, после номера вопроса: «1a: 14»."
key:
  en: "This is a key, not answers, and was ignored. Keys are given with --key."
  ru: "Это ключ, а не ответы; файл пропущен. Ключи указывают в --key."
two-sheets:
  en: "Two sheets are named, {first} and {second}. Give each sheet a file or a row of its own."
  ru: "Указаны два листа: {first} и {second}. Для каждого листа нужен свой файл или своя строка таблицы."
two-students:
  en: "One set of answers bears two names or IDs, {first} and {second}. Put each above its own answers."
  ru: "У одних ответов два имени или идентификатора: {first} и {second}. Укажите каждого студента над его собственными ответами."
whose-answers:
  en: "The answers start again at line {line}, and the first ones have no name above them. Put each student's name above their answers."
  ru: "Со строки {line} ответы начинаются заново, а над первыми нет имени. Укажите имя каждого студента над его ответами."
handouts:
  en: "A file beside an answer file of the same name is taken for its handout, and is not read. Such files: {count}."
  ru: "Файл, рядом с которым лежит одноимённый файл с ответами, считается листом с заданиями и не читается. Таких файлов: {count}."
hidden:
  en: "This is hidden, and was not read. If it holds answers, take the dot off its name."
  ru: "Это скрытый файл или папка, поэтому он не прочитан. Если там ответы, уберите точку из начала имени."
# Why a file is skipped
handout: {en: "a handout", ru: "лист с заданиями"}
litter: {en: "a system's own file", ru: "служебный файл"}
summary-row: {en: "a total, a comment or a test student", ru: "итог, комментарий или тестовый студент"}
cover-note: {en: "a note beside an attached file", ru: "записка к приложенному файлу"}
long-name:
  en: "A name, ID or sheet code is longer than the limit of {limit} characters. Shorten it."
  ru: "Имя, идентификатор или код листа длиннее допустимых {limit} знаков. Сократите его."
bad-json:
  en: "Line {line} is not valid JSON ({reason}). Mend it, or use a .txt file with one “1a: 14” a line."
  ru: "В строке {line} ошибка JSON ({reason}). Исправьте её или запишите ответы в файл .txt, по одному на строке: «1a: 14»."
not-a-mapping:
  en: "Expected labels with their answers, as in {{\"sheet\": \"K7Q2-M9XD\", \"1a\": \"14\"}}."
  ru: "Нужны номера вопросов с ответами, например {{\"sheet\": \"K7Q2-M9XD\", \"1a\": \"14\"}}."
alias:
  en: "YAML aliases (*name) are not allowed. Write each answer out, and quote one that starts with *."
  ru: "Ссылки YAML (*имя) не допускаются. Выпишите каждый ответ, а ответ со звёздочкой в начале возьмите в кавычки."
deep:
  en: "The nesting is deeper than the limit of {limit} levels. Put each answer right after its label."
  ru: "Вложенность глубже допустимых {limit} уровней. Пишите каждый ответ сразу после номера вопроса."
bad-csv:
  en: "Row {row} cannot be read ({reason}). Look there for a quotation mark that is never closed."
  ru: "Не удаётся прочитать строку {row} ({reason}). Проверьте, нет ли в ней незакрытой кавычки."
no-header:
  en: "No header row found. It needs the columns student and sheet, and one per label: 1a, 1b, 2."
  ru: "Не найдена строка заголовков. Нужны столбцы «студент», «лист» и по одному на вопрос: 1a, 1b, 2."
marks-table:
  en: "“{title}” holds marks, and no column holds answers. Export the students' responses instead; to enter marks of your own, title the column as in “1a mark”."
  ru: "В столбце «{title}» баллы, а столбцов с ответами нет. Выгрузите сами ответы студентов; чтобы выставить баллы вручную, назовите столбец, например, «1a балл»."
marks-add-up:
  en: "The cells of each row add up to “{title}”, so they are marks, and not answers. Export the students' responses instead; to enter marks of your own, title each column as in “1a mark”."
  ru: "Сумма ячеек в каждой строке равна столбцу «{title}», значит, это баллы, а не ответы. Выгрузите сами ответы студентов; чтобы выставить баллы вручную, назовите столбцы по образцу «1a балл»."
marks-in-range:
  en: "Every cell is within its part's points, and hardly any is a right answer, so these are marks. Export the students' responses instead; to enter marks of your own, title each column as in “1a mark”."
  ru: "Все числа не больше баллов за вопрос и почти ни одно не является верным ответом, значит, это баллы. Выгрузите ответы студентов, а чтобы внести свои баллы, назовите столбцы по образцу «1a балл»."
marks-used:
  en: "This table was taken for your own, and its marks were used."
  ru: "Эта таблица принята за вашу, и баллы из неё учтены."
typed-among-keys:
  en: "What you have typed into this table was graded too."
  ru: "То, что вы внесли в эту таблицу, тоже учтено."
marks-not-named:
  en: "The marks in this table were not used, since a student could have written them. If the table is yours, name the file itself on the command line."
  ru: "Баллы из этой таблицы не учтены: их мог вписать студент. Если таблица ваша, укажите в команде сам этот файл."
other-tab:
  en: "The tab “{tab}” was not read: it has no header with a student or sheet column and labels such as 1a."
  ru: "Вкладка «{tab}» не прочитана: в ней нет заголовка со столбцом «студент» или «лист» и номерами вопросов вроде 1a."
hidden-tab:
  en: "The tab “{tab}” is hidden and was not read. Unhide it if it holds answers."
  ru: "Вкладка «{tab}» скрыта и не прочитана. Если в ней ответы, отобразите её."
no-rows:
  en: "The table has a header and no students. Add a row for each."
  ru: "В таблице есть заголовок, но нет студентов. Добавьте по строке на каждого."
damaged:
  en: "The file is damaged, has a password, or is packed in an unusual way. Save or download it again."
  ru: "Файл повреждён, защищён паролем или необычно упакован. Сохраните или скачайте его заново."
too-large:
  en: "The file is larger than the limit of {limit} MB. Check that it is the right one."
  ru: "Файл больше допустимых {limit} МБ. Проверьте, тот ли это файл."
unpacked:
  en: "It unpacks to more than the limit of {limit} MB. Split it, or take out what is not answers."
  ru: "В распакованном виде это больше допустимых {limit} МБ. Разделите файл или уберите из него лишнее."
deep-zip:
  en: "This zip lies inside two others. Unpack it and grade its files."
  ru: "Этот архив вложен в два других. Распакуйте его и проверьте сами файлы."
many-lines:
  en: "The file has more than the limit of {limit} lines. Leave only the answers."
  ru: "В файле больше допустимых {limit} строк. Оставьте только ответы."
many-cells:
  en: "The table spans more than the limit of {limit} cells. Delete stray cells, or split it."
  ru: "Таблица занимает больше допустимых {limit} ячеек. Удалите лишние ячейки или разделите её."
many-files:
  en: "There are more than the limit of {limit} files. Grade them in parts."
  ru: "Файлов больше допустимых {limit}. Проверьте их по частям."
many:
  en: "This is past the limit of {limit} submissions or {lines} answers in one run. Grade them in parts."
  ru: "За один раз можно проверить не больше {limit} работ и {lines} ответов. Проверьте их по частям."

# A line or a cell that cannot be marked as it stands
unknown-label:
  en: "The sheet has no label {label}, so that line was not marked. Use its own labels: {labels}."
  ru: "На листе нет вопроса {label}, поэтому эта строка не проверена. Используйте номера с листа: {labels}."
no-label:
  en: "“{line}” has no label and was not marked. Start it with one, as in “1a: 14”, or with # if it is a note."
  ru: "Строка «{line}» без номера вопроса и не проверена. Начните её с номера, например «1a: 14», или с #, если это заметка."
more-strays:
  en: "More lines like these were not marked: {count}."
  ru: "Не проверены и другие такие строки: ещё {count}."
no-column:
  en: "No column is titled {labels}{titles}. Such a part is pending: add its column, or give the marks yourself."
  ru: "Нет столбца для {labels}{titles}. Такие пункты ждут проверки: добавьте столбец или выставьте баллы сами."
not-understood:
  en: ", and these titles were not understood: {titles}"
  ru: ", а эти заголовки не распознаны: {titles}"
untyped:
  en: "Neither an answer nor a mark has been typed in yet."
  ru: "Ни ответ, ни балл ещё не внесены."
short-row:
  en: "The row ends before this column. Check that no cell was left out, and add the missing separators."
  ru: "Строка кончается раньше этого столбца. Проверьте, не пропущена ли ячейка, и допишите недостающие разделители."
run-together:
  en: "This label stands inside another answer. Give it a line of its own, with a colon."
  ru: "Номер этого вопроса стоит внутри другого ответа. Вынесите его на отдельную строку и поставьте двоеточие."
maybe-here:
  en: "Nothing is written here, but this line fits no other part and may be the answer. Give it its label, or delete it."
  ru: "Здесь ответа нет, но эта строка не относится ни к одному вопросу и может быть ответом. Поставьте перед ней номер или удалите её."
date:
  en: "A spreadsheet turned this answer into a date or a time, and did not keep what was typed. Type it again after an apostrophe, as in '3/8."
  ru: "Электронная таблица превратила ответ в дату или время и не сохранила набранное. Введите его заново после апострофа, например '3/8."
decimal:
  en: "A spreadsheet holds this as one number, and it may have been a list such as 1,3. Separate items with “;”."
  ru: "В таблице это одно число, а вводили, возможно, список вроде 1,3. Разделяйте элементы знаком «;»."
shifted:
  en: "The row has more cells than the header, so its answers may have moved. Put any answer that has a separator in quotation marks."
  ru: "В строке больше ячеек, чем в заголовке, и ответы могли сдвинуться. Ответ, в котором есть разделитель, возьмите в кавычки."
dash:
  en: "The dash may or may not be a minus. Write the answer on one line, after a colon."
  ru: "Непонятно, тире это или минус. Запишите ответ в одну строку после двоеточия."
nested:
  en: "This is a nested structure, not an answer. Write it as one text, in quotation marks."
  ru: "Здесь вложенная структура, а не ответ. Запишите его одной строкой в кавычках."

roster-header:
  en: "Row {row} has several columns, and no header says which is the name. Add a first row such as “name,id”."
  ru: "В строке {row} несколько столбцов, а заголовка нет, и непонятно, где имя. Добавьте первую строку, например «ФИО;ID»."
roster-shifted:
  en: "Row {row} has more cells than the header. Put a name that has a comma in quotation marks."
  ru: "В строке {row} больше ячеек, чем в заголовке. Имя с запятой возьмите в кавычки."
roster-heading:
  en: "{path}: “{line}” was taken for a heading, and not for a student. If it is a name, put it in a table under a header “name,id”."
  ru: "{path}: строка «{line}» принята за заголовок, а не за студента. Если это имя, внесите его в таблицу с заголовком «ФИО,ID»."
roster-hidden:
  en: "{path}: the tab “{tab}” is hidden and was not read. Unhide it if it lists students."
  ru: "{path}: вкладка «{tab}» скрыта и не прочитана. Если там студенты, отобразите её."
roster-tab:
  en: "The tab “{tab}” has no header with a name column. Add one if it lists students, or else hide the tab."
  ru: "На вкладке «{tab}» нет заголовка со столбцом имён. Если там студенты, добавьте заголовок, а если нет — скройте вкладку."
roster-two-names:
  en: "Row {row} has two names side by side. Give each student a row."
  ru: "В строке {row} рядом два имени. Для каждого студента нужна своя строка."
roster-no-name:
  en: "Row {row} has no name. Fill it in, or delete the row."
  ru: "В строке {row} нет имени. Впишите его или удалите строку."
roster-one-id:
  en: "{first} and {second} have the same ID, {id}. Correct one of them."
  ru: "Один идентификатор {id} у двух студентов: {first} и {second}. Исправьте один из них."
roster-empty:
  en: "No students found. Write one name a line."
  ru: "Студенты не найдены. Пишите по одному имени на строке."
roster-long:
  en: "There are more than the limit of {limit} students. Split the roster."
  ru: "Студентов больше допустимых {limit}. Разделите список."
