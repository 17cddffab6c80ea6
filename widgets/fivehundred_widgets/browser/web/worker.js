// A worker that runs Python. On a first visit, the first also unpacks Python's files for both.
import { decompress } from "fzstd";
import { startPyodide } from "./boot.js";
import { WASM, cutUp, fill, keep, open, release } from "./snapshot.js";
import { isWebKit, refuseGcModules } from "./webkit.js";

const IMPORTS = `
from fivehundred_widgets.browser.library import keep_only_what_is_unread
from fivehundred_widgets.browser.worker import Worker
`;

/** @typedef {Record<string, any>} Parts `wasm-module` is a compiled module, and the rest are blobs. */

/** @type {(request: string, file?: ArrayBuffer) => string} */
let answer;
/** @type {Blob | undefined} */
let wasm;
/** What a first start leaves for the next, until it is stored. @type {ReturnType<typeof cutUp> | undefined} */
let snapshot;

/** @param {BlobPart} bytes */
const asAScript = (bytes) => new Blob([bytes], { type: "text/javascript" });

/** @param {string} name @param {Blob} packed */
async function unpack(name, packed) {
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (
    decompress(new Uint8Array(await packed.arrayBuffer()))
  );
  const file = asAScript(bytes);
  if (name !== "wasm-module") {
    release(bytes.buffer);
    return file;
  }
  wasm = file;
  const module = await WebAssembly.compile(bytes);
  release(bytes.buffer);
  return module;
}

/** Pyodide would fetch these two for itself, and would hang if the first then failed to start. @param {Parts} parts */
function serveFromMemory(parts) {
  /** @param {URL | RequestInfo} address */
  globalThis.fetch = async (address) => {
    const isTheLibrary = String(address).endsWith(".zip");
    // As its body, the library would be copied twice more.
    return Object.assign(
      new Response(),
      isTheLibrary && { arrayBuffer: () => parts.library.arrayBuffer() },
    );
  };
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = async (_reply, imports) => {
      const instance = WebAssembly.instantiate(
        /** @type {WebAssembly.Module} */ (parts["wasm-module"]),
        imports,
      );
      instance.catch(fail);
      return { module: parts["wasm-module"], instance: await instance };
    };
  });
}

/** @param {Blob[]} scripts Pyodide's loader and its glue */
function importAll(scripts) {
  if (isWebKit(navigator.userAgent)) refuseGcModules();
  return Promise.all(scripts.map((code) => import(URL.createObjectURL(code))));
}

/**
 * @param {Parts} parts
 * @param {any[]} scripts as imported
 * @param {(create: any) => object} options for Pyodide, given what creates its module
 */
function load(parts, [loader, glue], options) {
  return Promise.race([
    serveFromMemory(parts),
    startPyodide(loader.loadPyodide, { indexURL: location.origin, ...options(glue.default) }),
  ]);
}

/** @param {any} pyodide */
function beginAnswering(pyodide) {
  const python = pyodide.globals.get("Worker")((/** @type {string} */ drawn) =>
    self.postMessage({ drawn }),
  );
  answer = (request, file) => python.answer(request, file && pyodide.toPy(new Uint8Array(file)));
}

/** @param {any} pyodide @param {Parts} parts */
function takeASnapshot(pyodide, { loader, glue }) {
  const library = pyodide.FS.readFile(pyodide.runPython("keep_only_what_is_unread()"));
  const memory = pyodide.makeMemorySnapshot();
  const taken = cutUp(memory);
  Object.assign(taken.files, { loader, glue, library: new Blob([library]), [WASM]: wasm });
  [memory.buffer, library.buffer].forEach(release);
  return taken;
}

/** @param {Parts} parts @param {boolean} takesASnapshot */
async function startAfresh(parts, takesASnapshot) {
  const scripts = await importAll([parts.loader, parts.glue]);
  const pyodide = await load(parts, scripts, (create) => ({
    createPyodideModule: create,
    _makeSnapshot: takesASnapshot,
  }));
  pyodide.runPython(IMPORTS);
  try {
    if (takesASnapshot) snapshot = takeASnapshot(pyodide, parts);
  } catch (error) {
    console.warn("With no snapshot, the next start will be as slow as this.", error);
  }
  wasm = undefined;
  beginAnswering(pyodide);
}

/**
 * Gives the compiled module, for the second worker, or nothing if there is no snapshot.
 * @param {import("./snapshot.js").Place} place
 * @param {WebAssembly.Module} [compiled]
 */
async function startFromTheSnapshot(place, compiled) {
  const kept = await open(place);
  if (!kept) return null;
  const [module, scripts, header, library, pieces] = await Promise.all([
    compiled ?? kept.compile(),
    Promise.all(["loader", "glue"].map(kept.read)).then((all) => importAll(all.map(asAScript))),
    kept.read("header"),
    kept.read("library"),
    kept.readMemory(),
  ]);
  const parts = { "wasm-module": module, library: { arrayBuffer: () => library } };
  const pyodide = await load(parts, scripts, (create) => ({
    _loadSnapshot: header,
    /** @param {object} settings */
    async createPyodideModule(settings) {
      const made = await create(settings);
      const used = made.HEAPU8.length;
      made.growMemory(kept.size);
      fill(made.HEAPU8, pieces, used);
      return made;
    },
  }));
  release(library);
  beginAnswering(pyodide);
  return module;
}

/** @param {import("./snapshot.js").Place} place */
async function keepTheSnapshot(place) {
  const taken = snapshot;
  snapshot = undefined;
  if (taken) await keep(place, taken);
}

/** @param {any} data */
async function replyTo(data) {
  if (data.request) return JSON.parse(answer(data.request, data.file));
  if (data.packed) return unpack(data.name, data.packed);
  if (data.keepAt) return keepTheSnapshot(data.keepAt);
  if (data.parts) return startAfresh(data.parts, data.takesASnapshot);
  return startFromTheSnapshot(data.snapshotAt, data.module);
}

addEventListener("message", async ({ data }) => {
  try {
    self.postMessage({ id: data.id, reply: await replyTo(data) });
  } catch (error) {
    self.postMessage({ id: data.id, failure: String(error) });
  }
});
