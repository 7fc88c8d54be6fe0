// A match's settings in words.

/** @import { Settings } from "./types.js" */

import { capitalised } from "./calls.js";

/** @type {[number, string][]} */
const UNITS = [
  [86400, "d"],
  [3600, "h"],
  [60, "m"],
];

/**
 * "2 players · 5m/turn · CPU: Medium · Log: Basic log", and then whatever is not standard.
 * @param {Settings} settings
 */
export function describeSettings(settings) {
  const seconds = settings.turn_seconds;
  const [size, unit] = UNITS.find(([size]) => seconds && seconds % size === 0) ?? [1, "s"];
  return [
    "2 players",
    seconds ? `${seconds / size}${unit}/turn` : settings.opponent === "human" && "No clock",
    `CPU: ${capitalised(settings.cpu)}`,
    `Log: ${capitalised(settings.log)} log`,
    settings.private && "Private",
    settings.rated && "Rated",
    settings.best_of > 1 && `Best of ${settings.best_of}`,
    settings.target !== 121 && `To ${settings.target}`,
    { auto: "", manual: "Count by hand", muggins: "Muggins" }[settings.counting],
    settings.crib_flush === 4 && "Four-card crib flush",
    settings.next_dealer === "alternate" && "First deal alternates",
    settings.skunks_count_double && "Skunks count double",
  ]
    .filter(Boolean)
    .join(" · ");
}
