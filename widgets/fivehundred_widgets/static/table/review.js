// The parts of a review: open hands, the chart and the costliest decisions.
import { h } from "../blocks/draw.js";
import { spoken, words } from "../blocks/words.js";
import { back, thing, tile } from "./cards.js";

/** @typedef {import("../blocks/draw.js").Props} Props */

/** @param {Props} props */
export function Hands({ drawing, rows, label, ids }) {
  /** @param {{id?: string, name: string, action: string, current?: boolean, cards: string[], backs?: number}} row */
  const row = ({ id, name, action, current, cards, backs = 0 }) =>
    h(
      "div",
      { class: "fh-held", role: "group", "aria-label": name },
      id
        ? thing(
            drawing,
            id,
            { name: action, class: "fh-holder", "aria-current": current && "true" },
            name,
          )
        : h("span", { class: "fh-caption", "aria-hidden": "true" }, name),
      h(
        "div",
        { class: "fh-tiles" },
        cards.map((code) => tile(drawing, code, { ids })),
        Array.from({ length: backs }, back),
      ),
    );
  return h(
    "div",
    { class: "fh-hands" },
    label && h("span", { class: "fh-caption" }, label),
    rows.map(row),
  );
}

/** @param {Props} props @param {...any} children */
const section = ({ title, text }, ...children) =>
  h(
    "section",
    { class: "fh-section" },
    h("p", { class: "fh-title" }, words(title)),
    children,
    h("p", { class: "fh-small" }, words(text)),
  );

/** @param {Props} panel */
export function Decisions(panel) {
  const { drawing } = panel;
  /** @param {{id: string, tone: string, title: string, label: string, now: boolean}} item */
  const item = ({ id, tone, title, label, now }) =>
    thing(
      drawing,
      id,
      {
        name: `${title}. ${spoken(label)}`,
        class: "fh-decision",
        "data-tone": tone,
        "aria-current": now && "step",
      },
      h("b", {}, title),
      h("span", {}, words(label)),
    );
  return section(panel, panel.items.map(item));
}

/** @param {Props} panel */
export function Chances(panel) {
  const { drawing } = panel;
  /** @type {{id: string, label: string, name: string, chance: number, makeable: boolean | null, now: boolean}[]} */
  const items = panel.items;
  const points = items.map(({ chance }, at) => `${at + 0.5},${1 - chance}`).join(" ");
  const plot = h(
    "svg",
    { viewBox: `0 0 ${items.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    h("polygon", { points: `0.5,1 ${points} ${items.length - 0.5},1` }),
    h("polyline", { points }),
  );
  /** @param {(typeof items)[number]} item */
  const column = ({ id, label, name, chance, makeable, now }) => {
    const truth = makeable === null ? "" : `, ${makeable ? "makes" : "fails"} with open hands`;
    return thing(
      drawing,
      id,
      { name: name + truth, class: "fh-moment", "aria-current": now && "step" },
      h("span", { class: "fh-lane" }, h("i", { style: `bottom: ${100 * chance}%` })),
      h("span", {}, label),
      h("b", { "data-makes": String(makeable) }, makeable === null ? "?" : makeable ? "✓" : "✕"),
    );
  };
  const axis = h(
    "div",
    { class: "fh-axis", "aria-hidden": "true" },
    ["100%", "50%", "0"].map((mark) => h("span", {}, mark)),
  );
  return section(
    panel,
    h(
      "div",
      { class: "fh-chances" },
      axis,
      h("div", { class: "fh-plot" }, plot, items.map(column)),
    ),
  );
}
