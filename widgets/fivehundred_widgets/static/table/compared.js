// Two plays of one deal side by side.
import { h } from "../blocks/draw.js";
import { unseen, words } from "../blocks/words.js";
import { tile } from "./cards.js";
import { STILL } from "./scene.js";

/**
 * @typedef {{text: string, cards: string[], own: string[]}} Cell
 * @typedef {{label: string, cells: Cell[], differs: boolean}} Row
 */

/** @param {{title: string, text: string, heads: string[], rows: Row[]}} props */
export function Compared({ title, text, heads, rows }) {
  /** @param {Cell} cell */
  const cell = ({ text: said, cards, own }) => {
    const tiles = cards.map((code) =>
      h(
        "span",
        { "data-own": own.includes(code) },
        tile(STILL, code, { ids: "compared", about: own.includes(code) ? "from this seat" : "" }),
      ),
    );
    return h("td", {}, cards.length > 0 && h("div", { class: "fh-tiles" }, tiles), words(said));
  };
  /** @param {Row} row */
  const row = ({ label, cells, differs }) =>
    h(
      "tr",
      { "data-differs": differs },
      h(
        "th",
        { scope: "row" },
        label,
        differs && [h("b", { "aria-hidden": "true" }, " ≠"), unseen(", chosen differently")],
      ),
      cells.map(cell),
    );
  const head = h(
    "tr",
    {},
    h("td"),
    heads.map((name) => h("th", { scope: "col" }, name)),
  );
  const table = h(
    "table",
    { class: "fh-compared" },
    h("thead", {}, head),
    h("tbody", {}, rows.map(row)),
  );
  return h(
    "section",
    { class: "fh-section" },
    h("p", { class: "fh-title" }, title),
    h("p", { class: "fh-small" }, text),
    table,
  );
}
