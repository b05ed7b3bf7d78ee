// The host of an exported site: Python in a web worker, so that the page stays alive while it starts.
export function connect({ downloads }, tell) {
  const site = new URL(".", location.href).href;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let asked = null;
  const started = new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("cannot-start"));
    worker.onmessage = ({ data }) => {
      if (data.type === "progress") tell("progress", data.share);
      else if (data.type === "started") resolve();
      else if (data.type === "failed") (asked?.reject ?? reject)(new Error(data.problem));
      else {
        tell("stored", data.isStored);
        asked.resolve(JSON.parse(data.reply));
      }
    };
  });
  worker.postMessage({ site, downloads });
  // By now the large files are in the cache, so the service worker does not fetch them again.
  started.then(keepOffline).then(() => tell("offline"), () => {});

  return async (action) => {
    await started;
    // Some browsers ask the student about this, so it waits for a sign that they mean to stay.
    if (action.do === "date") navigator.storage?.persist?.();
    return new Promise((resolve, reject) => {
      asked = { resolve, reject };
      worker.postMessage({ action: JSON.stringify(action) });
    });
  };
}

async function keepOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
}
