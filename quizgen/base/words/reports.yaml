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
  en: "Wrote to {path}: gradebook.csv and .xlsx, moodle.csv, canvas.csv, report.html, review.csv, feedback/. The one file to keep is assignment.sqlite."
  ru: "Записано в {path}: gradebook.csv и .xlsx, moodle.csv, canvas.csv, report.html, review.csv, feedback/. Всё главное хранится в одном файле assignment.sqlite."
diverted:
  en: "{path} has been edited, so it is left as it is. The new version is {new}."
  ru: "Файл {path} изменён вручную и оставлен как есть. Новая версия — {new}."
to-review:
  en: "Some marks wait for you. To give them in your browser, run: quizgen review {folder}\nOr enter them in {path}, then run this command again."
  ru: "Часть ответов ждёт вашей проверки. Чтобы проверить их в браузере, запустите: quizgen review {folder}\nИли впишите баллы в {path} и повторите эту команду."
review-copy:
  en: "{path} is not read. To take in its marks, run this, and then delete it: quizgen grade {path} -o {folder}"
  ru: "Файл {path} не прочитан. Чтобы учесть оценки из него, выполните команду и затем удалите его: quizgen grade {path} -o {folder}"
use-output:
  en: "Add -o DIR for a gradebook, feedback, a class report and a file in which to mark what is pending. Name one answer file to read its feedback here."
  ru: "Добавьте -o ПАПКА, чтобы получить ведомость, отзывы, отчёт по группе и файл для ручной проверки. Чтобы увидеть разбор здесь, укажите один файл с ответами."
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
  en: "--record adds one answered sheet, your own, to your drill history, and here there are {count}. Name your answer file alone."
  ru: "С --record в историю тренировок добавляется один ваш лист с ответами, а здесь их {count}. Укажите только свой файл с ответами."
no-ids:
  en: "Papers left out of moodle.csv and canvas.csv for want of an ID: {count}. Give --roster the class list from your LMS."
  ru: "Работ, не попавших в moodle.csv и canvas.csv из-за отсутствия ID: {count}. Укажите в --roster список группы из LMS."
skipped:
  en: "Skipped, as {why} ({count}): {files}"
  ru: "Пропущено: {why} ({count}): {files}"
forgotten:
  en: "Took out all that {path} had brought. To bring it back with its rulings, hand it in again."
  ru: "Всё, что было взято из {path}, убрано. Чтобы вернуть это вместе с решениями, передайте файл снова."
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
  en: "Name the answers to grade, or with -o a results folder to grade again."
  ru: "Укажите работы для проверки или, через -o, папку результатов, которую нужно обновить."
forget-where:
  en: "--forget needs -o, with the results folder that is to forget."
  ru: "Вместе с --forget нужно указать папку результатов через -o."
withdrawn:
  en: "Rulings that {path} has withdrawn: {count} ({which})."
  ru: "Решений, отозванных в {path}: {count} ({which})."
outdated:
  en: "Rows of {path} that were taken in before, and have been overruled since: {count} ({which}). The later rulings stand."
  ru: "Строк {path}, которые уже были учтены, а потом изменены: {count} ({which}). Действуют более поздние решения."
own-marks:
  en: "The mark for everyone at {label} does not apply to those who have a mark of their own there ({count}): {names}."
  ru: "Общий балл за {label} не действует для тех, кому там выставлен свой ({count}): {names}."
excused-with-work:
  en: "Excused, though they have handed in work: {names}. To count it, clear “excused” in review.csv."
  ru: "Освобождены, хотя сдали работу: {names}. Чтобы учесть её, сотрите «освобождён» в review.csv."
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
  en: "moodle.csv is a grading worksheet with marks out of {points}, for a Moodle that speaks English to you. To have them on the assignment's own scale, or in another language, download its worksheet and give that to --roster."
  ru: "moodle.csv — ведомость для Moodle с русским интерфейсом; максимальный балл в ней — {points}. Чтобы получить оценки в шкале задания или для другого языка, скачайте ведомость задания и укажите её в --roster."
worksheet-first:
  en: "In the assignment, choose “Upload grading worksheet”, and tick “Allow updating records that have been modified more recently in Moodle than in the spreadsheet”. Without that tick, Moodle skips some students."
  ru: "В задании выберите «Загрузить ведомость с оценками» и поставьте флажок «Разрешить обновление записей, которые были изменены в Moodle…». Без него Moodle пропустит часть студентов."
no-scale:
  en: "moodle.csv has no marks: the worksheet gives no maximum grade. Set the assignment's grade type to points, and download the worksheet again."
  ru: "В moodle.csv нет оценок: в ведомости не указана максимальная оценка. Выберите в задании тип оценки «Балл» и скачайте ведомость заново."
moodle-table:
  en: "moodle.csv and canvas.csv have marks out of {points}, and Canvas will make that the assignment's maximum. To keep an assignment's own scale, give --roster its Moodle worksheet or your Canvas gradebook."
  ru: "В moodle.csv и canvas.csv максимальный балл — {points}, и Canvas сделает его максимумом задания. Чтобы сохранить шкалу задания, укажите в --roster его ведомость из Moodle или журнал из Canvas."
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
