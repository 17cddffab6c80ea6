// The words above the felt: where the learner is, the question, and the answer to their last move.
import { h, spoken, unseen, words } from "./dom.js";
import { shrinkToFit } from "./fit.js";
import { showTheNumbers } from "./numbers.js";
import { pips } from "./practice.js";

/** @type {Record<string, string>} */
const ICONS = { right: "✓", wrong: "✕", hint: "?", info: "›" };

export class Speech {
  heading = h("div", { class: "fh-heading" });
  note = h("p", { class: "fh-note" });
  prompt = h("p", { class: "fh-prompt", tabindex: -1 });
  status = h("div", { class: "fh-status", role: "status" });
  room = h("div", { class: "fh-room" }, h("div", { class: "fh-words" }, this.note, this.prompt, this.status));
  element = h("div", { class: "fh-speech" }, this.heading, this.room);
  said = "";

  /** @param {import("./scene.js").Scene} scene @param {boolean} isDone */
  ask({ topic, counter, note, prompt, pips: outcomes }, isDone) {
    const parts = [pips(outcomes), topic && h("span", {}, topic), counter && h("b", {}, counter), isDone && h("b", { class: "fh-done" }, "✓ Done")];
    this.heading.replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
    this.note.replaceChildren(...words(note));
    this.prompt.replaceChildren(...words(prompt));
  }

  /**
   * @param {import("./scene.js").Feedback | null} feedback
   * @param {string} aside what a sighted learner has seen happen
   * @param {number} revision The same words are read out again only in a new revision.
   */
  say(feedback, aside, revision) {
    const key = JSON.stringify([feedback, aside, revision]);
    if (key === this.said) return;
    this.said = key;
    this.status.dataset.tone = feedback?.tone ?? "";
    const parts = aside ? [unseen(`${spoken(aside)} `)] : [];
    if (feedback) {
      const icon = h("span", { class: "fh-icon", "aria-hidden": "true" }, ICONS[feedback.tone]);
      parts.push(icon, h("p", {}, feedback.title && h("b", {}, words(`${feedback.title} `)), words(feedback.text), feedback.numbers && [" ", showTheNumbers(feedback.numbers)]));
    }
    this.status.replaceChildren(...parts);
  }

  /** Words that are still too long scroll, so the keyboard must be able to reach them. */
  fit() {
    if (shrinkToFit(this.room)) this.room.removeAttribute("tabindex");
    else this.room.tabIndex = 0;
  }
}
