# Scans and photos of answer pages
install:
  en: "Reading scans and photos takes an extra part of quizgen. In its folder, run: pip install \".[scan]\""
  ru: "Чтобы читать сканы и фотографии, нужно дополнение к quizgen. В его папке выполните: pip install \".[scan]\""
damaged:
  en: "This is not a PDF, JPEG, PNG, TIFF, WebP or HEIC that can be opened: it is damaged, or locked with a password."
  ru: "Файл не открывается как PDF, JPEG, PNG, TIFF, WebP или HEIC: он повреждён или защищён паролем."
many-pages:
  en: "A file may hold at most {limit} pages. Split it."
  ru: "В одном файле может быть не больше {limit} страниц. Разделите его."
large-picture:
  en: "A picture may have at most {limit} megapixels. Scan it at 200 or 300 dpi."
  ru: "Размер изображения не должен превышать {limit} Мп. Отсканируйте страницу с разрешением 200 или 300 dpi."
reading: {en: "Reading pages: {done} of {total}", ru: "Чтение страниц: {done} из {total}"}

# Pages
on-page: {en: "Page {pages}. {cause}", ru: "Страница {pages}. {cause}"}
on-pages: {en: "Pages {pages}. {cause}", ru: "Страницы {pages}. {cause}"}
of-sheet: {en: "Sheet {sheet}. {cause}", ru: "Лист {sheet}. {cause}"}
blank: {en: "Blank.", ru: "Пусто."}
unknown:
  en: No code was found here. Say at the marking desk whose page it is, or scan it again with its corners in view.
  ru: Код не найден. Укажите за столом проверки, чья это страница, или отсканируйте её заново вместе с углами.
other-exam:
  en: "From another exam: there is no key for sheet {sheets}."
  ru: "Из другой работы: нет ключа к листу {sheets}."
unused:
  en: "Nothing is written on this page of sheet {sheet}, so it is not counted."
  ru: "На этом бланке листа {sheet} ничего не написано, поэтому он не учтён."
repeated:
  en: "This page of sheet {sheet} is also in {other}, and is counted once."
  ru: "Этот бланк листа {sheet} есть и в {other}; он учтён один раз."
read-otherwise:
  en: "{student}, {label}: the new picture clearly reads “{read}”, and you have read it otherwise. Your reading stands until you withdraw it."
  ru: "{student}, {label}: на новом снимке ясно читается «{read}», а вы прочли иначе. Ваше прочтение действует, пока вы его не отмените."
this-file: {en: "this file, on page {page}", ru: "этом же файле, на странице {page}"}
missing:
  en: "Answer page {number} of sheet {sheet} is missing. Its questions wait until you add it or mark them."
  ru: "Не хватает бланка {number} листа {sheet}. Его вопросы ждут, пока вы не добавите бланк или не поставите баллы."
hidden:
  en: "A page of sheet {sheet} lies under another page here, so it is not graded. Scan it by itself."
  ru: "Бланк листа {sheet} закрыт здесь другой страницей и поэтому не проверен. Отсканируйте его отдельно."

# Why a page cannot be read well
page-unseen:
  en: "Much of this page is cut off, covered or crumpled. Lay it flat and scan the whole of it again."
  ru: "Значительная часть бланка обрезана, закрыта или смята. Расправьте его и отсканируйте заново целиком."
page-faint:
  en: "Writing on this page is too faint, or may have been lost. Scan it again in grey or colour, with no filter and no glare."
  ru: "Записи на бланке слишком бледные или могли пропасть. Отсканируйте его заново в оттенках серого или в цвете, без фильтров и бликов."
page-unclear:
  en: "Much of this page cannot be made out. If the picture is blurred or dirty, scan it again at 200 dpi or more."
  ru: "Многое на бланке не удаётся разобрать. Если снимок размыт или загрязнён, отсканируйте бланк заново с разрешением от 200 dpi."

# Whose it is
handwritten-name:
  en: "The name on this paper is written by hand."
  ru: "Работа подписана от руки."
unsigned:
  en: "The boxes for the name and the ID are empty."
  ru: "Поля для имени и ID не заполнены."
signed-over:
  en: "The sheet was issued to {owner}, but something is written beside the printed name."
  ru: "Лист выдан на имя {owner}, но рядом с напечатанным именем что-то написано."
two-hands:
  en: "The sheet was issued to {owner}, and it has come in twice, with different writing."
  ru: "Лист выдан на имя {owner} и сдан дважды, с разными записями."

# Why a person must look at a box
no-page: {en: "Its answer page is missing.", ru: "Нет бланка с этим вопросом."}
faint: {en: "The writing is faint.", ru: "Запись слишком бледная."}
overflowing: {en: "The writing runs out of its box.", ru: "Запись выходит за рамку."}
crossed-out: {en: "Something is crossed out or corrected.", ru: "Есть зачёркивание или исправление."}
stacked: {en: "It is written on two lines, as a fraction is.", ru: "Запись в две строки, как у дроби."}
unclear: {en: "The writing is hard to read.", ru: "Запись неразборчива."}
writing: {en: "Handwritten words and formulas are read by a person.", ru: "Слова и формулы, написанные от руки, читает человек."}
unseen: {en: "Its box is not in the picture, or cannot be made out.", ru: "Поле не попало на снимок или не различимо."}
washed:
  en: "It looks empty, but its outline came out faded or marred, so writing may have been lost here. Look at the paper."
  ru: "Поле выглядит пустым, но его рамка вышла бледной или повреждённой: запись тоже могла пропасть. Сверьтесь с бумагой."
beside: {en: "Something is written near its box.", ru: "Рядом с полем что-то написано."}
rival: {en: "It may also read {rival}.", ru: "Можно прочитать и как {rival}."}
may-carry:
  en: "It may follow from an earlier answer that is in doubt."
  ru: "Ответ может следовать из предыдущего, а тот под сомнением."
