// The history file, in IndexedDB. An action reads, changes and writes it in one transaction, so tabs take turns.
const STORE = "files";
const KEY = "history";

function opened(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const isSame = (one, other) => indexedDB.cmp(one, other) === 0;

// The result runs `change`, which takes the history and gives { reply, history }, and says whether that is stored.
export function historyIn(name) {
  let seen = new Uint8Array(); // as it was last read or written
  let history = seen; // with what could not be stored since

  return async (change) => {
    let reply;
    let failure;
    const run = () => {
      try {
        ({ reply, history } = change(history));
      } catch (error) {
        failure = error;
      }
    };
    const isStored = await opened(name)
      .then((database) => {
        const transaction = database.transaction(STORE, "readwrite");
        database.close();
        const store = transaction.objectStore(STORE);
        store.get(KEY).onsuccess = ({ target: { result } }) => {
          if (result && !isSame(result, seen)) history = seen = result;
          run();
          if (!result || !isSame(history, seen)) store.put(history, KEY);
        };
        return new Promise((resolve, reject) => {
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
        });
      })
      .then(() => true, () => false);
    if (isStored) seen = history;
    if (!reply && !failure) run();
    if (failure) throw failure;
    return { reply, isStored };
  };
}
