// A run of problems. Each follows from the seed in the address, and only a first answer counts.

import { explain, get } from "../../lib/api.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { countExercise, discardExercise } from "./exercises.js";

const RUN = 10;

const given = new URLSearchParams(location.search);
let kind = given.get("kind") === "count" ? "count" : "discard";
let seed = Number(/^\d{1,11}$/.exec(given.get("seed") ?? "") ?? Math.floor(Math.random() * 1e9));
/** @type {boolean[]} */
let marks = [];

async function pose() {
  const address = `?${new URLSearchParams({ kind, seed: String(seed) })}`;
  const number = marks.length;
  history.replaceState(null, "", address);
  byId("onward").hidden = true;
  setText(byId("problem-title"), `Problem ${number + 1} of ${RUN}`);
  for (const id of ["problem", "run-result"]) setText(byId(id), "");
  showTally();
  try {
    const problem = await get(`/study/problems/${kind}?seed=${seed}`);
    const draw = kind === "count" ? countExercise : discardExercise;
    const exercise = await draw(problem, (right) => mark(number, right));
    if (location.search !== address) return;
    fill(byId("exercise"), exercise);
    if (number > 0) exercise.querySelector("button")?.focus({ preventScroll: true });
  } catch (error) {
    setText(byId("problem"), explain(error));
  }
}

/**
 * @param {number} number
 * @param {boolean} right
 */
function mark(number, right) {
  marks[number] ??= right;
  const done = marks.length === RUN;
  setText(byId("next"), done ? "Another run" : "Next");
  if (done) setText(byId("run-result"), `You had ${marks.filter(Boolean).length} of ${RUN} right.`);
  // A counting problem's keys have just gone, and the focus with them.
  if (kind === "count") byId("next").focus({ preventScroll: true });
  showTally();
}

function showTally() {
  setText(byId("tally"), marks.length ? `${marks.filter(Boolean).length} right` : "");
}

byId("next").addEventListener("click", () => {
  if (marks.length === RUN) marks = [];
  seed++;
  fill(byId("exercise"));
  byId("problem-title").scrollIntoView({ block: "nearest" });
  pose();
});

for (const input of byId("kinds").querySelectorAll("input")) {
  input.checked = input.value === kind;
  input.addEventListener("change", () => {
    [kind, marks] = [input.value, []];
    fill(byId("exercise"));
    pose();
  });
}

pose();
