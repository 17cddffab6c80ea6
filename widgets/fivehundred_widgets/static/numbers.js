// The figures behind the coach's words, and the lesson on its idea, for those who ask.
import { STILL } from "./cards.js";
import { bars } from "./charts.js";
import { button, h, words } from "./dom.js";
import { pageLink } from "./page-link.js";

/** @param {import("./scene.js").Numbers} numbers */
function show({ title, meaning, text, lesson, chart }) {
  const close = () => dialog.close();
  const link = lesson && pageLink(lesson, "fh-button");
  link?.addEventListener("click", close);
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      {
        class: "fh fh-term",
        "aria-label": title,
        onclose: () => dialog.remove(),
        onclick: (/** @type {Event} */ event) => event.target === dialog && close(),
      },
      h("div", {}, h("h2", {}, title), meaning && h("p", {}, meaning), text && h("p", { class: "fh-numbers-text" }, words(text)), chart && bars(STILL, chart), link, button("Got it", close, { class: "fh-button fh-primary", autofocus: true })),
    )
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {import("./scene.js").Numbers} numbers */
export const showTheNumbers = (numbers) => button("Show the numbers", () => show(numbers), { class: "fh-numbers" });
