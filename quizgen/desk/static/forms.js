// What the fields of a form do to each other.

const main = document.querySelector("main");
const all = (selector) => [...main.querySelectorAll(selector)];
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const isText = (element) => element instanceof HTMLInputElement && element.type === "text";

/** For a page that has just come. */
export function arrange() {
  const first = main.querySelector("[autofocus]") ?? main;
  first.focus({ preventScroll: first === main });
  if (isText(first)) first.select();
  showShare();
}

export function changed(input) {
  input.classList.remove("offered");
  if (input.type === "checkbox" ? input.checked : input.value) {
    for (const name of input.dataset.clears?.split(" ") ?? []) {
      for (const other of all(`[name="${name}"]`)) {
        if (isText(other)) other.value = "";
        else other.checked = false;
      }
    }
  }
  if (input.checked && input.closest(".ticks")) input.parentElement.scrollIntoView({ block: "nearest" });
  if ("filter" in input.dataset) filter(input);
  showShare();
}

/** What the ticks add up to. The mark that is saved is the server's own sum. */
export function showShare() {
  const holder = main.querySelector("div[data-worth]");
  if (!holder) return;
  const ticked = all("[name=tick]:checked");
  const sum = ticked.reduce((total, tick) => total + Number(tick.dataset.worth), 0);
  const mark = Math.min(Math.max(sum, 0), holder.dataset.worth);
  const shown = mark.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });
  holder.querySelector("[name=mark]").placeholder = ticked.length || all("[name=none]:checked").length ? shown : "";
}

export function useComment(text) {
  const field = main.querySelector("[name=comment]");
  field.value = field.value === text ? "" : text;
  main.focus({ preventScroll: true });
}

/** Keep the rows that have a word for each typed one. A paper goes unasked only to a student who lacks one. */
function filter(input) {
  const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const typed = wordsOf(input.value);
  const having = (row, fits) => typed.every((one) => wordsOf(row.dataset.match).some((word) => fits(word, one)));
  for (const row of all("[data-match]")) {
    row.hidden = !("always" in row.dataset || having(row, (word, one) => word.startsWith(one)));
    row.querySelector("input").checked = false;
  }
  const left = typed.length ? all("[data-match]:not([hidden], [data-always])") : [];
  const exact = left.filter((row) => having(row, (word, one) => word === one));
  if (input.dataset.filter === "first") pick(exact[0] ?? left[0]);
  else if (left.length === 1 && "free" in left[0].dataset) pick(left[0]);
}

function pick(row) {
  if (!row) return;
  row.querySelector("input").checked = true;
  row.scrollIntoView({ block: "nearest" });
}

/** Move up or down a list. False if the page has none. */
export function step(by) {
  const rows = all("[data-match]:not([hidden])");
  const links = all("[data-step]").filter((link) => link.checkVisibility());
  const focused = document.activeElement;
  const at = links.indexOf(focused.closest(".point")?.firstElementChild ?? focused);
  if (rows.length) pick(rows[Math.max(rows.findIndex((row) => row.querySelector(":checked")) + by, 0)]);
  else if (at < 0) links.at(Math.min(by, 0))?.focus();
  else links[at + by]?.focus();
  return rows.length + links.length > 0;
}

/** Do what the browser would have done with a key, had it not been kept waiting. */
export function replay({ key, text, shift }) {
  const field = document.activeElement;
  if (key === "Tab") return tab(shift ? -1 : 1);
  if (!isText(field)) {
    if (key === " " && field.matches("input, button, summary")) field.click();
    return;
  }
  const { selectionStart: start, selectionEnd: end, value } = field;
  const none = start === end ? 1 : 0;
  const caret = { Home: 0, End: value.length, ArrowLeft: Math.max(start - none, 0), ArrowRight: end + none }[key];
  if (key === "Ctrl+a") return field.select();
  if (caret !== undefined) return field.setSelectionRange(caret, caret);
  if (key === "Backspace") field.setRangeText("", Math.max(start - none, 0), end, "end");
  else if (key === "Delete") field.setRangeText("", start, end + none, "end");
  else if (text) field.setRangeText(text, start, end, "end");
  changed(field);
}

function tab(by) {
  const stops = all("a[href], button, input, summary").filter((stop) => stop.checkVisibility());
  const stop = stops[stops.indexOf(document.activeElement) + by];
  stop?.focus();
  if (isText(stop)) stop.select();
}
