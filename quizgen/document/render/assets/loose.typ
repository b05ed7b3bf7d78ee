// Loose sheets, from the JSON that pdf_pages.py makes.
#import "paper.typ": at, beside-codes, codes, headed, quiet, ruled
#let doc = json(read("data.json", encoding: none).slice("//".len()))
#let (width, height) = doc.size
#set document(title: doc.title, date: none)
#set text(10pt, font: "Libertinus Serif", lang: doc.lang)
#set page(width: width * 1mm, height: height * 1mm, margin: 0pt)

#let blank(label, share) = label + h(1.5mm) + box(width: share, stroke: (bottom: 0.5pt))
#let (name, sheet, question) = doc.blanks
#let name-ends = doc.name.at(0) + doc.name.at(2)
#for (side, drawn) in doc.sides {
  page({
    headed(doc.size, doc.title, doc.note)
    at((16, 30, name-ends - 18, 6), align(bottom, blank(name, 1fr)))
    at((name-ends + 2, 30, width - name-ends - 18, 6), align(bottom, blank(sheet, 3fr) + h(4mm) + blank(question, 1fr)))
    ruled(doc.size, doc.head, doc.ruling)
    codes(drawn)
    at((beside-codes, height - 14, width - 2 * beside-codes, 4), align(right + bottom, text(8.5pt, quiet, side)))
  })
}
