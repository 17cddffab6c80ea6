// The blocks of the page for a game with real cards. pages/at_the_table/blocks.py says what each holds.
import { STILL, card } from "./cards.js";
import { button, h, redraw, words } from "./dom.js";
import { copyBox } from "./handouts.js";
import { putInBox } from "./links.js";
import { showTheNumbers } from "./numbers.js";
import { panel } from "./panels.js";

/**
 * @typedef {{type: string, id?: string, look?: string, [other: string]: any}} Block
 * @typedef {(message: {type: "tap" | "typed", id?: string, texts?: Record<string, string>}) => void} Send
 * @typedef {{element: HTMLElement, update: (block: Block) => void}} Drawn
 * @typedef {(id: string) => void} Tap
 */

// Python refuses anything this long, and says why.
const MOST_TYPED = 2001;

/** @param {Block} block */
function wordsBlock({ look, text }) {
  if (look === "heading") return h("h2", {}, words(text));
  return h("p", { class: look !== "plain" && `fh-${look}`, tabindex: look === "prompt" && "-1" }, words(text));
}

/** @param {Block} block @param {Tap} tap */
function buttons({ look, label, options }, tap) {
  /** @param {{id: string, label: string, note: string, pressed: boolean | null, primary: boolean}} option */
  const one = ({ id, label: text, note, pressed, primary }) =>
    h(
      "button",
      { type: "button", class: primary ? "fh-button fh-primary" : "fh-button", "data-id": id, "data-note": note || null, "aria-pressed": pressed === null ? null : String(pressed), onclick: () => tap(id) },
      h("span", {}, words(text)),
      note && [" ", h("small", {}, words(note))],
    );
  return h("div", { class: "fh-options", "data-look": look, role: label && "group", "aria-label": label || null }, options.map(one));
}

/** @param {Block} block @param {Tap} tap */
function felt({ panel: spec, pickable, selected, dimmed, marks }, tap) {
  /** @type {any} */
  const scene = { pickable, dimmed, marks, tags: {}, look: "lesson", ask: { mode: spec.picking ? "select" : "tap" } };
  return h("div", { class: "fh-cloth" }, panel({ scene, selected, pick: tap }, spec));
}

/** @param {Block} block */
function totals({ sides }) {
  /** @param {{name: string, total: string, needs: string, has_won: boolean}} side */
  const one = ({ name, total, needs, has_won }) => h("p", { "data-won": has_won }, h("span", {}, h("bdi", {}, name)), " ", h("b", {}, total), " ", h("small", {}, words(needs)));
  return h("div", { class: "fh-totals", role: "group", "aria-label": "The score" }, sides.map(one));
}

/** @param {Block} block */
function ruling({ tone, title, text, cards, marked, numbers }) {
  /** @param {string} code */
  const one = (code) => h("span", { "data-marked": marked.includes(code) }, card(STILL, code));
  const row = h("div", { class: "fh-ruled", style: `--across: ${Math.min(cards.length, cards.length > 6 ? Math.ceil(cards.length / 2) : 6)}` }, cards.map(one));
  const said = h("div", {}, h("p", { class: "fh-prompt", tabindex: "-1" }, words(title)), " ", h("p", {}, words(text), numbers && [" ", showTheNumbers(numbers)]));
  return h("div", { class: "fh-ruling", "data-tone": tone }, cards.length > 0 && row, said);
}

