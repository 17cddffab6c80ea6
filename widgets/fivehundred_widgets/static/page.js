// The page widget: says hello, keeps progress, and shows which rules are on.
import { keepWatch, tell } from "./connection.js";
import { button, h, words } from "./dom.js";
import { explainTerms } from "./glossary.js";
import { helloMessage } from "./hello.js";
import { addressOf, onTheSite } from "./hosts.js";
import { askToKeepStorage, leaveOutOfFiles } from "./keeping.js";
import { setReach } from "./links.js";
import { keepPlace } from "./place.js";
import { PLACE, listen, nameTheSite, write, writeVisit } from "./storage.js";

/** The learner has done with what a link brought, so a reload must not offer it again. */
function forgetLink() {
  // A class's link, or a friend's, is needed for as long as it is being played.
  if (onTheSite() && !/[?&](set|same)=/.test(location.search)) history.replaceState(history.state, "", location.pathname);
}

/**
 * On the site, a step that the learner's table does not play is hidden with the words above it.
 * This is a style, since the step's table may not have been drawn yet.
 * @param {string[]} steps
 */
function styleHiding(steps) {
  const tables = steps.map((step) => `.fh-table[data-step="${CSS.escape(step)}"]`);
  const cells = tables.flatMap((table) => [`.site-output:has(${table})`, `.site-prose:has(+ .site-output ${table})`]);
  return cells.length ? `${cells.join(", ")} { display: none !important; }` : "";
}

/** @param {import("./main.js").View} view */
export function page({ model, el, signal }) {
  if (model.get("fixed").site) nameTheSite(model.get("fixed").site);
  const bar = h("div", { class: "fh-bar" });
  const notices = h("div", { role: "status" });
  const hiding = h("style");
  el.append(bar, notices, hiding);
  el.classList.add("fh-page");
  let resume = null;
  let shown = "";

  const notice = ({ text, buttons = {} }) => {
    const answer = (type) => {
      tell(model, { type });
      // A linked puzzle stays in the address until the learner has left it.
      if (!new URLSearchParams(location.search).has("kind")) forgetLink();
    };
    const drawn = Object.entries(buttons).map(([type, label]) => button(label, () => answer(type)));
    return h("div", { class: "fh-notice" }, h("p", {}, words(text)), drawn);
  };

  const draw = () => {
    const state = model.get("state");
    const done = state.steps.filter((step) => step.done).length;
    // A link inside a widget would reload the whole of JupyterLab.
    const rules = onTheSite() ? h("a", { href: addressOf("rules.ipynb") }, state.rules) : h("b", {}, state.rules);
    const dots = state.steps.map((step) => h("i", { "data-done": step.done }));
    const label = `${done} of ${dots.length} steps done`;
    bar.replaceChildren(h("span", {}, "Rules: ", rules));
    if (dots.length) bar.append(h("span", { class: "fh-dots", role: "img", "aria-label": label }, dots));
    if (shown !== JSON.stringify(state.notices)) notices.replaceChildren(...state.notices.map(notice));
    shown = JSON.stringify(state.notices);
    el.toggleAttribute("data-ready", state.ready);
    if (!state.ready) return;
    hiding.textContent = styleHiding(state.skipped);
    writeVisit(state.visit, state.rules);
    setReach(state.reach);
    leaveOutOfFiles(state.unreadable);
    resume ??= state.resume;
    if (state.link_is_spent && /[?&](kind|deal)=/.test(location.search)) forgetLink();
  };

  const hello = () => tell(model, helloMessage());

  model.on("msg:custom", (message) => {
    if (message.type === "write") tell(model, { type: "written", number: message.number, ...write(message, el) });
    if (message.type === "write" && !message.key.startsWith(PLACE)) askToKeepStorage();
  });
  listen(el, (key, text) => (key === null ? hello() : tell(model, { type: "stored", key, text })), signal);
  // A tab that was frozen has missed both storage events and, perhaps, midnight.
  document.addEventListener("visibilitychange", () => document.hidden || hello(), { signal });
  model.on("change:state", draw);
  hello();
  draw();
  keepWatch(model, signal);
  if (onTheSite()) keepPlace(() => resume, signal);
  explainTerms(model.get("fixed").glossary, signal);
}
