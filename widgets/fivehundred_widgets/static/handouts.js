// Things to take away: text to copy, links, and the sheet to print.
import { STILL } from "./cards.js";
import { button, h, inVoila, pageConfig, words } from "./dom.js";
import { panel } from "./panels.js";

/** A whole address for a page of the site. @param {string} relative */
export function linkTo(relative) {
  if (inVoila()) return new URL(relative, location.href).href;
  const notebook = location.pathname.split("/tree/")[1] ?? "";
  return new URL(relative, `${location.origin}${pageConfig().baseUrl}voila/render/${notebook}`).href;
}

/** @param {{label: string, button: string, text: string, rows?: number}} options */
export function copyBox({ label, button: action, text, rows = 2 }) {
  const box = h("textarea", { readonly: true, rows }, text);
  const outcome = h("span", { role: "status" });
  const copy = ({ currentTarget }) => {
    box.select();
    // The newer clipboard API is missing over plain http, which classrooms use.
    const copied = document.execCommand("copy");
    outcome.textContent = copied ? "Copied." : "Select the text and copy it.";
    if (copied) currentTarget.focus({ preventScroll: true });
  };
  const row = h("div", { class: "fh-row" }, button(action, copy), outcome);
  return h("div", { class: "fh-copy" }, h("label", {}, label, box), row);
}

/** Draw now, and again at each change of state. @param {any} model @param {(state: any) => void} draw */
export function follow(model, draw) {
  model.on("change:state", () => draw(model.get("state")));
  draw(model.get("state"));
}

/** @param {import("./main.js").View} view */
export function handout({ model, el }) {
  el.append(copyBox(model.get("state")));
}

/** A form's line of feedback. @param {import("./main.js").View} view */
export function message({ model, el }) {
  const status = el.appendChild(h("div", { class: "fh-message", role: "status" }));
  el.classList.add("fh-floating");
  follow(model, ({ text = "", tone = "" }) => {
    status.dataset.tone = tone;
    status.replaceChildren(...words(text));
  });
}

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
