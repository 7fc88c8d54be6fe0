// A match's page: one table, and the title and address that go with it.

/** @import { MatchEvent } from "../lib/types.js" */
/** @import { TableView } from "../table/feeds/feed.js" */

import { liveFeed } from "../table/feeds/live.js";
import { seatsInOrder } from "../table/model/moment.js";
import { wordsFor } from "../table/model/words.js";
import { mountTable } from "../table/table.js";
import { byId, setText } from "../ui/dom.js";

const root = byId("table");
const { match = "", visitor, name = "" } = root.dataset;
/** @type {TableView | null} */
let first = null;

const feed = liveFeed(match, visitor ? { name, guest: visitor === "guest" } : null, follow);
mountTable(root, feed, { connection: byId("connection") });

/**
 * @param {TableView} view
 * @param {MatchEvent[]} events
 */
function follow(view, events) {
  // This player has taken a seat in another tab, so the table must be laid out again for them.
  if (first && view.seat !== null && view.seat !== first.seat) return location.reload();
  const agreed = events.find((event) => event.type === "rematch_agreed");
  if (agreed && first && view.seat !== null) location.assign(`/matches/${agreed.match}`);
  first ??= view;
  const names = seatsInOrder(view).map(wordsFor(view).name);
  const title = view.game ? names.join(" v ") : "Waiting for an opponent";
  document.title = `${view.prompt ? "● Your turn · " : ""}${title} · Fifteen-Two`;
  setText(byId("title"), `Cribbage: ${title}`);
}
