// What lies on the felt, from the top: the facts, the middle, any choices, and the learner's hand.
import { thing } from "./cards.js";
import { drawBlocks, h } from "../blocks/draw.js";
import { spoken, words } from "../blocks/words.js";
import { holding } from "./hand.js";
import { stage } from "./seats.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {import("./scene.js").Scene} Scene
 */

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
