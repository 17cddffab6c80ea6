// The parts of a review: open hands, the chart, the costliest decisions and the record.
import { back, thing, tile } from "./cards.js";
import { button, h, spoken, words } from "./dom.js";
import { download } from "./download.js";
import { bringIn, copyBox, follow } from "./handouts.js";

/** @typedef {import("./cards.js").Hand} Hand */

/** @param {Hand} hand @param {any} panel */
export function hands(hand, { rows, label, ids }) {
  const row = ({ id, name, action, current, cards, backs = 0 }) =>
    h(
      "div",
      { class: "fh-held", role: "group", "aria-label": name },
      id
        ? thing(hand, id, { name: action, class: "fh-holder", "aria-current": current && "true" }, name)
        : h("span", { class: "fh-caption", "aria-hidden": "true" }, name),
      h("div", { class: "fh-tiles" }, cards.map((code) => tile(hand, code, { ids })), Array.from({ length: backs }, back)),
    );
  return h("div", { class: "fh-hands" }, label && h("span", { class: "fh-caption" }, label), rows.map(row));
}

const section = ({ title, text }, ...children) =>
  h("section", { class: "fh-section" }, h("p", { class: "fh-title" }, words(title)), children, h("p", { class: "fh-small" }, words(text)));

/** @param {Hand} _ @param {any} panel */
export const note = (_, panel) => section(panel);

/** @param {Hand} hand @param {any} panel */
export function decisions(hand, panel) {
  const item = ({ id, tone, title, label, now }) =>
    thing(
      hand,
      id,
      { name: `${title}. ${spoken(label)}`, class: "fh-decision", "data-tone": tone, "aria-current": now && "step" },
      h("b", {}, title),
      h("span", {}, words(label)),
    );
  return section(panel, panel.items.map(item));
}

/** @param {Hand} hand @param {any} panel */
export function chances(hand, panel) {
  const { items } = panel;
  const space = "http://www.w3.org/2000/svg";
  const plot = document.createElementNS(space, "svg");
  plot.setAttribute("viewBox", `0 0 ${items.length} 1`);
  plot.setAttribute("preserveAspectRatio", "none");
  plot.setAttribute("aria-hidden", "true");
  const points = items.map(({ chance }, at) => `${at + 0.5},${1 - chance}`).join(" ");
  plot.appendChild(document.createElementNS(space, "polygon")).setAttribute("points", `0.5,1 ${points} ${items.length - 0.5},1`);
  plot.appendChild(document.createElementNS(space, "polyline")).setAttribute("points", points);
  const column = ({ id, label, name, chance, makeable, now }) => {
    const truth = makeable === null ? "" : `, ${makeable ? "makes" : "fails"} with open hands`;
    return thing(
      hand,
      id,
      { name: name + truth, class: "fh-moment", "aria-current": now && "step" },
      h("span", { class: "fh-lane" }, h("i", { style: `bottom: ${100 * chance}%` })),
      h("span", {}, label),
      h("b", { "data-makes": String(makeable) }, makeable === null ? "?" : makeable ? "✓" : "✕"),
    );
  };
  const axis = h("div", { class: "fh-axis", "aria-hidden": "true" }, ["100%", "50%", "0"].map((mark) => h("span", {}, mark)));
  return section(panel, h("div", { class: "fh-chances" }, axis, h("div", { class: "fh-plot" }, plot, items.map(column))));
}

/** @param {Hand} _ @param {any} panel */
export function record(_, { text }) {
  const box = copyBox({ label: "This deal as text", button: "Copy it", text, rows: 2 });
  box.querySelector("button").after(button("Save as a file", () => download(text, "deal.pbn"), { "data-id": "save" }));
  return box;
}

/** @param {Hand} _ @param {any} panel */
export function code(_, { label, text }) {
  // A learner may have to read it out or write it down, so all of it is in sight on a phone.
  const box = copyBox({ label, button: "Copy the code", text, rows: Math.ceil(text.length / 26) });
  box.classList.add("fh-code");
  return box;
}

/** Pasting or choosing a record. @param {import("./main.js").View} view */
export function opener({ model, el }) {
  const outcome = h("div", { class: "fh-message", role: "status" });
  el.classList.add("fh-progress");
  const { title, label, example } = model.get("state");
  el.append(h("h2", {}, title), ...bringIn(model, label, "Open it", example), outcome);
  follow(model, ({ tone, text }) => {
    outcome.dataset.tone = tone;
    outcome.replaceChildren(...words(text));
  });
}
