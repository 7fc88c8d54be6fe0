// Each event as a line of the game log.

/** @import { Card, MatchEvent, PeggedEvent, TimedOutEvent } from "../../lib/types.js" */
/** @import { Words } from "./words.js" */

import { callItems, inWords } from "../../lib/calls.js";
import { SKUNKS } from "./result.js";

/** @typedef {(string | Card[])[]} Phrase Words, and the cards that are named among them. */

/**
 * @typedef {object} Line
 * @property {Phrase} [text] What every log says.
 * @property {"heading" | "score"} [kind]
 * @property {number} [score] Where the peg now stands.
 * @property {string} [items] What the detailed log adds for everyone.
 * @property {Phrase} [own] What it adds for this player alone.
 */

const ORDINALS = ["", "first", "second", "third", "fourth", "fifth"];

/** @type {Record<PeggedEvent["reason"], string>} */
const REASONS = {
  heels: "for his heels",
  play: "in the play",
  go: "for the go",
  last_card: "for last card",
  hand: "for the hand",
  crib: "for the crib",
  over_count: "for the over-count",
  muggins: "for muggins",
  false_call: "for the false call",
};

/**
 * @param {MatchEvent} event
 * @param {Words} words
 * @param {boolean} byHand whether the players do their own counting
 * @returns {Line}
 */
export function lineFor(event, words, byHand) {
  const { name, does, whose } = words;
  switch (event.type) {
    case "game_started":
      return { kind: "heading", text: [`Game ${event.game}`] };
    case "cut":
      return { text: [`${does(event.seat, "cut")} the deck`] };
    case "cut_for_deal": {
      const cuts = event.cuts.flatMap((cards) =>
        cards.flatMap((card, seat) => [name(seat), [card], seat < cards.length - 1 ? ", " : ". "]),
      );
      return { text: [...cuts, `${does(event.dealer, "deal")} first`] };
    }
    case "dealt":
      return {
        kind: "heading",
        text: [`Deal ${event.deal} · ${whose(event.dealer)} crib`],
        own: event.cards && ["Dealt", event.cards],
      };
    case "discarded":
      return {
        text: [`${does(event.seat, "lay")} ${inWords(event.number)} away`],
        own: event.cards && ["Laid away", event.cards],
      };
    case "starter":
      return { text: ["The starter is", [event.card]] };
    case "played":
      return { text: [does(event.seat, "play"), [event.card], ` for ${event.count}`] };
    case "go":
      return { text: [`${does(event.seat, "say")} go`] };
    case "reset":
      return { text: ["The count starts again"] };
    case "shown":
      return { text: [`${words.shown(event)}:`, event.cards] };
    case "claimed":
      return { text: [`${does(event.seat, "count")} ${event.points}`] };
    case "called":
      return {
        text: [
          `${does(event.seat, "call")} ${event.points ? `muggins for ${event.points}` : "no muggins"}`,
        ],
      };
    case "counted":
      return {
        text: byHand
          ? [`The true count is ${event.total}`]
          : event.total
            ? undefined
            : ["No score"],
        items: event.total ? callItems(event.items) : undefined,
      };
    case "pegged":
      return {
        kind: "score",
        text: [`${does(event.seat, "peg")} ${event.points} ${REASONS[event.reason]}`],
        score: event.score,
        items: event.items.length ? callItems(event.items) : undefined,
      };
    case "timed_out":
      return { text: [timedOut(event, words)] };
    case "game_ended": {
      const { winner, scores, skunk, ending } = event;
      if (winner === null) return {};
      const why = ending === "played" ? "" : `${words.others(winner)} ${ending}. `;
      const losing = scores.filter((_, seat) => seat !== winner).join(" and ");
      const result = `${does(winner, "win")}, ${scores[winner]} to ${losing}`;
      return { kind: "heading", text: [why + result + (skunk ? `. ${SKUNKS[skunk]}!` : "")] };
    }
    case "match_ended": {
      const why = event.called_off ? "Called off" : "Abandoned: both players stopped moving";
      return event.ending === "deserted" ? { kind: "heading", text: [why] } : {};
    }
    case "rematch_offered":
      return words.inCompany ? { text: [`${does(event.seat, "offer")} a rematch`] } : {};
    case "rematch_declined":
      return { text: [`${does(event.seat, "call")} off the rematch`] };
    default:
      // The type check fails here until a new kind of event is worded above, or listed as silent.
      /** @satisfies {"joined" | "chat" | "rematch_agreed"} */ (event.type);
      return {};
  }
}

/**
 * @param {TimedOutEvent} event
 * @param {Words} words
 */
export function timedOut({ seat, in_a_row, forfeits_at }, words) {
  const late = `${words.name(seat)} ran out of time`;
  const last = `${ORDINALS[forfeits_at]} time in a row`;
  if (!in_a_row)
    return `${late} while the site was down, so the CPU moved. It counts against nobody.`;
  if (in_a_row >= forfeits_at) return `${late} a ${last}.`;
  return `${late}, so the CPU moved.${in_a_row + 1 === forfeits_at ? ` A ${last} forfeits.` : ""}`;
}
