// The service worker. The export puts FILES above: those of this version of the site.
// A new version is fetched whole in the background, and the page changes to it only then.
const openCache = () => caches.open(`quizgen ${registration.scope}`);
const address = (path) => new URL(path, registration.scope).href;
const PAGE = address("index.html");
const MANIFEST = address("manifest.json");

async function fetched(path, options) {
  const response = await fetch(address(path), { cache: "no-cache", ...options });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function install() {
  const cache = await openCache();
  for (const { path, hash } of FILES) {
    if (await cache.match(address(path), { ignoreVary: true })) continue;
    await cache.put(address(path), await fetched(path, { integrity: `sha256-${hash}` }));
  }
  await cache.put(MANIFEST, await fetched(MANIFEST));
  // A host may add to a page, so it has no hash; but it must be the one that goes with these files.
  const page = await (await fetched(PAGE)).text();
  if (!FILES.every(({ path }) => page.includes(path.split("/")[0]))) throw new Error("another version");
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

// This waits until no tab has the version before.
async function dropEarlier() {
  const cache = await openCache();
  const current = [PAGE, MANIFEST, ...FILES.map(({ path }) => address(path))];
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const wanted = origin + pathname === registration.scope ? PAGE : origin + pathname;
  const cache = await openCache();
  return (await cache.match(wanted, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
