// The inbox as a list: one item for each match or request, in the order in which to see to them.

/** @import { InboxView, NewsItem, Opponent, UnfinishedMatch } from "../../lib/types.js" */

import { several } from "../../lib/calls.js";
import { personWaits } from "../../lib/inbox.js";
import { differences, termsOf } from "../../lib/settings.js";

/**
 * @typedef {object} Item
 * @property {string} href
 * @property {Opponent[]} people
 * @property {string[]} notes
 * @property {string} state
 * @property {boolean} mine Whether it is for the player to act.
 * @property {boolean} pressing Whether it is shown however long the list is.
 * @property {[string, object][]} [answers] The route and body that accept it, and those that decline.
 */

const UNITS = /** @type {const} */ ([
  [86400e3, "day"],
  [3600e3, "hour"],
  [60e3, "minute"],
]);

/** @type {Record<NewsItem["kind"], (times: number) => string>} */
const NEWS = {
  rematch: () => "Offers a rematch",
  chat: (times) => several(times, "new message"),
  clock: (times) => `The clock moved for you ${["once", "twice"][times - 1] ?? `${times} times`}`,
  // It gives no score, which would spoil the last hands.
  result: () => "The match has ended",
  declined: () => "Declined your challenge",
  lapsed: () => "The challenge is off",
};
const STATES = { chat: "Read", result: "See the result" };

/**
 * @param {InboxView} inbox
 * @returns {Item[]}
 */
export function itemsOf({ matches, challenges, friend_requests, news, holiday_until, now }) {
  const about = (/** @type {string} */ id) => news.filter((item) => item.match === id);
  const unfinished = (/** @type {UnfinishedMatch} */ match) =>
    unfinishedItem(match, about(match.id), holiday_until ? null : now);
  const withNews = [...new Set(news.map((item) => item.match))].flatMap((id) => {
    const match = matches.find((one) => one.id === id);
    return match ? (personWaits(match) ? [] : unfinished(match)) : endedItem(about(id));
  });
  return [
    ...matches.filter(personWaits).map(unfinished),
    ...challenges.map(challengeItem),
    ...withNews.filter((item) => item.answers),
    ...friend_requests.map(requestItem),
    ...withNews.filter((item) => !item.answers),
    ...matches.filter((one) => !personWaits(one) && !about(one.id).length).map(unfinished),
  ];
}

/** @param {NewsItem[]} news */
const newsNotes = (news) => news.map(({ kind, times }) => NEWS[kind](times));

/**
 * @param {UnfinishedMatch} match
 * @param {NewsItem[]} news
 * @param {string | null} now null on holiday
 * @returns {Item}
 */
function unfinishedItem(match, news, now) {
  const { id, status, settings, seat, players, game, my_turn, deadline, challenged } = match;
  const [begun, local] = [status !== "open", settings.opponent === "local"];
  const offered = challenged.length ? "Challenge sent" : !settings.private && "In Open Matches";
  const notes = [
    my_turn && deadline && now && timeLeft(Date.parse(deadline) - Date.parse(now)),
    // Only a holiday puts a deadline more than a turn away.
    !my_turn &&
      deadline &&
      now &&
      Date.parse(deadline) - Date.parse(now) > (settings.turn_seconds ?? 0) * 1000 + UNITS[2][0] &&
      "On holiday",
    ...newsNotes(news).map((note) => note.replace(NEWS.declined(1), "Someone has declined")),
    match.called ? "A club game: come, or forfeit" : begun ? standing(match) : offered,
    begun && settings.best_of > 1 && `Game ${game}`,
    !begun && settings.private && "Private",
    ...differences(settings),
  ];
  const seated = players.flatMap((player, at) => (at === seat && !local ? [] : (player ?? [])));
  return {
    href: `/matches/${id}`,
    people: [...seated, ...challenged.map((name) => account({ name, bot: false }))],
    notes: notes.flatMap((note) => note || []),
    state: local ? "Play on" : my_turn ? "Your turn" : begun ? "Their turn" : "Waiting",
    mine: my_turn,
    pressing: personWaits(match) || news.length > 0,
  };
}

/** @param {number} ms */
function timeLeft(ms) {
  const [size, unit] = UNITS.find(([size]) => ms >= 2 * size) ?? UNITS[2];
  return ms < size ? "Under a minute left" : `${several(Math.floor(ms / size), unit)} left`;
}

/** @param {UnfinishedMatch} match */
function standing({ settings, seat, scores, sides }) {
  if (scores.every((score) => !score)) return "Just begun";
  const bySide = scores.slice(0, new Set(sides).size);
  if (settings.opponent === "local") return bySide.join("–");
  const [mine, theirs] = [scores[seat], bySide.filter((_, side) => side !== sides[seat])];
  const ahead = (mine - Math.max(...theirs)) * (settings.variant === "lowball" ? -1 : 1);
  const [leads, trails] =
    settings.variant === "lowball" ? ["Winning,", "Losing,"] : ["You lead", "You trail"];
  return `${ahead ? (ahead > 0 ? leads : trails) : "Level at"} ${[mine, ...theirs].join("–")}`;
}

/**
 * @param {NewsItem[]} news of one match that is over, the most pressing first
 * @returns {Item}
 */
function endedItem(news) {
  const [{ match, others, kind }] = news;
  const [href, ended] = [`/matches/${match}`, news.some((item) => item.kind === "result")];
  const state = ended ? STATES.result : kind === "chat" ? STATES.chat : "See";
  const item = { href, people: others, notes: newsNotes(news), state, mine: true, pressing: true };
  if (kind !== "rematch") return item;
  return { ...item, answers: [true, false].map((accept) => [`${href}/rematch`, { accept }]) };
}

/**
 * @param {InboxView["challenges"][number]} challenge
 * @returns {Item}
 */
function challengeItem({ id, players, settings }) {
  const href = `/matches/${id}`;
  const terms = termsOf(settings).slice(settings.variant === "standard" ? 1 : 0);
  const answers = /** @type {[string, object][]} */ ([
    [`${href}/join`, {}],
    [`${href}/decline`, {}],
  ]);
  const [people, notes] = [players.flatMap((one) => one ?? []), ["Challenges you", ...terms]];
  return { href, people, notes, state: "", mine: true, pressing: true, answers };
}

/**
 * @param {InboxView["friend_requests"][number]} asker
 * @returns {Item}
 */
const requestItem = (asker) => ({
  href: `/player?${new URLSearchParams({ name: asker.name })}`,
  people: [account(asker)],
  notes: ["Asks to be your friend"],
  state: "",
  mine: true,
  pressing: true,
  answers: ["/me/friends", "/me/friends/remove"].map((route) => [route, { name: asker.name }]),
});

/** @type {(named: {name: string, bot: boolean}) => Opponent} */
const account = (named) => ({ ...named, cpu: null, guest: false });
