// The page for a game with real cards: three columns of blocks, each kept while its key stays.
import { tell } from "./connection.js";
import { h, prefersStillness, words } from "./dom.js";
import { follow } from "./handouts.js";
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
  // The second half of a double tap would land on whatever has taken the first one's place.
  let lastTapped = "";
  /** @param {MouseEvent} event */
  const dropDoubleTaps = (event) => {
    const id = /** @type {Element} */ (event.target).closest("button")?.dataset.id ?? "";
    const isOnTheFelt = id.startsWith("card:") && lastTapped.startsWith("card:");
    if (event.detail > 1 && id && id !== lastTapped && !isOnTheFelt) event.stopPropagation();
    else lastTapped = id;
  };
  el.addEventListener("click", dropDoubleTaps, { capture: true });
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

  // The sheet is lifted out of the notebook, so that nothing else takes up paper.
  const lift = () => {
    const sheet = el.offsetParent && el.querySelector(".fh-pad-sheet");
    if (sheet) document.body.append(h("div", { class: "fh fh-print" }, sheet.cloneNode(true)));
  };
  addEventListener("beforeprint", lift, { signal });
  addEventListener("afterprint", () => document.querySelector(".fh-print")?.remove(), { signal });
}
