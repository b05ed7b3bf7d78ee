extra:
  en: "A site needs one more install. In quizgen's folder, run: pip install \".[site]\""
  ru: "Для сайта нужно дополнение. Выполните в папке quizgen: pip install \".[site]\""
no-runtime:
  en: "The site's Python could not be fetched or built. The first export needs the network. The reason given:\n{reason}"
  ru: "Не удалось скачать или собрать Python для сайта. Для первого экспорта нужна сеть. Причина:\n{reason}"
not-empty:
  en: "{path} is in use: what is there would be published too. Give a new folder, or one that holds an earlier site."
  ru: "Путь {path} занят: всё, что там есть, тоже попало бы на сайт. Укажите новую папку или папку с прежним сайтом."
no-exam:
  en: "Anybody can read a site's keys, so it is only for practice. Name topics or exercises, not the exam {path}."
  ru: "На сайте лежат и ответы, поэтому он годится только для тренировки. Укажите темы или задачи, а не экзамен {path}."
whole-entries:
  en: "A site holds an entry of yours whole, with all its questions. Name “{entry}” itself, or leave it out."
  ru: "Ваша задача попадает на сайт целиком, со всеми вопросами. Укажите саму «{entry}» или не указывайте её."
no-language:
  en: "“{entry}” is not written in the site's language. Translate it, or choose with --lang one that every entry has."
  ru: "Задача «{entry}» не написана на языке сайта. Переведите её или укажите в --lang язык, который есть у всех задач."
working:
  en: "Building the site. The first time, this takes a minute and needs the network."
  ru: "Собираем сайт. В первый раз это займёт около минуты и потребует сети."
wrote: {en: "Wrote {path}: {entries}.", ru: "Записано в {path}: {entries}."}
next:
  en: "Put the folder on any web host with HTTPS. Anyone who has the link can read its keys. To try it here: python -m http.server -b 127.0.0.1 -d {path}"
  ru: "Выложите папку на любой хостинг с HTTPS. Ответы сможет прочитать любой, у кого есть ссылка. Проверить здесь: python -m http.server -b 127.0.0.1 -d {path}"
serving:
  en: "The drill is at the address below. Ctrl+C closes it."
  ru: "Тренажёр работает по адресу ниже. Ctrl+C закрывает его."
