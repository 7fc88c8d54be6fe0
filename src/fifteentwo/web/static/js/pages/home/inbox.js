// The top of the home page: the player's games, and whatever else waits for them.

/** @import { InboxView, MatchView, Opponent } from "../../lib/types.js" */
/** @import { Item } from "./inbox-items.js" */

import { post } from "../../lib/api.js";
import { capitalised, several } from "../../lib/calls.js";
import { personWaits, refreshInbox, setInbox, watchInbox } from "../../lib/inbox.js";
import { attempt } from "../../ui/attempt.js";
import { byId, h, setText } from "../../ui/dom.js";
import { listedName } from "../../ui/lists.js";
import { itemsOf } from "./inbox-items.js";
import { showRows } from "./rows.js";
import { dotted } from "./settings-words.js";

const AT_FIRST = 3;

/** @param {Opponent[]} people */
function names(people) {
  // However many seats the CPU has, it is named once, and last.
  const cpus = people.filter((one) => one.cpu);
  const named = people.filter((one) => !one.cpu).map(listedName);
  if (cpus[0]?.name === "CPU") named.push(listedName(cpus[0]));
  else if (cpus.length) named.push([several(cpus.length, `${capitalised(cpus[0].cpu ?? "")} CPU`)]);
  return named.length ? named.flatMap((one, at) => (at ? [", ", ...one] : one)) : "No opponent yet";
}

/**
 * Accepting leads to the table, or to the list with the new friend in it.
 * @param {[string, object]} answer
 * @param {boolean} accepts
 */
async function send([route, body], accepts) {
  try {
    /** @type {MatchView | null} */
    const view = await post(route, body, { retry: true });
    if (accepts) return view ? `/matches/${view.rematch?.match ?? view.id}` : "/friends";
  } finally {
    // If it was refused, the offer has probably gone.
    await refreshInbox();
  }
}

/** @param {Item} item */
function row({ href, people, notes, state, mine, answers }) {
  const buttons = answers?.map((answer, declines) => {
    const label = declines ? "Decline" : "Accept";
    return h(
      "button",
      {
        type: "button",
        class: declines ? null : "primary",
        "aria-label": `${label}: ${people[0]?.name}. ${notes[0]}`,
        onclick: ({ currentTarget }) =>
          attempt(currentTarget, byId("my-games-error"), () => send(answer, !declines)),
      },
      label,
    );
  });
  return h(
    "li",
    {},
    h(
      "a",
      { href },
      h("span", { class: "row-title" }, names(people)),
      h("span", { class: "row-note" }, dotted(notes)),
      !buttons && h("span", { class: mine ? "badge" : "badge plain" }, state),
    ),
    buttons && h("span", { class: "answers" }, buttons),
  );
}

export function showInbox() {
  const [section, more, clear] = ["my-games", "my-games-more", "mark-read"].map((id) => byId(id));
  const next = byId("next-game", HTMLAnchorElement);
  /** @type {InboxView} */
  let inbox = JSON.parse(section.dataset.inbox ?? "");
  let all = false;

  function draw() {
    const items = itemsOf(inbox);
    const atFirst = Math.max(AT_FIRST, items.filter((item) => item.pressing).length);
    const waiting = inbox.matches.filter(personWaits);
    section.hidden = items.length === 0 && !byId("my-games-error").textContent;
    showRows(byId("my-games-list"), all ? items : items.slice(0, atFirst), row);
    more.hidden = items.length <= atFirst;
    setText(more, all ? "Show fewer" : `Show all ${items.length}`);
    next.hidden = waiting.length === 0;
    next.href = `/matches/${waiting[0]?.id}`;
    clear.hidden = inbox.news.every((item) => item.kind === "rematch");
    byId("on-holiday").hidden = !inbox.holiday_until;
  }

  more.addEventListener("click", () => {
    all = !all;
    draw();
  });
  clear.addEventListener("click", () =>
    attempt(clear, byId("my-games-error"), async () => setInbox(await post("/me/inbox/clear"))),
  );
  setInbox(inbox);
  watchInbox((newest) => {
    inbox = newest;
    draw();
  });
}
