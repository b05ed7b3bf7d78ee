# Columns, and why a student has no final mark
gradebook: {en: Gradebook, ru: Ведомость}
student: {en: Student, ru: Студент}
id: {en: ID, ru: ID}
sheet: {en: Sheet, ru: Лист}
score: {en: Score, ru: Балл}
max: {en: Max, ru: Максимум}
status: {en: Status, ru: Примечание}
missing: {en: missing, ru: не сдано}
not-graded: {en: not graded, ru: не проверено}
not-answered: {en: not answered, ru: нет ответов}

# The terminal
summary:
  en: "Graded: {graded}. Mean score: {mean}."
  ru: "Проверено работ: {graded}. Средний результат: {mean}."
summary-pending:
  en: "Graded: {graded}. Mean of what is marked so far: {mean}. Parts pending: {pending}."
  ru: "Проверено работ: {graded}. Средний результат по уже проверенному: {mean}. Ждут проверки ответов: {pending}."
keys: {en: "Keys: {paths}", ru: "Ключи: {paths}"}
wrote:
  en: "The gradebook, the feedback and the class report are in {path}. To back it all up, copy its assignment.sqlite."
  ru: "Ведомость, отзывы и отчёт по группе записаны в {path}. Для резервной копии достаточно файла assignment.sqlite."
diverted:
  en: "{path} has been edited, so it is left as it is. The new version is {new}."
  ru: "Файл {path} изменён вручную и оставлен как есть. Новая версия — {new}."
to-review:
  en: "Some marks wait for you. To give them in your browser, run:\n  quizgen review {folder}\nOr enter them in {path}, then run this command again."
  ru: "Часть ответов ждёт вашей проверки. Чтобы проверить их в браузере, выполните:\n  quizgen review {folder}\nИли впишите баллы в {path} и повторите эту команду."
review-copy:
  en: "{path} is not read. To take in its marks, run this, and then delete it: quizgen grade {path} -o {folder}"
  ru: "Файл {path} не прочитан. Чтобы учесть оценки из него, выполните команду и затем удалите его: quizgen grade {path} -o {folder}"
use-output:
  en: "Nothing was saved. Add -o results to get a gradebook and feedback, and to mark what is pending. To read one student's feedback here, name only their file."
  ru: "Ничего не сохранено. Добавьте -o results, чтобы получить ведомость и отзывы и проверить оставшиеся ответы. Чтобы увидеть разбор одной работы здесь, укажите только её файл."
recorded:
  en: "Added to your drill history."
  ru: "Результаты добавлены в историю тренировок."
recorded-before:
  en: "This sheet is already in your drill history; nothing was added."
  ru: "Этот лист уже есть в истории тренировок; ничего не добавлено."
record-unreadable:
  en: "Nothing was recorded, since a sheet is recorded only once. Rewrite the answers to {labels}, which could not be read, and run this again."
  ru: "Ничего не записано: лист попадает в историю только один раз. Перепишите ответы на {labels}, которые не удалось прочитать, и повторите команду."
record-one:
  en: "--record takes one answered sheet, your own, and here there are {count}. Name only your answer file."
  ru: "С --record в историю тренировок добавляется один ваш лист с ответами, а здесь их {count}. Укажите только свой файл с ответами."
no-ids:
  en: "Papers with no student ID, and so left out of moodle.csv and canvas.csv: {count}. To include them, give --roster the class list from Moodle or Canvas."
  ru: "Работ без ID студента, которые поэтому не попали в moodle.csv и canvas.csv: {count}. Чтобы добавить их, укажите в --roster список группы из Moodle или Canvas."
unlisted:
  en: "Not on the roster, so Moodle and Canvas will not get their marks from these files: {names}. Add them to the course, or enter their marks by hand."
  ru: "Этих студентов нет в списке группы, поэтому их баллы не попадут из этих файлов в Moodle или Canvas: {names}. Добавьте их в курс или внесите баллы вручную."
skipped:
  en: "Skipped, as {why} ({count}): {files}"
  ru: "Пропущено: {why} ({count}): {files}"
forgotten:
  en: "{path} is no longer in the results. If you grade it again, it comes back with the marks that you gave."
  ru: "{path} больше не входит в результаты. Если проверить его снова, он вернётся вместе с вашими баллами."
saved-over:
  en: "Earlier work came in under the same file name. It stays, because the file no longer holds it. To delete it for good, use --forget {path}"
  ru: "Раньше в файле с тем же именем были другие работы. Они остаются, потому что в файле их больше нет. Чтобы удалить их насовсем, укажите --forget {path}"
converted:
  en: "All that {path} holds is now in assignment.sqlite, so you may delete that folder."
  ru: "Всё содержимое {path} теперь хранится в assignment.sqlite, так что эту папку можно удалить."
now-reached:
  en: "A mark for everyone now reaches answers that you had only read, so these marks may have changed: {names}."
  ru: "Балл для всех теперь действует и на ответы, которые вы только прочли, поэтому эти баллы могли измениться: {names}."
missing-few:
  en: "Missing ({count}): no answers from {names}."
  ru: "Не сдали работу ({count}): {names}."
missing-many:
  en: "Missing ({count}): no answers from {names} and others."
  ru: "Не сдали работу ({count}): {names} и другие."
no-path:
  en: "Name the scans or answer files to grade. To bring a results folder up to date, name it with -o."
  ru: "Укажите сканы или файлы с ответами. Чтобы обновить папку результатов, укажите её в -o."
