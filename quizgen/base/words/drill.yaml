ideas: {en: idea/ideas, ru: тема/темы/тем}
days: {en: day/days, ru: день/дня/дней}
minutes: {en: minute/minutes, ru: минута/минуты/минут}
answers: {en: answer/answers, ru: ответ/ответа/ответов}
date: {en: "%Y-%m-%d", ru: "%d.%m.%Y"}

# Within a language and across the two, the first two letters tell the commands apart.
command-hint: {en: hint|help, ru: подсказка|помощь}
command-theory: {en: theory, ru: теория}
command-givens: {en: givens, ru: условие}
command-skip: {en: skip, ru: дальше}
command-solution: {en: solution, ru: решение}
command-another: {en: another, ru: ещё|еще}
command-back: {en: back, ru: назад}
command-quit: {en: quit|exit, ru: выход|выйти}

# Opening
welcome:
  en: "Welcome. The course has {ideas}, and whatever you miss comes back."
  ru: "Добро пожаловать. В курсе {ideas}; то, что не получится, повторим."
back: {en: "Welcome back.", ru: "С возвращением."}
see-check:
  en: "To find out in ten minutes what you know already: quizgen drill --check"
  ru: "Что-то уже знаете? Проверка за десять минут: quizgen drill --check"
lessons-only:
  en: "Only what the lessons teach; --scope all brings back the rest."
  ru: "Только материал уроков; остальное вернёт --scope all."
how-to-answer:
  en: "Type an answer, or ? if you do not know."
  ru: "Введите ответ или «?», если не знаете."
commands: {en: "Commands: {commands}", ru: "Команды: {commands}"}

# An exercise
reason-new: {en: new, ru: новое}
reason-review: {en: review, ru: повторение}
reason-mistake: {en: back to a mistake, ru: закрываем пробел}
reason-again: {en: another go, ru: ещё попытка}
reason-practice: {en: practice, ru: закрепление}
reason-follow-up: {en: follow-up, ru: уточняющий вопрос}
reason-check: {en: check, ru: проверка}
statement: {en: "True or false? {statement}", ru: "Верно ли утверждение? {statement}"}
"true": {en: "True", ru: Да}
"false": {en: "False", ru: Нет}
follow-ups-decide:
  en: "That is your own mark. The follow-up questions will check it."
  ru: "Это самооценка. В зачёт пойдут ответы на уточняющие вопросы."
withdrawn:
  en: "Your answer now has {score}, as this point does not count: {point}"
  ru: "Теперь за ваш ответ {score}. Не засчитан пункт: {point}"
once-more: {en: "Try again; this one does not count.", ru: "Введите ещё раз: эта попытка не в счёт."}
more-digits:
  en: "Right so far, but it needs more digits. Try again; this one does not count."
  ru: "Пока верно, но нужно больше знаков. Введите ещё раз: эта попытка не в счёт."
reason-later: {en: "More after the last part.", ru: "Разбор — после последнего пункта."}
several-lines:
  en: "Write as many lines as you need. An empty line ends the answer."
  ru: "Пишите сколько угодно строк. Пустая строка завершает ответ."
draft-kept:
  en: "What you have written is kept. Go on, or end the answer with an empty line."
  ru: "Написанное сохранено. Продолжайте или завершите ответ пустой строкой."
more-lines: {en: "go on, or Enter to finish", ru: "продолжайте или нажмите Enter, чтобы закончить"}
new-idea:
  en: "A new idea: {title}. {command} explains it."
  ru: "Новая тема: «{title}». Коротко о ней — {command}."
theory: {en: theory, ru: теория}
no-theory: {en: "This exercise has no card of theory.", ru: "К этой задаче нет карточки с теорией."}
hint: {en: "Hint {number} of {count}: {hint}", ru: "Подсказка {number} из {count}. {hint}"}
no-hint:
  en: "There are no more hints here. {command} shows the worked solution."
  ru: "Подсказок больше нет. Разбор покажет команда {command}."
skipped: {en: Skipped., ru: Пропущено.}
go-on: {en: "Enter to go on  {commands}", ru: "Enter — продолжить  {commands}"}
whole-answer: {en: It says what the model answer says., ru: Ответ совпадает по смыслу с образцом.}
all: {en: all, ru: все}
replies-yes: {en: yes|y, ru: да|д}
replies-no: {en: no|n, ru: нет|н}
missed-before: {en: "{point} (missed last time)", ru: "{point} (в прошлый раз не было)"}
same-meaning:
  en: "Does your answer mean the same?"
  ru: "Ваш ответ означает то же самое?"
how-same: {en: "Type “yes” or “no”.", ru: "Введите «да» или «нет»."}
which-mistake:
  en: "That is wrong, and different mistakes lead to it. Which was yours?"
  ru: "Это неверно, и прийти к такому ответу можно по-разному. Какой случай ваш?"
