// The player's answer to the prompt: what they have chosen so far, and sending it.

/** @import { Card, Prompt, View } from "../lib/types.js" */
/** @import { Send } from "./feed.js" */

import { explain, Problem } from "../lib/api.js";
import { recall, remember } from "../lib/preferences.js";
import { clearRemark, remark } from "./remark.js";

export class Turn {
  /** @type {Prompt | null} */
  #offered = null;
  #sent = false;
  /** @type {Card[]} */
  chosen = [];
  /** @type {number | null} */
  points = null;
  #send;
  #draw;

  /**
   * @param {Send} send
   * @param {() => void} draw
   */
  constructor(send, draw) {
    this.#send = send;
    this.#draw = draw;
  }

  get prompt() {
    return this.#sent ? null : this.#offered;
  }

  /**
   * A prompt is offered once the table has caught up with it, and stays while others move.
   * @param {Prompt | null} prompt
   * @param {boolean} caughtUp
   */
  follow(prompt, caughtUp) {
    if (prompt?.id === this.#offered?.id) return;
    this.#offered = caughtUp ? prompt : null;
    this.#sent = false;
    this.chosen = [];
    this.points = this.#offered?.type === "muggins" ? 0 : null;
  }

  /**
   * Marks a card without sending it. A third discard takes the place of the first.
   * @param {Card} card
   */
  choose(card) {
    const { prompt, chosen } = this;
    if (prompt?.type === "discard") {
      const others = chosen.filter((other) => other !== card);
      this.chosen = chosen.includes(card) ? others : [...chosen.slice(-1), card];
    } else if (prompt?.type === "play") {
      if (prompt.legal.includes(card)) this.chosen = [card];
      else {
        this.chosen = [];
        remark("That card would take the count past 31.", { brief: true });
      }
    }
    this.#draw();
  }

  /**
   * In the play, one tap lays the card.
   * @param {Card} card
   */
  tap(card) {
    this.choose(card);
    if (this.prompt?.type === "play") this.confirm();
  }

  /** @param {Card[]} cards */
  suggest(cards) {
    this.chosen = cards;
    this.#draw();
  }

  /** @param {number | null} points */
  enter(points) {
    if (this.prompt) this.points = points;
    this.#draw();
  }

  /** The move that the choices so far make, if they make one. */
  get answer() {
    const { prompt, chosen, points } = this;
    if (prompt?.type === "discard") return chosen.length === 2 ? { cards: chosen } : null;
    if (prompt?.type === "play") return chosen.length ? { card: chosen[0] } : null;
    return prompt && points !== null ? { points } : null;
  }

  confirm() {
    const { prompt, answer } = this;
    if (prompt && answer) this.#move(prompt, answer);
  }

  /**
   * The device keeps its text and the hash that it was shown, to check the deal afterwards.
   * @param {View} view
   */
  async cut({ id, game, commitment, seat, prompt }) {
    if (prompt?.type !== "cut") return;
    const key = `fifteentwo.deal.${id}.${game}`;
    const earlier = recall(key, { commitment: "", entropy: "" });
    const entropy = earlier.commitment === commitment ? earlier.entropy : randomText();
    remember(key, { commitment, entropy, seat });
    // If the clock or another device cut first, this text is no part of the deal.
    if (!(await this.#move(prompt, { entropy }))) remember(key, null);
  }

  /**
   * @param {Prompt} prompt
   * @param {object} answer
   */
  async #move(prompt, answer) {
    this.#sent = true;
    clearRemark();
    this.#draw();
    try {
      await this.#send("moves", { prompt: prompt.id, ...answer });
      return true;
    } catch (error) {
      // A closed prompt needs no apology: the move that closed it is on its way.
      if (!(error instanceof Problem && error.status === 409)) remark(explain(error));
      if (this.#offered?.id === prompt.id) this.#sent = false;
      this.#draw();
      return false;
    }
  }
}

const randomText = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
