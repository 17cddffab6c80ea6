// The page widget: says hello, keeps progress, and shows which rules are on.
import { render } from "preact";
import { button } from "../blocks/buttons.js";
import { setReach } from "../blocks/copy.js";
import { follow, h } from "../blocks/draw.js";
import { words } from "../blocks/words.js";
import { keepWatch, tell } from "../host/connection.js";
import { element } from "../host/element.js";
import { helloMessage } from "../host/hello.js";
import { addressOf, inOurTemplate, inVoila, lessonSteps, onTheSite } from "../host/hosts.js";
import { askToKeepStorage, leaveOutOfFiles } from "../host/keeping.js";
import { restoreScreen } from "../host/restore.js";
import { SAVED_PREFIX, listen, nameTheSite, write, writeVisit } from "../host/storage.js";
import { explainTerms } from "./glossary.js";

/** The learner has done with what a link brought, so a reload must not offer it again. */
function forgetLink() {
  // A class's link, or a friend's, is needed for as long as it is being played.
  if (onTheSite() && !/[?&](set|same)=/.test(location.search))
    history.replaceState(history.state, "", location.pathname + location.hash);
}

/**
 * On the site, a step that the learner's table does not play is hidden with the words above it.
 * This is a style, since the step's table may not have been drawn yet.
 * @param {string[]} steps
 */
function styleHiding(steps) {
  const tables = steps.map((step) => `.fh-table[data-step="${CSS.escape(step)}"]`);
  const cells = tables.flatMap((table) => [
    `.site-output:has(${table})`,
    `.site-prose:has(+ .site-output ${table})`,
  ]);
  return cells.length ? `${cells.join(", ")} { display: none !important; }` : "";
}

/** @param {{rules: string, steps: {done: boolean}[]}} state */
function bar({ rules, steps }) {
  // A link inside a widget would reload the whole of JupyterLab.
  const name = onTheSite() ? h("a", { href: addressOf("rules.ipynb") }, rules) : h("b", {}, rules);
  const label = `${steps.filter(({ done }) => done).length} of ${steps.length} steps done`;
  const dots = h(
    "span",
    { class: "fh-dots", role: "img", "aria-label": label },
    steps.map(({ done }) => h("i", { "data-done": done })),
  );
  const home = inVoila() && !inOurTemplate() && h("a", { href: "start-here.ipynb" }, "‹ Home");
  return h(
    "div",
    { class: "fh-bar" },
    home,
    h("span", {}, "Rules: ", name),
    steps.length > 0 && dots,
  );
}

/** @param {any} model @param {{text: string, buttons?: Record<string, string>}} notice */
function noticeOf(model, { text, buttons = {} }) {
  /** @param {string} type */
  const answer = (type) => {
    tell(model, { type });
    // A linked puzzle stays in the address until the learner has left it.
    if (!new URLSearchParams(location.search).has("kind")) forgetLink();
  };
  const drawn = Object.entries(buttons).map(([type, label]) => button(label, () => answer(type)));
  return h("div", { class: "fh-notice" }, h("p", {}, words(text)), drawn);
}

/** @param {import("../blocks/section.js").View} view */
export function page({ model, el, signal }) {
  if (model.get("fixed").site) nameTheSite(model.get("fixed").site);
  const root = el.appendChild(element("div"));
  el.classList.add("fh-page");
  /** @type {string | undefined} */
  let resume;
  const hello = () => tell(model, helloMessage());

  model.on("msg:custom", (/** @type {any} */ message) => {
    if (message.type !== "write") return;
    tell(model, { type: "written", number: message.number, ...write(message, el) });
    if (!message.key.startsWith(SAVED_PREFIX)) askToKeepStorage();
  });
  listen(
    el,
    (key, text) => (key === null ? hello() : tell(model, { type: "stored", key, text })),
    signal,
  );
  // A tab that was frozen has missed both storage events and, perhaps, midnight.
  document.addEventListener("visibilitychange", () => document.hidden || hello(), { signal });
  hello();
  follow(model, (state) => {
    const notices = h(
      "div",
      { role: "status" },
      state.notices.map((/** @type {any} */ notice) => noticeOf(model, notice)),
    );
    render([bar(state), notices, h("style", {}, state.ready && styleHiding(state.skipped))], root);
    el.toggleAttribute("data-ready", state.ready);
    if (!state.ready) return;
    lessonSteps()?.hear(state);
    writeVisit(state.visit, state.rules);
    setReach(state.reach);
    leaveOutOfFiles(state.unreadable);
    resume ??= state.resume;
    if (state.link_is_spent && /[?&](kind|deal)=/.test(location.search)) forgetLink();
  });
  keepWatch(model, signal);
  if (onTheSite()) restoreScreen(() => resume ?? "", signal);
  explainTerms(model.get("fixed").glossary, signal);
}
