// Puts the scroll, the focus and any unsent answer back as this tab left them. docs/formats.md has
// the stored form. What was done at a table is Python's to bring back.
import { lessonSteps, onTheSite } from "./hosts.js";

/**
 * @typedef {{landmark: string, top: number}} Anchor A cell or table, and how far down the screen it began.
 * @typedef {{landmark: string, tag: string, id: string, nth: number}} Focus The nth such control in it.
 * @typedef {{step: string, question: string, selected: string[], typed: string}} Draft
 * @typedef {{path: string, search: string, anchor: Anchor, focus: Focus | null, drafts: Draft[]}} Screen
 */

const KEY = "fivehundred:screen";
const VERSION = 1;
const MOST_PAGES = 40;
const MOST_TYPED = 2000;
const LANDMARKS = "[cell-index], .fh-table";
const LEARNERS_EVENTS = ["pointerdown", "keydown", "wheel", "click", "input", "hashchange"];

// Storage

/** @param {any} draft */
const isDraft = (draft) => Array.isArray(draft?.selected) && typeof draft.typed === "string";

/** @param {any} saved */
const isScreen = (saved) =>
  Number.isFinite(saved?.anchor?.top) && Array.isArray(saved.drafts) && saved.drafts.every(isDraft);

/** @returns {Screen[]} with the page left last at the end */
function readScreens() {
  try {
    const { v, places } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return v === VERSION ? places.filter(isScreen) : [];
  } catch {
    return [];
  }
}

/** @param {Screen} saved */
function writeScreen(saved) {
  const others = readScreens().filter(({ path }) => path !== saved.path);
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ v: VERSION, places: [...others, saved].slice(-MOST_PAGES) }),
    );
  } catch {
    // Storage is blocked or full, so the page will open at its top.
  }
}

/**
 * Where this tab left the page, unless a link has just asked for something else on it.
 * @param {boolean} byALink
 */
function screenLeft(byALink) {
  const saved = readScreens().find(({ path }) => path === location.pathname);
  const step = lessonSteps()?.current?.firstElementChild;
  const isSameStep = step && saved?.anchor.landmark === `cell ${step.getAttribute("cell-index")}`;
  if (location.hash && byALink && !isSameStep) return undefined;
  if (location.search && location.search !== saved?.search) return undefined;
  return saved;
}

/** @type {Screen | undefined} */
let left;
/** @type {Map<string, () => Draft | undefined>} By step. A table that is not drawn yet keeps its old one. */
let drafts = new Map();
let holding = new AbortController();

/** Begin on a page. The exported site goes from one to the next with no reload. @param {boolean} byALink */
export function arrive(byALink) {
  left = onTheSite() ? screenLeft(byALink) : undefined;
  drafts = new Map(left?.drafts.map((draft) => [draft.step, () => draft]));
  holding = new AbortController();
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
arrive(arrival?.type === "navigate");

// Unsent answers

/** What tells one question from another. A scene's `stage` does not outlast a reload. @param {any} scene */
export const questionOf = ({ prompt, facts, seats, panels, hand, pickable }) =>
  JSON.stringify([prompt, facts, seats, panels, hand, pickable]);

/** @param {string} step @param {any} scene @param {string[]} selected @param {string} typed */
export function draftOf(step, scene, selected, typed) {
  if (!typed && String(selected) === String(scene.chosen)) return undefined;
  return { step, question: questionOf(scene), selected, typed: typed.slice(0, MOST_TYPED) };
}

/**
 * Gives the draft that a table was left with. `current` is asked for the next, when the page is left.
 * @param {string} step
 * @param {() => Draft | undefined} current
 */
export function keepDraft(step, current) {
  drafts.set(step, current);
  return left?.drafts.find((draft) => draft.step === step);
}

// Naming what is on the page, in ways that outlast a reload

/** @param {Element} landmark */
const nameOf = (landmark) =>
  landmark.getAttribute("data-step") ?? `cell ${landmark.getAttribute("cell-index")}`;

const landmarks = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(LANDMARKS)]);

/** @param {string} name */
const landmarkNamed = (name) => landmarks().find((landmark) => nameOf(landmark) === name);

/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top;

/** @param {Element} landmark @param {string} tag @param {string} id */
function controlsLike(landmark, tag, id) {
  const all = /** @type {HTMLElement[]} */ ([...landmark.getElementsByTagName(tag)]);
  return all.filter((control) => (control.dataset.id ?? "") === id);
}

/** @param {HTMLElement} control @param {Element} landmark @returns {Focus} */
function focusOn(control, landmark) {
  const [tag, id] = [control.localName, control.dataset.id ?? ""];
  return {
    landmark: nameOf(landmark),
    tag,
    id,
    nth: controlsLike(landmark, tag, id).indexOf(control),
  };
}

/** Names no control, which leaves the prompt or the cell itself. @param {string} landmark @returns {Focus} */
const focusAtStartOf = (landmark) => ({ landmark, tag: "", id: "", nth: -1 });

/** The landmark that begins nearest the top of the screen. @returns {Anchor | undefined} */
function anchorNow() {
  const step = lessonSteps()?.current?.firstElementChild;
  if (step) return { landmark: nameOf(step), top: topOf(step) };
  const shown = landmarks().filter((landmark) => landmark.offsetHeight > 0);
  const anchors = shown.map((landmark) => ({ landmark: nameOf(landmark), top: topOf(landmark) }));
  return anchors.reduce(
    (best, next) => (Math.abs(next.top) <= Math.abs(best.top) ? next : best),
    anchors[0],
  );
}

