no-late-sheets:
  en: "The keys in {path} have been repaired, so nothing was written: a sheet added here could get the faulty key again. For a late student, run this command with the mended bank, a roster of that student alone, and a new folder for -o. Then give `grade` both key folders, each with --key."
  ru: "Ключи в {path} были исправлены, поэтому ничего не записано: у добавленного сюда листа ключ снова мог бы оказаться неверным. Для опоздавшего студента повторите команду с исправленным банком, списком из него одного и новой папкой в -o. Затем укажите команде `grade` обе папки с ключами, каждую через --key."
no-keys:
  en: "{path} has no keys. Name the folder that `generate` wrote, with handout and key in it."
  ru: "В {path} нет ключей. Укажите папку, которую создала команда `generate`: в ней лежат handout и key."
other-bank:
  en: "No question of the keys in {path} is in that bank. They ask: {entries}."
  ru: "В этом банке нет ни одной задачи из ключей в {path}. В них такие задачи: {entries}."

question: {en: "Question {number} ({entry})", ru: "Задача {number} ({entry})"}
on-sheets: {en: "Sheets: {count} of {total}. {sheets}", ru: "Листов: {count} из {total}. {sheets}"}
refused:
  en: "Nothing was changed. A repair recomputes the keys of the questions as they were printed. If a printed question is itself at fault, void it or give everyone a mark for it when you grade."
  ru: "Ничего не изменено. Пересчитать можно только ключи к задачам в том виде, в каком они напечатаны. Если ошибка в самом условии, при проверке снимите задачу или поставьте за неё всем один балл."
needs-bank:
  en: "It came from a bank of your own. Give that bank with --bank."
  ru: "Она взята из вашего собственного банка. Укажите его в --bank."
whose-entry:
  en: "This older key does not say which bank it came from, and quizgen's own entry of that name would change it. Give your bank with --bank. If the entry was quizgen's, give --bank {path}"
  ru: "В этом старом ключе не записано, из какого банка задача, а одноимённая задача из поставки quizgen изменила бы его. Укажите свой банк в --bank. Если задача была из поставки, укажите --bank {path}"
other-parts:
  en: "It was printed with the parts {was}, and now has {now}."
  ru: "Она напечатана с пунктами {was}, а теперь в ней {now}."
other-numbers:
  en: "Its numbers would differ. Printed: {was}. Now: {now}."
  ru: "Числа в условии были бы другими. Напечатано: {was}. Теперь: {now}."
other-given:
  en: "Its numbers would differ: `{name}` under `draw` was {was}, and is now {now}. If students never saw that value, move it to `let`."
  ru: "Числа в условии были бы другими: значение `{name}` в `draw` было {was}, а стало {now}. Если студенты его не видели, перенесите его в `let`."
given-gone:
  en: "It was printed with a value of `{name}`, which the entry no longer has."
  ru: "Она напечатана со значением `{name}`, которого в задаче больше нет."
given-new:
  en: "The entry now draws `{name}`, which the printed sheets do not have."
  ru: "Теперь в задаче разыгрывается `{name}`, а в напечатанных листах такого значения нет."
other-plot: {en: "Its plot would differ.", ru: "График в условии был бы другим."}
other-picture: {en: "Its pictures would differ.", ru: "Рисунки в условии были бы другими."}
other-instruction:
  en: "Part {label} would ask for another form of answer. Printed: “{was}” Now: “{now}”"
  ru: "В пункте {label} требовался бы ответ другого вида. Напечатано: «{was}» Теперь: «{now}»"
other-boxes:
  en: "Part {label} would have other boxes for its answer."
  ru: "У пункта {label} были бы другие поля для ответа."
other-options:
  en: "Part {label} would have another number of options: {now} in place of {was}."
  ru: "В пункте {label} было бы другое число вариантов: {now} вместо {was}."
other-order:
  en: "Part {label} would have its options in another order."
  ru: "В пункте {label} варианты шли бы в другом порядке."
item-gone:
  en: "Part {label} was printed with “{text}”, and nothing in the entry is clearly that any more. Put those words back until the keys are repaired."
  ru: "В пункте {label} напечатано «{text}», а в задаче этому больше ничто однозначно не соответствует. Верните прежние слова на время исправления ключей."
follow-differs:
  en: "in {label}, `follow` does not give the new key from the right earlier answers. Mend it too."
  ru: "в пункте {label} формула `follow` при верных предыдущих ответах не даёт нового ключа. Исправьте и её."
