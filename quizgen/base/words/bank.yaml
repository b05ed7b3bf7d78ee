"yes": {en: "yes", ru: да}
"no": {en: "no", ru: нет}
easy: {en: easy, ru: лёгкая}
medium: {en: medium, ru: средняя}
hard: {en: hard, ru: трудная}
at:
  en: "{path}:{line}: {problem}"
  ru: "{path}:{line}: {problem}"

# Choosing entries
no-such-name:
  en: "There is no topic or entry “{name}”{near}. The topics are {topics}; `quizgen list` shows the entries."
  ru: "Нет темы или задачи «{name}»{near}. Темы: {topics}; список задач покажет `quizgen list`."
not-a-name:
  en: "“{name}” is no topic or entry, but these entries mention it: {entries}. `quizgen list` shows them all."
  ru: "«{name}» — не тема и не задача, но это слово есть в названиях задач: {entries}. Весь список покажет `quizgen list`."
no-such-entry:
  en: "There is no entry “{name}”{near}. `quizgen list` shows them all."
  ru: "Нет задачи «{name}»{near}. Список задач покажет `quizgen list`."
nothing-selected:
  en: "No entry fits these names and difficulties. `quizgen list` shows what there is."
  ru: "Под эти названия и сложность не подходит ни одна задача. Список задач покажет `quizgen list`."
nothing-in-scope:
  en: "Within the lessons, no entry fits these names and difficulties. Try `--scope all`; `quizgen list` shows what there is."
  ru: "В пределах уроков под эти названия и сложность не подходит ни одна задача. Попробуйте `--scope all`; список задач покажет `quizgen list`."
no-open:
  en: "There is no open question among these entries. Lower `--open`, or add the topic `concepts`."
  ru: "Среди этих задач нет открытых вопросов. Уменьшите `--open` или добавьте тему `concepts`."
only-open:
  en: "These entries are all open questions, and `--open 0` leaves those out."
  ru: "Все эти задачи — открытые вопросы, а `--open 0` их исключает."
plan-arguments:
  en: "scope must be “lessons” or “all”, and open_percent from 0 to 100."
  ru: "scope должен быть «lessons» или «all», а open_percent — от 0 до 100."
not-a-file:
  en: "{path} is a broken link, a pipe or a device. Take it out of the bank's folder."
  ru: "{path} — нерабочая ссылка, канал или устройство. Уберите этот файл из папки банка."
no-files:
  en: "{path} has no .yaml files. Name a bank file, or a folder of them."
  ru: "В {path} нет файлов .yaml. Укажите файл банка или папку с такими файлами."
run-out:
  en: "“{entry}” has no variants beyond the {count} used. Ask for fewer, or widen its draws."
  ru: "У задачи «{entry}» нет вариантов, кроме уже использованных ({count}). Запросите меньше или расширьте draw."

# YAML
yaml:
  en: "not valid YAML: {reason}. Check the indentation (spaces, not tabs), and put a text in 'single quotes' if it holds “: ” or starts with a sign such as @, [ or *"
  ru: "ошибка YAML: {reason}. Проверьте отступы (пробелы, а не табуляция); текст, в котором есть «: » или который начинается с @, [ или *, возьмите в 'одинарные кавычки'"
encoding:
  en: "this is not UTF-8 text; save the bank as UTF-8"
  ru: "это не текст в UTF-8; сохраните банк в кодировке UTF-8"
one-document:
  en: "a bank is one mapping from entry ids to entries; start with a line such as “my-entry:”"
  ru: "банк — это один словарь «идентификатор: задача»; начните со строки вида «my-entry:»"
not-an-entry:
  en: "“{name}” is not an entry: give an id of letters, digits and hyphens, with the entry's fields indented under it"
  ru: "«{name}» — не задача: нужен идентификатор из букв, цифр и дефисов, а под ним, с отступом, поля задачи"
entry-twice:
  en: "the entry “{name}” is also in {other}; rename one of them"
  ru: "задача «{name}» уже есть в {other}; переименуйте одну из них"
too-deep:
  en: "nested more than {limit} deep; flatten it"
  ru: "вложенность больше {limit}; упростите структуру"
tag:
  en: "YAML tags such as {tag} are not used; remove it"
  ru: "теги YAML вроде {tag} не поддерживаются; уберите тег"
no-anchor:
  en: "no anchor &{name} comes before this; if the text starts with *, put it in 'single quotes'"
  ru: "выше нет якоря &{name}; если текст начинается со *, возьмите его в 'одинарные кавычки'"
aliases:
  en: "the aliases expand to more than the limit of {limit} MB; use fewer"
  ru: "ссылки на якоря разворачиваются больше чем в {limit} МБ; сократите их число"
backslash:
  en: "inside \"double quotes\" YAML turns a backslash into a control character; use 'single quotes'"
  ru: "в \"двойных кавычках\" YAML превращает обратную косую черту в управляющий символ; используйте 'одинарные'"
decimal-comma:
  en: "is {left},{right} one number or two? Write {left}.{right}, or put a space after the comma"
  ru: "{left},{right} — это одно число или два? Напишите {left}.{right} или поставьте пробел после запятой"
