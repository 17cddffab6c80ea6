// The learner's hand, fanned as if it were held. On a phone a long one takes two rows.
import { h } from "../blocks/draw.js";
import { card } from "./cards.js";
import { isPlayedOut } from "./scene.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {import("./scene.js").Scene} Scene
 */

// With more in a row, a phone would leave too little of each card for a finger.
const MOST_ACROSS = 7;
// A longer hand has just taken the kitty, and shows the whole of both rows.
const DEALT = 10;

/** @param {Scene} scene */
const isOnlyRead = ({ pickable }) => !pickable.some((id) => id.startsWith("card:"));

/** Such a hand leaves the room to the rest. @param {Scene} scene */
function isSlim(scene) {
  const hasOdds = scene.panels.some(({ type }) => type === "odds");
  return scene.look === "review" || hasOdds || (isPlayedOut(scene) && isOnlyRead(scene));
}

/** @param {Scene} scene */
const isBidding = (scene) => isOnlyRead(scene) && scene.panels.some(({ type }) => type === "bids");

/** How many cards the first row takes. Where it can, it ends with a suit. @param {Scene} scene @param {string[]} hand */
function firstRow(scene, hand) {
  const held = hand.length;
  if (held <= MOST_ACROSS || isSlim(scene) || isBidding(scene) || scene.ask.mode === "order")
    return held;
  const half = Math.ceil(held / 2);
  const fits = (/** @type {number} */ first) => Math.max(first, held - first) <= MOST_ACROSS;
  const endsASuit = (/** @type {number} */ first) => hand[first - 1].at(-1) !== hand[first].at(-1);
  const nearby = [half, half + 1, half - 1, half + 2, half - 2, half + 3];
  return nearby.find((first) => fits(first) && endsASuit(first)) ?? half;
}

/** The cards put in order so far. @param {Drawing} drawing @param {string[]} all @param {string[]} placed */
function tray(drawing, all, placed) {
  const { label } = drawing.scene.ask;
  const slots = all.map((_, at) =>
    placed[at]
      ? card(drawing, placed[at], { about: `in place ${at + 1}` })
      : h("span", { class: "fh-card fh-slot", "aria-hidden": "true" }, h("span", {}, at + 1)),
  );
  const caption = h("span", { class: "fh-caption" }, label);
  return h(
    "div",
    {
      class: "fh-tray",
      role: "group",
      "aria-label": label,
      style: `--held:${all.length};--across:${all.length}`,
    },
    h("div", { class: "fh-fan" }, slots),
    caption,
  );
}

/** How far a card is from the middle of its row, and of the whole hand. @param {number} at @param {number} first @param {number} held */
function placeInTheFan(at, first, held) {
  const middle = at < first ? (first - 1) / 2 : (first + held - 1) / 2;
  return `--in-row:${at - middle};--in-hand:${at - (held - 1) / 2}`;
}

/** @param {Drawing} drawing @param {string[]} all */
export function holding(drawing, all) {
  const { scene, selected } = drawing;
  const isOrdering = scene.ask.mode === "order";
  const placed = isOrdering ? selected.map((id) => id.slice("card:".length)) : [];
  const held = all.length;
  const first = firstRow(scene, all);
  // A card that has gone to the tray leaves a gap, so that the others keep still.
  const cards = all.map((code, at) =>
    placed.includes(code)
      ? h("span", { class: "fh-card" })
      : card(drawing, code, { style: placeInTheFan(at, first, held) }),
  );
  const rows = [h("div", { class: "fh-fan" }, cards.slice(first < held ? first : 0))];
  if (first < held) rows.unshift(h("div", { class: "fh-fan fh-back-row" }, cards.slice(0, first)));
  const attributes = {
    class: "fh-hand",
    role: "group",
    "aria-label": "Your hand",
    "data-slim": isSlim(scene),
    "data-fanned": !isOrdering && !isSlim(scene),
    "data-bidding": isBidding(scene),
    "data-two-rows": first < held,
    "data-long": held > DEALT,
    style: `--held:${held};--across:${Math.max(first, held - first)}`,
  };
  return [isOrdering && tray(drawing, all, placed), h("div", attributes, rows)];
}
