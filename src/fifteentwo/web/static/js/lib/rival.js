// Asking what Rival has learned of this player.

/** @import { RivalReport } from "./types.js" */

import { get } from "./api.js";

const ASK_AGAIN_MS = 1500;

/**
 * Gives `show` each report until Rival has no games left to study, or `show` returns false.
 * @param {(report: RivalReport) => boolean | undefined} show
 */
export async function followStudy(show) {
  for (;;) {
    /** @type {RivalReport} */
    const report = await get("/me/rival");
    if (show(report) === false || !report.pending) return;
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

/** @param {Pick<RivalReport, "games" | "pending">} report */
export function studied({ games, pending }) {
  if (pending) return `Rival is studying your games: ${pending.toLocaleString("en")} to go…`;
  if (!games) return "Rival has studied none of your games yet.";
  return `Rival has studied ${games.toLocaleString("en")} of your games.`;
}
