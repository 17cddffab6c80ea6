// The figures behind the coach's words, and the lesson on its idea, for those who ask.
import { Link, button } from "../blocks/buttons.js";
import { closeButton, showDialog } from "../blocks/dialog.js";
import { drawBlocks, h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";
import { STILL } from "./scene.js";

/** @param {import("./scene.js").Numbers} props */
export function Numbers({ title, meaning, text, lesson, chart }) {
  const show = () =>
    showDialog(title, [
      h("h2", {}, title),
      meaning && h("p", {}, meaning),
      text && h("p", { class: "fh-numbers-text" }, words(text)),
      chart && drawBlocks(STILL, [chart]),
      lesson && h(Link, { drawing: STILL, page: lesson.page, children: [lesson.label] }),
      closeButton("Got it", { autofocus: true }),
    ]);
  return button("Show the numbers", show, { class: "fh-numbers" });
}
