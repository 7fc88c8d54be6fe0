// Short messages between the two players.

/** @import { MatchEvent, View } from "../lib/types.js" */
/** @import { Send } from "./feed.js" */

import { explain } from "../lib/api.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { byId, h, setText } from "../ui/dom.js";
import { logIsOpen } from "./log.js";
import { announce, remark } from "./remark.js";
import { wordsFor } from "./words.js";

const PREVIEW = 90;

/** @param {Send} send */
export function createChat(send) {
  const input = byId("chat-text", HTMLInputElement);
  const mute = byId("chat-mute", HTMLInputElement);
  const applyMute = () => byId("chat").classList.toggle("muted", mute.checked);
  mute.checked = preferences.muteChat;
  applyMute();
  mute.addEventListener("change", () => {
    setPreferences({ muteChat: mute.checked });
    applyMute();
  });

  byId("chat-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    setText(byId("chat-problem"), "");
    try {
      await send("chat", { text, key: Math.random().toString(36).slice(2) });
    } catch (error) {
      input.value ||= text;
      setText(byId("chat-problem"), explain(error));
    }
  });

  /**
   * Messages appear as they arrive, however far behind the cards are.
   * @param {View} view
   * @param {MatchEvent[]} events
   * @param {boolean} live
   */
  return function hear(view, events, live) {
    const talking = view.seat !== null && view.game > 0 && !view.players[1]?.cpu;
    byId("chat").hidden = !talking;
    setText(byId("open-log-label"), talking ? "Chat" : "Log");
    byId("open-log").setAttribute("aria-label", talking ? "Chat and game log" : "Game log");
    for (const event of events) {
      if (event.type !== "chat" || !event.text) continue;
      const [from, mine] = [wordsFor(view).name(event.seat), event.seat === view.seat];
      byId("chat-lines").append(
        h(
          "li",
          { class: mine ? "mine" : "theirs" },
          h("b", {}, from),
          " ",
          h("bdi", {}, event.text),
        ),
      );
      if (!live || mine || mute.checked) continue;
      if (logIsOpen()) announce(`${from}: ${event.text}`);
      else {
        const letters = [...event.text];
        const preview = letters.slice(0, PREVIEW).join("") + (letters.length > PREVIEW ? "…" : "");
        remark(h("bdi", {}, preview), { from, brief: true });
        byId("unread").hidden = false;
      }
    }
  };
}
