// Simulated results: bars with their margins, and the hand lab's grid.
import { h } from "../blocks/draw.js";
import { spoken, unseen, words } from "../blocks/words.js";

/** @typedef {import("../blocks/draw.js").Props} Props */

/** @param {Props} props @param {...any} children */
const figure = ({ title, text }, ...children) =>
  h(
    "div",
    { class: "fh-figure", role: "group", "aria-label": title },
    h("p", { class: "fh-caption" }, title),
    children,
    text && h("p", { class: "fh-small" }, text),
  );

/** @param {Props} panel */
export function Bars(panel) {
  /** @type {{label: string, value: number, margin?: number, figure: string, aside?: string, tone: string, yours?: boolean}[]} */
  const rows = panel.rows;
  const ends = rows.flatMap(({ value, margin = 0 }) => [value - margin, value + margin]);
  const [least, most] = [Math.min(0, ...ends), Math.max(panel.most ?? 0, ...ends)];
  /** @param {number} value */
  const at = (value) => (100 * (value - least)) / (most - least || 1);
  /** @param {number} from @param {number} to */
  const span = (from, to) =>
    `left: ${at(Math.min(from, to))}%; width: ${Math.abs(at(to) - at(from))}%`;
  /** @param {(typeof rows)[number]} row */
  const row = ({ label, value, margin = 0, figure: amount, aside, tone, yours }) =>
    h(
      "div",
      { class: "fh-bar-row", "data-tone": tone, "data-yours": yours },
      h("span", {}, words(label), yours && h("small", {}, "your choice")),
      h(
        "span",
        { class: "fh-track", "aria-hidden": "true" },
        h("i", { style: span(0, value) }),
        h("s", { style: `left: ${at(0)}%` }),
        margin > 0 && h("u", { style: span(value - margin, value + margin) }),
      ),
      h(
        "span",
        {},
        h("b", {}, tone === "right" ? "✓ " : "", amount),
        margin > 0 && unseen(` give or take ${Math.round(margin)}, `),
        aside && h("small", {}, aside),
      ),
    );
  return figure(panel, rows.map(row));
}

/** @param {Props} panel */
export function Odds(panel) {
  /** @param {Record<string, string>} cell */
  const cell = ({ label, chance, points, tone }) =>
    h(
      "span",
      {
        class: "fh-odds",
        "data-tone": tone,
        role: "img",
        "aria-label": `${spoken(label)}: made ${chance}, ${points} points${tone === "best" ? ", the best" : ""}`,
      },
      h("b", {}, words(label)),
      h("span", {}, chance),
      h("small", {}, points),
    );
  return figure(
    panel,
    panel.rows.map((/** @type {any[]} */ row) => h("div", { class: "fh-bid-row" }, row.map(cell))),
  );
}