no-key:
  en: "The entry gives no key for the printed numbers. {cause}"
  ru: "При напечатанных числах задача не даёт ключа. {cause}"

key-changes:
  en: "The key of {label} changes. Sheets: {count} of {total}."
  ru: "Меняется ключ пункта {label}. Листов: {count} из {total}."
marking-changes:
  en: "What else earns marks changes: follow-through, accepted answers or the rubric. Sheets: {count} of {total}."
  ru: "Меняется, за что ещё даются баллы: перенос ошибки, допустимые ответы или критерии. Листов: {count} из {total}."
mistakes-changes:
  en: "The typical mistakes change. Sheets: {count} of {total}."
  ru: "Меняются типичные ошибки. Листов: {count} из {total}."
solution-changes:
  en: "The solution or the hints change. Sheets: {count} of {total}."
  ru: "Меняется решение или подсказки. Листов: {count} из {total}."
wording-left:
  en: "The wording was left as printed: “{was}”, where the bank now has “{now}”. The new key must answer the printed words."
  ru: "Формулировка оставлена как напечатана: «{was}», хотя в банке теперь «{now}». Новый ключ должен отвечать на напечатанный вопрос."
points-left:
  en: "The points were left as printed, though the bank now has others."
  ru: "Баллы оставлены как напечатаны, хотя в банке теперь другие."
rubric-left:
  en: "The rubric of {labels} was left as it was, so that ticks already given keep their meaning. Change it at the desk: quizgen review RESULTS"
  ru: "Критерии пункта {labels} оставлены прежними, чтобы уже поставленные отметки не поменяли смысл. Изменить их можно при проверке: quizgen review РЕЗУЛЬТАТЫ"
unmet:
  en: "The printed numbers do not meet `require: {text}`. See that the question is still fair."
  ru: "Напечатанные числа не отвечают условию `require: {text}`. Убедитесь, что задача осталась корректной."
untouched:
  en: "Not in that bank, and left as they are: {entries}."
  ru: "Этих задач нет в указанном банке, и они оставлены как есть: {entries}."
done:
  en: "Keys repaired, with their solutions: {count} of {total}. The old files are in {path}."
  ru: "Исправлено ключей вместе с решениями: {count} из {total}. Прежние файлы лежат в {path}."
nothing:
  en: "Nothing to repair: the keys agree with the bank."
  ru: "Исправлять нечего: ключи совпадают с банком."
nothing-shipped:
  en: "Nothing to repair in the exercises that come with quizgen. If you have mended your own, name their file with --bank."
  ru: "Исправлять нечего: ключи совпадают с задачами из поставки quizgen. Если вы исправили свой банк, укажите его в --bank."
next:
  en: "If you have graded these sheets already, take the new keys in:\n  quizgen grade --key {keys} -o RESULTS"
  ru: "Если эти листы уже проверены, передайте новые ключи:\n  quizgen grade --key {keys} -o РЕЗУЛЬТАТЫ"

# In `grade`
taken-in:
  en: "Papers marked again with a new key: {papers}. Marks moved on {moved}."
  ru: "Работ, заново проверенных по новому ключу: {papers}. Из них баллы изменились у {moved}."
moved: {en: "  {student}: {was} → {now} ({parts})", ru: "  {student}: {was} → {now} ({parts})"}
stands:
  en: "The key of {label} has changed, and the marks given for it by hand still stand: {names}. Withdraw those that made up for the old key."
  ru: "Ключ пункта {label} изменился, а баллы, поставленные за него вручную, остаются в силе: {names}. Отзовите те, которые возмещали ошибку в старом ключе."
stands-for-all:
  en: "The key of {label} has changed, and your ruling on it for everyone still stands. Withdraw it if the new key is to count."
  ru: "Ключ пункта {label} изменился, а ваше общее для всех решение по нему остаётся в силе. Отзовите его, если нужно считать по новому ключу."
total-stands:
  en: "A total that was set by hand still stands, whatever the new key gives: {names}."
  ru: "Итог, поставленный вручную, остаётся в силе независимо от нового ключа: {names}."
not-taken:
  en: "Some keys have been repaired since they were taken in, and these marks are by the old ones. Run again, and give their folder with --key."
  ru: "Часть ключей с тех пор исправлена, а эти баллы посчитаны по старым. Повторите команду, указав их папку в --key."
stale:
  en: "Keys that are older than the assignment's repaired ones were left out: {count}."
  ru: "Ключи, которые старше уже исправленных, не приняты: {count}."
