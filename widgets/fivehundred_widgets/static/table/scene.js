// The shape of what Python sends to a table. fivehundred_tutor/scenes/scene.py says what it means.

/** @typedef {{call: string, text: string}} Meaning */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {string} player
 * @property {string[]} roles
 * @property {boolean} friend
 * @property {boolean} third_side
 * @property {number} backs
 * @property {string[]} cards
 * @property {string | null} played
 * @property {boolean} led
 * @property {string[]} said
 * @property {Meaning[]} meanings
 * @property {number | null} tricks
 * @property {boolean} turn
 * @property {boolean} out
 */

/**
 * @typedef {{label: string, cards: (string | null)[]}} Pile
 * @typedef {{mode: string, button: string, count: number | null, label: string, signed: boolean, stays: boolean, typed: string}} Ask
 * @typedef {{id: string, label: string, primary: boolean, off: boolean, name: string}} Button
 * @typedef {{title: string, meaning: string, text: string, lesson: {label: string, page: string} | null, chart?: Panel}} Numbers
 * @typedef {{tone: string, title: string, text: string, numbers?: Numbers | null}} Feedback
 * @typedef {{type: string, [other: string]: any}} Panel
 */

/**
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {string} note
 * @property {string[]} facts
 * @property {Seat[]} seats
 * @property {boolean} room_for_trick
 * @property {Pile | null} pile
 * @property {Panel[]} panels
 * @property {string[] | null} hand
 * @property {Button[]} choices
 * @property {Ask} ask
 * @property {string[]} pickable
 * @property {string[]} instant
 * @property {string[]} chosen
 * @property {string[]} dimmed
 * @property {Record<string, string | null>} marks
 * @property {Record<string, string>} tags
 * @property {Feedback | null} feedback
 * @property {string} spoken
 * @property {string} topic
 * @property {string} counter
 * @property {string[]} pips
 * @property {Button[]} buttons
 * @property {string} link
 * @property {string} stage
 * @property {number} pause
 * @property {number} go_after
 * @property {Panel[]} below
 * @property {boolean} calls_attention
 * @property {boolean} awaited
 * @property {{start: string, end: string, count: number}[]} flights
 * @property {string | null} gathered_by
 * @property {"lesson" | "game" | "review" | "board"} look
 * @property {string} sound
 */

/**
 * What a block may know and do. `pick` and `send` tell Python, and `whenAnswered` waits for its replies.
 * `bidRow` is the row of the bid chart that is open, or "all".
 * @typedef {object} Drawing
 * @property {Scene} scene
 * @property {string[]} selected
 * @property {(id: string) => void} pick
 * @property {(id: string, value?: string, file?: ArrayBuffer) => void} send
 * @property {(action: () => void) => void} whenAnswered
 * @property {{text: string, tone: string}} [message]
 * @property {number | "all" | null} [bidRow]
 * @property {(row: number | "all" | null) => void} [openBidRow]
 */

/** Nothing can be picked here. Other drawings start from it. @type {Drawing} */
export const STILL = {
  scene: /** @type {any} */ ({ marks: {}, tags: {}, dimmed: [], pickable: [] }),
  selected: [],
  pick() {},
  send() {},
  whenAnswered: (action) => action(),
};

/** Whether there is nothing to lay on the felt. @param {Scene} scene */
export const isBare = ({ seats, hand, panels, pile }) =>
  !(seats.length || hand || panels.length || pile);

/** Whether the felt shows what a judgement led to, which needs all the room that it can get. @param {Scene} scene */
export const isPlayedOut = ({ panels }) =>
  panels.some(({ type }) => type === "played" || type === "bars");
