// The bidding box. Beside a hand, a phone shows one row of it at a time: tricks first, then the suit.
import { thing } from "./cards.js";
import { h } from "../blocks/draw.js";
import { spoken, words } from "../blocks/words.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {{id: string, label: string, value: number | string | null, standing: boolean}} Bid
 */

// The whole chart begins with a row for each number of tricks.
const TRICKS = [6, 7, 8, 9, 10];

/** @param {Drawing} drawing @param {Bid} bid */
function cell(drawing, { id, label, value, standing }) {
  const dimmed = drawing.scene.dimmed.includes(id);
  const name = [
    spoken(label),
    typeof value === "number" ? `${value} points` : value,
    standing && "the bid that stands",
    dimmed && "dimmed",
  ];
  const attributes = {
    name: name.filter(Boolean).join(", "),
    class: standing ? "fh-bid fh-standing" : "fh-bid",
  };
  return thing(drawing, id, attributes, h("b", {}, words(label)), value && h("small", {}, value));
}

/**
 * The row that the learner opened; or else the one with a marked or chosen bid, or the lowest to be had.
 * @param {Drawing} drawing
 * @param {Bid[][]} rows
 */
function openRow({ scene, selected, bidRow }, rows) {
  if (typeof bidRow === "number") return bidRow;
  /** @type {((bid: Bid) => unknown)[]} */
  const wanted = [
    ({ id }) => selected.includes(id),
    ({ id }) => scene.marks[id],
    ({ id }) => scene.pickable.includes(id) && !scene.dimmed.includes(id),
    ({ standing }) => standing,
  ];
  const found = wanted.map((isWanted) => rows.findIndex((row) => row.some(isWanted)));
  return found.find((at) => at >= 0) ?? 0;
}

/** @param {Drawing} drawing @param {Bid[][]} rows @param {number} open */
function tricksRow({ scene, bidRow, openBidRow }, rows, open) {
  const isOff = !scene.pickable.includes(rows[0][0].id) && !scene.pickable.includes("call:pass");
  const shared = { type: "button", class: "fh-tricks-bid", disabled: isOff };
  const numbers = rows.map((row, at) =>
    h(
      "button",
      {
        ...shared,
        "data-id": `tricks:${TRICKS[at]}`,
        "data-dimmed": row.every(({ id }) => scene.dimmed.includes(id)),
        "aria-pressed": String(at === open && bidRow !== "all"),
        onclick: () => openBidRow?.(at),
      },
      h("b", {}, TRICKS[at]),
      " ",
      h("small", {}, "tricks"),
    ),
  );
  const toggle = () => openBidRow?.(bidRow === "all" ? null : "all");
  const name = bidRow === "all" ? "Close the chart" : "Full chart";
  const chart = { ...shared, "data-id": "all-bids", "aria-label": name, onclick: toggle };
  return h(
    "div",
    { class: "fh-bid-row fh-pick-tricks" },
    numbers,
    h("button", chart, h("small", {}, bidRow === "all" ? "Close" : name)),
  );
}

/** @param {{drawing: Drawing, rows: Bid[][], chart?: boolean}} props */
export function Bids({ drawing, rows, chart }) {
  const isPicker =
    Boolean(drawing.openBidRow && drawing.scene.hand) && !chart && rows.length >= TRICKS.length;
  const byTricks = isPicker ? rows.slice(0, TRICKS.length) : [];
  const open = openRow(drawing, byTricks);
  const drawn = rows.map((row, at) => {
    const isFolded = at < byTricks.length && at !== open && drawing.bidRow !== "all";
    return h(
      "div",
      { class: "fh-bid-row", "data-folded": isFolded },
      row.map((bid) => cell(drawing, bid)),
    );
  });
  const attributes = {
    class: chart ? "fh-bids fh-chart" : "fh-bids",
    role: "group",
    "aria-label": chart ? "What each bid is worth" : "Bidding box",
    "data-picker": isPicker && (drawing.bidRow === "all" ? "chart" : "row"),
  };
  return h("div", attributes, isPicker && tricksRow(drawing, byTricks, open), drawn);
}
