// The hand counter.

/** @import { HandCount } from "../../lib/types.js" */

import { several } from "../../lib/calls.js";
import { paced } from "../../lib/preferences.js";
import { h } from "../../ui/dom.js";
import { shareButton } from "../../ui/share-hand.js";
import { connectAnalyser } from "./analyser-form.js";
import { drawCount } from "./draw-count.js";

const ITEM_MS = 1100;

/** Marks the count that is being said. A newer count replaces the mark, which stops the older. */
let saying = {};

connectAnalyser({ route: "count", field: "cards", cards: 5, show });

/**
 * @param {HandCount} count
 * @returns {[string, ...HTMLElement[]]}
 */
function show(count) {
  const hand = drawCount(count);
  const phrases = count.call.split(", ");

  /** @param {boolean} voiced */
  async function say(voiced) {
    const turn = {};
    saying = turn;
    globalThis.speechSynthesis?.cancel();
    for (let step = 0; step < hand.steps && saying === turn; step++) {
      hand.say(step);
      const pause = voiced ? ITEM_MS : paced(ITEM_MS);
      await Promise.all([wait(pause), voiced && speak(phrases[step])]);
    }
    if (saying === turn) hand.say(hand.steps);
  }

  say(false);
  return [
    `${several(count.total, "point")}.`,
    h(
      "div",
      { class: "panel stack" },
      h("div", { class: "baize situation" }, hand.element),
      h("p", { class: "row-title" }, `“${count.call}”`),
      h(
        "p",
        { class: "row" },
        hand.steps > 0 &&
          h("button", { type: "button", onclick: () => say(true) }, "Count it aloud"),
        shareButton(count),
      ),
    ),
  ];
}

/** @param {number} ms */
function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Says a phrase aloud. The wait has a limit, as a device with no voice never reports the end.
 * @param {string} phrase
 */
function speak(phrase) {
  if (!globalThis.speechSynthesis) return null;
  const speech = Object.assign(new SpeechSynthesisUtterance(phrase), { lang: "en" });
  const ended = new Promise((resolve) => {
    speech.onend = speech.onerror = resolve;
  });
  speechSynthesis.speak(speech);
  return Promise.race([ended, wait(3 * ITEM_MS)]);
}
