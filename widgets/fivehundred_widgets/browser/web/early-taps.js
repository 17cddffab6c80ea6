// Taps made before Python is up. They are stored, so that a reload or a cut download loses none.
// docs/formats.md has the stored form.
import { SITE } from "./release.js";

/** @typedef {{step: string, seen: unknown[], picks: string[]}} EarlyTap */

const KEY = `fivehundred-early-taps ${new URL(SITE).pathname}`;
const VERSION = 1;

/** @param {any} tap */
const isTap = (tap) =>
  typeof tap?.step === "string" && Array.isArray(tap.seen) && Array.isArray(tap.picks);

/** @returns {Record<string, EarlyTap[]>} */
function readStored() {
  try {
    const { v, notebooks } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return v === VERSION && Object.values(notebooks).every((taps) => taps.every(isTap))
      ? notebooks
      : {};
  } catch {
    return {};
  }
}

/** By notebook. */
export const earlyTaps = new Map(Object.entries(readStored()));

/** Another tab's notebooks are left as they are. @param {string} notebook */
function save(notebook) {
  const notebooks = { ...readStored(), [notebook]: earlyTaps.get(notebook) };
  try {
    if (Object.values(notebooks).some(Boolean))
      localStorage.setItem(KEY, JSON.stringify({ v: VERSION, notebooks }));
    else localStorage.removeItem(KEY);
  } catch {
    // They are still replayed from memory, and Python then says that nothing is being saved.
  }
}

/** @param {string} notebook @param {EarlyTap} tap */
export function keepTap(notebook, tap) {
  earlyTaps.set(notebook, [...(earlyTaps.get(notebook) ?? []), tap]);
  save(notebook);
}

/** Those that Python has had. More may have been made since. @param {string} notebook @param {number} count */
export function forgetTaps(notebook, count) {
  const rest = earlyTaps.get(notebook)?.slice(count) ?? [];
  if (rest.length) earlyTaps.set(notebook, rest);
  else earlyTaps.delete(notebook);
  if (count) save(notebook);
}
