"use strict";
// The controls of `html_controls.py`. Each `fieldset.reply` works as soon as it is on the page, and sends
// an `input` event whenever its response changes. What the response means is for Python to say.
const Controls = (() => {
  const all = (selector, part) => [...part.querySelectorAll(selector)];
  const fields = (part) => all("input, select, textarea", part);
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  const boxes = (part) => fields(part).filter((field) => !isTick(field));
  const isEmpty = (box) => !box.value.trim();
  const nothing = (part) => part.querySelector(".nothing input");

  function response(part) {
    if (nothing(part)?.checked) return nothing(part).value;
    if (boxes(part).every(isEmpty)) return all("input:checked", part).map((tick) => tick.value).join("; ");
    // The question mark keeps the other items in their positions.
    return boxes(part).map((box) => box.value.trim() || "?").join("; ");
  }

  function isUnfinished(part) {
    return boxes(part).some(isEmpty) && !boxes(part).every(isEmpty);
  }

  function state(part) {
    return fields(part).map((field) => (isTick(field) ? field.checked : field.value));
  }

  function restore(part, states = []) {
    for (const [index, field] of fields(part).entries()) {
      if (isTick(field)) field.checked = states[index] ?? false;
      else field.value = states[index] ?? field.defaultValue ?? "";
    }
    redraw(part);
  }

  function redraw(part) {
    const options = all("button.option", part);
    const places = all("select", part);
    for (const place of places) {
      const text = options[place.value - 1]?.lastChild.cloneNode(true);
      place.nextSibling.replaceWith(text ?? document.createElement("span"));
    }
    for (const option of options) {
      option.classList.toggle("used", places.some((place) => place.value === option.value));
    }
    // A click comes after its radio is checked, and this says whether it was so before.
    for (const radio of all("[type=radio]", part)) radio.defaultChecked = radio.checked;
    all("textarea", part).forEach(grow);
  }

  function grow(essay) {
    // The part keeps its height meanwhile, or the page would jump.
    essay.parentNode.style.minHeight = `${essay.offsetHeight}px`;
    essay.style.height = "";
    essay.style.height = `${essay.scrollHeight + 2}px`;
    essay.parentNode.style.minHeight = "";
  }

  function change(field, property, value) {
    if (!field) return;
    field[property] = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function tapped(part, target) {
    const option = target.closest("button.option");
    if (option && !option.matches(".once.used")) {
      change(boxes(part).find(isEmpty), "value", option.value);
    } else if (target.closest(".undo")) {
      change(boxes(part).findLast((place) => !isEmpty(place)), "value", "");
    } else if (target.type === "radio" && target.defaultChecked) {
      change(target, "checked", false);
    }
  }

  // "None" only sets the other answers aside, so that they are still there when it is taken back.
  function edited(part, target) {
    if (nothing(part) && target !== nothing(part)) nothing(part).checked = false;
    redraw(part);
  }

  // These run while the event is on its way down, so the page's own listeners find the part up to date.
  for (const [type, action] of [["click", tapped], ["input", edited]]) {
    const listener = ({ target }) => {
      const part = target.closest?.("fieldset.reply");
      if (part) action(part, target);
    };
    addEventListener(type, listener, { capture: true });
  }
  addEventListener("resize", () => all(".reply textarea", document).forEach(grow));

  return { response, isUnfinished, state, restore };
})();
