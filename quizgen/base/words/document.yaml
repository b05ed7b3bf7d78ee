handout: {en: Exercise sheet, ru: Лист с задачами}
solutions: {en: Worked solutions, ru: Решения и ответы}
exam: {en: Exam, ru: Контрольная работа}
question: {en: "Question {number}", ru: "Задача {number}"}
questions: {en: question/questions, ru: задача/задачи/задач}
minutes: {en: minute/minutes, ru: минута/минуты/минут}
beyond: {en: beyond the lessons, ru: сверх программы}
sheet: {en: Sheet, ru: Лист}
name: {en: Name, ru: "Фамилия, имя"}
exercises: {en: exercise/exercises, ru: задача/задачи/задач}
points: {en: point/points, ru: балл/балла/баллов}
answer: {en: "Answer:", ru: "Ответ:"}
solution: {en: Solution, ru: Решение}
mistakes: {en: Typical mistakes, ru: Типичные ошибки}
claim-true: {en: "Statement {number} is true.", ru: "Утверждение {number} верно."}
claim-false: {en: "Statement {number} is false.", ru: "Утверждение {number} неверно."}
rubric:
  en: "A full answer makes these points, which count equally:"
  ru: "В полном ответе есть все эти пункты, и каждый оценивается одинаково:"

# What form an answer takes
whole: {en: A whole number., ru: Целое число.}
round: {en: "Round to {digits}.", ru: "Округлите до {digits}."}
round-whole: {en: Round to a whole number., ru: Округлите до целых.}
places:
  en: decimal place/decimal places
  ru: знака после запятой/знаков после запятой/знаков после запятой
figures:
  en: significant figure/significant figures
  ru: значащей цифры/значащих цифр/значащих цифр
tolerance: {en: "An error of up to {size} is allowed.", ru: "Допускается погрешность до {size}."}
words: {en: A word or a short phrase., ru: Слово или короткая фраза.}
matrix:
  en: "A {rows} × {columns} matrix, row by row."
  ru: "Матрица {rows} × {columns}, по строкам."
exact: {en: Give the exact value., ru: Укажите точное значение.}
exact-items: {en: Do not round., ru: Не округляйте.}
never:
  en: "Write “{never}” if it never happens."
  ru: "Если этого не произойдёт, напишите «{never}»."
one: {en: Give the number of one option., ru: Укажите номер одного варианта.}
several:
  en: "Give the numbers of all that apply, separated by “;”."
  ru: "Укажите номера всех подходящих вариантов через «;»."
list:
  en: "{items} in order, separated by “;”."
  ru: "{items} по порядку, через «;»."
numbers: {en: number/numbers, ru: число/числа/чисел}
whole-numbers: {en: whole number/whole numbers, ru: целое число/целых числа/целых чисел}
option-numbers:
  en: option number/option numbers
  ru: номер варианта/номера вариантов/номеров вариантов
set:
  en: "List all, separated by “;”, or write “{none}”."
  ru: "Перечислите все через «;» или напишите «{none}»."
option-set:
  en: "Give their numbers, separated by “;”, or write “{none}”."
  ru: "Укажите их номера через «;» или напишите «{none}»."
expression: {en: An exact expression., ru: Точное выражение.}
formula: {en: "A formula in {symbols}.", ru: "Формула от {symbols}."}
formula-typed:
  en: "A formula in {symbols} (type {typed})."
  ru: "Формула от {symbols} (набирайте {typed})."
room: {en: Room, ru: Ауд.}
seat: {en: Seat, ru: Место}
group: {en: Group, ru: Группа}
your-time: {en: "Your time: {minutes}", ru: "Ваше время: {minutes}"}
extra-time: {en: "Extra time: {minutes}", ru: "Дополнительное время: {minutes}"}
