// A WebSocket that comes back by itself after a lost connection or a sleeping tab.

import { API, backOff, setTrouble } from "./api.js";

const QUIET_MS = 20000;
const ANSWER_MS = 8000;

/**
 * @typedef {object} StreamOptions
 * @property {() => string} path Under /api/v1. Asked at each connection, so that it can resume.
 * @property {(message: any) => void} onMessage
 * @property {(status: number) => void} [onRefused] The stream will never be allowed.
 * @property {() => void} [onDrop] A connection failed, and another will be tried.
 * @property {boolean} [heartbeat] Whether to send `{}` after a silence. The server answers it, so
 *   no answer shows that the line is dead.
 */

/**
 * @param {StreamOptions} options
 * @returns {{send: (message: object) => boolean, close: () => void}} `send` is false if the line is down
 */
export function openStream({ path, onMessage, onRefused, onDrop, heartbeat = false }) {
  const closed = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;

  function connect() {
    if (closed.signal.aborted) return;
    socket = new WebSocket(location.origin.replace("http", "ws") + API + path());
    expect(drop, ANSWER_MS);
    socket.onmessage = ({ data }) => {
      failures = 0;
      setTrouble(closed, false);
      expect(probe, QUIET_MS);
      onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      // A code of 4000 plus an HTTP status is a refusal. Only a 4xx other than 429 is final.
      if (code < 4400 || code >= 4500 || code === 4429) return drop();
      close();
      onRefused?.(code - 4000);
    };
  }

  /**
   * @param {() => void} action what to do if nothing arrives
   * @param {number} delay
   */
  function expect(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    expect(drop, ANSWER_MS);
    return true;
  }

  function probe() {
    if (heartbeat) send({});
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function drop() {
    if (!socket) return;
    hangUp();
    setTrouble(closed, true);
    onDrop?.();
    backOff(failures++).then(connect);
  }

  function close() {
    closed.abort();
    hangUp();
    setTrouble(closed, false);
  }

  const { signal } = closed;
  addEventListener("offline", drop, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
  connect();
  return { send, close };
}
