// A snapshot of Python just after its imports, kept with its unpacked files, from which it starts
// several times as fast. A damaged one could hang or seem sound, so every file has a checksum.

/**
 * @typedef {{store: string, folder: string}} Place A cache's name, and the start of each address in it.
 * @typedef {{size: number, starts: number[], checksums: Record<string, number>}} Index
 */

const INDEX = "index.json";
export const WASM = "python.wasm";
const PAGE = 1 << 16;
const MOST_IN_A_PIECE = 32 * PAGE;
const FNV_PRIME = 16777619;
// With less room than this, the site's own files for use offline come first.
const ROOM_WANTED = 150e6;

/** FNV-1a, a word at a time. SHA-256 would take a tenth of each start. @param {ArrayBuffer} bytes */
function checksumOf(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let sum = bytes.byteLength;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], FNV_PRIME);
  for (const byte of new Uint8Array(bytes, words.byteLength))
    sum = Math.imul(sum ^ byte, FNV_PRIME);
  return sum;
}

/** @param {Uint8Array} memory @param {number} start */
function isBlank(memory, start) {
  const words = new Int32Array(memory.buffer, memory.byteOffset + start, PAGE / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return false;
  return true;
}

/**
 * Pyodide's snapshot is a header and then all of its memory, much of which is blank.
 * @param {Uint8Array<ArrayBuffer>} whole
 */
export function cutUp(whole) {
  const memory = whole.subarray(new Uint32Array(whole.buffer, 0, 2)[1]);
  /** @type {Record<string, Blob>} */
  const files = { header: new Blob([whole.subarray(0, memory.byteOffset)]) };
  const starts = [];
  for (let start = 0; start < memory.length;) {
    let end = start;
    while (end < memory.length && end - start < MOST_IN_A_PIECE && !isBlank(memory, end))
      end += PAGE;
    if (end > start) {
      starts.push(start);
      files[`memory-${start}`] = new Blob([memory.subarray(start, end)]);
    }
    start = Math.max(end, start + PAGE);
  }
  return { size: memory.length, starts, files };
}

/** @param {Place} place */
export async function forget({ store, folder }) {
  const cache = await caches.open(store);
  const ours = (await cache.keys()).filter(({ url }) => url.startsWith(folder));
  await Promise.all(ours.map((request) => cache.delete(request)));
}

/** The index goes in last, so that it shows that the rest is there. @param {Place} place @param {ReturnType<typeof cutUp>} snapshot */
export async function keep(place, { size, starts, files }) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_WANTED) return;
  const cache = await caches.open(place.store);
  /** @type {Index} */
  const index = { size, starts, checksums: {} };
  try {
    for (const [name, file] of Object.entries(files)) {
      const bytes = await file.arrayBuffer();
      index.checksums[name] = checksumOf(bytes);
      release(bytes);
      const headers = { "Content-Type": name === WASM ? "application/wasm" : "text/plain" };
      await cache.put(place.folder + name, new Response(file, { headers }));
    }
    const text = new TextEncoder().encode(JSON.stringify(index));
    const headers = { Checksum: String(checksumOf(text.buffer)) };
    await cache.put(place.folder + INDEX, new Response(text, { headers }));
  } catch (error) {
    await forget(place);
    throw error;
  }
}

/** @param {Response | undefined} reply @param {number} checksum */
async function checked(reply, checksum) {
  const bytes = await reply?.arrayBuffer();
  if (!bytes || checksumOf(bytes) !== checksum) throw new Error("The snapshot is damaged.");
  return bytes;
}

/** Nothing, if none is kept. @param {Place} place */
export async function open({ store, folder }) {
  const cache = await caches.open(store);
  const reply = await cache.match(folder + INDEX);
  if (!reply) return null;
  const text = await checked(reply, Number(reply.headers.get("Checksum")));
  /** @type {Index} */
  const { size, starts, checksums } = JSON.parse(new TextDecoder().decode(text));
  const read = async (/** @type {string} */ name) =>
    checked(await cache.match(folder + name), checksums[name]);
  return {
    size,
    read,
    readMemory: () =>
      Promise.all(starts.map(async (start) => ({ start, bytes: await read(`memory-${start}`) }))),
    // A browser keeps the compiled code too, but only of what the service worker has answered.
    async compile() {
      if (!(await cache.match(folder + WASM))) throw new Error("The snapshot has lost a file.");
      const [module] = await Promise.all([
        WebAssembly.compileStreaming(fetch(folder + WASM)),
        read(WASM).then(release),
      ]);
      return module;
    },
  };
}

/**
 * Blank pages are left untouched, so that they take up no memory.
 * @param {Uint8Array} memory
 * @param {{start: number, bytes: ArrayBuffer}[]} pieces
 * @param {number} used how much of the memory was there before it grew
 */
export function fill(memory, pieces, used) {
  const filled = new Set();
  for (const { start, bytes } of pieces) {
    memory.set(new Uint8Array(bytes), start);
    for (let page = 0; page < bytes.byteLength; page += PAGE) filled.add(start + page);
    release(bytes);
  }
  for (let page = 0; page < used; page += PAGE)
    if (!filled.has(page) && !isBlank(memory, page)) memory.fill(0, page, page + PAGE);
}

/**
 * An idle worker seldom collects its garbage. A buffer that is sent to nobody is freed at once.
 * @param {ArrayBuffer} buffer
 */
export function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(buffer, [buffer]);
  port1.close();
}
