# In the terminal
serving:
  en: "The marking desk for {path} is open at this address. Keep the address to yourself; Ctrl+C closes the desk."
  ru: "Стол проверки для {path} открыт по этому адресу. Никому не передавайте адрес; Ctrl+C закрывает стол."
closing: {en: "Writing the gradebook…", ru: "Ведомость обновляется…"}
closed:
  en: "The desk is closed, and the gradebook in {path} is up to date."
  ru: "Стол проверки закрыт, ведомость в {path} обновлена."
left: {en: "Still to make: {count}.", ru: "Осталось принять: {count}."}

# Refusals
no-page: {en: "The desk has no such page.", ru: "Такой страницы здесь нет."}
failed:
  en: "Something went wrong in the desk; its terminal says what. Earlier rulings are safe."
  ru: "Произошёл сбой; подробности — в терминале. Прежние решения сохранены."
gone:
  en: "The desk does not answer, so your last step may not be saved. All before it are. Run “quizgen review” again, and open its new address."
  ru: "Стол проверки не отвечает, и последнее действие могло не сохраниться. Все прежние сохранены. Запустите «quizgen review» снова и откройте новый адрес."
moved:
  en: "Saved. What comes next is not what you were typing ahead for, so look at it first."
  ru: "Сохранено. Клавиши вы нажали заранее, а дальше идёт не то, к чему они относились. Сначала посмотрите на страницу."
halted:
  en: "Keys pressed since then have not been applied."
  ru: "Клавиши, нажатые после этого, не сработали."
undecided:
  en: "No mark is given yet. Tick what the answer earns, or press 0 if it earns nothing."
  ru: "Балл ещё не поставлен. Отметьте, что засчитывается, или нажмите 0, если ничего."
not-ticks:
  en: "“{typed}” makes no sense as ticks: here each digit ticks a point, and 0 alone gives none. To type a mark, press M first."
  ru: "«{typed}» не похоже на выбор критериев: здесь каждая цифра отмечает критерий, а отдельный 0 — ноль баллов. Чтобы ввести балл, сначала нажмите M."
needs-id:
  en: "A student who is not on the roster needs an ID. Add it in brackets, as in “{text} (1234)”."
  ru: "Студенту, которого нет в списке группы, нужен ID. Допишите его в скобках: «{text} (1234)»."
id-taken: {en: "The ID {id} belongs to {student}.", ru: "ID {id} уже занят: {student}."}
no-name: {en: "Type the student's name or ID, or choose from the list.", ru: "Введите имя или ID студента либо выберите его в списке."}
not-chosen:
  en: "Nobody is chosen, and “{text}” is no student's whole name or ID. Choose with ↓: a student, or “Somebody else”."
  ru: "Никто не выбран, а «{text}» — не полное имя и не ID. Выберите клавишей ↓ студента или пункт «Другой человек»."
unread:
  en: "The answer could not be read here. Type it, or type - if there is none. P shows the whole script."
  ru: "Прочитать здесь ответ не удалось. Введите его или знак -, если ответа нет. P покажет всю работу."
no-paper:
  en: "No paper is chosen. Type part of a name, an ID or a code, and choose with ↓ if several fit."
  ru: "Работа не выбрана. Введите часть имени, ID или кода; если подходят несколько, выберите клавишей ↓."
no-sheet: {en: "Type the sheet's code, or choose from the list.", ru: "Введите код листа или выберите его в списке."}
no-choice:
  en: "Press the number of the ruling that is to hold."
  ru: "Нажмите номер решения, которое должно действовать."
not-written:
  en: "Your rulings are saved, but the gradebook could not be rewritten. {reason}"
  ru: "Решения сохранены, но обновить ведомость не удалось. {reason}"
stopped: {en: "The run stopped: {reason}", ru: "Пересчёт прервался: {reason}"}

