// Talking to the desk: one request at a time, each answered with a page that the server has made.

import { dropDraft, keepDraft, restoreDraft } from "./drafts.js";
import { arrange } from "./forms.js";

const words = document.body.dataset;
const main = document.querySelector("main");
const halting = document.querySelector("#halt");
const receipt = document.querySelector("#receipt");
const POLL_MILLISECONDS = 500;

/** What was typed while the server was busy, for the page that is on its way. */
export const ahead = [];
let whenIdle = () => {};

export const isBusy = () => main.getAttribute("aria-busy") === "true";
export const isHalted = () => halting.open;
export const onIdle = (callback) => (whenIdle = callback);

/** Something has not gone as the marker thinks. Until Esc, no key acts, or it would act on the wrong answer. */
export function halt(why) {
  ahead.length = 0;
  halting.firstElementChild.textContent = why;
  halting.showModal();
}

async function busily(job) {
  main.setAttribute("aria-busy", "true");
  try {
    await job();
  } catch (error) {
    halt(words.gone);
    if (!(error instanceof TypeError)) throw error; // which is how fetch says that nobody answered
  } finally {
    main.removeAttribute("aria-busy");
    whenIdle();
  }
}

const scriptOf = (page) => page.querySelector("[data-script]")?.dataset.script;

async function show(address, remember = "replaceState") {
  const response = await fetch(address);
  if (response.status === 403) throw new TypeError("another desk has this port now");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const script = scriptOf(main);
  keepDraft();
  main.replaceChildren(...page.querySelector("main").childNodes);
  restoreDraft();
  document.title = page.title;
  history[remember](null, "", mainForm()?.dataset.here ?? response.url);
  if (!script || script !== scriptOf(main)) scrollTo(0, 0); // or the marker would lose their place in it
  arrange();
}

async function post(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  if (response.status === 403) throw new TypeError("another desk has this port now");
  return { ok: response.ok, isStale: response.status === 409, ...(await response.json()) };
}

function tell(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  line.style.animation = `fade .3s ${Math.max(3.5, text.length / 10)}s forwards`; // long enough to be read
  receipt.replaceChildren(line);
}

// Each tab undoes its own rulings.
const steps = () => JSON.parse(sessionStorage.getItem(words.undo) ?? "[]");
const keepSteps = (list) => sessionStorage.setItem(words.undo, JSON.stringify(list));

export const mainForm = () => main.querySelector("[data-main]");
export const go = (address, remember = "pushState") => busily(() => show(address, remember));

export function submit(form, button) {
  const fields = new FormData(form, button);
  if (form.method === "get") {
    if ([...fields].length) go(`${form.action}?${new URLSearchParams(fields)}`);
    return;
  }
  const { here, then, expected, stamp, strict } = form.dataset;
  busily(async () => {
    const reply = await post(form.action, fields);
    if (reply.isStale) await show(here);
    if (!reply.ok) return halt(reply.said);
    dropDraft(form);
    if (reply.saved) keepSteps([...steps(), { rulings: reply.saved, here: form.dataset.undone ?? here }]);
    tell(reply.said);
    await show(then);
    const isElsewhere = stamp && mainForm()?.dataset.stamp !== expected;
    // Among the boxes, the marker has read the next row before the cursor gets there.
    const wasReadAhead = strict !== undefined && expected;
    if (isElsewhere && (ahead.length || wasReadAhead)) halt(words.moved);
  });
}

export function undo() {
  const list = steps();
  const step = list.pop();
  if (!step) return tell(words.noUndo);
  busily(async () => {
    const reply = await post(words.undo, step.rulings.map((ruling) => ["ruling", ruling]));
    if (reply.ok || reply.isStale) keepSteps(list);
    await show(step.here);
    if (reply.ok) tell(reply.said);
    else halt(reply.said);
  });
}

setInterval(async () => {
  const chip = main.querySelector("[data-poll]");
  const response = chip && (await fetch(chip.dataset.poll).catch(() => null));
  const text = response?.ok && (await response.text());
  if (!text || !chip.isConnected || isBusy() || isHalted()) return;
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("[data-poll]");
  if (fresh.dataset.inputs === chip.dataset.inputs) chip.replaceWith(fresh);
  else go(location.href, "replaceState"); // more work has come in, or the files are ready
}, POLL_MILLISECONDS);
