// A part of a page that is made of blocks. fivehundred_tutor/tables/sections.py is its other half.
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepAwake } from "../host/awake.js";
import { tell } from "../host/connection.js";
import { dropDoubleTaps } from "../host/double-taps.js";
import { element } from "../host/element.js";
import { focusedNear, onTheSite, scrollGentlyTo } from "../host/hosts.js";
import { putOnPaper } from "../host/printing.js";
import { STILL } from "../table/scene.js";
import { closeButton, makeDialog } from "./dialog.js";
import { drawBlocks, follow, h } from "./draw.js";
import { words } from "./words.js";

/** @typedef {{model: any, el: HTMLElement, signal: AbortSignal}} View */

/** The id of a table's settings button, and the name of the event that it sends. */
export const SETTINGS = "settings";

// Of all the page's sections, since what is typed in one may change what another has to copy.
let unanswered = 0;
/** @type {(() => void) | null} */
let waiting = null;

/** At once if it can, since browsers allow copying only soon after a tap. @param {() => void} action */
function whenAnswered(action) {
  // A box sends its text when it loses the focus, and Safari's buttons do not take the focus.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  if (unanswered) waiting = action;
  else action();
}

function noteAnswer() {
  unanswered = Math.max(0, unanswered - 1);
  if (unanswered || !waiting) return;
  const action = waiting;
  waiting = null;
  action();
}

/** @param {import("./draw.js").Props} props */
export function Message({ drawing: { message }, floating }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (message?.text && !floating) ref.current?.scrollIntoView({ block: "nearest" });
  }, [message?.text]);
  const line = h(
    "div",
    {
      ref,
      class: "fh-message",
      role: message?.tone === "wrong" ? "alert" : "status",
      "data-tone": message?.tone,
    },
    words(message?.text ?? ""),
  );
  return floating ? h("div", { class: "fh-floating" }, line) : line;
}

/** A new prompt is read out, brought into sight, and given the focus if that was lost. @param {HTMLElement} root @param {HTMLElement} said */
function pointToThePrompt(root, said) {
  const prompt = root.querySelector(".fh-prompt");
  const around = prompt?.parentElement;
  const text = (prompt?.closest(".fh-ruling") ?? prompt)?.textContent ?? "";
  if (!(prompt instanceof HTMLElement && around) || said.textContent === text) return;
  said.textContent = text;
  if (!root.contains(focusedNear(root))) prompt.focus({ preventScroll: true });
  const column = prompt.closest(".fh-desk-main") ?? around;
  scrollGentlyTo(column.clientHeight > innerHeight ? prompt : column, "nearest");
}

/** @param {View} view */
export function section({ model, el, signal }) {
  const root = element("div", { className: "fh-blocks" });
  const said = element("p", { className: "fh-unseen" });
  said.setAttribute("aria-live", "polite");
  el.append(root, said);
  let wasUsed = false;

  /** @param {string} id @param {string} [value] @param {ArrayBuffer} [file] */
  const send = (id, value = "", file) => {
    wasUsed = true;
    unanswered++;
    tell(model, { id, value }, file && [file]);
  };
  model.on("msg:custom", (/** @type {any} */ { type, paper }) => {
    if (type === "heard") noteAnswer();
    if (type !== "print") return;
    const sheet = element("div");
    render(drawBlocks(STILL, [paper]), sheet);
    putOnPaper(sheet, signal);
    Promise.allSettled([...sheet.querySelectorAll("img")].map((card) => card.decode())).then(() =>
      print(),
    );
  });
  signal.addEventListener("abort", () => (unanswered = 0));

  follow(model, ({ blocks, message }) => {
    render(drawBlocks({ ...STILL, message, send, pick: send, whenAnswered }, blocks), root);
    if (wasUsed) pointToThePrompt(root, said);
    // What is above a link's target grows as the learner's progress arrives.
    else if (location.hash.length > 1)
      root.querySelector(`#${CSS.escape(location.hash.slice(1))}`)?.scrollIntoView();
  });

  const liftForPrinting = () => {
    const printable = el.offsetParent && root.querySelector("[data-printable]");
    if (printable) putOnPaper(element("div", {}, printable.cloneNode(true)), signal);
  };
  addEventListener("beforeprint", liftForPrinting, { signal });
  dropDoubleTaps(root, model);
  if (model.get("fixed").keeps_awake && onTheSite()) keepAwake(signal);
}

/** A section in a dialog, which the button of the table in the same box opens. @param {View} view */
export function settings({ model, el, signal }) {
  const dialog = el.appendChild(makeDialog("Settings", "fh-term"));
  /** @param {HTMLElement | null} box */
  const fill = (box) => void (box && section({ model, el: box, signal }));
  render(
    h("div", {}, h("h2", {}, "Settings"), h("div", { ref: fill }), closeButton("Done")),
    dialog,
  );
  /** @param {Event} event */
  const open = ({ target }) => {
    if (target instanceof Node && el.parentElement?.contains(target)) dialog.showModal();
  };
  document.addEventListener(SETTINGS, open, { signal });
}
