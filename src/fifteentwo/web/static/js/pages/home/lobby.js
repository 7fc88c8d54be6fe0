// Open Matches, kept up to date by the lobby's stream.

/** @import { LobbyPage, OpenMatch } from "../../lib/types.js" */

import { get, post } from "../../lib/api.js";
import { several } from "../../lib/calls.js";
import { GAMES, termsOf } from "../../lib/settings.js";
import { openStream } from "../../lib/stream.js";
import { attempt } from "../../ui/attempt.js";
import { byId, h, setText } from "../../ui/dom.js";
import { showRows } from "./rows.js";
import { dotted } from "./settings-words.js";

const AT_A_TIME = 5;

/**
 * @param {string} myName empty unless logged in
 * @param {(offers: OpenMatch[]) => void} onChange
 */
export function watchLobby(myName, onChange) {
  const [list, more, error] = ["lobby-list", "lobby-more", "lobby-error"].map((id) => byId(id));
  /** @type {LobbyPage} */
  let first = { matches: [], next: null };
  let wanted = AT_A_TIME;
  let drawings = 0;

  /** @param {OpenMatch} offer */
  function action({ id, host, settings }) {
    if (!myName)
      return h("a", { class: "button", href: "/login?next=/%23open-matches" }, "Log in to join");
    const mine = host === myName;
    if (!mine && GAMES[settings.variant].players > 2) {
      const label = `Join ${host}, and choose a seat`;
      return h(
        "a",
        { class: "button primary", href: `/matches/${id}`, "aria-label": label },
        "Join",
      );
    }
    const send = async () => {
      await post(`/matches/${id}/${mine ? "cancel" : "join"}`, {}, { retry: true });
      return mine ? undefined : `/matches/${id}`;
    };
    return h(
      "button",
      {
        type: "button",
        class: mine ? null : "primary",
        "aria-label": mine ? "Cancel your match" : `Join ${host}`,
        onclick: (event) => attempt(event.currentTarget, error, send),
      },
      mine ? "Cancel" : "Join",
    );
  }

  /** @param {OpenMatch} offer */
  function row(offer) {
    const { host, bot, rating, provisional, settings, fast, host_connected, empty } = offer;
    const [game, ...rest] = termsOf(settings);
    const notes =
      GAMES[settings.variant].players > 2
        ? [game, `${several(empty.length, "seat")} free`, ...rest]
        : [game, ...rest];
    return h(
      "li",
      { class: "offer" },
      h(
        "span",
        { class: "row-title" },
        h("bdi", {}, host),
        " ",
        bot && [h("span", { class: "badge plain" }, "Bot"), " "],
        fast && !host_connected && h("span", { class: "badge plain" }, "Away"),
        " ",
        rating !== null &&
          h("small", { class: "soft" }, `Rating ${rating}${provisional ? ", provisional" : ""}`),
      ),
      h("span", { class: "row-note" }, dotted(notes)),
      action(offer),
    );
  }

  /** The stream carries the first page; any others that have been asked for are fetched. */
  async function draw() {
    const drawing = ++drawings;
    let { matches, next } = first;
    while (next && matches.length < wanted) {
      /** @type {LobbyPage | null} */
      const page = await get(`/lobby?variant=all&page=${next}`).catch(() => null);
      if (drawing !== drawings) return;
      if (!page) break;
      matches = [...matches, ...page.matches.filter((a) => !matches.some((b) => a.id === b.id))];
      next = page.next;
    }
    const count = `${matches.length}${next ? "+" : ""}`;
    showRows(list, matches.slice(0, wanted), row);
    more.hidden = !next && matches.length <= wanted;
    byId("lobby-loading").hidden = true;
    byId("lobby-empty").hidden = matches.length > 0;
    list.hidden = byId("lobby-count").hidden = matches.length === 0;
    setText(byId("lobby-count"), count);
    setText(byId("lobby-news"), `${count} open ${count === "1" ? "match" : "matches"}`);
  }

  more.addEventListener("click", async () => {
    const firstNew = list.children.length;
    wanted += 2 * AT_A_TIME;
    await draw();
    /** @type {HTMLElement | null} */ (list.children[firstNew]?.lastElementChild)?.focus();
  });
  openStream({
    path: () => "/lobby/stream?variant=all",
    heartbeat: true,
    onMessage(page) {
      first = page;
      draw();
      onChange(page.matches);
    },
    onRefused() {
      byId("lobby-loading").hidden = true;
      setText(error, "The list has stopped updating. Reload the page to see it again.");
    },
  });
}
