// The end of a game.
import { face } from "./cards.js";
import { h } from "../blocks/draw.js";
import { art, words } from "../blocks/words.js";

const CONFETTI = 18;

/** @param {{won: boolean, title: string, text: string, cards: string[]}} props */
export function Finale({ won, title, text, cards }) {
  const fan = cards.map((code, at) =>
    h("span", { style: `--turn:${at - (cards.length - 1) / 2}` }, face(code, "")),
  );
  const confetti = Array.from({ length: won ? CONFETTI : 0 }, (_, at) =>
    h(
      "span",
      { style: `--nth:${at};--across:${((at * 7) % CONFETTI) / CONFETTI}` },
      art("SHCD"[at % 4], "-10 -10 20 20", ""),
    ),
  );
  return h(
    "div",
    { class: "fh-finale", "data-won": won },
    h("div", { class: "fh-confetti", "aria-hidden": "true" }, confetti),
    won && h("div", { class: "fh-trophy", "aria-hidden": "true" }, fan),
    h("p", { class: "fh-title" }, title),
    h("p", {}, words(text)),
  );
}
