// Which release this page belongs to, and where the site is.

/**
 * @typedef {{name: string, pieces: {path: string, size: number}[]}} Part
 * @typedef {{id: string, art: string, worker: string, quickWorker: string, python: Part[]}} Release
 */

/** @param {Document} page @returns {Release | null} */
export const releaseOf = (page) =>
  JSON.parse(page.getElementById("release")?.textContent ?? "null");

export const RELEASE = /** @type {Release} */ (releaseOf(document));
export const SITE = new URL("./", location.href).href;
