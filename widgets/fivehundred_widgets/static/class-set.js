// A class set: what is in it, and its link and QR code.
import { tell } from "./connection.js";
import { button, h } from "./dom.js";
import { dropDoubleTaps } from "./double-taps.js";
import { afterEdits } from "./edits.js";
import { copyBox, follow } from "./handouts.js";
import { putInBox } from "./links.js";
import { printOut } from "./paper.js";

/** @typedef {{size: number, path: string}} QrCode */

/** @param {QrCode} code */
function drawQrCode({ size, path }) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", `-4 -4 ${size + 8} ${size + 8}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "The class link as a QR code");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", path);
  return svg;
}

/** An iPhone has no full screen, so there a dialog covers the page. @param {HTMLElement} code */
function fillTheScreen(code) {
  if (document.fullscreenEnabled && code.requestFullscreen) {
    code.requestFullscreen();
    return;
  }
  const dialog = document.createElement("dialog");
  dialog.className = "fh fh-whole-screen";
  dialog.ariaLabel = "The class link as a QR code";
  dialog.append(code.cloneNode(true), button("Close", () => dialog.close()));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {any} model
 * @param {{set: string, rules: string, titles: string[]}} state
 */
function contents(model, { set, rules, titles }) {
  if (!titles.length) return [h("p", { class: "fh-small" }, `The set is empty. It will use these rules: ${rules}.`)];
  /** @param {number | "all"} at */
  const remove = (at) => tell(model, { type: "remove", set, at });
  const items = titles.map((title, at) =>
    h("li", {}, h("span", {}, `${at + 1}. ${title}`), button("✕", () => remove(at), { "aria-label": `Remove number ${at + 1}` })),
  );
  return [
    h("ol", { class: "fh-set", "aria-label": "The set" }, items),
    h("div", { class: "fh-row" }, h("span", {}, `Rules: ${rules}`), button("Empty the set", () => remove("all"))),
  ];
}

/** @param {any} model @param {string[]} hosts */
function otherAddresses(model, hosts) {
  if (!hosts.length) return [];
  const choices = hosts.map((host) => button(`Use ${host}`, () => tell(model, { type: "host", host })));
  const advice = "If phones cannot open it, try another of this computer's addresses.";
  return [h("p", { class: "fh-small" }, advice), h("div", { class: "fh-row" }, choices)];
}

/** @param {import("./main.js").View} view */
export function handingOut({ model, el, signal }) {
  const whenCurrent = afterEdits(model, signal);
  /** @param {string} label @param {string} what */
  const printer = (label, what) => button(label, () => whenCurrent(() => tell(model, { type: "print", what })));
  // The buttons are made once, since a redraw between press and release loses a click.
  const [list, others] = [h("div"), h("div")];
  const warning = h("p", { class: "fh-notice" });
  const code = h("div", { class: "fh-qr" });
  const link = copyBox({ label: "The class link", button: "Copy the link", text: "", when: whenCurrent });
  const givingOut = h(
    "div",
    {},
    h("h2", {}, "3. Give it out"),
    warning,
    code,
    h("div", { class: "fh-row" }, button("Fill the screen with it", () => whenCurrent(() => fillTheScreen(code)))),
    link,
    others,
    h("div", { class: "fh-row" }, printer("Print a worksheet and key", "worksheet"), printer("Print hand records", "records")),
  );
  el.classList.add("fh-progress");
  el.append(list, givingOut);
  dropDoubleTaps(list, model);
  model.on("msg:custom", (/** @type {any} */ message) => message.parts && printOut(message, signal));

  let listed = "";
  follow(model, (state) => {
    if (listed !== state.set) list.replaceChildren(...contents(model, state));
    listed = state.set;
    givingOut.hidden = !state.link;
    if (!state.link) return;
    warning.textContent = state.warning;
    warning.hidden = !state.warning;
    code.replaceChildren(drawQrCode(state.qr));
    putInBox(link, state.link);
    others.replaceChildren(...otherAddresses(model, state.other_hosts));
  });
}
