// A match's settings in words.

/** @import { Settings } from "./types.js" */

import { capitalised, several } from "./calls.js";

/** @type {[number, string][]} */
const UNITS = [
  [86400, "day"],
  [3600, "hour"],
  [60, "minute"],
];

/** @type {Record<Settings["variant"], {players: number, phrase: string}>} */
export const GAMES = {
  standard: { players: 2, phrase: "2 players" },
  three_hand: { players: 3, phrase: "3 players" },
  partners: { players: 4, phrase: "4 players, as partners" },
  five_card: { players: 2, phrase: "2 players, five-card" },
  lowball: { players: 2, phrase: "2 players, lowball" },
};

/** @param {Settings["variant"]} variant */
export const usualTarget = (variant) => (variant === "five_card" ? 61 : 121);

/** Whether a turn is a matter of minutes. @param {{turn_seconds?: number | null}} settings */
export const isFast = ({ turn_seconds }) => Boolean(turn_seconds && turn_seconds < 3600);

/**
 * Whether people play it over hours or days, and come to the table only for their turns.
 * @param {{opponent?: string, turn_seconds?: number | null}} settings
 */
export const isSlow = (settings) => settings.opponent === "human" && !isFast(settings);

/**
 * A reminder, for the one game that is not a race to the target.
 * @param {{variant?: string | null, target: number}} settings
 */
export const aimOf = ({ variant, target }) =>
  variant === "lowball" ? `In lowball, the first to ${target} loses.` : "";

/**
 * The part of How to Play that teaches this game.
 * @param {Settings} settings
 */
export const rulesAddress = ({ variant }) =>
  variant === "standard" ? "/rules" : `/rules#${variant}`;

/**
 * A turn's length in its largest whole unit, such as 5 and "minute".
 * @param {number} seconds
 * @returns {[number, string]}
 */
export function inUnits(seconds) {
  const [size, unit] = UNITS.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return [seconds / size, unit];
}

/**
 * A phrase for each rule that is not the usual one.
 * @param {Settings} settings
 */
export const unusualRules = (settings) =>
  [
    settings.opponent === "local" && "On one device",
    settings.rated && "Rated",
    settings.start && `From ${settings.start.join("–")}`,
    settings.best_of > 1 &&
      (settings.variant === "three_hand"
        ? `First to ${(settings.best_of + 1) / 2} games`
        : `Best of ${settings.best_of}`),
    settings.target !== usualTarget(settings.variant) && `To ${settings.target}`,
    { auto: "", manual: "Count by hand", muggins: "Muggins", tournament: "Tournament muggins" }[
      settings.counting
    ],
    settings.crib_flush === 4 && "Four-card crib flush",
    settings.next_dealer === "alternate" && "First deal alternates",
    settings.skunks_count_double && "Skunks count double",
  ].flatMap((phrase) => phrase || []);

/**
 * What tells this match from a single standard game.
 * @param {Settings} settings
 */
export const differences = (settings) => [
  ...(settings.variant === "standard" ? [] : [GAMES[settings.variant].phrase]),
  ...unusualRules(settings),
];

/**
 * What someone should know before they sit down: "2 players", "5 minutes a turn", "Rated".
 * @param {Settings} settings
 */
export function termsOf(settings) {
  const { variant, turn_seconds, opponent, cpu, names, log } = settings;
  const cpuMaySit =
    opponent === "cpu" || (GAMES[variant].players > 2 && (names?.includes(null) ?? true));
  return [
    GAMES[variant].phrase,
    turn_seconds
      ? `${several(...inUnits(turn_seconds))} a turn`
      : opponent === "human" && "No clock",
    cpuMaySit && `${capitalised(cpu)} CPU`,
    ...unusualRules(settings),
    log === "detailed" && "Detailed log",
  ].flatMap((phrase) => phrase || []);
}

/** @param {Settings} settings */
export const describeSettings = (settings) =>
  [
    ...termsOf(settings),
    ...(settings.private && settings.opponent === "human" ? ["Private"] : []),
  ].join(" · ");
