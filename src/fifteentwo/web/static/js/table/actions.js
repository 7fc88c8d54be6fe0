// The line that says what is happening, and the one button that moves things on.

/** @import { Moment } from "./moment.js" */

import { paced } from "../lib/preferences.js";
import { cardText } from "../ui/cards.js";
import { byId, setText } from "../ui/dom.js";
import { announce } from "./remark.js";
import { showName } from "./show.js";

/** The second half of a double tap comes within this time. */
const DOUBLE_TAP_MS = 350;

/** @typedef {"cut" | "confirm" | "proceed"} Action */

/** @param {Record<Action, () => void>} on */
export function createActions(on) {
  const button = byId("primary", HTMLButtonElement);
  /** @type {ReturnType<typeof primary>} */
  let offered = null;
  let tapped = { action: "", at: 0 };
  let timer = 0;
  let announced = "";

  button.addEventListener("click", () => {
    if (!offered || button.getAttribute("aria-disabled") === "true") return;
    tapped = { action: offered.action, at: performance.now() };
    on[offered.action]();
  });

  /** A button that has just changed under the finger waits a moment before it can be pressed. */
  function enable() {
    clearTimeout(timer);
    const rest = offered?.action === tapped.action ? paced(DOUBLE_TAP_MS) : DOUBLE_TAP_MS;
    const left = tapped.at ? tapped.at + rest - performance.now() : 0;
    button.setAttribute("aria-disabled", String(!offered?.ready || left > 0));
    if (left > 0) timer = setTimeout(enable, left);
  }

  /** @param {Moment} moment */
  return function draw(moment) {
    const { view, scene, prompt } = moment;
    offered = primary(moment);
    // Choosing something in between shows that the next press is meant.
    if (prompt && (moment.chosen.length || moment.points)) tapped.at = 0;
    button.hidden = !offered;
    button.classList.toggle("ready", offered?.ready === true);
    setText(button, offered?.label ?? "");
    enable();
    const line = status(moment);
    setText(byId("status"), line);
    byId("status").classList.toggle("asks", prompt !== null);
    byId("hint").hidden =
      !view.players[1]?.cpu || view.seat === null || !["discard", "play"].includes(scene.phase);
    byId("hint").setAttribute("aria-disabled", String(!prompt));
    if (prompt && announced !== String(prompt.id)) {
      announced = String(prompt.id);
      announce(prompt.type === "play" ? `${line}. The count is ${scene.count}.` : `${line}.`);
    }
  };
}

/**
 * @param {Moment} moment
 * @returns {{label: string, action: Action, ready: boolean} | null}
 */
function primary({ scene, view, prompt, holding, chosen, points }) {
  /** @type {(label: string, action?: Action, ready?: boolean) => ReturnType<typeof primary>} */
  const offer = (label, action = "confirm", ready = true) => ({ label, action, ready });
  if (holding && scene.phase === "over") {
    return offer("Next game", view.prompt?.type === "cut" ? "cut" : "proceed");
  }
  if (holding) {
    const last = scene.shows.length === 3 && view.status === "playing" && view.game === scene.game;
    return offer(last ? "Next deal" : "Next", "proceed");
  }
  switch (prompt?.type) {
    case "cut":
      return offer("Cut", "cut");
    case "discard":
      return offer("Lay away", "confirm", chosen.length === 2);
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

/** @param {Moment} moment */
function status({ scene, view, words, prompt, waiting, holding, chosen }) {
  const show = scene.shows.at(-1);
  switch (prompt?.type) {
    case "cut":
      return "Cut the deck to begin";
    case "discard": {
      const crib = scene.dealer === view.seat ? "your crib" : "their crib";
      return [`Choose two for ${crib}`, "Choose one more", `For ${crib}`][chosen.length];
    }
    case "play":
      return scene.plays.length === scene.spent ? "Your lead" : "Your turn";
    case "count":
      return `Count your ${prompt.crib ? "crib" : "hand"}`;
    case "muggins":
      return `${prompt.claim} claimed. How many missed?`;
  }
  if (holding && scene.phase === "show" && show) {
    const pegged = show.pegged.find(({ reason }) => reason === "hand" || reason === "crib");
    return pegged ? `${words.does(show.seat, "peg")} ${pegged.points}` : showName(show, words);
  }
  const others = waiting.filter((seat) => seat !== view.seat);
  const watching = view.seat === null && view.status === "playing" ? "Watching. " : "";
  if (!others.length) return watching;
  if (view.preparing) return "The CPU is warming up. One moment…";
  if (others.length === 2) return `${watching}Waiting for both players`;
  const name = words.name(others[0]);
  const doing = { cut: "to cut", discard: "to lay away", play: "to play" }[String(scene.phase)];
  return `${watching}${name} ${doing ?? (show?.claim === undefined ? "is counting" : "is checking the count")}`;
}
