// A link to the glossary opens its meaning on the spot, and leaves the lesson where it is.
import { closeButton, showDialog } from "../blocks/dialog.js";
import { h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";
import { addressOf } from "../host/hosts.js";

/** One meaning may link to another. @param {string} meaning */
function withLinks(meaning) {
  return meaning.split(/(\[.+?\]\(#.+?\))/).map((part) => {
    const [, label, anchor] = part.match(/^\[(.+)\]\((.+)\)$/) ?? [];
    return label ? h("a", { href: addressOf(`glossary.ipynb${anchor}`) }, label) : words(part);
  });
}

/**
 * @param {Record<string, {term: string, meaning: string}>} glossary
 * @param {AbortSignal} signal
 */
export function explainTerms(glossary, signal) {
  /** @param {any} event */
  const open = (event) => {
    const anchor = event.target
      .closest?.('a[href*="glossary.ipynb"], a[href*="glossary.html"]')
      ?.href.split("#")[1];
    const entry = anchor && glossary[decodeURIComponent(anchor)];
    if (!entry || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    event.target.closest("dialog")?.close();
    showDialog(entry.term, [
      h("h2", {}, entry.term),
      h("p", {}, withLinks(entry.meaning)),
      closeButton("Got it"),
    ]);
  };
  document.addEventListener("click", open, { capture: true, signal });
}
