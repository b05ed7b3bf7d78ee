"use strict";
// The HTML sheet keeps what is entered in its `Controls`, and saves it as an answer file.
const form = document.querySelector("form");
const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const fieldsets = all("[data-label]");
const [owner, ...parts] = fieldsets;
const { response } = Controls;

// Checking the form of what is typed, by the rewrites of `answers/reading/forms.py`

const { rewrites, forms } = JSON.parse(byId("checks").textContent);

function isWellFormed(typed, numbers) {
  let text = typed.trim().toLowerCase();
  for (const [pattern, replacement] of numbers.map((number) => rewrites[number])) {
    for (let before; text !== before; ) {
      before = text;
      text = text.replace(new RegExp(pattern, "gu"), replacement);
    }
  }
  return text === "OK";
}

function markDoubts(part) {
  const numbers = forms[part.dataset.label];
  if (!numbers) return;
  const isSetAside = part.querySelector(".nothing :checked");
  for (const box of all("input:not([type]), textarea", part)) {
    const isDoubtful = !isSetAside && box.value.trim() !== "" && !isWellFormed(box.value, numbers);
    box.setAttribute("aria-invalid", isDoubtful);
  }
  part.dataset.doubt = hasDoubts(part) ? form.dataset.doubt : "";
}

const hasDoubts = (part) => part.querySelector("[aria-invalid=true]") !== null;

// Keeping the work. Every tab of this sheet shares one record, with the state of each part's controls.

const slot = `quizgen ${form.dataset.sheet}`;
let isKept = true;

function withStorage(action) {
  try {
    if (isKept) action();
  } catch {
    isKept = false;
  }
}

const record = () => JSON.parse(localStorage.getItem(slot)) ?? {};

function keep(part) {
  const states = Controls.state(part);
  withStorage(() => localStorage.setItem(slot, JSON.stringify({ ...record(), [part.dataset.label]: states })));
  // Where the browser keeps nothing, it asks before the work is lost.
  if (!isKept) onbeforeunload = (event) => event.preventDefault();
}

function show(kept) {
  for (const part of fieldsets) Controls.restore(part, kept[part.dataset.label]);
  parts.filter((part) => !part.contains(document.activeElement)).forEach(markDoubts);
}

const restore = () => withStorage(() => show(record()));

function begin() {
  byId("earlier").hidden = true;
  form.hidden = false;
  dispatchEvent(new Event("resize")); // nothing could be measured while it was hidden
  withStorage(() => sessionStorage.setItem(slot, "begun"));
  restore();
}

function erase() {
  if (!confirm(byId("erase").dataset.ask)) return;
  withStorage(() => localStorage.removeItem(slot));
  show({});
  hideNotices();
  begin();
  scrollTo(0, 0);
}

// Answering

form.addEventListener("input", ({ target }) => {
  const part = target.closest("[data-label]");
  keep(part);
  hideNotices();
  // A doubt goes as soon as it is mended, but none is raised about a half-typed answer.
  if (hasDoubts(part)) markDoubts(part);
});
form.addEventListener("change", ({ target }) => markDoubts(target.closest("[data-label]")));

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  const stops = all("input, textarea, button.option, #save");
  stops.slice(stops.indexOf(event.target) + 1).find((stop) => !stop.closest(".nothing")).focus();
});

// Saving

function hideNotices() {
  byId("gaps").hidden = byId("done").hidden = true;
}

function notify(id) {
  hideNotices();
  byId(id).hidden = false;
  byId(id).focus();
}

function listParts(id, listed) {
  const links = listed.flatMap(({ dataset: { label } }) => [
    Object.assign(document.createElement("a"), { href: `#label-${label}`, textContent: label }),
    " ",
  ]);
  byId(id).lastChild.replaceChildren(...links);
  byId(id).hidden = !listed.length;
}

function check() {
  restore();
  const blank = parts.filter((part) => !response(part));
  const unfinished = parts.filter(Controls.isUnfinished);
  parts.forEach(markDoubts);
  const doubtful = parts.filter(hasDoubts);
  listParts("doubtful", doubtful);
  listParts("blank", blank);
  listParts("unfinished", unfinished);
  byId("no-name").hidden = Boolean(response(owner));
  if (blank.length || unfinished.length || doubtful.length || !response(owner)) notify("gaps");
  else save();
}

function save() {
  restore();
  // After this first line, the reader takes each line that starts with four spaces for more of the answer.
  const heading = ["# quizgen answers 2", `sheet: ${form.dataset.sheet}`];
  const indented = (text) => text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/).join("\n    ");
  const lines = [...heading, ...fieldsets.map((part) => `${part.dataset.label}: ${indented(response(part))}`)];
  const name = response(owner).normalize().slice(0, 50).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([lines.join("\n") + "\n"], { type: "text/plain;charset=utf-8" }));
  link.download = `${[...name, form.dataset.sheet].join("-")}.answers.txt`;
  link.click();
  onbeforeunload = null;
  byId("saved").lastChild.textContent = link.download;
  byId("answered").lastChild.textContent = `${parts.filter(response).length} / ${parts.length}`;
  listParts("still-doubtful", parts.filter((part) => hasDoubts(part) || Controls.isUnfinished(part)));
  notify("done");
}

byId("save").addEventListener("click", check);
byId("save-anyway").addEventListener("click", save);
byId("resume").addEventListener("click", begin);
byId("afresh").addEventListener("click", erase);
byId("erase").addEventListener("click", erase);
// A tab that was asleep has missed what the others stored.
addEventListener("focus", restore);
addEventListener("storage", ({ key }) => {
  if (key !== slot) return;
  hideNotices();
  restore();
});

byId("no-script").remove();
form.querySelector("footer").hidden = false;
// A reload goes straight on. In a new tab, the work may be somebody else's.
withStorage(() => (form.hidden = localStorage.getItem(slot) !== null && !sessionStorage.getItem(slot)));
if (form.hidden) byId("earlier").hidden = false;
else begin();
