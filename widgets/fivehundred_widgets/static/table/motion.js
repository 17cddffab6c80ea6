// Cards slide from where they were to where a new scene puts them.
import { render } from "preact";
import { back } from "./cards.js";
import { element } from "../host/element.js";
import { prefersStillness } from "../host/hosts.js";

/** @typedef {{x: number, y: number}} Point */

/** @type {KeyframeAnimationOptions} */
const SLIDE = { duration: 320, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" };

/** An element's middle, measured from the felt's box. @param {DOMRect} outer @param {Element} part */
function middle(outer, part) {
  const box = part.getBoundingClientRect();
  return { x: box.x + box.width / 2 - outer.x, y: box.y + box.height / 2 - outer.y };
}

/** @param {HTMLElement} felt @returns {[string | null, Element][]} */
const faces = (felt) =>
  [...felt.querySelectorAll("[data-card]")].map((el) => [
    el.getAttribute("data-card"),
    el.querySelector(".fh-face") ?? el,
  ]);

/** Where everything lies, just before the felt is drawn again. @param {HTMLElement} felt */
export function remember(felt) {
  const outer = felt.getBoundingClientRect();
  const pile = felt.querySelector(".fh-pile");
  return {
    cards: new Map(faces(felt).map(([code, face]) => [code, { face, at: middle(outer, face) }])),
    pile: pile && middle(outer, pile),
  };
}

/**
 * A card that crosses the felt and is gone. With no `face` it is face down.
 * @param {HTMLElement} felt @param {Element | null} face @param {Point} from @param {Point} to @param {number} delay
 */
function fly(felt, face, from, to, delay) {
  const ghost = felt.appendChild(element("span", { className: "fh-ghost" }));
  if (face) ghost.append(face.cloneNode(true));
  else render(back(), ghost);
  /** @param {Point} point @param {number} scale */
  const at = ({ x, y }, scale) => `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
  const path = [{ transform: at(from, 1) }, { transform: at(to, 0.4), opacity: 0.3 }];
  ghost.animate(path, { ...SLIDE, duration: 380, delay, fill: "both" }).onfinish = () =>
    ghost.remove();
}

/**
 * @param {HTMLElement} felt
 * @param {ReturnType<typeof remember>} before
 * @param {import("./scene.js").Scene} scene
 * @param {boolean} isNew whether the scene has just arrived, rather than been drawn again
 */
export function move(felt, before, scene, isNew) {
  if (prefersStillness()) return;
  const outer = felt.getBoundingClientRect();
  /** @param {string} id */
  const place = (id) => {
    const found = felt.querySelector(`[data-id="${id}"]`);
    return found && middle(outer, found);
  };
  let arrivals = 0;
  // All are measured first, since each new animation would make the next measure wait for styles.
  const landed = faces(felt).map(([code, face]) => ({ code, face, to: middle(outer, face) }));
  for (const { code, face, to } of landed) {
    const seat = face.closest("[data-seat]")?.getAttribute("data-seat");
    const known = before.cards.get(code);
    before.cards.delete(code);
    const from = known?.at ?? (seat ? place(seat) : before.pile) ?? { x: to.x, y: to.y - 30 };
    if (Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, opacity: known ? 1 : 0 };
    const delay = known ? 0 : arrivals++ * (seat ? 140 : 30);
    // The button stays put while its picture travels, so a quick tap lands where it was aimed.
    for (const part of face.parentElement?.children ?? []) {
      part.animate([start, { translate: "0 0", opacity: 1 }], { ...SLIDE, delay });
    }
  }
  if (!isNew) return;
  const gatherer = scene.gathered_by && place(scene.gathered_by);
  if (gatherer) for (const { face, at } of before.cards.values()) fly(felt, face, at, gatherer, 0);
  for (const { start, end, count } of scene.flights) {
    const [from, to] = [place(start), place(end)];
    if (!from || !to) continue;
    for (let card = 0; card < count; card++) fly(felt, null, from, to, card * 45);
  }
}
