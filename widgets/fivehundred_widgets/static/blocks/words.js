// Sentences, with their suit signs drawn and said properly.
import { h } from "./draw.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♣": "C", "♦": "D", "♥": "H" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", C: "clubs", D: "diamonds", H: "hearts" };
/** @type {Record<string, string>} */
export const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack" };

/**
 * A piece of the shared card art.
 * @param {string} id
 * @param {string} viewBox
 * @param {string} className
 */
export const art = (id, viewBox, className) =>
  h("svg", { viewBox, class: className, "aria-hidden": "true" }, h("use", { href: `#fh-${id}` }));

/** Words for a screen reader alone. @param {string} text */
export const unseen = (text) => h("span", { class: "fh-unseen" }, text);

const MENTION = /(\b(?:\d{1,2}|[AKQJ]))?([♠♣♦♥])( (?:spades|clubs|diamonds|hearts))?/g;

/** A sentence as a screen reader should say it. @param {string} text */
export function spoken(text) {
  return text.replace(/(\d)NT\b/g, "$1 no-trumps").replace(MENTION, (_, rank, sign, named) => {
    const start = RANK_NAMES[rank] ? `${RANK_NAMES[rank]} of ` : rank ? `${rank} ` : "";
    return start + SUIT_NAMES[SUITS[sign]] + (rank && named ? named : "");
  });
}

/**
 * A sentence with its suit signs drawn as paths, since phones turn the characters into emoji.
 * @param {string} sentence
 */
export function words(sentence) {
  const text = sentence.replaceAll(" ± ", "\u00a0±\u00a0");
  const parts = [];
  let from = 0;
  for (const { 0: mention, 1: rank = "", 2: sign, 3: named = "", index } of text.matchAll(
    MENTION,
  )) {
    const suit = SUITS[sign];
    const drawn = h("span", { "aria-hidden": "true" }, rank, art(suit, "-10 -10 20 20", "fh-suit"));
    const name = rank || !named ? unseen(spoken(rank + sign)) : null;
    parts.push(
      text.slice(from, index),
      h("span", { class: `fh-mention fh-${suit}` }, drawn, name),
      named,
    );
    from = index + mention.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/** @param {{text: string}} props */
export const Words = ({ text }) => words(text);
