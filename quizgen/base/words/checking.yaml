passed:
  en: "ok    {entry}: {variants} in {seeds}"
  ru: "ок    {entry}: {variants} на {seeds}"
variants: {en: variant/variants, ru: вариант/варианта/вариантов}
seeds: {en: try/tries, ru: попытку/попытки/попыток}
summary:
  en: "Passed: {passed}. Problems: {problems}."
  ru: "Прошло проверку: {passed}. Проблем: {problems}."
key-fails:
  en: "the key “{answer}” is marked {verdict} when typed; simplify the answer, or change the part's type"
  ru: "ключ «{answer}», введённый как ответ, получает вердикт {verdict}; упростите ответ или смените тип пункта"
follow-differs:
  en: "with the right earlier answers, follow does not give the key, for {givens}; make the two formulas agree"
  ru: "при верных предыдущих ответах follow не даёт ключ, например при {givens}; согласуйте две формулы"
not-named:
  en: "the answer “{answer}” of the mistake “{name}” is not recognised when typed; give the part places or figures"
  ru: "ответ «{answer}» ошибки «{name}» не распознаётся при вводе; задайте пункту places или figures"
draws-fail:
  en: "{share}% of draws fail here: {problem}. Change the draws, or rule those numbers out under require"
  ru: "здесь срывается {share}% попыток: {problem}. Измените draw или исключите такие числа в require"
draws-rare:
  en: "only {kept}% of draws succeed, mostly because {problem}. Build the numbers to fit, or loosen the condition"
  ru: "удаётся лишь {kept}% попыток, чаще всего причина такая: {problem}. Стройте числа под условие или ослабьте его"
never-separates:
  en: "the mistake “{name}” never gives an answer apart from the key; fix its formula, or ask for more places"
  ru: "ошибка «{name}» ни разу не дала ответа, отличимого от ключа; исправьте её формулу или увеличьте places"
few-variants:
  en: "only {count} different questions appear, and a class needs {least}; widen the draws"
  ru: "различных условий всего {count}, а на группу нужно {least}; расширьте draw"
guess-answer:
  en: "“{answer}” is the answer in {share}% of variants; vary it, or add “constant: true” if that is its nature"
  ru: "«{answer}» — ответ в {share}% вариантов; разнообразьте его или, если он постоянен по смыслу, добавьте «constant: true»"
guess-option:
  en: "always choosing “{what}” beats chance by {edge} points; balance the draws, or add “constant: true”"
  ru: "постоянный выбор «{what}» лучше случайного на {edge} п. п.; выровняйте draw или добавьте «constant: true»"
guess-position:
  en: "always choosing option {what} beats chance by {edge} points; shuffle the options, or balance the draws"
  ru: "постоянный выбор варианта {what} лучше случайного на {edge} п. п.; перемешивайте варианты или выровняйте draw"
guess-longest:
  en: "choosing the longest option ({what}) beats chance by {edge} points; even out their lengths"
  ru: "выбор самого длинного варианта ({what}) лучше случайного на {edge} п. п.; выровняйте их длину"
guess-shortest:
  en: "choosing the shortest option ({what}) beats chance by {edge} points; even out their lengths"
  ru: "выбор самого короткого варианта ({what}) лучше случайного на {edge} п. п.; выровняйте их длину"
options-alike:
  en: "the options “{other}” and “{name}” can both print as “{text}”; rule those numbers out under require, or reword one"
  ru: "варианты «{other}» и «{name}» могут напечататься одинаково: «{text}»; исключите такие числа в require или измените один из них"
false-equation:
  en: "the text ({lang}) can print “{equation}”, whose sides are {left} and {right}; correct it, or write its sign in braces, {{=}}, if it is false on purpose"
  ru: "в тексте ({lang}) может напечататься «{equation}», а части равны {left} и {right}; исправьте равенство или, если оно неверно намеренно, возьмите знак в фигурные скобки: {{=}}"
values-differ:
  en: "only one language ({lang}) prints {values}; print the same values in both"
  ru: "значение {values} печатается только на одном языке ({lang}); в обоих текстах должны быть одни и те же значения"
roles-differ:
  en: "{name} is {english} in English, but {russian} in Russian; correct one of them"
  ru: "по-английски {name} равно {english}, а по-русски — {russian}; исправьте один из текстов"
raw-picture:
  en: "“{text}” would print as it is typed; give the picture a block of its own, “- image: file.png”"
  ru: "«{text}» напечатается как есть; вынесите рисунок в отдельный блок «- image: file.png»"
raw-link:
  en: "“{text}” would print as it is typed, since a sheet has no links; write the address out"
  ru: "«{text}» напечатается как есть, потому что ссылок на листе нет; запишите адрес текстом"
raw-heading:
  en: "“{text}” would print with its #; for a heading, write a paragraph in **bold**"
  ru: "«{text}» напечатается вместе со знаком #; вместо заголовка напишите абзац **полужирным**"
raw-html:
  en: "“{text}” would print as it is typed, since HTML is not read; use **bold**, *emphasis* or $math$, or put it in `backticks` to show it as code"
  ru: "«{text}» напечатается как есть, потому что HTML не поддерживается; используйте **полужирный**, *курсив* или $формулу$, а код заключите в `обратные кавычки`"
raw-table:
  en: "a Markdown table (“{text}”) would print as one line; use a “table:” block"
  ru: "таблица Markdown («{text}») напечатается одной строкой; используйте блок «table:»"
raw-list:
  en: "the list “{text}” would print as one line; start the text with “|”, and put each item on a line of its own"
  ru: "список «{text}» напечатается одной строкой; начните текст с «|» и запишите каждый пункт с новой строки"
raw-code:
  en: "{text} would print as it is typed; for a listing, use a “code:” block"
  ru: "{text} напечатается как есть; для листинга используйте блок «code:»"
raw-tex:
  en: "“{text}” would print as it is typed, since TeX is read only in math; put it between dollar signs, or use **bold** and *emphasis*"
  ru: "«{text}» напечатается как есть, потому что TeX работает только в формулах; заключите запись в знаки доллара или используйте **полужирный** и *курсив*"
raw-emphasis:
  en: "“{text}” would print with its signs; write **bold** or *emphasis*, with the closing stars"
  ru: "«{text}» напечатается вместе со знаками; пишите **полужирный** или *курсив* и не забывайте закрывающие звёздочки"
crib:
  en: "this step can be guessed. The fixed answers {answers} are carried on {share}% of the variants. To stop that, draw more values of the numbers that it uses, or write “guard: explained” to carry only known mistakes and slips of the pen"
  ru: "этот шаг можно угадать. Одни и те же ответы {answers} засчитываются с переносом ошибки в {share}% вариантов. Чтобы этого не было, расширьте набор чисел, от которых он зависит, или напишите «guard: explained»: тогда переносятся только известные ошибки и описки"
no-such-claim:
  en: "a follow-up is a claim, named as entry/id, and there is no claim “{name}”{near}"
  ru: "уточняющий вопрос — это утверждение с именем вида задача/id, а утверждения «{name}» нет{near}"
no-such-item:
  en: "there is no entry, open question or claim “{name}”{near}"
  ru: "нет задачи, открытого вопроса или утверждения «{name}»{near}"
