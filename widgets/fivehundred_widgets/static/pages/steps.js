// One step a screen. A lesson's page holds every step, and this shows the one that the address names.

const WHOLE_LESSON = "#all";

const allSteps = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".site-step")]);

/** The step with this id, or with a heading that has it. @param {string} hash @returns {HTMLElement | null} */
function stepNamed(hash) {
  const named = [...document.querySelectorAll(".site-step, .site-step [id]")].find(
    ({ id }) => hash === `#${id}` || hash === `#${encodeURI(id)}`,
  );
  return named?.closest(".site-step") ?? null;
}

/** A table may be given the room that its step's words leave. @param {ResizeObserverEntry[]} changes */
function measureWords(changes) {
  for (const { target, borderBoxSize } of changes) {
    const [{ blockSize: height }] = borderBoxSize;
    const step = target.parentElement;
    if (height && !step?.hasAttribute("data-folded"))
      step?.style.setProperty("--prose", `${height}px`);
  }
}

export class LessonSteps extends HTMLElement {
  /** None, while the whole lesson is shown. @type {HTMLElement | null} */
  current = null;
  /** The steps that the learner's table does not play. @type {string[]} */
  skipped = [];
  gone = new AbortController();
  sizes = new ResizeObserver(measureWords);

  connectedCallback() {
    const { signal } = this.gone;
    addEventListener("hashchange", () => this.followTheAddress(true), { signal });
    for (const button of this.querySelectorAll("button")) {
      const { go } = button.dataset;
      button.addEventListener("click", () => (go ? this.go(Number(go)) : this.unfold()));
    }
    for (const words of document.querySelectorAll("[data-pair] > .site-prose"))
      this.sizes.observe(words);
    this.followTheAddress(false);
  }

  disconnectedCallback() {
    this.gone.abort();
    this.sizes.disconnect();
  }

  get steps() {
    return allSteps().filter(({ id }) => !this.skipped.includes(id));
  }

  /** @param {boolean} takesFocus */
  followTheAddress(takesFocus) {
    const named = stepNamed(location.hash);
    const hasNoTables = document.documentElement.matches("[data-too-old], [data-cannot-run]");
    if (location.hash === WHOLE_LESSON || hasNoTables) this.show(null);
    else this.show(named ?? this.steps[0]);
    scrollTo({ top: 0, behavior: "instant" });
    if (takesFocus) this.focusOnTheStep();
  }

  /** @param {HTMLElement | null} wanted */
  show(wanted) {
    const { steps } = this;
    const from = wanted ? allSteps().slice(allSteps().indexOf(wanted)) : [];
    const step = (this.current = from.find((each) => steps.includes(each)) ?? wanted);
    this.hidden = !step;
    this.parentElement?.toggleAttribute("data-in-steps", Boolean(step));
    for (const each of allSteps()) each.toggleAttribute("data-current", each === step);
    if (!step) return;
    const at = steps.indexOf(step);
    const tables = steps.filter(({ id }) => id !== "end").length;
    const count = at < tables ? `Step ${at + 1} of ${tables}` : "The end of the lesson";
    this.toggleAttribute("data-over-words", step.matches("[data-pair]"));
    this.toggleAttribute("data-titled", Boolean(step.firstElementChild?.querySelector("h2")));
    this.querySelector(".site-count")?.replaceChildren(tables > 1 ? count : "");
    const [back, , forward] = this.querySelectorAll("button");
    back.disabled = at <= 0;
    forward.disabled = at === steps.length - 1;
    const bar = /** @type {HTMLElement} */ (this.querySelector(".site-progress"));
    bar.setAttribute("aria-valuenow", String(at + 1));
    bar.setAttribute("aria-valuemax", String(steps.length));
    bar.setAttribute("aria-valuetext", count);
    for (const [place, part] of this.parts()) {
      part.hidden = !steps.includes(place);
      part.toggleAttribute("data-current", place === step);
    }
  }

  /** Each step, with its part of the progress bar. @returns {[HTMLElement, HTMLElement][]} */
  parts() {
    const parts = this.querySelectorAll("i");
    return allSteps().map((step, at) => [step, parts[at]]);
  }

  /** The browser's Back button leaves the lesson, so a step adds nothing to the history. @param {HTMLElement} step */
  open(step) {
    history.replaceState(history.state, "", `#${step.id}`);
    this.show(step);
  }

  /** Show the step that this is in. @param {Element} part */
  reveal(part) {
    const step = part.closest(".site-step");
    if (step instanceof HTMLElement && this.current && step !== this.current) this.open(step);
  }

  /** @param {number} by */
  go(by) {
    const step = this.current && this.steps[this.steps.indexOf(this.current) + by];
    if (!step) return;
    this.open(step);
    scrollTo({ top: 0, behavior: "instant" });
    this.focusOnTheStep();
  }

  focusOnTheStep() {
    const start = (this.current ?? allSteps()[0]).firstElementChild;
    if (!(start instanceof HTMLElement)) return;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }

  unfold() {
    this.current?.removeAttribute("data-folded");
    this.current?.toggleAttribute("data-rereading", true);
    this.focusOnTheStep();
  }

  /** @param {{steps: {id: string, done: boolean}[], skipped: string[]}} progress */
  hear({ steps, skipped }) {
    const done = steps.filter((step) => step.done).map(({ id }) => id);
    for (const [{ id }, part] of this.parts()) part.toggleAttribute("data-done", done.includes(id));
    if (String(skipped) === String(this.skipped)) return;
    this.skipped = skipped;
    this.show(this.current);
  }
}

// The exported site brings this twice: in a lesson's page, and for lessons that are opened later.
if (!customElements.get("lesson-steps")) customElements.define("lesson-steps", LessonSteps);
