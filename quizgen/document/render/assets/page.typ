// Lays out the JSON that pdf.py makes of a document. Only formulas, which notation/tex has checked, are evaluated.
// For speed, keep whatever differs between documents out of the styles: Typst reuses the layout of what the last
// ten documents had in the same place and under the same styles.
#import "paper.typ": at, beside-codes, codes, fitted, headed, pale, quiet, ruled
#let doc = json(read("data.json", encoding: none).slice("//".len()))
#let zoom = doc.zoom  // of large print
#let gap = if doc.answer_pages == () or zoom > 1 { 15pt } else { 11pt }  // above a heading
#let faint = 0.4pt + luma(60%)

// Typst breaks lines only in a formula that runs in the text, so one too wide for the page is set that way.
#let displayed(source, short) = {
  let body = eval(source, mode: "math").body
  let whole = math.equation(block: true, body)
  if short and zoom == 1 { whole } else {
    context if measure(whole).width < 160mm { whole } else { align(center, par(leading: 1.3em, $display(body)$)) }
  }
}

#let inline(spans) = if type(spans) == str { spans } else {
  for (style, body) in spans {
    if style == "text" { body }
    else if style == "math" { eval(body, mode: "math") }
    else if style == "unbroken math" { box(eval(body, mode: "math")) }
    else if style == "display" { displayed(body, true) }
    else if style == "long display" { displayed(body, false) }
    else if style == "strong" { strong(body) }
    else if style == "em" { emph(body) }
    else if style == "paragraph" { inline(body.first()) }
    else if style == "bullets" { list(indent: 0.5em, ..body.map(inline)) }
    else if style == "numbers" { enum(indent: 0.5em, ..body.map(inline)) }
    else { raw(body) }
  }
}

#let field(label, width, height) = rect(
  width: width, height: height, inset: 2.5pt, stroke: 0.6pt, radius: 2pt,
  align(left + top, text(7pt * zoom, quiet, label)),
)

// In one piece, unless no page could hold it. Only what may be that tall is measured.
#let unbroken(body, short) = if short { block(width: 100%, breakable: false, body) } else {
  context block(width: 100%, breakable: measure(body, width: 166mm).height > 160mm, body)
}

