// The match as the server tells it: every event once and in order, and the view that they lead to.

/** @import { MatchEvent, View } from "../lib/types.js" */

import { get, Problem, post } from "../lib/api.js";
import { openStream } from "../lib/stream.js";

const STREAM_GRACE_MS = 1000;

/**
 * @param {string} id
 * @param {(view: View, fresh: MatchEvent[]) => void} onNews
 * @param {(status: number) => void} onRefused
 */
export function openFeed(id, onNews, onRefused) {
  const path = `/matches/${id}`;
  let seq = 0;

  /** @param {{view?: View, events: MatchEvent[]}} message */
  function take({ view, events }) {
    if (!view || view.seq < seq) return;
    const fresh = events.filter((event) => event.seq > seq && event.seq <= view.seq);
    seq = view.seq;
    onNews(view, fresh);
  }

  /** Plain requests keep the game going on a network that will not carry the stream. */
  async function poll() {
    if (!navigator.onLine) return;
    try {
      const view = await get(path, { retry: false });
      const { events } = await get(`${path}/events?after=${seq}`, { retry: false });
      take({ view, events });
    } catch (error) {
      // The stream is still trying, and says so.
      if (!(error instanceof Problem)) throw error;
    }
  }

  openStream({
    path: () => `${path}/stream?after=${seq}`,
    onMessage: take,
    onDrop: poll,
    onRefused,
    heartbeat: true,
  });

  /**
   * Everything sent from the table is safe to repeat, so it is sent until it is answered.
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<View>}
   */
  return async function send(action, body) {
    const view = await post(`${path}/${action}`, body, { retry: true });
    setTimeout(() => view.seq > seq && poll(), STREAM_GRACE_MS);
    return view;
  };
}

/** @typedef {ReturnType<typeof openFeed>} Send */
