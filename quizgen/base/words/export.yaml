# What a student reads
one: {en: Choose one option., ru: Выберите один вариант.}
several: {en: Choose all that apply., ru: Выберите все подходящие варианты.}
combination:
  en: Choose the answer that lists the right option numbers.
  ru: Выберите ответ, в котором верно перечислены номера.
positions:
  en: Choose an option number in each list, in order.
  ru: Выберите по порядку номер варианта в каждом списке.
boxes: {en: "One number in each box, in order.", ru: "По одному числу в каждое поле, по порядку."}
decimal:
  en: "Use a decimal point (1.25), not a comma or a fraction."
  ru: "Дробную часть отделяйте точкой (1.25); обыкновенные дроби не принимаются."
may-be-never: {en: "The answer may be “{never}”.", ru: "Возможен ответ «{never}»."}
earlier:
  en: "Earlier steps, which you do not answer here:"
  ru: "Предыдущие пункты, на которые здесь отвечать не нужно:"
now: {en: "Answer this:", ru: "Ответьте на этот пункт:"}
if-you-got: {en: "If you got {value}:", ru: "Если у вас получилось {value}:"}
hint: {en: "Hint {number}", ru: "Подсказка {number}"}
symbols: {en: "Symbols: {symbols}.", ru: "Обозначения: {symbols}."}
deck: {en: Cards, ru: Карточки}
setting: {en: Setting and notation, ru: Условие и обозначения}
true-or-false: {en: "True or false?", ru: "Верно или неверно?"}
"true": {en: True., ru: Верно.}
"false": {en: False., ru: Неверно.}
rather: {en: "**The true statement:** {text}", ru: "**Верное утверждение:** {text}"}

# What had to change
fewer:
  en: "Fewer than {count} different variants exist, and all were exported: {names}."
  ru: "Различных вариантов меньше {count}, выгружены все: {names}."
choice-never:
  en: "Asked as a choice, since a number box cannot take “never”: {names}."
  ru: "Заменено выбором ответа, так как в числовое поле нельзя ввести «никогда»: {names}."
choice-formula:
  en: "Asked as a choice, since a typed formula cannot be marked there: {names}."
  ru: "Заменено выбором ответа, так как введённую формулу там не проверить: {names}."
choice-set:
  en: "Asked as a choice with no partial credit, since a typed set cannot be marked there: {names}."
  ru: "Заменено выбором ответа без частичных баллов, так как введённое множество там не проверить: {names}."
choice-list:
  en: "Asked as a choice with no partial credit, since Canvas has one number box a question: {names}."
  ru: "Заменено выбором ответа без частичных баллов, так как в вопросе Canvas лишь одно числовое поле: {names}."
choice-several:
  en: "Asked as a choice of one combination, with no partial credit, since Canvas would pay for ticking everything: {names}."
  ru: "Заменено выбором одного набора без частичных баллов, так как Canvas начислил бы баллы за отметку всех вариантов: {names}."
choice-fraction:
  en: "Asked as a choice, since the exact answer can be a fraction such as 1/3: {names}."
  ru: "Заменено выбором ответа, так как точным ответом может быть дробь вроде 1/3: {names}."
choice-zero:
  en: "Asked as a choice, since the answer can be 0, and Canvas reads any stray text as 0: {names}."
  ru: "Заменено выбором ответа, так как ответом может быть 0, а Canvas читает как 0 любой посторонний текст: {names}."
choice-decimals:
  en: "Asked as a choice, since Canvas keeps only four decimal places: {names}."
  ru: "Заменено выбором ответа, так как Canvas хранит лишь четыре знака после запятой: {names}."
essay:
  en: "Exported as separate essay questions, for you to mark by the rubric: {names}."
  ru: "Выгружено отдельными вопросами-эссе, которые вы проверяете сами по критериям: {names}."
words:
  en: "A wording that is not listed earns 0 there, so look through the wrong answers to: {names}."
  ru: "Формулировка не из списка получит там 0, поэтому просмотрите неверные ответы: {names}."
many-answers:
  en: "Left out, since many answers are right and only quizgen can run the rule that judges them: {names}."
  ru: "Не выгружено, так как верных ответов много, а проверить их по правилу может только quizgen: {names}."
pool-drawn:
  en: "Each part of a question is drawn separately there, so the whole class gets the same exercise from the pool in: {names}."
  ru: "Пункты вопроса там выбираются независимо, поэтому вся группа получит одну задачу из набора: {names}."
no-carry:
  en: "A wrong answer will not carry through to later parts. A correct one, rounded and reused, is accepted."
  ru: "Решение, продолженное с неверного ответа, баллов не получит. Округлённый верный ответ использовать дальше можно."

# The command
nothing:
  en: "There is nothing to export. {reason}"
  ru: "Выгружать нечего. {reason}"
cards: {en: card/cards, ru: карточка/карточки/карточек}
working: {en: Exporting, ru: Экспорт}
entries: {en: entry/entries, ru: задача/задачи/задач}
variants: {en: variant/variants, ru: вариант/варианта/вариантов}
wrote:
  en: "Wrote {path}: {entries}, {variants}.\nSeed: {seed}"
  ru: "Записан файл {path}: {entries}, {variants}.\nSeed: {seed}"
ending:
  en: "Give the file the ending {ending} before you import it."
  ru: "Перед импортом дайте файлу расширение {ending}."
next-moodle:
  en: "In Moodle: Question bank > Import > Moodle XML format. The questions go under the category “{title}”. In the quiz, give each the mark that its category names."
  ru: "В Moodle: Банк вопросов > Импорт > Формат Moodle XML. Вопросы попадут в категорию «{title}». В тесте назначьте каждому балл, указанный в названии его категории."
next-qti:
  en: "In Canvas: Settings > Import Course Content > QTI .zip file. The quiz is called “{title}”."
  ru: "В Canvas: Настройки > Импортировать содержимое курса > Файл QTI .zip. Тест называется «{title}»."
next-anki:
  en: "In Anki: File > Import. The deck is called “{title}”. To update its cards later, export with the same seed."
  ru: "В Anki: Файл > Импорт. Колода называется «{title}». Чтобы потом обновить карточки, повторите экспорт с тем же seed."
exists:
  en: "{path} exists, and is not an untouched quizgen export. Remove it, or choose another name with -o."
  ru: "{path} уже существует, и это не экспорт quizgen в исходном виде. Удалите его или укажите другое имя в -o."
too-many:
  en: "That is {count} variants in all, and the limit for one file is {limit}. Lower --variants, or name fewer entries."
  ru: "Всего вариантов получается {count}, а в одном файле допустимо {limit}. Уменьшите --variants или число задач."
