// A match with an empty seat: the host's invitation, or the visitor's way in.

/** @import { MatchView } from "../../lib/types.js" */
/** @import { PlayedFeed } from "../feeds/feed.js" */
/** @import { Panel } from "./panels.js" */

import { explain, post } from "../../lib/api.js";
import { describeSettings } from "../../lib/settings.js";
import { fill, h, setText } from "../../ui/dom.js";
import { logInAddress } from "./notice.js";

const ONLY_HERE =
  "This link works on this computer only. For other devices, start the site with --host 0.0.0.0.";

/**
 * @param {MatchView} view
 * @param {PlayedFeed} feed
 * @returns {Panel}
 */
export function invitePanel(view, feed) {
  const problem = h("p", { class: "error", role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => action().catch((error) => setText(problem, explain(error)));
  const host = view.seat !== null;
  const heading = host ? "Waiting for an opponent" : `${view.players[0]?.name} invites you to play`;
  return {
    element: h(
      "div",
      { class: "panel invite" },
      h("h2", {}, heading),
      h("p", { class: "soft small" }, describeSettings(view.settings)),
      host ? hosting(view, feed, attempt) : joining(view, feed, attempt),
      problem,
    ),
  };
}

/** @typedef {(action: () => Promise<unknown>) => void} Attempt */

/**
 * @param {MatchView} view
 * @param {PlayedFeed} feed
 * @param {Attempt} attempt
 */
function hosting({ settings }, { send, ask }, attempt) {
  const link = h("input", {
    readonly: true,
    "aria-label": "Link to this match",
    value: location.href,
  });
  link.addEventListener("focus", () => link.select());
  const code = h("div", { class: "invite-code" });
  const advice = h(
    "p",
    {},
    settings.private
      ? "Send a friend this link, or let them scan the code."
      : "It is listed in Open Matches. You can also send a friend this link.",
  );
  attempt(async () => {
    const { url, qr, this_computer_only } = await ask("invite");
    if (this_computer_only) setText(advice, ONLY_HERE);
    link.value = url;
    fill(code, h("img", { src: qr, alt: "QR code of the link to this match" }));
  });

  const copy = h(
    "button",
    { type: "button", class: "primary", "aria-live": "polite" },
    "Copy link",
  );
  copy.addEventListener("click", async () => {
    link.select();
    // The clipboard API is missing on a plain local-network address, where invitations are common.
    const written = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand("copy")) setText(copy, "Copied");
  });

  const cancel = async () => {
    await send("cancel");
    location.assign("/");
  };
  return [
    code,
    advice,
    h("div", { class: "invite-link" }, link, copy),
    h(
      "div",
      { class: "ending-links" },
      !settings.rated &&
        h(
          "button",
          { type: "button", onclick: () => attempt(() => send("cpu")) },
          "Play the CPU instead",
        ),
      h("button", { type: "button", onclick: () => attempt(cancel) }, "Cancel match"),
    ),
  ];
}

/**
 * @param {MatchView} view
 * @param {PlayedFeed} feed
 * @param {Attempt} attempt
 */
function joining({ settings }, { send, visitor }, attempt) {
  const account = visitor?.guest === false;
  const guestName = visitor?.guest && visitor.name !== "Guest" ? visitor.name : "";
  const login = logInAddress();
  if (!account && (settings.rated || !settings.private)) {
    return [
      h("p", {}, `A ${settings.rated ? "rated" : "public"} match needs an account.`),
      h("a", { class: "button primary large", href: login }, "Log in to join"),
    ];
  }
  const name = account
    ? null
    : h("input", { required: true, maxlength: 32, autocomplete: "nickname", value: guestName });
  let known = Boolean(visitor);
  async function join() {
    // A guest who has played here before keeps their games under the new name.
    if (name && name.value !== guestName) {
      await post(known ? "/me/name" : "/guests", { name: name.value });
    }
    known = true;
    await send("join");
    // The page's stream was opened for a spectator, so it must be opened again for a player.
    location.reload();
  }
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(join);
  }
  return [
    h(
      "form",
      { class: "stack", onsubmit },
      name && h("label", { class: "field" }, "Your name", name),
      h("button", { class: "primary large" }, "Join the match"),
    ),
    !account && h("a", { class: "button quiet", href: login }, "Log in instead"),
  ];
}
