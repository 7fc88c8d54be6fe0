// The cards on the baize: the hands, the deck, the crib and the play.

/** @import { Card } from "../../lib/types.js" */
/** @import { Company } from "../feeds/feed.js" */
/** @import { Picture } from "../model/moment.js" */

import { cardBack, cardFace, cardName } from "../../ui/cards.js";
import { fill, h, setText } from "../../ui/dom.js";
import { seatsInOrder } from "../model/moment.js";
import { arrange, glide, turnUp } from "./glide.js";
import { drawBacks, drawOpenHand, drawOwnHand, heldKey, markOwnHand } from "./hands.js";
import { button, PLACES } from "./parts.js";

/** How much room a card turned aside takes in the row, and the gap after the last of them. */
const [SPENT_STEP, SPENT_GAP] = [0.55, 0.75];
/** A longer name than this does not fit under the crib, which is only a card wide. */
const CRIB_LABEL_LETTERS = 6;

/**
 * @param {Company} company
 * @param {{tap: (card: Card, byKey: boolean) => void, openLastDeal: () => void}} [on] left out if nobody plays
 */
export function createFelt(company, on) {
  const sides = seatsInOrder(company).map((seat, index) => ({
    seat,
    hand: h("div", { class: index ? `${PLACES[index]}-hand` : "hand", role: "group" }),
    call: h("p", { class: `call ${PLACES[index]} lane-${seat}`, hidden: true }),
  }));
  const [near, ...others] = sides;
  const [deck, crib, play] = [createDeck(), createCrib(), createPlay()];
  const note = on && createDealNote(on.openLastDeal);
  const element = h(
    "div",
    { class: "felt", hidden: true },
    h(
      "div",
      { class: "felt-grid" },
      others.map(({ hand }) => hand),
      deck.element,
      on && crib.element,
      h(
        "div",
        { class: "middle" },
        note?.element,
        others.map(({ call }) => call),
        play.element,
        near.call,
      ),
      near.hand,
    ),
  );
  let drawn = -1;
  let deal = "";

  /** @param {Picture} picture */
  function layOut(picture) {
    const { scene } = picture;
    const current = `${scene.game}.${scene.deal}`;
    if (current !== deal)
      for (const row of [play.row, crib.row, ...sides.map((s) => s.hand)]) fill(row);
    deal = current;
    // In a game that is played, panels take the felt's place for everything but these two phases.
    element.hidden = on ? scene.phase !== "discard" && scene.phase !== "play" : !scene.deal;
    if (element.hidden) return;
    element.dataset.crib = PLACES[picture.seats.indexOf(scene.dealer ?? 0)];
    for (const { seat, hand, call } of sides) {
      if (!scene.hands[seat]) drawBacks(hand, seat, picture);
      else if (on) drawOwnHand(hand, seat, picture, on.tap);
      else drawOpenHand(hand, seat, picture);
      drawCall(call, seat, picture);
    }
    for (const part of [deck, crib, play, note]) part?.draw(picture);
  }

  /** @param {Picture} picture */
  function draw(picture) {
    if (drawn < 0) layOut(picture);
    else if (drawn !== picture.scene.seq) glide(element, () => layOut(picture));
    drawn = picture.scene.seq;
    markOwnHand(near.hand, near.seat, picture);
  }

  return { element, draw };
}

function createDeck() {
  const label = h("span", { class: "pile-label" });
  const top = h("span", { class: "spot", "data-key": "deck" });
  return {
    element: h("div", { class: "stack-of deck" }, label, top),
    /** @param {Picture} picture */
    draw({ scene: { starter, lit } }) {
      if (top.dataset.card !== (starter ?? "")) {
        top.dataset.card = starter ?? "";
        const card = starter ? cardFace(starter) : cardBack();
        fill(top, card);
        if (starter) turnUp(card);
      }
      top.firstElementChild?.classList.toggle("lit", lit.includes(starter ?? ""));
      setText(label, starter ? "Starter" : "Deck");
    },
  };
}

