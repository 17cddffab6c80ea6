// How far the site has loaded, and whether it will work offline.
import { mayBeCleared } from "../../static/host/hosts.js";

const OFFLINE = {
  saving: "Saving the site for use offline…",
  saved: mayBeCleared()
    ? "✓ Saved for use offline, but Safari can clear it after a week away. On your Home Screen it stays."
    : "✓ Saved on this device: the whole site now works offline.",
  insecure: "This site will not work offline, since its address does not begin with https.",
  refused:
    "This browser will not keep the site for use offline, perhaps because the tab is private.",
  full: "There is no room on this device to keep the site for use offline. It still works online.",
  cut: "The site is not yet saved for use offline, as the download stopped. It will try again when you are back online, or next visit.",
};

const status = {
  bytes: 0,
  total: 0,
  isUp: false,
  offline: /** @type {keyof typeof OFFLINE} */ ("saving"),
  update: "",
};

/** @param {number} bytes */
const inMegabytes = (bytes) => (bytes / 1e6).toFixed(1);

export function drawStatus() {
  const { bytes, total, isUp, offline, update } = status;
  const percent = total ? Math.floor((100 * bytes) / total) : 0;
  const bar = document.querySelector(".site-loading");
  if (bar instanceof HTMLProgressElement) {
    bar.hidden = isUp;
    bar.value = percent;
    bar.toggleAttribute("data-starting", percent === 100);
  }
  // The felt that stands in for a table shows this.
  const waiting = isUp || !total || percent === 100 ? "Laying the table…" : `Loading… ${percent}%`;
  document.body.style.setProperty("--waiting", JSON.stringify(waiting));
  let loading = "";
  if (!isUp && total)
    loading =
      percent === 100
        ? "Starting the tables…"
        : `Loading the tables: ${inMegabytes(bytes)} of ${inMegabytes(total)} MB`;
  // Only the outcome is read aloud, and not each step on the way.
  for (const [selector, text] of [
    [".site-so-far", loading],
    [".site-offline", isUp ? OFFLINE[offline] : ""],
    [".site-update span", update],
  ]) {
    const line = document.querySelector(selector);
    if (line && line.textContent !== text) line.textContent = text;
  }
  document.querySelector(".site-update")?.toggleAttribute("hidden", !update);
  if (isUp) document.body.dataset.offline = offline;
}

/** @param {Partial<typeof status>} changes */
export function showStatus(changes) {
  Object.assign(status, changes);
  drawStatus();
}

let redraw = 0;

/** A download reports far more often than a slow phone can draw. @param {number} bytes @param {number} total */
export function showLoaded(bytes, total) {
  Object.assign(status, { bytes, total });
  redraw ||= setTimeout(() => {
    redraw = 0;
    drawStatus();
  }, 100);
}
