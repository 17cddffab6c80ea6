// Getting a file, with word of how far it has come, and keeping it for next time.
import { advise, clearAdvice } from "../../static/host/banner.js";
import { matchesItsName, storeName } from "./files.js";
import { RELEASE, SITE } from "./release.js";

export const STALLED_AFTER_MS = 20000;
const TRY_AGAIN_AFTER_MS = 60000;

/** The page, and not the service worker, keeps what it downloads, or all would be fetched twice. */
async function openStore() {
  try {
    return await caches.open(storeName(SITE, RELEASE.id));
  } catch {
    // Over plain http, or with storage blocked. The page says that it will not work offline.
    return undefined;
  }
}
export const store = openStore();

class Missing extends Error {}

/** @param {string} path @param {(bytes: number) => void} progress @param {RequestCache} cache */
async function fetchAll(path, progress, cache) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_AFTER_MS);
  try {
    const reply = await fetch(SITE + path, { signal: stalled.signal, cache });
    if (reply.status === 404) throw new Missing();
    // A wifi's own sign-in page may come in place of any file.
    const isAPage = reply.headers.get("Content-Type")?.includes("html");
    if (!reply.ok || !reply.body || isAPage) throw new Error(`${path}: ${reply.status}`);
    const [reader, pieces] = [reply.body.getReader(), /** @type {BlobPart[]} */ ([])];
    let bytes = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_AFTER_MS);
      pieces.push(piece.value);
      progress((bytes += piece.value.length));
    }
    return new Blob(pieces);
  } finally {
    clearTimeout(timer);
  }
}

/** @type {Promise<unknown> | null} */
let secondChance = null;

/** Say what went wrong, and wait for the learner or the network. @param {unknown} error */
function waitToTryAgain(error) {
  secondChance ??= new Promise((again) => {
    if (error instanceof Missing) return advise("site-changed", () => location.reload());
    advise("download-cut", () => again(null));
    setTimeout(again, TRY_AGAIN_AFTER_MS);
    return addEventListener("online", again, { once: true });
  }).then(() => {
    secondChance = null;
    return clearAdvice();
  });
  return secondChance;
}

/**
 * This never fails: it goes on until the file is whole.
 * @param {string} path
 * @param {number} [size]
 * @param {(bytes: number) => void} [progress]
 * @returns {Promise<Blob>}
 */
export async function download(path, size, progress = () => {}) {
  const kept = await (
    await store
  )
    ?.match(SITE + path)
    .then((reply) => reply?.blob())
    .catch(() => undefined);
  if (kept) return kept;
  for (let tries = 0; ; tries++) {
    try {
      const file = await fetchAll(path, progress, tries ? "reload" : "default");
      // Over plain http a browser has no checksums, and keeps nothing either.
      const isWhole = isSecureContext
        ? await matchesItsName(path, file)
        : file.size === (size ?? file.size);
      if (!isWhole) throw new Error(`${path} is damaged`);
      // If there is no room, the service worker finds that too, and says so.
      await (await store)?.put(SITE + path, new Response(file)).catch(() => {});
      return file;
    } catch (error) {
      await waitToTryAgain(error);
    }
  }
}
