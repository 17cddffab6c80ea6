// Every kind of block and display, and the function that draws a display.
import { render } from "preact";
import { Button, Link } from "./blocks/buttons.js";
import { Copy, LinkBox } from "./blocks/copy.js";
import { Enlarge } from "./blocks/dialog.js";
import { COMPONENTS, Element } from "./blocks/draw.js";
import { Choice, Entry, Paste, TextBox } from "./blocks/fields.js";
import { Message, section, settings } from "./blocks/section.js";
import { Words, words } from "./blocks/words.js";
import { element } from "./host/element.js";
import { reviveIfLate } from "./host/late.js";
import { page } from "./pages/page.js";
import { Stars } from "./pages/stars.js";
import { Bids } from "./table/bids.js";
import { Call } from "./table/calls.js";
import { Card } from "./table/cards.js";
import { Bars, Odds } from "./table/charts.js";
import { Compared } from "./table/compared.js";
import { Felt, SceneOnPaper } from "./table/felt.js";
import { Numbers } from "./table/numbers.js";
import { Cards, Sheet, Tricks } from "./table/panels.js";
import { Played } from "./table/played.js";
import { Summary } from "./table/practice.js";
import { Finale, Race } from "./table/results.js";
import { Chances, Decisions, Hands } from "./table/review.js";
import { table } from "./table/table.js";

const BLOCKS = { words: Words, element: Element, message: Message, stars: Stars, enlarge: Enlarge };
const CONTROLS = {
  button: Button,
  link: Link,
  choice: Choice,
  textBox: TextBox,
  entry: Entry,
  paste: Paste,
  copy: Copy,
  linkBox: LinkBox,
};
const CARDS = {
  card: Card,
  felt: Felt,
  scene: SceneOnPaper,
  bids: Bids,
  call: Call,
  cards: Cards,
  hands: Hands,
  tricks: Tricks,
  played: Played,
  compared: Compared,
};
const RESULTS = {
  sheet: Sheet,
  bars: Bars,
  odds: Odds,
  numbers: Numbers,
  decisions: Decisions,
  chances: Chances,
  summary: Summary,
  finale: Finale,
  race: Race,
};
Object.assign(COMPONENTS, BLOCKS, CONTROLS, CARDS, RESULTS);

/** @type {Record<string, (view: import("./blocks/section.js").View) => unknown>} */
const PARTS = { page, section, settings, table };

/** @param {import("./blocks/section.js").View} view */
export async function draw(view) {
  const { model, el } = view;
  // The exported site has no widgets, and draws at once.
  if (model.widget_manager?.get_model) await reviveIfLate(model);
  el.classList.add("fh");
  // This came from a running kernel. Unless told so, JupyterLab warns at each link to a notebook.
  model.widget_manager?.rendermime?.trustHandler?.markTrusted(el);
  // Otherwise JupyterLab takes Enter and the arrow keys as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  const error = element("div", { className: "fh-error" });
  error.setAttribute("role", "alert");
  const showError = () => render(words(model.get("error")), error);
  model.on("change:error", showError);
  showError();
  PARTS[model.get("_part")](view);
  el.append(error);
}
