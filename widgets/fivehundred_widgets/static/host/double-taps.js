// One change for a double tap, and none for the button that has moved in under the finger.
import { isWaitingFor } from "./connection.js";

const QUICK_MS = 400;

/** Cards are left alone, since a second tap puts one back. @param {HTMLElement} element @param {object} model */
export function dropDoubleTaps(element, model) {
  let last = { name: "", at: 0 };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const button = /** @type {Element} */ (event.target).closest("button[data-id]");
    if (!(button instanceof HTMLElement)) return;
    const name = button.dataset.id ?? "";
    const areCards = name.startsWith("card:") && last.name.startsWith("card:");
    // Not every browser counts taps in `detail`, and Python may be slow to show the first.
    const isRepeated =
      name === last.name && (event.timeStamp - last.at < QUICK_MS || isWaitingFor(model));
    if ((event.detail > 1 || isRepeated) && !areCards) event.stopPropagation();
    else last = { name, at: event.timeStamp };
  };
  element.addEventListener("click", guard, { capture: true });
  // A button that is pressed again after a new entry is meant.
  element.addEventListener("input", () => (last = { name: "", at: 0 }));
}
