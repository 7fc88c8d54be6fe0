// The replay page. Its parts meet only in replay.js.

import "./share.js";
import { explain } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { localiseDates } from "../../ui/dates.js";
import { byId } from "../../ui/dom.js";
import { showReview } from "../review/review.js";
import { connectControls } from "./controls.js";
import { drawFelt } from "./felt.js";
import { loaded } from "./replay.js";
import { tellStory } from "./story.js";
import { verify } from "./verify.js";

localiseDates();

loaded.then(
  (game) => {
    drawFelt(game);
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

byId("verify").addEventListener("click", () =>
  attempt(byId("verify"), byId("verify-error"), async () => {
    await verify(await loaded, byId("verdict"));
  }),
);
