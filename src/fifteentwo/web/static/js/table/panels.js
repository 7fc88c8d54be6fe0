// Whatever takes the cards' place on the table: the invitation, the cut, the show or the result.

/** @import { Send } from "./feed.js" */
/** @import { Moment } from "./moment.js" */

import { byId, fill } from "../ui/dom.js";
import { cutPanel } from "./cut.js";
import { endingPanel } from "./ending.js";
import { invitePanel } from "./invite.js";
import { showPanel } from "./show.js";

/** @typedef {{element: HTMLElement, update?: (moment: Moment) => void}} Panel */

/**
 * @param {Send} send
 * @param {{cut: () => void, enter: (points: number) => void}} on
 */
export function createPanels(send, on) {
  /** @type {Panel | null} */
  let panel = null;
  let built = "";

  /**
   * The panel for this moment, and a key that changes when it must be built again.
   * @param {Moment} moment
   * @returns {[unknown[], () => Panel | null]}
   */
  function choose(moment) {
    const { scene, view, prompt } = moment;
    switch (scene.phase) {
      case "open":
        return [[], () => invitePanel(view, send)];
      case "cut":
        return [[scene.cuts.length], () => cutPanel(moment, on.cut)];
      case "show": {
        const key = [scene.deal, scene.shows.length, scene.shows.at(-1)?.total, prompt?.id];
        return [key, () => showPanel(moment, on.enter)];
      }
      case "over":
        return [[scene.matchOver], () => endingPanel(moment, send)];
      default:
        return [[], () => null];
    }
  }

  /** @param {Moment} moment */
  return function draw(moment) {
    const [parts, build] = choose(moment);
    const key = String([moment.scene.phase, moment.scene.game, ...parts]);
    if (key !== built) {
      built = key;
      panel = build();
      setPanel(panel);
    }
    panel?.update?.(moment);
  };
}

/** @param {Panel | null} panel */
export function setPanel(panel) {
  fill(byId("panel"), panel?.element);
  byId("panel").hidden = !panel;
}
