// The card table: plays the scenes that Python sends, and reports what the learner picks.
import { tell } from "./connection.js";
import { boxesToTypeIn, confirmButton, onPhone } from "./controls.js";
import { button, h, prefersStillness, redraw, spoken } from "./dom.js";
import { feltContents } from "./felt.js";
import { shrinkToFit } from "./fit.js";
import { linkBox } from "./links.js";
import { move, remember } from "./motion.js";
import { panel } from "./panels.js";
import { draftOf, isHeldInPlace, keepDraft, questionOf } from "./place.js";
import { isBare } from "./scene.js";
import { SETTINGS, settingsButton } from "./settings.js";
import { Speech } from "./speech.js";

/** @typedef {import("./scene.js").Scene} Scene */

const SIZES = ["bare", "small", "medium", "full"];
/** The arrow keys, and a presenter's clicker. @type {Record<string, string>} */
const STEP_KEYS = { ArrowLeft: "earlier", PageUp: "earlier", ArrowRight: "later", PageDown: "later" };

/** How tall a frame a scene needs. A short one leaves a lesson's words in sight. @param {Scene} scene */
function sizeFor(scene) {
  const { seats, hand, panels, pile, choices, ask } = scene;
  if (isBare(scene)) return "bare";
  const isCrowded = seats.length > 0 && ((hand?.length ?? 0) > 7 || choices.length > 1 || seats.some(({ cards }) => cards.length));
  if (scene.look !== "lesson" || panels.length || isCrowded) return "full";
  return seats.length || ask.mode === "order" || (hand && (pile || choices.length)) ? "medium" : "small";
}

/** @returns {ScrollBehavior} */
const gently = () => (prefersStillness() ? "instant" : "smooth");

class Table {
  speech = new Speech();
  felt = h("div", { class: "fh-felt" });
  footer = h("div", { class: "fh-footer" });
  corner = h("div", { class: "fh-corner" });
  sharing = h("div", { class: "fh-sharing" });
  below = h("div", { class: "fh-below" });
  frame = h("div", { class: "fh-frame" }, this.speech.element, this.felt, this.footer, this.corner);
  /** @type {string[]} */
  selected = [];
  typed = "";
  /** @type {number | "all" | null} */
  bidRow = null;
  revision = 0;
  timer = 0;
  /** Stands for the run of scenes that is being played. @type {object | null} */
  run = null;
  /** "go" has been sent, and a button pressed meanwhile is `held` for the next scene. */
  going = false;
  held = "";
  /** Whether the learner is waiting on this table, so that it may scroll itself into sight. */
  active = false;
  sentByThisClick = false;
  drawnBelow = "";

