// The page of a player's bests.

/** @import { BestHand, PersonalBests, Victor } from "../../lib/types.js" */

import { explain, get } from "../../lib/api.js";
import { several } from "../../lib/calls.js";
import { dailyRun } from "../../lib/daily-run.js";
import { cardRow } from "../../ui/cards.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { figures, listedName } from "../../ui/lists.js";
import { shareButton } from "../../ui/share-hand.js";
import { drawLuck, verdict } from "./luck.js";

const ASK_AGAIN_MS = 1500;

/** The hands on show. They are drawn again only if they change, so that their buttons keep focus. */
let handsDrawn = "";

async function refresh() {
  try {
    /** @type {PersonalBests} */
    const bests = await get("/me/bests");
    draw(bests);
    setText(byId("news"), "Still going through your cards…");
    byId("news").hidden = !bests.pending;
    if (bests.pending) setTimeout(refresh, ASK_AGAIN_MS);
  } catch (error) {
    setText(byId("news"), explain(error));
  }
}

/** @param {PersonalBests} bests */
function draw(bests) {
  const { played, luck } = bests;
  byId("no-games").hidden = played > 0;
  for (const id of ["totals", "beaten", "counted"]) byId(id).hidden = played === 0;
  drawFigures("totals", {
    Games: played,
    Won: bests.won,
    "Winning streak": bests.streak,
    "Longest streak": bests.longest_streak,
    Skunks: bests.skunks_won,
    Skunked: bests.skunks_lost,
  });
  const hands = [bests.best_hand, bests.best_crib].flatMap((hand) => hand ?? []);
  byId("hands").hidden = hands.length === 0;
  if (JSON.stringify(hands) !== handsDrawn) fill(byId("hands"), hands.map(drawHand));
  handsDrawn = JSON.stringify(hands);
  fill(
    byId("beaten-by"),
    bests.beaten_by.length
      ? h("ol", { class: "rows" }, bests.beaten_by.map(drawVictor))
      : h("p", {}, "Nobody has beaten you yet."),
  );
  byId("luck").hidden = luck.every(({ mine }) => mine.deals === 0);
  setText(byId("luck-verdict"), verdict(luck));
  fill(byId("measures"), luck.map(drawLuck));
  const which = played < bests.most_games ? "your" : "your latest";
  setText(
    byId("counted"),
    `From ${which} ${several(played, "standard game")} for two. Games from a set score are left out.`,
  );
}

/** @type {(id: string, named: Record<string, number>) => void} */
const drawFigures = (id, named) => fill(byId(id), figures(named));

/** @param {BestHand} hand */
function drawHand(hand) {
  const kind = hand.crib ? "crib" : "hand";
  const day = new Date(hand.finished).toLocaleDateString([], { dateStyle: "long" });
  return h(
    "section",
    { class: "panel stack best-hand", "aria-label": `Best ${kind}` },
    h("h2", {}, `Best ${kind}: ${hand.total}`),
    h("div", { class: "baize" }, cardRow([...hand.cards, hand.starter])),
    h("p", { class: "soft" }, `${day}, deal ${hand.deal}. The last card is the starter.`),
    h(
      "p",
      { class: "row" },
      h(
        "a",
        { class: "button", href: `/matches/${hand.match}/games/${hand.game}` },
        "See the game",
      ),
      shareButton(hand),
    ),
  );
}

/** @param {Victor} victor */
const drawVictor = ({ won, lost, ...player }) =>
  h(
    "li",
    { class: "person" },
    h("span", { class: "row-title" }, listedName(player)),
    h("span", { class: "row-note" }, `beat you in ${lost} of ${several(won + lost, "game")}`),
  );

// This also runs when the player comes Back from answering today's hand.
function drawRun() {
  const { days, longest } = dailyRun();
  drawFigures("daily-run", { "Days in a row": days, "Longest run": longest });
}

drawRun();
addEventListener("pageshow", drawRun);
if ("hasPlayer" in document.body.dataset) refresh();
