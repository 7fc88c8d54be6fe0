// A match's page: one table, and the title and address that go with it.

/** @import { MatchEvent } from "../lib/types.js" */
/** @import { TableView } from "../table/feeds/feed.js" */

import { refreshInbox } from "../lib/inbox.js";
import { setTitle, siteName } from "../lib/title.js";
import { liveFeed } from "../table/feeds/live.js";
import { sidesInOrder } from "../table/model/moment.js";
import { sharing, wordsFor } from "../table/model/words.js";
import { mountTable } from "../table/table.js";
import { byId, setText } from "../ui/dom.js";
import { createOnward } from "./onward.js";

const root = byId("table");
const { match = "", visitor, name = "", seen, autoPlay, competition } = root.dataset;
/** @type {TableView | null} */
let first = null;

const player = visitor ? { name, guest: visitor === "guest", autoPlay: autoPlay === "" } : null;
const onward = player && createOnward(match, competition);
const feed = liveFeed(match, player, Number(seen), { news: follow, reported: refreshInbox });
mountTable(root, feed, { connection: byId("connection"), onward: onward?.element });

/**
 * @param {TableView} view
 * @param {MatchEvent[]} events
 */
function follow(view, events) {
  // This player has taken a seat in another tab, so the table must be laid out again for them.
  const moved = first && view.seat !== null && view.seat !== first.seat;
  if (moved && !sharing(view)) return location.reload();
  const agreed = events.find((event) => event.type === "rematch_agreed");
  // Someone who left the match has a seat in the rematch only if they asked for one.
  const invited =
    view.seat !== null &&
    (!view.players[view.seat]?.left || sharing(view) || view.rematch?.agreed?.includes(view.seat));
  if (agreed && first && invited) location.assign(`/matches/${agreed.match}`);
  first ??= view;
  onward?.follow(view);
  const names = sidesInOrder(view).map(wordsFor(view).side);
  const title = view.game
    ? names.join(" v ")
    : `Waiting for ${view.players.length > 2 ? "players" : "an opponent"}`;
  setTitle(`${view.prompt && !sharing(view) ? "● Your turn · " : ""}${title} · ${siteName}`);
  setText(byId("title"), `Cribbage: ${title}`);
}
