// The shapes of the API, as docs/api.md describes them. Use with `@import`; nothing here runs.

/** @typedef {string} Card A rank from A23456789TJQK and a suit from CDHS, as in "TH". */

/**
 * @typedef {object} Item One scoring combination.
 * @property {"fifteen" | "thirty_one" | "pair" | "run" | "flush" | "nobs"} kind
 * @property {number} points
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Settings
 * @property {"human" | "cpu"} opponent
 * @property {string} cpu
 * @property {number | null} turn_seconds
 * @property {"basic" | "detailed"} log
 * @property {boolean} private
 * @property {boolean} rated
 * @property {number} best_of
 * @property {number} target
 * @property {"auto" | "manual" | "muggins"} counting
 * @property {number} crib_flush
 * @property {"loser" | "alternate"} next_dealer
 * @property {boolean} skunks_count_double
 */

/** @typedef {{name: string, cpu: string | null, guest: boolean, connected: boolean}} Player */
/** @typedef {{seat: number, cards: Card[], crib: boolean}} Shown */
/** @typedef {"played" | "resigned" | "forfeited" | "cancelled" | "expired" | "deserted"} Ending */
/** @typedef {"heels" | "play" | "go" | "last_card" | "hand" | "crib" | "over_count" | "muggins" | "false_call"} Reason */

/**
 * @typedef {{id: string | number} & (
 *   | {type: "cut"}
 *   | {type: "discard"}
 *   | {type: "play", legal: Card[]}
 *   | {type: "count", cards: Card[], crib: boolean}
 *   | {type: "muggins", cards: Card[], crib: boolean, claim: number}
 * )} Prompt
 */

/**
 * @typedef {object} View A match as one party may see it. Pairs are by seat.
 * @property {string} id
 * @property {Settings} settings
 * @property {"open" | "playing" | "finished" | "abandoned"} status
 * @property {Ending | null} ending
 * @property {number | null} seat
 * @property {(Player | null)[]} players
 * @property {number} seq
 * @property {number} game
 * @property {number[]} games_won
 * @property {number | null} winner
 * @property {{offered_by: number, match: string | null} | null} rematch
 * @property {boolean} preparing
 * @property {string | null} commitment
 * @property {"cut" | "discard" | "play" | "count" | "muggins" | "over" | null} phase
 * @property {number[]} waiting
 * @property {number} deal
 * @property {number | null} dealer
 * @property {number[]} scores
 * @property {number[]} back_pegs
 * @property {Card[]} hand
 * @property {Card[]} discards
 * @property {number[]} held
 * @property {number} crib_size
 * @property {Card | null} starter
 * @property {{seat: number, card: Card}[]} plays
 * @property {Card[]} pile
 * @property {number} count
 * @property {Shown | null} shown
 * @property {number | null} claim
 * @property {string | null} deadline
 * @property {string} now
 * @property {Prompt | null} prompt
 */

/** @typedef {{type: "pegged", seat: number, points: number, score: number, reason: Reason, items: Item[]}} Pegged */
/** @typedef {{type: "game_ended", game: number, winner: number | null, scores: number[], skunk: number, games_won: number[], ending: Ending}} GameEnded */

/**
 * @typedef {{seq: number} & (
 *   | {type: "joined", seat: number}
 *   | {type: "game_started", game: number, commitment: string}
 *   | {type: "cut", seat: number}
 *   | {type: "cut_for_deal", cuts: Card[][], dealer: number}
 *   | {type: "dealt", deal: number, dealer: number, cards?: Card[]}
 *   | {type: "discarded", seat: number, cards?: Card[]}
 *   | {type: "starter", card: Card}
 *   | {type: "played", seat: number, card: Card, count: number}
 *   | {type: "go", seat: number}
 *   | {type: "reset", leader: number}
 *   | ({type: "shown"} & Shown)
 *   | {type: "claimed", seat: number, points: number}
 *   | {type: "called", seat: number, points: number}
 *   | ({type: "counted", total: number, items: Item[]} & Shown)
 *   | Pegged
 *   | {type: "timed_out", seat: number, in_a_row: number}
 *   | GameEnded
 *   | {type: "match_ended", winner: number | null, ending: Ending}
 *   | {type: "chat", seat: number, text?: string}
 *   | {type: "rematch_offered", seat: number}
 *   | {type: "rematch_declined", seat: number}
 *   | {type: "rematch_agreed", match: string}
 * )} MatchEvent
 */

export {};
