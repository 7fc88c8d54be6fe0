// Checks of the fair deal, each of which passes, fails, or says why it could not be made.

/** @import { RecordDocument } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */

import { get } from "../../lib/api.js";
import { recall } from "../../lib/preferences.js";
import { cardText, sortCards } from "../../ui/cards.js";
import { fill, h } from "../../ui/dom.js";
import { withSuits } from "../../ui/suits.js";
import { dealFrom, firstDealer, sha256, shuffle } from "./fair-deal.js";
import { gameNumber, gameRoute, matchId } from "./game.js";

/** @typedef {["passed" | "failed" | "skipped", string]} Check */
/** @typedef {{commitment: string, entropy: string, seat: number}} Kept What the table stored at the cut. */

const MARKS = { passed: "Checked", failed: "Failed", skipped: "Not checked" };

/** @param {string[]} cards */
const listed = (cards) => sortCards(cards).map(cardText).join(" ");

/**
 * @param {Game} game
 * @param {HTMLElement} verdict
 */
export async function verify(game, verdict) {
  fill(verdict);
  const { verified, fault } = await get(gameRoute("verification"));
  /** @type {Kept | null} */
  const kept = recall(`fifteentwo.deal.${matchId}.${gameNumber}`, null);
  /** @type {Check[]} */
  const checks = [
    ...againstKept(game.record, kept),
    ...(await workedOutHere(game)),
    verified
      ? [
          "passed",
          "The server replayed the record, and says that every shuffle, move and score is right.",
        ]
      : ["failed", `The server found a fault in the record: ${fault}.`],
  ];
  if (game.record.settings.first_deal === "set")
    checks.push(["skipped", "The first deal was taken from another game, and was not shuffled."]);
  const any = (/** @type {Check[0]} */ outcome) => checks.some(([found]) => found === outcome);
  const [outcome, heading] = any("failed")
    ? ["failed", "This record does not check out"]
    : any("skipped")
      ? ["skipped", "No fault found, but not everything could be checked here"]
      : ["passed", "The deal was fair"];
  fill(
    verdict,
    h("h3", { class: outcome }, heading),
    h(
      "ul",
      {},
      checks.map(([found, words]) =>
        h("li", { class: found }, h("b", {}, `${MARKS[found]}: `), withSuits(words)),
      ),
    ),
    h(
      "p",
      { class: "soft small" },
      "No check can show that whoever runs the server did not look at the cards. To check without ",
      "this site’s help, download the record and run ",
      h("code", {}, "fifteentwo verify"),
      " on it.",
    ),
  );
}

/**
 * @param {RecordDocument} record
 * @param {Kept | null} kept
 * @returns {Check[]}
 */
function againstKept({ commitment, cuts }, kept) {
  if (!kept) {
    const why = "Only the browser that a player cut from keeps the seal and the cut to compare.";
    return [["skipped", `Whether the seal is the one shown before the game. ${why}`]];
  }
  const cut = cuts[kept.seat];
  const excuse = cut === "" ? " That can happen if it never reached the server." : "";
  return [
    commitment === kept.commitment
      ? ["passed", "The seal is the one that this browser was shown before you cut."]
      : ["failed", "The seal is not the one that this browser was shown before you cut."],
    cut === kept.entropy
      ? ["passed", "Your cut is in the record, just as this browser sent it."]
      : ["failed", `The cut that this browser sent is not in the record.${excuse}`],
  ];
}

/**
 * @param {Game} game
 * @returns {Promise<Check[]>}
 */
async function workedOutHere(game) {
  if (!crypto.subtle) {
    const why = "Browsers can only do that on an https address.";
    return [["skipped", `This browser did not open the seal or repeat the shuffles. ${why}`]];
  }
  const { secret, commitment, deals } = game.record;
  if (!secret || (await sha256(secret)) !== commitment) {
    return [["failed", "The secret in the record is not the one that was sealed."]];
  }
  /** @type {Check} */
  const opened = ["passed", "This browser opened the seal: it holds the secret in the record."];
  const fault = await misdeal(game);
  if (fault) return [opened, ["failed", fault]];
  if (deals.length === 0) return [opened];
  const count = deals.length === 1 ? "the one deal" : `all ${deals.length} deals`;
  return [
    opened,
    ["passed", `This browser shuffled for ${count} itself, and got the same hands and starters.`],
  ];
}

/**
 * The first card, in the record or in the replay on this page, that the shuffles did not give.
 * @param {Game} game
 */
async function misdeal({ record: { secret, cuts, deals, settings }, steps }) {
  const seats = cuts.length;
  if ((steps.at(-1)?.table.deal ?? 0) !== deals.length) {
    return "The replay and the record do not have the same number of deals.";
  }
  // Only a match's first game is cut for the deal.
  const cutFor = gameNumber === 1 && (settings.first_deal ?? "cut") === "cut";
  let dealer = cutFor ? firstDealer(await shuffle(secret, cuts, 0), seats) : deals[0]?.dealer;
  for (const [index, deal] of deals.entries()) {
    const where = `In deal ${index + 1}`;
    if (deal.dealer !== dealer) return `${where} the wrong player deals.`;
    dealer = (dealer + 1) % seats;
    if (index === 0 && settings.first_deal === "set") continue;
    const due = dealFrom(
      await shuffle(secret, cuts, index + 1),
      deal.dealer,
      seats,
      settings.variant ?? "standard",
    );
    if ((deal.from_pack ?? undefined) !== due.fromPack) {
      return `${where} the crib's card from the deck is not the one that the shuffle gives.`;
    }
    const tables = steps.map((step) => step.table).filter((table) => table.deal === index + 1);
    const recorded = { hands: deal.hands.map((hand) => hand.split(" ")), starter: deal.starter };
    const replayed = { hands: tables[0]?.hands ?? [], starter: tables.at(-1)?.starter };
    for (const { hands, starter } of [recorded, replayed]) {
      for (const seat of cuts.keys()) {
        const [held, dealt] = [listed(hands[seat] ?? []), listed(due.hands[seat])];
        if (held !== dealt)
          return `${where} a player holds ${held}, but the shuffle gives ${dealt}.`;
      }
      if (starter && starter !== due.starter) {
        return `${where} the starter is ${cardText(starter)}, but the shuffle gives ${cardText(due.starter)}.`;
      }
    }
  }
  return null;
}