  /** @param {import("./main.js").View} view */
  constructor({ model, el, signal }) {
    this.model = model;
    const { step } = model.get("fixed");
    const layout = h("div", { class: "fh-layout" }, this.frame, this.below);
    this.root = h("div", { class: "fh-table", role: "group", "data-step": step }, layout, this.sharing);
    this.root.addEventListener("click", (event) => this.ignoreSecondClick(event), true);
    /** An old draft waits for its question, which may come late, until the learner uses this table. @type {import("./place.js").Draft | undefined} */
    this.oldDraft = keepDraft(step, () => this.oldDraft ?? draftOf(step, this.scene, this.selected, this.typed));
    for (const type of ["click", "input"]) this.root.addEventListener(type, () => (this.oldDraft = undefined), true);
    el.append(this.root);
    model.on("change:state", () => this.play(model.get("state").scenes));
    model.on("msg:custom", (/** @type {{type: string, text: string}} */ { type, text }) => type === "remind" && this.remind(text));
    /** @type {Scene} */
    this.scene = model.get("state").scenes.at(-1);
    this.show(this.scene, null);
    this.settle();
    this.root.addEventListener("fullscreenchange", () => this.fit());
    // A click on the felt leaves the focus outside the table.
    document.addEventListener("keydown", (event) => this.stepByKey(event), { signal, capture: true });
    new ResizeObserver(() => this.fit()).observe(this.felt);
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  find(selector) {
    return this.root.querySelector(selector);
  }

  // Playing scenes

  /** @param {Scene[]} scenes */
  async play(scenes) {
    const run = (this.run = {});
    this.root.ariaBusy = "true";
    for (const scene of scenes) {
      this.show(scene, this.scene);
      if (scene.pause) await new Promise((next) => setTimeout(next, scene.pause));
      if (run !== this.run) return;
    }
    this.settle();
    const wantsAttention = this.scene.calls_attention && !isHeldInPlace();
    if (wantsAttention || (this.active && !this.scene.awaited)) this.bringIntoSight();
    // The coach's answer arrives after the reply to the click that asked for it.
    this.active &&= this.scene.awaited;
  }

  settle() {
    this.run = null;
    this.revision = this.model.get("state").revision;
    this.root.dataset.revision = String(this.revision);
    this.root.ariaBusy = this.root.dataset.awaited = String(this.scene.awaited);
    clearTimeout(this.timer);
    const { go_after: wait, buttons } = this.scene;
    const held = this.held;
    [this.going, this.held] = [false, ""];
    if (held && buttons.some(({ id, off }) => id === held && !off)) this.send([held]);
    else if (wait) this.timer = setTimeout(() => this.go(), wait);
  }

  /** Tell Python that a scene has been seen. */
  go() {
    this.going = true;
    tell(this.model, { revision: this.revision, picks: ["go"] });
  }

  // The learner's taps

  /** The second half of a double click must not land on whatever the first half brought up. @param {MouseEvent} event */
  ignoreSecondClick(event) {
    const isStepping = this.scene.look === "review" || this.scene.look === "board";
    if (event.detail < 2) this.sentByThisClick = false;
    else if (this.sentByThisClick && !isStepping) event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  stepByKey(event) {
    const id = STEP_KEYS[event.key];
    if (document.fullscreenElement === this.root && id) this.find(`[data-id="${id}"]`)?.click();
  }

  /** @param {string[]} picks */
  send(picks) {
    if (this.run) return;
    // The table is about to move on, which would make this stale.
    if (this.going) {
      this.held = picks[0];
      return;
    }
    clearTimeout(this.timer);
    this.active = this.sentByThisClick = true;
    tell(this.model, { revision: this.revision, picks });
  }

  /** @param {string} id */
  pick(id) {
    const { mode, button: confirm, count } = this.scene.ask;
    const chosen = this.selected.includes(id);
    if (this.scene.instant.includes(id)) return this.send([id]);
    if (mode === "tap") {
      if (!confirm || !onPhone() || chosen || !id.includes(":")) {
        this.selected = [];
        return this.send([id]);
      }
      this.selected = [id];
      // In a game this would wipe away the coach's advice.
      if (this.scene.look === "lesson") this.remind(`Tap it again, or press “${confirm}”.`);
    } else if (chosen) this.selected = this.selected.filter((other) => other !== id);
    else if (this.selected.length !== count) this.selected = [...this.selected, id];
    else return this.remind(`You have chosen ${count}. Tap one to put it back.`);
    if (this.scene.marks[id] === "wrong") this.scene = { ...this.scene, marks: { ...this.scene.marks, [id]: null } };
    return this.drawSelection();
  }

  /** @param {string} text */
  remind(text) {
    this.speech.say({ tone: "info", title: "", text }, "", this.revision);
    this.speech.fit();
  }

  /** @param {string} id of a button in the footer */
  press(id) {
    if (id === "project") this.project();
    if (id === "onward") this.onward();
    else this.send([id]);
  }

  /** On to whatever follows this table in the notebook. */
  onward() {
    let next = (this.root.closest("[cell-index]") ?? this.root.closest(".jp-Cell"))?.nextElementSibling;
    while (next instanceof HTMLElement && !next.offsetHeight) next = next.nextElementSibling;
    if (!(next instanceof HTMLElement)) return;
    next.scrollIntoView({ block: "start", behavior: gently() });
    if (!next.hasAttribute("tabindex")) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  }

  project() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (this.root.requestFullscreen) this.root.requestFullscreen();
    else this.remind("This browser has no full screen. Zoom the page instead.");
  }

  share() {
    const box = linkBox("A link to this puzzle", this.scene.link);
    this.sharing.replaceChildren(box);
    box.querySelector("button")?.click();
    box.scrollIntoView({ block: "nearest" });
  }

  /** This moves nothing if the whole frame is in sight already. */
  bringIntoSight() {
    // The teacher's board may be taller than the screen, and is tapped many times running.
    if (this.scene.look === "board" && !this.scene.calls_attention && !this.scene.feedback) return;
    const target = this.scene.look === "board" ? this.speech.element : this.frame;
    target.scrollIntoView({ block: "nearest", behavior: gently() });
  }

  // Drawing

  /** @param {Scene} scene @param {Scene | null} earlier */
  show(scene, earlier) {
    if (scene.stage !== earlier?.stage) {
      [this.selected, this.typed] = [scene.chosen, ""];
      this.sharing.replaceChildren();
    }
    // A suggested bid must not be left folded away.
    if (scene.stage !== earlier?.stage || (this.bidRow !== "all" && Object.values(scene.marks).includes("hint"))) this.bidRow = null;
    if (this.oldDraft && this.oldDraft.question === questionOf(scene)) {
      [this.selected, this.typed] = [this.oldDraft.selected, this.oldDraft.typed];
    }
    this.scene = scene;
    const { done, revision } = this.model.get("state");
    const news = earlier && earlier.prompt !== scene.prompt && !scene.pause && !scene.go_after ? scene.prompt : "";
    this.root.ariaLabel = `Card table: ${spoken(scene.prompt)}`;
    this.root.dataset.look = scene.look;
    this.root.toggleAttribute("data-done", done);
    this.root.classList.toggle("fh-skipped", isBare(scene));
    this.resize();
    const before = this.rememberCards();
    const isNewExercise = earlier?.stage.split(":")[0] !== scene.stage.split(":")[0];
    this.speech.ask(scene, done);
    this.speech.say(scene.feedback, [scene.spoken, news].join(" ").trim(), revision);
    this.keepingFocus(isNewExercise, () => {
      this.drawFelt();
      this.drawFooter();
      this.drawBelow();
    });
    this.fit();
    if (earlier) move(this.felt, before, scene, true);
  }

  /** A frame may grow for a new question, but it never shrinks under the learner. */
  resize() {
    const wanted = sizeFor(this.scene);
    if (wanted === "bare" || SIZES.indexOf(wanted) > SIZES.indexOf(this.root.dataset.size ?? "")) this.root.dataset.size = wanted;
  }

  rememberCards() {
    // A card that is flying away is no part of the scene.
    for (const ghost of this.felt.querySelectorAll(".fh-ghost")) ghost.remove();
    return remember(this.felt);
  }

  drawSelection() {
    const before = this.rememberCards();
    this.keepingFocus(false, () => {
      this.drawFelt();
      this.drawFooter();
    });
    this.fit();
    move(this.felt, before, this.scene, false);
  }

  fit() {
    const middle = this.find(".fh-middle");
    if (middle) shrinkToFit(middle);
    this.speech.fit();
    const scale = () => String(Math.min(innerWidth / this.frame.offsetWidth, innerHeight / this.frame.offsetHeight));
    this.frame.style.scale = document.fullscreenElement === this.root ? scale() : "";
  }

  /**
   * Redrawing may replace a button, so the keyboard's place is found again afterwards.
   * @param {boolean} startsAfresh
   * @param {() => void} draw
   */
  keepingFocus(startsAfresh, draw) {
    const focused = document.activeElement;
    const { prompt } = this.speech;
    const had = [this.felt, this.footer, this.below, prompt].some((part) => part.contains(focused));
    const id = focused?.getAttribute("data-id");
    draw();
    if (!had) return;
    const same = id ? this.find(`:is(button, input)[data-id="${id}"]:enabled`) : null;
    const next = this.scene.pickable.length ? null : this.find(".fh-footer .fh-primary:enabled");
    (startsAfresh ? prompt : (same ?? next ?? prompt)).focus({ preventScroll: true });
  }

  drawFelt() {
    const { scene, selected, bidRow } = this;
    /** @type {import("./scene.js").Drawing} */
    const drawing = {
      scene,
      selected,
      bidRow,
      pick: (id) => this.pick(id),
      openBidRow: (row) => {
        // A bid that has been folded away must not be called by mistake.
        if (typeof row === "number" && scene.ask.mode === "tap") this.selected = [];
        this.bidRow = row;
        this.drawSelection();
      },
    };
    redraw(this.felt, feltContents(drawing, boxesToTypeIn(this)));
  }

  drawFooter() {
    const { buttons, link } = this.scene;
    /** @param {import("./scene.js").Button} each */
    const draw = ({ id, label, primary, off, name }) =>
      button(label, () => this.press(id), { class: primary ? "fh-button fh-primary" : "fh-button", "data-id": id, disabled: off, "aria-label": name || null });
    const others = buttons.filter(({ id, primary }) => !primary && id !== SETTINGS).map(draw);
    const sharer = link ? button("Share", () => this.share(), { "data-id": "share" }) : null;
    const main = [...buttons.filter(({ primary }) => primary).map(draw), confirmButton(this)];
    redraw(this.footer, [sharer, ...others, ...main].filter((each) => each !== null));
    const hasSettings = buttons.some(({ id }) => id === SETTINGS);
    if (hasSettings !== this.corner.hasChildNodes()) this.corner.replaceChildren(...(hasSettings ? [settingsButton()] : []));
  }

  drawBelow() {
    const { scene } = this;
    const drawn = JSON.stringify(scene.below);
    if (drawn === this.drawnBelow) return;
    this.drawnBelow = drawn;
    const drawing = { scene, selected: [], pick: (/** @type {string} */ id) => this.send([id]) };
    this.below.replaceChildren(...scene.below.map((spec) => panel(drawing, spec)));
    // Beside a wide table this scrolls, so the keyboard must be able to reach it.
    if (scene.below.length && scene.look !== "lesson") this.below.tabIndex = 0;
    else this.below.removeAttribute("tabindex");
  }
}

/** @param {import("./main.js").View} view */
export const table = (view) => new Table(view);
