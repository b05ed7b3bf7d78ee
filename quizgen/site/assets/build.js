// Deno runs this with a working folder. It copies Pyodide there, and has Pyodide compile the Python.
import { loadPyodide } from "npm:pyodide@314.0.8";

const [folder] = Deno.args;
const home = import.meta.resolve("npm:pyodide@314.0.8");
// More hosts know the type of .js than of .mjs.
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
  Deno.copyFileSync(new URL(name, home), `${folder}/built/${name.replace(".mjs", ".js")}`);
}

// Without the columns of every expression, bytecode is a sixth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(`
import sys
sys.path.insert(0, "/work/source")
from quizgen.site.bytecode import pack
pack("/work/source", "/work/built")
`);
