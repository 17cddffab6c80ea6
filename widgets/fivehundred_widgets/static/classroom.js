// A class set's link and QR code, and the results that come back.
import { tell } from "./connection.js";
import { button, h, unseen, words } from "./dom.js";
import { bringIn, copyBox, download, follow } from "./handouts.js";
import { printOut } from "./paper.js";

const SIGNS = { right: "✓", "with a hint": "?", wrong: "✕" };

/** @param {{size: number, path: string}} qr */
function qrCode({ size, path }) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  for (const [name, value] of Object.entries({ viewBox: `-4 -4 ${size + 8} ${size + 8}`, role: "img", "aria-label": "The class link as a QR code" })) {
    svg.setAttribute(name, value);
  }
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", path);
  const holder = h("div", { class: "fh-qr" }, svg);
  return [holder, h("div", { class: "fh-row" }, button("Fill the screen with it", () => holder.requestFullscreen?.()))];
}

/** @param {import("./main.js").View} view */
export function handingOut({ model, el }) {
  el.classList.add("fh-progress");
  const holder = el.appendChild(h("div"));
  model.on("msg:custom", (message) => message.parts && printOut(message));
  follow(model, ({ set, rules, titles, link, qr, warning }) => {
    if (!titles.length) return holder.replaceChildren(h("p", { class: "fh-small" }, `The set is empty. It will use these rules: ${rules}.`));
    const remove = (at) => tell(model, { type: "remove", set, at });
    const item = (title, at) => h("li", {}, h("span", {}, `${at + 1}. ${title}`), button("✕", () => remove(at), { "aria-label": `Remove number ${at + 1}` }));
    const printer = (label, what) => button(label, () => tell(model, { type: "print", what }));
    const parts = h(
      "div",
      {},
      h("ol", { class: "fh-set", "aria-label": "The set" }, titles.map(item)),
      h("div", { class: "fh-row" }, h("span", {}, `Rules: ${rules}`), button("Empty the set", () => remove("all"))),
      h("h2", {}, "3. Give it out"),
      warning && h("p", { class: "fh-notice" }, warning),
      qr && qrCode(qr),
      link && copyBox({ label: "The class link", button: "Copy the link", text: link }),
      h("div", { class: "fh-row" }, printer("Print a worksheet and key", "worksheet"), printer("Print hand records", "records")),
    );
    holder.replaceChildren(parts);
  });
}

/** @param {any} state */
function results({ titles, rows, missed, beliefs }) {
  const head = (title, at) => h("th", { scope: "col", title }, at + 1, unseen(`. ${title}`));
  const cell = (mark) => h("td", { "data-result": mark }, h("span", { "aria-hidden": "true" }, SIGNS[mark]), unseen(mark));
  const row = ({ name, right, marks }) => h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), h("td", {}, right), marks.map(cell));
  const heads = h("tr", {}, h("th", { scope: "col" }, "Name"), h("th", { scope: "col" }, "Right"), titles.map(head));
  const line = (text, names) => h("li", {}, h("b", {}, words(text)), ` ${names.length} of ${rows.length}: `, h("bdi", {}, names.join(", ")));
  const hardest = [...missed.entries()].filter(([, names]) => names.length).sort((a, b) => b[1].length - a[1].length);
  return [
    h("div", { class: "fh-marks", tabindex: 0, role: "group", "aria-label": "Results" }, h("table", {}, h("thead", {}, heads), h("tbody", {}, rows.map(row)))),
    h("p", { class: "fh-small" }, "✓ right first time, ? with a hint, ✕ wrong. A whole deal counts as right if the learner's side was not outscored."),
    beliefs.length > 0 && [h("h3", {}, "They may be thinking that…"), h("ul", {}, beliefs.map(([thinks, names]) => line(`${thinks}.`, names)))],
    hardest.length > 0 && [h("h3", {}, "Who missed what"), h("ul", {}, hardest.map(([at, names]) => line(`${at + 1}. ${titles[at]}.`, names)))],
  ];
}

/** @param {import("./main.js").View} view */
export function marking({ model, el }) {
  const outcome = h("div", { class: "fh-message", role: "status" });
  const holder = h("div", { class: "fh-results" });
  el.classList.add("fh-progress");
  el.append(h("h2", {}, "4. See the results"), ...bringIn(model, "Paste the codes, with any chat or mail around them", "Read the codes"), outcome, holder);
  follow(model, (state) => {
    outcome.dataset.tone = state.outcome.tone;
    outcome.textContent = state.outcome.text;
    const save = state.rows.length > 0 && button("Save as CSV", () => download(state.csv, "five-hundred-results.csv"));
    const clear = state.stored > 0 && button("Clear the results", () => confirm("Forget every result here?") && tell(model, { type: "clear" }));
    holder.replaceChildren(h("div", {}, state.rows.length > 0 && results(state), h("div", { class: "fh-row" }, save, clear)));
  });
}
