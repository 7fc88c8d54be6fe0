// The table, as a component: it draws whatever game its feed supplies, inside the element given.

/** @import { MatchEvent, MatchView } from "../lib/types.js" */
/** @import { Feed, PlayedFeed, StillFeed } from "./feeds/feed.js" */
/** @import { Moment } from "./model/moment.js" */

import { paced } from "../lib/preferences.js";
import { fill, h } from "../ui/dom.js";
import { bookmark } from "./model/bookmark.js";
import { Director } from "./model/director.js";
import { timedOut } from "./model/lines.js";
import { momentOf, pictureOf } from "./model/moment.js";
import { sceneAfter } from "./model/scene.js";
import { Turn } from "./model/turn.js";
import { wordsFor } from "./model/words.js";
import { refusal } from "./panels/notice.js";
import { createPanels } from "./panels/panels.js";
import { createActions } from "./view/actions.js";
import { createChat } from "./view/chat.js";
import { createClock } from "./view/clock.js";
import { createCoach, createHints } from "./view/coach.js";
import { createFelt } from "./view/felt.js";
import { listenToKeys } from "./view/keys.js";
import { watchLayout } from "./view/layout.js";
import { createLog } from "./view/log.js";
import { createMenu } from "./view/menu.js";
import { createRemarks } from "./view/remark.js";
import { createSeats } from "./view/seats.js";
import { createSound } from "./view/sound.js";

/**
 * The page must link the table's stylesheets, as `table_styles.html` does. A table that is played
 * is as tall as the screen, unless `--table-height` is set on `root`.
 * @param {HTMLElement} root
 * @param {Feed} feed
 * @returns {{unmount: () => void}} which closes the feed and empties `root`
 */
export function mountTable(root, feed) {
  const mounted = new AbortController();
  const table = h("div", { class: "table" });
  fill(root, table);
  if ("send" in feed) play(root, table, feed, mounted.signal);
  else look(table, feed, mounted.signal);
  return {
    unmount() {
      mounted.abort();
      fill(root);
    },
  };
}

/**
 * @param {HTMLElement} table
 * @param {StillFeed} feed
 * @param {AbortSignal} signal
 */
function look(table, { company, open }, signal) {
  const [seats, felt] = [createSeats(company), createFelt(company)];
  table.classList.add("still");
  fill(table, seats.elements, felt.element);
  open((events) => {
    const picture = pictureOf(company, sceneAfter(company, events));
    table.dataset.phase = picture.scene.phase;
    seats.draw(picture);
    felt.draw(picture);
  }, signal);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} table
 * @param {PlayedFeed} feed
 * @param {AbortSignal} signal
 */
function play(root, table, feed, signal) {
  /** @type {ReturnType<typeof sitDown> | null} */
  let hear = null;
  table.dataset.phase = "loading";
  feed.open(
    {
      news(view, events) {
        hear ??= sitDown(root, table, feed, view, signal);
        hear(view, events);
      },
      refused(status) {
        const panel = h("div", { class: "table-panel" }, refusal(status).element);
        fill(root, h("div", { class: "table", "data-phase": "refused" }, panel));
      },
    },
    signal,
  );
}

/**
 * Builds the parts of a table that is played, and joins them to each other.
 * @param {HTMLElement} root
 * @param {HTMLElement} table
 * @param {PlayedFeed} feed
 * @param {MatchView} view the first one, which is replaced as news arrives
 * @param {AbortSignal} signal
 */
function sitDown(root, table, feed, view, signal) {
  const remarks = createRemarks();
  const pace = (/** @type {number} */ ms) => (document.hidden ? 0 : paced(ms));
  const director = new Director(view, { bookmark: bookmark(feed.id), pace, onEvent, draw, signal });
  const turn = new Turn(feed.send, remarks, draw);
  const moment = () => momentOf(view, director, turn);
  const cut = () => turn.cut(view);

  const menu = createMenu(moment, feed.send, remarks);
  const { openLastDeal } = menu;
  const seats = createSeats(view);
  const clock = createClock(seats.clocks, remarks, signal);
  const felt = createFelt(view, { tap: (card) => turn.tap(card), openLastDeal });
  const enter = (/** @type {number} */ points) => turn.enter(points);
  const panels = createPanels(feed, remarks, { cut, enter, openLastDeal });
  const actions = createActions(remarks, {
    cut,
    confirm: () => turn.confirm(),
    proceed: () => director.proceed(),
    hint: createHints(feed, turn, remarks),
  });
  const log = createLog(view.settings, remarks);
  const chat = createChat(feed.send, log, remarks);
  const coach = createCoach(feed, log, remarks);
  const sound = createSound(signal);
  const keepFocus = listenToKeys(table, turn, signal);

  fill(table, menu.button, seats.elements, log.button, felt.element, panels.element);
  table.append(...remarks.elements, actions.element);
  root.append(log.drawer, ...menu.dialogs);
  watchLayout(root, signal, (layout) => {
    for (const [name, on] of Object.entries(layout)) table.classList.toggle(name, on);
    log.dock(layout["with-log"] ? table : null);
    seats.standBoard(layout.sideways);
  });

  function draw() {
    turn.follow(view.prompt, director.idle);
    /** @type {Moment} */
    const now = moment();
    table.dataset.phase = now.scene.phase;
    table.dataset.prompt = now.prompt?.type ?? "";
    table.dataset.seq = String(now.scene.seq);
    seats.draw(now);
    panels.draw(now);
    felt.draw(now);
    actions.draw(now);
    keepFocus();
  }

  /**
   * @param {MatchEvent} event
   * @param {boolean} live
   */
  function onEvent(event, live) {
    const words = wordsFor(view);
    log.add(event, words, live);
    coach(event, live, director.scene.game, view);
    if (!live) return;
    sound(event, view.seat);
    if (event.type === "timed_out") {
      remarks.show(timedOut(event, words), { brief: event.seat !== view.seat });
    }
  }

  let opened = false;
  /**
   * @param {MatchView} newest
   * @param {MatchEvent[]} events
   */
  return function hear(newest, events) {
    // The parts were built for one seat. A page that sees the seat change mounts a new table.
    if (newest.seat !== view.seat) return;
    view = newest;
    clock(view);
    chat(view, events, opened);
    opened = true;
    director.add(events);
  };
}
