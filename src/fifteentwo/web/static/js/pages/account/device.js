// Turning notices on and off for this browser, by Web Push.

/** @import { NoticeSettings } from "../../lib/types.js" */

import { explain, get, Problem, post } from "../../lib/api.js";
import { several } from "../../lib/calls.js";
import { attempt } from "../../ui/attempt.js";
import { byId, setText } from "../../ui/dom.js";
import { answersTo } from "../actions.js";
import { renew } from "../renew.js";

const BLOCKED =
  "This browser is set to refuse notices from this site. Allow notifications in its settings for the site, and try again.";
// Only Apple's phones and tablets have `standalone`, and only an installed site there has push.
const UNABLE =
  "standalone" in navigator
    ? "On an iPhone or iPad, first add this site to your Home Screen: tap Share, then Add to Home Screen. Open it from there, and come back to this page."
    : "This browser cannot show notices from a site.";

const button = document.getElementById("device");
/** @type {PushSubscription | null} This browser's, if the site sends to it. */
let subscribed = null;

async function inBrowser() {
  const worker = await navigator.serviceWorker.getRegistration("/");
  return (await worker?.pushManager.getSubscription()) ?? null;
}

/** @param {HTMLElement} button */
async function look(button) {
  /** @type {[NoticeSettings, PushSubscription | null]} */
  const [{ devices }, own] = await Promise.all([get("/me/notices"), inBrowser()]);
  subscribed = own && devices.includes(own.endpoint) ? own : null;
  const others = devices.length - (subscribed ? 1 : 0);
  const elsewhere = others ? ` They are on for ${several(others, "other")}.` : "";
  setText(
    byId("device-state"),
    `Notices are ${subscribed ? "on" : "off"} for this device.${elsewhere}`,
  );
  setText(button, subscribed ? "Turn them off here" : "Turn on notices here");
  button.classList.toggle("primary", !subscribed);
  button.hidden = false;
}

/** @param {string | undefined} applicationServerKey */
async function subscribe(applicationServerKey) {
  // Safari asks the player only if this is the first thing that their tap leads to.
  if ((await Notification.requestPermission()) !== "granted") throw new Problem(0, BLOCKED);
  try {
    await navigator.serviceWorker.register("/worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // One that is left from before may be another player's, or made with another key.
    await (await inBrowser())?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch (error) {
    throw new Problem(0, `This browser could not sign up for notices. ${error}`);
  }
}

/** @param {HTMLElement} button */
async function toggle(button) {
  if (subscribed) {
    await post("/me/devices/remove", { endpoint: subscribed.endpoint });
    await subscribed.unsubscribe();
  } else await post("/me/devices", await subscribe(button.dataset.key));
  await Promise.all([look(button), renew()]);
}

/** A subscription ends with the login that made it, as it does when the password is changed. */
export async function subscribeAgain() {
  if (subscribed) await post("/me/devices", subscribed);
  if (button && !button.hidden) await Promise.all([look(button), renew()]);
}

if (button && navigator.serviceWorker && "PushManager" in window && "Notification" in window) {
  const { error } = answersTo(button);
  button.addEventListener("click", () => attempt(button, error, () => toggle(button)));
  look(button).catch((problem) => setText(error, explain(problem)));
} else if (button) setText(byId("device-state"), UNABLE);
