// What lies on the felt, from the top: the facts, the middle, any choices, and the learner's hand.
import { card, thing } from "./cards.js";
import { drawBlocks, h } from "../blocks/draw.js";
import { spoken, words } from "../blocks/words.js";
import { stage } from "./seats.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {import("./scene.js").Scene} Scene
 */

// On a phone. A game always has room for two rows, so it keeps its cards at full size.
const FULL_SIZE_ACROSS = 5;
const MOST_ACROSS = 7;

/** A hand that is only there to be read leaves the room to the rest. @param {Scene} scene */
function isSlim({ look, panels, pickable }) {
  const isOnlyRead = !pickable.some((id) => id.startsWith("card:"));
  return (
    look === "review" ||
    panels.some(({ type }) => type === "odds" || (type === "played" && isOnlyRead))
  );
}

/** How many cards a phone shows side by side. @param {Scene} scene @param {number} held */
function across(scene, held) {
  const most = scene.look === "game" ? FULL_SIZE_ACROSS : MOST_ACROSS;
  return held <= most || isSlim(scene) || scene.ask.mode === "order" ? held : Math.ceil(held / 2);
}

/** Full-size cards fit in two rows only if the first is tucked behind. @param {any[]} cards @param {number} first */
function rowsOf(cards, first) {
  if (first === cards.length) return [h("div", { class: "fh-fan" }, cards)];
  const backRow = first <= FULL_SIZE_ACROSS ? "fh-fan fh-tucked" : "fh-fan fh-spread";
  return [
    h("div", { class: backRow }, cards.slice(0, first)),
    h("div", { class: "fh-fan" }, cards.slice(first)),
  ];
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

/** @param {Drawing} drawing @param {string[]} all */
function holding(drawing, all) {
  const { scene, selected } = drawing;
  const isOrdering = scene.ask.mode === "order";
  const placed = isOrdering ? selected.map((id) => id.slice("card:".length)) : [];
  // A card that has gone to the tray leaves a gap, so that the others keep still.
  const cards = all.map((code) =>
    placed.includes(code) ? h("span", { class: "fh-card" }) : card(drawing, code),
  );
  const first = across(scene, all.length);
  const style = `--held:${all.length};--across:${first}`;
  const attributes = {
    class: "fh-hand",
    role: "group",
    "aria-label": "Your hand",
    "data-slim": isSlim(scene),
    style,
  };
  return [isOrdering && tray(drawing, all, placed), h("div", attributes, rowsOf(cards, first))];
}

/** @param {Drawing} drawing @param {any} [box] for an answer that is typed */
export function feltContents(drawing, box) {
  const { facts, choices, hand, seats, panels, pile } = drawing.scene;
  const buttons = choices.map(({ id, label, primary }) =>
    thing(
      drawing,
      id,
      { name: spoken(label), class: primary ? "fh-button fh-primary" : "fh-button" },
      words(label),
    ),
  );
  return [
    h(
      "div",
      { class: "fh-facts" },
      facts.map((fact) => h("span", { class: "fh-fact" }, words(fact))),
    ),
    (seats.length > 0 || panels.length > 0 || pile) &&
      h("div", { class: "fh-middle" }, stage(drawing)),
    h("div", { class: "fh-choices" }, buttons, box),
    hand && holding(drawing, hand),
  ];
}

/** @param {{drawing: Drawing, scene: Scene}} props */
export const SceneOnPaper = ({ drawing, scene }) =>
  h("div", { class: "fh-felt" }, feltContents({ ...drawing, scene }));

/** One panel to tap, away from a table. @param {import("../blocks/draw.js").Props} props */
export function Felt({ drawing, children, pickable, selected = [], dimmed = [], marks = {} }) {
  /** @type {any} */
  const scene = {
    pickable,
    dimmed,
    marks,
    tags: {},
    look: "lesson",
    ask: { mode: children[0].picking ? "select" : "tap" },
  };
  return h("div", { class: "fh-cloth" }, drawBlocks({ ...drawing, scene, selected }, children));
}
