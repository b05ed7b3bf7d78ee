# The drill in a browser. All of it is plain text.

name: {en: quizgen, ru: quizgen}
own-language: {en: English, ru: Русский}

# Without Python
no-script:
  en: "This page has not started. Open it from a web address, not as a file, with JavaScript switched on. Its host must serve .js files as JavaScript."
  ru: "Страница не запустилась. Откройте её по веб-адресу, а не как файл, и включите JavaScript. Хостинг должен отдавать файлы .js как JavaScript."
loading: {en: "Getting ready…", ru: "Загрузка…"}
waiting:
  en: "Still loading. Your answer is kept, and will be marked in a moment."
  ru: "Загрузка ещё идёт. Ответ сохранён и вот-вот будет проверен."
not-stored:
  en: "This browser cannot store your history: its storage is full or switched off. Before you leave, save it as a file, under More."
  ru: "Браузер не может сохранить историю: хранилище заполнено или отключено. Перед уходом сохраните её в файл в разделе «Ещё»."
broken-download:
  en: "A part of the site did not download. Check your connection."
  ru: "Часть сайта не загрузилась. Проверьте подключение."
cannot-start:
  en: "The drill could not start in this browser. A newer one may help."
  ru: "Тренажёр не запустился в этом браузере. Попробуйте более новый."
failed:
  en: "Something went wrong. Your earlier answers are safe."
  ru: "Что-то пошло не так. Прежние ответы сохранены."
no-server:
  en: "quizgen is not running. Start “quizgen drill --web” again, and open the address that it prints."
  ru: "quizgen не запущен. Снова выполните «quizgen drill --web» и откройте напечатанный адрес."
retry: {en: Try again, ru: Повторить}

# Tabs, and buttons that several screens have
today: {en: Today, ru: Сегодня}
theory: {en: Theory, ru: Теория}
mock: {en: Exam, ru: Экзамен}
mistakes: {en: Mistakes, ru: Ошибки}
more: {en: More, ru: Ещё}
back: {en: Back, ru: Назад}
go-on: {en: Continue, ru: Дальше}
close: {en: Close, ru: Закрыть}
leave: {en: Leave for now, ru: Выйти и продолжить позже}
trouble: {en: That did not work, ru: Не получилось}

# Today
start-drill: {en: Start practice, ru: Начать тренировку}
start-revise: {en: Read your mistakes, ru: Перечитать ошибки}
start-mock: {en: Start a mock exam, ru: Начать пробный экзамен}
start-check: {en: Ten-minute check, ru: Проверка за 10 минут}
drill-size: {en: "{exercises} in this drill.", ru: "В тренировке: {exercises}."}
unfinished: {en: Pick up where you left off, ru: Тренировка не закончена}
stopped-at: {en: "You are on exercise {number} of {count}.", ru: "Вы остановились на задаче {number} из {count}."}
resume: {en: Continue, ru: Продолжить}
back-to-mock: {en: Back to your mock exam, ru: Вернуться к пробному экзамену}
date-ask: {en: "When is your exam?", ru: "Когда экзамен?"}
date-why: {en: "Set the date, and get a plan for each day.", ru: "Укажите дату и получите план на каждый день."}
exam-in: {en: "Exam in {days}", ru: "Экзамен через {days}"}
each-day: {en: "About {exercises} a day.", ru: "В день: примерно {exercises}."}
exam-today: {en: Exam day, ru: День экзамена}
date: {en: Date, ru: Дата}
minutes: {en: Minutes a day, ru: Минут в день}
plan: {en: Plan for it, ru: Составить план}
no-date: {en: Clear the date, ru: Удалить дату}
date-wanted:
  en: "Choose a date, and from 1 to {most} minutes a day."
  ru: "Выберите дату и укажите от 1 до {most} минут в день."
readiness: {en: How ready you are, ru: Ваша готовность}
for-today: {en: up next, ru: на очереди}
left-out: {en: no time for it, ru: не хватит времени}

# An exercise
welcome:
  en: "Try one. If you slip, you will see which mistake it was."
  ru: "Попробуйте. Если ошибётесь, узнаете, в чём именно."
progress: {en: Exercises done, ru: Решено задач}
givens: {en: Givens, ru: Условие}
letters: {en: abc, ru: abc}
read-as: {en: Read as, ru: "Прочитано как"}
check: {en: Check, ru: Проверить}
give-up: {en: "I don’t know", ru: Не знаю}
hint: {en: Hint, ru: Подсказка}
skip: {en: Skip, ru: Пропустить}
another: {en: Another like this, ru: Ещё такую}
answer-first:
  en: "Give an answer first, or tap “I don’t know”."
  ru: "Сначала дайте ответ или нажмите «Не знаю»."
