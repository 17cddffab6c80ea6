// Shows scenes on a page of the site, with no kernel behind them, and measures what a learner would see.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const SLACK = 1;
const NEEDED =
  ".fh-heading > *, .fh-note, .fh-prompt, .fh-status p, .fh-fact, .fh-plate, .fh-card[data-id], .fh-tile, .fh-bid, .fh-pile, .fh-figure, .fh-score-sheet, .fh-caption, .fh-finale p, button, input, .fh-button";
const SMALLEST_TEXT = 9.5;
const SMALLEST_SPEECH = 12;
const SMALLEST_PICTURE = 13;
const SMALLEST_TARGET = 24;
const SMALLEST_CARD = 40;
// Past this, a phone on its side cannot give each card of one row 40 px.
const MOST_WIDE_CARDS = 10;

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {Element} element */
const nameOf = (element) =>
  element.getAttribute("data-id") ?? `${element.className} “${element.textContent?.slice(0, 20)}”`;

/** @param {Box} inner @param {Box} outer */
const isInside = (inner, outer) =>
  inner.x >= outer.x - SLACK &&
  inner.y >= outer.y - SLACK &&
  inner.x + inner.width <= outer.x + outer.width + SLACK &&
  inner.y + inner.height <= outer.y + outer.height + SLACK;

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** @param {Element[]} needed */
function outOfSight(needed) {
  const top = boxOf(/** @type {Element} */ (document.querySelector(".site-top"))).bottom;
  const screen = { x: 0, y: top, width: innerWidth, height: innerHeight - top };
  return needed.flatMap((element) => {
    const part = element.closest(
      ".fh-room, .fh-speech, .fh-middle, .fh-felt, .fh-footer, .fh-frame",
    );
    if (!isInside(boxOf(element), screen)) return `${nameOf(element)} is off the screen`;
    return part && !isInside(boxOf(element), boxOf(part))
      ? `${nameOf(element)} spills out of ${part.className}`
      : [];
  });
}

/** Only a bid may be folded away. @param {Element} frame @param {string[]} pickable */
function missing(frame, pickable) {
  const cards = [...frame.querySelectorAll(".fh-card[data-id], .fh-tile")];
  const shrunk = cards.filter((card) => boxOf(card).width < SMALLEST_PICTURE).map(nameOf);
  const offered = pickable.filter((id) => !id.startsWith("call:"));
  const absent = offered.filter(
    (id) => !frame.closest(".fh-table")?.querySelector(`[data-id="${id}"]`)?.clientWidth,
  );
  return [...shrunk, ...absent].map((name) => `${name} cannot be seen`);
}

/** @param {Element[]} needed */
function covered(needed) {
  const boxes = needed.map(boxOf);
  return needed.flatMap((element, at) => {
    const other = needed.find(
      (later, next) => next > at && !element.contains(later) && overlap(boxes[at], boxes[next]),
    );
    return other ? `${nameOf(other)} covers ${nameOf(element)}` : [];
  });
}

/** @param {Element} frame */
function cutWords(frame) {
  const holders = [
    ...frame.querySelectorAll(".fh-button, .fh-bid, .fh-plate, .fh-heading > *, .fh-head"),
  ];
  return holders.flatMap((holder) =>
    holder.scrollWidth > holder.clientWidth + 3 ? `${nameOf(holder)} cuts its words` : [],
  );
}

/** @param {Element} frame @param {Element[]} needed */
function tooSmall(frame, needed) {
  const held = frame.querySelectorAll(".fh-hand .fh-card").length;
  const targets = needed.filter((element) => element.matches("button"));
  const small = targets.filter((target) => {
    const { width, height } = boxOf(target);
    const hasRoom =
      target.matches(".fh-hand .fh-card") && (held <= MOST_WIDE_CARDS || innerHeight > innerWidth);
    return (
      width + SLACK < (hasRoom ? SMALLEST_CARD : SMALLEST_TARGET) ||
      height + SLACK < SMALLEST_TARGET
    );
  });
  const worded = [
    ...frame.querySelectorAll("p, b, small, th, .fh-name, .fh-roles, .fh-said, .fh-caption"),
  ];
  const faint = worded.filter((element) => {
    const least = element.closest(".fh-room") ? SMALLEST_SPEECH : SMALLEST_TEXT;
    return (
      element.textContent &&
      boxOf(element).width &&
      parseFloat(getComputedStyle(element).fontSize) < least
    );
  });
  return [...small, ...faint].map((element) => `${nameOf(element)} is too small`);
}

/** Each player is on their own side of the learner, and beside a panel has a face. @param {Element} frame @param {any} scene */
function unseated(frame, scene) {
  const plates = [...frame.querySelectorAll(".fh-plate")];
  if (!plates.length) return [];
  const mine = boxOf(plates[0]);
  const hasFaces = scene.panels.length > 0 && !scene.room_for_trick && !scene.pile;
  return plates.slice(1).flatMap((plate, at) => {
    const box = boxOf(plate);
    const turnsFromOpposite = at + 1 - plates.length / 2;
    let isInPlace =
      box.bottom <= mine.top + SLACK && box.left < mine.right && box.right > mine.left;
    if (turnsFromOpposite < 0) isInPlace = box.left < mine.left;
    if (turnsFromOpposite > 0) isInPlace = box.right > mine.right;
    if (!isInPlace) return `${nameOf(plate)} is out of their seat`;
    const face = plate.querySelector(".fh-portrait");
    return hasFaces && !(face && boxOf(face).width) ? `${nameOf(plate)} has no face` : [];
  });
}

