# How to write an answer of each type. {reason} is one of the causes below, or one from formula.yaml.
as-integer:
  en: "This cannot be read as a number: {reason}. Write one whole number, such as 12."
  ru: "Не удалось прочитать число: {reason}. Напишите одно целое число, например 12."
as-number:
  en: "This cannot be read as a number: {reason}. Write one number, such as 0.25, 1/4 or 25%."
  ru: "Не удалось прочитать число: {reason}. Напишите одно число, например 0,25, 1/4 или 25%."
as-list:
  en: "This cannot be read as a list: {reason}. Put a semicolon between the numbers, as in 0.25; 3."
  ru: "Не удалось прочитать список: {reason}. Разделяйте числа точкой с запятой, например 0,25; 3."
as-option:
  en: "This cannot be read as a choice: {reason}. Write the number of one option, from 1 to {last}."
  ru: "Не удалось прочитать выбор: {reason}. Напишите номер одного варианта, от 1 до {last}."
as-options:
  en: "This cannot be read as a choice: {reason}. Write option numbers from 1 to {last}, separated by “;” or spaces."
  ru: "Не удалось прочитать выбор: {reason}. Напишите через пробел номера вариантов от 1 до {last}."
as-order:
  en: "This cannot be read as a list: {reason}. Write option numbers from 1 to {last} in the order asked for, separated by “;” or spaces."
  ru: "Не удалось прочитать список: {reason}. Напишите через пробел номера вариантов от 1 до {last} в нужном порядке."
as-formula:
  en: "This cannot be read as a formula: {reason}. Write one formula with numbers, brackets, + - * / ^ and the symbols {symbols}."
  ru: "Не удалось прочитать формулу: {reason}. Напишите одну формулу из чисел, скобок, знаков + - * / ^ и символов {symbols}."
as-matrix:
  en: "This cannot be read as a matrix: {reason}. Write it row by row, as in [[1, 2], [3, 4]]."
  ru: "Не удалось прочитать матрицу: {reason}. Запишите её по строкам, например [[1; 2]; [3; 4]]."
as-answer:
  en: "This cannot be read: {reason}."
  ru: "Не удалось прочитать ответ: {reason}."
shape:
  en: "it must be {rows} by {columns}"
  ru: "её размер должен быть {rows} на {columns}"
transposed:
  en: "the sign of transposition must be carried out"
  ru: "транспонирование нужно выполнить"
unfinished:
  en: "The answer is unfinished: {boxes}."
  ru: "Ответ не закончен: {boxes}."
empty-boxes:
  en: "box is empty/boxes are empty"
  ru: "поле не заполнено/поля не заполнены/полей не заполнено"
too-long:
  en: "The answer is longer than {limit} characters. Write it more briefly."
  ru: "Ответ длиннее {limit} знаков. Напишите короче."

# Causes
no-number:
  en: "there is no number in it"
  ru: "в ответе нет числа"
several-numbers:
  en: "there is more than one number in it"
  ru: "чисел в ответе несколько"
range:
  en: "it could be a range or a difference"
  ru: "это может быть и диапазоном, и разностью"
word:
  en: "“{word}” may change the meaning"
  ru: "«{word}» может менять смысл ответа"
symbol:
  en: "“{word}” is not one of the question's symbols"
  ru: "обозначения «{word}» в вопросе нет"
date:
  en: "it looks like a date, which a spreadsheet may have made of a number"
  ru: "это похоже на дату, в которую таблица могла превратить число"
comma:
  en: "“{number}” could be {grouped} or {decimal}"
  ru: "«{number}» может означать и {grouped}, и {decimal}"
sign-after-word:
  en: "it is unclear what “{sign}” after “{word}” means"
  ru: "неясно, что означает «{sign}» после «{word}»"
aside:
  en: "“({inside})” could be a factor or a remark; put * before a factor"
  ru: "«({inside})» может быть и множителем, и пояснением; перед множителем ставьте *"
disagree:
  en: "“{first}” does not equal “{second}”"
  ru: "«{first}» не равно «{second}»"
power:
  en: "it is unclear where the exponent ends; write a^(bc) or a^b*c"
  ru: "неясно, где кончается показатель степени; пишите a^(bc) или a^b*c"
star:
  en: "the * after {name} could be a star or a product; write {name}^* for the star, or put spaces around a product's *"
  ru: "знак * после {name} может быть и звёздочкой, и умножением; звёздочку пишите как {name}^*, а знак умножения отделяйте пробелами"
exponent-or-e:
  en: "the e in “{number}” could be a factor or a power of ten; write *e or *10^"
  ru: "e в «{number}» может быть и множителем, и степенью десяти; пишите *e или *10^"
count:
  en: "the number of items must be {count}"
  ru: "элементов должно быть {count}"
split:
  en: "it is unclear where one item ends and the next begins"
  ru: "неясно, где кончается один элемент и начинается другой"
out-of-order:
  en: "the named items are not in the order that the question asks for"
  ru: "названные элементы идут не в том порядке, что в вопросе"
letters:
  en: "each of the first {count} letters must have one number"
  ru: "у каждой из первых букв (всего их {count}) должен быть один номер"
raised-point:
  en: "“{number}” could be a product or a decimal"
  ru: "«{number}» может быть и произведением, и десятичной дробью"
