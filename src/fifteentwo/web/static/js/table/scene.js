// What lies on the table after each event. It trails the server while cards move or a hand is read.

/** @import { Card, GameEnded, Item, MatchEvent, Pegged, Shown } from "../lib/types.js" */

import { callPegged } from "../lib/calls.js";

/**
 * @typedef {object} Counting
 * @property {Card} starter
 * @property {number} [claim]
 * @property {number} [call]
 * @property {number} [total]
 * @property {Item[]} [items]
 * @property {Pegged[]} pegged
 * @typedef {Shown & Counting} Show A hand or crib turned up, and how its count went.
 */

/** @typedef {{text: string, points: number, fresh: boolean}} Call */
/** @typedef {ReturnType<typeof newScene>} Scene */

const newDeal = () => ({
  hand: /** @type {Card[]} */ ([]),
  discards: /** @type {Card[]} */ ([]),
  held: [0, 0],
  /** The seats that have laid away, in order. */
  laid: /** @type {number[]} */ ([]),
  starter: /** @type {Card | null} */ (null),
  plays: /** @type {{seat: number, card: Card}[]} */ ([]),
  /** How many of the plays came before the count was last 0. */
  spent: 0,
  count: 0,
  calls: /** @type {(Call | null)[]} */ ([null, null]),
  lit: /** @type {Card[]} */ ([]),
  shows: /** @type {Show[]} */ ([]),
});

const newGame = () => ({
  ...newDeal(),
  deal: 0,
  dealer: /** @type {number | null} */ (null),
  cuts: /** @type {Card[][]} */ ([]),
  scores: [0, 0],
  backPegs: [0, 0],
  lastPegged: /** @type {Pegged | null} */ (null),
  result: /** @type {GameEnded | null} */ (null),
});

export const newScene = () => ({
  ...newGame(),
  phase: /** @type {"open" | "cut" | "discard" | "play" | "show" | "over"} */ ("open"),
  seq: 0,
  game: 0,
  gamesWon: [0, 0],
  lastDeal: /** @type {Show[]} */ ([]),
  matchOver: false,
});

/**
 * @param {Scene} scene
 * @param {MatchEvent} event
 */
export function advance(scene, event) {
  /** @param {Partial<Scene>} changes */
  const set = (changes) => Object.assign(scene, changes);
  const show = scene.shows.at(-1);
  const lastDeal = show ? scene.shows : scene.lastDeal;
  scene.seq = event.seq;
  switch (event.type) {
    case "game_started":
      return set({ ...newGame(), phase: "cut", game: event.game, lastDeal: [] });
    case "cut_for_deal":
      return set({ cuts: event.cuts, dealer: event.dealer });
    case "dealt": {
      const { deal, dealer, cards: hand = [] } = event;
      return set({ ...newDeal(), phase: "discard", deal, dealer, hand, held: [6, 6], lastDeal });
    }
    case "discarded":
      takeFromHand(scene, event.seat, 2, event.cards ?? []);
      return set({ laid: [...scene.laid, event.seat], discards: event.cards ?? scene.discards });
    case "starter":
      return set({ phase: "play", starter: event.card });
    case "played":
      takeFromHand(scene, event.seat, 1, [event.card]);
      scene.plays.push({ seat: event.seat, card: event.card });
      scene.calls = scene.calls.map((call, seat) =>
        call && seat !== event.seat ? { ...call, fresh: false } : null,
      );
      return set({ count: event.count, lit: [] });
    case "go":
      scene.calls[event.seat] = { text: "Go", points: 0, fresh: true };
      return scene;
    case "reset":
      scene.calls = scene.calls.map((call) => (call?.points ? { ...call, fresh: false } : null));
      return set({ spent: scene.plays.length, count: 0, lit: [] });
    case "shown": {
      const { seat, cards, crib } = event;
      scene.shows.push({ seat, cards, crib, starter: scene.starter ?? "", pegged: [] });
      return set({ phase: "show" });
    }
    case "claimed":
      if (show) show.claim = event.points;
      return scene;
    case "called":
      if (show) show.call = event.points;
      return scene;
    case "counted":
      if (show) Object.assign(show, { total: event.total, items: event.items });
      return scene;
    case "pegged":
      return peg(scene, event);
    case "game_ended":
      return set({ phase: "over", result: event, gamesWon: event.games_won, lastDeal });
    case "match_ended":
      return set({ phase: "over", matchOver: true });
    default:
      return scene;
  }
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} number
 * @param {Card[]} cards those that this party may see
 */
function takeFromHand(scene, seat, number, cards) {
  scene.held[seat] -= number;
  scene.hand = scene.hand.filter((card) => !cards.includes(card));
}

/**
 * @param {Scene} scene
 * @param {Pegged} pegged
 */
function peg(scene, pegged) {
  const { seat, points, reason, items } = pegged;
  scene.backPegs[seat] = scene.scores[seat];
  scene.scores[seat] = pegged.score;
  scene.lastPegged = pegged;
  if (scene.phase === "show") {
    scene.shows.at(-1)?.pegged.push(pegged);
    return scene;
  }
  scene.calls[seat] = { text: callPegged(pegged), points, fresh: true };
  const newest = scene.plays.at(-1)?.card ?? scene.starter ?? "";
  scene.lit = reason === "play" ? items.flatMap((item) => item.cards) : [newest];
  return scene;
}