/** @param {Element} frame @param {any} scene */
function flawsIn(frame, scene) {
  const needed = [...frame.querySelectorAll(NEEDED)].filter((element) => boxOf(element).width);
  return [
    ...missing(frame, scene.pickable),
    ...outOfSight(needed),
    ...covered(needed),
    ...cutWords(frame),
    ...tooSmall(frame, needed),
    ...unseated(frame, scene),
  ];
}

/** @param {Element} frame @param {any} scene */
function withTheChartOpen(frame, scene) {
  const toggle = frame.querySelector('[data-id="all-bids"]:enabled');
  if (!(toggle instanceof HTMLElement) || !toggle.offsetWidth) return [];
  toggle.click();
  const found = flawsIn(frame, scene);
  toggle.click();
  return found.map((fault) => `${fault} with the chart open`);
}

/** Where each button is. @param {Element} frame */
function placesIn(frame) {
  const buttons = [...frame.querySelectorAll("button[data-id]")].filter(
    (button) => boxOf(button).width,
  );
  return new Map(
    buttons.map((button) => [
      `${button.parentElement?.className} ${nameOf(button)}`,
      boxOf(button),
    ]),
  );
}

/** @param {Map<string, DOMRect>} before @param {Map<string, DOMRect>} after */
function moved(before, after) {
  return [...before].flatMap(([name, box]) => {
    const now = after.get(name);
    return now && Math.hypot(now.x - box.x, now.y - box.y) > SLACK ? `${name} moved` : [];
  });
}

/** A new table in place of the page's own for this step, or else of its last. @param {string} step @param {any} scene */
async function layTable(step, scene) {
  /** @type {Record<string, any>} */
  const values = {
    _part: "table",
    error: "",
    fixed: { step },
    state: { revision: 0, scenes: [scene], done: false },
  };
  /** @type {Record<string, () => void>} */
  const listeners = {};
  const model = {
    get: (/** @type {string} */ name) => values[name],
    on: (/** @type {string} */ event, /** @type {() => void} */ listener) =>
      (listeners[event] = listener),
    widget_manager: { get_model: () => ({ _handle_comm_msg: () => {} }) },
  };
  const el = document.createElement("div");
  const inALesson = document.getElementById(step)?.querySelector(".site-output");
  inALesson?.classList.remove("site-waiting");
  if (inALesson) inALesson.replaceChildren(el);
  else [...document.querySelectorAll(".fh-table")].at(-1)?.parentElement?.replaceWith(el);
  /** @type {any} */ (document.querySelector("lesson-steps"))?.reveal(el);
  el.closest("[data-folded]")?.removeAttribute("data-folded");
  // The step's words are measured as they are drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const main = await /** @type {any} */ (globalThis).fivehundred;
  await main.draw({ model, el, signal: new AbortController().signal });
  /** @param {any} next */
  const show = (next) => {
    values.state = { ...values.state, revision: values.state.revision + 1, scenes: [next] };
    listeners["change:state"]();
  };
  return { frame: /** @type {HTMLElement} */ (el.querySelector(".fh-frame")), show };
}

/** A phone on its side has to scroll from a step's words to its table. @param {Element} frame */
const needsNoScrolling = (frame) => !frame.closest("[data-in-steps]") || innerHeight > 500;

/**
 * What is wrong with each scene of one table. A scene marked `same` is the decision before it again,
 * after a hint or a wrong answer. A page's first table, and a lesson's every step, must be in sight
 * with no scrolling.
 * @param {{step: string, scenes: any[]}} table
 */
async function faultsOf({ step, scenes }) {
  const { frame, show } = await layTable(step, scenes[0]);
  /** @type {string[]} */
  const faults = [];
  let [places, size] = [new Map(), ""];
  for (const [at, scene] of scenes.entries()) {
    show(scene);
    if (needsNoScrolling(frame)) scrollTo(0, 0);
    else frame.scrollIntoView({ block: "nearest", behavior: "instant" });
    const found = flawsIn(frame, scene);
    if (!at && frame.closest("[data-folded]")) found.push("the step's words are folded away");
    const felt = /** @type {HTMLElement} */ (frame.querySelector(".fh-felt"));
    const [placesNow, sizeNow] = [placesIn(frame), `${felt.offsetWidth} ${felt.offsetHeight}`];
    const isSameGame = at > 0 && scene.look !== "lesson" && scene.look === scenes[at - 1].look;
    if (scene.same) found.push(...moved(places, placesNow));
    if ((scene.same || isSameGame) && size !== sizeNow) found.push("the felt changed size");
    [places, size] = [placesNow, sizeNow];
    found.push(...withTheChartOpen(frame, scene));
    // Choosing something must move nothing either.
    const choice = frame.querySelector('.fh-felt button[data-id^="card:"], [data-id="call:pass"]');
    if (
      choice instanceof HTMLButtonElement &&
      frame.querySelector('.fh-footer [data-id="confirm"]') &&
      scene.ask.mode !== "order"
    ) {
      choice.click();
      found.push(...moved(places, placesIn(frame)), ...cutWords(frame));
      if (scene.ask.mode === "select") choice.click();
      else show({ ...scene, stage: "unchosen" });
    }
    if (found.length)
      faults.push(`${step} #${at} “${scene.prompt.slice(0, 40)}”: ${found.slice(0, 3).join("; ")}`);
  }
  return faults;
}

Object.assign(globalThis, { faultsOf, layTable });
