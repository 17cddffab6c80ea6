// The page's side of the service worker: having the site saved, and offering a new release.
import { RELEASE, SITE } from "./release.js";
import { showStatus } from "./status.js";

const UPDATE_READY = "A new version is ready. It starts when you next open the site.";
const OTHER_TABS =
  "The site is open in another tab, which may be in the middle of a deal. Close that first.";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {MessageEvent} event */
function hear({ data: { release, outcome } }) {
  if (outcome === "other-tabs") showStatus({ update: OTHER_TABS });
  // A new release that could not be saved leaves the old one whole, and is tried again next visit.
  else if (release === RELEASE.id || !registration?.active || outcome === "saved")
    showStatus({ offline: outcome });
}

async function register() {
  try {
    registration = await navigator.serviceWorker.register(`${SITE}service-worker.js`);
  } catch (error) {
    showStatus({ offline: error instanceof TypeError ? "cut" : "refused" });
    return;
  }
  const { active, installing } = registration;
  const lookForNews = () =>
    registration?.waiting && registration.active && showStatus({ update: UPDATE_READY });
  /** @param {ServiceWorker | null | undefined} worker */
  const watch = (worker) => worker?.addEventListener("statechange", lookForNews);
  registration.addEventListener("updatefound", () => watch(registration?.installing));
  watch(installing);
  lookForNews();
  active?.postMessage("check");
}

export function isServedFromThisDevice() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

export function keepForOffline() {
  try {
    navigator.serviceWorker.addEventListener("message", hear);
    navigator.serviceWorker.startMessages();
  } catch {
    showStatus({ offline: isSecureContext ? "refused" : "insecure" });
    return;
  }
  addEventListener("online", register);
  register();
}

/** Only the home page offers this, so it never cuts into a deal. @param {AbortSignal} signal */
export function offerNewRelease(signal) {
  // With no network there is nothing new to find.
  registration?.update().catch(() => {});
  document.querySelector(".site-update button")?.addEventListener("click", () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), {
      signal,
    });
    registration?.waiting?.postMessage("take-over");
  });
}