// One block to a call, as Typst remembers calls.
#let draw((kind, ..rest)) = {
  if kind == "paragraph" {
    let (words, note) = rest
    parbreak() + inline(words)
    if words != "" and note != "" { h(0.4em) + [ ] }
    if note != "" { text(0.92em, quiet, inline(note)) }
    parbreak()
  } else if kind == "heading" {
    let (title, aside) = rest
    block(
      width: 100%, above: gap, below: 7pt, sticky: true, inset: (bottom: 4pt), stroke: (bottom: faint),
      text(1.1em, weight: "bold", inline(title)) + h(1fr) + box(text(9.5pt * zoom, inline(aside))),
    )
  } else if kind == "minor" {
    block(above: 10pt, below: 6pt, sticky: true, text(weight: "bold", style: "italic", inline(rest.first())))
  } else if kind == "options" {
    let (across, items) = rest
    if across {
      par(items.enumerate(start: 1).map(((number, item)) => box[#number)#h(0.5em)#inline(item)]).join(h(2.2em)))
    } else { enum(numbering: "1)", spacing: 0.7em, ..items.map(inline)) }
  } else if kind == "item" {
    let (label, above, beside, size, short) = rest
    let width = (short: 32mm, long: 58mm).at(size, default: none)
    let body = {
      set par(spacing: 0.7em)
      place(dx: -8mm * zoom, text(weight: "bold", label))
      above.map(draw).join()
      if width == none { beside.map(draw).join() } else {
        grid(columns: (1fr, width), column-gutter: 5mm, beside.map(draw).join(), grid.cell(align: bottom, field(label, width, 9mm * zoom)))
      }
      if size == "lines" { field(label, 100%, 40mm) }
    }
    block(width: 100%, inset: (left: if label == "" { 0mm } else { 8mm * zoom }), breakable: not short, body)
  } else if kind == "table" {
    let (across, sides, cells, short, digits) = rest
    let head = if across { 0 } else { sides.len() }
    set text(0.95em, hyphenate: false)
    unbroken(align(center, table(
      // Cells of a known size spare Typst from setting each of them three times.
      columns: if digits == 0 { sides.len() } else { (auto,) + (digits * 0.5em + 10pt,) * (sides.len() - 1) },
      rows: if digits == 0 { auto } else { 0.66em + 7pt },
      align: sides.map(prose => horizon + if prose { left } else { center }),
      ..if across { (table.vline(x: 1, stroke: 0.7pt),) } else {
        (table.header(..cells.slice(0, head).map(inline), table.hline(stroke: 0.7pt)),)
      },
      ..cells.slice(head).map(inline),
    )), short)
  } else if kind == "plot" {
    align(center, image(bytes(rest.first()), format: "svg", width: rest.last() * 1mm))
  } else if kind == "code" {
    let (source, short) = rest
    unbroken(block(width: 100%, inset: 6pt, stroke: (left: 1.5pt + luma(70%)), raw(source, block: true)), short)
  } else if kind == "room" {
    let (height, optional) = rest
    if optional { v(height * 1mm, weak: true) } else { block(height: height * 1mm, above: 0pt, below: 0pt) }
  } else if kind == "run" {
    let (blocks, whole, sticky) = rest
    let settings = (width: 100%, breakable: not whole, sticky: sticky)
    // Typst reuses the layout of the nth block made by a line. So a question, which opens with a heading, has its own.
    if blocks.len() > 0 and blocks.first().first() == "heading" { block(..settings, above: gap, blocks.map(draw).join()) }
    else { block(..settings, above: auto, blocks.map(draw).join()) }
  }
}

#let boxes(outline, boxes, rules, captions) = {
  for (x, y, width) in rules { place(dx: x * 1mm, dy: y * 1mm, line(length: width * 1mm, stroke: pale)) }
  for one in boxes { at(one, rect(width: 100%, height: 100%, stroke: outline * 1mm)) }
  for (words, place, names) in captions {
    let size = if zoom > 1 { 16pt } else { (option: 9pt, label: 10.5pt).at(names, default: 9.5pt) }
    at(place, text(size, if names == "option" { align(center + bottom, text(bottom-edge: "descender", words)) }
      else if names == "working" { align(left + bottom, text(bottom-edge: "descender", words)) }
      else if names == "owner" { align(right + horizon, words) }
      else { align(right + horizon, fitted(text(weight: "bold", words))) }))
  }
}

#let (width, height) = doc.size
#let tight = doc.answer_pages != ()  // nobody writes between these questions
#set text(zoom * if doc.wide { 9pt } else if doc.squeezed { 9.5pt } else if tight { 10pt } else { 10.5pt }, font: "Libertinus Serif", lang: doc.lang)
#set par(leading: 0.56em, spacing: 0.85em)
#set table(stroke: faint, inset: (x: 5pt, y: 3.5pt))
#set table(inset: (x: 3pt, y: 4.5pt), fill: (_, row) => if calc.odd(row) { luma(94%) }) if doc.wide
// The footer looks its text up: in a style, it would keep Typst from reusing the layout of another sheet.
#let footer(zoom) = context text(8.5pt * zoom, quiet, {
  query(<footer>).first().value + h(1fr) + counter(page).display("1 / 1", both: true)
})
#set page(width: width * 1mm, height: height * 1mm, flipped: doc.wide, footer: footer(zoom))
#set page(margin: if tight { (x: 16mm, y: 20.5mm) } else { (x: 18mm, top: 16mm, bottom: 20mm) })

// A booklet's page looks its codes up, for the same reason.
#let coded = context {
  let (size, booklet) = query(<booklet>).first().value
  if here().page() == 1 { query(<owner>).first().value }
  codes(booklet.codes.at(here().page() - 1, default: ()))
  at((beside-codes, size.last() - 14, size.first() - 2 * beside-codes, 4), align(bottom, footer(zoom)))
}
#let rough-if-empty = context if here().page() > locate(<last-question>).page() {
  let (size, booklet) = query(<booklet>).first().value
  headed(size, ..booklet.rough, zoom: zoom)
}
#set page(footer: none, background: align(top + left, box(width: 100%, height: 100%, coded + rough-if-empty))) if tight