not-an-option:
  en: "“{word}” is not an option number"
  ru: "«{word}» — не номер варианта"
no-option:
  en: "there is no option {number}"
  ru: "варианта {number} нет"
several-options:
  en: "it names more than one option"
  ru: "названо несколько вариантов"
repeated:
  en: "an option is named twice"
  ru: "один из вариантов назван дважды"

# Word lists, in lower case and with е for ё. `step(|s)` stands for step and steps.
# Fillers may stand anywhere, one unit after a number, and a leading word only before it. None of them can
# change what the number says, as "before", "less" or "thousand" would.
fillers:
  en: >-
    answer(|s), ans, result, final, value(|s), it(|'s), is, are, be, will, the, so, about, approx(|imately),
    roughly, around, exactly, equal(|s), total, only, both, training, true, correct
  ru: >-
    ответ(|ы), результат, итог(|о), значени(е|я), это, будет, примерно, около, приблизительно, приближенно,
    ровно, равн(о|а|ы), равен, всего, только, обучени(е|я|й), верн(о|ы|ый|ые)
units:
  en: >-
    number(|s), #, epoch(|s), step(|s), update(|s), iteration(|s), batch(|es), line(|s), row(|s), option(|s),
    choice(|s), statement(|s), weight(|s), parameter(|s), coefficient(|s), feature(|s), unit(|s), neuron(|s),
    layer(|s), mask(|s), network(|s), subnetwork(|s), model(|s), example(|s), sample(|s), image(|s), pixel(|s),
    fold(|s), run(|s), curve(|s), fit(|s), round(|s), evaluation(|s), check(|s), times
  ru: >-
    номер(|а), шт(|ук|уки), эп, эпох(|а|и|е|у|ой|ах), шаг(|а|е|и|ов|ах), обновлени(е|я|и|й), итераци(я|и|ю|й), батч(|а|ей),
    строк(|а|и|е|у|ах), вариант(|а|ы|ов), пункт(|ы), утверждени(е|я), вес(|а|ов), параметр(|а|ы|ов),
    коэффициент(|а|ы|ов), признак(|а|и|ов), нейрон(|а|ы|ов), сло(й|я|е|и|ев), мас(ка|ки|ок), сет(ь|и|ей),
    подсет(ь|и|ей), модел(ь|и|ей), пример(|а|ы|ов), объект(|а|ы|ов), изображени(е|я|й), пиксел(ь|я|ей),
    фолд(|а|ов), запуск(|а|ов), крив(ая|ые), раунд(|а|ов), провер(ка|ки|ке|ок), раз(|а)
leading:
  en: at, on, after, in, by, of, from, end, factor, loss, best, stop(|s|ped), checkpoint, patience
  ru: на, в, во, после, за, через, конце, лучш(ая|ей|ий), остановка, остановится, останавливается, терпение
hedging:
  en: >-
    not, no, never, or, and, but, if, unless, either, except, than, maybe, isn, less, more, least, most, before,
    over, under, above, below
  ru: не, нет, ни, никогда, или, либо, и, но, если, кроме, может, меньше, больше, менее, более, до
endings:
  en: st, nd, rd, th
  ru: й, я, ю, -е, -м, -х, ой, ая, ое, ую, ый, ий, ей, ья, ом, го, ого, ти, ми
joining:
  en: and, then
  ru: и, затем, потом
percent:
  en: percent, pct
  ru: процент(|а|ов)
minus:
  en: minus, negative
  ru: минус
agreeing:
  en: "yes, true"
  ru: да, верно
negating:
  en: "no, not, non, never, without"
  ru: не, нет, без
denying:
  en: "no, false"
  ru: нет, неверно
# Whole responses, to which harmless words may be added: "it does not stop".
never:
  en: >-
    never(| stops| stop| stopped| fires| triggers), does not (stop|fire|trigger), doesn't (stop|fire|trigger),
    doesnt stop, did not stop, didn't stop, not stop(|ped), won't stop, no stop
  ru: >-
    никогда, не (остановится|останавливается|остановилось|сработает), никогда не (остановится|сработает),
    не остановится никогда, остановки (нет|не), остановка не (произойдет|наступит|сработает)
none:
  en: none(| them), nothing, neither, no, empty(| set), ∅
  ru: нет(| таких| верных), ни од(ин|на|но|ного|ной), никак(ой|ая|ие), ничего, пусто(|е множество)
# Each number, then a word for it.
numerals:
  en: 0 zero, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 1/2 half
  ru: >-
    0 ноль, 0 нуль, 1 од(ин|на|но), 2 дв(а|е), 3 три, 4 четыре, 5 пять, 6 шесть, 7 семь, 8 восемь, 9 девять,
    10 десять, 1/2 половина
# Each letter, then a name for it other than its name in a bank.
greek:
  en: λ lamda, λ lambd, ε eps, ε varepsilon, φ varphi, θ vartheta
  ru: >-
    α альфа, β бета, β бэта, γ гамма, δ дельта, ε эпсилон, ζ дзета, η эта, η ета, θ тета, θ тэта, κ каппа,
    λ лямбда, λ ламбда, λ лямда, μ мю, ν ню, ξ кси, π пи, ρ ро, σ сигма, τ тау, φ фи, χ хи, ψ пси, ω омега
