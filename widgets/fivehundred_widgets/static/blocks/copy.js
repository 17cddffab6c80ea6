// Text and links to copy.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, linkTo } from "../host/hosts.js";
import { button } from "./buttons.js";
import { classFor, drawBlocks, h } from "./draw.js";

/** @typedef {import("./draw.js").Props} Props */

const NOT_COPIED = "Not copied. Try again, or select the text and copy it.";

/**
 * The box has `rows` lines and a `look`, and its `children` are more buttons.
 * With `shares`, it also offers the phone's own ways to send the text. A `warning` goes under it.
 * @param {Props} props
 */
export function Copy({
  drawing,
  label,
  text,
  copy: copyLabel,
  rows = 2,
  look = "",
  shares,
  warning,
  children,
}) {
  const ref = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [tried, setTried] = useState({ text: "", outcome: "" });
  /** @param {HTMLElement} pressed */
  const copy = (pressed) => {
    if (!ref.current) return;
    ref.current.select();
    // The newer clipboard API is missing over plain http, which classrooms use.
    const isCopied = document.execCommand("copy");
    setTried({ text: ref.current.value, outcome: isCopied ? "Copied." : NOT_COPIED });
    if (isCopied) pressed.focus({ preventScroll: true });
  };
  /** @param {{currentTarget: HTMLElement}} event */
  const share = ({ currentTarget }) =>
    navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(currentTarget));
  const buttons = [
    button(copyLabel, ({ currentTarget }) => drawing.whenAnswered(() => copy(currentTarget))),
    shares && "share" in navigator && button("Share", share),
    drawBlocks(drawing, children),
  ];
  return h(
    "div",
    { class: classFor(`copy ${look}`) },
    h("label", {}, label, h("textarea", { ref, readonly: true, rows, value: text })),
    h(
      "div",
      { class: "fh-row" },
      buttons,
      h("span", { role: "status" }, tried.text === text && tried.outcome),
    ),
    warning && h("p", { class: "fh-small fh-reach" }, warning),
  );
}

/** Where others find the pages, and who cannot. Python knows, once the page has said hello. */
let reach = { address: "", warning: "" };
const REACH_CHANGED = "fivehundred-reach";

/** @param {typeof reach} known */
export function setReach(known) {
  if (known.address === reach.address && known.warning === reach.warning) return;
  reach = known;
  dispatchEvent(new Event(REACH_CHANGED));
}

/** Any `lines` make it a message, with the link at its foot. @param {Props} props */
export function LinkBox({ drawing, label, page, lines = [] }) {
  const [{ address, warning }, setKnown] = useState(reach);
  useLayoutEffect(() => {
    const update = () => setKnown(reach);
    addEventListener(REACH_CHANGED, update);
    return () => removeEventListener(REACH_CHANGED, update);
  }, []);
  return h(Copy, {
    drawing,
    label,
    copy: lines.length ? "Copy" : "Copy the link",
    text: [...lines, new URL(addressOf(page), address || linkTo("./")).href].join("\n"),
    rows: 2 * lines.length + 2,
    shares: lines.length > 0,
    warning,
  });
}
