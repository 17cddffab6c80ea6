// Pieces of the shared art as images, which a browser lays out far faster than their shapes.
import { h } from "../blocks/draw.js";

/** @type {Map<string, string>} */
const addresses = new Map();

/** @type {Document | undefined} */
let definitions;

function readDefinitions() {
  const text = document.getElementById("fh-pictures")?.textContent;
  return new DOMParser().parseFromString(`<svg>${text}</svg>`, "text/html");
}

/** A definition, and all those that it draws on. @param {string} id @param {Set<Element>} found */
function gather(id, found) {
  definitions ??= readDefinitions();
  const part = definitions.getElementById(id);
  if (!part || found.has(part)) return found;
  found.add(part);
  for (const use of part.querySelectorAll("use"))
    gather(use.getAttribute("href")?.slice(1) ?? "", found);
  return found;
}

/** @param {string} id @param {string} viewBox */
function addressOf(id, viewBox) {
  const parts = [...gather(id, new Set())].map((part) => part.outerHTML).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"><defs>${parts}</defs><use href="#${id}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {string} id @param {string} viewBox @param {string} className */
export function picture(id, viewBox, className) {
  if (!addresses.has(id)) addresses.set(id, addressOf(`fh-${id}`, viewBox));
  // With a key, an image is never reused for another card, whose face it would show for a moment.
  return h("img", { key: id, src: addresses.get(id), class: className, alt: "", draggable: false });
}
