// What was ticked and typed at an answer and not saved. It is there again when the answer is.

const main = document.querySelector("main");
const drafts = new Map();
const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden])")];
const isChanged = (field) => field.checked !== field.defaultChecked || field.value !== field.defaultValue;

export const entries = (form) => [...new FormData(form)];

export function fill(form, filled) {
  for (const field of fieldsOf(form)) {
    const values = filled.filter(([name]) => name === field.name).map(([, value]) => value);
    if (field.type === "text") field.value = values[0] ?? "";
    else field.checked = values.includes(field.value);
  }
}

export function keepDraft() {
  const form = main.querySelector("[data-draft]");
  if (!form) return;
  if (fieldsOf(form).some(isChanged)) drafts.set(form.dataset.draft, entries(form));
  else drafts.delete(form.dataset.draft);
}

export function dropDraft(form) {
  drafts.delete(form.dataset.draft);
  delete form.dataset.draft;
}

export function restoreDraft() {
  const form = main.querySelector("[data-draft]");
  if (!drafts.has(form?.dataset.draft)) return;
  fill(form, drafts.get(form.dataset.draft));
  form.querySelector("#unsaved").hidden = !fieldsOf(form).some(isChanged);
}
