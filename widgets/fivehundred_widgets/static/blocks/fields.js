// Choices, text boxes, and text or a file that is brought in.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { button } from "./buttons.js";
import { drawBlocks, h } from "./draw.js";

/** @typedef {import("./draw.js").Props} Props */

// Python refuses anything this long, and says why.
const MOST_TYPED = 10000;

let namesMade = 0;
/** Preact's `useId` would repeat itself in each widget of a page. */
const useName = () => useState(() => `fh-field-${namesMade++}`)[0];

/** @param {string} name @param {Props} props @param {any} control */
const labelled = (name, { label, wide }, control) =>
  h(
    "div",
    { class: wide ? "fh-field fh-wide" : "fh-field" },
    h("label", { for: name }, label),
    control,
  );

/**
 * Its `look` is a list that drops down, radios, ticks, or a table with a column for each option.
 * The last three have a `note` under their label. The table has `notes` under its heads, and its rows as `children`.
 * @param {Props} props
 */
export function Choice(props) {
  const { drawing, id, look, label, note, chosen } = props;
  /** @type {string[]} */
  const options = props.options;
  const name = useName();
  const shared = {
    "data-id": id,
    onchange: (/** @type {any} */ { target }) => drawing.send(id, target.value),
  };
  if (look === "list") {
    const listed = options.map((value) => h("option", { key: value, value }, value));
    return labelled(
      name,
      props,
      h("select", { ...shared, id: name, value: chosen[0] ?? "" }, listed),
    );
  }
  /** @param {string} value */
  const input = (value) =>
    h("input", {
      ...shared,
      type: look === "ticks" ? "checkbox" : "radio",
      name,
      value,
      checked: chosen.includes(value),
    });
  const title = [label, " ", h("small", {}, note)];
  if (look !== "columns") {
    const chips = options.map((option) => h("label", { key: option }, input(option), option));
    return h(
      "fieldset",
      { class: "fh-answers fh-wide", disabled: props.off },
      h("legend", {}, title),
      h("div", { class: "fh-chips" }, chips),
    );
  }
  const heads = options.map((option, at) =>
    h(
      "th",
      { key: option, scope: "col" },
      h("label", {}, input(option), h("b", {}, option), " ", h("small", {}, props.notes[at])),
    ),
  );
  const parts = [
    h("caption", {}, h("div", {}, title)),
    h("thead", {}, h("tr", {}, heads)),
    drawBlocks(drawing, props.children),
  ];
  return h(
    "div",
    { class: "fh-comparison fh-wide" },
    h("div", {}, h("table", { style: `--columns:${options.length}` }, parts)),
  );
}

/**
 * It sends its text when it is left or, if `live`, at each key. An empty one shows its `example`.
 * @param {Props} props
 */
export function TextBox(props) {
  const { drawing, id, value, live } = props;
  const name = useName();
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Python's text must not replace what the learner is still typing.
  useLayoutEffect(() => {
    if (ref.current && !ref.current.hasAttribute("data-typing")) ref.current.value = value;
  });
  /** @param {{type: string, target: HTMLInputElement}} event */
  const edited = ({ type, target }) => {
    target.toggleAttribute("data-typing", Boolean(live) || type === "input");
    if (type === (live ? "input" : "change")) drawing.send(id, target.value.slice(0, MOST_TYPED));
  };
  const attributes = {
    ref,
    id: name,
    "data-id": id,
    type: "text",
    autocomplete: "off",
    spellcheck: false,
    placeholder: props.example,
  };
  return labelled(
    name,
    props,
    h("input", { ...attributes, oninput: edited, onchange: edited, onblur: live ? null : edited }),
  );
}

/** @param {Record<string, any>} attributes @param {(form: HTMLFormElement) => void} submit @param {...any} children */
export function form(attributes, submit, ...children) {
  /** @param {any} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/** @param {Props} props */
export function Entry({ drawing, id, single, children }) {
  /** @param {HTMLFormElement} sent */
  const submit = (sent) => {
    for (const box of sent.elements) box.removeAttribute("data-typing");
    drawing.pick(id);
  };
  return form({ class: "fh-entry", "data-single": single }, submit, drawBlocks(drawing, children));
}

/** One byte past the `limit` is enough for Python to refuse it. @param {Props} props */
export function Paste({ drawing, id, label, submit, limit, example }) {
  const ref = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  /** @param {{target: HTMLInputElement}} event */
  const upload = async ({ target }) => {
    const file = target.files?.[0];
    if (file) drawing.send(id, "", await file.slice(0, limit + 1).arrayBuffer());
    target.value = "";
  };
  const paste = () => drawing.send(id, ref.current?.value.slice(0, limit + 1));
  return [
    h(
      "div",
      { class: "fh-copy" },
      h(
        "label",
        {},
        label,
        h("textarea", { ref, rows: example ? 5 : 3, spellcheck: false, placeholder: example }),
      ),
    ),
    h("div", { class: "fh-row" }, button(submit, paste)),
    h(
      "div",
      { class: "fh-copy" },
      h("label", {}, "Or choose a file", h("input", { type: "file", onchange: upload })),
    ),
  ];
}
