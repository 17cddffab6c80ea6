// Drawing blocks with Preact. fivehundred_tutor/scenes/blocks.py says what a block is.
import { h as preactElement } from "preact";

/**
 * @typedef {import("preact").VNode<any>} VNode
 * @typedef {{type: string, [other: string]: any}} Block
 * @typedef {import("../table/scene.js").Drawing} Drawing
 * @typedef {{drawing: Drawing, [other: string]: any}} Props A block's fields, and what it may know and do.
 */

/**
 * Preact's `h`, but a `data-id` is also the key, and a false `data-` or `aria-` attribute is left off.
 * @param {any} tag
 * @param {Record<string, any>} props
 * @param {...any} children
 * @returns {VNode}
 */
export function h(tag, props = {}, ...children) {
  /** @type {Record<string, any>} */
  const given = { key: props["data-id"], ...props };
  for (const name in given) {
    if (name.includes("-") && typeof given[name] === "boolean")
      given[name] = given[name] ? "" : null;
  }
  return preactElement(tag, given, ...children);
}

/** @param {string} look such as "options as-tabs" */
export const classFor = (look) => (look ? look.replace(/\S+/g, "fh-$&") : undefined);

/** By a block's `type`. main.js fills it in. @type {Record<string, (props: any) => any>} */
export const COMPONENTS = {};

/**
 * Each is keyed by what it is, so that a control keeps its focus and its text when others come and go.
 * @param {Drawing} drawing
 * @param {(Block | string)[]} blocks
 */
export function drawBlocks(drawing, blocks = []) {
  const keys = new Set();
  return blocks.map((block) => {
    if (typeof block === "string") return h(COMPONENTS.words, { text: block });
    let key = `${block.type} ${block.id ?? block.tag} ${block.look}`;
    while (keys.has(key)) key += "+";
    keys.add(key);
    return h(COMPONENTS[block.type], { ...block, drawing, key });
  });
}

/** @param {Props} props */
export const Element = ({ drawing, tag, look, attributes, children }) =>
  h(tag, { class: classFor(look), ...attributes }, drawBlocks(drawing, children));

/** Draw now, and again at each change of state. @param {any} model @param {(state: any) => void} draw */
export function follow(model, draw) {
  model.on("change:state", () => draw(model.get("state")));
  draw(model.get("state"));
}
