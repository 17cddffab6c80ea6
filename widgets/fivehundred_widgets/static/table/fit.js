// The frame never grows, so what is inside it shrinks to fit.

const SCALES = [1, 0.94, 0.88, 0.82, 0.76];

/**
 * Sets `--fit` to the largest scale at which a box holds its one child, and says whether any did.
 * @param {HTMLElement} box
 */
export function shrinkToFit(box) {
  const contents = /** @type {HTMLElement} */ (box.firstElementChild);
  // Unlike `scrollHeight`, `offsetHeight` takes no notice of a card that is sliding in.
  return SCALES.some((scale) => {
    box.style.setProperty("--fit", String(scale));
    return contents.offsetHeight <= box.clientHeight;
  });
}