moved-on:
  en: "This drill had moved on in another tab. Here is where it stands."
  ru: "Тренировка продолжилась в другой вкладке. Вот где она сейчас."
choose-first: {en: "Choose from the list first.", ru: "Сначала выберите что-нибудь из списка."}
tick-points: {en: Tick what your answer really says, ru: "Отметьте, что есть в вашем ответе"}
none-of-them: {en: None of these, ru: Ничего из этого}
not-sure: {en: I am not sure, ru: Не могу сказать}
"yes": {en: "Yes", ru: Да}
"no": {en: "No", ru: Нет}
correct: {en: Correct, ru: Верно}
carried: {en: Carried through, ru: Засчитано}
partial: {en: Partly right, ru: Частично верно}
wrong: {en: Not right, ru: Неверно}
blank: {en: No answer, ru: Нет ответа}
unreadable: {en: Could not be read, ru: Не удалось прочитать}
review: {en: For you to mark, ru: Оцените сами}
badge-good: {en: right, ru: верно}
badge-bad: {en: wrong, ru: неверно}
badge-middling: {en: not full marks, ru: неполный балл}
your-answer: {en: Your answer, ru: Ваш ответ}
right-answer: {en: Right answer, ru: Верный ответ}
an-answer: {en: One that works, ru: "Подходит, например"}
to-today: {en: Done, ru: Готово}

# Theory
pictures: {en: Pictures that move, ru: Живые графики}
ideas: {en: The ideas, ru: Темы курса}
beyond: {en: Beyond the lessons, ru: Сверх программы}
practise-idea: {en: Practise this idea, ru: Потренировать эту тему}

# Mistakes
your-mistakes: {en: Your mistakes, ru: Ваши ошибки}
mistakes-about:
  en: "Each comes back in your practice, and stays here until you have put it right."
  ru: "Каждая вернётся в тренировке и останется здесь, пока вы её не исправите."
no-mistakes:
  en: "Nothing here. What you get wrong is kept on this page, to read again."
  ru: "Пока пусто. Здесь будут ваши ошибки, чтобы их можно было перечитать."

# A mock exam
mock-exam: {en: Mock exam, ru: Пробный экзамен}
mock-lead: {en: "Against the clock, with no hints", ru: "На время и без подсказок"}
mock-about:
  en: "You have {minutes} for each question. Take them in any order, and change any answer. The marks come at the end."
  ru: "В среднем {minutes} на задачу. Отвечайте в любом порядке и исправляйте ответы. Оценки будут в конце."
last-paper: {en: Your last paper, ru: Последняя работа}
earlier-mocks: {en: Your scores, ru: Ваши результаты}
finish: {en: Finish, ru: Завершить}
before-handing-in: {en: Before you hand in, ru: Перед сдачей}
answered: {en: Answered, ru: Ответ дан}
parts-blank: {en: "No answer: {labels}", ru: "Нет ответа: {labels}"}
parts-unreadable: {en: "Cannot be read: {labels}", ru: "Не удаётся прочитать: {labels}"}
hand-in: {en: Hand in, ru: Сдать работу}
hand-in-ask:
  en: "Hand in? After this, no answer can be changed."
  ru: "Сдать работу? После этого ответы не изменить."

# More
settings: {en: Settings, ru: Настройки}
language: {en: Language, ru: Язык}
scope: {en: What to practise, ru: Что тренировать}
scope-lessons: {en: The lessons, ru: Только уроки}
scope-all: {en: Everything, ru: Всё}
history: {en: Your history, ru: Ваша история}
history-about:
  en: "It is kept on this device alone. Save it as a file to keep a copy, or to go on elsewhere."
  ru: "Она хранится только на этом устройстве. Сохраните её в файл, чтобы иметь копию или продолжить на другом."
save: {en: Save as a file, ru: Сохранить в файл}
load: {en: Load from a file, ru: Загрузить из файла}
load-ask:
  en: "The file will replace the history on this device. Go on?"
  ru: "Файл заменит историю на этом устройстве. Продолжить?"
loaded: {en: Your history is loaded., ru: История загружена.}
erase: {en: Erase and start again, ru: Стереть и начать заново}
erase-ask:
  en: "Erase all your history on this device? This cannot be undone."
  ru: "Стереть всю историю на этом устройстве? Отменить это нельзя."
kept-offline:
  en: "This site now works offline. To keep it at hand, choose “Add to Home Screen” in your browser’s menu."
  ru: "Сайт уже работает без сети. Чтобы он был под рукой, выберите в меню браузера «На экран „Домой“» или «Добавить на главный экран»."
licences: {en: Licences of the software on this site, ru: Лицензии программ на этом сайте}
