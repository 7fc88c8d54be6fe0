// Making a link to this game, and copying it.

import { post } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId } from "../../ui/dom.js";
import { copyLink, ONLY_HERE } from "../../ui/links.js";
import { gameRoute } from "./game.js";

const link = byId("share-link", HTMLInputElement);
const news = byId("share-news");

byId("share").addEventListener("click", () =>
  attempt(byId("share"), byId("share-error"), async () => {
    const { url, this_computer_only } = await post(gameRoute("share"), {}, { retry: true });
    link.value = url;
    byId("share-warning").textContent = this_computer_only ? ONLY_HERE : "";
    byId("shared").hidden = false;
    link.focus();
    link.select();
  }),
);

byId("share-copy").addEventListener("click", async () => {
  news.textContent = (await copyLink(link)) ? "Copied." : "The link is selected, ready to copy.";
});
