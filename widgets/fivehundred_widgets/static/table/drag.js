// In a game, a card may be played by dragging it up out of the hand.

/** @typedef {import("./table.js").Table} Table */

const DRAGGABLE = '[data-look="game"] .fh-hand button.fh-card';
// A finger moves this far during a tap.
const SLIP = 10;

/** @param {Table} table @param {HTMLElement} card @param {PointerEvent} down */
function drag(table, card, down) {
  const ended = new AbortController();
  const { signal } = ended;
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [across, up] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(across, up) < SLIP && !("dragged" in card.dataset)) return;
    card.dataset.dragged = "";
    card.style.translate = `${across}px ${up}px`;
  };
  /** @param {PointerEvent} event */
  const drop = ({ type, clientY }) => {
    ended.abort();
    if (!("dragged" in card.dataset)) return;
    // A mouse follows this with a click, which would play a card that was put back.
    const clicking = { capture: true, signal: AbortSignal.timeout(0) };
    addEventListener("click", (click) => click.stopPropagation(), clicking);
    const hand = card.closest(".fh-hand")?.getBoundingClientRect();
    const isOut = hand && clientY < Math.min(hand.top, down.clientY - 3 * SLIP);
    if (type === "pointerup" && isOut && card.dataset.id) table.send([card.dataset.id]);
    else putBack(table.root);
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

/** A card that has been dropped stays there until the table is next drawn. @param {HTMLElement} root */
export function putBack(root) {
  for (const card of root.querySelectorAll("[data-dragged]")) {
    card.removeAttribute("data-dragged");
    if (card instanceof HTMLElement) card.style.translate = "";
  }
}

/** @param {Table} table */
export function allowDragging(table) {
  table.root.addEventListener("pointerdown", (event) => {
    const card = /** @type {Element} */ (event.target).closest(DRAGGABLE);
    const isAMove = table.scene.ask.mode === "tap" && event.isPrimary && event.button === 0;
    if (card instanceof HTMLElement && isAMove) drag(table, card, event);
  });
}
