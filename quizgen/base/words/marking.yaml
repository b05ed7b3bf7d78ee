never: {en: never, ru: никогда}
none: {en: none, ru: нет}
carried:
  en: "This follows from your answer to {labels}, so the slip there costs nothing more."
  ru: "Это верно следует из вашего ответа на {labels}, поэтому второй раз та же ошибка не учитывается."
not-carried:
  en: "This follows from your answer to {labels}, but this question gives no marks for going on from such an answer."
  ru: "Это следует из вашего ответа на {labels}, но за вывод из такого ответа в этом задании баллы не даются."
would-carry:
  en: "Your own earlier answer would lead to {value}."
  ru: "Из вашего предыдущего ответа получилось бы {value}."
may-carry:
  en: "This is not the key, but it may follow from the answer to {labels}, which could not be read."
  ru: "С правильным ответом не совпадает, но может следовать из ответа на {labels}, который не удалось прочитать."
sign:
  en: "The size is right, but the sign is not."
  ru: "По модулю верно, но знак не тот."
percent:
  en: "If you meant a percentage, write the % sign."
  ru: "Если это проценты, поставьте знак %."
hundredth:
  en: "This is 100 times too small: check for a stray % sign."
  ru: "Это в 100 раз меньше нужного: проверьте, нет ли лишнего знака %."
few-digits:
  en: "Close, but with too few digits: keep as many as the question asks for."
  ru: "Близко, но знаков слишком мало: оставьте столько, сколько просят в условии."
not-exact:
  en: "Close, but the question asks for the exact value, not a rounded one."
  ru: "Близко, но нужно точное значение, без округления."
rounding:
  en: "Close: check the last digit, and round only at the end."
  ru: "Близко: проверьте последний знак и округляйте только в конце."
not-whole:
  en: "The answer is a whole number."
  ru: "Ответ — целое число."
item:
  en: "The first wrong item is in place {position}: it should be {key}."
  ru: "Первое расхождение — на {position}-м месте: там должно быть {key}."
wrong-order:
  en: "The right sentences in the wrong order."
  ru: "Предложения выбраны верно, но порядок не тот."
near-words:
  en: "Near: the meaning is right, but the exact wording is “{key}”."
  ru: "Близко: смысл верный, но дословно — «{key}»."
extra:
  en: "{item} does not belong in the list."
  ru: "Значение {item} в списке лишнее."
missing:
  en: "{item} is missing from the list."
  ru: "В списке не хватает значения {item}."
key-undefined:
  en: "the formula is defined at too few points; narrow its symbols to positive, whole or share"
  ru: "формула определена в слишком немногих точках; сузьте область символов: positive, whole или share"
damaged-key:
  en: "The key of {label} is damaged: {reason}. Restore the key file that generate wrote."
  ru: "Ключ к {label} повреждён: {reason}. Восстановите файл ключа, записанный командой generate."
transposed:
  en: "This is the transpose of the answer: its rows and columns have changed places."
  ru: "Матрица транспонирована: строки и столбцы поменялись местами."
cell:
  en: "The first wrong item is in row {row}, column {column}: it should be {key}."
  ru: "Первое расхождение — в строке {row}, столбце {column}: там должно быть {key}."
unknown-words:
  en: "This matches none of the expected wordings, so a person must judge it."
  ru: "Ответ не совпал ни с одной из ожидаемых формулировок, поэтому его должен оценить человек."
unknown-type:
  en: "Part {label} has the type “{type}”, which this version does not know. Upgrade quizgen."
  ru: "У пункта {label} тип «{type}», которого эта версия не знает. Обновите quizgen."
