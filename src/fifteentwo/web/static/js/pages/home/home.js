// The home page: starting a match, and finding one.

/** @import { Settings } from "../../lib/types.js" */

import { capitalised } from "../../lib/calls.js";
import { CHARACTERS } from "../../lib/characters.js";
import { refreshInbox } from "../../lib/inbox.js";
import { recallInTab, rememberInTab } from "../../lib/preferences.js";
import { differences, GAMES } from "../../lib/settings.js";
import { startMatch } from "../../lib/start-match.js";
import { attempt } from "../../ui/attempt.js";
import { createBoard } from "../../ui/board.js";
import { cardFace } from "../../ui/cards.js";
import { byId, fill, h } from "../../ui/dom.js";
import { portrait } from "../../ui/portraits.js";
import { showInbox } from "./inbox.js";
import { watchLobby } from "./lobby.js";
import { settingsForm } from "./settings-form.js";
import { dotted } from "./settings-words.js";

const BEST_HAND = ["5H", "5C", "JS", "5D", "5S"];
const { player, name = "" } = byId("home").dataset;

/**
 * @param {string} buttonId
 * @param {string} errorId
 * @param {() => Settings} settings
 */
function startOnClick(buttonId, errorId, settings, route = "/matches") {
  const button = document.getElementById(buttonId);
  button?.addEventListener("click", () =>
    attempt(button, byId(errorId), () => startMatch(settings(), route)),
  );
}

const solo = settingsForm(byId("solo-form", HTMLFormElement), "cpu", (settings) => {
  const [level, alone] = [settings.cpu, GAMES[settings.variant].players === 2];
  const who = [h("b", {}, CHARACTERS[level]), ` is the ${capitalised(level)} CPU.`];
  fill(byId("solo-opponent"), alone && [portrait(level), h("span", {}, who)]);
  // "Medium" is left unsaid, as the facts nearby use that word of cribbage itself.
  const against = alone ? `Against ${CHARACTERS[level]}` : "";
  const notes = [
    against,
    level !== "medium" && `${capitalised(level)} CPU`,
    ...differences(settings),
    !settings.private && "Others can watch",
    !name && "No account needed",
  ];
  fill(byId("play-now-note"), dotted(notes.flatMap((note) => note || [])));
});
const online = settingsForm(byId("online-form", HTMLFormElement), "human");
const local = settingsForm(byId("local-form", HTMLFormElement), "local");
startOnClick("start-local", "local-error", local);
startOnClick("play-now", "play-now-error", solo);
startOnClick("start-solo", "solo-error", solo);
startOnClick("pair", "online-error", online, "/pairing");
startOnClick("create-public", "online-error", online);
startOnClick("lobby-create", "lobby-error", online);
startOnClick("create-private", "online-error", () => ({ ...online(), private: true }));

if (player) showInbox();
// When the lobby changes, one of the player's own offers may have been taken or withdrawn.
let offering = false;
watchLobby(name, (offers) => {
  if (offering) refreshInbox();
  offering = offers.some(({ host }) => host === name);
});

// The account page leaves word here when it has deleted an account.
byId("deleted").hidden = !recallInTab("fifteentwo.deleted", false);
rememberInTab("fifteentwo.deleted", false);

const board = createBoard();
board.set([52, 47], [40, 39]);
fill(byId("hero-art"), board.element, h("div", { class: "fan" }, BEST_HAND.map(cardFace)));
