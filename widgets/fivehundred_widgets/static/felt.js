// The seats, the trick, the pile in the middle and the learner's hand.
import { back, card, cardName, thing, tile } from "./cards.js";
import { art, h, spoken, words } from "./dom.js";

/** @typedef {import("./cards.js").Hand} Hand */

// Clockwise from the learner.
const PLACES = {
  3: ["s", "nw", "ne"],
  4: ["s", "w", "n", "e"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
};
const TWO_ROWS_FROM = 12;

/** @param {Hand} hand @param {any} seat @param {string} place */
function plate(hand, seat, place) {
  const tricks = seat.tricks === null ? "" : `${seat.tricks} trick${seat.tricks === 1 ? "" : "s"}`;
  const roles = [...seat.roles, seat.out && "sits out"].filter(Boolean);
  const name = [
    seat.name,
    ...roles.map(spoken),
    seat.turn && "to move",
    seat.backs && `holds ${seat.backs} cards`,
    seat.said.length && `called ${spoken(seat.said.join(", "))}`,
    tricks && `has won ${tricks}`,
  ];
  const classes = ["fh-plate", seat.friend && "fh-friend", seat.third_side && "fh-third", seat.turn && "fh-turn", seat.out && "fh-out"];
  const backs = Array.from({ length: seat.backs }, back);
  const pile = Array.from({ length: seat.tricks ?? 0 }, back);
  const face = thing(
    hand,
    seat.id,
    { name: name.filter(Boolean).join(", "), class: classes.filter(Boolean).join(" ") },
    h("span", { class: "fh-name" }, seat.name),
    roles.length > 0 && h("span", { class: "fh-roles" }, words(roles.join(", "))),
    seat.said.map((call) => h("span", { class: "fh-said" }, words(call))),
    backs.length > 0 && h("span", { class: "fh-backs" }, backs),
    tricks && h("span", { class: "fh-won" }, h("span", { class: "fh-pile-won" }, pile), tricks),
  );
  const open = seat.cards.map((code) => tile(hand, code, { about: `held by ${seat.name}` }));
  const shown = open.length > 0 && h("div", { class: "fh-open" }, open);
  return h("div", { class: `fh-seat fh-at-${place}` }, face, shown);
}

/** @param {Hand} hand */
function pile(hand) {
  const { label, cards } = hand.scene.pile;
  const caption = h("span", { class: "fh-caption" }, label);
  if (cards.some((code) => hand.scene.pickable.includes(`card:${code}`) || hand.scene.tags[`card:${code}`])) {
    return h("div", { class: "fh-pile" }, fan(hand, cards), caption);
  }
  const seen = cards.filter(Boolean).map(cardName).join(", ");
  const faces = cards.map((code) => (code ? art(`card-${code}`, "0 0 100 140", "fh-back") : back()));
  const name = `${label}, ${seen || (cards.length ? "face down" : "empty")}`;
  const heap = h("span", { class: "fh-heap" }, faces.map((face) => h("span", {}, face)));
  return thing(hand, "pile", { name, class: "fh-pile" }, heap, caption);
}

/** The seats, with the trick and the pile between them. @param {Hand} hand */
export function stage(hand) {
  const { seats, room_for_trick: roomy } = hand.scene;
  if (!seats.length) return hand.scene.pile && pile(hand);
  const places = PLACES[seats.length];
  const first = Math.max(0, seats.findIndex((seat) => seat.led));
  // Cards go into the page in the order played, which is the order in which they are read out.
  const played = seats.map((_, step) => {
    const at = (first + step) % seats.length;
    const { played: code, name, led } = seats[at];
    const attributes = { class: `fh-played fh-from-${places[at]}`, "data-seat": seats[at].id };
    return code && h("div", attributes, card(hand, code, { about: `played by ${name}`, led }));
  });
  const classes = `fh-stage fh-seats-${seats.length} ${roomy ? "fh-roomy" : ""}`;
  const plates = seats.map((seat, at) => plate(hand, seat, places[at]));
  return h("div", { class: classes }, plates, played, hand.scene.pile && pile(hand));
}

/** @param {Hand} hand @param {string[]} codes */
const fan = (hand, codes) => h("div", { class: "fh-fan" }, codes.map((code) => card(hand, code)));

/** The learner's cards; when ordering, those chosen so far lie in a row above. @param {Hand} hand */
export function holding(hand) {
  const { hand: all, ask } = hand.scene;
  if (!all) return null;
  const placed = ask.mode === "order" ? hand.selected.map((id) => id.slice("card:".length)) : [];
  const codes = all.filter((code) => !placed.includes(code));
  const half = codes.length < TWO_ROWS_FROM ? codes.length : Math.ceil(codes.length / 2);
  const rows = [codes.slice(0, half), codes.slice(half)].filter((row) => row.length);
  const group = { class: "fh-hand", role: "group", "aria-label": "Your hand" };
  const held = h("div", group, rows.map((row) => fan(hand, row)));
  if (ask.mode !== "order") return held;
  const slots = all.map((_, at) =>
    placed[at]
      ? card(hand, placed[at], { about: `in place ${at + 1}` })
      : h("span", { class: "fh-card fh-slot", "aria-hidden": "true" }, h("span", {}, at + 1)),
  );
  const tray = h("div", { class: "fh-tray", role: "group", "aria-label": ask.label });
  tray.append(h("div", { class: "fh-fan" }, slots), h("span", { class: "fh-caption" }, ask.label));
  return [tray, held];
}
