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
    if (!player) return "Nobody";
    if (player.cpu) return "CPU";
    const short = shorten(player.name);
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

/**
 * A long name goes by its first word, or else is cut short.
 * @param {string} name
 */
function shorten(name) {
  if ([...name].length <= LONGEST) return name;
  const first = [...name.split(" ")[0]];
  if (first.length > 3 && first.length <= LONGEST) return first.join("");
  return `${[...name].slice(0, LONGEST - 1).join("")}…`;
}

/** @typedef {ReturnType<typeof wordsFor>} Words */
