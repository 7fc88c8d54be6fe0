import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Director } from "../../src/fifteentwo/web/static/js/table/model/director.js";
import { company, DEAL, DISCARDS, numbered, PLAY, show } from "./game.js";

const PLAYED = numbered([...DEAL, ...DISCARDS, ...PLAY]);
const SHOW = numbered(
  [...show(0, false, 2), ...show(1, false, 4), ...show(1, true, 6), { ...DEAL[1], deal: 2 }],
  PLAYED.length,
);

function direct({ seat = 0, mark, pace = () => 0 } = {}) {
  const [heard, closing] = [[], new AbortController()];
  const bookmark = { mark, get: () => bookmark.mark, set: (seq) => (bookmark.mark = seq) };
  const onEvent = (event, live) => heard.push([event.seq, live]);
  const around = { bookmark, pace, onEvent, draw() {}, signal: closing.signal };
  return { director: new Director(company(seat), around), heard, bookmark, closing };
}

async function add(director, events) {
  director.add(events);
  await settle();
}

test("each counted hand waits, with its points pegged, until the player moves on", async () => {
  const { director } = direct();
  await add(director, PLAYED);
  await add(director, SHOW);
  for (const scores of [
    [2, 2],
    [2, 4],
    [2, 6],
  ]) {
    assert.deepEqual([director.holding, director.scene.scores], [true, scores]);
    director.proceed();
    await settle();
  }
  assert.deepEqual([director.idle, director.scene.deal], [true, 2]);
});

test("a reload returns to the first hand that was not read, and nothing is news", async () => {
  const first = direct();
  await add(first.director, [...PLAYED, ...SHOW]);
  first.director.proceed();
  const { director, heard } = direct({ mark: first.bookmark.mark });
  await add(director, [...PLAYED, ...SHOW]);
  assert.deepEqual([director.holding, director.scene.shows.length], [true, 2]);
  assert.deepEqual(
    heard.filter(([, live]) => live),
    [],
  );
});

test("the player's own move, made elsewhere, skips the hands still waiting", async () => {
  const { director } = direct();
  await add(director, [...PLAYED, ...SHOW]);
  await add(director, numbered([DISCARDS[0]], SHOW.at(-1).seq));
  assert.equal(director.holding, true);
  await add(director, numbered([DISCARDS[1]], SHOW.at(-1).seq + 1));
  assert.deepEqual([director.idle, director.scene.deal], [true, 2]);
});

test("a spectator starts at the present", async () => {
  const { director } = direct({ seat: null });
  await add(director, [...PLAYED, ...SHOW]);
  assert.deepEqual([director.idle, director.scene.deal], [true, 2]);
});

test("news is shown one event at a time, and no more once the table is gone", async () => {
  const { director, heard, closing } = direct({ pace: () => Infinity });
  await add(director, PLAYED.slice(0, 5));
  await add(director, PLAYED.slice(5));
  assert.deepEqual([heard.at(-1), director.mover], [[6, true], 1]);
  closing.abort();
  await settle();
  assert.deepEqual([heard.at(-1), director.idle], [[6, true], true]);
});
