// The page for a game with real cards: three columns of blocks, each kept while its key stays.
import { tell } from "./connection.js";
import { h, prefersStillness, words } from "./dom.js";
import { dropDoubleTaps } from "./double-taps.js";
import { follow } from "./handouts.js";
import { onTheSite } from "./hosts.js";
import { printOnly } from "./printing.js";
import { makeBlock } from "./table-blocks.js";

/**
 * @typedef {import("./table-blocks.js").Block} Block
 * @typedef {import("./table-blocks.js").Send} Send
 * @typedef {import("./table-blocks.js").Drawn & {shown: string}} Kept
 */

/** Gives the function that draws a list of blocks in this element. @param {HTMLElement} element @param {Send} send */
function column(element, send) {
  /** @type {Map<string, Kept>} */
  let kept = new Map();
  /** @param {Block[]} blocks */
  return (blocks) => {
    /** @type {Map<string, Kept>} */
    const now = new Map();
    for (const block of blocks) {
      let key = `${block.type} ${block.id ?? block.look ?? ""}`;
      while (now.has(key)) key += " again";
      const drawn = kept.get(key) ?? { ...makeBlock(block, send), shown: "" };
      if (drawn.shown !== JSON.stringify(block)) drawn.update(block);
      now.set(key, { ...drawn, shown: JSON.stringify(block) });
    }
    for (const [key, { element: old }] of kept) if (!now.has(key)) old.remove();
    [...now.values()].forEach(({ element: child }, at) => element.children[at] === child || element.insertBefore(child, element.children[at] ?? null));
    kept = now;
  };
}

/** The pad lies on the table between deals. The browser lets go whenever the page is hidden. @param {AbortSignal} signal */
function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  const hold = async () => {
    const lock = await held;
    if (document.hidden || signal.aborted || (lock && !lock.released)) return;
    // A low battery, or plain http, refuses it, and the screen then sleeps as usual.
    held = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // Safari grants it only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, hold, { signal });
  signal.addEventListener("abort", async () => (await held)?.release());
  hold();
}

/** @param {import("./main.js").View} view */
export function atTheTable({ model, el, signal }) {
  const [top, main, aside] = ["fh-desk-top", "fh-desk-main", "fh-desk-aside"].map((name) => h("div", { class: name }));
  const refusal = h("div", { class: "fh-message", "data-tone": "wrong", role: "alert" });
  const said = h("p", { class: "fh-unseen", role: "status" });
  el.append(h("div", { class: "fh-desk" }, top, main, aside), h("div", { class: "fh-floating" }, refusal), said);
  let hasTapped = false;
  /** @type {Send} */
  const send = (message) => {
    hasTapped ||= message.type === "tap";
    tell(model, message);
  };
  dropDoubleTaps(el, model);
  if (onTheSite()) keepAwake(signal);
  const [drawTop, drawMain, drawAside] = [top, main, aside].map((element) => column(element, send));

  /** A new question is read out, brought into sight, and given the focus if that was lost. */
  const pointToTheQuestion = () => {
    const question = /** @type {HTMLElement | null} */ (main.querySelector(".fh-prompt"));
    const text = question?.parentElement?.textContent ?? "";
    if (!question || !hasTapped || said.textContent === text) return;
    said.textContent = text;
    if (!el.contains(document.activeElement)) question.focus({ preventScroll: true });
    const isTall = main.offsetHeight > innerHeight;
    (isTall ? question : main).scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "instant" : "smooth" });
  };

  follow(model, (state) => {
    drawTop(state.top);
    drawMain(state.main);
    drawAside(state.aside);
    refusal.replaceChildren(...words(state.refusal));
    pointToTheQuestion();
  });

  printOnly(() => el.offsetParent && el.querySelector(".fh-pad-sheet"), signal);
}
