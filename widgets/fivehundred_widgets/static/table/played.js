// A whole deal with every hand open, to step through a trick at a time.
import { useState } from "preact/hooks";
import { tile } from "./cards.js";
import { STILL } from "./scene.js";
import { button } from "../blocks/buttons.js";
import { h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";

/**
 * @typedef {object} PlayedProps
 * @property {string} summary
 * @property {{name: string, cards: string[]}[]} rows
 * @property {{cards: string[], winner: string, text: string}[]} tricks
 */

/** @param {PlayedProps} props */
export function Played({ summary, rows, tricks }) {
  // Another deal starts again with no trick on show.
  const deal = JSON.stringify(tricks);
  const [shown, setShown] = useState({ deal, at: -1 });
  const at = shown.deal === deal ? shown.at : -1;

  /** @param {string} code */
  function one(code) {
    const trick = tricks.findIndex(({ cards }) => cards.includes(code));
    let state = "held";
    if (trick >= 0 && trick < at) state = "gone";
    else if (trick >= 0 && trick === at) state = code === tricks[at].winner ? "wins" : "played";
    return h(
      "span",
      { "data-state": state },
      tile(STILL, code, { ids: "played", about: state === "held" ? "" : state }),
    );
  }

  /** The ends join, so that neither button is ever dead. @param {number} trick */
  function show(trick) {
    const stops = tricks.length + 1;
    setShown({ deal, at: ((trick + 1 + stops) % stops) - 1 });
  }

  const hands = rows.map(({ name, cards }) =>
    h("div", { role: "group", "aria-label": name }, h("b", {}, name), cards.map(one)),
  );
  const steps = [
    button("‹", () => show(at - 1), { "aria-label": "Back a trick" }),
    h("p", { role: "status" }, words(at < 0 ? summary : tricks[at].text)),
    button("›", () => show(at + 1), { "aria-label": "Play the next trick" }),
  ];
  const attributes = { class: "fh-played", role: "group", "aria-label": "One of the deals" };
  return h(
    "div",
    attributes,
    h("div", { class: "fh-played-hands" }, hands),
    h("div", { class: "fh-played-steps" }, steps),
  );
}
