import assert from "node:assert/strict";
import { test } from "node:test";
import type { Result } from "../protocol/types.gen";
import { ranking } from "./sides";

const TEAMS = [
  [0, 2],
  [1, 3],
];
const ended = (facts: Partial<Result>): Result => ({ ending: "out", winners: [0], hands: [], ...facts });

test("a match is ranked by its totals, whoever won its last hand", () => {
  const result = ended({ scores: [300, 90, 410, 120], points: [-101, 20, 202, 7], match_winners: [1] });
  const order = (lowWins: boolean) => ranking(undefined, result, lowWins).map(({ seats }) => seats[0]);
  assert.deepEqual(order(true), [1, 3, 0, 2]);
  assert.deepEqual(
    ranking(undefined, result, true).map(({ champion }) => champion),
    [true, false, false, false],
  );
  result.match_winners = [2];
  assert.deepEqual(order(false), [2, 0, 3, 1]);
});

test("partners who share a score gain a hand's points once, and others add theirs up", () => {
  const gains = (facts: Partial<Result>) => ranking(TEAMS, ended(facts), false).map(({ points }) => points);
  assert.deepEqual(gains({ points: [15, 0, 15, 0], scores: [40, 9, 40, 9], team_scores: [40, 9] }), [15, 0]);
  assert.deepEqual(gains({ points: [100, 0, 100, 0], scores: [100, 0, 100, 0], team_scores: [200, 0] }), [200, 0]);
});
