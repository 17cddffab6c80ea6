// The words above the felt: where the learner is, the question, and the answer to their last move.
import { h } from "../blocks/draw.js";
import { spoken, unseen, words } from "../blocks/words.js";
import { Numbers } from "./numbers.js";
import { pips } from "./practice.js";

/**
 * `aside` is what a sighted learner has seen happen. The same words are read out again only in a new `revision`.
 * @typedef {{feedback: import("./scene.js").Feedback | null, aside: string, revision: number}} Said
 */

/** @type {Record<string, string>} */
const ICONS = { right: "✓", wrong: "✕", hint: "?", info: "›" };

/** @param {Said} said */
function status(said) {
  const { feedback, aside } = said;
  // A new key makes new elements, which a screen reader then reads whole.
  const key = JSON.stringify(said);
  /** @type {any[]} */
  const parts = [aside && h("span", { key: `aside ${key}` }, unseen(`${spoken(aside)} `))];
  if (feedback) {
    const { tone, title, text, numbers } = feedback;
    parts.push(h("span", { class: "fh-icon", "aria-hidden": "true" }, ICONS[tone]));
    parts.push(
      h(
        "p",
        { key },
        title && h("b", {}, words(`${title} `)),
        words(text),
        numbers && [" ", h(Numbers, numbers)],
      ),
    );
  }
  return h("div", { class: "fh-status", role: "status", "data-tone": feedback?.tone ?? "" }, parts);
}

/** @param {import("./scene.js").Scene} scene @param {Said} said @param {boolean} isDone */
export function speech({ topic, counter, note, prompt, pips: outcomes }, said, isDone) {
  const heading = [
    pips(outcomes),
    topic && h("span", {}, topic),
    counter && h("b", {}, counter),
    isDone && h("b", { class: "fh-done" }, "✓ Done"),
  ];
  const lines = [
    h("p", { class: "fh-note" }, words(note)),
    h("p", { class: "fh-prompt", tabindex: -1 }, words(prompt)),
    status(said),
  ];
  return h(
    "div",
    { class: "fh-speech" },
    h("div", { class: "fh-heading" }, heading.filter(Boolean)),
    h(
      "div",
      { class: "fh-room" },
      h("div", { class: "fh-words", "data-answered": Boolean(said.feedback) }, lines),
    ),
  );
}
