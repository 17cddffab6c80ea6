// From iOS 18.3, WebKit can crash on WebAssembly that uses garbage collection (WebKit bug 293113).
// Pyodide tries two small modules of that kind, and uses JavaScript for any that fails to compile.

/** An export of each module, since its bytes are all there is to know it by. */
const GC_EXPORTS = /JsvError_Check|trampoline_call/;

/**
 * Every browser on an iPhone or iPad is WebKit. An iPad says that it is a Mac, and a worker cannot
 * tell the two apart, so Safari on a Mac counts too.
 * @param {string} userAgent
 */
export const isWebKit = (userAgent) =>
  userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");

/** @param {AllowSharedBufferSource} bytes */
function refuseIfGc(bytes) {
  if (GC_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("Garbage-collected WebAssembly is not used on WebKit.");
  }
}

/** Call this before importing Pyodide's loader, which compiles the first module at once. */
export function refuseGcModules() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseIfGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseIfGc(bytes);
      return new Module(bytes);
    },
  });
}
