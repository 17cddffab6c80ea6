// Noticing a lost kernel. Python acknowledges every message, so silence means that it has gone.
import { button, h, inVoila, pageConfig } from "./dom.js";

const PATIENCE_MS = 4000;
const PING_EVERY_MS = 5000;
const listening = new WeakSet();
let deadline = null;
let banner = null;
let waking = false;

function heard() {
  clearTimeout(deadline);
  banner?.remove();
  [deadline, banner, waking] = [null, null, false];
}

/** Reloading while the server is away would swap the lesson for the browser's error page. */
async function serverIsUp() {
  const { baseUrl = "/" } = pageConfig();
  const asked = fetch(`${baseUrl}voila/static/voila.js`, { method: "HEAD", cache: "no-store" });
  return asked.then((reply) => reply.ok, () => false);
}

async function reconnect() {
  if (await serverIsUp()) return location.reload();
  const text = "The site is not answering. Check that it is running and that you are online.";
  banner?.querySelector("span").replaceChildren(text);
}

function lost() {
  deadline = null;
  if (waking) reconnect();
  if (banner) return;
  const advice = inVoila()
    ? [h("span", {}, "The table has lost its connection."), button("Reconnect", reconnect)]
    : [h("span", {}, "The kernel is busy or has stopped. If it stopped, run all cells again."), button("OK", heard)];
  banner = document.body.appendChild(h("div", { class: "fh fh-lost", role: "alert" }, advice));
}

/**
 * Send Python a message, and raise the alarm if nothing comes back.
 * @param {any} model
 * @param {object} message
 * @param {ArrayBuffer[]} [buffers]
 */
export function tell(model, message, buffers) {
  if (!listening.has(model)) {
    listening.add(model);
    model.on("msg:custom", heard);
  }
  deadline ??= setTimeout(lost, PATIENCE_MS);
  try {
    model.send(message, undefined, buffers);
  } catch {
    // A disposed connection throws; the deadline reports it like any other silence.
  }
}

/**
 * In Voilà, check on the kernel while the page is in sight, and reconnect on waking.
 * @param {any} model
 * @param {AbortSignal} signal
 */
export function keepWatch(model, signal) {
  if (!inVoila()) return;
  const ping = () => document.hidden || tell(model, { type: "ping" });
  const wake = () => {
    // A timer set before sleep would fire at once, before a live kernel could answer.
    clearTimeout(deadline);
    [deadline, waking] = [null, !document.hidden];
    ping();
  };
  let lastTick = Date.now();
  const timer = setInterval(() => {
    const slept = Date.now() - lastTick > 3 * PING_EVERY_MS;
    lastTick = Date.now();
    (slept ? wake : ping)();
  }, PING_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  // Leaving the page ended its kernel, so a page restored by Back needs a new one.
  addEventListener("pageshow", (event) => event.persisted && location.reload(), { signal });
}
