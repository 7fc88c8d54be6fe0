// The player's unfinished matches, those that await their move first.

/** @import { UnfinishedMatch } from "../../lib/types.js" */

import { get } from "../../lib/api.js";
import { capitalised } from "../../lib/calls.js";
import { byId, h } from "../../ui/dom.js";
import { showRows } from "./rows.js";
import { differences, dotted } from "./settings-words.js";

const AT_FIRST = 3;
const ASK_EVERY_MS = 15000;

/**
 * Whether a person is waiting for this player. Such games are listed before those with the CPU.
 * @param {UnfinishedMatch} match
 */
const personWaits = (match) => match.my_turn && !match.opponent?.cpu;

/** @param {UnfinishedMatch} match */
function row({ id, settings, seat, opponent, game, scores, my_turn }) {
  const name = opponent?.cpu ? `CPU (${capitalised(opponent.cpu)})` : opponent?.name;
  const [mine, theirs] = [scores[seat], scores[1 - seat]];
  const lead = mine === theirs ? "Level at" : mine > theirs ? "You lead" : "You trail";
  const notes = [
    ...(opponent ? [mine + theirs ? `${lead} ${mine}–${theirs}` : "Just begun"] : []),
    ...(opponent && settings.best_of > 1 ? [`Game ${game}`] : []),
    ...(opponent || settings.private ? [] : ["In Open Matches"]),
    ...differences(settings),
  ];
  const state = my_turn ? "Your move" : opponent ? "Their move" : "Waiting";
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/matches/${id}` },
      h("span", { class: "row-title" }, h("bdi", {}, name ?? "No opponent yet")),
      h("span", { class: "row-note" }, dotted(notes)),
      h("span", { class: my_turn ? "badge" : "badge plain" }, state),
    ),
  );
}

/** @returns {() => void} asks the server again */
export function watchMyGames() {
  const [section, list, more] = ["my-games", "my-games-list", "my-games-more"].map((id) =>
    byId(id),
  );
  const title = document.title;
  /** @type {UnfinishedMatch[]} */
  let matches = JSON.parse(section.dataset.matches ?? "[]");
  let all = false;
  let asking = false;

  function draw() {
    section.hidden = matches.length === 0;
    matches.sort((a, b) => Number(personWaits(b)) - Number(personWaits(a)));
    showRows(list, all ? matches : matches.slice(0, AT_FIRST), row);
    more.hidden = matches.length <= AT_FIRST;
    more.textContent = all ? "Show fewer" : `Show all ${matches.length}`;
    document.title = matches.some(personWaits) ? `Your move · ${title}` : title;
  }

  async function refresh() {
    if (asking) return;
    asking = true;
    // If this fails the list stays as it is, until the next time.
    const answer = await get("/me/matches", { retry: false }).catch(() => ({ matches }));
    asking = false;
    matches = answer.matches;
    draw();
  }

  more.addEventListener("click", () => {
    all = !all;
    draw();
  });
  setInterval(() => matches.length && refresh(), ASK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  draw();
  return refresh;
}
