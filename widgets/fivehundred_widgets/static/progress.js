// The progress page: the rating, mastery and deals, and carrying progress in and out.
import { tell } from "./connection.js";
import { dealsElsewhere } from "./deal-list.js";
import { button, h, words } from "./dom.js";
import { dropDoubleTaps } from "./double-taps.js";
import { download } from "./download.js";
import { bringIn, copyBox, follow } from "./handouts.js";
import { ratingCard } from "./rating.js";

/** @param {{title: string, percent: number, tried: boolean, due: boolean}} skill */
function meter({ title, percent, tried, due }) {
  const level = tried ? `${percent}%${due ? ", due" : ""}` : "not yet";
  const bar = h("span", { class: "fh-meter", "aria-hidden": "true" }, h("i", { style: `width:${percent}%` }));
  return h("li", {}, h("span", {}, title), h("b", {}, level), bar);
}

/** @param {import("./main.js").View} view */
export function progress({ model, el }) {
  const summary = h("div");
  const outcome = h("div", { class: "fh-message", role: "status" });
  const offers = h("div");
  const [deals, drawDeals] = dealsElsewhere(model);
  el.append(
    summary,
    h("h2", {}, "Bring progress in"),
    h("p", {}, "It is added to what is here already. Nothing is replaced unless you say so, and you can undo it until you leave this page."),
    ...bringIn(model, "Paste a code", "Use this code"),
    outcome,
    offers,
  );
  el.classList.add("fh-progress");
  dropDoubleTaps(offers, model);
  const list = (items) => h("ul", {}, items.map((item) => h("li", {}, words(item))));
  let lastOutcome = "";
  follow(model, (state) => {
    const unreadable = (newer, title, fate) => {
      const entries = state.unreadable.filter((entry) => entry.newer === newer);
      const which = entries.length === 1 ? "this entry" : `these ${entries.length} entries`;
      const drop = () => confirm(`Delete ${which} for good?`) && tell(model, { type: "delete", keys: entries.map(({ key }) => key) });
      const left = `They are left untouched, and nothing new is saved in their place. They are not part of your code or file. ${fate}`;
      return entries.length > 0 && h("section", {}, h("h2", {}, title), list(entries.map(({ text }) => text)), h("p", {}, left), button(`Delete ${which}`, drop));
    };
    drawDeals(state.history);
    const contents = h(
      "div",
      {},
      ratingCard(state.rating),
      h("div", { class: "fh-figures" }, state.figures.map(([name, n]) => h("p", {}, h("b", {}, n), " ", name))),
      unreadable(false, "Entries that cannot be read", ""),
      unreadable(true, "Entries from a newer version", "They will open again in that version, unless you delete them."),
      deals,
      h("h2", {}, "Your skills"),
      h("p", {}, "Each bar grows with right first answers, and fades slowly until you practise again."),
      h("ul", { class: "fh-skills" }, state.skills.map(meter)),
      state.doubts.length > 0 && [
        h("h2", {}, "Points to watch"),
        h("p", {}, "Your answers suggest these slips. Practise will bring up each within five puzzles, unless you choose a theme there."),
        list(state.doubts),
      ],
      h("h2", { id: "save" }, "Take your progress with you"),
      h("p", {}, "It is stored only in this browser, for this site’s address, and Safari can clear it after seven days without a visit. A code or a file brings it back."),
      h("p", {}, "Both hold the same: your lessons, practice, rules, games, score pads and class work. They leave out a step, a single puzzle or a friend’s deal that is half done, and what is open at Review."),
      copyBox({ label: "Your progress code", button: "Copy the code", text: state.code, rows: 3 }),
      h("div", { class: "fh-row" }, button("Save as a file", () => download(state.file, "fivehundred-progress.json"))),
    );
    summary.replaceChildren(...contents.childNodes);
    if (location.hash === "#save" && !state.outcome.text) summary.querySelector("#save").scrollIntoView();
    const offer = ({ text, button: label }) => h("div", { class: "fh-notice" }, h("p", {}, text), button(label, () => tell(model, { type: "accept", text })));
    const step = (type) => state[type] && button(state[type], () => tell(model, { type }), { "data-id": type });
    offers.replaceChildren(...state.offers.map(offer), h("div", { class: "fh-row" }, step("undo") || null, step("redo") || null));
    outcome.dataset.tone = state.outcome.tone;
    outcome.replaceChildren(...words(state.outcome.text));
    // What came in makes the page above longer, which would push the answer off the screen.
    if (state.outcome.text !== lastOutcome) {
      offers.scrollIntoView({ block: "nearest" });
      outcome.scrollIntoView({ block: "nearest" });
    }
    lastOutcome = state.outcome.text;
  });
}