// Going back

/** @param {Anchor} anchor */
function scrollBackTo({ landmark, top }) {
  const element = landmarkNamed(landmark);
  if (!element) return;
  lessonSteps()?.reveal(element);
  scrollBy({ top: Math.round(topOf(element) - top), behavior: "instant" });
}

/** To a step's words, which are in the cell before its table. @param {string} step */
function scrollToStep(step) {
  const table = landmarkNamed(step);
  if (table) lessonSteps()?.reveal(table);
  // The first is at the top already, under the lesson's title.
  if (lessonSteps()?.current || table === document.querySelector(".fh-table")) return;
  table?.closest("[cell-index]")?.previousElementSibling?.scrollIntoView({ behavior: "instant" });
}

/** @param {Focus} focus */
function focusBackOn({ landmark: name, tag, id, nth }) {
  const landmark = landmarkNamed(name);
  if (!landmark || landmark.getAttribute("aria-busy") === "true") return;
  const control = controlsLike(landmark, tag, id)[nth];
  control?.focus({ preventScroll: true });
  if (control === document.activeElement) return;
  const prompt = /** @type {HTMLElement | null} */ (landmark.querySelector(".fh-prompt"));
  if (prompt) prompt.focus({ preventScroll: true });
  else if (nth < 0) {
    landmark.tabIndex = -1;
    landmark.focus({ preventScroll: true });
  }
}

/**
 * Tables come late, and change height as their stored scenes follow. So this calls `goBack` after
 * each change to the page, until the learner does anything, and then aborts `holding`.
 * @param {() => void} goBack
 */
function holdStill(goBack) {
  const { signal } = holding;
  let frame = 0;
  let isGoingBack = false;
  let [ourScroll, ourFocus] = [scrollY, document.activeElement];

  const now = () => {
    isGoingBack = true;
    goBack();
    [frame, isGoingBack, ourScroll, ourFocus] = [0, false, scrollY, document.activeElement];
  };
  const soon = () => {
    frame ||= requestAnimationFrame(() => signal.aborted || now());
  };
  const [changes, sizes] = [new MutationObserver(soon), new ResizeObserver(now)];
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-busy", "data-ready"],
  });
  sizes.observe(document.body);
  // Otherwise the browser would scroll too, and be taken for the learner.
  document.body.style.overflowAnchor = "none";
  signal.addEventListener("abort", () => {
    changes.disconnect();
    sizes.disconnect();
    document.body.style.overflowAnchor = "";
  });

  // A scroll bar or a screen reader may send none of the learner's events. But a redraw also moves
  // the scroll and the focus, so a move counts only on a page that has not just changed.
  const moved = () => {
    if (changes.takeRecords().length) soon();
    if (frame || isGoingBack) return;
    if (Math.abs(scrollY - ourScroll) > 1 || document.activeElement !== ourFocus) holding.abort();
  };
  for (const type of ["scroll", "focusin"]) addEventListener(type, moved, { signal });
  for (const type of LEARNERS_EVENTS)
    addEventListener(type, () => holding.abort(), { signal, capture: true, passive: true });
}

/** Whether the page is being held where it was left, so that nothing else should scroll it. */
export const isRestoring = () => Boolean(left) && !holding.signal.aborted;

/**
 * Go back to where this tab left the page, and note that again when it is next left.
 * @param {() => string} stepToResume where to go if this tab has not been here, once that is known
 * @param {AbortSignal} signal
 */
export function restoreScreen(stepToResume, signal) {
  history.scrollRestoration = "manual";
  const { pathname: path, search: firstSearch } = location;
  /** @type {Focus | null} The last in the page's body: the top bar is only the way out. */
  let focus = null;

  /** @param {FocusEvent} event */
  const noteFocus = ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const landmark = target.closest(LANDMARKS);
    if (landmark) focus = focusOn(target, landmark);
  };

  const save = () => {
    const anchor = isRestoring() ? left?.anchor : anchorNow();
    if (!anchor) return;
    if (isRestoring()) focus = left?.focus ?? null;
    // Safari gives a tapped button no focus.
    else if (!focus && scrollY > 0) focus = focusAtStartOf(anchor.landmark);
    const unsent = [...drafts.values()].flatMap((current) => current() ?? []);
    // Back changes the address before the exported site leaves the page.
    const search = location.pathname === path ? location.search : firstSearch;
    writeScreen({ path, search, anchor, focus, drafts: unsent });
  };

  const goBack = () => {
    if (left) {
      scrollBackTo(left.anchor);
      if (left.focus) focusBackOn(left.focus);
    } else if (stepToResume() && !location.hash) {
      scrollToStep(stepToResume());
      focusBackOn(focusAtStartOf(stepToResume()));
    }
  };

  addEventListener("focusin", noteFocus, { signal });
  addEventListener("pagehide", save, { signal });
  // A phone may drop a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && save(), { signal });
  signal.addEventListener("abort", () => {
    save();
    holding.abort();
  });
  // The words are on show for a while before this runs.
  const hasBegun = scrollY > 50 || document.activeElement !== document.body;
  if (hasBegun) holding.abort();
  else holdStill(goBack);
}
