// The ways to send an answer that is more than one tap: a button that confirms, and boxes to type in.
import { button } from "../blocks/buttons.js";
import { h } from "../blocks/draw.js";
import { form } from "../blocks/fields.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {object} Answering
 * @property {Scene} scene
 * @property {string[]} selected
 * @property {string} typed
 * @property {(picks: string[]) => void} send
 * @property {(id: string) => void} pick
 * @property {(text: string) => void} remind
 * @property {() => void} draw
 */

// Enough for Python to refuse what is too long.
const MOST_SENT = 10000;

/** A finger can slip, so here a move takes a second tap. */
export const onPhone = () => matchMedia("(pointer: coarse), (max-width: 520px)").matches;

/** @param {Scene} scene */
const awaitsAnswer = ({ ask, buttons, pause }) =>
  !pause && (ask.stays || buttons.some(({ id }) => id === "hint"));

/** @param {Answering} table */
function confirmLabel({ scene: { ask, panels }, selected }) {
  if (ask.mode === "select" && ask.count)
    return `${ask.button} (${selected.length} of ${ask.count})`;
  if (ask.mode === "select")
    return selected.length ? `${ask.button} (${selected.length})` : ask.button;
  /** @type {{id: string, label: string}[]} */
  const bids = panels.flatMap((panel) => (panel.type === "bids" ? panel.rows.flat() : []));
  const call = bids.find(({ id }) => id === selected[0]);
  return call ? `${ask.button}: ${call.label}` : ask.button;
}

/** @param {Answering} table */
export function confirmButton(table) {
  const { scene, selected } = table;
  const { ask } = scene;
  const isTap = ask.mode === "tap";
  if (!ask.button || ask.mode === "number" || (isTap && !onPhone())) return null;
  if (!awaitsAnswer(scene) && !scene.pause) return null;
  const wanted = isTap ? 1 : ask.count;
  return button(
    confirmLabel(table),
    () => (isTap ? table.pick(table.selected[0]) : table.send(table.selected)),
    {
      class: "fh-button fh-primary",
      "data-id": "confirm",
      disabled: !scene.pickable.length || (wanted !== null && selected.length !== wanted),
    },
  );
}

/** @param {Answering} table @param {Record<string, any>} attributes */
const inputFor = (table, attributes) =>
  h("input", {
    autocomplete: "off",
    value: table.typed,
    oninput: (/** @type {any} */ { target }) => (table.typed = target.value),
    ...attributes,
  });

/** @param {Answering} table */
function textBox(table) {
  const label = table.scene.ask.typed;
  const input = inputFor(table, {
    autocapitalize: "characters",
    spellcheck: false,
    "data-id": "text",
    "aria-label": label,
    placeholder: label,
  });
  const submit = () => table.send([`text:${table.typed.slice(0, MOST_SENT)}`]);
  return form(
    { class: "fh-number fh-typed" },
    submit,
    input,
    h("button", { class: "fh-button", "data-id": "typed" }, "Go"),
  );
}

/** Its button stays beside it, where a phone's keyboard leaves both in sight. @param {Answering} table */
function numberBox(table) {
  const { label, signed, button: confirm } = table.scene.ask;
  const disabled = !awaitsAnswer(table.scene);
  const input = inputFor(table, {
    inputmode: "numeric",
    maxlength: 8,
    "data-id": "number",
    disabled,
  });
  // A phone's number pad has no minus key.
  const flip = (/** @type {any} */ { currentTarget }) => {
    table.typed = /^[-−]/.test(table.typed) ? table.typed.slice(1) : `-${table.typed}`;
    table.draw();
    currentTarget.form.querySelector("input").focus();
  };
  const submit = () =>
    table.typed.trim()
      ? table.send([`number:${table.typed}`])
      : table.remind("Type a number in the box first.");
  return form(
    { class: "fh-number" },
    submit,
    h("label", {}, h("span", { class: "fh-caption" }, label), input),
    signed && button("+/−", flip, { "aria-label": "Plus or minus", "data-id": "sign", disabled }),
    h("button", { class: "fh-button fh-primary", "data-id": "confirm", disabled }, confirm),
  );
}

/** @param {Answering} table */
export function boxToTypeIn(table) {
  if (table.scene.ask.mode === "number") return numberBox(table);
  return table.scene.ask.typed ? textBox(table) : null;
}
