// The player's own mistakes, one at a time. The server judges each, and says when it comes back.

/** @import { Drill, DrillList, DrillResult, Habits, Progress } from "../../lib/types.js" */

import { explain, get, Problem, post } from "../../lib/api.js";
import { refreshInbox, watchInbox } from "../../lib/inbox.js";
import { judgedQuiz } from "../../ui/coach/quiz.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { countExercise } from "./exercises.js";

const ASK_AGAIN_MS = 2000;
const ABOUT = "Your own mistakes, with the suits changed. Each comes back until you get it right.";

const habit = new URLSearchParams(location.search).get("habit");
let about = ABOUT;
let answered = 0;
let right = 0;
/** How far the site's clock is ahead of this device's, which may be set wrongly. */
let ahead = 0;
watchInbox(({ now }) => {
  ahead = Date.parse(now) - Date.now();
});

/** @returns {Promise<DrillList>} */
const list = () => get(`/me/drills${habit ? `?${new URLSearchParams({ habit })}` : ""}`);

/**
 * "in 10 minutes", "in 5 hours" or "in 3 days"
 * @param {string} time
 */
function fromNow(time) {
  const minutes = Math.max(Math.round((Date.parse(time) - Date.now() - ahead) / 60000), 1);
  const hours = Math.round(minutes / 60);
  const words = new Intl.RelativeTimeFormat("en");
  if (minutes < 60) return words.format(minutes, "minute");
  return hours < 24 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}

/** @param {Drill} drill */
const houseRules = ({ kind, target, crib_flush, objective }) => [
  ...(kind !== "count" && target !== 121 ? [`The game is to ${target}.`] : []),
  ...(kind !== "count" && objective === "skunks" ? ["A skunk counts extra."] : []),
  ...(kind !== "play" && crib_flush === 4 ? ["Four cards make a flush in the crib."] : []),
];

/**
 * @param {string} title
 * @param {string} text
 */
function clear(title, text) {
  setText(byId("problem-title"), title);
  setText(byId("about"), text);
  for (const id of ["problem", "news", "drill"]) fill(byId(id));
  byId("onward").hidden = byId("elsewhere").hidden = true;
}

/**
 * @param {Drill[]} drills
 * @param {number} place
 */
async function pose(drills, place) {
  const drill = drills[place];
  const last = place === drills.length - 1;
  const said = [...(place ? [] : [about]), ...houseRules(drill)];
  clear(`Drill ${place + 1} of ${drills.length}`, said.join(" "));
  byId("source").setAttribute("href", `/matches/${drill.match}/games/${drill.game}`);
  setText(byId("next"), last ? "Finish" : "Next");
  byId("next").onclick = () => {
    (last ? finish() : pose(drills, place + 1)).catch(showTrouble);
    byId("problem-title").focus();
  };

  /** @type {Promise<DrillResult | null> | null} */
  let sent = null;
  /**
   * Only the first answer is sent, unless it fails to arrive.
   * @param {{cards: string[]} | {points: number}} given
   */
  const send = (given) => {
    sent ??= post(
      `/me/drills/${drill.id}/answers`,
      { round: drill.round, ...given },
      { retry: true },
    )
      .then(showResult)
      .catch((error) => {
        sent = null;
        showTrouble(error);
        byId("onward").hidden = false;
        return null;
      });
    return sent;
  };

  /** @param {DrillResult} result */
  function showResult(result) {
    if (!element.isConnected) return result;
    answered += 1;
    right += Number(result.right);
    setText(byId("tally"), `${right} right`);
    setText(byId("problem"), "");
    const done = result.right && drill.due ? "Got it. This one will not come back." : "";
    setText(byId("news"), result.due ? `This one comes back ${fromNow(result.due)}.` : done);
    byId("onward").hidden = false;
    // A counting problem's keys have just gone, and the focus with them.
    if (drill.kind === "count") byId("next").focus({ preventScroll: true });
    return result;
  }

  const { shown, starter } = drill.position;
  const counting =
    shown &&
    starter &&
    (await countExercise({ ...shown, starter, crib_flush: drill.crib_flush }, (points) =>
      send({ points: Number(points) }),
    ));
  const element = counting
    ? counting.element
    : judgedQuiz(
        drill.position,
        async (cards) => (await send({ cards }))?.options,
        drill.objective,
      );
  fill(byId("drill"), element);
}

/** Says that nothing is left, unless more have come due meanwhile. */
async function finish() {
  const { drills, later, next_due } = await list();
  if (drills.length && !(habit && answered)) return pose(drills, 0);
  const had = `You had ${right} of ${answered} right.`;
  const none = habit ? "None of your reviewed games shows this habit." : ABOUT;
  clear(answered ? "All done" : "Nothing to drill now", answered ? had : none);
  setText(byId("tally"), "");
  byId("elsewhere").hidden = false;
  if (habit) return;
  if (next_due) {
    const waiting = later === 1 ? "One comes back" : `${later} will come back, the first`;
    setText(byId("news"), `${waiting} ${fromNow(next_due)}.`);
  }
  if (!answered) await awaitReviews();
}

/** Asking for progress has the coach go over any games that have no review, which may give drills. */
async function awaitReviews() {
  /** @type {Progress} */
  let { pending } = await get("/me/progress");
  if (!pending) return;
  while (pending && !(await list()).drills.length) {
    const games = pending === 1 ? "a game" : `${pending} games`;
    setText(byId("news"), `The coach is going over ${games} of yours…`);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    ({ pending } = await get("/me/progress"));
  }
  await finish();
}

/** @param {unknown} error */
const showTrouble = (error) => setText(byId("problem"), explain(error));

async function begin() {
  if (!("player" in byId("drills").dataset)) {
    clear("Nothing to drill yet", `${ABOUT} Play a game first. You need no account.`);
    byId("elsewhere").hidden = false;
    return;
  }
  await refreshInbox();
  if (habit) {
    /** @type {Habits} */
    const { habits } = await get("/me/habits");
    const named = habits.find(({ id }) => id === habit);
    about = named ? `${named.name}. ${named.advice}` : "Your own mistakes of one kind.";
  }
  await finish();
}

begin().catch((error) => {
  const unknown = habit && error instanceof Problem && error.code === "invalid";
  clear(unknown ? "No such habit" : "Your drills could not be loaded", "");
  if (unknown)
    setText(byId("about"), "Progress, under My games, lists yours, each with its drill.");
  else showTrouble(error);
  byId("elsewhere").hidden = false;
});
