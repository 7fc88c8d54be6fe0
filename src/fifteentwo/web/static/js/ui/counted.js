// A counted hand: five cards, and its items in spoken order, each of which lights its cards.

/** @import { Card, ScoreItem } from "../lib/types.js" */

import { capitalised, itemName, spoken } from "../lib/calls.js";
import { cardFace, cardInline, cardName } from "./cards.js";
import { h } from "./dom.js";

/**
 * @typedef {object} CountedHand
 * @property {HTMLElement} element
 * @property {number} steps How many items there are to say.
 * @property {(step: number) => void} say To count aloud: shows items up to this one, and lights
 *   it. -1 shows none; `steps` shows all, unlit, which is how a hand starts.
 */

/**
 * @param {{cards: Card[], starter: Card, items?: ScoreItem[] | null}} hand without items, just the cards
 * @returns {CountedHand}
 */
export function countedHand({ cards, starter, items }) {
  const all = [...cards, starter];
  const faces = all.map(cardFace);
  faces[cards.length].setAttribute("aria-label", `starter: ${cardName(starter)}`);
  const said = spoken(items ?? []);

  /** @param {number} step */
  function light(step) {
    const lit = said[step]?.cards;
    faces.forEach((face, index) => {
      face.classList.toggle("lit", lit?.includes(all[index]) === true);
      face.classList.toggle("dim", lit?.includes(all[index]) === false);
    });
    buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(index === step));
    });
  }

  const buttons = said.map((item, step) => {
    const name = item.kind === "run" ? "a run" : itemName(item);
    const words = item.kind === "fifteen" ? name : `${name} ${step ? "is" : "for"}`;
    const on = () => light(step);
    const off = () => light(-1);
    return h(
      "button",
      {
        type: "button",
        "aria-pressed": false,
        "aria-label": `${words} ${item.total}: ${item.cards.map(cardName).join(", ")}`,
        onclick: on,
        onfocus: on,
        onblur: off,
        onmouseenter: on,
        onmouseleave: off,
      },
      h("span", {}, `${step ? words : capitalised(words)} `, h("b", {}, item.total)),
      h("span", { class: "counted-which" }, item.cards.map(cardInline)),
    );
  });

  const element = h(
    "div",
    { class: "counted" },
    h(
      "div",
      { class: "cards" },
      faces.slice(0, -1),
      h("span", { class: "counted-starter" }, faces.at(-1)),
    ),
    said.length > 0 &&
      h(
        "ol",
        { class: "counted-items" },
        buttons.map((button) => h("li", {}, button)),
      ),
    items?.length === 0 &&
      h("p", { class: "counted-nothing" }, "No score: “nineteen”, as players say."),
  );
  return {
    element,
    steps: said.length,
    say(step) {
      light(step);
      buttons.forEach((button, index) => {
        button.classList.toggle("unsaid", index > step);
      });
    },
  };
}
