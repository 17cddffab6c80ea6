// Where the exported site starts: each page is shown at once, and is given to Python in its turn.
import { showMap } from "../../static/pages/map.js";
import "../../static/pages/steps.js";
import { element } from "../../static/host/element.js";
import { download } from "./download.js";
import { earlyTaps } from "./early-taps.js";
import { readJson } from "./files.js";
import { recall } from "./last-seen.js";
import { followLinks } from "./navigation.js";
import { Notebook, catchUpUnseen, isNewcomerAt } from "./notebook.js";
import { keepForOffline, offerNewRelease } from "./offline.js";
import { keepTheSnapshot, readyForAGame, sayItStopped, startPython, untilQuiet } from "./python.js";
import { RELEASE } from "./release.js";
import { drawStatus, showStatus } from "./status.js";

/** @type {Promise<void> | undefined} */
let python;
let isUp = false;
/** @type {Promise<unknown>} Python has one page open at a time. This is done when the last has let go. */
let lastVisit = Promise.resolve();

/** @returns {Promise<string>} the cards' art, once the tables' styles are in the page */
async function loadArt() {
  const { styles, art } = await readJson(await download(RELEASE.art));
  document.head.append(element("style", {}, styles));
  return art;
}
/** @type {Promise<string> | undefined} */
let artLoaded;

/** All that can be shown with no Python. @param {AbortSignal} signal */
async function showAhead(signal) {
  const { notebook: name, prerender } = document.body.dataset;
  artLoaded ??= loadArt();
  if (!name) return null;
  const [art, asLeft, outputs] = await Promise.all([
    artLoaded,
    isUp ? undefined : recall(name),
    prerender && !isUp && isNewcomerAt(name) ? download(prerender).then(readJson) : [],
  ]);
  if (signal.aborted) return null;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="fh-art" aria-hidden="true">${art}</svg>`,
  );
  const notebook = new Notebook(name, signal);
  if (asLeft) notebook.showAsLeft(asLeft);
  else notebook.showPrerender(outputs);
  return notebook;
}

/** @param {Notebook} notebook */
async function openOrSayWhyNot(notebook) {
  try {
    await notebook.open();
  } catch (error) {
    console.error(error);
    if (notebook.signal.aborted) return;
    const cause = String(error).trim().split("\n").at(-1);
    const alert = element(
      "p",
      { className: "site-error" },
      `This page’s tables could not be laid. Your progress is safe. ${cause}`,
    );
    alert.setAttribute("role", "alert");
    document.querySelector("main")?.before(alert);
    for (const cell of document.querySelectorAll(".site-waiting"))
      cell.classList.remove("site-waiting");
  }
}

/** @param {AbortSignal} signal @param {Promise<unknown>} turn */
async function visit(signal, turn) {
  const left = new Promise((done) => signal.addEventListener("abort", done));
  const shown = showAhead(signal);
  python ??= startPython(shown);
  const [notebook] = await Promise.all([shown, python]);
  await turn;
  if (signal.aborted) return;
  for (const other of earlyTaps.keys()) if (other !== notebook?.name) await catchUpUnseen(other);
  if (notebook && !signal.aborted) await openOrSayWhyNot(notebook);
  if (!signal.aborted) readyForAGame();
  if (!isUp) {
    isUp = true;
    showStatus({ isUp });
    keepTheSnapshot().then(keepForOffline);
  }
  await left;
  await untilQuiet();
}

/** @param {AbortSignal} signal */
function show(signal) {
  if (document.querySelector(".map")) {
    showMap(signal);
    offerNewRelease(signal);
  }
  // The page's own script has said why no table can run.
  if (document.documentElement.matches("[data-too-old], [data-cannot-run]")) return;
  drawStatus();
  lastVisit = visit(signal, lastVisit).catch(sayItStopped);
}

followLinks(show);
