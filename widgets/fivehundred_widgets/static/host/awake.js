// Keeping the screen on, for a page that lies on the table between deals.

/** The browser lets go whenever the page is hidden. @param {AbortSignal} signal */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  const hold = async () => {
    const lock = await held;
    if (document.hidden || signal.aborted || (lock && !lock.released)) return;
    // A low battery, or plain http, refuses it, and the screen then sleeps as usual.
    held = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // Safari grants it only after a tap.
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, hold, { signal });
  signal.addEventListener("abort", async () => (await held)?.release());
  hold();
}
