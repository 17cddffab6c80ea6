// Cards, and anything else on the table that can be picked.
import { h } from "../blocks/draw.js";
import { RANK_NAMES, SUIT_NAMES, art, words } from "../blocks/words.js";
import { picture } from "./pictures.js";

/** @typedef {import("./scene.js").Drawing} Drawing */

const NUMBERS = "two three four five six seven eight nine ten eleven twelve thirteen".split(" ");
/** @type {Record<string, string>} */
const NAMES = { ...RANK_NAMES, ...SUIT_NAMES };
/** @type {Record<string, {sign: string, name: string}>} */
const MARKS = {
  right: { sign: "✓", name: "right" },
  wrong: { sign: "✕", name: "wrong" },
  hint: { sign: "!", name: "suggested" },
  wins: { sign: "★", name: "would win the game" },
};

/** "jack of diamonds". @param {string} code */
export function cardName(code) {
  if (code.startsWith("JK")) return code === "JK" ? "joker" : "second joker";
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  return `${NAMES[rank] ?? NUMBERS[Number(rank) - 2]} of ${NAMES[suit]}`;
}

/**
 * A real button while the scene lets it be picked, and a labelled picture otherwise.
 * @param {Drawing} drawing
 * @param {string} id
 * @param {{name: string, class: string, [other: string]: any}} options
 * @param {...any} children
 */
export function thing(
  { scene, selected, pick },
  id,
  { name, explain, ...attributes },
  ...children
) {
  const mark = MARKS[scene.marks[id] ?? ""];
  const chosen = selected.includes(id);
  const shared = {
    ...attributes,
    "data-id": id,
    "data-mark": scene.marks[id],
    "data-selected": chosen,
    "data-dimmed": scene.dimmed.includes(id),
    "aria-label": mark ? `${name}, ${mark.name}` : name,
  };
  const sign = mark && h("span", { class: "fh-mark", "aria-hidden": "true" }, mark.sign);
  if (explain && !scene.pickable.includes(id)) {
    const asking = { type: "button", "aria-haspopup": "dialog", onclick: explain };
    return h("button", { ...shared, ...asking }, children, sign);
  }
  if (!scene.pickable.includes(id)) return h("span", { ...shared, role: "img" }, children, sign);
  const pressed = scene.ask.mode === "tap" && !chosen ? null : String(chosen);
  return h(
    "button",
    { ...shared, type: "button", "aria-pressed": pressed, onclick: () => pick(id) },
    children,
    sign,
  );
}

/** @param {string} code @param {string} className */
export const face = (code, className) => picture(`card-${code}`, "0 0 100 140", className);

export const back = () => picture("card-back", "0 0 100 140", "fh-back");

/**
 * @param {Drawing} drawing
 * @param {string} code
 * @param {{about?: string, led?: boolean, style?: string}} options
 */
export function card(drawing, code, { about = "", led = false, style } = {}) {
  const id = `card:${code}`;
  const tag = drawing.scene.tags[id];
  const name = [cardName(code), about, led && "led", tag].filter(Boolean).join(", ");
  return thing(
    drawing,
    id,
    { name, class: "fh-card", "data-card": code, style },
    face(code, "fh-face"),
    led && h("span", { class: "fh-led" }, "led"),
    tag && h("span", { class: "fh-tag" }, words(tag)),
  );
}

/**
 * A card cut down to its index. A `chip` lies on its side, with the suit after the rank.
 * @param {Drawing} drawing
 * @param {string} code
 * @param {{ids?: string, about?: string, chip?: boolean}} options
 */
export function tile(drawing, code, { ids = "card", about = "", chip = false } = {}) {
  const name = [cardName(code), about].filter(Boolean).join(", ");
  const index = chip ? art(`chip-${code}`, "0 0 50 32", "") : art(`tile-${code}`, "0 0 30 50", "");
  return thing(
    drawing,
    `${ids}:${code}`,
    { name, class: chip ? "fh-tile fh-chip" : "fh-tile" },
    index,
  );
}

/** @param {{drawing: Drawing, code: string}} props */
export const Card = ({ drawing, code }) => card(drawing, code);
