// An analyser's form. The address always holds the question, and the answer follows as it is typed.

/** @import { Child } from "../../ui/dom.js" */

import { explain, get } from "../../lib/api.js";
import { cardRow } from "../../ui/cards.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { withSuits } from "../../ui/suits.js";
import {
  describeHouseRules,
  followAnswer,
  followStar,
  readForm,
  removeStar,
  write,
} from "./fields.js";
import { offerPicker } from "./picker.js";

const TYPING_MS = 350;
const SLOW_MS = 600;

/**
 * @param {object} tool
 * @param {string} tool.route under /study
 * @param {string} tool.field the field whose cards must all be there before typing asks the coach
 * @param {number} tool.cards how many cards that field needs
 * @param {string} [tool.rest] a field that may hold those of the cards that have been played
 * @param {(answer: any) => [news: string, ...parts: Child[]]} tool.show
 */
export function connectAnalyser({ route, field, cards, rest, show }) {
  const form = byId("question", HTMLFormElement);
  const [answer, news, problem] = [byId("answer"), byId("news"), byId("problem")];
  let asking = new AbortController();
  let timer = 0;
  let switchedLast = false;

  /** @param {boolean} submitted whether they pressed the button, and so should hear what is missing */
  async function ask(submitted) {
    clearTimeout(timer);
    asking.abort();
    describeHouseRules(form);
    asking = new AbortController();
    const { signal } = asking;
    const query = readForm(form);
    const typed = query.get(field) ?? "";
    history.replaceState(null, "", typed ? `?${query}` : location.pathname);
    const slow = setTimeout(() => setText(news, "The coach is thinking…"), SLOW_MS);
    try {
      const text = new URLSearchParams({ text: typed, need: String(cards) });
      const line = typed ? await get(`/study/cards?${text}`, { signal }) : null;
      const held = line?.cards ?? [];
      const more = cards - held.length;
      /** @type {[string, ...Child[]]} */
      let said = [`Tap or type ${more} ${typed ? "more " : ""}card${more === 1 ? "" : "s"}.`];
      const somePlayed = rest && (query.has(rest) || line?.played.length);
      if (more <= 0 || (typed && (submitted || somePlayed))) {
        // Words such as "my crib" overrule the switch, unless it has been changed since.
        const asked = [...query].map(([name, value]) => [
          name === "role" && !switchedLast ? "default_role" : name,
          value,
        ]);
        const found = await get(`/study/${route}?${new URLSearchParams(asked)}`, { signal });
        followAnswer(form, found);
        history.replaceState(null, "", `?${readForm(form)}`);
        const [headline, ...parts] = show(found);
        said = [headline, readAs(found.understood, found.notes), ...parts];
      } else said.push(cardRow(held), notesOn(line?.notes ?? []));
      const [headline, ...parts] = said;
      setText(problem, "");
      fill(news, withSuits(headline));
      fill(answer, parts);
      if (submitted && typed) news.scrollIntoView({ block: "start" });
    } catch (error) {
      if (signal.aborted) return;
      fill(problem, withSuits(explain(error)));
      setText(news, "");
      fill(answer);
    } finally {
      clearTimeout(slow);
    }
  }

  function askSoon() {
    // An answer that is on its way is to the question as it was before this change.
    asking.abort();
    clearTimeout(timer);
    timer = setTimeout(() => ask(false), TYPING_MS);
  }

  form.addEventListener("input", ({ target }) => {
    // The switch and a star in the score both say who deals, and the one changed last prevails.
    switchedLast = target instanceof HTMLInputElement && target.name === "role";
    if (switchedLast) removeStar(form);
    else followStar(form);
    askSoon();
  });
  form.addEventListener("reset", askSoon);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(true);
  });
  offerPicker(form);
  const given = new URLSearchParams(location.search);
  const refused = [...given].filter(([name, value]) => !write(form, name, value));
  followStar(form);
  if (describeHouseRules(form)) form.querySelector("details")?.setAttribute("open", "");
  // Answering with the usual choice in its place would answer another question than was asked.
  if (refused.length) {
    const what = refused.map(([name, value]) => `“${name}=${value}”`).join(" and ");
    setText(
      problem,
      `The address asks for ${what}, which is not offered. Check the form, and ask again.`,
    );
  } else ask(given.has(field));
}

/** @param {string[]} notes */
const notesOn = (notes) =>
  notes.length > 0 && h("p", { class: "soft small" }, withSuits(notes.join(" ")));

/**
 * How the question was read, which comes first so that a misreading is seen before its answer.
 * @param {string} understood
 * @param {string[]} notes
 */
const readAs = (understood, notes) =>
  h(
    "div",
    { class: "read-as" },
    h("p", {}, h("b", {}, "Read as"), " ", withSuits(`“${understood}”`)),
    notesOn(notes),
  );

/**
 * What an answer adds for a short game, since a phone shows the answer without the form.
 * @param {number} target
 */
export const gameTo = (target) => (target === 121 ? "" : ` The game is to ${target}.`);
