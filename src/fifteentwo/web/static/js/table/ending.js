// The end of a game: who won and how, and what to do next.

/** @import { Send } from "./feed.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Panel } from "./panels.js" */

import { explain } from "../lib/api.js";
import { callPegged } from "../lib/calls.js";
import { fill, h, setText } from "../ui/dom.js";
import { motion } from "../ui/motion.js";
import { openLastDeal } from "./menu.js";
import { remark } from "./remark.js";

export const SKUNKS = ["", "Skunk", "Double skunk"];
/** A new button waits this long, so that a double tap on the one before cannot press it. */
const SETTLE_MS = 500;
const FALLING_SUITS = 28;

/**
 * @param {Moment} moment
 * @param {Send} send
 * @returns {Panel}
 */
export function endingPanel(moment, send) {
  const { scene, view, words, near } = moment;
  const { result } = scene;
  if (!result) {
    const why =
      view.ending === "expired" ? "Nobody took the seat in time." : "The host withdrew it.";
    return notice("This match is no longer on offer", why);
  }
  const won = result.winner === view.seat && view.seat !== null;
  const scores = [near, 1 - near].map((seat) =>
    h(
      "div",
      { class: `lane-${seat}${seat === result.winner ? " winner" : ""}` },
      h("b", {}, result.scores[seat]),
      h("span", {}, h("i", { class: "peg-dot" }), words.name(seat)),
    ),
  );
  const offer = h("p", { class: "ending-offer", role: "status" });
  const again = h("div", { class: "ending-again" });
  const element = h(
    "div",
    { class: won ? "panel ending won" : "panel ending" },
    h("h2", {}, headline(moment)),
    h("div", { class: "ending-scores" }, scores),
    h(
      "p",
      {},
      result.skunk > 0 && h("span", { class: "badge" }, `${SKUNKS[result.skunk]}!`),
      ` ${how(moment)}`,
    ),
    view.settings.best_of > 1 && h("p", { class: "ending-tally" }, tally(moment)),
    offer,
    again,
    h(
      "div",
      { class: "ending-links" },
      view.seat !== null &&
        h("a", { class: "button", href: `/matches/${view.id}/games/${result.game}` }, "Review"),
      scene.lastDeal.length > 0 &&
        h("button", { type: "button", onclick: () => openLastDeal(moment) }, "Last deal"),
      h("a", { class: "button", href: "/" }, "Home"),
    ),
  );
  if (won && motion(1)) celebrate();
  let drawn = "";
  return {
    element,
    update(now) {
      const state = JSON.stringify(now.view.rematch);
      if (!scene.matchOver || state === drawn) return;
      const declined = drawn !== "" && !now.view.rematch ? "No rematch for now." : "";
      drawn = state;
      const { text, buttons } = rematch(now, send);
      setText(offer, text || declined);
      fill(again, buttons);
    },
  };
}

/** Suits fall past the result, once. */
function celebrate() {
  const suits = Array.from({ length: FALLING_SUITS }, (_, index) => {
    const suit = h("i", {}, `${"♣♦♥♠"[index % 4]}\uFE0E`);
    suit.style.left = `${(index / FALLING_SUITS) * 100}%`;
    suit.style.setProperty("--chance", String(Math.random()));
    return suit;
  });
  const shower = h("div", { class: "celebration", "aria-hidden": true }, suits);
  document.body.append(shower);
  Promise.allSettled(shower.getAnimations({ subtree: true }).map((fall) => fall.finished)).then(
    () => shower.remove(),
  );
}

/**
 * A dead end, with the way home.
 * @param {string} heading
 * @param {string} text
 * @param {HTMLElement} [other] another way out
 * @returns {Panel}
 */
export const notice = (heading, text, other) => ({
  element: h(
    "div",
    { class: "panel ending" },
    h("h2", { class: "plain" }, heading),
    h("p", {}, text),
    h(
      "div",
      { class: "ending-links" },
      other,
      h("a", { class: "button primary", href: "/" }, "Home"),
    ),
  ),
});

/** @param {Moment} moment */
export function headline({ scene: { result, matchOver }, view, words }) {
  if (!result || result.winner === null) return "Match abandoned";
  const what = view.settings.best_of === 1 ? "" : matchOver ? " the match" : ` game ${result.game}`;
  return `${words.does(result.winner, "win")}${what}${result.winner === view.seat ? "!" : ""}`;
}

/** @param {Moment} moment */
function how({ scene: { result, lastPegged, shows, dealer }, view, words }) {
  if (!result || result.winner === null) return "Both players had stopped moving.";
  const loser = words.name(1 - result.winner);
  if (result.ending === "resigned") return `${loser} resigned.`;
  if (result.ending === "forfeited") return `${loser} ran out of time.`;
  const out = lastPegged ? `Out with “${callPegged(lastPegged).toLowerCase()}”.` : "";
  const first = `The first to ${view.settings.target} wins at once`;
  if (!shows.length) return `${out} ${first}, so no hand is counted.`;
  if (shows.length > 1 || dealer === result.winner) return out;
  return `${out} ${first}, so the dealer does not count.`;
}

/** @param {Moment} moment */
function tally({ scene: { gamesWon, result }, view: { settings }, words, near }) {
  const games = [near, 1 - near].map((seat) => `${words.name(seat)} ${gamesWon[seat]}`).join(", ");
  const double =
    result?.skunk && settings.skunks_count_double ? " A skunk counts as two games." : "";
  return `Best of ${settings.best_of}: ${games}.${double}`;
}

/**
 * @param {Moment} moment
 * @param {Send} send
 */
function rematch({ view, words, near }, send) {
  /** @type {(label: string, accept: boolean) => HTMLElement} */
  const button = (label, accept) => {
    const look = accept ? "primary large" : "large";
    const element = h("button", { type: "button", class: look, "aria-disabled": true }, label);
    setTimeout(() => {
      element.removeAttribute("aria-disabled");
      element.onclick = () => send("rematch", { accept }).catch((error) => remark(explain(error)));
    }, SETTLE_MS);
    return element;
  };
  const other = words.name(1 - near);
  if (view.rematch?.match) {
    const href = `/matches/${view.rematch.match}`;
    return {
      text: "",
      buttons: [h("a", { class: "button primary large", href }, "Go to the rematch")],
    };
  }
  if (view.seat === null) return { text: "", buttons: [] };
  if (!view.rematch) {
    return {
      text: "",
      buttons: [button(view.players[1]?.cpu ? "Play again" : "Offer a rematch", true)],
    };
  }
  return view.rematch.offered_by === view.seat
    ? { text: `Waiting for ${other} to accept.`, buttons: [button("Withdraw the offer", false)] }
    : {
        text: `${other} offers a rematch.`,
        buttons: [button("Accept", true), button("Decline", false)],
      };
}