how-mistake:
  en: "Type its number, 0 for none of them, or just Enter if you are not sure."
  ru: "Введите номер; 0 — ни один из них; просто Enter — если не уверены."
how-points:
  en: "Which of them did your answer make? Type their numbers, “all” or “none”."
  ru: "Какие из них есть в вашем ответе? Введите номера, «все» или «нет»."
no-self-mark:
  en: "Saved without a mark: marking your own answer needs a terminal."
  ru: "Сохранено без оценки: оценить свой ответ можно только в терминале."
mark-later:
  en: "Not recorded, as they have no mark yet: {labels}. Run this again in a terminal to mark them yourself."
  ru: "Без оценки не записано: {labels}. Повторите команду в терминале, чтобы оценить эти ответы самостоятельно."
self-marked: {en: "Your mark: {score}.", ru: "Ваша оценка: {score}."}

# Closing
summary: {en: Summary, ru: Итоги}
nothing-answered: {en: "No answers this time.", ru: "В этот раз ответов не было."}
score: {en: "{exercises}. Score: {score}.", ru: "{exercises}. Баллы: {score}."}
gone: {en: "Mistakes you no longer make:", ru: "Этих ошибок вы больше не делаете:"}
mending:
  en: "Put right, and to be checked once more on another day:"
  ru: "Исправлено; осталось проверить в другой день:"
returning: {en: "To come back to:", ru: "К этому ещё вернёмся:"}
streak: {en: "{days} in a row.", ru: "{days} подряд."}
see-progress: {en: "See where you stand: quizgen progress", ru: "Ваши успехи: quizgen progress"}

# The exam plan
plan:
  en: "Exam on {date}, in {days}. Each day: {minutes}, about {exercises}."
  ru: "Экзамен {date}, через {days}. В день: {minutes}, примерно {exercises}."
plan-today: {en: "The exam is today. Good luck!", ru: "Экзамен сегодня. Ни пуха ни пера!"}
all-fit: {en: The plan reaches every idea., ru: План охватывает все темы.}
left-out:
  en: "Left out: {ideas}. To reach them too, you need {minutes} minutes a day."
  ru: "Вне плана: {ideas}. Чтобы пройти все, нужно {minutes} мин в день."
exam-past:
  en: "{date} is in the past. Give the day of the exam as YYYY-MM-DD."
  ru: "Дата {date} уже прошла. Укажите день экзамена в виде ГГГГ-ММ-ДД."
exam-unreadable:
  en: "“{text}” is not a date. Write YYYY-MM-DD or DD.MM.YYYY, or “none” to clear the exam."
  ru: "«{text}» — не дата. Напишите ГГГГ-ММ-ДД или ДД.ММ.ГГГГ, а чтобы удалить дату — «none»."
no-exam:
  en: "--minutes needs an exam to plan for: add --exam DATE, or --mock for a mock exam."
  ru: "Для --minutes нужен экзамен: добавьте --exam ДАТА или --mock для пробного экзамена."
exam-cleared: {en: "The exam date is cleared.", ru: "Дата экзамена удалена."}

# The mock exam
mock:
  en: "Mock exam: {exercises}, {points}, {minutes}."
  ru: "Пробный экзамен: {exercises}, {points}, {minutes}."
mock-rules:
  en: "Marks come at the end. Type ? to leave a part blank, and {back} 2 to go to question 2."
  ru: "Оценки будут в конце. «?» оставляет пункт без ответа, а {back} 2 открывает задачу 2."
answer-so-far:
  en: "Your answer so far: {answer}. Enter keeps it."
  ru: "Сейчас ваш ответ: {answer}. Enter оставит его."
no-such-part: {en: "This exam has no question {label}.", ru: "В этой работе нет задачи {label}."}
mock-end: {en: The end of the exam, ru: Конец работы}
mock-blank: {en: "Left blank: {labels}.", ru: "Без ответа: {labels}."}
mock-full: {en: Every part has an answer., ru: На все пункты есть ответы.}
hand-in: {en: "Enter to hand in  {commands}", ru: "Enter — сдать работу  {commands}"}
time-left: {en: "{minutes} min left", ru: "ещё {minutes} мин"}
time-up: {en: Time is up., ru: Время вышло.}
mark-yourself: {en: Mark your answer, ru: Оцените свой ответ}
marked-exam: {en: Your marked exam, ru: Проверенная работа}
total: {en: "Total: {total}.", ru: "Итого: {total}."}

# The check
check:
  en: "A check of up to ten minutes: one quick question on each idea."
  ru: "Проверка, не дольше десяти минут: по одному вопросу на тему."
check-rules:
  en: "It only decides the order of your work, so do not guess."
  ru: "От неё зависит только порядок тем, поэтому угадывать не нужно."
