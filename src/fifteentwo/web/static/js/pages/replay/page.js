// The replay page. The table, the story, the controls and the review all follow one feed.

import "./share.js";
import { explain } from "../../lib/api.js";
import { mountTable } from "../../table/table.js";
import { attempt } from "../../ui/attempt.js";
import { localiseDates } from "../../ui/dates.js";
import { byId } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { showReview } from "../review/review.js";
import { followAddress } from "./address.js";
import { connectControls } from "./controls.js";
import { gameNumber, gameRoute, loadGame, matchId } from "./game.js";
import { tellStory } from "./story.js";
import { verify } from "./verify.js";

localiseDates();

const loaded = loadGame();
loaded.then(
  (game) => {
    followAddress(game.feed);
    mountTable(byId("replay-table"), game.feed);
    tellStory(game);
    if (game.steps.length === 0) return byId("replay").classList.add("undealt");
    connectControls(game);
    showReview(game);
  },
  (error) => {
    byId("step-title").textContent = "This game could not be opened";
    byId("replay-error").textContent = explain(error);
  },
);

byId("download").addEventListener("click", (event) => {
  event.preventDefault();
  const name = `cribbage-${matchId.slice(0, 8)}-${gameNumber}.json`;
  attempt(byId("download"), byId("share-error"), () => download(gameRoute("record"), name));
});

byId("verify").addEventListener("click", () =>
  attempt(byId("verify"), byId("verify-error"), async () => {
    await verify(await loaded, byId("verdict"));
  }),
);