#for one in doc.marked_pages {
  page(margin: 0pt, footer: none, {
    let inks = (all: rgb("#1a7f37"), some: rgb("#9a6700"), "none": rgb("#cf222e"), waiting: luma(35%))
    let tag(ink, words) = box(fill: white, stroke: 0.6pt + ink, radius: 2pt, inset: (x: 2.5pt, y: 1.5pt), text(ink, weight: "bold", words))
    place(image(bytes(one.picture), format: "svg", width: 100%))
    for (words, (x, y, across, down), earned) in one.stamps {
      at((x - 0.7, y - 0.7, across + 1.4, down + 1.4), rect(width: 100%, height: 100%, radius: 2pt, stroke: 0.9pt + inks.at(earned)))
      at((x + across - 30, y + down + 0.2, 30.7, 4), align(right, text(8.5pt, tag(inks.at(earned), words))))
    }
    if one.total != "" { at((32, height - 26, width - 64, 11), block(width: 100%, height: 100%, fill: white, align(center + horizon, text(16pt, weight: "bold", one.total)))) }
  })
}
#metadata(doc.footer) <footer>
#metadata((doc.size, doc.booklet)) <booklet>

#let code = doc.sheet_label + " " + text(12pt, weight: "bold", doc.sheet)
#let owner(size) = doc.name_label + ": " + text(size, weight: "bold", doc.student)
// A booklet tells whose it is at a fixed place, which is hidden from markers.
#metadata(if doc.student != "" {
  let (x, y, across, down) = doc.bands.name
  let lines = (owner(calc.max(12pt, 10pt * zoom)), doc.sitting).filter(one => one != "")
  at((x + 1, y + 1, across - 2, down - 3), align(bottom, text(10pt * zoom, stack(spacing: 2.2mm, ..lines.map(fitted)))))
}) <owner>
#if tight { v(1.5mm) }
#block(width: 100%, inset: (bottom: 6pt), stroke: (bottom: 1pt), grid(
  columns: (1fr, auto), column-gutter: 8mm, align: bottom, text(if zoom > 1 { 20pt } else { 17pt }, weight: "bold", doc.title), code,
))
#if not tight and doc.student != "" { block(owner(12pt * zoom)) } else if not tight and doc.to_fill_in {
  block(above: 20pt, doc.name_label + ": " + box(width: 1fr, stroke: (bottom: 0.5pt)))
}
#doc.blocks.map(draw).join()
#metadata(none) <last-question>

// Each answer page is the front of a leaf of its own.
#if tight { pagebreak(to: "odd") }
#for one in doc.answer_pages {
  page(margin: 0pt, background: none, {
    set text(10pt)  // whatever the questions have, as the scanner sets the name again without them
    let left = (width - 184) / 2 + 10
    at((left, 10, width - left - 32, 7), align(bottom, fitted(text(15pt, weight: "bold", doc.title))))
    at((left, 19, width - left - 32, 5), align(bottom, text(12pt, one.title) + h(1fr) + code))
    if doc.seat != "" {
      let (x, _, across, _) = doc.bands.seat
      at((x + 1, 19, across - 2, 5), align(center + bottom, fitted(doc.seat)))
    }
    if doc.student != "" { at((left, 28.5, 172, 11), align(horizon, fitted(owner(12pt)))) }
    at((30, height - 25, width - 60, 10), align(center, text(9pt, par(leading: 0.45em, one.note))))
    boxes(one.outline, one.boxes, one.rules, one.captions)
    codes(one.codes)
    at((32, height - 14, width - 64, 4), align(bottom, footer(1)))
  })
  page(margin: 0pt, background: none, {
    headed(doc.size, ..doc.booklet.overleaf, zoom: zoom)
    ruled(doc.size, 26, doc.booklet.ruling)
    coded
  })
}

// Last, since a style above the questions would keep Typst from reusing the handout's layout in the solutions.
#set document(title: doc.title, date: none)
#metadata(none)
