// The card table: plays the scenes that Python sends, and reports what the learner picks.
import { render } from "preact";
import { SETTINGS } from "../blocks/section.js";
import { spoken } from "../blocks/words.js";
import { tell } from "../host/connection.js";
import { element } from "../host/element.js";
import { focusedNear, lessonSteps, scrollGentlyTo } from "../host/hosts.js";
import { draftOf, isRestoring, keepDraft, questionOf } from "../host/restore.js";
import { onPhone } from "./controls.js";
import { allowDragging, putBack } from "./drag.js";
import { contents, fit, resize } from "./frame.js";
import { move, remember } from "./motion.js";
import { isBare } from "./scene.js";
import { allowSound, play } from "./sound.js";

/** @typedef {import("./scene.js").Scene} Scene */

const ARROWS = '[data-id^="earlier"], [data-id^="later"]';
/** The arrow keys, and a presenter's clicker. @type {Record<string, string>} */
const STEP_KEYS = {
  ArrowLeft: "earlier",
  PageUp: "earlier",
  ArrowRight: "later",
  PageDown: "later",
};

export class Table {
  root = element("div", { className: "fh-table" });
  /** @type {import("./speech.js").Said} */
  said = { feedback: null, aside: "", revision: 0 };
  isSharing = false;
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
  /** Whether the learner has got past the scene that the table opened with. */
  hasMovedOn = false;
  /** Whether any scene has had one. A table that never does leaves the speakers alone. */
  hasSound = false;

  /** @param {import("../blocks/section.js").View} view */
  constructor({ model, el, signal }) {
    this.model = model;
    const { step } = model.get("fixed");
    this.root.setAttribute("role", "group");
    this.root.dataset.step = step;
    this.root.addEventListener("click", (event) => this.ignoreSecondClick(event), true);
    /** An old draft waits for its question, which may come late, until the learner uses this table. @type {import("../host/restore.js").Draft | undefined} */
    this.oldDraft = keepDraft(
      step,
      () => this.oldDraft ?? draftOf(step, this.scene, this.selected, this.typed),
    );
    for (const type of ["click", "input"])
      this.root.addEventListener(type, () => (this.oldDraft = undefined), true);
    allowDragging(this);
    for (const type of ["click", "pointerup"])
      this.root.addEventListener(type, () => this.hasSound && allowSound());
    el.append(this.root);
    model.on("change:state", () => this.play(model.get("state").scenes));
    model.on(
      "msg:custom",
      (/** @type {{type: string, text: string}} */ { type, text }) =>
        type === "remind" && this.remind(text),
    );
    /** @type {Scene} */
    this.scene = model.get("state").scenes.at(-1);
    this.show(this.scene, null);
    this.settle();
    this.root.addEventListener("fullscreenchange", () => fit(this));
    // A click on the felt leaves the focus outside the table.
    document.addEventListener("keydown", (event) => this.stepByKey(event), {
      signal,
      capture: true,
    });
    new ResizeObserver(() => fit(this)).observe(this.part("felt"));
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  find(selector) {
    return this.root.querySelector(selector);
  }

  /** One that is always there. @param {"frame" | "speech" | "room" | "prompt" | "felt" | "sharing"} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.find(`.fh-${name}`));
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
    const wantsAttention = this.scene.calls_attention && !isRestoring();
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
    this.going = false;
    this.held = "";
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
    const isAnArrow = /** @type {Element} */ (event.target).closest(ARROWS);
    const isStepping = isAnArrow || this.scene.look === "review" || this.scene.look === "board";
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
    if (this.scene.marks[id] === "wrong")
      this.scene = { ...this.scene, marks: { ...this.scene.marks, [id]: null } };
    return this.draw();
  }

  /** @param {string} text */
  remind(text) {
    this.said = { feedback: { tone: "info", title: "", text }, aside: "", revision: this.revision };
    this.draw();
  }

  /** @param {string} id of a button in the footer */
  press(id) {
    if (id === "project") this.project();
    if (id === "onward") this.onward();
    else this.send([id]);
  }

  /** On to whatever follows this table in the notebook. */
  onward() {
    if (lessonSteps()?.current) return lessonSteps()?.go(1);
    const cell = this.root.closest(".site-step") ?? this.root.closest("[cell-index], .jp-Cell");
    let next = cell?.nextElementSibling;
    while (next instanceof HTMLElement && !next.offsetHeight) next = next.nextElementSibling;
    // Some hosts give each output a frame of its own.
    if (!(next instanceof HTMLElement)) return this.remind("Scroll down to go on.");
    scrollGentlyTo(next, "start");
    if (!next.hasAttribute("tabindex")) next.tabIndex = -1;
    return next.focus({ preventScroll: true });
  }

