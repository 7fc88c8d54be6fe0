// How the table speaks of its two players: "You peg", "CPU pegs", "your crib".

/** @import { View } from "../lib/types.js" */

const LONGEST = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** @param {View} view */
export function wordsFor(view) {
  /** @param {number} seat */
  const mine = (seat) => seat === view.seat;
  /** @param {number} seat */
  function name(seat) {
    const player = view.players[seat];
    if (mine(seat)) return "You";
    if (!player) return "Empty seat";
    if (player.cpu) return "CPU";
    const letters = [...player.name];
    const short =
      letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : player.name;
    // Isolated, so that a name written right to left does not reorder the sentence around it.
    return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
  }
  return {
    name,
    /** @param {number} seat */
    whose: (seat) => (mine(seat) ? "Your" : `${name(seat)}’s`),
    /**
     * @param {number} seat
     * @param {string} verb as it follows "you"
     */
    does: (seat, verb) => `${name(seat)} ${verb}${mine(seat) ? "" : "s"}`,
  };
}

/** @typedef {ReturnType<typeof wordsFor>} Words */
