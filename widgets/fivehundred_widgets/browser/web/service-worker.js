// Keeps one release of the site, whole. A new one is saved beside it, and takes over only when no
// page is open, or when the learner asks on the home page.
import { matchesItsName, readJson, storeName } from "./files.js";

/** The export puts this in front. `pages` is one file that holds all the pages, scripts and styles. */
const RELEASE = /** @type {{id: string, files: string[], pages: string}} */ (
  Reflect.get(self, "RELEASE")
);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const STORE = storeName(SITE, RELEASE.id);
/** Stored last, so it shows that the pages are all there. */
const SAVED = `${SITE}saved`;
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  txt: "text/plain",
  webmanifest: "application/manifest+json",
};

/** From an earlier release, if that had the very same file. @param {string} path */
async function get(path) {
  const reply =
    (await caches.match(SITE + path)) ?? (await fetch(SITE + path, { cache: "no-cache" }));
  const file = await reply.blob();
  if (!(await matchesItsName(path, file))) throw new Error(`${path} is missing or damaged.`);
  return file;
}

async function saveEverything() {
  const store = await caches.open(STORE);
  for (const path of RELEASE.files) {
    if (!(await store.match(SITE + path)))
      await store.put(SITE + path, new Response(await get(path)));
  }
  if (await store.match(SAVED)) return;
  for (const [path, text] of Object.entries(await readJson(await get(RELEASE.pages)))) {
    const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    await store.put(
      SITE + encodeURI(path),
      new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } }),
    );
  }
  await store.put(SAVED, new Response());
}

async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  return pages.filter(({ url }) => new URL("./", url).href === SITE);
}

/** @param {string} outcome */
async function tellPages(outcome) {
  for (const page of await openPages()) page.postMessage({ release: RELEASE.id, outcome });
}

async function saveOrSayWhyNot() {
  try {
    await saveEverything();
  } catch (error) {
    await tellPages(
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "cut",
    );
    throw error;
  }
}

async function takeCharge() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(storeName(SITE, "")) && name !== STORE,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
  await tellPages("saved");
}

async function takeOverIfAlone() {
  if ((await openPages()).length > 1) await tellPages("other-tabs");
  else await worker.skipWaiting();
}

/** Some hosts drop ".html" from an address. @param {Request} request */
async function answer(request) {
  let path;
  try {
    path =
      encodeURI(decodeURIComponent(request.url.slice(SITE.length).split(/[?#]/)[0])) ||
      "index.html";
  } catch {
    // An address such as "100%" is no file of ours.
    return fetch(request);
  }
  const kept = await caches.match(SITE + (path.includes(".") ? path : `${path}.html`), {
    cacheName: STORE,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(saveOrSayWhyNot()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
  else event.waitUntil(saveOrSayWhyNot().then(() => tellPages("saved")));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE))
    event.respondWith(answer(event.request));
});
