// After each move the table rests, so that a second press meant for the same button does nothing.

export class Rest {
  /** Whether the table is resting now. */
  on = false;
  #timer = 0;
  #ms;
  #onEnd;

  /**
   * @param {number} ms how long a rest lasts, whatever the speed of the cards
   * @param {() => void} onEnd called when one has run its time
   */
  constructor(ms, onEnd) {
    this.#ms = ms;
    this.#onEnd = onEnd;
  }

  start() {
    this.end();
    this.on = true;
    this.#timer = setTimeout(() => {
      this.on = false;
      this.#onEnd();
    }, this.#ms);
  }

  /** A player who has gone on to choose something else is not double-tapping. */
  end() {
    clearTimeout(this.#timer);
    this.on = false;
  }
}
