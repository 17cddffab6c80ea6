// The foot of a lesson: what is left to do, and then its stars and the one next step.
import { button, h, prefersStillness, words } from "./dom.js";
import { follow } from "./handouts.js";
import { pageLink } from "./page-link.js";

/**
 * @typedef {{label: string, step: string}} StepButton
 * @typedef {object} Ending
 * @property {number} stars
 * @property {string} title
 * @property {string} text
 * @property {StepButton | null} go
 * @property {{label: string, page: string} | null} onward
 * @property {{text: string, steps: StepButton[]} | null} better
 * @property {{title: string, meaning: string}[]} ideas
 */

const MOST_STARS = 3;

/** @param {number} stars */
function starRow(stars) {
  const row = Array.from({ length: MOST_STARS }, (_, at) => h("i", { "data-earned": at < stars }));
  return h("div", { class: "fh-stars", role: "img", "aria-label": `${stars} of ${MOST_STARS} stars` }, row);
}

/** @param {Ending["ideas"]} ideas */
function ideaList(ideas) {
  const items = ideas.map(({ title, meaning }) => h("li", {}, h("b", {}, `${title}. `), meaning));
  return h("details", {}, h("summary", {}, "Ideas that the coach will name"), h("ul", { class: "fh-ideas" }, items));
}

/**
 * To a step's words, which are in the cell before its table. False if it is not on the page.
 * @param {string} step
 * @param {HTMLElement} from
 */
function goToStep(step, from) {
  const notebook = from.closest(".jp-Notebook") ?? document;
  const table = notebook.querySelector(`[data-step="${step}"]`);
  if (!table) return false;
  const cell = table.closest("[cell-index], .jp-Cell");
  (cell?.previousElementSibling ?? table).scrollIntoView({ behavior: prefersStillness() ? "instant" : "smooth" });
  /** @type {HTMLElement | null} */ (table.querySelector(".fh-prompt"))?.focus({ preventScroll: true });
  return true;
}

/** @param {import("./main.js").View} view */
export function lessonEnd({ model, el }) {
  const result = h("div", { class: "fh-end-result", role: "status" });
  const actions = h("div", { class: "fh-end-actions" });
  const card = h("section", { class: "fh-end" }, result, actions);
  el.append(card);
  // The stars arrive when the learner does, and not while they are still at the last table.
  new IntersectionObserver((seen) => card.toggleAttribute("data-in-sight", seen.at(-1)?.isIntersecting), { threshold: 0.4 }).observe(card);

  const missing = h("p", { role: "status" });
  /** @param {StepButton} target @param {string} className */
  const stepButton = ({ label, step }, className) => {
    const go = () => {
      missing.textContent = goToStep(step, el) ? "" : "That step is not on show. Scroll up to it, or run its cell again.";
    };
    return button(label, go, { class: className });
  };

  /** @param {NonNullable<Ending["better"]>} better */
  const moreStars = ({ text, steps }) => {
    const buttons = steps.map((step) => stepButton(step, "fh-button"));
    return h("details", {}, h("summary", {}, "How to earn more stars"), h("p", {}, text), h("div", { class: "fh-row" }, buttons));
  };

  follow(model, (/** @type {Ending} */ { stars, title, text, go, onward, better, ideas }) => {
    card.dataset.stars = String(stars);
    result.replaceChildren(h("h2", {}, title), h("p", {}, words(text)));
    if (stars || go) result.prepend(starRow(stars));
    actions.replaceChildren();
    if (go) actions.append(stepButton(go, "fh-button fh-primary"));
    if (onward) actions.append(pageLink(onward, "fh-button fh-primary"));
    if (better) actions.append(moreStars(better));
    if (ideas.length) actions.append(ideaList(ideas));
    actions.append(missing);
  });
}
