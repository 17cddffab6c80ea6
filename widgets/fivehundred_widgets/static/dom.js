// Building elements. Text from Python only ever becomes text nodes.

const SUITS = { "♠": "S", "♣": "C", "♦": "D", "♥": "H" };
export const SUIT_NAMES = { S: "spades", C: "clubs", D: "diamonds", H: "hearts" };
export const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack" };

/**
 * Attributes that are false or null are left off, and `on…` ones are listeners.
 * @param {string} tag
 * @param {Record<string, any>} attributes
 * @param {...any} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

/** Whether a node may be changed into another. A form's handlers belong to its own boxes. */
const isLike = (old, fresh) =>
  old instanceof HTMLElement && old.tagName === fresh.tagName && old.tagName !== "FORM" && old.dataset.id === fresh.dataset.id;

/**
 * Give an element these children, keeping what is there already: a court card is slow to lay out.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function redraw(parent, children) {
  const before = [...parent.childNodes];
  before.slice(children.length).forEach((old) => old.remove());
  children.forEach((fresh, at) => {
    const old = before[at];
    if (!old) return parent.append(fresh);
    if (!isLike(old, fresh)) return void ((!(old instanceof HTMLElement) && old.isEqualNode(fresh)) || old.replaceWith(fresh));
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    old.onclick = fresh.onclick;
    redraw(old, [...fresh.childNodes]);
  });
}

/**
 * A piece of the shared card art.
 * @param {string} id
 * @param {string} viewBox
 * @param {string} className
 */
export function art(id, viewBox, className) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "use")).setAttribute("href", `#fh-${id}`);
  return svg;
}

/** Words for a screen reader alone. @param {string} text */
export const unseen = (text) => h("span", { class: "fh-unseen" }, text);

const MENTION = /(\b(?:\d{1,2}|[AKQJ]))?([♠♣♦♥])( (?:spades|clubs|diamonds|hearts))?/g;

/** A sentence as a screen reader should say it. @param {string} text */
export function spoken(text) {
  return text.replace(/(\d)NT\b/g, "$1 no-trumps").replace(MENTION, (_, rank, sign, named) => {
    const start = RANK_NAMES[rank] ? `${RANK_NAMES[rank]} of ` : rank ? `${rank} ` : "";
    return start + SUIT_NAMES[SUITS[sign]] + (rank && named ? named : "");
  });
}

/**
 * A sentence with its suit signs drawn as paths, since phones turn the characters into emoji.
 * @param {string} sentence
 * @returns {(string | HTMLElement)[]}
 */
export function words(sentence) {
  const text = sentence.replaceAll(" ± ", "\u00a0±\u00a0");
  const parts = [];
  let from = 0;
  for (const { 0: mention, 1: rank = "", 2: sign, 3: named = "", index } of text.matchAll(MENTION)) {
    const suit = SUITS[sign];
    const drawn = h("span", { "aria-hidden": "true" }, rank, art(suit, "-10 -10 20 20", "fh-suit"));
    const name = rank || !named ? unseen(spoken(rank + sign)) : null;
    parts.push(text.slice(from, index), h("span", { class: `fh-mention fh-${suit}` }, drawn, name), named);
    from = index + mention.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "fh-button", onclick, ...attributes }, words(label));

export const inVoila = () => "voila" in document.body.dataset;
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The settings that Jupyter puts into every page. */
export const pageConfig = () =>
  JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
