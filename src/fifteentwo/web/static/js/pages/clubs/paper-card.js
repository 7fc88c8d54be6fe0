// Copying a whole scorecard, with its total shown to compare with the one written on it.

import { Problem } from "../../lib/api.js";
import { ask } from "../../ui/ask.js";
import { byId, setText } from "../../ui/dom.js";
import { onSubmit } from "../account/forms.js";
import { keepDraft } from "./draft.js";
import { postUndoing } from "./undoing.js";

const form = byId("card-form", HTMLFormElement);
const { route = "", list, skunk, bye, seen = "[]" } = form.dataset;
const draft = keepDraft(form, ".card-line");

/**
 * @param {Element} row
 * @returns {{opponent: string | null, spread: number} | string | null} or what is wrong with it
 */
function lineOf(row) {
  const [opponent, sign, typed] = [".opponent", ":checked[type=radio]", ".spread-of"].map((part) =>
    /** @type {HTMLInputElement | null} */ (row.querySelector(part))?.value
      .normalize("NFKC")
      .trim(),
  );
  if (opponent === "bye") return { opponent: null, spread: 0 };
  // Emptying the spread of a game that was in takes it away. Any other half line is a slip.
  const begun = row.querySelector("select") ? opponent : sign && !row.matches(".was-in");
  if (!typed) return begun ? "give its spread" : null;
  // A spread may be copied with its sign, and then that says who won.
  const [, mark, digits] = typed.match(/^([-+−–]?) ?(\d+)$/) ?? [];
  const way = mark ? (mark === "+" ? 1 : -1) : Number(sign);
  if (!digits) return "give the spread as one number";
  if (!way) return "say whether it was won or lost";
  if (sign && way !== Number(sign))
    return `it is marked as ${sign === "1" ? "won" : "lost"}, but its spread is ${typed}`;
  return opponent ? { opponent, spread: way * Number(digits) } : "choose the opponent";
}

const lines = () => [...form.querySelectorAll(".card-line")].map(lineOf);

function addUp() {
  let [points, wins, spread] = [0, 0, 0];
  for (const line of lines()) {
    if (!line || typeof line === "string") continue;
    const won = line.opponent ? line.spread > 0 : bye === "win";
    points += won
      ? line.spread >= Number(skunk)
        ? 3
        : 2
      : Number(!line.opponent && bye === "half");
    wins += Number(won);
    spread += line.spread;
  }
  setText(byId("card-total"), `${points}/${wins} ${spread < 0 ? "−" : "+"}${Math.abs(spread)}`);
  for (const part of ["card-unsaved", "card-again"]) byId(part).hidden = !draft.differs();
}

form.addEventListener("input", addUp);
onSubmit("card-form", async () => {
  const wrong = lines().findIndex((line) => typeof line === "string");
  if (wrong >= 0) throw new Problem(0, `Game ${wrong + 1}: ${lines()[wrong]}.`);
  if (!(await postUndoing(route, { lines: lines(), seen: JSON.parse(seen) }))) return;
  draft.forget();
  return list;
});
// Nothing else can take back a Won or a Lost that was tapped by mistake.
byId("card-again").addEventListener("click", async () => {
  if (!(await ask("Start again?", "What you have not saved will go.", "Yes, start again"))) return;
  form.reset();
  draft.forget();
  addUp();
  setText(byId("card-error"), "");
  form.focus();
});
addUp();
