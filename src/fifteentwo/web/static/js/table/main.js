// The table: joins the feed from the server to the parts that draw it and the player's moves.

/** @import { MatchEvent, View } from "../lib/types.js" */
/** @import { Moment } from "./moment.js" */

import { byId, h, setText } from "../ui/dom.js";
import { createActions } from "./actions.js";
import { createChat } from "./chat.js";
import { createClock } from "./clock.js";
import { createCoach, offerHints } from "./coach.js";
import { Director } from "./director.js";
import { notice } from "./ending.js";
import { openFeed } from "./feed.js";
import { createFelt } from "./felt.js";
import { listenToKeys } from "./keys.js";
import { timedOut } from "./lines.js";
import { createLog } from "./log.js";
import { createMenu } from "./menu.js";
import { createPanels, setPanel } from "./panels.js";
import { remark } from "./remark.js";
import { createSeats, sideways } from "./seats.js";
import { soundOf } from "./sound.js";
import { Turn } from "./turn.js";
import { wordsFor } from "./words.js";

const table = byId("table");
const id = table.dataset.match ?? "";
/** @type {ReturnType<typeof sitDown> | null} */
let hear = null;

const send = openFeed(
  id,
  (view, events) => {
    hear ??= sitDown(view);
    hear(view, events);
  },
  turnAway,
);

/** @param {View} view the first one */
function sitDown(view) {
  const { seat } = view;
  const director = new Director(id, seat, onEvent, draw);
  const turn = new Turn(send, draw);
  const cut = () => turn.cut(view);
  const log = createLog(view.settings);
  const [coach, chat, setClock] = [createCoach(log), createChat(send), createClock()];
  const parts = [
    createSeats(),
    createPanels(send, { cut, enter: (points) => turn.enter(points) }),
    createFelt((card) => turn.tap(card)),
    createActions({ cut, confirm: () => turn.confirm(), proceed: () => director.proceed() }),
    listenToKeys(turn),
  ];
  createMenu(moment, send);
  offerHints(id, turn);
  sideways.addEventListener("change", draw);
  let opened = false;

  /** @returns {Moment} */
  function moment() {
    const { scene, holding, step, idle, mover } = director;
    const { prompt, chosen, points } = turn;
    const moving = holding || mover === null ? [] : [mover];
    const waiting = idle || prompt ? view.waiting : moving;
    const [words, near] = [wordsFor(view), seat ?? 0];
    return { view, scene, words, near, waiting, holding, step, prompt, chosen, points };
  }

  function draw() {
    turn.follow(view.prompt, director.idle);
    const now = moment();
    table.dataset.phase = now.scene.phase;
    table.dataset.prompt = now.prompt?.type ?? "";
    table.dataset.seq = String(now.scene.seq);
    for (const part of parts) part(now);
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
    soundOf(event, seat);
    if (event.type === "timed_out") remark(timedOut(event, words), { brief: event.seat !== seat });
  }

  /**
   * @param {View} newest
   * @param {MatchEvent[]} events
   */
  return (newest, events) => {
    // This player has taken the seat, or logged out, in another tab.
    if (newest.seat !== seat) return location.reload();
    view = newest;
    setClock(view);
    setTitle(view);
    chat(view, events, opened);
    const agreed = events.find((event) => event.type === "rematch_agreed");
    if (agreed && opened && seat !== null) location.assign(`/matches/${agreed.match}`);
    opened = true;
    director.add(events);
  };
}

/** @param {View} view */
function setTitle(view) {
  const { name } = wordsFor(view);
  const near = view.seat ?? 0;
  const match = view.game ? `${name(near)} v ${name(1 - near)}` : "Waiting for an opponent";
  document.title = `${view.prompt ? "● Your turn · " : ""}${match} · Fifteen-Two`;
  setText(byId("title"), `Cribbage: ${match}`);
}

/** @param {number} status */
function turnAway(status) {
  const href = `/login?next=${encodeURIComponent(location.pathname)}`;
  const why = status === 401 ? "You have been logged out." : "It is private, or the link is wrong.";
  table.dataset.phase = "refused";
  byId("felt").hidden = true;
  setPanel(notice("This match cannot be shown", why, h("a", { class: "button", href }, "Log in")));
}
