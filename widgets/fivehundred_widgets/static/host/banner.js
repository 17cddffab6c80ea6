// The banner that says why the tables are not answering, and what to do about it.
import { element } from "./element.js";
import { pageConfig } from "./hosts.js";
import { saveProgressFile } from "./keeping.js";

/** Each problem's words, and the label of the button that deals with it. */
const ADVICE = {
  busy: ["The table is busy. It will carry on by itself.", ""],
  lost: ["The table has lost its connection.", "Reconnect"],
  "server-away": [
    "The site is not answering. Check that it is running and that you are online.",
    "Reconnect",
  ],
  "kernel-silent": ["The kernel is busy or has stopped. If it stopped, run all cells again.", "OK"],
  "binder-stopped": [
    "Binder is not answering. It stops after ten idle minutes, so launch it again. Your progress is safe in this browser, but a new launch may have another address and not see it. Save a copy first, to bring in on the Your progress page.",
    "Reconnect",
  ],
  "download-cut": [
    "The tables did not finish loading. Check that you are online. Nothing you have done is lost.",
    "Try again",
  ],
  "site-changed": [
    "Part of this site is missing, perhaps because it has just been updated. Nothing you have done is lost.",
    "Reload",
  ],
  "python-stopped": [
    "The tables have stopped. This device may be short of memory, so close some other tabs. Your progress is safe.",
    "Reload",
  ],
  "page-away": ["That page could not be loaded. Check that you are online.", "OK"],
};

/** @type {HTMLElement | null} */
let banner = null;

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) =>
  element("button", { type: "button", className: "fh-button", onclick }, label);

export function clearAdvice() {
  banner?.remove();
  banner = null;
}

/** @param {keyof typeof ADVICE} problem @param {() => void} remedy */
export function advise(problem, remedy) {
  if (banner?.dataset.problem === problem) return;
  clearAdvice();
  const [text, label] = ADVICE[problem];
  /** @type {HTMLElement[]} */
  const controls = label ? [button(label, remedy)] : [];
  if (problem === "binder-stopped") {
    const launch = element(
      "a",
      { className: "fh-button fh-primary", href: pageConfig().binderLaunch },
      "Launch again",
    );
    controls.unshift(button("Save a copy", saveProgressFile), launch);
  }
  banner = element("div", { className: "fh fh-lost" }, element("span", {}, text), ...controls);
  banner.setAttribute("role", "alert");
  banner.dataset.problem = problem;
  document.body.append(banner);
}
