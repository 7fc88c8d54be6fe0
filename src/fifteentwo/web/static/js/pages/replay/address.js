// Keeps the step on show in the page's address, as in "#step=12".

/** @import { ReplayFeed } from "../../table/feeds/replay.js" */

/** Safari refuses to rewrite the address as fast as a slider moves, so it is written after a rest. */
const REST_MS = 150;

/** @param {ReplayFeed} feed */
export function followAddress(feed) {
  let timer = 0;
  const addressed = () => Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? Number.NaN);

  function read() {
    if (Number.isNaN(addressed())) return;
    feed.goTo(addressed());
    clearTimeout(timer);
  }

  feed.onStep((step) => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#step=${step}`), REST_MS);
  });
  // An address that names no step is left as it is until the reader moves.
  clearTimeout(timer);
  read();
  addEventListener("hashchange", read);
}
