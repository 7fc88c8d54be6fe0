// The engine's part at the table: hints, remarks on mistakes, and figures for the detailed log.

/** @import { Verdict } from "../ui/coach/grades.js" */
/** @import { Card, MatchEvent, View } from "../lib/types.js" */
/** @import { Log } from "./log.js" */
/** @import { Turn } from "./turn.js" */

import { explain, get, Problem } from "../lib/api.js";
import { preferences } from "../lib/preferences.js";
import { cardList } from "../ui/cards.js";
import { GRADES, isFault, percent } from "../ui/coach/grades.js";
import { byId } from "../ui/dom.js";
import { remark } from "./remark.js";

/** @typedef {Verdict & {seq: number}} Decision */

/**
 * @param {string} id
 * @param {Turn} turn
 */
export function offerHints(id, turn) {
  /** @type {unknown} */
  let asking = null;
  byId("hint").addEventListener("click", async () => {
    const { prompt } = turn;
    if (!prompt || asking === prompt) return;
    asking = prompt;
    remark("Thinking…", { from: "Hint" });
    try {
      const { cards, reason } = await get(`/matches/${id}/hint`, { retry: false });
      if (turn.prompt !== prompt) return;
      turn.suggest(cards);
      const verb = prompt.type === "discard" ? "Lay away" : "Play";
      remark([verb, ...cardList(cards), `. ${reason}`], { from: "Hint" });
    } catch (error) {
      if (turn.prompt === prompt) remark(explain(error), { from: "No hint" });
    } finally {
      asking = null;
    }
  });
}

/**
 * @param {Log} log
 * @returns {(event: MatchEvent, live: boolean, game: number, view: View) => void}
 */
export function createCoach(log) {
  /** By game: the newest decision made, and the newest whose figures are in. */
  const [made, known] = [new Map(), new Map()];
  let remarkOn = 0;
  let asked = Promise.resolve();

  /**
   * @param {string} id
   * @param {number} game
   */
  async function fetchFigures(id, game) {
    const [after, newest] = [known.get(game) ?? 0, made.get(game) ?? 0];
    if (newest <= after) return;
    try {
      const path = `/matches/${id}/games/${game}/figures?after=${after}`;
      /** @type {{decisions: Decision[]}} */
      const { decisions } = await get(path, { retry: false });
      known.set(game, Math.max(newest, ...decisions.map(({ seq }) => seq)));
      for (const decision of decisions) {
        log.annotate(decision.seq, figures(decision));
        const costly = decision.grade === "mistake" || decision.grade === "blunder";
        if (costly && preferences.coach && decision.seq === remarkOn) {
          remark(advice(decision), { from: "Coach" });
        }
      }
    } catch (error) {
      // The game does not depend on figures; the next decision asks for these again.
      if (!(error instanceof Problem)) throw error;
    }
  }

  /** Events come in bursts, so one request is made after each. @type {Set<number>} */
  const due = new Set();

  return function follow(event, live, game, { id, seat, settings, players }) {
    const solo = Boolean(players[1]?.cpu);
    const decided = (event.type === "discarded" || event.type === "played") && event.seat === seat;
    if (decided) made.set(game, event.seq);
    if (decided && live && solo) remarkOn = event.seq;
    const wanted = settings.log === "detailed" || (solo && live && preferences.coach);
    if (!wanted || due.has(game) || !((solo && decided) || event.type === "game_ended")) return;
    due.add(game);
    setTimeout(() => {
      asked = asked.then(() => {
        due.delete(game);
        return fetchFigures(id, game);
      });
    });
  };
}

/** @param {Decision} decision */
const advice = ({ kind, best, reason }) => [
  kind === "discard" ? "Better to lay away" : "Better to play",
  ...cardList(/** @type {Card[]} */ (best)),
  `. ${reason}`,
];

/** @param {Decision} decision */
function figures(decision) {
  const { grade, win, loss } = decision;
  const chance = `${GRADES[grade]}: ${percent(win)} to win`;
  if (!isFault(grade)) return [`${chance}.`];
  return [`${chance}, ${percent(loss)} given up. `, ...advice(decision)];
}
