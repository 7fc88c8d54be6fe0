// Setting up a competition and starting it, or changing its settings.

import { Problem, post } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId, setText } from "../../ui/dom.js";
import { onSubmit } from "../account/forms.js";
import { answersTo, fieldsOf } from "../actions.js";
import { keepDraft } from "./draft.js";
import { postUndoing } from "./undoing.js";

const { club, entrants = "[]", zone } = byId("plan").dataset;
let { id } = byId("plan").dataset;
const form = byId("plan-form", HTMLFormElement);
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const NAMES = { league: "League", knockout: "Knockout", tournament: "Tournament" };
const isNew = !id;
// Settings that were typed and left must not come back looking as if they had been saved.
const draft = isNew ? keepDraft(form, ".field") : null;

const players =
  document.getElementById("check-in") &&
  (await import("./check-in.js")).checkIn(JSON.parse(entrants), (count, pairs) =>
    setText(
      byId("start"),
      `Start with ${count} ${pairs ? "pair" : "player"}${count === 1 ? "" : "s"}`,
    ),
  );

/** Shows only the settings that go with this kind of competition. */
function draw() {
  /** @type {keyof typeof NAMES} */
  const format = JSON.parse(field("format").value);
  const applying = [format, field("online").value === "true" && "online"];
  for (const label of form.querySelectorAll("[data-only]")) {
    label.toggleAttribute(
      "hidden",
      !label
        .getAttribute("data-only")
        ?.split(" ")
        .some((word) => applying.includes(word)),
    );
  }
  if (isNew) setText(/** @type {Element} */ (document.querySelector("h1")), `A new ${format}`);
  // These come from the club's last night, and would otherwise be folded out of sight.
  const { online, paper, target } = fieldsOf(form);
  const how = paper ? "Our own seats and scorecards" : online ? "Online" : "With real cards";
  if (players) setText(byId("plan-words"), `${how} · Game to ${target}`);
  const day = new Date(field("starts").value || Date.now());
  const date = day.toLocaleDateString([], {
    weekday: NAMES[format] ? undefined : "long",
    day: "numeric",
    month: "long",
  });
  field("name").placeholder = NAMES[format] ? `${NAMES[format]}, ${date}` : date;
}

/** @param {boolean} start */
async function save(start) {
  const { format = JSON.parse(field("format").value), ...fields } = fieldsOf(form);
  const moved = field("starts").value !== field("starts").defaultValue;
  const plan = {
    // A setting that is hidden goes back to what suits every kind.
    ...(players && {
      best_of: 1,
      paper: false,
      season: null,
      format,
      entrants: players.entrants(),
    }),
    ...fields,
    name: fields.name.trim() || field("name").placeholder,
    starts: fields.starts || null,
    zone: moved ? Intl.DateTimeFormat().resolvedOptions().timeZone : zone,
  };
  if (start && plan.entrants && plan.entrants.length < 2)
    throw new Problem(0, "Tap the names of those who are playing: two or more.");
  if (!id) ({ id } = await post(`/clubs/${club}/competitions`, plan));
  else if (!(await postUndoing(`/competitions/${id}/change`, plan))) return;
  if (start) await post(`/competitions/${id}/start?brief=true`, {}, { retry: true });
  players?.forget();
  draft?.forget();
  const next = start || !players ? `/competitions/${id}` : `/clubs/${club}`;
  // Back must not lead to a form that would make it all over again.
  history.replaceState(null, "", next);
  return next;
}

field("format").addEventListener("change", () => {
  const tournament = field("format").value === '"tournament"';
  field("games").value = tournament ? "12" : field("games").defaultValue;
  field("best_of").value = tournament ? "3" : "1";
});
form.addEventListener("change", draw);
onSubmit("plan-form", () => save(Boolean(players)));
document
  .getElementById("later")
  ?.addEventListener("click", () =>
    attempt(byId("later"), answersTo(form).error, () => save(false)),
  );
draw();
