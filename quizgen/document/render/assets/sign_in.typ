// Lists for the exam room, from the JSON that sign_in.py makes. Each starts a leaf.
#import "paper.typ": quiet
#let doc = json(read("data.json", encoding: none).slice("//".len()))
#set document(title: doc.lists.first().title, date: none)
#set text(10.5pt, font: "Libertinus Serif", lang: doc.lang)
#set page(width: doc.size.first() * 1mm, height: doc.size.last() * 1mm, margin: 16mm, numbering: "1 / 1")
#show regex("[@._]"): sign => sign + sym.zws  // an email address may wrap

#for (index, one) in doc.lists.enumerate() {
  if index > 0 { pagebreak(to: "odd") }
  table(
    columns: one.shares.map(share => if share == 0 { auto } else { share * 1fr }),
    align: horizon, inset: (x: 5pt, y: 3.1mm), stroke: 0.4pt + luma(40%),
    table.header(
      table.cell(colspan: one.titles.len(), stroke: none, inset: (x: 0pt, top: 0pt), {
        text(15pt, weight: "bold", one.title) + linebreak() + text(quiet, doc.about)
      }),
      ..one.titles.map(strong),
    ),
    ..one.rows.flatten().map(cell => table.cell(breakable: false, cell)),
  )
}