check-missed: {en: "These ideas will come first:", ru: "С этих тем и начнём:"}
check-clean:
  en: "No gap was found. The ideas that you knew will come last."
  ru: "Пробелов не нашлось. Знакомые темы пойдут последними."

# Theory
theory-title: {en: Theory, ru: Теория}
no-card: {en: "This idea has no card of theory.", ru: "К этой теме нет карточки с теорией."}
central-question: {en: "**Question.** {ask}", ru: "**Вопрос.** {ask}"}
model-answer: {en: "**Model answer.** {answer}", ru: "**Образец ответа.** {answer}"}
see-theory:
  en: "Read one: quizgen theory 1    Print all: quizgen theory -o theory.pdf"
  ru: "Читать: quizgen theory 1    Всё для печати: quizgen theory -o theory.pdf"
no-such-idea:
  en: "There is no idea “{name}”{near}. quizgen theory lists them."
  ru: "Темы «{name}» нет{near}. Список тем: quizgen theory."

# Progress
no-history: {en: There is no history yet., ru: Истории пока нет.}
ready: {en: "Solid ideas: {solid} of {all}", ru: "Прочно усвоено тем: {solid} из {all}"}
stages:
  en: "Ideas: {solid} solid, {fair} getting there, {shaky} shaky, {new} not met."
  ru: "Темы: прочно — {solid}, получается — {fair}, шатко — {shaky}, не начато — {new}."
stage-solid: {en: solid, ru: прочно}
stage-fair: {en: getting there, ru: получается}
stage-shaky: {en: shaky, ru: шатко}
stage-new: {en: not met, ru: не начато}
sign-today: {en: next drill, ru: на очереди}
sign-left-out: {en: left out, ru: вне плана}
next-new: {en: "Next: a new idea, “{title}”.", ru: "Дальше новая тема: «{title}»."}
next-shaky: {en: "Next: put “{title}” right.", ru: "Дальше: разобраться с темой «{title}»."}
next-fair: {en: "Next: make sure of “{title}”.", ru: "Дальше: закрепить тему «{title}»."}
next-solid: {en: "Next: review “{title}”.", ru: "Дальше: повторить тему «{title}»."}
next-mock:
  en: "Next: a mock exam, as every idea is solid."
  ru: "Дальше пробный экзамен: все темы усвоены."
next-revise:
  en: "Today's share is done. Next: read your own mistakes again."
  ru: "План на сегодня выполнен. Осталось перечитать свои ошибки."
next-rest:
  en: "Today's share is done. The next drill is tomorrow's."
  ru: "План на сегодня выполнен. Следующая тренировка — завтра."
open-mistakes:
  en: "Typical mistakes to clear: {count}; see quizgen progress --revision"
  ru: "Неисправленных типичных ошибок: {count}; разбор — quizgen progress --revision"
last-mock: {en: "Last mock: {score}", ru: "Пробный экзамен: {score}"}
left-early: {en: left early, ru: не дописан}
left-unsaid: {en: "Left out: {point}", ru: "Не сказано: {point}"}
revision: {en: Your mistakes to revise, ru: Работа над ошибками}
missed-on: {en: "What you were asked on {date}:", ru: "Задача, которую вы решали {date}:"}
nothing-to-revise: {en: "Your history has no mistake to revise.", ru: "В истории нет ошибок для повторения."}
page-format:
  en: "The name {path} does not show the format. End it with one of: {endings}."
  ru: "По имени {path} нельзя определить формат. Добавьте одно из расширений: {endings}."
elsewhere:
  en: "Skills from other banks, which --bank would show: {count}."
  ru: "Навыков из других банков (их покажет --bank): {count}."
exported: {en: "The history is saved in {path}.", ru: "История сохранена в {path}."}
file-exists:
  en: "{path} already exists. Give a new file name."
  ru: "Файл {path} уже существует. Укажите новое имя."
confirm-reset:
  en: "Erase your whole history ({answers}) and the exam date, for good? Type “{yes}” to erase:"
  ru: "Удалить всю историю ({answers}) и дату экзамена безвозвратно? Чтобы удалить, введите «{yes}»:"
yes: {en: "yes", ru: да}
was-reset: {en: The history is erased., ru: История удалена.}
not-reset: {en: Nothing was erased., ru: Ничего не удалено.}
no-weak:
  en: "Your history shows nothing weak among these exercises. Run quizgen drill first, or leave out --weak."
  ru: "В вашей истории нет слабых мест среди этих задач. Сначала запустите quizgen drill или уберите --weak."
exam-needs-mock:
  en: "To sit an exam file, add --mock: quizgen drill --mock {path}"
  ru: "Файл экзамена открывают как пробный экзамен: quizgen drill --mock {path}"
