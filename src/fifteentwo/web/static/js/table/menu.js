// The menu, and the dialogs that it leads to: the last deal, and resigning.

/** @import { Send } from "./feed.js" */
/** @import { Moment } from "./moment.js" */

import { explain } from "../lib/api.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { describeSettings } from "../lib/settings.js";
import { byId, fill, setText } from "../ui/dom.js";
import { remark } from "./remark.js";
import { pastShow } from "./show.js";

/** @param {string} id */
const dialog = (id) => byId(id, HTMLDialogElement);

/**
 * @param {() => Moment} current
 * @param {Send} send
 */
export function createMenu(current, send) {
  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => byId(id).addEventListener("click", action);

  onClick("open-menu", () => {
    const { view, scene } = current();
    setText(byId("menu-settings"), describeSettings(view.settings));
    setText(byId("menu-seal"), view.commitment ?? "Not drawn until the game starts.");
    byId("menu-coach").hidden = !view.players[1]?.cpu || view.seat === null;
    byId("menu-resign").hidden = view.seat === null || view.status !== "playing";
    byId("menu-last-deal").hidden = !scene.lastDeal.length;
    dialog("menu").showModal();
  });
  for (const id of ["menu-last-deal", "see-last-deal"]) onClick(id, () => openLastDeal(current()));
  onClick("menu-resign", () => {
    dialog("menu").close();
    const whole = current().view.settings.best_of > 1 ? "the whole match" : "this game";
    setText(byId("resign-text"), `You will lose ${whole}. This cannot be undone.`);
    dialog("resign").showModal();
  });
  onClick("resign-now", () => {
    dialog("resign").close();
    send("resign").catch((error) => remark(explain(error)));
  });

  for (const input of dialog("menu").querySelectorAll("input")) {
    const name = /** @type {keyof typeof preferences} */ (input.name);
    const radio = input.type === "radio";
    input.checked = preferences[name] === (radio ? input.value : true);
    input.addEventListener("change", () => {
      setPreferences({ [name]: radio ? input.value : input.checked });
    });
  }

  for (const each of document.querySelectorAll("dialog")) {
    each.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const outside = target === each && (x < left || x > right || y < top || y > bottom);
      if (outside || (target instanceof Element && target.closest("[data-close]"))) each.close();
    });
  }
}

/** @param {Moment} moment */
export function openLastDeal({ scene, words }) {
  dialog("menu").close();
  fill(
    byId("last-deal-hands"),
    scene.lastDeal.map((show) => pastShow(show, words)),
  );
  dialog("last-deal").showModal();
}
