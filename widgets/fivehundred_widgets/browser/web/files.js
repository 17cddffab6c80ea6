// The site's files, for the page and the service worker alike. Each has its checksum in its name.

/** Several sites may share a host, and each release has a store of its own. @param {string} site @param {string} release */
export const storeName = (site, release) => `fivehundred ${site} ${release}`;

/** @param {BufferSource} bytes */
export async function checksumOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} path such as "files/art-0123456789abcdef.bin" @param {Blob} contents */
export const matchesItsName = async (path, contents) =>
  path.includes(`-${await checksumOf(await contents.arrayBuffer())}.`);

/** Not every host compresses, so the export does. @param {Blob} gzipped */
export const readText = (gzipped) =>
  new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).text();

/** @param {Blob} gzipped */
export const readJson = async (gzipped) => JSON.parse(await readText(gzipped));
