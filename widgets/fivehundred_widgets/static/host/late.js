// Keeping a widget alive on a slow phone. anywidget gives a model two seconds to load its code, and
// drops that model's messages for good if it takes longer.

const EMPTY_MESSAGE = { content: { data: { method: "none" } } };

/**
 * Pass a model's messages straight to ipywidgets, and wait until its state is up to date.
 * @param {any} widget
 */
function revive(widget) {
  const ipywidgetsModel = Object.getPrototypeOf(Object.getPrototypeOf(widget));
  return new Promise((upToDate) => {
    widget.comm.on_msg(async (/** @type {any} */ message) => {
      await ipywidgetsModel._handle_comm_msg.call(widget, message);
      // Only the whole state has the id in it.
      if (message.content.data.state?._id) upToDate(null);
    });
    widget.comm.send({ method: "request_state" });
  });
}

/** @param {any} model */
export async function reviveIfLate(model) {
  const widget = await model.widget_manager.get_model(model.get("_id"));
  // marimo has models of its own, with no such limit.
  if (!widget._handle_comm_msg) return;
  try {
    await widget._handle_comm_msg(EMPTY_MESSAGE);
  } catch {
    await revive(widget);
  }
}
