// Puts the cells' outputs in place, says so if they never arrive, and ends the kernel with the page.
(() => {
  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];

  // A lesson opened by a direct link has no XSRF cookie, and its shutdown would be refused.
  if (!xsrf()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
  }

  // Until a page calls back, a full site may give its seat to someone else.
  const kernel = document.querySelector('meta[name="kernel"]');
  if (kernel) navigator.sendBeacon(kernel.dataset.claim + kernel.content);

  // Voilà waits for beforeunload, which phones skip, so this takes its place.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    // The page may be left before its settings have come.
    const kernelId = kernel?.content ?? config().kernelId;
    const form = new FormData();
    form.append("_xsrf", xsrf() ?? "");
    if (kernelId && document.body) navigator.sendBeacon(`${document.body?.dataset.baseUrl}api/shutdown/${kernelId}`, form);
  });

  // Voilà calls these on its own template's page.
  window.voila_heartbeat = window.voila_finish = () => {};

  const stopWaiting = () => document.querySelectorAll(".site-waiting").forEach((cell) => cell.classList.remove("site-waiting"));

  /** @param {string} text @param {string} kind */
  const warn = (text, kind) =>
    document.querySelector("main")?.insertAdjacentHTML("beforebegin", `<p class="site-error ${kind}" role="alert">${text} <a href="">Try again</a></p>`);

  window.fivehundredServed = () => {
    for (const output of document.querySelectorAll("template[data-cell]")) {
      document.querySelector(`[cell-index="${output.dataset.cell}"]`).append(output.content);
    }
    stopWaiting();
  };

  window.fivehundredFailed = () => {
    stopWaiting();
    warn("The card tables could not be started. Your progress is safe, and the server's log has the cause.", "site-failed");
  };

  setTimeout(() => document.querySelector(".fh, .site-error:not(.site-too-old), [data-too-old]") || warn("The cards are slow to arrive.", "site-slow"), 30000);
})();
