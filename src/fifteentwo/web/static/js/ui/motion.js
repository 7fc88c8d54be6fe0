// How long things take to move on the screen.

import { paced } from "../lib/preferences.js";

/**
 * How long a movement lasts at the chosen speed, or 0 for someone who asks for reduced motion.
 * @param {number} ms at normal speed
 */
export const motion = (ms) =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : paced(ms);
