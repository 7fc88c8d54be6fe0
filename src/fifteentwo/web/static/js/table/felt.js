// The cards on the baize during the discard and the play.

/** @import { Card } from "../lib/types.js" */
/** @import { Moment } from "./moment.js" */

import { cardBack, cardButton, cardFace, cardName, sortCards } from "../ui/cards.js";
import { byId, fill, h, setText } from "../ui/dom.js";
import { glide, turnUp } from "./glide.js";

/** How much room a card turned aside takes in the row, and the gap after the last of them. */
const [SPENT_STEP, SPENT_GAP] = [0.55, 0.75];

/** @param {(card: Card) => void} onTap */
export function createFelt(onTap) {
  const felt = byId("felt");
  let drawn = -1;
  let deal = "";

  /** @param {Moment} moment */
  function layOut(moment) {
    const { scene, near, view } = moment;
    const current = `${scene.game}.${scene.deal}`;
    if (current !== deal) for (const id of ["hand", "far-hand", "plays", "crib"]) fill(byId(id));
    deal = current;
    felt.hidden = scene.phase !== "discard" && scene.phase !== "play";
    if (felt.hidden) return;
    felt.dataset.crib = scene.dealer === near ? "near" : "far";
    drawBacks(byId("far-hand"), 1 - near, moment);
    if (view.seat === null) drawBacks(byId("hand"), near, moment);
    else drawHand(moment, onTap);
    drawStarter(moment);
    drawCrib(moment);
    drawPlays(moment);
    drawCalls(moment);
  }

  /** @param {Moment} moment */
  return function draw(moment) {
    if (drawn < 0) layOut(moment);
    else if (drawn !== moment.scene.seq) glide(felt, () => layOut(moment));
    drawn = moment.scene.seq;
    markHand(moment);
  };
}

/**
 * Makes a parent's children match the keys. Those already there stay put, and so keep the focus.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {(key: string, index: number) => {card?: HTMLElement, from?: string}} make
 */
function arrange(parent, keys, make) {
  const spots = /** @type {HTMLElement[]} */ ([...parent.children]);
  for (const spot of spots) if (!keys.includes(spot.dataset.key ?? "")) spot.remove();
  return keys.map((key, index) => {
    const existing = spots.find((spot) => spot.dataset.key === key);
    if (existing) return existing;
    const { card, from } = make(key, index);
    const spot = h("span", { class: "spot", "data-key": key, "data-from": from }, card);
    return parent.insertBefore(spot, parent.children[index] ?? null);
  });
}

/**
 * @param {HTMLElement} parent
 * @param {number} seat
 * @param {Moment} moment
 */
function drawBacks(parent, seat, { scene, words }) {
  const held = scene.held[seat];
  const keys = Array.from({ length: held }, (_, index) => `held-${seat}-${index}`);
  arrange(parent, keys, () => ({ card: cardBack(), from: "deck" })).forEach((spot, index) => {
    spot.style.setProperty("--fan", String(index - (held - 1) / 2));
  });
  parent.setAttribute("role", "img");
  parent.setAttribute("aria-label", `${words.does(seat, "hold")} ${held} of the cards`);
}

/**
 * A played card leaves its place empty, so that no other slides under the finger.
 * @param {Moment} moment
 * @param {(card: Card) => void} onTap
 */
function drawHand({ scene, near }, onTap) {
  const played = scene.plays.filter(({ seat }) => seat === near).map(({ card }) => card);
  const cards = sortCards([...scene.hand, ...played]);
  const keys = cards.map((card) => (played.includes(card) ? `was-${card}` : card));
  byId("hand").dataset.places = String(cards.length);
  arrange(byId("hand"), keys, (key) =>
    scene.hand.includes(key) ? { card: cardButton(key, () => onTap(key)), from: "deck" } : {},
  ).forEach((spot, index) => {
    spot.querySelector("button")?.setAttribute("aria-keyshortcuts", String(index + 1));
    spot.dataset.number = String(index + 1);
  });
}

