# The pages of a script besides its answer pages
loose:
  en: "A loose sheet with writing. Say at the marking desk whose it is."
  ru: "Отдельный лист с записями. Укажите за столом проверки, чей он."
no-answer-page:
  en: "Pages of sheet {sheet} came with nothing written on them, and without its answer page. Find that page and scan it."
  ru: "Страницы листа {sheet} пришли без записей и без бланка ответов. Найдите бланк и отсканируйте его."
elsewhere:
  en: "Its box is empty, and the answer may be on another page."
  ru: "Поле пусто, но ответ может быть на другой странице."
working:
  en: "The answer does not earn full marks, and the working may earn some."
  ru: "Ответ не получает полного балла, но баллы может принести ход решения."
right-method:
  en: The method is right
  ru: Метод верный
right-steps:
  en: The steps are right, but for a slip
  ru: Выкладки верны, не считая описки
rubric:
  en: "The rubric, with what each point adds or takes off:"
  ru: "Критерии, и сколько каждый добавляет или снимает:"
merged:
  en: "From {path}, new rulings: {count}. Of these, changes to a rubric: {rubric}."
  ru: "Из {path} взято новых решений: {count}. Из них изменений в критериях: {rubric}."
