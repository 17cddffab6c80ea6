// A notebook's outputs on its page: first as they were worked out at export, and then from Python.
import { element } from "../../static/host/element.js";
import { helloMessage } from "../../static/host/hello.js";
import { draw } from "../../static/main.js";
import { write } from "../../static/host/storage.js";
import { earlyTaps, forgetTaps, keepTap } from "./early-taps.js";
import { remember } from "./last-seen.js";
import { Model } from "./model.js";
import { ask, dropOldJob, listenToPython, sayItStopped, untilQuiet } from "./python.js";

/** @typedef {import("./python.js").Output} Output */

const TAP_KEPT = {
  type: "remind",
  text: "One moment. The table is still loading, and will then carry on from your tap.",
};

// Long enough for a tap's drawing and its writes to storage to be done.
const REMEMBER_AFTER_MS = 150;

/** A pre-render is worked out for someone with nothing stored, who came by no link. @param {string} notebook */
export function isNewcomerAt(notebook) {
  const { stored, search, visit } = helloMessage();
  const hasBegunAnother = [...earlyTaps.keys()].some((other) => other !== notebook);
  return !(
    Object.keys(stored).length ||
    visit ||
    /[?&](rules|kind|set|deal|same)=/.test(search) ||
    hasBegunAnother
  );
}

/** Give Python the early taps of a page that was left, so that they reach the learner's progress. @param {string} notebook */
export async function catchUpUnseen(notebook) {
  listenToPython(({ sent }) => {
    for (const [number, change] of sent.filter(([, { type }]) => type === "write")) {
      ask({
        type: "message",
        number,
        message: { type: "written", number: change.number, ...write(change, {}) },
      });
    }
  });
  const hello = { ...helloMessage(), search: "", visit: "" };
  const taps = earlyTaps.get(notebook) ?? [];
  // Another site on this host may have left them, for a notebook that this one lacks.
  await ask({ type: "open", notebook, hello, taps }).catch(console.warn);
  forgetTaps(notebook, taps.length);
  await untilQuiet();
}

/** @param {number} cell */
const isInSight = (cell) =>
  !document.querySelector(
    `[data-in-steps] .site-step:not([data-current]) > [cell-index="${cell}"]`,
  );

/** @param {Output[]} outputs */
function inOrderOfNeed(outputs) {
  const cells = [...new Set(outputs.map((output) => output.cell))];
  return [...cells.filter(isInSight), ...cells.filter((cell) => !isInSight(cell))];
}

/** Forms are left out, as they may hold names. A cell's own HTML may differ each time. @param {Output[]} cell */
function isWorthRemembering(cell) {
  const parts = cell.flatMap(({ displays }) => displays.map(({ part }) => part));
  return !cell.some(({ html }) => html) && (parts.includes("table") || parts.includes("page"));
}

export class Notebook {
  /** @type {Map<number, Model[]>} by cell */
  cells = new Map();
  isOpen = false;
  isLive = false;
  /** How many of the early taps have gone to Python. */
  replayed = 0;
  drawing = Promise.resolve();
  /** What Python was told as the page opened, which the page's own part would say again. */
  firstHello = "";
  /** As Python first gave them. @type {Output[]} */
  outputs = [];
  isPrerendered = false;
  remembering = 0;

  /** @param {string} name @param {AbortSignal} signal */
  constructor(name, signal) {
    this.name = name;
    this.signal = signal;
  }

  get models() {
    return [...this.cells.values()].flat();
  }

  get tapsToReplay() {
    return earlyTaps.get(this.name)?.slice(this.replayed) ?? [];
  }

  /** @param {Output[]} prerender */
  showPrerender(prerender) {
    this.isPrerendered = prerender.length > 0;
    for (const cell of inOrderOfNeed(prerender)) this.drawCell(cell, prerender, true);
  }

  /** The other steps would only hold up Python. @param {Output[]} outputs */
  showAsLeft(outputs) {
    performance.mark("tables as they were left");
    for (const cell of inOrderOfNeed(outputs).filter(isInSight)) this.drawCell(cell, outputs, true);
  }

  rememberSoon() {
    clearTimeout(this.remembering);
    this.remembering = setTimeout(async () => {
      await untilQuiet();
      if (!this.isLive || this.signal.aborted) return;
      const models = new Map(this.models.map((model) => [model.number, model]));
      const outputs = this.outputs
        .filter(({ cell }) => isWorthRemembering(this.outputs.filter((each) => each.cell === cell)))
        .map((output) => ({
          ...output,
          displays: output.displays.map((each) => models.get(each.number)?.heldStill() ?? each),
        }));
      // Otherwise a reload would not bring back what is on the tables.
      const isAllSaved = !this.models.some((model) => model.get("state").has_unsaved_changes);
      await remember(this.name, isAllSaved ? outputs : null);
    }, REMEMBER_AFTER_MS);
  }

