// A call that says what it showed, when it is tapped.
import { closeButton, showDialog } from "../blocks/dialog.js";
import { h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";

/** @param {string} by @param {import("./scene.js").Meaning[]} meanings */
export function explainCalls(by, meanings) {
  const parts = meanings.map(({ call, text }) => [
    h("h2", {}, words(`${by}: ${call}`)),
    h("p", {}, words(text)),
  ]);
  showDialog("What the call showed", [...parts, closeButton("Got it")]);
}

/** @param {import("../blocks/draw.js").Props} props */
export function Call({ by, call, text }) {
  const onclick = () => explainCalls(by, [{ call, text }]);
  return h(
    "button",
    { type: "button", class: "fh-call", "aria-haspopup": "dialog", onclick },
    words(call),
  );
}