  project() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (this.root.requestFullscreen) this.root.requestFullscreen();
    else this.remind("This browser has no full screen. Zoom the page instead.");
  }

  share() {
    this.isSharing = true;
    this.draw();
    const box = this.part("sharing");
    box.querySelector("button")?.click();
    box.scrollIntoView({ block: "nearest" });
  }

  /** This moves nothing if the whole frame is in sight already. */
  bringIntoSight() {
    // The teacher's board may be taller than the screen, and is tapped many times running.
    if (this.scene.look === "board" && !this.scene.calls_attention && !this.scene.feedback) return;
    scrollGentlyTo(this.part(this.scene.look === "board" ? "speech" : "frame"), "nearest");
  }

  // Drawing

  /** @param {Scene} scene @param {Scene | null} earlier */
  show(scene, earlier) {
    // A table that was drawn from memory has no stage. What was chosen on it meanwhile still counts.
    if (earlier?.stage === "" && questionOf(earlier) === questionOf(scene))
      earlier.stage = scene.stage;
    if (scene.stage !== earlier?.stage) {
      this.selected = scene.chosen;
      this.typed = "";
      this.isSharing = false;
    }
    // A suggested bid must not be left folded away.
    if (
      scene.stage !== earlier?.stage ||
      (this.bidRow !== "all" && Object.values(scene.marks).includes("hint"))
    )
      this.bidRow = null;
    if (this.oldDraft && this.oldDraft.question === questionOf(scene)) {
      this.selected = this.oldDraft.selected;
      this.typed = this.oldDraft.typed;
    }
    this.hasMovedOn ||= Boolean(earlier) && earlier?.prompt !== scene.prompt;
    this.hasSound ||= Boolean(scene.sound);
    const isNews = scene.stage !== earlier?.stage || scene.sound !== earlier.sound;
    if (scene.sound && earlier && isNews) play(scene.sound);
    this.root.closest("[data-rereading]")?.removeAttribute("data-rereading");
    this.scene = scene;
    const { done, revision } = this.model.get("state");
    const newPrompt =
      earlier && earlier.prompt !== scene.prompt && !scene.pause && !scene.go_after
        ? scene.prompt
        : "";
    this.root.ariaLabel = `Card table: ${spoken(scene.prompt)}`;
    this.root.dataset.look = scene.look;
    this.root.toggleAttribute("data-done", done);
    this.root.classList.toggle("fh-skipped", isBare(scene));
    resize(this);
    this.said = {
      feedback: scene.feedback,
      aside: [scene.spoken, newPrompt].join(" ").trim(),
      revision,
    };
    this.draw(earlier);
  }

  /** @param {Scene | null} [earlier] is given when a new scene arrives, and is null for the first */
  draw(earlier) {
    const felt = this.find(".fh-felt");
    // A card that is flying away is no part of the scene.
    for (const ghost of this.root.querySelectorAll(".fh-ghost")) ghost.remove();
    const before = felt && remember(felt);
    putBack(this.root);
    const focused = focusedNear(this.root);
    const hadFocus = this.root.contains(focused);
    render(contents(this), this.root);
    const isNewExercise =
      Boolean(earlier) && earlier?.stage.split(":")[0] !== this.scene.stage.split(":")[0];
    if (focused && hadFocus) this.putFocusBack(focused, isNewExercise);
    fit(this);
    if (felt && before) move(felt, before, this.scene, Boolean(earlier));
  }

  /** The button that had the focus may have been replaced. @param {Element} focused @param {boolean} startsAfresh */
  putFocusBack(focused, startsAfresh) {
    const id = focused.getAttribute("data-id");
    if (
      !startsAfresh &&
      !id &&
      focused === focusedNear(this.root) &&
      focused !== this.part("prompt")
    )
      return;
    if (id === SETTINGS) return;
    const same = id
      ? this.find(`:is(button, input, summary)[data-id="${id}"]:not(:disabled)`)
      : null;
    const next = this.scene.pickable.length ? null : this.find(".fh-footer .fh-primary:enabled");
    const target = startsAfresh ? null : (same ?? next);
    (target ?? this.part("prompt")).focus({ preventScroll: true });
  }

  /** @param {number | "all" | null} row */
  openBidRow(row) {
    // A bid that has been folded away must not be called by mistake.
    if (typeof row === "number" && this.scene.ask.mode === "tap") this.selected = [];
    this.bidRow = row;
    this.draw();
  }
}

/** @param {import("../blocks/section.js").View} view */
export const table = (view) => new Table(view);
