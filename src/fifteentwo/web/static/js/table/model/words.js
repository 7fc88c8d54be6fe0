// How the table speaks of its players: "You peg", "CPU pegs", "your crib".

/** @import { Company } from "../feeds/feed.js" */

const LONGEST = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** @param {Pick<Company, "seat" | "players">} company */
export function wordsFor(company) {
  /** @param {number} seat */
  const mine = (seat) => seat === company.seat;
  /** @param {number} seat */
  function name(seat) {
    const player = company.players[seat];
    if (mine(seat)) return "You";
    if (!player) return "Nobody";
    if (player.cpu) return "CPU";
    const short = shorten(player.name);
    // Isolated, so that a name written right to left does not reorder the sentence around it.
    return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
  }
  /** @param {number} seat */
  const whose = (seat) => (mine(seat) ? "Your" : `${name(seat)}’s`);
  return {
    name,
    whose,
    /**
     * "Your hand", "CPU’s crib"
     * @param {{seat: number, crib: boolean}} shown
     */
    shown: ({ seat, crib }) => `${whose(seat)} ${crib ? "crib" : "hand"}`,
    /**
     * Everyone but this seat.
     * @param {number} seat
     */
    others: (seat) =>
      company.players.flatMap((_, other) => (other === seat ? [] : [name(other)])).join(" and "),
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
