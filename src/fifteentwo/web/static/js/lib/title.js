// The tab's title and the installed app's badge, which both show how much waits for the player.

/** What the host calls this site. */
export const siteName =
  document.querySelector("meta[name=application-name]")?.getAttribute("content") ?? "";

let [title, waiting] = [document.title, 0];

/** @param {string} text */
export function setTitle(text) {
  title = text;
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

/** @param {number} count */
export function showWaiting(count) {
  waiting = count;
  setTitle(title);
  // The browser refuses where the site is not installed, and then there is no badge to set.
  navigator.setAppBadge?.(count).catch(() => null);
}
