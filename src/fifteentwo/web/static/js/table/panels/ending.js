// The end of a game: who won and how, and what to do next.

/** @import { PlayedFeed } from "../feeds/feed.js" */
/** @import { Moment } from "../model/moment.js" */
/** @import { Panel } from "./panels.js" */

import { explain } from "../../lib/api.js";
import { SUITS } from "../../lib/cards.js";
import { followStudy, studied } from "../../lib/rival.js";
import { fill, h, setText } from "../../ui/dom.js";
import { motion } from "../../ui/motion.js";
import { suitMark } from "../../ui/suits.js";
import { DOUBLE_TAP_MS } from "../../ui/taps.js";
import { sidesInOrder } from "../model/moment.js";
import {
  calledOff,
  headline,
  howItEnded,
  ratingNews,
  skunkNews,
  tally,
  whoLeft,
} from "../model/result.js";
import { fullName, listed, otherAccounts, sharing } from "../model/words.js";
import { notice } from "./notice.js";

const FALLING_SUITS = 28;
/** A name longer than this needs smaller type for the result to fit a phone. */
const SHORT_NAME = 14;

/**
 * @param {Moment} moment
 * @param {{rematch: (accept: boolean) => void, openLastDeal: () => void}} on
 * @param {PlayedFeed["ask"]} ask
 * @returns {Panel}
 */
export function endingPanel(moment, on, ask) {
  const { scene, view, words } = moment;
  const sides = sidesInOrder(view);
  const { result } = scene;
  const declined = view.challenged?.filter((one) => one.answer === "declined") ?? [];
  if (!result && declined.length && declined.length === view.challenged?.length) {
    return notice(
      "The challenge was declined",
      `${listed(declined.map(fullName))} will not play this time.`,
    );
  }
  if (!result) {
    const why =
      view.ending === "expired" ? "Nobody took the seat in time." : "The host withdrew it.";
    return notice("This match is no longer on offer", why);
  }
  if (view.called_off) return notice("The match was called off", calledOff(moment));
  const winners = result.winner === null ? [] : words.sideOf(result.winner);
  const here = (/** @type {number} */ seat) => sharing(view) && !view.players[seat]?.cpu;
  const won = view.seat !== null && winners.some((seat) => words.mine(seat) || here(seat));
  const scores = sides.map((seat) =>
    h(
      "div",
      { class: `${words.lane(seat)}${winners.includes(seat) ? " winner" : ""}` },
      h("b", {}, result.scores[seat]),
      h("span", {}, h("span", { class: "peg-dot" }), words.side(seat)),
    ),
  );
  const offer = h("p", { class: "ending-offer", role: "status" });
  const rating = h("p", { class: "ending-rating", role: "status" });
  if (view.settings.rated && scene.matchOver && result.winner !== null) {
    ask("rating-changes").then(
      ({ changes }) => setText(rating, ratingNews(changes, moment)),
      (error) => setText(rating, `The new rating could not be fetched. ${explain(error)}`),
    );
  }
  const again = h("div", { class: "ending-again" });
  const element = h(
    "div",
    { class: won ? "panel ending won" : "panel ending" },
    h("h2", {}, headline(moment)),
    h("div", { class: "ending-scores" }, scores),
    h(
      "p",
      {},
      result.skunk > 0 && h("span", { class: "badge" }, skunkNews(result, moment)),
      ` ${howItEnded(moment)} ${whoLeft(moment)}`.trimEnd(),
    ),
    view.settings.best_of > 1 && h("p", { class: "ending-tally" }, tally(moment)),
    view.assisted && h("p", { class: "soft small" }, "Assisted by the coach"),
    rating,
    view.seat !== null && view.players.some((player) => player?.cpu === "rival") && rivalNews(),
    offer,
    again,
    h(
      "div",
      { class: "ending-links" },
      view.seat !== null &&
        h("a", { class: "button", href: `/matches/${view.id}/games/${result.game}` }, "Review"),
      scene.lastDeal.length > 0 &&
        h("button", { type: "button", onclick: on.openLastDeal }, "Last deal"),
      h("a", { class: "button", href: "/" }, "Home"),
    ),
  );
  element.classList.toggle(
    "long-names",
    sides.some((seat) => words.side(seat).length > SHORT_NAME),
  );
  if (won && motion(1)) celebrate();
  let drawn = "";
  return {
    element,
    update(now) {
      const state = JSON.stringify([
        now.view.rematch,
        now.view.players.map((player) => player?.gone),
      ]);
      if (!scene.matchOver || state === drawn) return;
      const refused = drawn !== "" && !now.view.rematch ? "No rematch for now." : "";
      drawn = state;
      const { text, buttons } = rematch(now, on.rematch);
      setText(offer, text || refused);
      fill(again, buttons);
    },
  };
}

