// Going from page to page with no reload, which would start Python all over again.
import { advise, clearAdvice } from "../../static/host/banner.js";
import { arrive } from "../../static/host/restore.js";
import { STALLED_AFTER_MS } from "./download.js";
import { RELEASE, SITE, releaseOf } from "./release.js";

/** @param {MouseEvent} event */
function pageClicked(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const wantsMore =
    event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || wantsMore || link.target)
    return null;
  const isOurs =
    new URL(link.href).protocol.startsWith("http") &&
    new URL("./", link.href).href === SITE &&
    link.pathname.endsWith(".html");
  const staysHere =
    link.hash && link.pathname === location.pathname && link.search === location.search;
  return isOurs && !staysHere ? link.href : null;
}

/** @param {string} address */
async function fetchPage(address) {
  const reply = await fetch(address.split(/[?#]/)[0], {
    signal: AbortSignal.timeout(STALLED_AFTER_MS),
  });
  return new DOMParser().parseFromString(await reply.text(), "text/html");
}

/** @param {Document} page @param {number} scrolled */
function putUp(page, scrolled) {
  page.querySelector("noscript")?.remove();
  // A banner about the download is about the next page too.
  const banner = document.querySelector(".fh-lost");
  document.body.replaceWith(page.body);
  if (banner?.getAttribute("data-problem") === "page-away") clearAdvice();
  else if (banner) document.body.append(banner);
  document.title = page.title;
  scrollTo({ top: scrolled, behavior: "instant" });
  if (!scrolled) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  // A screen reader names a page only when it loads.
  const announcer = document.querySelector(".site-announcer");
  setTimeout(() => announcer?.replaceChildren(page.title), 100);
}

/** @param {(signal: AbortSignal) => void} show brings a page to life, until the signal says it was left */
export function followLinks(show) {
  let visit = new AbortController();
  let shown = new URL(location.href);
  let latest = 0;

  /** @param {string} address @param {boolean} byALink */
  async function goTo(address, byALink) {
    const mine = ++latest;
    document.body.toggleAttribute("data-leaving", true);
    const page = await fetchPage(address).catch(() => null);
    if (mine !== latest) return;
    stay();
    // A page of another release must not run on this one's Python.
    if (!page || releaseOf(page)?.id !== RELEASE.id) {
      if (!byALink) location.reload();
      else if (page) location.assign(address);
      // A banner about the download says as much, and has the button that goes on with it.
      else if (!document.querySelector(".fh-lost")) advise("page-away", clearAdvice);
      return;
    }
    visit.abort();
    if (byALink) {
      history.replaceState({ scrolled: scrollY }, "");
      if (address !== location.href) history.pushState(null, "", address);
    }
    [visit, shown] = [new AbortController(), new URL(address)];
    putUp(page, byALink || page.body.dataset.notebook ? 0 : (history.state?.scrolled ?? 0));
    arrive(byALink);
    show(visit.signal);
  }

  function stay() {
    latest++;
    document.body.removeAttribute("data-leaving");
  }

  addEventListener("click", (event) => {
    const address = pageClicked(event);
    if (!address) return;
    event.preventDefault();
    goTo(address, true);
  });
  addEventListener("popstate", () => {
    const isAnotherLink = location.search && location.search !== shown.search;
    if (location.pathname !== shown.pathname || isAnotherLink) goTo(location.href, false);
    else stay();
  });
  show(visit.signal);
}
