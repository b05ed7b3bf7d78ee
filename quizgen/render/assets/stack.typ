// Whole PDFs one after another, each starting on a front page.
#set document(date: none)
#set page("a4", margin: 0pt)
#for (path, pages) in json(bytes(sys.inputs.files)) {
  for number in range(1, pages + 1) { page(image(path, page: number)) }
  if calc.odd(pages) { page[] }
}