/** @param {Moment} moment */
function markHand({ prompt, chosen, scene, near }) {
  const saidGo = scene.calls[near]?.points === 0;
  for (const button of byId("hand").querySelectorAll("button")) {
    const card = button.dataset.card ?? "";
    const barred = prompt?.type === "play" ? !prompt.legal.includes(card) : saidGo;
    button.classList.toggle("dim", barred);
    button.setAttribute("aria-disabled", String(!prompt || barred));
    button.setAttribute("aria-pressed", String(chosen.includes(card)));
  }
}

/** @param {Moment} moment */
function drawStarter({ scene: { starter, lit } }) {
  const place = byId("starter");
  if (place.dataset.card !== (starter ?? "")) {
    place.dataset.card = starter ?? "";
    const card = starter ? cardFace(starter) : cardBack();
    fill(place, card);
    if (starter) turnUp(card);
  }
  place.firstElementChild?.classList.toggle("lit", lit.includes(starter ?? ""));
  setText(byId("starter-label"), starter ? "Starter" : "Deck");
}

/** @param {Moment} moment */
function drawCrib({ scene, view, words }) {
  const sources = scene.laid.flatMap((seat) =>
    seat === view.seat ? scene.discards : [`held-${seat}-4`, `held-${seat}-5`],
  );
  const keys = sources.map((_, index) => `crib-${index}`);
  arrange(byId("crib"), keys, (_, index) => ({ card: cardBack(), from: sources[index] }));
  const dealer = scene.dealer ?? 0;
  const [mine, whose] = [dealer === view.seat, words.whose(dealer)];
  // The label is as narrow as a card; the heading has room for any name.
  const short = whose.length <= 6 ? `${whose} crib` : view.seat === null ? "Crib" : "Their crib";
  setText(byId("crib-label"), short);
  byId("deal-note").hidden = scene.phase !== "discard";
  setText(byId("deal-heading"), `${whose} crib`);
  const owner = mine ? "you" : words.name(dealer);
  setText(byId("deal-advice"), `The cards laid away count for ${owner}.`);
  byId("see-last-deal").hidden = !scene.lastDeal.length;
}

/**
 * One row in the order of play, with each card on its player's side of it.
 * @param {Moment} moment
 */
function drawPlays({ scene: { plays, spent, lit, held, count, phase }, near, words }) {
  /** @param {number} index */
  const along = (index) =>
    index < spent ? index * SPENT_STEP : spent * SPENT_STEP + (spent && SPENT_GAP) + index - spent;
  const length = along(Math.max(plays.length - 1, spent));
  const row = byId("plays");
  row.style.setProperty("--length", String(Math.max(length, 1)));
  const keys = plays.map(({ card }) => card);
  arrange(row, keys, (card, index) => {
    const { seat } = plays[index];
    return { card: cardFace(card), from: `held-${seat}-${held[seat]}` };
  }).forEach((spot, index) => {
    const { seat, card } = plays[index];
    const aside = index < spent;
    spot.className = `spot ${seat === near ? "near" : "far"}${aside ? " spent" : ""}`;
    spot.style.setProperty("--along", String(along(index) - length / 2));
    const label = `${words.name(seat)}: ${cardName(card)}${aside ? ", turned aside" : ""}`;
    spot.firstElementChild?.setAttribute("aria-label", label);
    spot.firstElementChild?.classList.toggle("lit", lit.includes(card));
    spot.firstElementChild?.classList.toggle("dim", aside);
  });
  byId("count").hidden = phase !== "play";
  setText(byId("count-value"), String(count));
}

/** @param {Moment} moment */
function drawCalls({ scene, near }) {
  scene.calls.forEach((call, seat) => {
    const bubble = byId(seat === near ? "near-call" : "far-call");
    bubble.hidden = !call;
    bubble.classList.toggle("fresh", call?.fresh === true);
    if (call)
      fill(bubble, call.points > 0 && h("b", {}, `+${call.points}`), h("span", {}, call.text));
  });
}
