// The link that sends a deal to a friend, and two plays of one deal side by side.
import { STILL, tile } from "./cards.js";
import { h, unseen, words } from "./dom.js";
import { linkBox } from "./links.js";

/**
 * @typedef {{text: string, cards: string[], own: string[]}} Cell
 * @typedef {{label: string, cells: Cell[], differs: boolean}} Row
 */

/** @param {unknown} _ @param {{title: string, text: string, page: string}} panel */
export const link = (_, { title, text, page }) => h("details", { class: "fh-send" }, h("summary", { "data-id": "send" }, title), linkBox(text, page));

/** @param {unknown} _ @param {{title: string, text: string, heads: string[], rows: Row[]}} panel */
export function compared(_, { title, text, heads, rows }) {
  /** @param {Cell} cell */
  const cell = ({ text: said, cards, own }) => {
    const tiles = cards.map((code) => h("span", { "data-own": own.includes(code) }, tile(STILL, code, { ids: "compared", about: own.includes(code) ? "from this seat" : "" })));
    return h("td", {}, cards.length > 0 && h("div", { class: "fh-tiles" }, tiles), words(said));
  };
  /** @param {Row} row */
  const row = ({ label, cells, differs }) =>
    h("tr", { "data-differs": differs }, h("th", { scope: "row" }, label, differs && [h("b", { "aria-hidden": "true" }, " ≠"), unseen(", chosen differently")]), cells.map(cell));
  const head = h("tr", {}, h("td"), heads.map((name) => h("th", { scope: "col" }, name)));
  const table = h("table", { class: "fh-compared" }, h("thead", {}, head), h("tbody", {}, rows.map(row)));
  return h("section", { class: "fh-section" }, h("p", { class: "fh-title" }, title), h("p", { class: "fh-small" }, text), table);
}
