// Fills the one gap in Safari 16, and marks a browser that is older still.
// This runs in the oldest of them, so it uses no recent syntax.
(function () {
  if (typeof AbortSignal.timeout !== "function" || !CSS.supports("container-type", "inline-size")) {
    document.documentElement.setAttribute("data-too-old", "");
    return;
  }
  // anywidget needs this, which came with Safari 17.4.
  if (!AbortSignal.any) {
    AbortSignal.any = function (signals) {
      const combined = new AbortController();
      for (const signal of signals) {
        if (signal.aborted) combined.abort(signal.reason);
        signal.addEventListener("abort", () => combined.abort(signal.reason), {
          signal: combined.signal,
        });
      }
      return combined.signal;
    };
  }
})();
