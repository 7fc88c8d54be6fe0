// A finished game, shown at whichever of its steps the reader chooses.

/** @import { ReplayStep } from "../../lib/types.js" */
/** @import { Company, StillFeed } from "./feed.js" */

/**
 * @param {Company} company
 * @param {Pick<ReplayStep, "events">[]} steps each a deal or a move, with what followed from it
 */
export function replayFeed(company, steps) {
  /** @type {Set<(step: number) => void>} */
  const listeners = new Set();
  let current = 0;

  /**
   * Tells the listener which step is on show, now and after every change.
   * @param {(step: number) => void} listener
   * @param {AbortSignal} [signal] stops it
   */
  function onStep(listener, signal) {
    listeners.add(listener);
    signal?.addEventListener("abort", () => listeners.delete(listener));
    listener(current);
  }

  /** @param {number} step */
  function eventsUpTo(step) {
    const events = steps.slice(0, step + 1).flatMap((each) => each.events);
    // The cards of a go or a 31 turn aside only at the next step, so that they can be seen first.
    return events.at(-1)?.type === "reset" ? events.slice(0, -1) : events;
  }

  return {
    company,
    /** @type {StillFeed["open"]} */
    open: (show, signal) => onStep((step) => show(eventsUpTo(step)), signal),
    onStep,
    /** The index of the step on show. */
    get step() {
      return current;
    },
    /**
     * Shows a step, or the nearest that there is.
     * @param {number} step
     */
    goTo(step) {
      const nearest = Math.max(Math.min(step, steps.length - 1), 0);
      if (nearest === current) return;
      current = nearest;
      for (const listener of listeners) listener(current);
    },
  };
}

/** @typedef {ReturnType<typeof replayFeed>} ReplayFeed */