# Receipts
saved: {en: "Saved.", ru: "Сохранено."}
saved-as: {en: "Saved: {what}", ru: "Сохранено: {what}"}
saved-by: {en: "Saved by {marker}: {what}", ru: "Сохранено ({marker}): {what}"}
unchanged: {en: "Left as it was.", ru: "Без изменений."}
withdrawn: {en: "The ruling is withdrawn.", ru: "Решение отозвано."}
was-ignored: {en: "It does not count, and is listed on the overview.", ru: "Работа не учитывается; она есть в списке на странице обзора."}
undone: {en: "Undone.", ru: "Отменено."}
no-undo: {en: "There is nothing to undo in this tab.", ru: "В этой вкладке отменять нечего."}
was-reread: {en: "The files have been read again.", ru: "Файлы прочитаны заново."}

# On every page
desk: {en: Marking desk, ru: Стол проверки}
home: {en: Overview, ru: Обзор}
students: {en: Students, ru: Студенты}
questions: {en: Questions, ru: Задачи}
undo: {en: Undo, ru: Отменить}
keys: {en: Keys, ru: Клавиши}
close: {en: Close, ru: Закрыть}
go-on: {en: Go on, ru: Продолжить}
previous: {en: Previous, ru: Назад}
next: {en: Next, ru: Вперёд}
back: {en: Back to the answer, ru: Назад к ответу}
save: {en: Save, ru: Сохранить}
save-next: {en: Save and go on, ru: Сохранить и продолжить}
progress: {en: Progress, ru: Ход проверки}
of: {en: "{done} of {size}", ru: "{done} из {size}"}
to-do: {en: "{count} to do", ru: "осталось {count}"}
done: {en: done, ru: готово}
quoted: {en: "“{text}”", ru: "«{text}»"}
help-enter: {en: "Save, and go on to the next", ru: "Сохранить и перейти дальше"}
help-ticks: {en: "Tick or untick a rubric point", ru: "Отметить критерий или снять отметку"}
help-rubric: {en: "Add, reword, reweight or remove a rubric point", ru: "Добавить, изменить или убрать критерий"}
help-other: {en: "Mark the student's blank answer from this one", ru: "Оценить пустой ответ студента по этому"}
help-zero: {en: "No points", ru: "Ноль баллов"}
help-fields: {en: "Type a mark, a comment or a reading", ru: "Ввести балл, комментарий или прочтение"}
help-comments: {en: "Use an earlier comment", ru: "Вставить прежний комментарий"}
help-arrows: {en: "Move on or back without saving", ru: "Вперёд или назад, ничего не сохраняя"}
help-undo: {en: "Undo this tab's last ruling; again, the one before", ru: "Отменить последнее решение в этой вкладке, затем предыдущее"}
help-page: {en: "Every page with writing, without the name", ru: "Все страницы с записями, без имени"}
help-escape: {en: "Leave a field, so that letters are keys again", ru: "Выйти из поля, чтобы буквы снова стали командами"}
help-pages: {en: "Overview, students, questions", ru: "Обзор, студенты, задачи"}

# The overview
rulings: {en: ruling/rulings, ru: решение/решения/решений}
waiting: {en: "{count} to make", ru: "Осталось принять {count}"}
of-them: {en: "Parts pending, among them: {count}.", ru: "Из них ответов, ждущих проверки: {count}."}
all-done: {en: Nothing waits for you, ru: Всё проверено}
finals: {en: "Papers with a final mark: {final} of {papers}.", ru: "Работ с итоговым баллом: {final} из {papers}."}
absent: {en: "Not handed in: {count}.", ru: "Не сдано: {count}."}
start: {en: Start marking, ru: Начать проверку}
continue: {en: Go on marking, ru: Продолжить}
see-marks: {en: See the marks, ru: Посмотреть баллы}
names: {en: Names and sheets in doubt, ru: Неясные имена и листы}
disputes: {en: "Markers who disagree", ru: "Расхождения между проверяющими"}
which-holds: {en: "Which ruling holds?", ru: "Какое решение оставить?"}
everyone: {en: "For everyone", ru: "Для всех"}
boxes: {en: Doubtful boxes, ru: Сомнительные поля}
later:
  en: "Answers that may follow from an unread one, and are marked when it is read: {count}."
  ru: "Ответов, которые могут следовать из непрочитанного и будут оценены после него: {count}."
