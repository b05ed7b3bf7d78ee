no-file:
  en: "There is no {path}. Name a scan, an answer file, a table, a folder or a zip."
  ru: "Не удаётся найти {path}. Укажите скан, файл с ответами, таблицу, папку или zip-архив."
nothing:
  en: "There are no answer files or scans in {path}. Name the folder that holds them."
  ru: "В {path} нет файлов с ответами или сканов. Укажите папку, в которой они лежат."

# Keys
no-keys:
  en: "No key found in {path}. Name the key folder that generate wrote, as in --key quiz/key."
  ru: "В {path} нет ключей. Укажите папку key, которую создала команда generate, например: --key quiz/key."
key-path:
  en: "There is no key at {path}. Name the key folder that generate wrote, as in --key quiz/key."
  ru: "По пути {path} ключа нет. Укажите папку key, которую создала команда generate, например: --key quiz/key."
key-inside:
  en: "The key folder {path} lies among the submitted files, so it was not used. Name the answers alone, as in sheets/handout, or confirm it with --key {path}."
  ru: "Папка ключей {path} лежит среди сданных файлов, поэтому не использована. Укажите только ответы, например sheets/handout, или подтвердите её: --key {path}."
key-is-submitted:
  en: "{path} holds the submissions, and a key there could be a student's. Give --key the key/ folder that generate wrote."
  ru: "В {path} лежат сданные работы, и ключ туда мог положить студент. Укажите в --key папку key/, которую записала команда generate."
two-keys:
  en: "Two different keys have the code {sheet}: {first} and {second}. Remove the wrong one, or choose with --key."
  ru: "Код {sheet} у двух разных ключей: {first} и {second}. Уберите лишний или выберите нужный в --key."
no-key:
  en: No key has the sheet code {sheet}. It may be work for another assignment. If not, check the code against the handout, or give --key the folder that has its key.
  ru: Нет ключа с кодом листа {sheet}. Возможно, это ответы к другой работе. Если нет, сверьте код с раздаточным листом или укажите в --key папку с его ключом.
other-sheet:
  en: "These answers are for sheet {sheet}, but the key is for sheet {other}. Give --key the right key, or its whole folder."
  ru: "Это ответы к листу {sheet}, а ключ — к листу {other}. Укажите в --key нужный ключ или всю его папку."
mistyped:
  en: "No key has the sheet code {sheet}; the nearest is {nearest}. Correct the code in the submission, at the marking desk or in review.csv."
  ru: "Ключа с кодом листа {sheet} нет; ближайший — {nearest}. Исправьте код в работе, за столом проверки или в review.csv."
no-code:
  en: "No sheet code is given. Add the one printed on the handout, as in “sheet: K7Q2-M9XD”, or give --key that sheet's key file."
  ru: "Не указан код листа. Перепишите его с листа, например «sheet: K7Q2-M9XD», или укажите в --key файл ключа к этому листу."

# Lines
twice:
  en: "{label} is given twice, with different answers. Keep one or, where another student's answers start, add a line “student: NAME”."
  ru: "На вопрос {label} даны два разных ответа. Оставьте один, а если дальше идут ответы другого студента, добавьте перед ними строку «студент: ИМЯ»."
repeated:
  en: "{label} is given twice with the same answer, which counts once. One line is enough."
  ru: "Ответ на вопрос {label} записан дважды и учтён один раз. Достаточно одной строки."
differs:
  en: "The submissions differ here, so a person decides which one counts: {files}"
  ru: "В сданных работах здесь разные ответы; какой засчитать, решает преподаватель: {files}"
open:
  en: "An open answer, to be marked against the rubric."
  ru: "Развёрнутый ответ: оценивается по критериям."

# People
untouched:
  en: "Nothing is answered yet. Type each answer after its label and save the file."
  ru: "Ответов пока нет. Впишите каждый после номера вопроса и сохраните файл."
missing:
  en: "Missing: no answers from {student} to sheet {sheet}."
  ru: "Работа не сдана: {student}, лист {sheet}."
namesakes:
  en: "Several papers bear the name {student} ({sheets}): namesakes, or one student twice. Each is graded apart."
  ru: "Несколько работ подписаны одинаково: {student} ({sheets}). Это тёзки или один студент; каждая работа проверена отдельно."
