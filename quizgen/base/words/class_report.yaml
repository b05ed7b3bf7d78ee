title: {en: Class report, ru: Отчёт по группе}
handed-in:
  en: "{count} of {all} students handed in answers."
  ru: "Сдали работу: {count} из {all}."
scores: {en: "Mean {mean}, median {median}.", ru: "Средний результат {mean}, медиана {median}."}
scores-so-far:
  en: "Of what is marked so far: mean {mean}, median {median}."
  ru: "По уже проверенному: средний результат {mean}, медиана {median}."

# The first screen
waiting: {en: Waiting for you, ru: Требует вашего решения}
nothing-waits: {en: "Nothing: every mark is final.", ru: "Ничего: все оценки окончательные."}
to-mark: {en: answer to mark/answers to mark, ru: ответ без оценки/ответа без оценки/ответов без оценки}
in-part: {en: "part {labels} ({count})", ru: "вопрос {labels} ({count})"}
to-place:
  en: paper whose student or sheet is in doubt/papers whose student or sheet is in doubt
  ru: работа с неясным автором или листом/работы с неясным автором или листом/работ с неясным автором или листом
to-look-into: {en: problem to look into/problems to look into, ru: замечание/замечания/замечаний}
how:
  en: "Run quizgen review on this folder, or fill in review.csv."
  ru: "Запустите quizgen review для этой папки или заполните review.csv."
missing: {en: Missing, ru: Не сдали}
nobody-missing:
  en: "Nobody, as far as the roster and the issued sheets tell."
  ru: "Таких нет, судя по списку группы и выданным листам."
more: {en: "and {count} more", ru: "и ещё {count}"}
teach: {en: Teach again, ru: Что стоит разобрать ещё раз}
hardest:
  en: "Hardest part: {labels} ({title}), mean {mean}."
  ru: "Самое трудное — {labels} ({title}): {mean}."

mistakes: {en: Commonest mistakes, ru: Частые ошибки}
mistakes-note:
  en: "Students whose answer fits the mistake, out of those whose variant allowed it. Each counts once, on however many parts. One answer may fit several mistakes."
  ru: "Студенты, чей ответ подходит под ошибку, из тех, в чьём варианте она была возможна. Каждый считается один раз. Один ответ может подходить под несколько ошибок."
no-mistakes:
  en: "No answer fits a known mistake."
  ru: "Ни один ответ не похож на типичную ошибку."
believed: {en: "Took for true: {claim}", ru: "Сочли верным: {claim}"}
denied: {en: "Took for false: {claim}", ru: "Сочли неверным: {claim}"}
rarer: {en: "Rarer mistakes: {count}", ru: "Более редкие ошибки: {count}"}
who: {en: "Who?", ru: "Кто?"}
out-of: {en: "{count} of {all}", ru: "{count} из {all}"}

parts: {en: "Parts, hardest first", ru: "Вопросы, начиная с самых трудных"}
parts-note:
  en: "The figure is the mean score. Discrimination is the correlation with the rest of the paper. Where variants differ, the wording is that of one sheet."
  ru: "Справа — средний балл. Дискриминативность — корреляция с остальной работой. Если варианты разные, показана формулировка одного из них."
marked: {en: "marked: {count}", ru: "оценено: {count}"}
pending: {en: "waiting: {count}", ru: "ждут проверки: {count}"}
discrimination: {en: "discrimination {value}", ru: "дискриминативность {value}"}
suspect:
  en: "Stronger students miss it more: check the wording."
  ru: "Сильные студенты ошибаются чаще: проверьте формулировку."
unranked: {en: Ranked once they are marked, ru: Попадут в список после проверки}

distribution: {en: "Students by score, %", ru: "Распределение баллов, %"}
problems: {en: To look into, ru: Замечания}
may-rise: {en: "* Some answers wait, so the score can still rise.", ru: "* Не все ответы проверены, и балл ещё может вырасти."}
students: {en: Students, ru: Студенты}
