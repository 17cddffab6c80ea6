// A table's frame: the words, the felt and the buttons, and how much room they take.
import { button } from "../blocks/buttons.js";
import { LinkBox } from "../blocks/copy.js";
import { drawBlocks, h } from "../blocks/draw.js";
import { SETTINGS } from "../blocks/section.js";
import { boxToTypeIn, confirmButton } from "./controls.js";
import { feltContents } from "./felt.js";
import { shrinkToFit } from "./fit.js";
import { STILL, isBare, isPlayedOut } from "./scene.js";
import { speech } from "./speech.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./table.js").Table} Table */

const SIZES = ["bare", "small", "medium", "full"];
const A_LITTLE_SMALLER = 0.85;

/** How tall a frame a scene needs. A short one leaves a lesson's words in sight. @param {Scene} scene */
function sizeFor(scene) {
  const { seats, hand, panels, pile, choices, ask } = scene;
  if (isBare(scene)) return "bare";
  const isCrowded =
    seats.length > 0 &&
    ((hand?.length ?? 0) > 7 || choices.length > 1 || seats.some(({ cards }) => cards.length));
  if (scene.look !== "lesson" || panels.length || isCrowded) return "full";
  return seats.length || ask.mode === "order" || (hand && (pile || choices.length))
    ? "medium"
    : "small";
}

function settingsButton() {
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) =>
    currentTarget.dispatchEvent(new Event(SETTINGS, { bubbles: true }));
  return h("button", {
    type: "button",
    class: "fh-settings",
    "data-id": SETTINGS,
    "aria-label": "Settings",
    "aria-haspopup": "dialog",
    onclick,
  });
}

/** A frame may grow for a new question, but it never shrinks under the learner. @param {Table} table */
export function resize({ root, scene }) {
  const wanted = sizeFor(scene);
  if (wanted === "bare" || SIZES.indexOf(wanted) > SIZES.indexOf(root.dataset.size ?? ""))
    root.dataset.size = wanted;
}

/**
 * On a phone a step's words are above its table, and fold away when an answer needs their room.
 * Words that were opened again stay until the next scene.
 * @param {Table} table
 */
function makeRoom(table) {
  const step = table.root.closest("[data-pair]");
  if (!(step instanceof HTMLElement) || !(table.hasMovedOn || table.said.feedback)) return;
  if (step.hasAttribute("data-rereading")) return;
  const room = table.part("room");
  room.style.setProperty("--fit", "1");
  const unfolded = parseFloat(step.style.getPropertyValue("--prose"));
  const lent = unfolded - (step.firstElementChild?.clientHeight ?? 0);
  const needed = (room.firstElementChild?.clientHeight ?? 0) * A_LITTLE_SMALLER;
  step.toggleAttribute(
    "data-folded",
    isPlayedOut(table.scene) || needed > room.clientHeight - lent,
  );
}

/** @param {Table} table */
export function fit(table) {
  makeRoom(table);
  const middle = table.find(".fh-middle");
  if (middle) shrinkToFit(middle);
  // Words that are still too long scroll, so the keyboard must be able to reach them.
  const room = table.part("room");
  if (shrinkToFit(room)) room.removeAttribute("tabindex");
  else room.tabIndex = 0;
  const frame = table.part("frame");
  const scale = () =>
    String(Math.min(innerWidth / frame.offsetWidth, innerHeight / frame.offsetHeight));
  frame.style.scale = document.fullscreenElement === table.root ? scale() : "";
}

/** @param {Table} table */
function footerButtons(table) {
  const { buttons, link } = table.scene;
  /** @param {import("./scene.js").Button} each */
  const draw = ({ id, label, primary, off, name }) =>
    button(label, () => table.press(id), {
      class: primary ? "fh-button fh-primary" : "fh-button",
      "data-id": id,
      disabled: off,
      "aria-label": name || null,
    });
  const others = buttons.filter(({ id, primary }) => !primary && id !== SETTINGS);
  const share = link ? button("Share", () => table.share(), { "data-id": "share" }) : null;
  return [
    share,
    ...others.map(draw),
    ...buttons.filter(({ primary }) => primary).map(draw),
    confirmButton(table),
  ];
}

/** @param {Table} table */
export function contents(table) {
  const { scene, selected, bidRow } = table;
  const onFelt = {
    ...STILL,
    scene,
    selected,
    bidRow,
    pick: table.pick.bind(table),
    openBidRow: table.openBidRow.bind(table),
  };
  const beside = { ...STILL, scene, pick: (/** @type {string} */ id) => table.send([id]) };
  const isNaming = scene.choices.some(({ id }) => id.startsWith("suit:"));
  const hasSettings = scene.buttons.some(({ id }) => id === SETTINGS);
  const frame = h(
    "div",
    {
      class: "fh-frame",
      "data-noted": scene.note !== "",
      "data-settings": hasSettings,
      "data-played-out": isPlayedOut(scene),
    },
    speech(scene, table.said, table.model.get("state").done),
    h(
      "div",
      { class: "fh-felt", "data-naming": isNaming },
      feltContents(onFelt, boxToTypeIn(table)),
    ),
    h("div", { class: "fh-footer" }, footerButtons(table)),
    h("div", { class: "fh-corner" }, hasSettings && settingsButton()),
  );
  // Beside a wide table this scrolls, so the keyboard must be able to reach it.
  const tabindex = scene.below.length && scene.look !== "lesson" ? 0 : null;
  const below = h("div", { class: "fh-below", tabindex }, drawBlocks(beside, scene.below));
  const sharing =
    table.isSharing &&
    h(LinkBox, { drawing: beside, label: "A link to this puzzle", page: scene.link });
  return [
    h("div", { class: "fh-layout" }, frame, below),
    h("div", { class: "fh-sharing" }, sharing),
  ];
}
