// Telling a busy kernel from a lost one. Python acknowledges every message, so silence is one or the other.
import { advise, clearAdvice } from "./banner.js";
import { inVoila, isExported, pageConfig } from "./hosts.js";

const PATIENCE_MS = 4000;
const PING_EVERY_MS = 5000;
// A kernel that is killed in mid-task is listed as busy for ever.
const MOST_BUSY_ROUNDS = 8;

const listening = new WeakSet();
const unanswered = new WeakSet();
/** @type {object | null} Stands for the spell of silence that is being timed. */
let silence = null;
let waking = false;

/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** In short naps, so that a phone which stalls has time to read the replies that came meanwhile. */
async function bePatient() {
  for (let nap = 0; nap < 8; nap++) await sleep(PATIENCE_MS / 8);
}

function heard() {
  silence = null;
  waking = false;
  clearAdvice();
}

/** A server too busy to answer at once counts as busy too. */
async function kernelIsBusy() {
  const { baseUrl = "/", kernelId } = pageConfig();
  const asked = fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store", redirect: "error" })
    .then((reply) => reply.json())
    .then((kernel) => kernel.execution_state === "busy")
    .catch(() => false);
  return Promise.race([asked, bePatient().then(() => true)]);
}

/** Reloading while the server is away would swap the lesson for the browser's error page. */
async function serverIsUp() {
  const { baseUrl = "/", binderLaunch } = pageConfig();
  try {
    const reply = await fetch(`${baseUrl}voila/static/voila.js`, {
      method: "HEAD",
      cache: "no-store",
      redirect: "manual",
    });
    // A hub redirects to a page that starts the learner's server again, and Binder to a dead end.
    return reply.ok || (reply.type === "opaqueredirect" && !binderLaunch);
  } catch {
    return false;
  }
}

async function reconnect() {
  if (await serverIsUp()) location.reload();
  else advise(pageConfig().binderLaunch ? "binder-stopped" : "server-away", reconnect);
}

async function timeTheSilence() {
  const spell = (silence = {});
  for (let round = 0; round < MOST_BUSY_ROUNDS; round++) {
    await bePatient();
    const busy = silence === spell && inVoila() && (await kernelIsBusy());
    if (silence !== spell) return;
    if (!busy) break;
    advise("busy", reconnect);
  }
  if (!inVoila()) return advise("kernel-silent", heard);
  advise("lost", reconnect);
  if (waking || (pageConfig().binderLaunch && !(await serverIsUp()))) reconnect();
}

/** Whether Python has yet to answer what this model last told it. @param {object} model */
export const isWaitingFor = (model) => unanswered.has(model);

/**
 * Send Python a message, and raise the alarm if nothing comes back.
 * @param {any} model
 * @param {object} message
 * @param {ArrayBuffer[]} [buffers]
 */
export function tell(model, message, buffers) {
  if (!listening.has(model)) {
    listening.add(model);
    model.on("msg:custom", () => {
      unanswered.delete(model);
      if (!isExported()) heard();
    });
  }
  unanswered.add(model);
  // The exported site has no kernel to lose, and banners of its own.
  if (isExported()) {
    model.send(message, undefined, buffers);
    return;
  }
  if (!silence) timeTheSilence();
  try {
    model.send(message, undefined, buffers);
  } catch {
    // A disposed connection throws, and is reported like any other silence.
  }
}

/**
 * In Voilà, check on the kernel while the page is in sight, and reconnect on waking.
 * @param {any} model
 * @param {AbortSignal} signal
 */
export function keepWatch(model, signal) {
  if (!inVoila()) return;
  const ping = () => {
    if (!document.hidden) tell(model, { type: "ping" });
  };
  const wake = () => {
    // Silence from before a sleep says nothing about the kernel now.
    silence = null;
    waking = !document.hidden;
    ping();
  };
  let lastTick = Date.now();
  const timer = setInterval(() => {
    const slept = Date.now() - lastTick > 3 * PING_EVERY_MS;
    lastTick = Date.now();
    if (slept) wake();
    else ping();
  }, PING_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  // Leaving the page ended its kernel, so a page restored by Back needs a new one.
  addEventListener("pageshow", (event) => event.persisted && location.reload(), { signal });
}
