"use strict";
// The HTML sheet keeps what is entered in its `Controls`, and saves it as an answer file.
const form = document.querySelector("form");
const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const fieldsets = all("fieldset");
const [owner, ...parts] = fieldsets;
const { response } = Controls;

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
  keep(target.closest("fieldset"));
  hideNotices();
});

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
  listParts("blank", blank);
  listParts("unfinished", unfinished);
  byId("no-name").hidden = Boolean(response(owner));
  if (blank.length || unfinished.length || !response(owner)) notify("gaps");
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
