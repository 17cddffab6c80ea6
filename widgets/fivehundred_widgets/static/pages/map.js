// Stars and "Continue" on the home page. It only reads what the lessons have stored.
import { element } from "../host/element.js";
import { mayBeCleared } from "../host/hosts.js";
import { nameTheSite, read as readText, readVisit } from "../host/storage.js";

/**
 * `at` is when it was last worked on. `steps` counts those that apply at the learner's table.
 * @typedef {{link: HTMLAnchorElement, steps: number, done: number, stars: number, at: number}} Lesson
 */

/** @type {Record<string, number>} The newest version of each record that is past its first. */
const VERSIONS = { rules: 4 };
const MOST_STARS = 3;
const DAILY_STREAKS = { daily: "daily", "deal-of-the-day": "deal" };
/** @type {Set<string>} */
const errors = new Set();
let welcome = "";

/** @param {string} key @param {(record: any) => boolean} isWhole */
function read(key, isWhole) {
  let text;
  try {
    text = readText(key);
  } catch {
    errors.add(
      "This browser is blocking storage, so nothing is being saved. The lessons still work.",
    );
    return null;
  }
  if (text === null) return null;
  try {
    const record = JSON.parse(text);
    if (record.v <= (VERSIONS[key] ?? 1) && isWhole(record)) return record;
  } catch {
    // Reported below, with records from a newer version.
  }
  errors.add(
    "Some saved progress cannot be read. Nothing has been overwritten: see Your progress.",
  );
  return null;
}

/** @param {string} selector @param {string} text @param {ParentNode} within */
function write(selector, text, within = document) {
  within.querySelector(selector)?.replaceChildren(text);
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {Lesson} lesson */
const isFinished = ({ done, steps, stars }) => done === steps || stars > 0;
/** @param {Lesson} lesson */
const isBegun = ({ done, at }) => done > 0 || at > 0;
/** @param {Lesson} lesson */
const isTheTaster = ({ link }) => link.dataset.number === "0";

/** @param {HTMLAnchorElement} link @param {string} rules the name of the learner's own @returns {Lesson} */
function readLesson(link, rules) {
  const { page, steps: ids = "" } = link.dataset;
  const visit = read(
    `page:${page}`,
    ({ at, skipped }) => Number.isInteger(at) && typeof skipped === "string",
  );
  // Only a kernel can tell which steps apply, so the lesson's last word is used if it still holds.
  const skipped = visit?.rules === rules ? visit.skipped.split(" ") : [];
  const steps = ids.split(" ").filter((step) => !skipped.includes(step));
  if (steps.includes(visit?.step)) link.hash = visit.step;
  const done = steps.filter((step) => read(`step:${step}`, () => true)).length;
  const earned = read(
    `stars:${page}`,
    ({ stars }) => Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS,
  );
  // A visit that left no step to go on to finished the lesson, whatever steps it has gained since.
  const forFinishing = done > 0 && (done === steps.length || visit?.step === "") ? 1 : 0;
  return {
    link,
    steps: steps.length,
    done,
    stars: earned?.stars ?? forFinishing,
    at: visit?.at ?? 0,
  };
}

/** @param {Lesson} lesson */
function drawLesson(lesson) {
  const { link, steps, done, stars } = lesson;
  link.toggleAttribute("data-finished", isFinished(lesson));
  link.dataset.stars = String(stars);
  link.style.setProperty("--done", String(steps ? done / steps : 1));
  const tick = link.querySelector(".map-tick");
  if (!tick) return;
  tick.removeAttribute("role");
  tick.removeAttribute("aria-label");
  /** @param {string} label */
  const speakAs = (label) => {
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", label);
  };
  if (!steps) {
    tick.replaceChildren("Not played at your table");
  } else if (isFinished(lesson)) {
    tick.replaceChildren(...Array.from({ length: MOST_STARS }, (_, at) => star(at < stars)));
    speakAs(`finished, with ${stars} of ${MOST_STARS} stars`);
  } else if (done) {
    tick.replaceChildren(`${done} of ${steps} steps`);
    speakAs(`${done} of ${steps} steps done`);
  } else {
    tick.replaceChildren(Number(link.dataset.minutes) ? `${link.dataset.minutes} min` : "");
  }
}

/** @param {boolean} isEarned */
function star(isEarned) {
  const icon = element("i", { className: "map-star" });
  icon.toggleAttribute("data-earned", isEarned);
  return icon;
}

/** Lesson 0 is a first taste, which nobody who has got further is asked to go back for. @param {Lesson[]} lessons */
function stillToDo(lessons) {
  const hasGoneOn = lessons.some((lesson) => isBegun(lesson) && !isTheTaster(lesson));
  return lessons.filter((lesson) => !isFinished(lesson) && !(hasGoneOn && isTheTaster(lesson)));
}

/** The lesson worked on last, or else the next that is still to do. @param {Lesson[]} lessons */
function nextLesson(lessons) {
  const latest = lessons
    .filter(isBegun)
    .reduce((best, lesson) => (lesson.at >= best.at ? lesson : best), lessons[0]);
  if (isBegun(latest) && !isFinished(latest)) return latest;
  const toDo = stillToDo(lessons);
  return toDo.find((lesson) => lessons.indexOf(lesson) > lessons.indexOf(latest)) ?? toDo[0];
}

/** @param {Lesson[]} lessons */
function drawContinue(lessons) {
  const go = document.getElementById("continue");
  if (!(go instanceof HTMLAnchorElement)) return;
  const isNew = !lessons.some(isBegun);
  /** @type {Lesson | undefined} */
  const next = isNew ? lessons[0] : nextLesson(lessons);
  for (const lesson of lessons) lesson.link.toggleAttribute("data-next", lesson === next);
  if (next) {
    go.href = next.link.href;
    write("b", isNew ? "Start" : "Continue", go);
    write("small", next.link.dataset.title ?? "", go);
  } else {
    go.href = document.querySelector('a[data-page="practise"]')?.getAttribute("href") ?? go.href;
    write("b", "Practise", go);
    write("small", "A set made for you", go);
  }
}

/** @param {Lesson[][]} parts */
function drawPromise(parts) {
  const toDo = stillToDo(parts.flat());
  const [first = [], second = []] = parts.map((part) =>
    part.filter((lesson) => toDo.includes(lesson)),
  );
  const minutes = sum(
    first.map(({ link, done, steps }) => Number(link.dataset.minutes) * (1 - done / steps)),
  );
  let promise = welcome;
  if (!toDo.length)
    promise = "You have finished the whole course. Puzzles and games will keep it fresh.";
  else if (!first.length && !second.length)
    promise = "You have finished Part 2. Part 3 is about winning against good players.";
  else if (!first.length)
    promise =
      "You have finished Part 1, and are ready for the table. Part 2 is about playing well.";
  else if (minutes && parts.flat().some(isBegun))
    promise = `Welcome back. You are about ${Math.ceil(minutes)}\u00a0min from being ready for the table.`;
  write("#promise", promise);
  const hasFinishedAPart = !first.length || (parts.length > 1 && !second.length);
  document.getElementById("keep")?.toggleAttribute("hidden", !hasFinishedAPart);
}

/** @param {Element} section @param {string} rules */
function drawPart(section, rules) {
  const lessons = [...section.querySelectorAll("a")].map((link) => readLesson(link, rules));
  lessons.forEach(drawLesson);
  const stars = sum(lessons.map((lesson) => lesson.stars));
  const most = MOST_STARS * lessons.filter((lesson) => lesson.steps || lesson.stars).length;
  write(".map-total", stars ? `${stars} of ${most} stars` : "", section);
  return lessons;
}

/** A tick on the door of each daily thing that has been done today. */
function drawToday() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000)
    .toISOString()
    .slice(0, 10);
  for (const [page, streak] of Object.entries(DAILY_STREAKS)) {
    const record = read(`streak:${streak}`, ({ day }) => typeof day === "string");
    const door = document.querySelector(`.map-today a[data-page="${page}"]`);
    door?.querySelector(".map-done")?.remove();
    if (record?.day !== today) continue;
    const tick = element("b", { className: "map-done", textContent: "✓" });
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", "done today");
    door?.append(tick);
  }
}

