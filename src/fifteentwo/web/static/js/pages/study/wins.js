// The win table. The chosen score is kept in the address, so that it can be sent to a friend.

/** @import { ParHoles, WinTable } from "../../lib/types.js" */

import { explain, get } from "../../lib/api.js";
import { capitalised } from "../../lib/calls.js";
import { CHARACTERS } from "../../lib/characters.js";
import { recall } from "../../lib/preferences.js";
import { startMatch } from "../../lib/start-match.js";
import { attempt } from "../../ui/attempt.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { figures } from "../../ui/lists.js";
import { LAST_HOLE, winMap } from "./win-map.js";

/** Safari refuses to change the address many times a second, as a drag would. */
const ADDRESS_AFTER_MS = 350;

const form = byId("position", HTMLFormElement);
const fields = [byId("mine", HTMLInputElement), byId("theirs", HTMLInputElement)];
const deal = /** @type {RadioNodeList} */ (form.elements.namedItem("deal"));

/** @param {string | null} text */
const isScore = (text) => /^\d+$/.test(text ?? "") && Number(text) <= LAST_HOLE;

/** The scores, or null if either is not one. */
const typedScores = () =>
  fields.every(({ value }) => isScore(value)) ? fields.map(({ value }) => Number(value)) : null;

/** Says which score is wrong, if one is, and gives its field. */
function complain() {
  const wrong = fields.find(({ value }) => !isScore(value));
  for (const field of fields) field.setAttribute("aria-invalid", String(!isScore(field.value)));
  const whose = wrong === fields[0] ? "Your" : "Their";
  setText(byId("problem"), wrong ? `${whose} score must be a whole number from 0 to 120.` : "");
  return wrong;
}

/** No game is certain before it is over, so no chance is rounded to 0% or 100%. */
const percent = (/** @type {number} */ chance) =>
  chance < 0.01 ? "under 1%" : chance > 0.99 ? "over 99%" : `${Math.round(chance * 100)}%`;

/** What the home page's solo panel remembers, as far as it bears on a standard game. */
function soloSettings() {
  const { cpu, watchable } = recall("fifteentwo.settings.cpu", { cpu: "", watchable: false });
  const known = form.dataset.levels?.split(" ").includes(cpu);
  return { opponent: "cpu", cpu: known ? cpu : "medium", private: watchable !== true };
}

async function play() {
  const wrong = complain();
  if (wrong) return wrong.focus();
  return startMatch({ ...soloSettings(), start: typedScores(), first_deal: deal.value });
}

/**
 * @param {number} score
 * @param {number[]} par
 */
function againstPar(score, par) {
  const away = (/** @type {number} */ hole) => Math.abs(hole - score);
  const nearest = par.reduce((best, hole) => (away(hole) < away(best) ? hole : best));
  if (nearest === score) return "on par";
  return `${away(nearest)} ${score > nearest ? "past" : "short of"} par (${nearest})`;
}

/**
 * @param {WinTable} table
 * @param {ParHoles} par
 */
function explore(table, par) {
  /** @type {(dealing: boolean, mine: number, theirs: number) => number} */
  const chance = (dealing, mine, theirs) =>
    dealing ? table.dealer[mine][theirs] : 1 - table.dealer[theirs][mine];
  const map = winMap(byId("map"), (...scores) => {
    for (const [place, field] of fields.entries()) field.value = String(scores[place]);
    update();
  });
  let [drawnFor, addressTimer] = ["", 0];

  function update() {
    const [scores, dealing] = [typedScores(), deal.value === "mine"];
    const [myPar, theirPar] = dealing ? [par.dealer, par.pone] : [par.pone, par.dealer];
    if (drawnFor !== deal.value) map.draw((mine, theirs) => chance(dealing, mine, theirs), myPar);
    drawnFor = deal.value;
    // A field that has been emptied is about to be typed in, so it is not yet a mistake.
    if (fields.every(({ value, validity }) => value || validity.badInput)) complain();
    if (!scores) return setText(byId("chance"), "Choose two scores from 0 to 120.");
    const [mine, theirs] = scores;
    map.mark(mine, theirs);
    const position = `At ${mine} to their ${theirs}, with ${dealing ? "your" : "their"} deal`;
    const now = percent(chance(dealing, mine, theirs));
    setText(byId("chance"), `${position}, your chance of winning is ${now}.`);
    setText(
      byId("position-note"),
      `With the other deal it would be ${percent(chance(!dealing, mine, theirs))}. ` +
        `You are ${againstPar(mine, myPar)}, and they are ${againstPar(theirs, theirPar)}.`,
    );
    drawFigures(mine, theirs);
    clearTimeout(addressTimer);
    const address = `?mine=${mine}&theirs=${theirs}&deal=${deal.value}`;
    addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_AFTER_MS);
  }

  /**
   * One line across the map, in figures.
   * @param {number} mine
   * @param {number} theirs
   */
  function drawFigures(mine, theirs) {
    const tens = Array.from({ length: LAST_HOLE / 10 + 1 }, (_, ten) => 10 * ten);
    const headings = ["Your score", "Your deal", "Their deal"];
    const rows = [...new Set([...tens, mine])]
      .sort((a, b) => a - b)
      .map((score) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, score),
          [true, false].map((dealing) => h("td", {}, percent(chance(dealing, score, theirs)))),
        ),
      );
    const head = h(
      "tr",
      {},
      headings.map((text) => h("th", { scope: "col" }, text)),
    );
    const caption = h("caption", {}, `Your chance when they have ${theirs}`);
    fill(byId("figures"), caption, h("thead", {}, head), h("tbody", {}, rows));
  }

  fill(
    byId("par"),
    figures({ "As dealer": par.dealer.join(", "), "As pone": par.pone.join(", ") }),
  );
  form.addEventListener("input", update);
  update();
}

const asked = new URLSearchParams(location.search);
for (const field of fields) {
  if (isScore(asked.get(field.id))) field.value = String(Number(asked.get(field.id)));
}
if (asked.get("deal") === "theirs") deal.value = "theirs";
const level = soloSettings().cpu;
setText(byId("level"), `Against ${CHARACTERS[level]}, the ${capitalised(level)} CPU`);
form.addEventListener("submit", (event) => event.preventDefault());
byId("play").addEventListener("click", () => attempt(byId("play"), byId("problem"), play));
try {
  explore(...(await Promise.all([get("/study/wins"), get("/study/par")])));
} catch (error) {
  setText(byId("chance"), explain(error));
}
