// A worker that runs Python. On a first visit, the first also unpacks Python's files for both.
import { decompress } from "fzstd";
import { startPyodide } from "./boot.js";
import { WASM, cutUp, fill, keep, open, release } from "./snapshot.js";
import { isWebKit, refuseGcModules } from "./webkit.js";

const IMPORTS = "from fivehundred_widgets.browser.worker import Worker";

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
  if (name !== "wasm-module") return asAScript(bytes);
  wasm = new Blob([bytes]);
  return WebAssembly.compile(bytes);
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

/** @param {Parts} parts @param {(create: any) => object} options for Pyodide, given what creates its module */
async function load(parts, options) {
  if (isWebKit(navigator.userAgent)) refuseGcModules();
  const [loader, glue] = await Promise.all(
    [parts.loader, parts.glue].map((code) => import(URL.createObjectURL(code))),
  );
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

/** @param {Parts} parts @param {boolean} takesASnapshot */
async function startAfresh(parts, takesASnapshot) {
  const pyodide = await load(parts, (create) => ({
    createPyodideModule: create,
    _makeSnapshot: takesASnapshot,
  }));
  pyodide.runPython(IMPORTS);
  if (takesASnapshot) {
    const memory = pyodide.makeMemorySnapshot();
    snapshot = cutUp(memory);
    release(memory.buffer);
    const { loader, glue, library } = parts;
    Object.assign(snapshot.files, { loader, glue, library, [WASM]: wasm });
  }
  wasm = undefined;
  beginAnswering(pyodide);
}

/** @param {import("./snapshot.js").Place} place @param {WebAssembly.Module} module */
async function startFromTheSnapshot(place, module) {
  const kept = await open(place);
  // The module was compiled from the last of these.
  const files = await Promise.all(["header", "loader", "glue", "library", WASM].map(kept.read));
  const [header, loader, glue, library] = files;
  const parts = {
    "wasm-module": module,
    loader: asAScript(loader),
    glue: asAScript(glue),
    library: { arrayBuffer: () => library },
  };
  const pyodide = await load(parts, (create) => ({
    _loadSnapshot: header,
    /** @param {object} settings */
    async createPyodideModule(settings) {
      const made = await create(settings);
      made.growMemory(kept.index.size);
      await fill(made.HEAPU8, kept);
      return made;
    },
  }));
  files.slice(1).forEach(release);
  beginAnswering(pyodide);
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