taken-for-one:
  en: "{files} has the same name and the same answers, so both count as one paper of {student}. If they are namesakes, give each an ID."
  ru: "В {files} те же имя и ответы, поэтому это одна работа ({student}). Если это однофамильцы, укажите ID каждого."
several-papers:
  en: "{student} has several papers ({sheets}), so no mark goes to Moodle or Canvas. If they are for different assignments, grade each into a folder of its own. Otherwise leave one out: at the marking desk, open it and press N, Esc, X. In review.csv, that is a row with the name, the sheet code, the label “student” and the mark “ignore”."
  ru: "У студента несколько работ: {student} ({sheets}), поэтому в Moodle и Canvas балл не попадёт. Если они относятся к разным заданиям, проверьте каждое в отдельную папку. Иначе уберите лишнюю: откройте её за столом проверки и нажмите N, Esc, X. В review.csv для этого нужна строка с именем, кодом листа, словом «студент» в столбце «вопрос» и «не учитывать» вместо балла."
left-behind:
  en: "{student} has a penalty, a bonus or a total on sheet {sheet}, which is ignored. To have it count, enter it again for their other sheet."
  ru: "У студента ({student}) есть штраф, бонус или итог на листе {sheet}, который не учитывается. Чтобы решение действовало, впишите его заново для другого листа."
two-submissions:
  en: "{student} also submitted {files}, which differs at {labels}. Mark those parts at the marking desk. Or leave one file out: add a row to review.csv with that file as the student, the label “student” and the mark “ignore”."
  ru: "Есть ещё одна работа этого студента ({student}): {files}, и ответы в ней другие ({labels}). Оцените эти вопросы за столом проверки. Или уберите одну из работ: добавьте в review.csv строку с её файлом вместо студента, вопросом «студент» и баллом «не учитывать»."

# The review file. The first title is the one that is written.
title-student: {en: student, ru: студент}
title-sheet: {en: sheet, ru: лист}
title-label: {en: label, ru: вопрос}
title-why: {en: why, ru: причина}
title-response: {en: response, ru: ответ}
title-key: {en: key, ru: ключ}
title-max: {en: max, ru: максимум}
title-mark: {en: mark|score, ru: балл|оценка}
title-meant: {en: read as, ru: читать как}
title-comment: {en: comment to the student|comment, ru: комментарий студенту|комментарий}
title-check: {en: check, ru: отпечаток}
title-void: {en: void|voided, ru: снять|снят|аннулировать}
by-teacher:
  en: "Marked by the teacher."
  ru: "Балл поставлен преподавателем."
for-all:
  en: "The teacher gave everyone this mark, whatever their answer."
  ru: "Этот балл преподаватель поставил всем, независимо от ответа."
comment:
  en: "Comment: {comment}"
  ru: "Комментарий: {comment}"
review-shifted:
  en: "The row was not applied: a comma seems to have split a cell. Write a mark as 0.5, put text in quotation marks, and give either a mark or a reading."
  ru: "Строка не учтена: похоже, запятая разбила ячейку надвое. Пишите балл как 0.5, текст берите в кавычки и заполняйте либо «балл», либо «читать как»."
review-mark:
  en: "“{mark}” is not a mark. Write a number of points, such as 0.5."
  ru: "«{mark}» — не балл. Впишите число, например 0,5."
review-range:
  en: "The mark is above the {max} that {label} is worth, and was not applied. Lower it."
  ru: "Балл выше максимума за вопрос {label} ({max}) и не учтён. Уменьшите его."
review-who:
  en: "The row was not applied: {student} fits several papers. Give the student and the sheet as the gradebook has them."
  ru: "Строка не учтена: под «{student}» подходит несколько работ. Укажите студента и лист, как в ведомости."
review-label:
  en: "The row was not applied: there is no part “{label}”. Give a label from the sheet, such as 1a."
  ru: "Строка не учтена: вопроса «{label}» нет. Укажите номер с листа, например 1a."
review-papers:
  en: "The row was not applied: {label} is not the same question on every sheet. Add the code of one sheet that has the one you mean."
  ru: "Строка не учтена: на разных листах под номером {label} разные вопросы. Добавьте код любого листа с нужным вопросом."
review-unreadable:
  en: "{path} cannot be read, so nothing was changed. {problem}"
  ru: "Не удаётся прочитать {path}, поэтому ничего не изменено. {problem}"
