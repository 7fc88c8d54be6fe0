// The daily hand. Its address names the day, so a link to it keeps meaning the same cards.

import { explain, get } from "../../lib/api.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { discardExercise } from "./exercises.js";

try {
  const day = new URLSearchParams(location.search).get("day");
  const problem = await get(
    `/study/problems/daily${day ? `?${new URLSearchParams({ day })}` : ""}`,
  );
  const date = new Date(problem.day).toLocaleDateString([], { dateStyle: "full", timeZone: "UTC" });
  // The day joins the address only after an answer, so a bookmark made on arriving opens today's.
  const keep = () => history.replaceState(null, "", `?day=${problem.day}`);
  fill(byId("exercise"), await discardExercise(problem, keep));
  setText(byId("problem-title"), date);
} catch (error) {
  setText(byId("problem-title"), "No hand today");
  setText(byId("problem"), explain(error));
}