rescans: {en: "Pages that could not be read", ru: "Страницы, которые не удалось прочитать"}
or-by-hand:
  en: "Or open the paper, and read it yourself."
  ru: "Или откройте работу и прочитайте её сами."
loose: {en: Loose pages, ru: Отдельные страницы}
set-aside: {en: "Nobody's pages, set aside: {count}", ru: "Ничьи страницы, отложены: {count}"}
gradebook: {en: Gradebook, ru: Ведомость}
gradebook-current: {en: up to date, ru: обновлена}
gradebook-behind: {en: catching up…, ru: обновляется…}
gradebook-failed: {en: not rewritten, ru: не обновлена}
reread: {en: Read the files again, ru: Перечитать файлы}
ignored: {en: "Nobody's work, not counted", ru: "Ничьи работы: не учитываются"}
count-again: {en: Count it again, ru: Снова учитывать}
problems: {en: "Notices about files and pages: {count}", ru: "Замечания о файлах и страницах: {count}"}

# The end
hand-back: {en: Hand back, ru: Раздать студентам}
about-hand-back:
  en: "Give each student their own file, with their marks and your comments. For work on paper it is the PDF, which has their pages too. All are in"
  ru: "Передайте каждому его файл с баллами и комментариями. Для работ на бумаге это PDF, в нём есть и страницы студента. Все файлы лежат в папке"
returned: {en: "Each student's files ({count})", ru: "Файлы по студентам ({count})"}
upload: {en: Upload, ru: Загрузить в LMS}
upload-in-order: {en: "Upload, in this order", ru: "Загрузить в LMS, по порядку"}
no-upload:
  en: "There is no file to upload: it needs students who have both a final mark and an ID."
  ru: "Загружать нечего: для этого нужны студенты с итоговым баллом и ID."
left-out: {en: "Left out, with no mark to upload", ru: "Кто остался без оценки в LMS"}
nobody-left-out: {en: Nobody., ru: Таких нет.}
out-absent: {en: "absent, nothing was handed in", ru: "работа не сдана"}
out-excused: {en: "excused (Canvas is told so)", ru: "освобождение от работы (в Canvas оно передаётся)"}
out-ungraded: {en: "what came could not be graded; see the notices below", ru: "присланное не удалось проверить; см. замечания ниже"}
out-untouched: {en: "what came has no answers", ru: "в работе нет ответов"}
out-unclaimed: {en: "it is not known whose paper this is", ru: "неизвестно, чья это работа"}
out-twice: {en: "has more than one paper; leave out those that do not count", ru: "сдано несколько работ; исключите лишние"}
out-unlisted:
  en: not found on the roster. If it has them under another name or ID, open this paper and press N; otherwise enter the mark by hand
  ru: нет в списке группы. Если там другое имя или ID, откройте работу и нажмите N; иначе внесите оценку вручную
out-no-id: {en: "has no ID; enter the mark by hand", ru: "нет ID; внесите оценку вручную"}
keep: {en: For yourself, ru: Для себя}

# Boxes and answers
ink: {en: "What the student wrote for {label}", ru: "Что студент написал в ответ на {label}"}
ink-name: {en: The name on the paper, ru: Имя на работе}
ink-pages: {en: The answer pages, ru: Бланк ответов}
reading: {en: Read as, ru: Читать как}
confirm: {en: Confirm, ru: Подтвердить}
type-box: {en: "Confirm, or type over it.", ru: "Подтвердите или введите заново."}
type-unread: {en: "Type what it says.", ru: "Введите написанное."}
type-blank: {en: "For no answer, type a minus.", ru: "Если ответа нет, введите минус."}
whole-page: {en: Whole script, ru: Вся работа}
more-pages: {en: "More pages: {count}", ru: "Ещё страниц: {count}"}
other-page: {en: Another page with writing, ru: Ещё одна страница с записями}
near-page:
  en: "This page was scanned beside the paper, and nobody has said yet whose it is."
  ru: "Эта страница отсканирована рядом с работой, и пока не указано, чья она."
