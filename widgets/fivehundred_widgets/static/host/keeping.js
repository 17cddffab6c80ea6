// Guarding progress against a browser that clears it, and a server that has gone.
import { download } from "./download.js";
import { readAll } from "./storage.js";

let hasAsked = false;
/** @type {string[]} */
let unreadable = [];

/** Ask the browser not to clear storage. Only a secure page may ask, and the browser may say no. */
export function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist?.();
  hasAsked = true;
}

/** One unreadable entry would spoil a whole file, and only Python can tell which they are. @param {string[]} keys */
export function leaveOutOfFiles(keys) {
  unreadable = keys;
}

/** The file that the Your progress page saves, made with no kernel. docs/formats.md has its form. */
export function saveProgressFile() {
  const readable = Object.entries(readAll().stored).filter(([key]) => !unreadable.includes(key));
  const records = Object.fromEntries(readable.map(([key, text]) => [key, JSON.parse(text)]));
  download(
    JSON.stringify({ format: "fivehundred-progress", v: 1, records }),
    "fivehundred-progress.json",
  );
}
