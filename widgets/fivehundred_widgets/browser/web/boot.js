// Starting Python, in a browser's worker or under Node at export.

// Pyodide would otherwise fetch a list of packages, of which we use none.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/** @param {(options: object) => Promise<any>} loadPyodide @param {object} options */
export const startPyodide = (loadPyodide, options) =>
  loadPyodide({ lockFileContents: NO_PACKAGES, ...options });
