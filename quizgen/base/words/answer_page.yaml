# The answer page
page: {en: Answer page, ru: Бланк ответов}
page-of: {en: "Answer page {number} of {count}", ru: "Бланк ответов {number} из {count}"}
name: {en: Name, ru: "Фамилия, имя"}
id: {en: ID, ru: ID}
label: {en: "Q{number}", ru: "№\u00a0{number}"}
working: {en: "Working for question {number}", ru: "Решение задачи {number}"}
working-counts:
  en: "Show your working in its box on the answer page: it can earn marks even if an answer is wrong."
  ru: "Запишите решение в поле для него на бланке: за него можно получить баллы даже при неверном ответе."
how:
  en: |-
    To choose an option, put a tick or a cross in its box. To cancel it, fill the box in completely.
    To correct a number, cross it out and write the new one beside it.
    If you run out of room, write “see overleaf” in the box and go on overleaf.
  ru: |-
    Выбранный вариант отметьте галочкой или крестиком. Чтобы отменить отметку, закрасьте клетку.
    Чтобы исправить число, зачеркните его и напишите новое рядом.
    Если не хватает места, напишите в поле «см. на обороте» и продолжайте там.
only-the-page:
  en: "Write your answers on the answer page at the end: only that is marked."
  ru: "Записывайте ответы в бланк в конце работы: проверяется только он."
only-the-pages:
  en: "Write your answers on the answer pages at the end: only those are marked."
  ru: "Записывайте ответы в бланки в конце работы: проверяются только они."

# The other pages of a booklet, and loose sheets
rough: {en: Room for rough work, ru: Черновик}
rough-note: {en: Your answers go on the answer page., ru: Ответы записывайте в бланк.}
overleaf: {en: Room to go on with an answer, ru: Продолжение ответов}
overleaf-note:
  en: Write the question’s number first, and write “see overleaf” in its box.
  ru: Сначала укажите номер задачи, а в его поле на бланке напишите «см. на обороте».
extra: {en: Extra sheet, ru: Дополнительный лист}
extra-note:
  en: Write “see extra sheet” in the question’s box, and hand this in with your answer page.
  ru: В поле задачи на бланке напишите «см. доп. лист» и сдайте этот лист вместе с бланком.
sheet-code: {en: Sheet code, ru: Код листа}
question: {en: Question, ru: Задача}
side: {en: "Side {side} of 2", ru: "Сторона {side} из 2"}

# What form an answer takes where it has boxes
never:
  en: "Tick “{never}” if it never happens."
  ru: "Если этого не произойдёт, отметьте «{never}»."
one: {en: Tick one., ru: Отметьте один вариант.}
several: {en: Tick all that apply., ru: Отметьте все подходящие варианты.}
option-set:
  en: "Tick all that apply, or “{none}”."
  ru: "Отметьте все подходящие варианты или «{none}»."
list: {en: "{items} in order.", ru: "{items} по порядку."}