working: {en: The student's working, ru: Ход решения студента}
name-hidden: {en: "The whole script, without the name", ru: "Вся работа, без имени"}
type-boxes: {en: "Type the boxes in order, as in 3; 1; 2.", ru: "Вводите поля по порядку, например 3; 1; 2."}
type-ticks: {en: "Type the ticked numbers, as in 1 3.", ru: "Введите отмеченные номера, например 1 3."}
mark-instead: {en: Give a mark instead, ru: Поставить балл}
answer: {en: Answer, ru: Ответ}
answer-of: {en: "Answer {number} of {size}", ru: "Ответ {number} из {size}"}
identical: {en: identical answer/identical answers, ru: одинаковый ответ/одинаковых ответа/одинаковых ответов}
is-the-model: {en: "repeats the model answer", ru: "повторяет образец"}
unsaved: {en: your changes are not saved, ru: изменения не сохранены}
other-blank: {en: "The answer to {label} is blank. If it is written here, mark it", ru: "Ответ на {label} пуст. Если он написан здесь, оцените его"}
other-marked: {en: "The answer to {label} is blank, and was given {points}", ru: "Ответ на {label} пуст; за него выставлено: {points}"}
earlier: {en: "The answer to {label}: {response}", ru: "Ответ на {label}: {response}"}
question: {en: Question, ru: Условие}
model: {en: Model answer, ru: Образец ответа}
key: {en: Key, ru: Правильный ответ}
rubric: {en: Rubric, ru: Критерии}
mark-of: {en: "Mark, of {points}", ru: "Балл из {points}"}
no-points: {en: No points, ru: Ноль баллов}
comment: {en: Comment to the student, ru: Комментарий студенту}
comments: {en: Earlier comments, ru: Прежние комментарии}
void: {en: void, ru: не учитывается}
void-own: {en: Does not count for this student, ru: Не учитывать у этого студента}

# Changing a rubric
change: {en: Change, ru: Изменить}
past-nine: {en: "Past 9, move with ↑ and ↓, and tick with Space.", ru: "После девятого выбирайте стрелками ↑ ↓ и отмечайте пробелом."}
rubric-of: {en: "Rubric, for a mark out of {points}", ru: "Критерии; максимальный балл — {points}"}
point: {en: Point, ru: Критерий}
worth: {en: Worth, ru: Баллы}
remove: {en: Remove, ru: Убрать}
new-point: {en: A new point, ru: Новый критерий}
about-rubric:
  en: "A mark is the sum of its ticks, so those already given follow. A worth with a minus, as in -0.5, is a deduction. ↑, ↓ and Tab move between the fields."
  ru: "Балл равен сумме отмеченных критериев, поэтому уже выставленные пересчитаются. Число с минусом (-0,5) — вычет. Между полями переходите клавишами ↑, ↓ и Tab."
rubric-changed: {en: "The rubric is saved. Marks that changed: {count}.", ru: "Критерии сохранены. Изменилось оценок: {count}."}
typed-stay: {en: "Typed marks, which did not follow: {count}.", ru: "Оценок, введённых числом и потому не пересчитанных: {count}."}
point-disputed: {en: "This point of the rubric was changed in different ways:", ru: "Этот критерий изменили по-разному:"}
removed: {en: Removed, ru: Убран}

# Names and sheets
whose: {en: "Whose paper is this?", ru: "Чья это работа?"}
which-sheet: {en: "Which sheet does this answer?", ru: "К какому листу эти ответы?"}
file: {en: File, ru: Файл}
signed: {en: Name, ru: Имя}
id: {en: ID, ru: ID}
sender: {en: Uploaded by, ru: Кто загрузил}
student: {en: Student, ru: Студент}
sheet: {en: Sheet, ru: Лист}
find: {en: Name or ID, ru: Имя или ID}
find-sheet: {en: "Code, or whom it was issued to", ru: Код или кому выдан}
nobody: {en: "Nobody's work: do not count it", ru: "Ничья работа: не учитывать"}
is-ignored: {en: "This has been ruled nobody's work, and does not count.", ru: "Эта работа признана ничьей и не учитывается."}
has-work: {en: handed in, ru: уже сдано}
walk-in: {en: "Somebody else, not on the roster: type “Name (ID)”", ru: "Другой человек, не из списка: введите «Имя (ID)»"}
somebody-new: {en: "Somebody else, named as typed", ru: "Другой человек — с именем, как введено"}

# Loose pages
whose-page: {en: "Whose page is this?", ru: "Чья это страница?"}
find-paper: {en: "Name, ID or code", ru: "Имя, ID или код"}
scanned-before: {en: scanned before, ru: в скане раньше}
scanned-after: {en: scanned after, ru: в скане позже}
has-it: {en: has it now, ru: сейчас здесь}
no-pages-yet: {en: no pages yet, ru: страниц нет}
with-following: {en: "With the pages that follow it ({count})", ru: "Вместе со следующими страницами ({count})"}
nobodys-page: {en: "Nobody's: set it aside", ru: "Ничья: отложить"}
was-set-aside: {en: "The page is set aside, and is listed on the overview.", ru: "Страница отложена; она есть в списке на странице обзора."}
page: {en: Page, ru: Страница}
pages: {en: page/pages, ru: страница/страницы/страниц}
attached: {en: "{student}: {pages} attached.", ru: "{student}: в работе теперь ещё {pages}."}
open-page: {en: "open, or give to another paper", ru: "открыть или перенести в другую работу"}

# A student, and the whole class
state-final: {en: final, ru: итог}
state-waits: {en: waits, ru: ждёт}
state-unclaimed: {en: "whose?", ru: "чья?"}
state-untouched: {en: no answers, ru: без ответов}
state-excused: {en: excused, ru: освобождение}
state-absent: {en: missing, ru: не сдано}
state-ungraded: {en: not graded, ru: не оценено}
total: {en: Total, ru: Итог}
bonus: {en: Bonus, ru: Бонус}
penalty: {en: Penalty, ru: Штраф}
own-total: {en: "Set the total, or excuse", ru: Задать итог или освободить}
own-bonus: {en: Bonus, ru: Бонус}
own-penalty: {en: Penalty, ru: Штраф}
all-bonus: {en: Bonus for everyone, ru: Бонус всем}
all-penalty: {en: Penalty for everyone, ru: Штраф всем}
reassign: {en: "Give to another student, or to nobody", ru: Записать на другого или не учитывать}
made: {en: Rulings on this paper, ru: Решения по этой работе}
withdraw: {en: Withdraw, ru: Отозвать}
mean: {en: Mean mark, ru: Средний балл}
marker: {en: Marker, ru: Проверяющий}
marked: {en: Answers marked, ru: Оценено ответов}
unnamed: {en: No name given, ru: Без имени}
one-variant: {en: One of the variants, ru: Один из вариантов}
excuse: {en: Excuse this student, ru: Освободить от этой работы}
void-all: {en: Void it for everyone, ru: Снять у всех}
mark-all: {en: Mark for everyone, ru: Балл всем}
about-total:
  en: "A total stands in place of the sum of the parts. An excused student gets no mark."
  ru: "Итог заменяет сумму баллов за задачи. Освобождённый студент остаётся без оценки."
about-bonus:
  en: "In points, as in 1.5, or as a share of the score, as in 10%. An empty field withdraws it."
  ru: "В баллах (1,5) или в процентах от набранного (10%). Пустое поле отменяет бонус."
about-penalty:
  en: "In points, as in 1.5, or as a share of the score, as in 10%. An empty field withdraws it."
  ru: "В баллах (1,5) или в процентах от набранного (10%). Пустое поле отменяет штраф."
about-part:
  en: "A void part leaves both the score and the maximum. A mark for everyone gives way only to a mark that you gave a student."
  ru: "Снятый вопрос не входит ни в балл, ни в максимум. Общий балл не действует только там, где вы выставили студенту свой."
about-exercise:
  en: "A void question leaves both the score and the maximum, with all its parts."
  ru: "Снятая задача со всеми пунктами не входит ни в набранные баллы, ни в максимум."
replaces:
  en: "Everyone has {size}. What you give here stands in its place, and is not added to it."
  ru: "У всех сейчас {size}. То, что вы укажете здесь, заменит это значение, а не прибавится к нему."
have-their-own:
  en: "These students have their own, which stays ({count}): {names}."
  ru: "У этих студентов своё значение, и оно останется ({count}): {names}."
