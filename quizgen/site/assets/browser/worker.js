// Starts Python, and then carries each action to it, with the history file.
import { download } from "./download.js";
import { historyIn } from "./store.js";

const APP = "/app";
const HISTORY = "/history.sqlite";
// Pyodide wants a list of the packages that it could fetch. There are none.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

let act;

function fail(problem, error) {
  console.warn(error);
  postMessage({ type: "failed", problem });
}

const unzipped = (file) => new Response(file.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function start({ site, downloads }) {
  const onProgress = (share) => postMessage({ type: "progress", share });
  const files = await download(site, downloads, onProgress).catch((error) => fail("broken-download", error));
  if (!files) return;

  const [loader, module] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(async (name) => import(URL.createObjectURL(await files[name].blob()))),
  );
  const [stdlib, ...archives] = ["stdlib.pack", "quizgen.pack", "course.pack"].map((name) => unzipped(files[name]));
  // Pyodide would fetch its files itself, and hang without a word if one were broken or of the wrong type.
  self.fetch = async (address) => (String(address).endsWith(".wasm") ? files["pyodide.asm.wasm"] : new Response(await stdlib));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => fail("cannot-start", error));
  const pyodide = await loader.loadPyodide({
    indexURL: site,
    lockFileContents: NO_PACKAGES,
    createPyodideModule: module.default,
  });
  for (const archive of archives) pyodide.unpackArchive(await archive, "zip", { extractDir: APP });
  pyodide.pyimport("sys").path.insert(0, APP);
  const respond = pyodide.pyimport("quizgen.site.inside").start(APP, HISTORY);

  const withHistory = historyIn(`quizgen ${site}`);
  act = (action) =>
    withHistory((history) => {
      pyodide.FS.writeFile(HISTORY, history);
      return { reply: respond(action), history: pyodide.FS.readFile(HISTORY) };
    });
  postMessage({ type: "started" });
}

onmessage = ({ data }) => {
  if (!data.action) return start(data).catch((error) => fail("cannot-start", error));
  act(data.action).then(
    (outcome) => postMessage({ type: "reply", ...outcome }),
    (error) => fail("failed", error),
  );
};
