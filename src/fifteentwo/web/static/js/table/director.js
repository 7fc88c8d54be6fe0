// Lets events onto the table one at a time, at a pace that can be followed, and waits at each
// counted hand until the player has read it. The server waits for none of this.

/** @import { MatchEvent } from "../lib/types.js" */

import { spoken } from "../lib/calls.js";
import { paced, recall, remember } from "../lib/preferences.js";
import { advance, newScene } from "./scene.js";

const MOVES = ["cut", "discarded", "played", "claimed", "called"];
/** How long an event has the table to itself, in ms at normal speed. @type {Record<string, number>} */
const LINGER = {
  cut_for_deal: 2400,
  dealt: 900,
  discarded: 500,
  starter: 700,
  played: 400,
  pegged: 1400,
  go: 900,
  reset: 400,
  claimed: 900,
  called: 900,
  counted: 300,
};
const THINKING_MS = 900;
const ITEM_MS = 750;
const SPECTATOR_READS_MS = 3500;
const READ_KEY = "fifteentwo.read";
const MATCHES_REMEMBERED = 50;

export class Director {
  scene = newScene();
  /** The item of the hand on show that is being said, or Infinity when all have been. */
  step = Infinity;
  /** @type {MatchEvent[]} */
  #queue = [];
  /** Nothing up to this event is waited for: the player has read it, or has moved since. */
  #passed = 0;
  /** Events up to this one happened before the page was opened. */
  #opened = 0;
  /** The last event of the hand or result that the player is reading. */
  #reading = 0;
  #running = false;
  #wake = () => {};
  #id;
  #seat;
  #onEvent;
  #draw;

  /**
   * @param {string} id
   * @param {number | null} seat
   * @param {(event: MatchEvent, live: boolean) => void} onEvent not live if it is old news
   * @param {() => void} draw
   */
  constructor(id, seat, onEvent, draw) {
    this.#id = id;
    this.#seat = seat;
    this.#onEvent = onEvent;
    this.#draw = draw;
  }

  /** Whether the table shows all that has happened. */
  get idle() {
    return !this.#running;
  }

  /** Whether `proceed` has something to move on from. */
  get holding() {
    return this.#reading > this.#passed;
  }

  /** Who moves next among the events still to be shown, if that is all there is to wait for. */
  get mover() {
    const next = this.#queue.find((event) => event.type === "shown" || MOVES.includes(event.type));
    return next && next.type !== "shown" && "seat" in next ? next.seat : null;
  }

  /** @param {MatchEvent[]} events */
  add(events) {
    if (!this.#opened) this.#open(events);
    for (const event of events) {
      if (this.#overtakes(event)) this.#passed = Math.max(this.#passed, event.seq - 1);
    }
    this.#queue.push(...events);
    if (this.#running) this.#wake();
    else this.#run();
  }

  proceed() {
    if (!this.holding) return;
    this.#passed = this.#reading;
    const others = readMarks().filter(([id]) => id !== this.#id);
    remember(READ_KEY, [[this.#id, this.#passed], ...others].slice(0, MATCHES_REMEMBERED));
    this.#wake();
  }

  /** @param {MatchEvent[]} events */
  #open(events) {
    this.#opened = events.at(-1)?.seq ?? 0;
    const mark = readMarks().find(([id]) => id === this.#id)?.[1];
    const over = events.some((event) => event.type === "match_ended");
    this.#passed = this.#seat === null ? this.#opened : (mark ?? (over ? this.#opened : 0));
  }

  /**
   * Whether there is no point in lingering over what came before this event.
   * @param {MatchEvent} event
   */
  #overtakes(event) {
    if (event.type === "game_ended") return event.ending !== "played";
    if (this.#seat === null) return event.type === "starter";
    return MOVES.includes(event.type) && "seat" in event && event.seat === this.#seat;
  }

  async #run() {
    this.#running = true;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      const live = event.seq > this.#opened;
      advance(this.scene, event);
      this.#onEvent(event, live);
      const next = this.#queue[0];
      if (event.type === "counted") {
        const end = this.#queue.findIndex((later) => later.type !== "pegged");
        this.#reading = event.seq + (end < 0 ? this.#queue.length : end);
        await this.#countAloud(event.seq, spoken(event.items).length);
      }
      if (event.type === "game_ended" && next?.type !== "match_ended") this.#reading = event.seq;
      if (event.seq === this.#reading) {
        await this.#wait(event.seq, this.#seat === null ? SPECTATOR_READS_MS : Infinity);
        this.#passed = Math.max(this.#passed, event.seq);
      } else if (next) await this.#pause(event.seq, gap(event, next));
    }
    this.#running = false;
    this.#draw();
  }

  /**
   * @param {number} seq
   * @param {number} steps
   */
  async #countAloud(seq, steps) {
    for (this.step = -1; this.step < steps; this.step++) {
      await this.#pause(seq, this.step < 0 ? ITEM_MS * 0.7 : ITEM_MS);
    }
    this.step = Infinity;
  }

  /**
   * @param {number} seq
   * @param {number} ms at normal speed
   */
  #pause(seq, ms) {
    return this.#wait(seq, seq > this.#opened && !document.hidden ? paced(ms) : 0);
  }

  /**
   * Shows the table as it stands for that long, or until the event is passed.
   * @param {number} seq
   * @param {number} ms
   */
  async #wait(seq, ms) {
    const until = performance.now() + ms;
    while (seq > this.#passed && performance.now() < until) {
      this.#draw();
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        if (ms < Infinity) setTimeout(resolve, until - performance.now() + 1);
      });
    }
  }
}

/**
 * @param {MatchEvent} event
 * @param {MatchEvent} next
 */
function gap(event, next) {
  const thinks = ["played", "claimed", "called"].includes(next.type);
  return Math.max(LINGER[event.type] ?? 0, thinks ? THINKING_MS : 0);
}

/** How far this device has read in its latest matches. @returns {[string, number][]} */
function readMarks() {
  /** @type {unknown} */
  const marks = recall(READ_KEY, []);
  return Array.isArray(marks)
    ? marks.filter(Array.isArray).map(([id, seq]) => [id, +seq || 0])
    : [];
}
