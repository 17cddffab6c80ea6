// A worker that runs Python. The first also unpacks Python's files, for both.
import { decompress } from "fzstd";
import { startPyodide } from "./boot.js";
import { isWebKit, refuseGcModules } from "./webkit.js";

const START = `
from fivehundred_widgets.browser.worker import Worker, lay_out_the_notebooks

lay_out_the_notebooks()
Worker
`;

/** @type {Record<string, any>} `wasm-module` is a compiled module, and the rest are blobs. */
let parts;
/** @type {(request: string, file?: ArrayBuffer) => string} */
let answer;

/** @param {string} name @param {Blob} packed */
async function unpack(name, packed) {
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (
    decompress(new Uint8Array(await packed.arrayBuffer()))
  );
  return name === "wasm-module"
    ? await WebAssembly.compile(bytes)
    : new Blob([bytes], { type: "text/javascript" });
}

/** Pyodide would fetch these two for itself, and would hang if the first then failed to start. */
function serveFromMemory() {
  /** @param {URL | RequestInfo} address */
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".zip") ? parts.library : null);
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

async function start() {
  if (isWebKit(navigator.userAgent)) refuseGcModules();
  const [loader, glue] = await Promise.all(
    [parts.loader, parts.glue].map((code) => import(URL.createObjectURL(code))),
  );
  const failure = serveFromMemory();
  const pyodide = await Promise.race([
    failure,
    startPyodide(loader.loadPyodide, {
      indexURL: location.origin,
      createPyodideModule: glue.default,
    }),
  ]);
  const python = pyodide.runPython(START)((/** @type {string} */ drawn) =>
    self.postMessage({ drawn }),
  );
  answer = (request, file) => python.answer(request, file && pyodide.toPy(new Uint8Array(file)));
}

/** @param {any} data */
async function replyTo(data) {
  if (data.request) return JSON.parse(answer(data.request, data.file));
  if (data.packed) return unpack(data.name, data.packed);
  parts = data.parts;
  return start();
}

addEventListener("message", async ({ data }) => {
  try {
    self.postMessage({ id: data.id, reply: await replyTo(data) });
  } catch (error) {
    self.postMessage({ id: data.id, failure: String(error) });
  }
});
