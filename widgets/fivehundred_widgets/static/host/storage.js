// The browser's side of progress: text under keys, with no knowledge of what it means.
// docs/formats.md has the form of a key.
import { isExported, pageConfig } from "./hosts.js";

/** Version 1 and 2 keys, which every site on a host shared. They are read, and never changed. */
const SHARED = "fivehundred:";
/** Stands for a removed record, where a shared one would show through. */
const REMOVED = "";
// Longer than any record may be, so that Python can tell without being sent all of it.
const CUT_AT = 51000;
/** Records under this prefix only bring a table back. */
export const SAVED_PREFIX = "place:";
const CHANGED = "fivehundred-stored";

let site = "";

/** For a host whose address is not the same at each visit, as Binder's is not. @param {string} name */
export function nameTheSite(name) {
  site = name;
}

/** Sites on one host share its storage, and so do a hub's users on one computer. @param {string} key */
export function ownKey(key) {
  site ||= isExported() ? new URL("./", location.href).pathname : (pageConfig().baseUrl ?? "/");
  return `fivehundred ${site} ${key}`;
}

/** Throws if storage is blocked. @param {string} key */
export function read(key) {
  const own = localStorage.getItem(ownKey(key));
  if (own === REMOVED) return null;
  return (own ?? localStorage.getItem(SHARED + key))?.slice(0, CUT_AT) ?? null;
}

/** The record that a key of `localStorage` is for, if it is one of this site's. @param {string} full */
function recordKey(full) {
  const prefix = [ownKey(""), SHARED].find((each) => full.startsWith(each));
  return prefix && full.slice(prefix.length);
}

/** @returns {{stored: Record<string, string>, blocked: boolean}} */
export function readAll() {
  /** @type {Record<string, string>} */
  const stored = {};
  try {
    for (const key of Object.keys(localStorage).map(recordKey)) {
      const text = key ? read(key) : null;
      if (key && text !== null) stored[key] = text;
    }
  } catch {
    return { stored: {}, blocked: true };
  }
  return { stored, blocked: false };
}

/**
 * Write, or with no text remove, unless the key no longer holds what Python thinks it does.
 * @param {{key: string, text: string | null, was: string | null}} change
 * @param {object} writer
 * @returns {{outcome: string, text: string | null}}
 */
export function write({ key, text, was }, writer) {
  let current = null;
  try {
    current = read(key);
    if (current !== was) return { outcome: "clash", text: current };
    if (text === null && localStorage.getItem(SHARED + key) === null)
      localStorage.removeItem(ownKey(key));
    else localStorage.setItem(ownKey(key), text ?? REMOVED);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { outcome: isFull ? "full" : "blocked", text: current };
  }
  // Notebooks in one JupyterLab share a window, and so get no storage events from each other.
  dispatchEvent(new CustomEvent(CHANGED, { detail: { key, writer } }));
  return { outcome: "saved", text };
}

/**
 * Hear of what other tabs write. A null key means that everything was cleared.
 * @param {object} writer
 * @param {(key: string | null, text: string | null) => void} listener
 * @param {AbortSignal} signal
 */
export function listen(writer, listener, signal) {
  /** @param {StorageEvent} event */
  const fromAnotherTab = ({ key: full }) => {
    const key = full && recordKey(full);
    if (full === null) listener(null, null);
    else if (key) listener(key, read(key));
  };
  /** @param {Event} event */
  const fromThisTab = (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.writer !== writer) listener(detail.key, read(detail.key));
  };
  addEventListener("storage", fromAnotherTab, { signal });
  addEventListener(CHANGED, fromThisTab, { signal });
}

/** The rules that a link brought. They last as long as the tab. @returns {{query: string, name: string} | null} */
export function readVisit() {
  try {
    return JSON.parse(sessionStorage.getItem(ownKey("visit")) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} query @param {string} name */
export function writeVisit(query, name) {
  try {
    if (query) sessionStorage.setItem(ownKey("visit"), JSON.stringify({ v: 1, query, name }));
    else sessionStorage.removeItem(ownKey("visit"));
  } catch {
    // The page already says that nothing is being saved.
  }
}
