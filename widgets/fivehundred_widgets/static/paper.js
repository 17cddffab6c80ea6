// Worksheets and hand records.
import { h, words } from "./dom.js";
import { feltContents } from "./felt.js";
import { putOnPaper } from "./printing.js";

/** @param {any} part */
function question({ number, question: text, scene }) {
  const hand = { scene: { ...scene, ask: { ...scene.ask, mode: "tap" } }, selected: [] };
  return h(
    "section",
    { class: "fh-table fh-question" },
    h("p", { class: "fh-prompt" }, words(`${number}. ${text}`)),
    h("div", { class: "fh-felt" }, feltContents(hand)),
    scene.ask.mode === "number" && h("p", { class: "fh-blank" }, `${scene.ask.label}: __________`),
  );
}

/** @param {any} part */
const answer = ({ number, answer: text, why }) => h("p", { class: "fh-answer" }, h("b", {}, words(`${number}. ${text}. `)), words(why));

/** @param {any} part */
function record({ number, about, hands }) {
  const held = ({ name, lines }) => h("div", {}, h("b", {}, name), lines.map((line) => h("p", {}, words(line))));
  return h("section", { class: "fh-record" }, h("p", { class: "fh-prompt" }, words(`${number}. ${about}`)), h("div", {}, hands.map(held)));
}

/** @param {{type: string, title: string, rules: string, parts: any[]}} sheet */
export function printOut({ type, title, rules, parts }, signal) {
  const heading = (what, end = "") => h("header", {}, h("h3", {}, `${title}: ${what}`), h("p", {}, h("span", {}, rules), end));
  const pages =
    type === "records"
      ? [heading("hand records"), parts.map(record)]
      : [heading("worksheet", "Name: ______________________"), h("div", { class: "fh-questions" }, parts.map(question)), h("div", { class: "fh-key" }, heading("answer key"), parts.map(answer))];
  putOnPaper(h("div", { class: "fh-paper" }, pages), signal);
  print();
}
