// The page's two Pythons. The tutor answers taps, and the thinker does the slow work meanwhile.
import { advise } from "../../static/host/banner.js";
import { download, store } from "./download.js";
import { readText, storeName } from "./files.js";
import { isServedFromThisDevice } from "./offline.js";
import { RELEASE, SITE } from "./release.js";
import { forget } from "./snapshot.js";
import { showLoaded } from "./status.js";

/**
 * @typedef {{number: number, state: any, error: string}} Drawn
 * @typedef {Drawn & {part: string, fixed: any, replies?: import("./model.js").Replies}} Display
 * @typedef {{cell: number, html: string, displays: Display[]}} Output
 * @typedef {{outputs?: Output[], drawn?: Drawn, sent: [number, any][], job?: string | null}} Reply
 */

class PythonWorker {
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  asked = 0;

  /** @param {string} script */
  constructor(script) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.addEventListener("message", ({ data: { id, reply, failure, drawn } }) => {
      if (drawn) listener({ drawn: JSON.parse(drawn), sent: [] });
      else if (failure) this.waiting.get(id)?.reject(new Error(failure));
      else this.waiting.get(id)?.resolve(reply);
      this.waiting.delete(id);
    });
    /** @type {Promise<never>} */
    this.broken = new Promise((_, reject) => {
      for (const type of ["error", "messageerror"])
        this.worker.addEventListener(type, () => reject(new Error("A worker stopped.")));
    });
    this.broken.catch((error) => this.waiting.forEach(({ reject }) => reject(error)));
  }

  stop() {
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(new Error("The worker was stopped."));
  }

  /** @param {object} data @returns {Promise<any>} */
  send(data) {
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.asked, { resolve, reject });
      this.worker.postMessage({ id: this.asked, ...data });
    });
  }
}

// A job of a page that was left gets this long to finish, since a new thinker takes longer to start.
const GRACE_MS = 1500;
// Far longer than a slow phone needs.
const SNAPSHOT_LIMIT_MS = 15000;
const SNAPSHOT = { store: storeName(SITE, RELEASE.id), folder: `${SITE}snapshot/${RELEASE.id}/` };

/** @type {PythonWorker} */
let tutor;
/** @type {PythonWorker | null} Only once it is ready. */
let thinker = null;
/** @type {Promise<void> | null} */
let thinkerStarted = null;
let script = "";
/** @type {object} What starts a Python as the tutor was started. */
let howToStart;
/** @type {(reply: Reply) => void} */
let listener = () => {};
/** @type {Set<Promise<unknown>>} */
const unanswered = new Set();

/** @param {unknown} error */
export function sayItStopped(error) {
  console.error(error);
  if (String(error).includes("CompileError"))
    document.documentElement.toggleAttribute("data-too-old", true);
  else advise("python-stopped", () => location.reload());
}

/** Other pages may have no slow work at all, and are spared a thinker's memory until they do. */
const isAGame = () => "game" in document.body.dataset;

/** In order, but two at a time, so that the line is never idle between them. @param {{path: string, size: number}[]} pieces */
function downloadInPairs(pieces) {
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  /** @type {Promise<Blob>[]} */
  const downloads = [];
  for (const { path, size } of pieces) {
    const turn = downloads.at(-2);
    let own = 0;
    const count = (/** @type {number} */ bytes) => {
      loaded += bytes - own;
      own = bytes;
      showLoaded(loaded, total);
    };
    downloads.push(
      Promise.resolve(turn)
        .then(() => download(path, size, count))
        .finally(() => count(size)),
    );
  }
  return downloads;
}

/** Download and unpack Python, and start the tutor. */
async function startAfresh() {
  const packedScript = download(RELEASE.worker);
  const downloads = downloadInPairs(RELEASE.python.flatMap(({ pieces }) => pieces));
  const source = await readText(await packedScript);
  script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  tutor = new PythonWorker(script);
  /** @type {Record<string, unknown>} */
  const parts = {};
  const unpacking = RELEASE.python.map(async ({ name, pieces }) => {
    const packed = new Blob(await Promise.all(downloads.splice(0, pieces.length)));
    parts[name] = await tutor.send({ name, packed });
  });
  await Promise.race([tutor.broken, Promise.all(unpacking)]);
  howToStart = { parts };
  readyForAGame();
  await tutor.send({ parts, takesASnapshot: Boolean(await store) });
}

/** Says whether it could. The service worker has all that this needs. */
async function startFromTheSnapshot() {
  script = SITE + RELEASE.quickWorker;
  const first = (tutor = new PythonWorker(script));
  const limit = setTimeout(() => first.stop(), SNAPSHOT_LIMIT_MS);
  try {
    const module = await first.send({ snapshotAt: SNAPSHOT });
    howToStart = { snapshotAt: SNAPSHOT, module };
    if (module) {
      performance.mark("Python from its snapshot");
      return true;
    }
  } catch (error) {
    console.warn("Python's snapshot is no use, so it starts the slow way.", error);
    await forget(SNAPSHOT).catch(console.warn);
  } finally {
    clearTimeout(limit);
  }
  first.stop();
  return false;
}

/** @param {Promise<unknown>} cardsHaveCome so that on a first visit they have the network to themselves */
export async function startPython(cardsHaveCome) {
  if (isServedFromThisDevice() && (await startFromTheSnapshot())) return;
  await cardsHaveCome;
  await startAfresh();
}

/** For the next visit. If there is no room, that simply starts as this one did. */
export const keepTheSnapshot = () => tutor.send({ keepAt: SNAPSHOT }).catch(console.warn);

async function startThinker() {
  const second = new PythonWorker(script);
  try {
    await second.send(howToStart);
    thinker = second;
  } catch (error) {
    console.warn("With no second worker, taps will wait for slow work.", error);
    second.stop();
  }
}

export function readyForAGame() {
  if (isAGame()) thinkerStarted ??= startThinker();
}

/** With no outcome, the tutor does the job itself. @param {string} job */
async function think(job) {
  let outcome = "";
  if (job) thinkerStarted ??= startThinker();
  // In a lesson the learner is waiting on this very job, so it does not wait for a thinker too.
  if (job && isAGame()) await thinkerStarted;
  try {
    if (job && thinker)
      ({ outcome } = await thinker.send({ request: JSON.stringify({ type: "think", job }) }));
  } catch (error) {
    console.warn("The second worker has stopped. The next job starts another.", error);
    thinker?.stop();
    [thinker, thinkerStarted] = [null, null];
  }
  await ask({ type: "worked", outcome }).catch(sayItStopped);
}

/** A new page has opened, whose jobs must not queue for long behind the last one's. */
export function dropOldJob() {
  const [busy, job] = [thinker, thinker?.asked ?? 0];
  setTimeout(() => busy?.waiting.has(job) && busy.stop(), GRACE_MS);
}

/** Who hears the tutor's replies from now on. @param {typeof listener} next */
export function listenToPython(next) {
  listener = next;
}

/** Done when the reply has been heard. @param {object} request @param {ArrayBuffer} [file] */
export function ask(request, file) {
  const heard = tutor
    .send({ request: JSON.stringify(request), file })
    .then((/** @type {Reply} */ reply) => {
      if (typeof reply.job === "string") think(reply.job);
      return listener(reply);
    });
  const settled = heard.catch(() => {}).finally(() => unanswered.delete(settled));
  unanswered.add(settled);
  return heard;
}

/** A reply may bring a write to storage, and so one more request. */
export async function untilQuiet() {
  while (unanswered.size) await Promise.all(unanswered);
}
