// Results on their way to the site. Each is kept on this device until the site has answered it.
//
// One may be sent again and again, from any page or tab. The site takes it once, as it names its
// game, and it can replace nothing newer, as it says which revision of the pairing was seen.

/** @import { CompetitionView } from "../../lib/types.js" */

import { get, Problem, post, randomText } from "../../lib/api.js";
import { recall, remember } from "../../lib/preferences.js";
import { ask } from "../../ui/ask.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { agreesToUndo } from "./undoing.js";

/**
 * @typedef {object} Unsent
 * @property {string} competition
 * @property {string} pairing
 * @property {string | null} key of the link that the sender came by
 * @property {string} words the result, for the sender to read
 * @property {{scores?: number[] | null, absent?: boolean[], game: number, revision: number, undo?: boolean}} body
 */

const KEY = "fifteentwo.results";
const LAST_SENT = "fifteentwo.proposed";
const TRY_AGAIN_MS = 15000;
const SAY_AFTER_MS = 1500;

/** Those entered on this page, in case the browser will not store them. @type {Record<string, Unsent>} */
const own = {};
const banner = h("p", { class: "connection unsent", role: "status" });
/** The page for when there is no connection has room to list them. */
const place = document.getElementById("unsent");
let sending = false;

/** @returns {Record<string, Unsent>} */
const all = () => ({ ...recall(KEY, {}), ...own });
/** @param {Unsent} result */
const nameOf = ({ competition, pairing, body }) => `${competition} ${pairing} ${body.game}`;

/** @type {(competition: string, pairing: string) => Unsent[]} */
export const unsentFor = (competition, pairing) =>
  Object.values(all()).filter((one) => one.competition === competition && one.pairing === pairing);

/** @type {(competition: string, pairing: string, scores: number[] | null) => boolean} */
export const sentFromHere = (competition, pairing, scores) =>
  recall(LAST_SENT, "") === `${competition} ${pairing} ${scores}`;

/** @param {Unsent} result which takes the place of any that still waits for the same game */
export function sendResult(result) {
  remember(LAST_SENT, `${result.competition} ${result.pairing} ${result.body.scores}`);
  own[nameOf(result)] = result;
  remember(KEY, all());
  changed();
  return sendAll();
}

/** @param {Unsent} result */
function forget(result) {
  const { [nameOf(result)]: waiting, ...others } = all();
  if (JSON.stringify(waiting) !== JSON.stringify(result)) return;
  delete own[nameOf(result)];
  remember(KEY, Object.keys(others).length ? others : null);
}

function changed() {
  document.dispatchEvent(new Event("unsent"));
  setText(banner, "");
  setTimeout(sayWhatWaits, place ? 0 : SAY_AFTER_MS);
}

function sayWhatWaits() {
  const waiting = Object.values(all());
  const these = waiting[1] ? `${waiting.length} results are` : "A result is";
  const words = `${these} kept on this device, and will be sent when the site can be reached.`;
  if (!place) return setText(banner, waiting[0] ? words : "");
  // The last has just been sent, so the site is within reach again.
  if (!waiting[0]) return byId("try-again").click();
  place.hidden = false;
  fill(
    place,
    h("b", {}, "Nothing that you entered is lost. "),
    words,
    waiting.map((one) => h("div", { class: "row-note", dir: "auto" }, one.words)),
  );
}

async function sendAll() {
  if (sending) return;
  sending = true;
  try {
    for (let [next] = Object.values(all()); next; [next] = Object.values(all())) {
      await send(next);
      changed();
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    setTimeout(sendAll, TRY_AGAIN_MS);
  } finally {
    sending = false;
  }
}

/** @param {Unsent} result */
async function send(result) {
  const [route, key] = [
    `/competitions/${result.competition}`,
    new URLSearchParams(result.key ? { key: result.key } : {}),
  ];
  // Someone who is not logged in is told from their opponent by this.
  const device = recall("fifteentwo.device", randomText());
  remember("fifteentwo.device", device);
  try {
    const body = { ...result.body, device };
    await post(`${route}/pairings/${result.pairing}/result?brief=true&${key}`, body, {
      retry: true,
    });
  } catch (error) {
    if (!(error instanceof Problem) || [401, 429].includes(error.status) || error.status >= 500)
      throw error;
    const again = await reconsider(result, error, () => get(`${route}?${key}`));
    if (again) return void sendResult({ ...result, body: { ...result.body, ...again } });
  }
  forget(result);
}

/**
 * Tells the sender of a refusal.
 * @param {Unsent} result
 * @param {Problem} problem
 * @param {() => Promise<CompetitionView>} read
 * @returns {Promise<object | false>} what to send it again with, if they want that
 */
async function reconsider({ words, pairing, body }, problem, read) {
  if (problem.code === "would_undo") return (await agreesToUndo(problem)) && { undo: true };
  /** @param {string} more */
  const told = (more) => `You entered: ${words}. ${more}`;
  const view = problem.code === "result_changed" ? await read() : null;
  const now = view?.rounds.flatMap((one) => one.pairings).find(({ id }) => id === pairing);
  if (!(view && now))
    return ask("That result was not saved", told(problem.message), null, "Close").then(() => false);
  const scores = now.games[body.game - 1]?.scores ?? now.proposed;
  const theirs = now.entrants.map(
    (id, side) => `${view.entrants.find((one) => one.id === id)?.name} ${scores?.[side]}`,
  );
  const text = scores?.some(Boolean)
    ? `Meanwhile someone else entered: ${theirs.join(", ")}.`
    : problem.message;
  const mine = await ask("Two results for one game", told(text), "Use mine", "Keep theirs");
  return mine && { revision: now.revision };
}

document.body.append(banner);
if (Object.keys(all()).length) changed();
sendAll();
