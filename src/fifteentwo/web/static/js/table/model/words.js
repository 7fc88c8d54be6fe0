// How the table speaks of its players: "You peg", "CPU pegs", "your crib".

/** @import { Company, Seated } from "../feeds/feed.js" */

/** What the site calls a guest who has given no name. */
export const UNNAMED = "Guest";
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
    // Isolated, so that a name written right to left does not reorder the sentence around it.
    return RIGHT_TO_LEFT.test(player.name) ? `\u2068${player.name}\u2069` : player.name;
  }
  /** @param {number} seat */
  const whose = (seat) => (mine(seat) ? "Your" : `${name(seat)}’s`);
  return {
    name,
    whose,
    /** Whether there is another person to make an offer to. */
    inCompany: !company.players.some((player) => player?.cpu),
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
 * A guest can choose any name, even an account's, so they are always said to be a guest.
 * @param {Seated} player
 */
export const isNamedGuest = ({ name, guest }) => guest === true && name !== UNNAMED;

/** @param {Seated} player */
export const fullName = (player) => player.name + (isNamedGuest(player) ? " (guest)" : "");

/** @typedef {ReturnType<typeof wordsFor>} Words */
