// One output in a frame of its own, as Colab shows it. Its manager has only the models that are
// asked for. The models and views are ipywidgets' and anywidget's own.
const page = /** @type {any} */ (globalThis);
/** @type {Map<string, Promise<any>>} */
const models = new Map();
/** @type {Map<string, (message: object) => void>} */
const listeners = new Map();

/** @param {string} id */
const commFor = (id) => ({
  comm_id: id,
  on_close() {},
  /** @param {(message: object) => void} listener */
  on_msg: (listener) => listeners.set(id, listener),
  /** @param {object} sent */
  async send(sent) {
    for (const [to, data] of await page.toKernel(id, sent))
      listeners.get(to)?.({ content: { data }, buffers: [] });
  },
});

/** @param {string} id */
async function makeModel(id) {
  const state = await page.stateOf(id);
  const Model = page.modules[state._model_module][state._model_name];
  const options = { widget_manager: manager, model_id: id, comm: commFor(id) };
  return new Model(await Model._deserialize_state(state, manager), options);
}

const manager = {
  callbacks: () => ({}),
  /** @param {string} id */
  get_model(id) {
    if (!models.has(id)) models.set(id, makeModel(id));
    return models.get(id);
  },
  /** @param {any} model @param {object} options */
  async create_view(model, options = {}) {
    const View = page.modules[model.get("_view_module")][model.get("_view_name")];
    const view = new View({ model, options });
    await view.render();
    return view;
  },
};

/** @param {string} id */
page.show = async (id) => {
  const view = await manager.create_view(await manager.get_model(id));
  document.body.append(view.el);
};
