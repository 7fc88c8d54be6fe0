// A match's settings as short phrases, for the home page's lists and forms.

/** @import { Settings } from "../../lib/types.js" */

import { capitalised } from "../../lib/calls.js";
import { GAMES, inUnits, unusualRules } from "../../lib/settings.js";
import { h } from "../../ui/dom.js";

/**
 * A panel's settings line, which names each thing that it opens to change, usual or not:
 * "2 players · 5m/turn · CPU: Medium · Log: Basic log".
 * @param {Settings} settings
 */
export function summary(settings) {
  const { variant, turn_seconds, opponent, cpu, names, log } = settings;
  const [length, unit] = inUnits(turn_seconds ?? 0);
  return [
    GAMES[variant].phrase,
    length ? `${length}${unit[0]}/turn` : opponent === "human" && "No clock",
    (names?.includes(null) ?? true) && `CPU: ${capitalised(cpu)}`,
    `Log: ${capitalised(log)} log`,
    ...unusualRules(settings),
    opponent === "cpu" && !settings.private && "Others can watch",
  ].flatMap((phrase) => phrase || []);
}

/**
 * Phrases with dots between, which wrap only at the dots.
 * @param {string[]} phrases
 */
export const dotted = (phrases) =>
  phrases.flatMap((phrase, index) => [
    h("span", { class: "phrase" }, index < phrases.length - 1 ? `${phrase} ·` : phrase),
    index < phrases.length - 1 && " ",
  ]);
