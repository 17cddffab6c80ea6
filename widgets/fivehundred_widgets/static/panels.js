// The pack builder, the tricks so far and the score sheet, and the list of every panel.
import { bids } from "./bids.js";
import { thing, tile } from "./cards.js";
import { bars, finding, odds } from "./charts.js";
import { h, words } from "./dom.js";
import { played } from "./played.js";
import { summary } from "./practice.js";
import { auction, finale } from "./results.js";
import { chances, code, decisions, hands, note, record } from "./review.js";
import { compared, link } from "./same-deal.js";

/** @typedef {import("./cards.js").Hand} Hand */

// A longer row of the pack takes two lines.
const MOST_CHIPS_ACROSS = 8;

/** @param {Hand} hand @param {any} panel */
function cards(hand, { label, rows, ids, removing, picking }) {
  const chip = hand.scene.look === "lesson" && Boolean(removing || picking || rows.length > 3);
  const longest = Math.max(...rows.map((row) => row.length));
  const style = `--across: ${chip && longest > MOST_CHIPS_ACROSS ? Math.ceil(longest / 2) : longest}`;
  return h(
    "div",
    { class: `fh-grid ${chip ? "fh-pack" : ""} ${removing ? "fh-removing" : ""} ${picking ? "fh-picking" : ""}`, role: "group", "aria-label": label, style },
    h("span", { class: "fh-caption", "aria-hidden": "true" }, label),
    rows.map((row) => h("div", { class: "fh-tiles" }, row.map((code) => tile(hand, code, { ids, chip })))),
  );
}

/** A column's head, which may be something to pick. @param {Hand} hand @param {any} head */
const columnHead = (hand, { id, name }) =>
  h(
    "th",
    { scope: "col" },
    hand.scene.pickable.includes(id) || hand.scene.marks[id]
      ? thing(hand, id, { name, class: "fh-head" }, name)
      : name,
  );

/** @param {Hand} hand @param {any} panel */
function tricks(hand, { heads: seats, rows }) {
  const row = ({ cards: codes, led }, number) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number + 1),
      codes.map((code, at) => {
        const about = `${at === led ? "led" : "played"} by ${seats[at].name} in trick ${number + 1}`;
        const lead = at === led && h("span", { class: "fh-led", "aria-hidden": "true" }, "led");
        return h("td", {}, h("span", { class: "fh-cell" }, tile(hand, code, { about, chip: true }), lead));
      }),
    );
  const heads = h("tr", {}, h("th", { scope: "col" }, "Trick"), seats.map((seat) => columnHead(hand, seat)));
  const caption = h("caption", { class: "fh-caption" }, "The play so far, one trick to a row");
  return h("table", { class: "fh-tricks" }, caption, h("thead", {}, heads), h("tbody", {}, rows.map(row)));
}

/** @param {Hand} hand @param {any} panel */
function sheet(hand, { heads: sides, rows }) {
  const row = ({ label, cells }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, words(label)),
      cells.map(({ total, change }) => h("td", {}, h("b", {}, total), " ", change && h("small", {}, `(${change})`))),
    );
  const heads = h("tr", {}, h("th", { scope: "col" }, "Deal"), sides.map((side) => columnHead(hand, side)));
  const attributes = { class: "fh-score-sheet", "aria-label": "Score sheet" };
  return h("table", attributes, h("thead", {}, heads), h("tbody", {}, rows.map(row)));
}

const PANELS = { auction, bars, bids, cards, chances, code, compared, decisions, finale, finding, hands, link, note, odds, played, record, sheet, summary, tricks };

/** @param {Hand} hand @param {{type: string}} spec */
export const panel = (hand, spec) => PANELS[spec.type](hand, spec);
