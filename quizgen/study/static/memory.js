// What only spares a wait or some typing: the last screen, and an answer not yet handed in.
// The history is the host's to keep, and it says so if it cannot.
const slot = (name) => `quizgen ${new URL(".", location.href).pathname} ${name}`;
const inThisTab = new Map();

export function remember(name, value) {
  try {
    localStorage.setItem(slot(name), JSON.stringify(value));
    inThisTab.delete(name);
  } catch {
    inThisTab.set(name, value);
  }
}

export function recall(name) {
  try {
    return inThisTab.get(name) ?? JSON.parse(localStorage.getItem(slot(name)));
  } catch {
    return null;
  }
}
