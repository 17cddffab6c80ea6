// Dialogs, which cover the page until they are closed.
import { render } from "preact";
import { useRef } from "preact/hooks";
import { element } from "../host/element.js";
import { button } from "./buttons.js";
import { drawBlocks, h } from "./draw.js";

/** It closes on a tap outside it, and on any button or link inside. @param {string} name @param {string} className */
export function makeDialog(name, className = "fh fh-term") {
  const dialog = element("dialog", { className });
  dialog.setAttribute("aria-label", name);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("button, a")))
      dialog.close();
  });
  return dialog;
}

/** @param {string} label @param {Record<string, any>} attributes */
export const closeButton = (label, attributes = {}) =>
  button(label, () => {}, { class: "fh-button fh-primary", "data-id": "close", ...attributes });

/** @param {string} name @param {any} contents @param {string} [className] */
export function showDialog(name, contents, className) {
  const dialog = document.body.appendChild(makeDialog(name, className));
  render(h("div", {}, contents), dialog);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/** A picture, and a button that fills the screen with it. @param {import("./draw.js").Props} props */
export function Enlarge({ drawing, label, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const enlarge = () => {
    if (document.fullscreenEnabled && ref.current?.requestFullscreen) {
      ref.current.requestFullscreen();
      return;
    }
    // An iPhone has no full screen.
    const dialog = showDialog(label, closeButton("Close"), "fh fh-whole-screen");
    dialog.firstElementChild?.prepend(ref.current?.cloneNode(true) ?? "");
  };
  return [
    h("div", { ref, class: "fh-picture" }, drawBlocks(drawing, children)),
    h(
      "div",
      { class: "fh-row" },
      button(label, () => drawing.whenAnswered(enlarge)),
    ),
  ];
}
