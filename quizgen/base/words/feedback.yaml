title: {en: Marked answers, ru: Результаты проверки}
correct: {en: "✓ Correct", ru: "✓ Верно"}
carried: {en: "✓ Carried through", ru: "✓ Засчитано"}
partial: {en: "± Partly right", ru: "± Частично верно"}
wrong: {en: "✗ Wrong", ru: "✗ Неверно"}
blank: {en: "– No answer", ru: "– Нет ответа"}
unreadable: {en: "? Unreadable, not marked yet", ru: "? Не удалось прочитать, пока без оценки"}
review: {en: "? Pending review", ru: "? Ждёт проверки"}
void:
  en: "Voided: this part does not count."
  ru: "Вопрос снят и не учитывается."
read: {en: "Read as {read}.", ru: "Прочитано: {read}."}
typed: {en: "You wrote “{typed}”.", ru: "Вы написали: «{typed}»."}
key: {en: "Key: {key}.", ru: "Правильный ответ: {key}."}
yours: {en: "*Your answer:* {answer}", ru: "*Ваш ответ:* {answer}"}
the-key: {en: "*Right answer:* {key}", ru: "*Правильный ответ:* {key}"}
model: {en: "Model answer: {answer}", ru: "Образец ответа: {answer}"}
mistake: {en: "Likely mistake: {why}", ru: "Вероятная причина. {why}"}
rivals:
  en: "Different mistakes give this same answer. See which of them is yours:"
  ru: "К такому ответу можно прийти по-разному. Посмотрите, какой случай ваш:"
score: {en: "{score} of {points}", ru: "{score} из {points}"}
so-far: {en: "{score} so far, {parts}", ru: "пока {score}, {parts}"}
waiting:
  en: "part pending/parts pending"
  ru: "ответ ждёт проверки/ответа ждут проверки/ответов ждут проверки"
total: {en: "**Total: {total}.**", ru: "**Итого: {total}.**"}
weighted-rubric:
  en: "A full answer makes these points:"
  ru: "В полном ответе есть все эти пункты:"