/** @param {Block} block @param {Tap} tap */
function sheet({ title, heads, rows }, tap) {
  /** @param {{total: string, change: string}} cell */
  const cell = ({ total, change }) => h("td", {}, h("b", {}, total), " ", h("small", {}, change));
  /** @param {{id: string, number: string, label: string, cells: any[], sums: string[], is_open: boolean}} line */
  const row = ({ id, number, label, cells, sums, is_open }) => {
    const correct = h("button", { type: "button", "data-id": id, "aria-current": is_open && "true", onclick: () => tap(id) }, number && `${number}. `, words(label));
    const working = h("td", { colspan: heads.length + 1 }, sums.map((sum) => h("p", {}, words(sum))));
    return h("tbody", {}, h("tr", {}, h("th", { scope: "row", colspan: cells.length ? null : heads.length + 1 }, correct), cells.map(cell)), sums.length > 0 && h("tr", { class: "fh-sums" }, working));
  };
  const names = heads.map((/** @type {string} */ name) => h("th", { scope: "col" }, h("bdi", {}, name)));
  return h("table", { class: "fh-pad-sheet" }, h("caption", {}, title), h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Deal"), names)), rows.map(row));
}

/** The sheet, and the ways to pass it on. @param {Send} send @returns {Drawn} */
function lines(send) {
  const table = h("div");
  const box = copyBox({ label: "The sheet as a message", button: "Copy it", text: "", rows: 4 });
  const share = () => navigator.share({ text: box.querySelector("textarea")?.value }).catch((error) => error.name === "AbortError" || box.querySelector("button")?.click());
  box.querySelector("button")?.after(...("share" in navigator ? [button("Share", share)] : []), button("Print", () => print()));
  const passing = h("details", {}, h("summary", {}, "Share or print the sheet"), box);
  const element = h("div", {}, table, h("p", { class: "fh-small" }, "Tap a deal to correct or remove it."), passing);
  /** @param {Block} block */
  const update = (block) => {
    redraw(table, [sheet(block, (id) => send({ type: "tap", id }))]);
    putInBox(box, block.text);
  };
  return { element, update };
}

/** Each box is made once, so that it keeps the focus and whatever is being typed. @param {string} id @param {Send} send @returns {Drawn} */
function entry(id, send) {
  /** @type {Map<string, {input: HTMLInputElement, caption: HTMLElement, field: HTMLElement}>} */
  const made = new Map();
  const [fields, refusal] = [h("div"), h("div", { class: "fh-message", "data-tone": "wrong", role: "alert" })];
  const submit = h("button", { type: "submit", class: "fh-button", "data-id": id });
  const element = h("form", { class: "fh-entry" }, fields, submit, refusal);
  let isBeingTyped = false;
  const texts = () => Object.fromEntries([...made].map(([box, { input }]) => [box, input.value.slice(0, MOST_TYPED)]));
  element.addEventListener("input", () => {
    isBeingTyped = true;
    send({ type: "typed", texts: texts() });
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    isBeingTyped = false;
    send({ type: "tap", id, texts: texts() });
  });
  /** @param {string} box */
  const make = (box) => {
    const input = Object.assign(document.createElement("input"), { type: "text", autocomplete: "off", spellcheck: false });
    input.dataset.id = `box:${box}`;
    const caption = h("span");
    return { input, caption, field: h("div", { class: "fh-field" }, h("label", {}, caption, input)) };
  };
  /** @param {Block} block */
  const update = ({ boxes, button: label, refusal: why }) => {
    for (const box of boxes) {
      const isNew = !made.has(box.id);
      const drawn = made.get(box.id) ?? make(box.id);
      made.set(box.id, drawn);
      [drawn.caption.textContent, drawn.input.placeholder] = [box.label, box.example];
      if (isNew || !isBeingTyped) drawn.input.value = box.text;
      if (isNew) fields.append(drawn.field);
    }
    for (const [box, { field }] of made) {
      if (boxes.some((/** @type {Block} */ each) => each.id === box)) continue;
      field.remove();
      made.delete(box);
    }
    submit.textContent = label;
    submit.classList.toggle("fh-primary", boxes.length > 1);
    element.toggleAttribute("data-single", boxes.length === 1);
    refusal.replaceChildren(...words(why));
    if (why) refusal.scrollIntoView({ block: "nearest" });
  };
  return { element, update };
}

/** @type {Record<string, (block: Block, tap: Tap) => HTMLElement>} */
const PLAIN = { buttons, felt, ruling, totals, words: wordsBlock };

/** @param {Block} first @param {Send} send @returns {Drawn} */
export function makeBlock({ type, id = "" }, send) {
  if (type === "entry") return entry(id, send);
  if (type === "lines") return lines(send);
  const element = h("div");
  return { element, update: (block) => redraw(element, [PLAIN[type](block, (tapped) => send({ type: "tap", id: tapped }))]) };
}