  /** @param {number} cell @param {Output[]} outputs @param {boolean} isPrerender */
  drawCell(cell, outputs, isPrerender) {
    const place = document.querySelector(`[cell-index="${cell}"]`);
    /** @type {Model[]} */
    const models = [];
    this.cells.set(cell, models);
    for (const { html, displays } of outputs.filter((output) => output.cell === cell)) {
      const box = element("div", { className: html ? "site-result" : "site-widget" });
      // This is what the notebook's own code made, never a learner's text.
      box.innerHTML = html;
      place?.append(box);
      for (const display of displays) {
        const model = new Model(display, (...sent) => this.send(...sent));
        models.push(model);
        if (isPrerender) this.goOnFromEarlyTaps(model);
        // Most sections are on show, but cannot be used until Python is up.
        const inert = isPrerender && display.part === "section" && !display.fixed.usable_early;
        const el = box.appendChild(element("div", { inert }));
        // The page's own part must be there for Python's first write to storage.
        if (display.part === "page") draw({ model, el, signal: this.signal });
        else this.drawInTurn(model, el);
      }
    }
    place?.classList.remove("site-waiting");
  }

  /** One at a time, so that the first table can be seen and tapped while the rest are drawn. @param {Model} model @param {HTMLElement} el */
  drawInTurn(model, el) {
    const before = this.drawing;
    this.drawing = (async () => {
      await before;
      if (this.signal.aborted) return;
      await draw({ model, el, signal: this.signal }).catch(reportError);
      this.remindIfWaiting(model);
      await new Promise((later) => setTimeout(later));
    })();
  }

  /** @param {Model} model */
  goOnFromEarlyTaps(model) {
    for (const { step, seen, picks } of this.tapsToReplay) {
      const isFor = model.get("_part") === "table" && model.get("fixed").step === step;
      if (isFor && !model.isWaiting && String(seen) === String(model.seen))
        model.answerAhead(picks);
    }
  }

  /** @param {Model} model */
  remindIfWaiting(model) {
    if (model.isWaiting) model.emit("msg:custom", TAP_KEPT);
  }

  /** @param {Model} model @param {any} message @param {ArrayBuffer} [file] */
  send(model, message, file) {
    // What was being saved when the page was left must still be seen through.
    if (this.signal.aborted && message.type !== "written") return;
    if (this.isOpen && message.type === "hello") {
      const isRepeat = JSON.stringify(message) === this.firstHello;
      this.firstHello = "";
      if (isRepeat) return;
    }
    if (this.isLive || (this.isOpen && !message.picks)) {
      ask({ type: "message", number: model.number, message }, file).catch(sayItStopped);
    } else if (message.picks) {
      if (!model.isWaiting) {
        keepTap(this.name, {
          step: model.get("fixed").step,
          seen: model.seen,
          picks: message.picks,
        });
        model.answerAhead(message.picks);
      }
      this.remindIfWaiting(model);
    } else if (model.get("_part") === "settings") {
      // Their table comes just before them.
      const { step } = this.models[this.models.indexOf(model) - 1].get("fixed");
      keepTap(this.name, {
        step: `${step} settings`,
        seen: [],
        picks: [message.id, message.value],
      });
      model.emit("msg:custom", { type: "heard" });
    }
  }

  /** A table that was tapped while Python caught up stays as it is, for one more round. @param {Output[]} outputs */
  takeOver(outputs) {
    this.isOpen = true;
    this.outputs = outputs;
    const ahead = new Set(this.tapsToReplay.map(({ step }) => step));
    for (const cell of inOrderOfNeed(outputs)) {
      const displays = outputs.flatMap((output) => (output.cell === cell ? output.displays : []));
      const models = this.cells.get(cell);
      if (!models) this.drawCell(cell, outputs, false);
      for (const [at, model] of models?.entries() ?? []) {
        if (ahead.has(model.get("fixed").step)) continue;
        Object.assign(model, { isWaiting: false, replies: {} });
        model.update(displays[at]);
      }
    }
    this.isLive = !ahead.size;
  }

  /** @param {import("./python.js").Reply} reply */
  hear({ outputs, drawn, sent }) {
    if (outputs && this.signal.aborted) return;
    if (outputs) this.takeOver(outputs);
    const numbered = new Map(this.models.map((model) => [model.number, model]));
    if (drawn && this.isLive && !this.signal.aborted) numbered.get(drawn.number)?.update(drawn);
    for (const [number, message] of sent) numbered.get(number)?.emit("msg:custom", message);
    this.rememberSoon();
  }

  nextTaps() {
    const taps = this.tapsToReplay;
    this.replayed += taps.length;
    return taps;
  }

  /** Run the notebook in Python, and bring it up to what the learner has done meanwhile. */
  async open() {
    listenToPython((reply) => this.hear(reply));
    const mustCatchUp = this.isPrerendered || earlyTaps.has(this.name);
    const hello = helloMessage();
    if (!this.cells.size) this.firstHello = JSON.stringify(hello);
    const opened = ask({
      type: "open",
      notebook: this.name,
      hello,
      taps: mustCatchUp ? this.nextTaps() : null,
    });
    dropOldJob();
    await opened;
    while (!this.isLive && !this.signal.aborted)
      await ask({ type: "replay", taps: this.nextTaps() });
    // If the page was left meanwhile, its taps are still stored, and are replayed unseen.
    if (!this.isLive) return;
    forgetTaps(this.name, this.replayed);
    await this.drawing;
    if (this.signal.aborted) return;
    for (const cell of document.querySelectorAll(".site-waiting"))
      cell.classList.remove("site-waiting");
    for (const part of document.querySelectorAll(".site-widget > [inert]"))
      part.removeAttribute("inert");
    document.body.toggleAttribute("data-live", true);
  }
}
