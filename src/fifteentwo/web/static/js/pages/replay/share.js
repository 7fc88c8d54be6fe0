// Making a link to this game, and copying it.

import { post } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId } from "../../ui/dom.js";
import { gameRoute } from "./game.js";

const link = byId("share-link", HTMLInputElement);
const news = byId("share-news");

byId("share").addEventListener("click", () =>
  attempt(byId("share"), byId("share-error"), async () => {
    link.value = (await post(gameRoute("share"), {}, { retry: true })).url;
    byId("shared").hidden = false;
    link.focus();
    link.select();
  }),
);

byId("share-copy").addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    news.textContent = "Copied.";
  } catch {
    // Plain http has no clipboard, but the older command copies whatever is selected.
    news.textContent = document.execCommand("copy")
      ? "Copied."
      : "The link is selected, ready to copy.";
  }
});
