// Draws the page's widgets once their models have come. Voilà would start at once, and the widget
// manager can give up for good on a model that takes two seconds, as it may on a slow phone.
(async () => {
  const MIME = "application/vnd.jupyter.widget-view+json";
  while (!window.jupyterapp) await new Promise((later) => setTimeout(later, 20));
  const manager = await jupyterapp.widgetManagerPromise.promise;
  if (!manager.restoredStatus) await new Promise((restored) => manager.restored.connect(restored));
  for (const place of document.querySelectorAll(".site-widget")) {
    const renderer = manager.rendermime.createRenderer(MIME);
    renderer.renderModel({ data: { [MIME]: { model_id: place.dataset.model } } });
    renderer.constructor.attach(renderer, place);
  }
})();
