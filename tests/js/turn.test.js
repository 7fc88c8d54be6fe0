import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Problem } from "../../src/fifteentwo/web/static/js/lib/api.js";
import { Rest } from "../../src/fifteentwo/web/static/js/table/model/rest.js";
import { Turn } from "../../src/fifteentwo/web/static/js/table/model/turn.js";

function asked(prompt, failure, kept = {}) {
  const [sent, said] = [[], []];
  async function send(move) {
    sent.push(move);
    if (failure) throw failure;
  }
  const remarks = { show: (text) => said.push(text), clear() {} };
  const unsent = { get: () => kept.value, set: (value) => Object.assign(kept, { value }) };
  const turn = new Turn({ move: send, remarks, unsent, rest: new Rest(0, () => {}), draw() {} });
  turn.follow({ id: 7, ...prompt }, true);
  return { turn, sent, said };
}

test("a discard takes as many cards as the prompt asks for, the newest chosen", () => {
  for (const [number, cards] of [
    [1, ["3C"]],
    [2, ["2C", "3C"]],
  ]) {
    const { turn, sent } = asked({ type: "discard", number });
    turn.confirm();
    for (const card of ["AC", "2C", "3C"]) turn.tap(card);
    turn.confirm();
    turn.confirm();
    assert.deepEqual(sent, [{ prompt: 7, cards }]);
  }
});

test("only a card that the prompt allows is played", () => {
  const { turn, sent, said } = asked({ type: "play", legal: ["AC"], limit: 31 });
  turn.tap("KC");
  assert.deepEqual([sent, said], [[], ["That card would take the count past 31."]]);
  turn.tap("AC");
  assert.deepEqual(sent, [{ prompt: 7, card: "AC" }]);
});

test("typed digits join up to the prompt's limit, and then start again", () => {
  const { turn } = asked({ type: "count", most: 29 });
  const typed = [2, 9, 3, 0].map((digit) => {
    turn.type(digit);
    return turn.points;
  });
  assert.deepEqual(typed, [2, 29, 3, 0]);
});

test("a prompt is not offered until the table has caught up with it", () => {
  const { turn } = asked({ type: "cut" });
  const next = { id: 8, type: "discard", number: 2 };
  turn.follow(next, false);
  assert.equal(turn.prompt, null);
  turn.follow(next, true);
  assert.equal(turn.prompt, next);
});

test("a refused move can be made again, and is explained unless it was overtaken", async () => {
  for (const [status, explained] of [
    [422, ["No good"]],
    [409, []],
  ]) {
    const { turn, said } = asked({ type: "muggins", most: 29 }, new Problem(status, "no good"));
    turn.confirm();
    assert.equal(turn.prompt, null);
    await settle();
    assert.deepEqual([turn.prompt.id, said], [7, explained]);
  }
});

test("an unsent count comes back for its own prompt, and for no other", () => {
  const [kept, prompt] = [{}, { type: "count", most: 29 }];
  asked(prompt, null, kept).turn.enter(12);
  assert.equal(asked(prompt, null, kept).turn.points, 12);
  assert.equal(asked({ ...prompt, id: 8 }, null, kept).turn.points, null);
});
