// Cards, and anything else on the table that can be picked.
import { RANK_NAMES, SUIT_NAMES, art, h, words } from "./dom.js";

const NUMBERS = "two three four five six seven eight nine ten eleven twelve thirteen".split(" ");
const MARKS = { right: ["✓", "right"], wrong: ["✕", "wrong"], hint: ["!", "suggested"] };

/**
 * What the drawing code may know and do.
 * @typedef {{scene: any, selected: string[], pick: (id: string) => void}} Hand
 */

/** "jack of diamonds". @param {string} code */
export function cardName(code) {
  if (code.startsWith("JK")) return code === "JK" ? "joker" : "second joker";
  const rank = code.slice(0, -1);
  return `${RANK_NAMES[rank] ?? NUMBERS[rank - 2]} of ${SUIT_NAMES[code.at(-1)]}`;
}

/**
 * A real button while the scene lets it be picked, and a labelled picture otherwise.
 * @param {Hand} hand
 * @param {string} id
 * @param {{name: string, class: string, [other: string]: any}} options
 * @param {...any} children
 */
export function thing({ scene, selected, pick }, id, { name, ...attributes }, ...children) {
  const mark = scene.marks[id];
  const chosen = selected.includes(id);
  const shared = {
    ...attributes,
    "data-id": id,
    "data-mark": mark,
    "data-selected": chosen,
    "data-dimmed": scene.dimmed.includes(id),
    "aria-label": [name, MARKS[mark]?.[1]].filter(Boolean).join(", "),
  };
  const sign = mark && h("span", { class: "fh-mark", "aria-hidden": "true" }, MARKS[mark][0]);
  if (!scene.pickable.includes(id)) return h("span", { ...shared, role: "img" }, children, sign);
  const pressed = scene.ask.mode === "tap" && !chosen ? null : String(chosen);
  const live = { type: "button", "aria-pressed": pressed, onclick: () => pick(id) };
  return h("button", { ...shared, ...live }, children, sign);
}

/**
 * @param {Hand} hand
 * @param {string} code
 * @param {{about?: string, led?: boolean}} options
 */
export function card(hand, code, { about = "", led = false } = {}) {
  const id = `card:${code}`;
  const tag = hand.scene.tags[id];
  const name = [cardName(code), about, led && "led", tag].filter(Boolean).join(", ");
  return thing(
    hand,
    id,
    { name, class: "fh-card", "data-card": code },
    art(`card-${code}`, "0 0 100 140", "fh-face"),
    led && h("span", { class: "fh-led" }, "led"),
    tag && h("span", { class: "fh-tag" }, words(tag)),
  );
}

/**
 * A card cut down to its index.
 * @param {Hand} hand
 * @param {string} code
 * @param {{ids?: string, about?: string}} options
 */
export function tile(hand, code, { ids = "card", about = "" } = {}) {
  const name = [cardName(code), about].filter(Boolean).join(", ");
  return thing(hand, `${ids}:${code}`, { name, class: "fh-tile" }, art(`tile-${code}`, "0 0 30 50", ""));
}

export const back = () => art("card-back", "0 0 100 140", "fh-back");

/** A scene in which nothing can be picked, for drawing away from a table. */
export const STILL = { scene: { marks: {}, tags: {}, dimmed: [], pickable: [] }, selected: [] };
