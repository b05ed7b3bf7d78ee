// The site's large files: from the browser's cache, or else fetched, checked and kept there.
const TYPES = { js: "text/javascript", wasm: "application/wasm", pack: "application/octet-stream" };
const STALL_MILLISECONDS = 20_000;

// `files` has a path, a size and a hash for each name. The result has a response for each name.
export async function download(site, files, onProgress) {
  // A site without HTTPS has no cache, and a private window may refuse one.
  const cache = await self.caches?.open(`quizgen ${site}`).catch(() => null);
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const stalled = new AbortController();
  let received = 0;
  let timer = setTimeout(() => stalled.abort(), STALL_MILLISECONDS);

  function advance(bytes) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
    onProgress((received += bytes) / total);
  }

  async function fetched({ path, size, hash }) {
    // The browser's own cache may hold the copy that was broken last time.
    const reader = (await fetch(site + path, { signal: stalled.signal, cache: "no-store" })).body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      advance(chunk.value.length);
    }
    const bytes = await new Blob(chunks).arrayBuffer();
    if (bytes.byteLength !== size || (crypto.subtle && (await hashOf(bytes)) !== hash)) throw new Error(path);
    const response = new Response(bytes, { headers: { "Content-Type": TYPES[path.split(".").pop()] } });
    // With a full disk the site still works, while there is a network.
    await cache?.put(site + path, response.clone()).catch(() => {});
    return response;
  }

  const named = Object.entries(files).map(async ([name, file]) => {
    const kept = await cache?.match(site + file.path, { ignoreVary: true });
    return [name, kept ?? (await fetched(file))];
  });
  try {
    return Object.fromEntries(await Promise.all(named));
  } catch (error) {
    stalled.abort(); // the other downloads
    throw error;
  }
}

async function hashOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
