// Where the tables are: in JupyterLab, on the Voilà site, or on the exported site.
import { inVoila } from "./dom.js";

export const isExported = () => "exported" in document.body.dataset;

/** Whether a notebook is a web page of its own, as it is everywhere but in JupyterLab. */
export const onTheSite = () => inVoila() || isExported();

/** An iPhone or iPad clears a site's storage after a week away, unless it is opened from the Home Screen. */
export const mayBeCleared = () => "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** @param {string} notebook such as "rules.ipynb?rules=…" */
export const addressOf = (notebook) => (isExported() ? notebook.replace(".ipynb", ".html") : notebook);
