// Buttons, and links from one notebook to another.
import { useState } from "preact/hooks";
import { download as saveFile } from "../host/download.js";
import { addressOf, lessonSteps, onTheSite, scrollGentlyTo } from "../host/hosts.js";
import { classFor, drawBlocks, h } from "./draw.js";
import { words } from "./words.js";

/** @typedef {import("./draw.js").Props} Props */

/** @param {string} label @param {(event: any) => void} onclick @param {Record<string, any>} attributes */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "fh-button", onclick, ...attributes }, words(label));

/** @param {Props} props */
const classOf = ({ look, primary, wide }) =>
  classFor([look ?? "button", primary && "primary", wide && "wide"].filter(Boolean).join(" "));

/** False if that table is not on the page. @param {string} step @param {Element} from */
function goToStep(step, from) {
  const table = (from.closest(".jp-Notebook") ?? document).querySelector(`[data-step="${step}"]`);
  if (!table) return false;
  lessonSteps()?.reveal(table);
  // A step's words are in the cell before its table.
  const cell = table.closest("[cell-index], .jp-Cell");
  if (lessonSteps()?.current) scrollTo({ top: 0, behavior: "instant" });
  else if (cell?.previousElementSibling && !cell.contains(from))
    scrollGentlyTo(cell.previousElementSibling, "start");
  else scrollGentlyTo(table.querySelector(".fh-frame") ?? table, "nearest");
  /** @type {HTMLElement | null} */ (table.querySelector(".fh-prompt"))?.focus({
    preventScroll: true,
  });
  return true;
}

/**
 * With an `id` it tells Python, after asking any `confirm` question, or `submits` its entry.
 * It may also go to a `step`, `download` a file, or print (`prints`).
 * `name` is for a screen reader, `current` marks the open one of a list, and `wide` fills a form's row.
 * @param {Props} props
 */
export function Button(props) {
  const { drawing, id, note, pressed, step, download } = props;
  const [isMissing, setMissing] = useState(false);
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) => {
    if (props.submits || (props.confirm && !confirm(props.confirm))) return;
    if (id) drawing.pick(id);
    if (step) setMissing(!goToStep(step, currentTarget));
    if (download) saveFile(download.text, download.file);
    if (props.prints) drawing.whenAnswered(() => print());
  };
  const attributes = {
    type: props.submits ? "submit" : "button",
    class: classOf(props),
    disabled: props.off,
    "data-id": download ? "save" : id,
    "data-note": note || null,
    "aria-label": props.name || null,
    "aria-pressed": typeof pressed === "boolean" && String(pressed),
    "aria-current": props.current && "true",
    onclick,
  };
  const label = drawBlocks(drawing, props.children);
  return [
    h(
      "button",
      attributes,
      note ? [h("span", {}, label), " ", h("small", {}, words(note))] : label,
    ),
    isMissing &&
      h(
        "p",
        { role: "alert" },
        "That step is not on show. Scroll up to it, or run its cell again.",
      ),
  ];
}

/**
 * In JupyterLab a plain link would reload the whole application, so there it is a button that runs
 * JupyterLab's own command to open a file. That takes no query, so an `id` tells Python instead.
 * @param {Props} props
 */
export function Link(props) {
  const { drawing, id, page } = props;
  const shared = { class: classOf(props), "data-id": id };
  const label = drawBlocks(drawing, props.children);
  if (onTheSite()) return h("a", { ...shared, href: addressOf(page) }, label);
  /** @param {{currentTarget: HTMLElement}} event */
  const onclick = ({ currentTarget }) => {
    // The address names the notebook in front, which is this one by the time it is clicked.
    const notebook = decodeURIComponent(
      location.pathname.match(/\/(?:tree|notebooks)\/(.*)/)?.[1] ?? "",
    );
    const folder = notebook.slice(0, notebook.lastIndexOf("/") + 1);
    currentTarget.dataset.commandlinkerArgs = JSON.stringify({ path: folder + page.split("?")[0] });
    if (id) drawing.pick(id);
  };
  return h(
    "button",
    { ...shared, type: "button", "data-commandlinker-command": "docmanager:open", onclick },
    label,
  );
}
