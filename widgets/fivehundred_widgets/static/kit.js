// Puts the styles and card art into the page, and loads the modules from their source text.

/**
 * A blob has no neighbours, so each relative import is pointed at that module's own blob.
 * @param {Record<string, string>} sources
 */
function load(sources) {
  const urls = {};
  const urlOf = (name) => {
    if (!urls[name]) {
      const linked = sources[name].replace(/from "\.\/(.+?)"/g, (_, next) => `from "${urlOf(next)}"`);
      urls[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
    }
    return urls[name];
  };
  return import(urlOf("main.js"));
}

export default {
  /** @param {{model: any}} widget */
  initialize({ model }) {
    if (globalThis.fivehundredKit) return;
    const styles = document.createElement("style");
    styles.textContent = model.get("styles");
    document.head.append(styles);
    document.body.insertAdjacentHTML(
      "beforeend",
      `<svg class="fh-art" aria-hidden="true">${model.get("art")}</svg>`,
    );
    globalThis.fivehundredKit = load(model.get("modules"));
    dispatchEvent(new Event("fivehundred-kit"));
  },
};
