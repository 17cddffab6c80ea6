// For the export: `node build.js FOLDER LIBRARY CODE` runs some Python under Pyodide, with that zip
// file as its standard library, and the folder as /workshop. Pyodide's files are in FOLDER/pyodide.
import { join } from "node:path";
import { argv, exit } from "node:process";
import { pathToFileURL } from "node:url";
import { startPyodide } from "./boot.js";

const [workshop, library, code] = argv.slice(2);
const folder = join(workshop, "pyodide");

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  // With a fixed hash seed, the same sources give the same files, and so the same release.
  // Compiled code is much smaller with line numbers alone, and no columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await startPyodide(loadPyodide, {
    indexURL: folder,
    stdLibURL: join(folder, library),
    env,
  });
  pyodide.mountNodeFS("/workshop", workshop);
  pyodide.runPython(code);
} catch (error) {
  // Node would quote the line that threw, which in Pyodide is a megabyte long.
  console.error(String(error));
  exit(1);
}