function draw() {
  errors.clear();
  /** @param {{name: unknown}} record */
  const isNamed = ({ name }) => typeof name === "string";
  const own = read("rules", isNamed)?.name ?? "Standard";
  const visit = readVisit();
  write("#rules-on", visit ? `${visit.name} (for this visit)` : own);

  const sections = [...document.querySelectorAll(".map-part")];
  const drawn = sections.map((section) => drawPart(section, own));
  // Nobody is sent on a side trip, or counted as unfinished without it.
  const parts = drawn.filter((_, at) => !sections[at].hasAttribute("data-side-trip"));
  const lessons = parts.flat();
  if (lessons.length) {
    const finished = lessons.filter(isFinished).length;
    write(
      "#learnt",
      finished ? `${finished} of ${lessons.length} done` : `${lessons.length} lessons`,
    );
    drawContinue(lessons);
    drawPromise(parts);
  }
  drawToday();
  write("#errors", [...errors].join(" "));
  document.getElementById("errors")?.toggleAttribute("hidden", !errors.size);
}

/** @param {AbortSignal} [signal] @param {string} [site] for a page that cannot tell it from its address */
export function showMap(signal, site) {
  if (site) nameTheSite(site);
  document.getElementById("home-screen")?.toggleAttribute("hidden", !mayBeCleared());
  // Only Python can read a link's rules.
  const rulesPage = document.getElementById("rules")?.getAttribute("href");
  if (rulesPage && new URLSearchParams(location.search).has("rules"))
    location.replace(rulesPage + location.search);
  welcome = document.getElementById("promise")?.textContent ?? "";
  for (const type of ["pageshow", "storage", "fivehundred-stored"])
    addEventListener(type, draw, { signal });
  draw();
}