review-encoding:
  en: "{path} is not in UTF-8, and as {encoding} its names read wrongly, such as “{sample}”. Nothing was taken from it. Save it as “CSV UTF-8” and run again."
  ru: "Файл {path} сохранён не в UTF-8, а в кодировке {encoding} имена читаются неверно, например «{sample}». Из него ничего не взято. Сохраните его как «CSV UTF-8» и повторите запуск."
review-guessed:
  en: "{path} was not in UTF-8, so its encoding was guessed. In {encoding}, a comment reads “{sample}”. If that is wrong, type the comments again."
  ru: "Файл {path} был сохранён не в UTF-8, и кодировку пришлось угадать. В {encoding} комментарий читается так: «{sample}». Если это неверно, введите комментарии заново."
review-header:
  en: "{path} has lost these columns: {columns}. Restore its header row, or move the file away to have it written again; nothing was changed."
  ru: "В {path} не хватает столбцов: {columns}. Верните строку заголовков или уберите файл, и он будет создан заново; ничего не изменено."
review-nobody:
  en: "The row was not applied: no paper of {student} is among those graded, and no such student is known to be absent. Check the name and the sheet code, or give the class list with --roster."
  ru: "Строка не учтена: такого студента ({student}) нет ни среди сдавших, ни среди отсутствующих. Проверьте имя и код листа или укажите список группы в --roster."
review-no-student:
  en: "The row was not applied: it names no student. Give a name or an ID, or * for everyone."
  ru: "Строка не учтена: не указан студент. Впишите имя или ID, а для всей группы — *."
review-no-label:
  en: "The row was not applied: it does not say what it is about. Give a part's label, or “total”; to excuse a student, write “excused” as the mark."
  ru: "Строка не учтена: непонятно, к чему она относится. Укажите номер вопроса или «итог»; чтобы освободить студента от работы, впишите вместо балла «освобождён»."
review-sheet:
  en: "The row was not applied: this assignment has no sheet with the code {sheet}."
  ru: "Строка не учтена: в этом задании нет листа с кодом {sheet}."
review-signed:
  en: "The row was not applied: a total has no sign. To add or take off points, give the label “bonus” or “penalty”."
  ru: "Строка не учтена: итог пишется без знака. Чтобы добавить или снять баллы, впишите в столбец «вопрос» слово «бонус» или «штраф»."
review-read-as:
  en: "This takes no mark. Put the right name, ID or sheet code under “read as”, or “ignore” as the mark if it is nobody's work."
  ru: "Здесь балл не нужен. Впишите верное имя, ID или код листа в столбец «читать как», а если работа ничья — «не учитывать» вместо балла."
review-points:
  en: "A total, a bonus or a penalty is a number, and goes under “mark”."
  ru: "Итог, бонус и штраф — это числа; впишите число в столбец «балл»."
review-stale:
  en: "The response of {student} to {label} has changed since it was marked, so that mark no longer applies. Mark it anew, or clear the old row's check cell to keep the mark."
  ru: "Ответ на {label} ({student}) изменился после проверки, поэтому прежний балл не учтён. Оцените ответ заново или очистите в старой строке ячейку «отпечаток», чтобы оставить балл."
review-dispute:
  en: "The markers disagree: {sides}. Enter what is to hold."
  ru: "Проверяющие расходятся: {sides}. Впишите окончательное решение."
disputed:
  en: "Two rulings on this disagree, so it waits until the teacher chooses."
  ru: "Здесь два разных решения, и выбор за преподавателем."
dispute:
  en: "{student}, {label}: two rulings disagree, and both are kept. Choose one at the marking desk or in review.csv."
  ru: "{student}, {label}: два решения расходятся, и оба сохранены. Выберите одно за столом проверки или в review.csv."
rubric-dispute:
  en: Two markers have changed a point of a rubric in different ways, and the marks that rest on it wait. Choose at the marking desk.
  ru: Двое проверяющих по-разному изменили пункт критериев, и зависящие от него баллы ждут. Выберите за столом проверки.
