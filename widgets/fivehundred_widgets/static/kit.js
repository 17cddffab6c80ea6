// Where built/bundle.js starts: puts the styles and card art into the page, and runs the modules.
export default {
  /** @param {{model: any}} widget */
  initialize({ model }) {
    // In JupyterLab, each open notebook sends a kit.
    if ("fivehundredKit" in globalThis) return;
    const styles = document.createElement("style");
    styles.textContent = model.get("styles");
    document.head.append(styles);
    document.body.insertAdjacentHTML(
      "beforeend",
      `<svg class="fh-art" aria-hidden="true">${model.get("art")}</svg>`,
    );
    Object.assign(globalThis, { fivehundredKit: import("./main.js") });
    dispatchEvent(new Event("fivehundred-kit"));
  },
};
