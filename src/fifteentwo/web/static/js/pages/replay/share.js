// Making a link to this game, and copying it.

import { post } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId, fill } from "../../ui/dom.js";
import { copyLink, onlyHere } from "../../ui/links.js";
import { gameRoute } from "./game.js";

const link = byId("share-link", HTMLInputElement);
const news = byId("share-news");

byId("share").addEventListener("click", () =>
  attempt(byId("share"), byId("share-error"), async () => {
    const { url, this_computer_only } = await post(gameRoute("share"), {}, { retry: true });
    link.value = url;
    fill(byId("share-warning"), this_computer_only && onlyHere());
    byId("shared").hidden = false;
    link.focus();
    link.select();
  }),
);

byId("share-copy").addEventListener("click", async () => {
  news.textContent = (await copyLink(link)) ? "Copied." : "The link is selected, ready to copy.";
});