forget-where:
  en: "--forget needs -o, with the results folder."
  ru: "Вместе с --forget нужно указать папку результатов через -o."
withdrawn:
  en: "Rulings that {path} has withdrawn: {count} ({which})."
  ru: "Решений, отозванных в {path}: {count} ({which})."
outdated:
  en: "Rows of {path} with marks that have been changed since: {count} ({which}). The later marks count."
  ru: "Строк {path} с баллами, которые с тех пор были изменены: {count} ({which}). Действуют более поздние."
own-marks:
  en: "The mark for everyone at {label} does not apply to those who have a mark of their own there ({count}): {names}."
  ru: "Общий балл за {label} не действует для тех, кому там выставлен свой ({count}): {names}."
excused-with-work:
  en: "Excused, though they have handed in work: {names}. To count it, withdraw “excused” at the marking desk or in review.csv."
  ru: "Освобождены, хотя сдали работу: {names}. Чтобы учесть её, отмените «освобождён» за столом проверки или в review.csv."
overtaken:
  en: "Marks were still being entered while this ran. They are kept; run it again to bring them in."
  ru: "Пока шла проверка, баллы продолжали вносить. Они сохранены; повторите команду, чтобы учесть их."

# Rulings on a whole paper
excused: {en: excused, ru: освобождение}
unclaimed: {en: "whose paper?", ru: "чья работа?"}
adjustment: {en: Adjustment, ru: Поправка}
is-excused: {en: "You are excused from this assignment.", ru: "Вы освобождены от этой работы."}
ruled-total: {en: "The teacher has set the total to {size}.", ru: "Преподаватель выставил итог: {size}."}
ruled-bonus: {en: "Bonus: {size}.", ru: "Бонус: {size}."}
ruled-penalty: {en: "Penalty: {size}.", ru: "Штраф: {size}."}
voided: {en: "{label} does not count: {comment}", ru: "{label} не учитывается: {comment}"}
final: {en: "**Final score: {total}.**", ru: "**Окончательный результат: {total}.**"}

# Moodle's grading worksheet, in Moodle's own words. The first title is the one that is written.
worksheet-identifier: {en: Identifier, ru: Идентификатор}
worksheet-name: {en: Full name, ru: Полное имя}
worksheet-grade: {en: Grade, ru: Оценка}
worksheet-maximum: {en: Maximum Grade, ru: Максимальная оценка}
worksheet-modified: {en: Last modified (grade), ru: Последнее изменение (оценка)}
worksheet-comments: {en: Feedback comments, ru: Отзыв в виде комментария}
participant: {en: "Participant {number}", ru: "Участник {number}"}

# The way back to the LMS
worksheet:
  en: "moodle.csv is your worksheet, filled in. It has no column of comments, so those in Moodle stay as they are."
  ru: "moodle.csv — ваша ведомость с оценками. Столбца с комментариями в ней нет, поэтому комментарии в Moodle не изменятся."
own-worksheet:
  en: "moodle.csv is a grading worksheet with marks out of {points}, and works if your Moodle is in English. For another scale or language, download the assignment's own worksheet and give it to --roster."
  ru: "moodle.csv — ведомость для Moodle с русским интерфейсом; максимальный балл в ней — {points}. Чтобы получить оценки в шкале задания или для другого языка, скачайте ведомость задания и укажите её в --roster."
worksheet-first:
  en: "In the assignment, choose “Upload grading worksheet”, and tick “Allow updating records that have been modified more recently in Moodle than in the spreadsheet”. Without that tick, Moodle skips some students."
  ru: "В задании выберите «Загрузить ведомость с оценками» и поставьте флажок «Разрешить обновление записей, которые были изменены в Moodle…». Без него Moodle пропустит часть студентов."
no-scale:
  en: "moodle.csv has no marks: the worksheet gives no maximum grade. Set the assignment's grade type to points, and download the worksheet again."
  ru: "В moodle.csv нет оценок: в ведомости не указана максимальная оценка. Выберите в задании тип оценки «Балл» и скачайте ведомость заново."
moodle-table:
  en: "The marks in moodle.csv and canvas.csv are out of {points}. To keep your course's own scale, give --roster its list from Moodle or Canvas."
  ru: "В moodle.csv и canvas.csv максимальный балл — {points}. Чтобы сохранить шкалу своего курса, укажите в --roster список из Moodle или Canvas."
feedback-zip:
  en: "Only after the marks, upload moodle-feedback.zip with “Upload multiple feedback files in a zip”."
  ru: "Только после оценок загрузите в задание архив moodle-feedback.zip как несколько файлов с отзывами."
canvas:
  en: "canvas.csv fills in “{name}”, out of {points}."
  ru: "В canvas.csv заполнен столбец «{name}», максимальный балл — {points}."
canvas-new:
  en: "canvas.csv adds a new assignment, “{name}”. To fill in one that is there, name it with --name: {titles}."
  ru: "canvas.csv добавит новое задание «{name}». Чтобы заполнить существующее, укажите его в --name: {titles}."
canvas-which:
  en: "canvas.csv has no marks: several assignments are called “{name}”. Give --name one of these: {titles}."
  ru: "В canvas.csv нет оценок: название «{name}» носят несколько заданий. Укажите в --name одно из них: {titles}."
