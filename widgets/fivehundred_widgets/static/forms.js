// A form: choices, text boxes and buttons, and a line that says what came of the last entry.
import { answers, comparison, ticks } from "./choices.js";
import { tell } from "./connection.js";
import { h, words } from "./dom.js";
import { follow } from "./handouts.js";

/**
 * @typedef {{look?: string, note?: string, notes?: string[], ticked?: string[], rows?: import("./choices.js").Row[]}} Look
 * @typedef {{id: string, type: string, label: string, value: string, options: string[], off: boolean, wide: boolean, example?: string} & Look} Control
 * @typedef {{element: HTMLElement, update: (control: Control) => void}} Drawn
 * @typedef {(text: string) => void} Enter
 */

let labelsMade = 0;

/** @param {HTMLElement} box */
function labelled(box) {
  box.id = `fh-field-${labelsMade++}`;
  const label = h("label", { for: box.id });
  return { label, element: h("div", { class: "fh-field" }, label, box) };
}

/** @param {string} id @param {Enter} enter @returns {Drawn} */
function choice(id, enter) {
  const select = document.createElement("select");
  select.dataset.id = id;
  select.addEventListener("change", () => enter(select.value));
  const { label, element } = labelled(select);
  /** @param {Control} control */
  const update = ({ label: text, options, value }) => {
    label.textContent = text;
    // An open list closes if its options are replaced.
    const shown = [...select.options].map((option) => option.value);
    if (shown.join("\n") !== options.join("\n")) select.replaceChildren(...options.map((name) => new Option(name, name)));
    if (select.value !== value) select.value = value;
  };
  return { element, update };
}

/** @param {string} id @param {Enter} enter @returns {Drawn} */
function textBox(id, enter) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", autocomplete: "off", maxLength: 1000 });
  input.dataset.id = id;
  let isBeingTyped = false;
  input.addEventListener("input", () => (isBeingTyped = true));
  input.addEventListener("blur", () => (isBeingTyped = false));
  input.addEventListener("change", () => {
    isBeingTyped = false;
    enter(input.value);
  });
  const { label, element } = labelled(input);
  /** @param {Control} control */
  const update = (control) => {
    label.textContent = control.label;
    input.placeholder = control.example ?? "";
    if (!isBeingTyped && input.value !== control.value) input.value = control.value;
  };
  return { element, update };
}

/** @param {string} id @param {Enter} enter @returns {Drawn} */
function button(id, enter) {
  const element = h("button", { type: "button", class: "fh-button", "data-id": id, onclick: () => enter("") });
  /** @param {Control} control */
  const update = ({ label, off }) => {
    if (element.textContent !== label) element.textContent = label;
    element.toggleAttribute("disabled", off);
  };
  return { element, update };
}

/** @returns {Drawn} */
function heading() {
  const element = h("h3");
  return { element, update: ({ label }) => (element.textContent = label) };
}

/** @type {Record<string, (id: string, enter: Enter) => Drawn>} */
const MAKERS = { answers, button, choice, comparison, heading, text: textBox, ticks };

/** @param {import("./main.js").View} view */
export function form({ model, el }) {
  const grid = h("div", { class: "fh-form" });
  const status = h("div", { class: "fh-message", role: "status" });
  el.append(grid, h("div", { class: "fh-floating" }, status));
  // A control is made once, so that it keeps the focus and whatever is being typed.
  /** @type {Map<string, Drawn>} */
  const made = new Map();
  /** @param {Control} control */
  const draw = (control) => {
    const { id, type, look, wide } = control;
    const drawn = made.get(id) ?? MAKERS[look ?? type](id, (entered) => tell(model, { type: "enter", id, text: entered }));
    made.set(id, drawn);
    drawn.update(control);
    drawn.element.classList.toggle("fh-wide", wide);
    return drawn.element;
  };
  follow(model, ({ controls, message }) => {
    /** @type {HTMLElement[]} */
    const elements = controls.map(draw);
    for (const old of Array.from(grid.children)) if (!elements.some((element) => element === old)) old.remove();
    elements.forEach((element, at) => grid.children[at] === element || grid.insertBefore(element, grid.children[at] ?? null));
    status.dataset.tone = message.tone;
    status.replaceChildren(...words(message.text));
  });
}
