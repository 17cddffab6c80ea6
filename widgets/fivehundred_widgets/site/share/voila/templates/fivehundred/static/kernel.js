// Ends this page's kernel when the page goes, and says so if the tables never arrive.
(() => {
  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];

  // A lesson opened by a direct link has no XSRF cookie, and its shutdown would be refused.
  if (!xsrf()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
  }

  // Voilà waits for beforeunload, which phones skip, so this takes its place.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = config();
    const form = new FormData();
    form.append("_xsrf", xsrf() ?? "");
    if (kernelId) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });

  // Voilà calls these on its own template's page.
  window.voila_heartbeat = window.voila_finish = () => {};

  setTimeout(() => {
    if (document.querySelector(".fh, .site-error") || !document.querySelector("main")) return;
    document.querySelector("main").insertAdjacentHTML(
      "beforebegin",
      '<p class="site-error site-slow" role="alert">The cards are slow to arrive. <a href="">Reconnect</a></p>',
    );
  }, 30000);
})();
