// How a screen behaves under the hands: the focus, the keyboard and its extra keys, the givens, the sliders.
const screen = document.getElementById("screen");
const all = (selector, within = screen) => [...within.querySelectorAll(selector)];
const BOX = "input:not([type=radio], [type=checkbox])";
const GIVENS_SHARE = 0.38; // of the room, that the givens keep once they have been scrolled past
const PLAY_MILLISECONDS = 4000;

// For a screen that has just been put in place
export function furnish({ scrolled, isFirst }) {
  for (const box of all(`[data-keyboard] ${BOX}`)) box.inputMode = box.closest("[data-keyboard]").dataset.keyboard;
  measure();
  const main = screen.querySelector("main");
  screen.querySelector(".steps [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  main.scrollTop = scrolled;
  main.addEventListener("scroll", pinGivens, { passive: true });

  const news = screen.querySelector("[data-news]");
  // On a phone, a keyboard that opens by itself would cover the question.
  const box = matchMedia("(pointer: fine)").matches && screen.querySelector(`.reply :is(${BOX}, textarea)`);
  const target = (news?.matches("[tabindex]") && news) || box || news || (!isFirst && screen.querySelector("h1"));
  if (target) {
    if (!target.matches("input, textarea")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  if (news) reveal(news, main);
  pinGivens();
}

// With the question that it is about, if that is short.
function reveal(news, main) {
  const card = news.closest(".card") ?? news;
  const above = news.getBoundingClientRect().top - card.getBoundingClientRect().top;
  const block = news.dataset.news;
  (block === "start" && above < main.clientHeight / 4 ? card : news).scrollIntoView({ block });
  if (news.nextElementSibling?.matches(".entry")) {
    news.nextElementSibling.querySelector(".reply > *").scrollIntoView({ block: "nearest" });
  }
}

// The screen is as tall as what the keyboard leaves, so that its last row stays above the keys.
export function fitScreen() {
  const follow = () => {
    if (visualViewport.scale > 1.01) return;
    document.body.style.height = `${visualViewport.height}px`;
    document.body.style.top = `${visualViewport.pageTop}px`;
  };
  visualViewport.addEventListener("scroll", follow);
  visualViewport.addEventListener("resize", () => {
    follow();
    measure();
    const box = document.activeElement;
    if (!box.matches(BOX) || visualViewport.scale > 1.01) return;
    // The keys and the reading too, if there is room for them
    for (const wanted of [box.closest(".entry")?.lastElementChild, box]) wanted?.scrollIntoView({ block: "nearest" });
  });
  document.fonts.addEventListener("loadingdone", measure);
  screen.addEventListener("toggle", measure, { capture: true });
}

function measure() {
  const givens = screen.querySelector(".givens");
  givens?.classList.remove("pinned");
  fit();
  // What scrolls must be within reach of the keyboard.
  for (const wide of all(".table, .formula")) if (wide.scrollWidth > wide.clientWidth) wide.tabIndex = 0;
  if (!givens) return;
  const main = screen.querySelector("main");
  const kept = Math.min(givens.offsetHeight, Math.round(main.clientHeight * GIVENS_SHARE));
  givens.classList.toggle("tall", kept < givens.offsetHeight);
  main.style.setProperty("--givens-kept", `${kept}px`);
  main.style.setProperty("--givens-past", `${givens.offsetHeight - kept}px`);
  pinGivens();
}

// The givens stick at the top. From then on they scroll within that strip, which opens at their numbers.
function pinGivens() {
  const givens = screen.querySelector(".givens");
  if (!givens) return;
  const main = givens.parentElement;
  const left = givens.getBoundingClientRect().bottom - main.getBoundingClientRect().top;
  const isPinned = left <= parseInt(main.style.getPropertyValue("--givens-kept")) + 2;
  if (isPinned === givens.classList.contains("pinned")) return;
  givens.classList.toggle("pinned", isPinned);
  const strip = givens.firstElementChild;
  const numbers = strip.querySelector(".written") ?? strip.querySelector("figure, .series, .table, pre");
  const end = numbers ? numbers.offsetTop + Math.min(numbers.offsetHeight + 6, strip.clientHeight) : strip.scrollHeight;
  strip.scrollTop = end - strip.clientHeight;
}

// The extra keys write in the box that was last in use, and must not take the focus from it.

let lastBox = null;
screen.addEventListener("focusin", ({ target }) => {
  if (target.matches(BOX)) lastBox = target;
});
screen.addEventListener("mousedown", (event) => event.target.closest(".keys") && event.preventDefault());

function press(key) {
  const entry = key.closest(".entry");
  const box = entry.contains(lastBox) ? lastBox : entry.querySelector(BOX);
  if (key.value) {
    box.setRangeText(key.value, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    box.inputMode = box.inputMode === "text" ? entry.dataset.keyboard : "text";
    box.blur(); // or the keyboard would stay as it is
  }
  box.focus();
}

// A picture plays by moving its first slider from end to end.

let playing = 0;
screen.addEventListener("pointerdown", () => clearInterval(playing));

function play(slider) {
  clearInterval(playing);
  const move = (value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    if (slider.value === slider.max || !slider.isConnected) clearInterval(playing);
  };
  playing = setInterval(() => move(Number(slider.value) + 1), PLAY_MILLISECONDS / (slider.max - slider.min));
  move(slider.min);
}

screen.addEventListener("click", ({ target }) => {
  if (target.closest(".keys button")) press(target.closest("button"));
  else if (target.closest(".play")) play(screen.querySelector("[type=range]"));
});

// Enter goes to the next empty box, and after the last one it presses the main button. In an essay, Ctrl+Enter.
screen.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || target.matches("a, button, summary, select, [type=file]")) return;
  if (target.matches("textarea") && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const boxes = all(`.reply ${BOX}`);
  const next = boxes.includes(target) && boxes.slice(boxes.indexOf(target) + 1).find((box) => !box.value);
  if (next) next.focus();
  else if (!event.repeat) (target.closest(".card")?.querySelector("button.main") ?? screen.querySelector(".dock .main"))?.click();
});
