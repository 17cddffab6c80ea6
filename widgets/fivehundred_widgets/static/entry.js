// Where built/bundle.js starts. One hidden widget brings it, and every stub asks that widget to draw.
import { element } from "./host/element.js";
import { inOurTemplate, inVoila } from "./host/hosts.js";
import { draw } from "./main.js";

/**
 * Rolling back to our own layer undoes whatever the host's styles do to a button or a link. Shapes
 * are left alone, since their attributes count as styles.
 * @param {string} styles
 */
const sealed = (styles) => `
  @layer fivehundred { :where(.fh :not(svg *)) { all: revert } ${styles} }
  .fh :not(svg *, #outranks-the-host) { all: revert-layer }`;

// Its template hides all code, so it must hide the words about that code too.
const FOR_PLAIN_VOILA = `
  .celltag_in-python { display: none !important }
  body[data-voila] .jp-Cell { max-width: 680px; margin-inline: auto }`;

/** @param {string} styles */
function forThisHost(styles) {
  if (inOurTemplate()) return styles;
  // A frame that is as tall as its output is no phone on its side.
  const ours = sealed(styles.replaceAll("(max-height: 500px)", "(max-height: 0px)"));
  return inVoila() ? ours + FOR_PLAIN_VOILA : ours;
}

/**
 * Put the styles and the cards' art into a page, or into a shadow root such as marimo draws in.
 * @param {HTMLElement | ShadowRoot} parent
 * @param {any} model
 */
function furnish(parent, model) {
  if (parent.querySelector(".fh-art")) return;
  const holder = element("div");
  holder.innerHTML = `<svg class="fh-art" aria-hidden="true">${model.get("art")}</svg>`;
  parent.append(...holder.children);
  const styles = forThisHost(model.get("styles"));
  if (parent instanceof ShadowRoot) {
    // The host's own sheets are adopted ones, which come after any element's.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    parent.adoptedStyleSheets = [...parent.adoptedStyleSheets, sheet];
  } else parent.append(element("style", {}, styles));
}

export default {
  /** @param {{model: any}} bundle */
  initialize({ model }) {
    furnish(document.body, model);
    return {
      /** @param {import("./blocks/section.js").View} view */
      draw(view) {
        const root = view.el.getRootNode();
        if (root instanceof ShadowRoot) furnish(root, model);
        return draw(view);
      },
    };
  },
};
