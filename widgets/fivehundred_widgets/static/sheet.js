// The one-page sheet of a table's rules.
import { STILL } from "./cards.js";
import { button, h, words } from "./dom.js";
import { afterEdits } from "./edits.js";
import { follow } from "./handouts.js";
import { linkBox, pointAt } from "./links.js";
import { panel } from "./panels.js";
import { printOnly } from "./printing.js";

/** @param {{title: string, lines: string[], panel?: {type: string}}} part */
const section = ({ title, lines, panel: spec }) =>
  h("section", {}, h("h4", {}, title), lines.map((line) => h("p", {}, words(line))), spec && panel({ ...STILL, pick() {} }, spec));

/** @param {import("./main.js").View} view */
export function sheet({ model, el, signal }) {
  const whenCurrent = afterEdits(model, signal);
  // The buttons are made once, since a redraw between press and release loses a click.
  const link = linkBox("A link to these rules", "", whenCurrent);
  const printer = button("Print the sheet", () => whenCurrent(() => print()), { class: "fh-button fh-primary" });
  const article = h("article", { class: "fh-sheet" });
  el.append(h("div", {}, link, h("div", { class: "fh-row" }, printer), article));
  follow(model, (state) => {
    pointAt(link, state.link);
    article.replaceChildren(h("h3", {}, state.title), ...state.sections.map(section));
  });
  printOnly(() => el.offsetParent && article, signal);
}
