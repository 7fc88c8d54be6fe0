// A dead end at the table, with a way out.

/** @import { Panel } from "./panels.js" */

import { h } from "../../ui/dom.js";

/** The address at which to log in and then come back here. */
export const logInAddress = () => `/login?next=${encodeURIComponent(location.pathname)}`;

/**
 * @param {string} heading
 * @param {string} text
 * @param {HTMLElement} [other] a way out besides going home
 * @returns {Panel}
 */
export const notice = (heading, text, other) => ({
  element: h(
    "div",
    { class: "panel ending" },
    h("h2", { class: "plain" }, heading),
    h("p", {}, text),
    h(
      "div",
      { class: "ending-links" },
      other,
      h("a", { class: "button primary", href: "/" }, "Home"),
    ),
  ),
});

/** @param {number} status with which the feed was refused */
export const refusal = (status) =>
  notice(
    "This match cannot be shown",
    status === 401 ? "You have been logged out." : "It is private, or the link is wrong.",
    h("a", { class: "button", href: logInAddress() }, "Log in"),
  );
