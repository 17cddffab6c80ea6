// Rows of small cards, the tricks so far and the score sheet.
import { h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";
import { thing, tile } from "./cards.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {{id: string, name: string}} Head
 * @typedef {{label: string, cells: {total: string, change?: string}[], id?: string, sums?: string[], is_open?: boolean}} SheetRow
 */

// A longer row of the pack takes two lines.
const MOST_CHIPS_ACROSS = 8;

/** @param {{drawing: Drawing, label: string, rows: string[][], ids?: string, removing?: boolean, picking?: boolean}} props */
export function Cards({ drawing, label, rows, ids, removing, picking }) {
  const chip = drawing.scene.look === "lesson" && Boolean(removing || picking || rows.length > 3);
  const longest = Math.max(...rows.map((row) => row.length));
  const style = `--across: ${chip && longest > MOST_CHIPS_ACROSS ? Math.ceil(longest / 2) : longest}`;
  return h(
    "div",
    {
      class: `fh-grid ${chip ? "fh-pack" : ""} ${removing ? "fh-removing" : ""} ${picking ? "fh-picking" : ""}`,
      role: "group",
      "aria-label": label,
      style,
    },
    h("span", { class: "fh-caption", "aria-hidden": "true" }, label),
    rows.map((row) =>
      h(
        "div",
        { class: "fh-tiles" },
        row.map((code) => tile(drawing, code, { ids, chip })),
      ),
    ),
  );
}

/** A column's head may be something to pick. @param {Drawing} drawing @param {string} first @param {Head[]} heads */
function headRow(drawing, first, heads) {
  const { pickable, marks } = drawing.scene;
  const names = heads.map(({ id, name }) =>
    pickable.includes(id) || marks[id]
      ? thing(drawing, id, { name, class: "fh-head" }, name)
      : h("bdi", {}, name),
  );
  return h(
    "thead",
    {},
    h(
      "tr",
      {},
      [first, ...names].map((name) => h("th", { scope: "col" }, name)),
    ),
  );
}

/** @param {{drawing: Drawing, heads: Head[], rows: {cards: string[], led: number}[]}} props */
export function Tricks({ drawing, heads, rows }) {
  const drawn = rows.map(({ cards, led }, number) => {
    const cells = cards.map((code, at) => {
      const about = `${at === led ? "led" : "played"} by ${heads[at].name} in trick ${number + 1}`;
      const lead = at === led && h("span", { class: "fh-led", "aria-hidden": "true" }, "led");
      return h(
        "td",
        {},
        h("span", { class: "fh-cell" }, tile(drawing, code, { about, chip: true }), lead),
      );
    });
    return h("tr", {}, h("th", { scope: "row" }, number + 1), cells);
  });
  const caption = h("caption", { class: "fh-caption" }, "The play so far, one trick to a row");
  return h(
    "table",
    { class: "fh-tricks" },
    caption,
    headRow(drawing, "Trick", heads),
    h("tbody", {}, drawn),
  );
}

/** @param {{drawing: Drawing, title?: string, heads: Head[], rows: SheetRow[]}} props */
export function Sheet({ drawing, title, heads, rows }) {
  const across = heads.length + 1;
  const drawn = rows.map(({ id, label, cells, sums = [], is_open: isOpen }) => {
    const name = id
      ? h(
          "button",
          {
            type: "button",
            "data-id": id,
            "aria-current": isOpen && "true",
            onclick: () => drawing.pick(id),
          },
          words(label),
        )
      : words(label);
    const totals = cells.map(({ total, change }) =>
      h("td", {}, h("b", {}, total), " ", change && h("small", {}, `(${change})`)),
    );
    const working =
      sums.length > 0 &&
      h(
        "tr",
        { class: "fh-sums" },
        h(
          "td",
          { colspan: across },
          sums.map((sum) => h("p", {}, words(sum))),
        ),
      );
    return h(
      "tbody",
      {},
      h("tr", {}, h("th", { scope: "row", colspan: cells.length ? null : across }, name), totals),
      working,
    );
  });
  return h(
    "table",
    { class: "fh-score-sheet", "aria-label": title ?? "Score sheet" },
    title && h("caption", {}, title),
    headRow(drawing, "Deal", heads),
    drawn,
  );
}