title-total: {en: total, ru: итог|итого}
title-bonus: {en: bonus, ru: бонус}
title-penalty: {en: penalty|late penalty, ru: штраф}
title-excused: {en: excused|excuse|EX, ru: освобождён|освобожден|освобождена|освободить}
title-ignore: {en: ignore|ignored|absent, ru: не учитывать|игнорировать|неявка}
title-withdraw: {en: "withdraw|withdrawn", ru: "отозвать|отозвано"}
ignored: {en: "you ruled that it is nobody's work", ru: "по вашему решению не учитывается"}
review-ignore:
  en: "The row was not applied. To leave out a paper or a file, give the label “student” and the mark “ignore”. To excuse a student, give “total” and “excused”."
  ru: "Строка не учтена. Чтобы исключить работу, впишите в столбец «вопрос» слово «студент», а вместо балла — «не учитывать». Чтобы освободить студента — «итог» и «освобождён»."
review-which:
  en: "The row was not applied: {student} fits several papers. Give the sheet code of the one that you mean, or its file in place of the name: {files}."
  ru: "Строка не учтена: под «{student}» подходит несколько работ. Укажите код листа нужной работы или её файл вместо имени: {files}."
blank: {en: (blank), ru: (пусто)}
ticks:
  en: "Credited: {points}."
  ru: "Засчитано: {points}."
deductions:
  en: "Taken off for: {points}."
  ru: "Снято за: {points}."
noted:
  en: "Noted: {points}."
  ru: "Отмечено: {points}."
right-answer:
  en: The answer is right
  ru: Ответ верный
two-marks:
  en: "{label} is given two different marks. Keep one, or decide at the marking desk."
  ru: "За {label} выставлены два разных балла. Оставьте один или выберите за столом проверки."
not-handed-in:
  en: "Nothing was handed in. Enter a mark for each part, or a total."
  ru: "Работа не сдана. Впишите балл за каждый вопрос или итог."

# Whose a paper is
unclaimed:
  en: "{cause} It has no final mark until you say whose it is: at the marking desk, or under “read as” in review.csv."
  ru: "{cause} Итогового балла не будет, пока вы не укажете автора за столом проверки или в review.csv, в столбце «читать как»."
issued-to:
  en: "This sheet was issued to {owner}, but these answers are from {student}."
  ru: "Лист выдан одному студенту ({owner}), а ответы подписаны другим ({student})."
sent-by:
  en: "{sender} uploaded this, but it appears to be the work of {student}."
  ru: "Файл загрузил один студент ({sender}), а работа, похоже, другого ({student})."
id-differs:
  en: "This gives the ID {id}, but that of {student} is {listed}."
  ru: "В работе указан ID {id}, а в списке у этого студента ({student}) — {listed}."
number-of:
  en: "{sender} uploaded this under the number {id}, which is that of {owner}. It may be a group's work, or the roster may be another assignment's."
  ru: "Это загружено от имени «{sender}» под номером {id}, а под ним значится {owner}. Возможно, это групповая работа или список взят из другого задания."
of-a-group:
  en: "This was uploaded by the group “{sender}”, whose number in Moodle is no student's."
  ru: "Это загрузила группа «{sender}», а её номер в Moodle — не номер студента."
id-of:
  en: "This is signed {student}, but the ID {id} is that of {owner}."
  ru: "Работа подписана одним именем ({student}), а ID {id} записан в списке под другим ({owner})."
two-people:
  en: "Several people seem to have handed in work as {student}."
  ru: "Похоже, под одним именем или ID ({student}) сдали работы разные люди."
which-namesake:
  en: "Several students are called {student}, and only an ID tells them apart."
  ru: "В группе несколько студентов с таким именем ({student}), и различить их можно только по ID."
not-listed:
  en: "{student} is not on the roster."
  ru: "Такого студента нет в списке группы: {student}."
walk-in:
  en: "{student} is not on the roster. To add somebody, give their ID too, as in “{student} (123)”."
  ru: "{student}: такого студента нет в списке. Чтобы добавить его, укажите и ID, например «{student} (123)»."
part-of-name:
  en: "“{text}” is only part of a name, such as {student}. Give the whole name or the ID. For somebody else, add their ID, as in “{text} (123)”."
  ru: "«{text}» — лишь часть имени (например, {student}). Укажите имя полностью или ID. Если это другой человек, добавьте его ID: «{text} (123)»."
nameless:
  en: "This paper has no name on it."
  ru: "Работа не подписана."
left: {en: "a student who is no longer on the roster and sent nothing", ru: "студент, которого уже нет в списке и который ничего не сдал"}
missing-sheetless:
  en: "Missing: no answers from {student}."
  ru: "Работа не сдана: {student}."
