// Where the tables are: in JupyterLab, on the Voilà site, or on the exported site.

export const inVoila = () => "voila" in document.body.dataset;

export const isExported = () => "exported" in document.body.dataset;

/** Whether a notebook is a web page of its own, as it is everywhere but in JupyterLab. */
export const onTheSite = () => inVoila() || isExported();

/** Plain `voila` draws a page in its own template, with JupyterLab's styles and no way home. */
export const inOurTemplate = () => Boolean(document.querySelector(".site-top"));

/** The way through a lesson's steps, on the site. @returns {import("../pages/steps.js").LessonSteps | null} */
export const lessonSteps = () => document.querySelector("lesson-steps");

/** An iPhone or iPad clears a site's storage after a week away, unless it is opened from the Home Screen. */
export const mayBeCleared = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** The settings that Jupyter puts into every page. */
export const pageConfig = () =>
  JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/** A whole address for a page of the site. @param {string} relative */
export function linkTo(relative) {
  if (onTheSite()) return new URL(relative, location.href).href;
  const notebook = location.pathname.split("/tree/")[1] ?? "";
  const page = new URL(`${pageConfig().baseUrl ?? "/"}voila/render/${notebook}`, document.baseURI);
  return new URL(relative, page).href;
}

/** What has the focus, even inside the shadow root that holds `part`. @param {Node} part */
export const focusedNear = (part) =>
  /** @type {Document | ShadowRoot} */ (part.getRootNode()).activeElement ?? null;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} target @param {ScrollLogicalPosition} block */
export const scrollGentlyTo = (target, block) =>
  target.scrollIntoView({ block, behavior: prefersStillness() ? "instant" : "smooth" });

/** @param {string} notebook such as "rules.ipynb?rules=…" */
export const addressOf = (notebook) =>
  isExported() ? notebook.replace(".ipynb", ".html") : notebook;
