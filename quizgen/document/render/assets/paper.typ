// What has a fixed place on a page. Lengths are millimetres from its top left.
#let quiet = luma(25%)
#let pale = 0.3pt + luma(80%)  // of a rule to write on
#let beside-codes = 22  // from each side, of words that are level with a small code

#let at((x, y, width, height), body) = place(dx: x * 1mm, dy: y * 1mm, box(width: width * 1mm, height: height * 1mm, body))

// One line, made smaller if it would be wider than its place.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width + 1pt, body)) }
})

#let codes(drawn) = for (svg, place) in drawn { at(place, image(bytes(svg), format: "svg", width: 100%)) }

// It stays above an answer page's name, so as not to show through there.
#let headed((width, _), title, note, zoom: 1) = {
  let across = width - 2 * beside-codes
  at((beside-codes, 9, across, 7), align(bottom, fitted(text(calc.max(14pt, 11pt * zoom), weight: "bold", title))))
  at((beside-codes, 17.5, across, 5), align(horizon, fitted(text(10pt * zoom, note))))
}

#let ruled((width, height), top, ruling) = for y in range(top + ruling, int(height) - 22, step: ruling) {
  place(dx: 16mm, dy: y * 1mm, line(length: (width - 32) * 1mm, stroke: pale))
}
