no-script:
  en: "Answers cannot be saved here, as scripts do not run. Download this file and open it in a browser, or write your answers in the answer file."
  ru: "Здесь ответы не сохранятся: скрипты отключены. Скачайте этот файл и откройте его в браузере или впишите ответы в файл для ответов."

# Work that the browser has kept
earlier:
  en: "This browser holds earlier answers to this sheet. Are they yours?"
  ru: "В этом браузере уже есть ответы на этот лист. Они ваши?"
afresh: {en: "No, start a blank sheet", ru: "Нет, начать с чистого листа"}
resume: {en: "Yes, continue", ru: "Да, продолжить"}
erase: {en: Erase the answers from this browser, ru: Стереть ответы из этого браузера}
erase-ask:
  en: "Erase the name and all answers to this sheet from this browser? Saved files stay."
  ru: "Стереть из браузера имя и все ответы на этот лист? Сохранённые файлы останутся."

# Answering
tap:
  en: "Tap an option for each place below, in order."
  ru: "Нажимайте на варианты: они займут места ниже по порядку."
place: {en: "#{number}", ru: "{number}-й"}
undo: {en: Take back the last, ru: Убрать последний}
cell: {en: "Row {row}, column {column}", ru: "Строка {row}, столбец {column}"}
doubt: {en: "Check how this is written: it may not be read.", ru: "Проверьте запись: её могут не прочитать."}

# Saving
saving:
  en: "This page sends nothing anywhere: you hand in the file that it saves."
  ru: "Эта страница ничего не отправляет: сдавать нужно сохранённый файл."
save: {en: Save the answer file, ru: Сохранить файл с ответами}
no-name: {en: "Your name is missing.", ru: "Не указаны фамилия и имя."}
blank: {en: "Not answered:", ru: "Нет ответа:"}
unfinished: {en: "Some boxes are empty in:", ru: "Заполнены не все поля:"}
doubtful:
  en: "Give one answer in the form asked for, and check the brackets and symbols, in:"
  ru: "Дайте один ответ в нужном виде, проверьте скобки и обозначения:"
still-doubtful: {en: "Of those, these may not be read:", ru: "Из них могут быть не прочитаны:"}
save-anyway: {en: Save anyway, ru: Всё равно сохранить}
saved: {en: "Saved to your downloads:", ru: "Сохранено в загрузки:"}
answered: {en: "Parts answered:", ru: "Дано ответов:"}
next:
  en: "Hand in that file, or mark it with quizgen grade. On a shared computer, then erase your answers."
  ru: "Сдайте этот файл или проверьте его командой quizgen grade. Если компьютер общий, после этого сотрите ответы."
