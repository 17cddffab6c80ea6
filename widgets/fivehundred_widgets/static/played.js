// A whole deal with every hand open, to step through a trick at a time.
import { STILL, tile } from "./cards.js";
import { button, h, words } from "./dom.js";

/**
 * @typedef {object} Played
 * @property {string} summary
 * @property {{name: string, cards: string[]}[]} rows
 * @property {{cards: string[], winner: string, text: string}[]} tricks
 */

/** @param {unknown} _drawing @param {Played} deal */
export function played(_drawing, { summary, rows, tricks }) {
  // No trick is on show at first.
  let at = -1;
  const caption = h("p", { role: "status" });
  const hands = h("div", { class: "fh-played-hands" });
  const back = button("‹", () => show(at - 1), { "aria-label": "Back a trick" });
  const onward = button("›", () => show(at + 1), { "aria-label": "Play the next trick" });

  /** @param {string} code */
  function one(code) {
    const trick = tricks.findIndex(({ cards }) => cards.includes(code));
    let state = "held";
    if (trick >= 0 && trick < at) state = "gone";
    else if (trick >= 0 && trick === at) state = code === tricks[at].winner ? "wins" : "played";
    return h("span", { "data-state": state }, tile(STILL, code, { ids: "played", about: state === "held" ? "" : state }));
  }

  /** The ends join, so that neither button is ever dead. @param {number} trick */
  function show(trick) {
    const stops = tricks.length + 1;
    at = ((trick + 1 + stops) % stops) - 1;
    caption.replaceChildren(...words(at < 0 ? summary : tricks[at].text));
    hands.replaceChildren(...rows.map(({ name, cards }) => h("div", { role: "group", "aria-label": name }, h("b", {}, name), cards.map(one))));
  }

  show(-1);
  // A form is replaced whole when the table is redrawn, so its handlers keep their own elements.
  return h("form", { class: "fh-played", "aria-label": "One of the deals" }, hands, h("div", { class: "fh-played-steps" }, back, caption, onward));
}
