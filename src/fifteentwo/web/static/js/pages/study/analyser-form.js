// An analyser's form. The address always holds the question, and the answer follows as it is typed.

/** @import { Child } from "../../ui/dom.js" */

import { explain, get } from "../../lib/api.js";
import { cardRow } from "../../ui/cards.js";
import { byId, fill, setText } from "../../ui/dom.js";
import { offerPicker } from "./picker.js";

const TYPING_MS = 350;
const SLOW_MS = 600;

/**
 * @param {object} tool
 * @param {string} tool.route under /study
 * @param {string} tool.field the field whose cards must all be there before typing asks the coach
 * @param {number} tool.cards how many cards that field needs
 * @param {(answer: any) => [news: string, ...parts: Child[]]} tool.show
 */
export function connectAnalyser({ route, field, cards, show }) {
  const form = byId("question", HTMLFormElement);
  const [answer, news, problem] = [byId("answer"), byId("news"), byId("problem")];
  let asking = new AbortController();
  let timer = 0;

  /** @param {boolean} submitted whether they pressed the button, and so should hear what is missing */
  async function ask(submitted) {
    clearTimeout(timer);
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const query = readForm(form);
    const typed = query.get(field) ?? "";
    history.replaceState(null, "", typed ? `?${query}` : location.pathname);
    const slow = setTimeout(() => setText(news, "The coach is thinking…"), SLOW_MS);
    try {
      const text = new URLSearchParams({ text: typed });
      const held = typed ? (await get(`/study/cards?${text}`, { signal })).cards : [];
      const more = cards - held.length;
      /** @type {[string, ...Child[]]} */
      let said = [`Tap or type ${more} ${typed ? "more " : ""}card${more === 1 ? "" : "s"}.`];
      if (more <= 0 || (submitted && typed)) {
        const found = await get(`/study/${route}?${query}`, { signal });
        if ("dealer" in found) write(form, "role", found.dealer ? "dealer" : "pone");
        said = show(found);
      } else said.push(cardRow(held));
      const [headline, ...parts] = said;
      setText(problem, "");
      setText(news, headline);
      fill(answer, parts);
      if (submitted && typed) news.scrollIntoView({ block: "start" });
    } catch (error) {
      if (signal.aborted) return;
      setText(problem, explain(error));
      setText(news, "");
      fill(answer);
    } finally {
      clearTimeout(slow);
    }
  }

  function askSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => ask(false), TYPING_MS);
  }

  form.addEventListener("input", askSoon);
  form.addEventListener("reset", askSoon);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(true);
  });
  offerPicker(form);
  const given = new URLSearchParams(location.search);
  for (const [name, value] of given) write(form, name, value);
  ask(given.has(field));
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
function write(form, name, value) {
  const control = form.elements.namedItem(name);
  if (control && "value" in control) control.value = value;
}

/**
 * The question, without the house rules that are as usual.
 * @param {HTMLFormElement} form
 */
function readForm(form) {
  const query = new URLSearchParams();
  for (const input of form.querySelectorAll("input")) {
    const usual = input.defaultChecked && input.closest("details");
    const given = input.type === "radio" ? input.checked && !usual : input.value.trim();
    if (given) query.set(input.name, input.value.trim());
  }
  // A star in the score says who deals, as in 108*-97.
  if (query.get("score")?.includes("*")) query.delete("role");
  return query;
}
