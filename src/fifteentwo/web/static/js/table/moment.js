// What every part of the table is drawn from. Use with `@import`; nothing here runs.

/** @import { Card, Prompt, View } from "../lib/types.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Moment
 * @property {View} view The server's newest word, which may be ahead of the scene.
 * @property {Scene} scene
 * @property {Words} words
 * @property {number} near The seat at the bottom of the screen.
 * @property {number[]} waiting The seats that the scene is waiting for.
 * @property {boolean} holding Whether the table waits for a tap to move on.
 * @property {number} step The item being said of the hand on show.
 * @property {Prompt | null} prompt What the player can answer now.
 * @property {Card[]} chosen
 * @property {number | null} points The count or call entered so far.
 */

export {};
