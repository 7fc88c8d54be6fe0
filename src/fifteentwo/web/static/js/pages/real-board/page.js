// A board for people who have a deck of cards. Nothing here needs the server.

/** @import { Entry, BoardState } from "./score.js" */

import { createBoard } from "../../ui/board.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { openCounter } from "./counter.js";
import { keepOffline, stayAwake } from "./device.js";
import { KEY, load, save } from "./saved.js";
import { stateAfter } from "./score.js";
import { openSetup } from "./setup.js";

const LANES = [0, 1];
const SKUNKS = ["", " A skunk!", " A double skunk!"];
const LETTERS_A_LINE = 12;

let saved = load();
let board = createBoard();
let boardIsFor = "";

const name = (/** @type {number} */ lane) => saved.names[lane] || ["Red", "Blue"][lane];
// These invisible marks keep a right-to-left name from rearranging the sentence around it.
const isolatedName = (/** @type {number} */ lane) => `\u2068${name(lane)}\u2069`;
const keys = (/** @type {number} */ lane) => byId(`pad-${lane}`).querySelectorAll("button");

/**
 * @param {Entry | undefined} entry the newest
 * @param {BoardState} now
 */
function describe(entry, { winner, scores, gamesWon, skunk, matchOver, dealer }) {
  if (winner !== null) {
    const [what, pair] = matchOver ? ["the match", gamesWon] : ["the game", scores];
    return `${isolatedName(winner)} wins ${what}, ${pair[winner]}–${pair[1 - winner]}.${SKUNKS[skunk]}`;
  }
  if (entry?.type === "peg") {
    return `${isolatedName(entry.lane)} pegs ${entry.points}, to ${scores[entry.lane]}.`;
  }
  if (!entry || (entry.type === "match" && entry.dealer === undefined))
    return "Cut for deal: the low card has the first crib.";
  return `${isolatedName(dealer)} deals, and has the crib.`;
}

/** @param {BoardState} now */
function tally({ rules, game, gamesWon, matchOver }) {
  const length = rules.bestOf ? ` of ${rules.bestOf}` : "";
  if (gamesWon[0] + gamesWon[1] === 0) return `Game ${game}${length} · First to ${rules.target}`;
  const ahead = Number(gamesWon[1] > gamesWon[0]);
  const games = `${gamesWon[ahead]}–${gamesWon[1 - ahead]}`;
  const lead =
    gamesWon[0] === gamesWon[1]
      ? "Level at"
      : `${isolatedName(ahead)} ${matchOver ? "wins" : "leads"}`;
  return `Game ${game}${length} · ${lead} ${games}`;
}

/**
 * The points that a player still needs, to get over the skunk line once it threatens or to win.
 * @param {number} lane
 * @param {BoardState} now
 */
function needs(lane, { scores, rules, winner, skunk }) {
  if (winner !== null) return winner === lane ? "Winner" : skunk ? "Skunked" : "";
  const safe = rules.target - 30;
  return scores[lane] < safe && scores[1 - lane] >= safe
    ? `${safe - scores[lane]} to beat skunk`
    : `${rules.target - scores[lane]} to go`;
}

/** @param {{animate?: boolean, news?: string}} [options] */
function draw({ animate = false, news } = {}) {
  const now = stateAfter(saved.entries);
  const over = now.winner !== null;
  const design = { target: now.rules.target, names: LANES.map(name) };
  if (boardIsFor !== JSON.stringify(design)) {
    boardIsFor = JSON.stringify(design);
    board = createBoard(design);
    fill(byId("wood"), board.element);
  }
  const long = design.names.some((one) => one.length > LETTERS_A_LINE);
  document.body.classList.toggle("long-names", long);
  board.set(now.scores, now.backPegs, animate);
  for (const lane of LANES) {
    setText(byId(`name-${lane}`), name(lane));
    setText(byId(`score-${lane}`), String(now.scores[lane]));
    setText(byId(`needs-${lane}`), needs(lane, now));
    byId(`crib-${lane}`).hidden = over || now.dealer !== lane;
    for (const key of keys(lane)) {
      key.setAttribute("aria-label", `${key.textContent} for ${name(lane)}`);
      key.setAttribute("aria-disabled", String(over));
    }
  }
  setText(byId("tally"), tally(now));
  setText(byId("news"), news ?? describe(saved.entries.at(-1), now));
  byId("news").classList.toggle("won", over);
  setText(byId("onward"), now.matchOver ? "New match" : over ? "Next game" : "Pass the crib");
  byId("undo").setAttribute("aria-disabled", String(saved.entries.length === 0));
}

/** @param {Entry} entry */
function add(entry) {
  saved.entries.push(entry);
  save(saved);
  draw({ animate: entry.type === "peg" });
}

/**
 * @param {number} lane
 * @param {string} key a button's value: the points, or nothing for More
 */
function press(lane, key) {
  if (stateAfter(saved.entries).winner !== null) return;
  if (key) return add({ type: "peg", lane, points: Number(key) });
  const dialog = byId("more", HTMLDialogElement);
  setText(byId("more-name"), name(lane));
  dialog.onsubmit = ({ submitter }) => {
    const points = submitter?.getAttribute("value");
    if (points) press(lane, points);
  };
  dialog.showModal();
}

for (const lane of LANES) {
  for (const key of keys(lane)) {
    key.addEventListener("click", () => press(lane, key.value));
    key.addEventListener("doubletap", () => sayCountedOnce(lane, Number(key.value)));
  }
}

/**
 * Someone may really mean "fifteen two, fifteen four", so a tap that was dropped is never silent.
 * @param {number} lane
 * @param {number} points
 */
function sayCountedOnce(lane, points) {
  const [entry, now] = [saved.entries.at(-1), stateAfter(saved.entries)];
  if (now.winner !== null || entry?.type !== "peg") return;
  if (entry.lane !== lane || entry.points !== points) return;
  draw({ news: `Pegged ${points} once, to ${now.scores[lane]}. Tap again for another ${points}.` });
}

byId("open-counter").addEventListener("click", () => {
  const over = stateAfter(saved.entries).winner !== null;
  openCounter(over ? [] : LANES.map(name), (lane, points) => press(lane, String(points)));
});

byId("undo").addEventListener("click", () => {
  const entry = saved.entries.pop();
  if (!entry) return;
  save(saved);
  const what =
    entry.type === "peg"
      ? `${entry.points} for ${isolatedName(entry.lane)}`
      : { crib: "passing the crib", game: "the new game", match: "the fresh start" }[entry.type];
  draw({ news: `Took back ${what}.` });
});

byId("onward").addEventListener("click", () => {
  const { matchOver, winner, rules } = stateAfter(saved.entries);
  add(matchOver ? { type: "match", rules } : { type: winner === null ? "crib" : "game" });
});

byId("open-setup").addEventListener("click", () => {
  const { rules, game, scores, dealer, winner } = stateAfter(saved.entries);
  const begun = game > 1 || scores.some((score) => score > 0);
  openSetup({ names: saved.names, rules, begun }, (names, restartWith) => {
    saved.names = names;
    // The crib stays where it is, unless the game is over or nobody has cut for it yet.
    const settled = winner === null && (begun || dealer === 1);
    if (restartWith)
      saved.entries.push({ type: "match", rules: restartWith, ...(settled && { dealer }) });
    save(saved);
    draw();
  });
});

// Another tab may have pegged, perhaps while this page was set aside.
function catchUp() {
  saved = load();
  draw();
}
addEventListener("storage", ({ key }) => key === KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("load", keepOffline);

draw();
stayAwake();
