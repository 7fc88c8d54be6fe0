// The game log: beside the table where there is room, and otherwise a drawer.

/** @import { Child } from "../ui/dom.js" */
/** @import { MatchEvent, Settings } from "../lib/types.js" */
/** @import { Words } from "./words.js" */

import { callPegged } from "../lib/calls.js";
import { byId, h, setText } from "../ui/dom.js";
import { lineFor } from "./lines.js";
import { aloud, announce } from "./remark.js";

/** The stylesheet makes room for the log under the same condition. */
const roomy = matchMedia("(min-aspect-ratio: 3/2) and (min-width: 1100px) and (min-height: 560px)");
const drawer = byId("drawer", HTMLDialogElement);
const list = byId("log");

/** @param {Settings} settings */
export function createLog(settings) {
  const detailed = settings.log === "detailed";
  setText(byId("log-level"), detailed ? "Detailed" : "Basic");
  return {
    /**
     * @param {MatchEvent} event
     * @param {Words} words
     * @param {boolean} live
     */
    add(event, words, live) {
      const { text, kind, score, items, own } = lineFor(event, words, settings.counting !== "auto");
      const line =
        text && h("p", {}, h("span", {}, text), score !== undefined && h("b", {}, score));
      if (live && event.type === "pegged") {
        announce(`${words.name(event.seat)}: ${callPegged(event)}. Score ${event.score}.`);
      } else if (live) {
        if (line && event.type !== "timed_out") announce(aloud(line));
        if (items) announce(items);
      }
      if (!line && !(detailed && items)) return;
      const lane = "seat" in event ? `lane-${event.seat}` : "";
      list.append(
        h(
          "li",
          { class: `${kind ?? ""} ${lane}`, "data-seq": event.seq },
          line,
          detailed && items && h("p", { class: "log-items" }, items),
          detailed && own && privateLine(own),
        ),
      );
    },
    /**
     * Adds something of this player's own beneath an event's line.
     * @param {number} seq
     * @param {Child[]} text
     */
    annotate(seq, text) {
      if (detailed) list.querySelector(`[data-seq="${seq}"]`)?.append(privateLine(text));
    },
  };
}

/** @typedef {ReturnType<typeof createLog>} Log */

/** @param {Child[]} text */
const privateLine = (text) =>
  h("p", { class: "log-own" }, h("small", {}, "Only you see this"), " ", text);

export const logIsOpen = () => roomy.matches || drawer.open;

function place() {
  drawer.close();
  (roomy.matches ? byId("table") : drawer).append(byId("side"));
}

byId("open-log").addEventListener("click", () => {
  byId("unread").hidden = true;
  drawer.showModal();
});
roomy.addEventListener("change", place);
place();