copied:
  en: "{student}: {right} of {all} answers are right for sheet {other}, and {own} for their own. The mark is by their own sheet."
  ru: "{student}: с ключом к чужому листу {other} совпадает ответов: {right} из {all}, со своим — {own}. Балл выставлен по своему листу."
same-essays:
  en: "These students gave the same answer to {label}, word for word: {students}."
  ru: "Эти студенты дали на {label} один и тот же ответ, слово в слово: {students}."
model-essay:
  en: "{student}: the answer to {label} repeats the model answer."
  ru: "{student}: ответ на {label} повторяет образец ответа."

# The results folder
other-assignment:
  en: "{path} holds the results of another assignment, so nothing was changed. Give -o a new folder. If these papers do belong there, name them together with the earlier ones."
  ru: "В {path} лежат результаты другой работы, поэтому ничего не изменено. Укажите в -o новую папку. Если эти ответы всё же относятся сюда, назовите их вместе с прежними."
for-another:
  en: "This answers another assignment's sheet, and was not graded here. Grade it into a folder of its own. If it does belong here, name its file together with the earlier ones."
  ru: "Это ответы к листу другой работы, и здесь они не проверены. Проверьте их в отдельной папке. Если они всё же относятся сюда, назовите их файл вместе с прежними."
elsewhere:
  en: "work for another assignment, which needs a folder of its own"
  ru: "ответы к другой работе, которым нужна своя папка"
other-worksheet:
  en: "This worksheet seems to be another assignment's: none of its participant numbers is among the uploads that were graded here. Download this assignment's own worksheet, and give it with --roster."
  ru: "Похоже, это ведомость другого задания: ни один номер участника из неё не встречается среди проверенных здесь работ. Скачайте ведомость этого задания и укажите её в --roster."
forgotten: {en: "you took it out with --forget", ru: "вы убрали это через --forget"}
other-copy:
  en: "{path} is a copy of another assignment, so nothing was taken from it."
  ru: "{path} — копия другой работы, поэтому из неё ничего не взято."
not-an-assignment:
  en: "{path} is not an assignment's file. Give the assignment.sqlite of a results folder."
  ru: "{path} — не файл работы. Укажите assignment.sqlite из папки с результатами."
nothing-remembered:
  en: "{path} has no submissions on record. Check the folder's name. If it is right, name the work to grade, as in “quizgen grade submissions.zip -o {path}”."
  ru: "В {path} нет сведений о сданных работах. Проверьте имя папки. Если оно верное, укажите работы, например: quizgen grade submissions.zip -o {path}."
not-remembered:
  en: "{path} was never graded into this folder. These were: {known}."
  ru: "{path} в эту папку не сдавали. Ей были переданы: {known}."
busy:
  en: "Another run is still writing to {path}. Wait for it, or stop it."
  ru: "В {path} ещё пишет другой запуск. Дождитесь его окончания или остановите его."
file-open:
  en: "{path} cannot be replaced, so nothing was changed. Close it in the program that has it open, and grade again."
  ru: "Не удаётся заменить {path}, поэтому ничего не изменено. Закройте файл в программе, где он открыт, и повторите проверку."
newer-results:
  en: "{path} was written by a newer quizgen. Upgrade quizgen to open it."
  ru: "Папка {path} записана более новой версией quizgen. Обновите quizgen, чтобы открыть её."
damaged-results:
  en: "{path} is damaged ({reason}). Put a backup in its place. Or move it away and grade again, naming the submissions: the marks in review.csv are then taken up anew."
  ru: "Файл {path} повреждён ({reason}). Замените его резервной копией. Или уберите его и повторите проверку, назвав работы: оценки из review.csv будут учтены заново."
stale-save:
  en: "This has been changed in another tab or by another marker, so your change was not saved. The page now shows theirs."
  ru: "Это уже изменили в другой вкладке или другой проверяющий, поэтому ваше изменение не сохранено. Сейчас на странице их вариант."
no-ruling:
  en: "There is no such ruling to undo."
  ru: "Такого решения нет, отменять нечего."
no-such-point:
  en: "The rubric of {label} has no such point."
  ru: "В критериях к вопросу {label} нет такого пункта."
point-words:
  en: A point of a rubric needs its wording and its worth.
  ru: У пункта критериев должны быть формулировка и вес.
point-worth:
  en: A point can add or take off at most the {max} that the question is worth.
  ru: "Пункт может добавить или снять не больше стоимости вопроса: {max}."
