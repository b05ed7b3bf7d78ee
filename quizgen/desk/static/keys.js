// The keyboard and the mouse. An element names its key in `data-key`.

import { entries, fill } from "./drafts.js";
import { arrange, changed, isText, replay, showShare, step, useComment } from "./forms.js";
import { ahead, go, halt, isBusy, isHalted, mainForm, onIdle, submit, undo } from "./requests.js";

const main = document.querySelector("main");
const help = document.querySelector("#help");
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Process"];

/** A key by the name that pages use, which is the same in a Russian layout, and the text that it types. */
function strokeOf(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey; // with Alt, it is AltGr
  const text = [...event.key].length === 1 && !isCommand ? event.key : "";
  const [, kind, sign] = event.code.match(/^(Key|Digit)(.)$/) ?? [];
  let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (kind === "Key" && !/^[ -~]$/.test(key)) key = sign.toLowerCase();
  const isHelp = key === "?" && !main.querySelector(`[data-key="Shift+${sign}"]`); // in Russian, Shift+7
  if (kind === "Digit" && event.shiftKey && !/\d/.test(key) && !isHelp) key = `Shift+${sign}`;
  if (key === "Enter" && event.shiftKey) key = "Shift+Enter";
  if (event.altKey && !text) key = `Alt+${key}`;
  return { key: isCommand ? `Ctrl+${key}` : key, text, shift: event.shiftKey };
}

/** While the whole script is open, no key reaches the answer behind it. */
function actOnPage(page, key) {
  if ([main.querySelector("#show-page").dataset.key, "Escape"].includes(key)) page.close();
  else if (key === "x") page.querySelector("[data-nobody]")?.click();
  else return false;
  return true;
}

// The digits that have just been pressed as ticks, and the form as it was before them.
let digits = null;

/** A mark that is typed without its field, such as 10 or 1.5, would pass for ticks. */
function stopsAsMark({ key, text }, target) {
  const form = mainForm();
  const isOfNumber = /^[\d.,/+-]$/.test(key) && form?.dataset.notTicks && !isText(document.activeElement);
  const run = digits?.form === form ? digits : null;
  digits = isOfNumber ? { form, before: run?.before ?? entries(form), typed: (run?.typed ?? "") + text } : null;
  if (!digits || (target && !(run && key === "0"))) return false;
  fill(form, digits.before);
  showShare();
  halt(form.dataset.notTicks.replace("{typed}", digits.typed));
  digits = null;
  return true;
}

/** False if the key means nothing to the desk, and is left to the browser. */
function act({ key, text }) {
  const focused = document.activeElement;
  const target = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const page = main.querySelector("#page");
  if (page?.open) return actOnPage(page, key);
  if (stopsAsMark({ key, text }, target)) return true;
  // Nobody has asked to be in a box's field, so until they type there, the keys are keys. No number has a P in it.
  if (text && target && focused.matches(key === "p" ? "input.reading" : "input.offered")) {
    target.click();
  } else if (key === "Shift+Enter" && target) {
    submit(target.form, target);
  } else if (key.endsWith("Enter")) {
    if (focused.matches("a, button, summary")) focused.click();
    else if (mainForm()) submit(mainForm());
    else target?.click();
  } else if (key === "Ctrl+z") {
    if (isText(focused) && focused.value !== focused.defaultValue) return false;
    undo();
  } else if (key === "ArrowUp" || key === "ArrowDown") {
    if (!target) return step(key === "ArrowUp" ? -1 : 1);
    target.click();
  } else if (isText(focused)) {
    if (key !== "Escape") return false;
    main.focus({ preventScroll: true });
  } else if (isText(target)) {
    target.focus();
    target.select();
  } else if (target) {
    target.click();
  } else {
    // A number that is typed with no field in focus goes whole to the one that the page began with.
    if (/[\d.,-]/.test(text) && isText(main.querySelector("[autofocus]"))) arrange();
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  if (MODIFIERS.includes(event.key) || event.isComposing || help.open) return;
  const stroke = strokeOf(event);
  const isBrowsers = /^(F\d|Alt\+|Ctrl\+(?![az]$))/.test(stroke.key);
  if (isBrowsers || (isHalted() && ["Escape", "Tab"].includes(stroke.key))) return;
  // A key that is held down must not rule on answer after answer.
  const isHeld = event.repeat && (["Enter", "Shift+Enter", "Ctrl+z"].includes(stroke.key) || (stroke.text && !isText(event.target)));
  if (isHalted() || isHeld) {
    event.preventDefault();
  } else if (isBusy()) {
    if (!event.repeat) ahead.push(stroke);
    event.preventDefault();
  } else if (act(stroke)) {
    event.preventDefault();
  }
});

// Text also comes with no key: pasted, dictated or composed.
document.addEventListener("beforeinput", (event) => {
  if (!isBusy()) return;
  event.preventDefault();
  if (event.data) ahead.push({ key: "Text", text: event.data });
});

onIdle(() => {
  while (ahead.length && !isBusy() && !isHalted()) {
    const stroke = ahead.shift();
    if (help.open) help.close();
    else if (!act(stroke)) replay(stroke);
  }
});

function showPage() {
  const page = main.querySelector("#page");
  page.showModal();
  page.focus(); // and not a button, which Enter would press
}

// The second click of a double one would land on whatever has come in place of the button.
let hasSubmitted = false;

document.addEventListener("click", (event) => {
  const element = event.target.closest("a, button");
  if (event.detail > 1 && hasSubmitted) return event.preventDefault();
  hasSubmitted = element?.type === "submit";
  if (event.isTrusted) digits = null;
  if (event.target.closest("dialog") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (isBusy()) return event.preventDefault();
  if (element?.id === "undo") undo();
  else if (element?.id === "show-help") help.showModal();
  else if (element?.id === "show-page") showPage();
  else if (element?.dataset.comment) useComment(element.dataset.comment);
  else if (element?.href && !element.target) {
    event.preventDefault();
    go(element.href);
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.method === "dialog") return;
  event.preventDefault();
  if (!isBusy()) submit(event.target, event.submitter);
});

document.addEventListener("input", (event) => changed(event.target));
addEventListener("popstate", () => go(location.href, "replaceState"));
arrange();
