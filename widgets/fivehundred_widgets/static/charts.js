// Simulated results: bars with their margins, the hand lab's grid, and a measured figure.
import { h, spoken, unseen, words } from "./dom.js";

/** @typedef {import("./cards.js").Hand} Hand */

const figure = ({ title, text }, ...children) =>
  h("div", { class: "fh-figure", role: "group", "aria-label": title }, h("p", { class: "fh-caption" }, title), children, text && h("p", { class: "fh-small" }, text));

/** @param {Hand} _ @param {any} panel */
export function bars(_, panel) {
  const ends = panel.rows.flatMap(({ value, margin = 0 }) => [value - margin, value + margin]);
  const [least, most] = [Math.min(0, ...ends), Math.max(panel.most ?? 0, ...ends)];
  const at = (value) => (100 * (value - least)) / (most - least || 1);
  const span = (from, to) => `left: ${at(Math.min(from, to))}%; width: ${Math.abs(at(to) - at(from))}%`;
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
      h("span", {}, h("b", {}, tone === "right" ? "✓ " : "", amount), margin > 0 && unseen(` give or take ${Math.round(margin)}, `), aside && h("small", {}, aside)),
    );
  return figure(panel, panel.rows.map(row));
}

/** @param {Hand} _ @param {any} panel */
export function odds(_, panel) {
  const cell = ({ label, chance, points, tone }) =>
    h(
      "span",
      { class: "fh-odds", "data-tone": tone, role: "img", "aria-label": `${spoken(label)}: made ${chance}, ${points} points${tone === "best" ? ", the best" : ""}` },
      h("b", {}, words(label)),
      h("span", {}, chance),
      h("small", {}, points),
    );
  return figure(panel, panel.rows.map((row) => h("div", { class: "fh-bid-row" }, row.map(cell))));
}

/** @param {Hand} _ @param {any} panel */
export const finding = (_, { figure: amount, margin, claim, method }) =>
  h(
    "div",
    { class: "fh-finding" },
    h("p", {}, h("b", { "data-loss": amount.startsWith("−") }, amount), margin && h("small", {}, margin)),
    h("div", {}, h("p", {}, words(claim)), h("p", { class: "fh-small" }, method)),
  );
