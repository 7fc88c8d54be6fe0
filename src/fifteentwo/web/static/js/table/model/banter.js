// What the CPU's character says. It hears only what everyone at the table does, so it can give
// nothing away.

/** @import { MatchEvent } from "../../lib/types.js" */
/** @import { Scene } from "./scene.js" */

const FINE_HAND = 20;
const OCCASIONS = /** @type {const} */ ([
  "hello",
  "yourTwentyNine",
  "myTwentyNine",
  "yourFineHand",
  "myFineHand",
  "badCut",
  "youWin",
  "youSkunk",
  "iWin",
  "iSkunk",
]);

/** In the order of the occasions. @type {Record<string, string[]>} */
const LINES = {
  easy: [
    "Hello! I’m still learning too.",
    "Twenty-nine! I didn’t think it was real!",
    "Is that… twenty-nine? Me?",
    "I ran out of fingers counting that.",
    "Oh! Is that a lot?",
    "That cut was no help at all.",
    "Well played! Will you show me how?",
    "Skunked! I’ll get round the corner one day.",
    "I won? I won!",
    "A skunk! That was the cards, not me.",
  ],
  medium: [
    "Sit down, dear. The kettle’s on.",
    "Twenty-nine! Sixty years, and I’ve never held one.",
    "Twenty-nine. I must telephone my sister.",
    "Oh, that’s a lovely hand.",
    "Well, would you look at that.",
    "Who cut that? Nothing for me.",
    "Nicely done, dear.",
    "Skunked, at my own table!",
    "Good game. Time for another?",
    "Never mind, dear. The cards will turn.",
  ],
  hard: [
    "All aboard. Mind your pegs.",
    "Twenty-nine! That goes in the ship’s log.",
    "Twenty-nine. Ring the bell!",
    "A fine haul, that.",
    "Now there’s a fair wind.",
    "Becalmed by the cut.",
    "Fairly beaten. Well sailed.",
    "Sunk with all hands.",
    "Safe in harbour. Good game.",
    "Rough seas for you. They pass.",
  ],
  master: [
    "Do take a seat. I have been looking forward to this.",
    "Twenty-nine. I am honoured to have seen it.",
    "Twenty-nine. Even I am surprised.",
    "Handsome. Very handsome.",
    "That will do nicely.",
    "One cannot choose the cut.",
    "Few manage that. My compliments.",
    "A skunk. We shall not speak of it.",
    "Thank you. A pleasant game.",
    "The cards were unkind to you.",
  ],
  rival: [
    "Play as you always do. I’ll be watching.",
    "Twenty-nine! I do love shiny things.",
    "Twenty-nine. That one goes in the nest.",
    "Shiny. I wish it were mine.",
    "Finders keepers.",
    "Nothing worth stealing in that cut.",
    "You win. I’ll remember how.",
    "A skunk! You’ve ruffled my feathers.",
    "Good game. I learned something, too.",
    "A skunk. Come and take it back.",
  ],
};

/**
 * @param {MatchEvent} event
 * @param {Pick<Scene, "shows">} scene
 * @param {number} cpu its seat
 * @returns {typeof OCCASIONS[number] | false}
 */
export function occasionOf(event, { shows }, cpu) {
  if (event.type === "game_started") return event.game === 1 && "hello";
  if (event.type === "game_ended" && event.ending === "played") {
    if (event.winner === cpu) return event.skunk ? "iSkunk" : "iWin";
    return event.skunk ? "youSkunk" : "youWin";
  }
  const show = shows.at(-1);
  if (event.type !== "counted" || !show) return false;
  const own = show.seat === cpu;
  if (event.total === 29) return own ? "myTwentyNine" : "yourTwentyNine";
  if (event.total >= FINE_HAND) return own ? "myFineHand" : "yourFineHand";
  // By now its hand is face up, so anyone can see that the starter did nothing for it.
  const helped = event.items.some(({ cards }) => cards.includes(show.starter));
  return own && !show.crib && !helped && event.total <= 4 && "badCut";
}

/** @type {(level: string, occasion: typeof OCCASIONS[number]) => string} */
export const lineFor = (level, occasion) => LINES[level][OCCASIONS.indexOf(occasion)];
