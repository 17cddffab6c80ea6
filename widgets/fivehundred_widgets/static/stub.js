// Every widget is this stub. The kit, which arrives once a page, does the drawing.
export default {
  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} view */
  async render(view) {
    while (!globalThis.fivehundredKit) {
      await new Promise((arrived) => addEventListener("fivehundred-kit", arrived, { once: true }));
    }
    (await globalThis.fivehundredKit).draw(view);
  },
};
