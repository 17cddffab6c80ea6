// A set at Practise: how far it has come, and its summary.
import { Link } from "../blocks/buttons.js";
import { h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";

/**
 * @typedef {object} SummaryProps
 * @property {import("./scene.js").Drawing} drawing
 * @property {string[]} outcomes
 * @property {string} went_well
 * @property {string} to_work_on
 * @property {{label: string, page: string} | null} lesson
 * @property {boolean} lesson_is_next
 * @property {string} next_step
 */

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", hinted: "?", wrong: "✕" };

/** @param {string[]} outcomes */
function inWords(outcomes) {
  const count = (/** @type {string} */ wanted) =>
    outcomes.filter((outcome) => outcome === wanted).length;
  return `${count("right")} right, ${count("hinted")} with a hint, ${count("wrong")} missed`;
}

/** @param {string[]} outcomes "" for a puzzle that is still to come */
export function pips(outcomes) {
  if (!outcomes.length) return null;
  const each = outcomes.map((outcome) => h("i", { "data-outcome": outcome }));
  return h("span", { class: "fh-pips", role: "img", "aria-label": inWords(outcomes) }, each);
}

/** @param {SummaryProps} props */
export function Summary({
  drawing,
  outcomes,
  went_well,
  to_work_on,
  lesson,
  lesson_is_next,
  next_step,
}) {
  const marks = outcomes.map((outcome, at) =>
    h("i", { "data-outcome": outcome, style: `--nth:${at}` }, SIGNS[outcome]),
  );
  /** @param {string} title @param {string} text @param {any} [link] */
  const part = (title, text, link) =>
    h("div", {}, h("h2", {}, title), h("p", {}, words(text)), link);
  const link =
    lesson &&
    h(Link, { drawing, page: lesson.page, primary: lesson_is_next, children: [lesson.label] });
  return h(
    "div",
    { class: "fh-set-summary" },
    h("div", { class: "fh-set-marks", role: "img", "aria-label": inWords(outcomes) }, marks),
    h(
      "div",
      { class: "fh-set-card" },
      part("What went well", went_well),
      to_work_on && part("To work on", to_work_on, link),
      part("Your next step", next_step),
    ),
  );
}