function createCrib() {
  const label = h("span", { class: "pile-label" });
  const row = h("span", { class: "crib-cards" });
  return {
    element: h("div", { class: "stack-of crib" }, label, row),
    row,
    /** @param {Picture} picture */
    draw({ scene, company, words }) {
      const keys = scene.crib.map((_, index) => `crib-${index}`);
      arrange(row, keys, (_, index) => {
        const { seat, card, place } = scene.crib[index];
        return { card: cardBack(), from: card ?? heldKey(seat, place) };
      });
      const whose = words.whose(scene.dealer ?? 0);
      const unnamed = company.seat === null ? "Crib" : "Their crib";
      setText(label, whose.length <= CRIB_LABEL_LETTERS ? `${whose} crib` : unnamed);
    },
  };
}

/**
 * Says whose crib it is, while the players lay away.
 * @param {() => void} openLastDeal
 */
function createDealNote(openLastDeal) {
  const [heading, advice] = [h("h2"), h("p")];
  const again = button("", openLastDeal, "See the last deal");
  const element = h("div", { class: "deal-note" }, heading, advice, again);
  return {
    element,
    /** @param {Picture} picture */
    draw({ scene, company, words }) {
      const dealer = scene.dealer ?? 0;
      const owner = dealer === company.seat ? "you" : words.name(dealer);
      element.hidden = scene.phase !== "discard";
      setText(heading, words.shown({ seat: dealer, crib: true }));
      setText(advice, `The cards laid away count for ${owner}.`);
      again.hidden = !scene.lastDeal.length;
    },
  };
}

/** One row in the order of play, with each card on its player's side of it, and then the count. */
function createPlay() {
  const row = h("div", { class: "plays", role: "group", "aria-label": "Cards played, in order" });
  const total = h("b");
  const element = h("div", { class: "play" }, row);
  const count = h(
    "p",
    { class: "count", "data-key": "count" },
    h("span", { class: "pile-label" }, "Count"),
    " ",
    total,
  );

  /** @param {Picture} picture */
  function draw({ scene, seats, words }) {
    const { plays, spent, lit, held } = scene;
    /** @param {number} index */
    const along = (index) =>
      index < spent
        ? index * SPENT_STEP
        : spent * SPENT_STEP + (spent && SPENT_GAP) + index - spent;
    const length = along(Math.max(plays.length - 1, spent));
    element.style.setProperty("--length", String(Math.max(length, 1)));
    // The count stands just past the newest card, or where the next lead will go.
    const last = plays.length > spent ? length : length - 1;
    element.style.setProperty("--last", String(last - length / 2));
    const keys = plays.map(({ card }) => card);
    arrange(row, keys, (card, index) => {
      const { seat } = plays[index];
      return { card: cardFace(card), from: heldKey(seat, held[seat]) };
    }).forEach((spot, index) => {
      const { seat, card } = plays[index];
      const aside = index < spent;
      spot.className = `spot ${PLACES[seats.indexOf(seat)]}${aside ? " spent" : ""}`;
      spot.style.setProperty("--along", String(along(index) - length / 2));
      const label = `${words.name(seat)}: ${cardName(card)}${aside ? ", turned aside" : ""}`;
      spot.firstElementChild?.setAttribute("aria-label", label);
      spot.firstElementChild?.classList.toggle("lit", lit.includes(card));
      spot.firstElementChild?.classList.toggle("dim", aside);
    });
    count.hidden = !scene.starter;
    setText(total, String(scene.count));
  }

  element.append(count);
  return { element, row, draw };
}

/**
 * @param {HTMLElement} bubble
 * @param {number} seat
 * @param {Picture} picture
 */
function drawCall(bubble, seat, { scene }) {
  const call = scene.calls[seat];
  bubble.hidden = !call;
  if (!call) return;
  bubble.classList.toggle("fresh", call.fresh);
  fill(
    bubble,
    h("span", { class: "peg-dot" }),
    call.points > 0 && h("b", {}, `+${call.points}`),
    h("span", {}, call.text),
  );
}
