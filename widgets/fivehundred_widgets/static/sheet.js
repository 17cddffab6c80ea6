// The one-page sheet of a table's rules.
import { STILL } from "./cards.js";
import { button, h, words } from "./dom.js";
import { copyBox, follow, linkTo } from "./handouts.js";
import { panel } from "./panels.js";

/** @param {import("./main.js").View} view */
export function sheet({ model, el, signal }) {
  const holder = el.appendChild(h("div"));
  const section = ({ title, lines, panel: spec }) =>
    h("section", {}, h("h4", {}, title), lines.map((line) => h("p", {}, words(line))), spec && panel(STILL, spec));
  follow(model, ({ title, sections, link }) =>
    holder.replaceChildren(
      copyBox({ label: "A link to these rules", button: "Copy the link", text: linkTo(link) }),
      h("div", { class: "fh-row" }, button("Print the sheet", () => print(), { class: "fh-button fh-primary" })),
      h("article", { class: "fh-sheet" }, h("h3", {}, title), sections.map(section)),
    ),
  );
  // The sheet is lifted out of the notebook, so that nothing else takes up paper.
  const lift = () => {
    if (!el.offsetParent) return;
    document.body.append(h("div", { class: "fh fh-print" }, holder.querySelector("article").cloneNode(true)));
  };
  addEventListener("beforeprint", lift, { signal });
  addEventListener("afterprint", () => document.querySelector(".fh-print")?.remove(), { signal });
}