repeated:
  en: "“{name}” was already given on line {first}; remove or rename one"
  ru: "«{name}» уже задано в строке {first}; уберите или переименуйте одно из двух"

# Fields
unknown-field:
  en: "unknown field “{name}”{near}; the fields here are {known}"
  ru: "неизвестное поле «{name}»{near}; здесь допустимы {known}"
stray-comma:
  en: "unknown field “{name}”{near}; inside {{ }}, put a text or formula that holds a comma in 'single quotes'"
  ru: "неизвестное поле «{name}»{near}; внутри {{ }} текст или формулу с запятой берите в 'одинарные кавычки'"
missing-field:
  en: "add the field “{name}”"
  ru: "добавьте поле «{name}»"
want-text:
  en: "a text or a formula belongs here; put it in 'single quotes' if it holds “: ” or starts with [ or {{"
  ru: "здесь нужен текст или формула; если в них есть «: » или они начинаются с [ или {{, возьмите их в 'одинарные кавычки'"
want-mapping:
  en: "write “name: value” lines here"
  ru: "здесь нужны строки вида «имя: значение»"
want-one-of:
  en: "“{text}” is not one of {known}"
  ru: "«{text}» не подходит; допустимы {known}"
want-whole:
  en: "give a whole number from {least} to {most}"
  ru: "укажите целое число от {least} до {most}"
parts:
  en: "an entry has from 1 to {limit} parts"
  ru: "в задаче должно быть от 1 до {limit} пунктов"
places-or-figures:
  en: "give places or figures, not both"
  ru: "укажите либо places, либо figures"
rows-or-columns:
  en: "give a table either rows or columns, at least one"
  ru: "задайте таблице либо rows, либо columns, хотя бы по одному"
plot-lengths:
  en: "give a plot at least one line, with as many y values as there are x values"
  ru: "графику нужна хотя бы одна линия, и значений y в ней столько же, сколько x"
too-few-claims:
  en: "there are fewer claims than the {show} to show; add some, or lower “show”"
  ru: "утверждений меньше, чем нужно показать ({show}); добавьте их или уменьшите «show»"

# Formulas and texts
bad-name:
  en: "“{name}” cannot be a name in a formula; use letters, digits and _"
  ru: "«{name}» не годится как имя в формуле; используйте буквы, цифры и _"
name-taken:
  en: "the name “{name}” is already in use in this entry; choose another"
  ru: "имя «{name}» в этой задаче уже занято; выберите другое"
bad-formula:
  en: "cannot read the formula “{text}”: {problem}. Write every * and use a decimal point"
  ru: "не удаётся прочитать формулу «{text}»: {problem}. Пишите каждый знак * и десятичную точку"
unknown-name:
  en: "unknown name “{name}”{near}; define it first, in draw, let or symbols (in a text, @@ prints @)"
  ru: "неизвестное имя «{name}»{near}; сначала задайте его в draw, let или symbols (в тексте @@ печатает @)"
unknown-function:
  en: "unknown function “{name}”{near}; docs/bank-reference.md lists the functions, and a product needs its *"
  ru: "неизвестная функция «{name}»{near}; список функций есть в docs/bank-reference.md, а в произведении нужен знак *"
follow-not-core:
  en: "a formula that names an earlier part may use only core functions, not “{name}”; move that call to let"
  ru: "в формуле, которая ссылается на предыдущий пункт, допустимы только основные функции, а не «{name}»; вынесите вызов в let"
rule-not-core:
  en: "a rule is stored in the key, so it may use only core functions, not “{name}”"
  ru: "правило хранится в файле ключа, поэтому в нём допустимы только основные функции, а не «{name}»"
rule-ignores-answer:
  en: "no condition looks at the student's answer; call it “{name}”, the part's name"
  ru: "ни одно условие не проверяет ответ студента; в формулах он называется «{name}», как и сам пункт"
example-fails:
  en: "the answer does not meet the part's own conditions"
  ru: "ответ не удовлетворяет условиям самого пункта"
follow-nothing:
  en: "follow and guard are for a formula that names an earlier part; name one, or remove the field"
  ru: "follow и guard нужны формуле, которая ссылается на предыдущий пункт; сошлитесь на него или уберите поле"
not-typeable:
  en: "a student cannot type “{name}” in a formula; keep to arithmetic and functions of one number"
  ru: "«{name}» нельзя набрать в ответе-формуле; оставьте арифметику и функции одного числа"
bad-math:
  en: "bad math in ${text}$: {problem}"
  ru: "ошибка в формуле ${text}$: {problem}"
lone-dollar:
  en: "a $ has no partner; close the math, or write \\$ for the sign itself"
  ru: "у знака $ нет пары; закройте формулу или напишите \\$, если нужен сам знак"
bad-style:
  en: "unknown format “{style}”; use a number of places, plural forms such as step/steps, items, column, fraction, terms, squares or moduli"
  ru: "неизвестный формат «{style}»; допустимы число знаков, формы слова (шаг/шага/шагов), items, column, fraction, terms, squares и moduli"
