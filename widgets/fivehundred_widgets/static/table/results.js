// The end of a deal, and of a game.
import { face } from "./cards.js";
import { h } from "../blocks/draw.js";
import { art, words } from "../blocks/words.js";

const CONFETTI = 18;

/**
 * @typedef {{name: string, total: string, change: string, start: number, end: number}} Runner
 * @param {{title: string, zero: number, runners: Runner[]}} props
 */
export function Race({ title, zero, runners }) {
  const lanes = runners.map(({ name, total, change, start, end }) =>
    h(
      "div",
      { class: "fh-runner", style: `--zero:${zero};--start:${start};--end:${end}` },
      h("p", {}, name, " ", h("span", { class: "fh-gain" }, change), " ", h("b", {}, total)),
      h("span", { class: "fh-course", "data-behind": end < zero }, h("i", {})),
    ),
  );
  return h(
    "div",
    { class: "fh-race", role: "group", "aria-label": title },
    h("span", { class: "fh-caption", "aria-hidden": "true" }, title),
    lanes,
  );
}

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
