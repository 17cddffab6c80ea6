// The middle of the table: the seats, with the trick, the pile or the panels between them.
import { explainCalls } from "./calls.js";
import { back, card, cardName, face, thing, tile } from "./cards.js";
import { picture } from "./pictures.js";
import { drawBlocks, h } from "../blocks/draw.js";
import { spoken, words } from "../blocks/words.js";

/**
 * @typedef {import("./scene.js").Drawing} Drawing
 * @typedef {import("./scene.js").Seat} Seat
 */

/** Clockwise from the learner. @type {Record<number, string[]>} */
const PLACES = {
  3: ["s", "w", "e"],
  4: ["s", "w", "n", "e"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
};
// Open hands of up to this many cards are drawn larger.
const FEW_CARDS = 6;

/** @param {number} count */
function backs(count) {
  const cards = Array.from({ length: count }, (_, at) =>
    h("i", { style: `--turn:${at - (count - 1) / 2}` }),
  );
  return h("span", { class: "fh-backs" }, cards);
}

/** @param {Drawing} drawing @param {Seat} seat @param {string} place */
function seatAt(drawing, seat, place) {
  const unit = seat.tricks === 1 ? "trick" : "tricks";
  const roles = seat.out ? [...seat.roles, "sits out"] : seat.roles;
  const { look, seats } = drawing.scene;
  // Open cards need the room, and a teacher's board is for real people.
  const hasFace =
    seat.player !== "" && !seats.some(({ cards }) => cards.length) && look !== "board";
  const player = hasFace && look === "game" ? seat.player : "";
  const name = [
    `${player} ${seat.name}`.trim(),
    ...roles.map(spoken),
    seat.turn && "to move",
    seat.backs && `holds ${seat.backs} cards`,
    seat.said.length && `called ${spoken(seat.said.join(", "))}`,
    seat.tricks !== null && `has won ${seat.tricks} ${unit}`,
  ];
  const classes = [
    "fh-plate",
    seat.friend && "fh-friend",
    seat.third_side && "fh-third",
    seat.turn && "fh-turn",
    seat.out && "fh-out",
  ];
  const plate = thing(
    drawing,
    seat.id,
    {
      name: name.filter(Boolean).join(", "),
      class: classes.filter(Boolean).join(" "),
      explain: seat.meanings.length > 0 && (() => explainCalls(seat.name, seat.meanings)),
    },
    (hasFace || seat.backs > 0) &&
      h(
        "span",
        { class: "fh-player" },
        hasFace && picture(`player-${seat.player}`, "0 0 40 40", "fh-portrait"),
        seat.backs > 0 && backs(seat.backs),
      ),
    h(
      "span",
      { class: "fh-name" },
      player && h("span", { class: "fh-first-name" }, `${player} `),
      h("span", { class: "fh-compass" }, seat.name),
    ),
    roles.length > 0 && h("span", { class: "fh-roles" }, words(roles.join(", "))),
    seat.said.length > 0 &&
      h(
        "span",
        { class: "fh-calls" },
        seat.said.map((call) => h("span", { key: call, class: "fh-said" }, words(call))),
      ),
    seat.tricks !== null &&
      h(
        "span",
        { class: "fh-won", "data-none": !seat.tricks },
        h("b", {}, seat.tricks),
        ` ${unit}`,
      ),
  );
  const open = seat.cards.map((code) => tile(drawing, code, { about: `held by ${seat.name}` }));
  const classOfOpen = open.length > FEW_CARDS ? "fh-open" : "fh-open fh-few";
  return h(
    "div",
    { class: `fh-seat fh-at-${place}`, "data-open": open.length > 0 },
    plate,
    open.length > 0 && h("div", { class: classOfOpen }, open),
  );
}

/** @param {Drawing} drawing @param {import("./scene.js").Pile} pile */
function heap(drawing, { label, cards }) {
  const { pickable, tags } = drawing.scene;
  const caption = h("span", { class: "fh-caption" }, label);
  const faceUp = cards.filter((code) => code !== null);
  if (faceUp.some((code) => pickable.includes(`card:${code}`) || tags[`card:${code}`])) {
    const fan = h(
      "div",
      { class: "fh-fan" },
      faceUp.map((code) => card(drawing, code)),
    );
    return h("div", { class: "fh-pile" }, fan, caption);
  }
  const seen = faceUp.map(cardName).join(", ");
  const name = `${label}, ${seen || (cards.length ? "face down" : "empty")}`;
  const pictures = cards.map((code) => h("span", {}, code ? face(code, "fh-back") : back()));
  return thing(
    drawing,
    "pile",
    { name, class: "fh-pile" },
    h("span", { class: "fh-heap" }, pictures),
    caption,
  );
}

/** Cards go into the page in the order played, which is how they are read out. @param {Drawing} drawing */
function trick(drawing) {
  const { seats } = drawing.scene;
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.led),
  );
  const played = seats.map((_, step) => {
    const at = (first + step) % seats.length;
    const { id, played: code, name, led } = seats[at];
    const attributes = { class: `fh-played fh-from-${PLACES[seats.length][at]}`, "data-seat": id };
    return code && h("div", attributes, card(drawing, code, { about: `played by ${name}`, led }));
  });
  return h("div", { class: "fh-trick" }, played);
}

/** Where the middle is wanted for more, the seats are squeezed to make room. @param {import("./scene.js").Scene} scene */
function arrangement({ seats, panels, pile, hand, room_for_trick: hasTrick }) {
  if (!seats.length) return "none";
  const isCrowded = panels.length > 0 || (seats.length > 4 && (hand?.length ?? 0) > 10);
  return isCrowded && !hasTrick && !pile ? "squeezed" : "ring";
}

/** A row of bids, or the race at a deal's end, leaves room for larger faces. @param {Drawing} drawing */
function sitUpright({ scene, bidRow }) {
  const isAnAuction =
    scene.hand !== null && scene.panels.some(({ type, chart }) => type === "bids" && !chart);
  const isOver = scene.panels.some(({ type }) => type === "race");
  const hasRoom = (isAnAuction && bidRow !== "all") || isOver;
  return hasRoom && scene.seats.length <= 4 && arrangement(scene) === "squeezed";
}

/** @param {Drawing} drawing */
export function stage(drawing) {
  const { scene } = drawing;
  const { seats, pile } = scene;
  const hasTrick = scene.room_for_trick && seats.length > 0;
  return h(
    "div",
    {
      class: "fh-stage",
      "data-seats": seats.length,
      "data-arranged": arrangement(scene),
      "data-upright": sitUpright(drawing),
    },
    seats.map((seat, at) => seatAt(drawing, seat, PLACES[seats.length][at])),
    (hasTrick || pile) &&
      h(
        "div",
        { class: "fh-centre", "data-empty": !pile && !seats.some(({ played }) => played) },
        h("div", { class: "fh-spot" }, hasTrick && trick(drawing), pile && heap(drawing, pile)),
      ),
    scene.panels.length > 0 && h("div", { class: "fh-panels" }, drawBlocks(drawing, scene.panels)),
  );
}
