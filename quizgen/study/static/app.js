// Carries what the student does to Python, and puts its HTML in place. It knows no rule of the drill.
import { connect } from "./host.js";
import { recall, remember } from "./memory.js";
import { fitScreen, furnish } from "./touch.js";

const given = JSON.parse(document.getElementById("given").textContent);
const screen = document.getElementById("screen");
const all = (selector) => [...screen.querySelectorAll(selector)];
const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const lang = spoken.find((one) => given.languages.includes(one)) ?? given.languages[0];
const turn = () => screen.querySelector("[data-turn]")?.dataset.turn ?? "";

let shown = null; // the reply that is on the screen

function address() {
  const written = location.hash.replace(/^#\/?/, "");
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

// Notices, in the page's own words, as Python may not be there to give any

function notify(name, { canRetry = false } = {}) {
  if (document.getElementById(name)) return;
  const words = given.words[shown?.lang ?? lang];
  const notice = Object.assign(document.createElement("p"), { id: name, textContent: words[name] });
  if (canRetry) {
    const onclick = () => location.reload();
    notice.append(Object.assign(document.createElement("button"), { textContent: words.retry, onclick }));
  }
  document.getElementById("notices").append(notice);
}

function withdraw(...names) {
  for (const name of names) document.getElementById(name)?.remove();
}

function told(what, value) {
  if (what === "progress") {
    notify("loading");
    document.body.style.setProperty("--loaded", value);
  } else if (what === "offline") document.body.classList.add("kept-offline");
  else if (value) withdraw("not-stored");
  else notify("not-stored");
}

// Actions go one at a time, in order. Of those that only follow a finger or a keyboard, the latest is enough.

const ask = connect(given, told);
const waiting = [];

function send(action, { isPassing = false } = {}) {
  if (isPassing && waiting.length > 1 && waiting.at(-1).isPassing) waiting.pop();
  waiting.push({ action: { page: shown?.page ?? "", lang, ...action }, isPassing });
  if (waiting.length === 1) work();
}

async function work() {
  try {
    while (waiting.length) {
      const [{ action }] = waiting;
      receive(await ask(action), action);
      withdraw("loading", "no-server", "failed");
      waiting.shift();
    }
  } catch (error) {
    console.warn(error);
    waiting.length = 0;
    withdraw("loading");
    notify(error.message in given.words[lang] ? error.message : "failed", { canRetry: true });
  }
  withdraw("waiting");
  screen.removeAttribute("aria-busy");
}

function receive(reply, action) {
  if (reply.file) save(reply.file);
  for (const [id, html] of Object.entries(reply.pieces)) {
    const place = document.getElementById(id);
    if (place && action.turn === turn()) place.innerHTML = html;
  }
  if (!reply.html) return;
  // What is being typed stays undisturbed if Python only confirms the screen.
  if (reply.html !== shown?.html || action.do) show(reply);
  remember("screen", reply);
  if (!reply.page) remember("home", reply);
}

function show(reply) {
  const scrolled = reply.scene === shown?.scene ? screen.querySelector("main").scrollTop : 0;
  const isFirst = !shown;
  shown = reply;
  history.replaceState(null, "", `#/${reply.page}`);
  document.documentElement.lang = reply.lang;
  document.title = reply.title;
  screen.dataset.page = reply.page;
  screen.innerHTML = reply.html;
  restoreEntered();
  furnish({ scrolled, isFirst });
  tick();
}

// What is on the screen

function entered() {
  return Object.fromEntries(all(".reply").map((part) => [part.dataset.label, Controls.state(part)]));
}

function filledIn(doing) {
  const named = all("[data-field]").filter((field) => field.type !== "radio" || field.checked);
  return {
    do: doing,
    turn: turn(),
    fields: Object.fromEntries(named.map((field) => [field.name, field.value])),
    responses: Object.fromEntries(all(".reply").map((part) => [part.dataset.label, Controls.response(part)])),
    entered: JSON.stringify(entered()),
  };
}

function restoreEntered() {
  if (!all(".reply").length) return;
  const draft = recall(`draft ${shown.page}`);
  const kept = screen.querySelector("[data-entered]")?.dataset.entered;
  const states = draft?.turn === turn() ? draft.states : kept && JSON.parse(kept);
  if (!states) return;
  for (const part of all(".reply")) Controls.restore(part, states[part.dataset.label]);
  send(filledIn("type"), { isPassing: true });
}

const refresh = () => send({ page: address() });

function submit(action) {
  if (screen.hasAttribute("aria-busy")) return;
  screen.setAttribute("aria-busy", "true");
  if (document.getElementById("loading")) notify("waiting");
  send(action);
}

screen.addEventListener("submit", (event) => {
  event.preventDefault();
  const { value, dataset } = event.submitter;
  if (!dataset.confirm || confirm(dataset.confirm)) submit(filledIn(value));
});

screen.addEventListener("input", ({ target }) => {
  if (target.closest(".reply")) {
    for (const refusal of all(".card ~ .alert")) refusal.remove();
    remember(`draft ${shown.page}`, { turn: turn(), states: entered() });
    send(filledIn("type"), { isPassing: true });
  } else if (target.dataset.field === "move") {
    send(filledIn("move"), { isPassing: true });
  }
});

// The history as a file

screen.addEventListener("change", async ({ target }) => {
  if (target.type !== "file" || !target.files.length) return;
  // One byte over the limit is enough for Python to refuse it.
  const file = target.files[0].slice(0, Number(target.dataset.limit) + 1);
  if (!target.dataset.confirm || confirm(target.dataset.confirm)) {
    const reader = new FileReader();
    reader.onloadend = () => submit({ do: "load", file: reader.result?.split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  }
  target.value = "";
});

function save({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// The clock of a mock only shows the time. Python says what its end means.

function tick() {
  const clock = screen.querySelector("[data-deadline]");
  if (!clock) return;
  const seconds = Math.max(Math.ceil((clock.dataset.deadline - Date.now()) / 1000), 0);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.classList.toggle("late", seconds < 60);
  if (!seconds && !waiting.length) refresh();
}

setInterval(tick, 1000);
addEventListener("hashchange", () => {
  if (document.getElementById("loading")) {
    screen.replaceChildren();
    shown = null;
  }
  refresh();
});
// Another tab, or the terminal, may have gone on meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

document.getElementById("no-script").remove();
fitScreen();
// Until Python answers: the screen as it was left, or for a newcomer the first question.
const known = recall("screen") ? [recall("screen"), recall("home")] : [given.first[lang]];
const page = address() || (recall("screen") ? "" : (given.first[lang]?.page ?? ""));
const early = known.find((reply) => reply?.page === page);
send({ page });
if (early) show(early);
if (given.downloads) notify("loading");
