// Printing one thing. It is lifted out of the notebook, so that nothing else takes up paper.

const clear = () => document.querySelector(".fh-print")?.remove();

/**
 * A phone says "afterprint" while its dialog is still open, and draws the page again for another
 * paper or printer. So this stays, unseen on the screen, until the reader is back on the page.
 * @param {HTMLElement} paper
 * @param {AbortSignal} signal
 */
export function putOnPaper(paper, signal) {
  clear();
  paper.classList.add("fh", "fh-print");
  document.body.append(paper);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, clear, { signal, capture: true });
  signal.addEventListener("abort", clear);
}
