// A match on the site, followed over its stream.

/** @import { MatchEvent, MatchView } from "../../lib/types.js" */
/** @import { PlayedFeed } from "./feed.js" */

import { get, Problem, post } from "../../lib/api.js";
import { openStream } from "../../lib/stream.js";

/** How long the stream has to bring news of an accepted move before the feed asks for it. */
const STREAM_GRACE_MS = 1000;

/**
 * @param {string} id
 * @param {PlayedFeed["visitor"]} visitor
 * @param {(view: MatchView, events: MatchEvent[]) => void} [onNews] for the page around the table
 * @returns {PlayedFeed}
 */
export function liveFeed(id, visitor, onNews) {
  const path = `/matches/${id}`;
  /** @type {PlayedFeed["ask"]} */
  const ask = (question) => get(`${path}/${question}`, { retry: false });
  /** @type {(seq: number) => void} */
  let catchUpTo = () => {};

  /** @type {PlayedFeed["open"]} */
  function open(listener, signal) {
    let seq = 0;

    /** @param {{view?: MatchView, events: MatchEvent[]}} message */
    function take({ view, events }) {
      if (signal.aborted || !view || view.seq < seq) return;
      const fresh = events.filter((event) => event.seq > seq && event.seq <= view.seq);
      seq = view.seq;
      onNews?.(view, fresh);
      listener.news(view, fresh);
    }

    /** Plain requests keep the game going on a network that will not carry the stream. */
    async function poll() {
      if (signal.aborted || !navigator.onLine) return;
      try {
        const view = await get(path, { retry: false });
        const { events } = await ask(`events?after=${seq}`);
        take({ view, events });
      } catch (error) {
        // A failure needs no message here, as the stream is already showing "Reconnecting…".
        if (!(error instanceof Problem)) throw error;
      }
    }

    catchUpTo = (wanted) => wanted > seq && poll();
    const stream = openStream({
      path: () => `${path}/stream?after=${seq}`,
      onMessage: take,
      onDrop: poll,
      onRefused: listener.refused,
      heartbeat: true,
    });
    signal.addEventListener("abort", stream.close);
  }

  /**
   * Everything sent from the table is safe to repeat, so it is sent until it is answered.
   * @type {PlayedFeed["send"]}
   */
  async function send(action, body) {
    const view = await post(`${path}/${action}`, body, { retry: true });
    setTimeout(() => catchUpTo(view.seq), STREAM_GRACE_MS);
  }

  return { id, visitor, open, send, ask };
}
