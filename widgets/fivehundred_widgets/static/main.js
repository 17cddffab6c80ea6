import { atTheTable } from "./at-the-table.js";
import { handingOut } from "./class-set.js";
import { marking } from "./classroom.js";
import { dealList } from "./deal-list.js";
import { h, words } from "./dom.js";
import { form } from "./forms.js";
import { handout } from "./handouts.js";
import { reviveIfLate } from "./late.js";
import { lessonEnd } from "./lesson-end.js";
import { page } from "./page.js";
import { progress } from "./progress.js";
import { opener } from "./review.js";
import { settings } from "./settings.js";
import { sheet } from "./sheet.js";
import { table } from "./table.js";

const PARTS = { atTheTable, dealList, form, handingOut, handout, lessonEnd, marking, opener, page, progress, settings, sheet, table };

/**
 * @typedef {{model: any, el: HTMLElement, signal: AbortSignal}} View
 * @param {View} view
 */
export async function draw(view) {
  const { model, el } = view;
  // The exported site has no widgets, and draws at once.
  if (model.widget_manager) await reviveIfLate(model);
  el.classList.add("fh");
  // Otherwise JupyterLab takes Enter and the arrow keys as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  const trouble = h("div", { class: "fh-trouble", role: "alert" });
  const showTrouble = () => trouble.replaceChildren(...words(model.get("trouble")));
  model.on("change:trouble", showTrouble);
  showTrouble();
  PARTS[model.get("_part")](view);
  el.append(trouble);
}
