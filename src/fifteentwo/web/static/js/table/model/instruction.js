// What the player is told to do, and the one button that moves things on.

/** @import { Moment } from "./moment.js" */

import { inWords } from "../../lib/calls.js";
import { cardText } from "../../lib/cards.js";

/** @typedef {"cut" | "confirm" | "proceed"} Action */
/** @typedef {{label: string, action: Action, ready: boolean}} Offer */

/** @type {(label: string, action?: Action, ready?: boolean) => Offer} */
const offer = (label, action = "confirm", ready = true) => ({ label, action, ready });

/**
 * What the main button says and does, or null if there is none.
 * @param {Moment} moment
 */
export function mainButton({ scene, view, prompt, holding, chosen, points }) {
  if (holding && scene.phase === "over") {
    return offer("Next game", view.prompt?.type === "cut" ? "cut" : "proceed");
  }
  if (holding) {
    const goesOn = view.status === "playing" && view.game === scene.game;
    const last = scene.shows.length === scene.showOrder.length;
    return offer(last && goesOn ? "Next deal" : "Next", "proceed");
  }
  switch (prompt?.type) {
    case "cut":
      return offer("Cut", "cut");
    case "discard":
      return offer("Lay away", "confirm", chosen.length === prompt.number);
    case "play":
      return chosen.length ? offer(`Play ${cardText(chosen[0])}`) : null;
    case "count":
      return offer(points === null ? "Count" : `Count ${points}`, "confirm", points !== null);
    case "muggins":
      return offer(points ? `Muggins for ${points}` : "None missed");
    default:
      return null;
  }
}

/**
 * What the player is asked for, or else what is happening.
 * @param {Moment} moment
 */
export function instruction(moment) {
  const { scene, view, words, prompt, waiting, holding, chosen, nextDealer } = moment;
  const show = scene.shows.at(-1);
  switch (prompt?.type) {
    case "cut":
      return "Cut the deck to begin";
    case "discard": {
      const crib = scene.dealer === view.seat ? "your crib" : "their crib";
      const left = prompt.number - chosen.length;
      if (left === 0) return `For ${crib}`;
      return `Choose ${inWords(left)} ${chosen.length ? "more" : `for ${crib}`}`;
    }
    case "play":
      return scene.plays.length === scene.spent ? "Your lead" : "Your turn";
    case "count":
      return `Count your ${prompt.crib ? "crib" : "hand"}`;
    case "muggins":
      return `Muggins? Any more than ${prompt.claim}?`;
  }
  if (holding && scene.phase === "show" && show) {
    const pegged = show.pegged.find(({ reason }) => reason === "hand" || reason === "crib");
    const last = scene.shows.length === scene.showOrder.length;
    if (last && nextDealer !== null) return `${words.does(nextDealer, "deal")} next`;
    return pegged ? `${words.does(show.seat, "peg")} ${pegged.points}` : words.shown(show);
  }
  const others = waiting.filter((seat) => seat !== view.seat);
  const watching = view.seat === null && view.status === "playing" ? "Watching. " : "";
  if (!others.length) return watching;
  if (view.preparing) return "The CPU is warming up. One moment…";
  if (others.length > 1) return `${watching}Waiting for both players`;
  if (view.players[others[0]]?.connected === false) {
    return `${watching}Waiting for ${words.name(others[0])}, who is away`;
  }
  const counting = show?.claim === undefined ? "is counting" : "is checking the count";
  const doing = { cut: "to cut", discard: "to lay away", play: "to play" }[String(scene.phase)];
  return `${watching}${words.name(others[0])} ${doing ?? counting}`;
}
