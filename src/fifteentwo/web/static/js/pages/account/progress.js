// The progress page: a player's reviews, added up.

/** @import { LossTally, Progress } from "../../lib/types.js" */

import { explain, get } from "../../lib/api.js";
import { chart, dot, line, tick } from "../../ui/coach/charts.js";
import { headings, percent, signed } from "../../ui/coach/grades.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { figures } from "../../ui/lists.js";
import { showHabits } from "./habits.js";

const RECENT_GAMES = 10;
const ASK_AGAIN_MS = 1500;

let reviewed = 0;

async function refresh() {
  try {
    /** @type {Progress} */
    const progress = await get("/me/progress");
    const { pending } = progress;
    if (progress.games.length !== reviewed) await showHabits();
    reviewed = progress.games.length;
    draw(progress);
    setText(byId("news"), `The coach has ${pending} more to go over…`);
    byId("news").hidden = !pending;
    if (pending) setTimeout(refresh, ASK_AGAIN_MS);
  } catch (error) {
    setText(byId("news"), explain(error));
  }
}

/** @param {Progress} progress */
function draw(progress) {
  const { played, won, skunks_won, skunks_lost, games, luck, ordinary_luck } = progress;
  byId("no-games").hidden = played > 0;
  byId("progress").hidden = games.length === 0;
  const totals = { Games: played, Won: won, Skunks: skunks_won, Skunked: skunks_lost };
  fill(byId("totals"), figures(totals));
  for (const kind of /** @type {const} */ (["discard", "play"])) {
    const losses = games.map((game) => game[kind]).filter(({ decisions }) => decisions > 0);
    fill(byId(kind), losses.length ? chartLosses(losses) : h("p", {}, "No decisions yet."));
  }
  const parts = /** @type {const} */ (["pegging", "hand", "crib"]);
  const rows = /** @type {const} */ (["dealer", "pone"]).map((role) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `As ${role}`),
      parts.map((part) => {
        const average = role === "pone" && part === "crib" ? null : progress[role][part];
        return h("td", {}, average?.toFixed(1) ?? "–");
      }),
    ),
  );
  fill(byId("averages"), headings("Role", "Pegging", "Hand", "Crib"), h("tbody", {}, rows));
  fill(
    byId("luck"),
    h("p", { class: "row-title" }, `${signed(luck)} games`),
    h(
      "p",
      {},
      `That is what the cards have ${luck < 0 ? "cost" : "given"} you, apart from anyone’s play. `,
      `After this many games, anything within ${ordinary_luck.toFixed(1)} either way is ordinary.`,
    ),
  );
}

/** @param {LossTally[]} games */
function meanLoss(games) {
  const sum = (/** @type {"loss" | "decisions"} */ of) =>
    games.reduce((n, game) => n + game[of], 0);
  return sum("loss") / sum("decisions");
}

/** @param {LossTally[]} games */
function chartLosses(games) {
  const each = games.map((game) => meanLoss([game]));
  const recent = games.map((_, at) => meanLoss(games.slice(0, at + 1).slice(-RECENT_GAMES)));
  const top = Math.max(Math.ceil(Math.max(...each) * 100), 1) / 100;
  const now = percent(recent[recent.length - 1], 2);
  const last = games.length - 1;
  return [
    h("p", {}, "Lately you give up ", h("b", {}, now), " of your winning chance a decision."),
    chart(
      `Loss a decision, from ${percent(recent[0], 2)} in your first game to ${now} lately`,
      [0, top / 2, top].map((level) => percent(level, top > 0.09 ? 0 : 1)),
      each.map((loss, at) => dot(last ? at / last : 0.5, loss / top, "game", 4)),
      line(
        recent.map((loss) => loss / top),
        "trace",
      ),
      last ? [tick(0, "Earlier", "start"), tick(1, "Latest", "end")] : [],
    ),
    h(
      "p",
      { class: "soft small" },
      `Lower is better. Each dot is a game; the line averages the last ${RECENT_GAMES}.`,
    ),
  ];
}

refresh();
