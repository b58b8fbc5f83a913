import assert from "node:assert/strict";
import { test } from "node:test";
import type { Tournament } from "../protocol/types.gen";
import { bracketOf, branchesOf, type Column, secondsTo } from "./facts";

/** The first round of a knockout for 16, listed against the bracket's order, with its first three boards won. */
const sixteen = {
  planned: 4,
  schedule: [{ knockout: true }],
  rounds: [
    [7, 6, 5, 4, 3, 2, 1, 0].map((slot) => ({
      slot,
      entrants: [slot, 15 - slot],
      winners: slot < 3 ? [slot] : undefined,
    })),
  ],
} as Tournament;

const drawn = (columns: Column[]) =>
  columns.map(({ boards }) => boards.map((board) => (Array.isArray(board) ? `(${board})` : board.slot)).join(" "));

test("a bracket shows who is through before their round is paired", () => {
  assert.deepEqual(drawn(bracketOf(sixteen)), ["0 1 2 3 4 5 6 7", "(0,1) (2) () ()", "() ()", "()"]);
});

test("a bracket that is too tall for the wall is split into its branches", () => {
  assert.deepEqual(branchesOf(sixteen, 4).map(drawn), [
    ["0 1 2 3", "(0,1) (2)", "()"],
    ["4 5 6 7", "() ()", "()"],
  ]);
});

test("a running clock counts down to 0, and a stopped one stands however late it is", () => {
  const read = (stopped?: number) => [1000, 30_500, 900_000].map((now) => secondsTo({ stopped }, 61_000, now));
  assert.deepEqual(read(), [60, 31, 0]);
  assert.deepEqual(read(1000), [60, 60, 60]);
});
