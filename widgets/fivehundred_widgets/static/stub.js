// Every widget is this stub. The bundle, which arrives once a page, does the drawing.
export default {
  /** @param {import("./blocks/section.js").View & {host: any}} view */
  async render(view) {
    const find = () => view.host.getWidget(view.model.get("_bundle"));
    try {
      // Each try has ten seconds, which is too few for a slow phone.
      await (await find().catch(find).catch(find).catch(find)).exports.draw(view);
    } catch (error) {
      view.el.role = "alert";
      view.el.textContent = view.host
        ? `This table cannot be drawn (${error}). Reload the page. In a notebook, restart the kernel too.`
        : "This table needs anywidget 0.11 in the browser. Upgrade that where Jupyter is installed, and reload.";
    }
  },
};