/** How many games Rival has studied, with this one, as a link to what it has noticed. */
function rivalNews() {
  const link = h("a", { class: "ending-rival", href: "/rival" }, "What Rival knows");
  // A failure needs no message here, as the link still leads to a page that will give one.
  followStudy((report) => {
    if (!report.pending) setText(link, studied(report));
    return link.isConnected;
  }).catch(explain);
  return link;
}

/** Suits fall past the result, once. */
function celebrate() {
  const suits = Array.from({ length: FALLING_SUITS }, (_, index) => {
    const suit = h("i", {}, suitMark(SUITS[index % SUITS.length]));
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
 * @param {Moment} moment
 * @param {(accept: boolean) => void} answer
 */
function rematch({ view, words }, answer) {
  /** @type {(label: string, accept: boolean) => HTMLElement} */
  const button = (label, accept) => {
    const look = accept ? "primary large" : "large";
    const element = h("button", { type: "button", class: look, "aria-disabled": true }, label);
    // A new button rests at first, so that a double tap on the one before it cannot press it.
    setTimeout(() => {
      element.removeAttribute("aria-disabled");
      element.onclick = () => answer(accept);
    }, DOUBLE_TAP_MS);
    return element;
  };
  if (view.rematch?.match) {
    const href = `/matches/${view.rematch.match}`;
    return {
      text: "",
      buttons: [h("a", { class: "button primary large", href }, "Go to the rematch")],
    };
  }
  if (view.seat === null) return { text: "", buttons: [] };
  const { players, seat } = view;
  if (players.some((player) => player?.gone && !player.left)) {
    const who = players.length > 2 ? "A player" : "Your opponent";
    return { text: `${who} has left the site, so there can be no rematch.`, buttons: [] };
  }
  // Whoever left the match is not waited for.
  const others = players.flatMap((player, at) => (at === seat || player?.cpu ? [] : [at]));
  if (!view.rematch) {
    const alone = sharing(view) || !others.length;
    const replay = view.settings.start ? "Again from that score" : "Play again";
    const again = button(alone ? replay : "Offer a rematch", true);
    const names = players[seat]?.guest ? [] : otherAccounts(view).map(({ name }) => ["name", name]);
    const href = `/challenge?${new URLSearchParams(names)}`;
    return {
      text: "",
      buttons: [again, names.length > 0 && h("a", { class: "button", href }, "New challenge")],
    };
  }
  const { offered_by, agreed = [offered_by] } = view.rematch;
  if (!agreed.includes(seat)) {
    const buttons = [
      button("Accept", true),
      ...(players[seat]?.left ? [] : [button("Decline", false)]),
    ];
    return { text: `${words.person(offered_by)} offers a rematch.`, buttons };
  }
  const awaited = listed(others.filter((at) => !agreed.includes(at)).map(words.name));
  const leave = offered_by === seat ? "Withdraw the offer" : "Call it off";
  return { text: `Waiting for ${awaited} to accept.`, buttons: [button(leave, false)] };
}