no-translation:
  en: "this text has no translation into “{lang}”; add “{lang}:”, or give one string for all languages"
  ru: "у этого текста нет перевода «{lang}»; добавьте «{lang}:» или задайте одну строку для всех языков"
phrase-loop:
  en: "the phrase “{name}” uses itself, or phrases nest more than three deep; write it out"
  ru: "фраза «{name}» ссылается на себя, или фразы вложены глубже трёх уровней; запишите её явно"
many-items:
  en: "there are more items here than the limit of {limit}; split them between entries"
  ru: "элементов здесь больше допустимых {limit}; разнесите их по нескольким задачам"
large-set:
  en: "the answer has more items than the limit of {limit}; ask for fewer"
  ru: "в ответе больше допустимых {limit} элементов; сократите его"
large-exercise:
  en: "the exercise comes out larger than the limit of {limit} MB; shorten its lists, tables and texts"
  ru: "задача получается больше допустимых {limit} МБ; сократите её списки, таблицы и тексты"
long-text:
  en: "a text is longer than the limit of {limit} characters; split it"
  ru: "текст длиннее допустимых {limit} символов; разбейте его"
not-exact:
  en: "the question would print {number} rounded, yet compute the key from the full value; use round() in let"
  ru: "в условии число {number} напечаталось бы округлённым, а ключ считался бы по точному; округлите его в let через round()"

# Draws and keys
empty-draw:
  en: "there is nothing to draw from; write a list, or a range such as 1..9 or 0.5..3 step 0.5"
  ru: "выбирать не из чего; задайте список или диапазон, например 1..9 или 0.5..3 step 0.5"
too-few-distinct:
  en: "could not draw {count} distinct values; widen “from”"
  ru: "не удалось выбрать различные значения ({count}); расширьте «from»"
condition:
  en: "the condition “{text}” does not hold"
  ru: "не выполнено условие «{text}»"
no-draw:
  en: "none of {tries} draws made an exercise, mostly because {problem}. Change the draws or this line"
  ru: "ни одна из попыток ({tries}) не дала задачи, чаще всего причина такая: {problem}. Измените draw или эту строку"
captions:
  en: "“boxes” needs one label for each item of an ordered list or each column, and “rows” one for each row; the answer has {count} boxes in all"
  ru: "в «boxes» нужна одна подпись на каждый элемент упорядоченного списка или столбец, а в «rows» — на каждую строку; всего полей в ответе: {count}"
unnamed-options:
  en: "give each option a name for the answer to use, as in “options: {{bill: Treasury bill, bond: Corporate bond}}”"
  ru: "дайте каждому варианту имя, которое используется в answer, например «options: {{bill: Вексель, bond: Облигация}}»"
numbered-options:
  en: "the options are shuffled, so a number would point at a different one each time; use their names ({names}), or add “shuffle: false”"
  ru: "варианты перемешиваются, и номер каждый раз указывал бы на другой; используйте их имена ({names}) или добавьте «shuffle: false»"
words-in-math:
  en: "“{text}” stands between two $ signs, so it is taken for math; write \\$ for a currency sign, or \\text{{...}} for words in a formula"
  ru: "«{text}» стоит между двумя знаками $ и считается формулой; для знака валюты пишите \\$, для слов в формуле — \\text{{...}}"
no-such-option:
  en: "the answer is not among the options shown"
  ru: "ответа нет среди показанных вариантов"
true-options:
  en: "a choice needs a true and a false option, and “several: true” for more than one true"
  ru: "среди вариантов нужны верный и неверный, а если верных несколько — «several: true»"
key-not-whole:
  en: "the key is not a whole number, as the part says it is"
  ru: "ключ — не целое число, хотя в пункте сказано обратное"
key-empty:
  en: "the key is an empty list, which needs “ordered: false”"
  ru: "ключ — пустой список, а для этого нужно «ordered: false»"
key-needs-places:
  en: "the key has too many digits to type exactly, so the part needs places or figures"
  ru: "в ключе слишком много цифр, чтобы набрать его точно, поэтому пункту нужно places или figures"
key-vanishes:
  en: "the key is so small that 0 would pass, so the part needs more places, or figures"
  ru: "ключ так мал, что прошёл бы ответ 0, поэтому пункту нужно больше places или figures"
bad-tolerance:
  en: "“{text}” is no tolerance; write a positive number, as in 0.01, or a percentage below 100, as in 1%"
  ru: "«{text}» не подходит как допуск; укажите положительное число, например 0.01, или проценты меньше 100, например 1%"
want-points:
  en: "points are a number above 0 and up to {most}, with at most two decimal places"
  ru: "баллы — число больше 0 и не больше {most}, не более чем с двумя знаками после точки"
not-a-matrix:
  en: "a matrix is a list of rows of equal length, as in [[1, 2], [3, 4]]"
  ru: "матрица — это список строк одинаковой длины, например [[1, 2], [3, 4]]"
large-matrix:
  en: "a matrix that students write may have at most {limit} items"
  ru: "в матрице, которую записывает студент, может быть не больше {limit} элементов"
