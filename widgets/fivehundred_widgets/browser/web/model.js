// What static/main.js draws from, in place of a widget's model.

/** @typedef {{[picks: string]: {state: any, replies: Replies} | undefined}} Replies Worked out at export. */

export class Model {
  /** @type {Record<string, ((message?: any) => void)[]>} */
  listeners = {};
  /** It has had a tap that only Python can answer. */
  isWaiting = false;

  /**
   * @param {import("./python.js").Display} display
   * @param {(model: Model, message: any, file?: ArrayBuffer) => void} onSend
   */
  constructor({ number, part, fixed, state, error, replies = {} }, onSend) {
    this.number = number;
    /** @type {Record<string, any>} */
    this.values = { _part: part, fixed, state, error };
    this.replies = replies;
    this.onSend = onSend;
  }

  /** @param {string} name */
  get(name) {
    return this.values[name];
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    if (JSON.stringify(value) === JSON.stringify(this.values[name])) return;
    this.values[name] = value;
    this.emit(`change:${name}`);
  }

  /** @param {import("./python.js").Drawn} drawn */
  update({ number, state, error }) {
    this.number = number;
    this.set("state", state);
    this.set("error", error);
  }

  /** @param {string} event @param {(message?: any) => void} listener */
  on(event, listener) {
    (this.listeners[event] ??= []).push(listener);
  }

  /** @param {string} event @param {unknown} [message] */
  emit(event, message) {
    for (const listener of this.listeners[event] ?? []) listener(message);
  }

  /** @param {object} message @param {undefined} _callbacks @param {ArrayBuffer[]} [files] */
  send(message, _callbacks, files) {
    this.onSend(this, message, files?.[0]);
  }

  /** All that is needed to draw it again. A table waits for Python before any bot moves on. */
  heldStill() {
    const { _part: part, fixed, state, error } = this.values;
    const still = part === "table" && {
      scenes: [{ ...state.scenes.at(-1), go_after: 0, stage: "" }],
    };
    return { number: this.number, part, fixed, error, state: { ...state, ...still } };
  }

  /** What a table is asking now, by which Python knows that a tap still fits. */
  get seen() {
    const { prompt, hand, pickable } = this.get("state").scenes.at(-1);
    return [prompt, hand ?? [], pickable];
  }

  /** Give a table the reply that was worked out for these picks, or else leave it waiting. @param {string[]} picks */
  answerAhead(picks) {
    const isInAnyOrder = this.get("state").scenes.at(-1).ask.mode === "select";
    const reply = this.replies[(isInAnyOrder ? picks.toSorted() : picks).join(" ")];
    this.isWaiting = !reply;
    if (!reply) return;
    this.replies = reply.replies;
    this.set("state", reply.state);
  }
}
