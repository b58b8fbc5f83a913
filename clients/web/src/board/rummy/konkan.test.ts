import assert from "node:assert/strict";
import { test } from "node:test";
import type { KonkanSeat, Laying, Meld } from "../../protocol/types.gen";
import { konkanDiscards, locks } from "./konkan";
import { fits, type MeldRules, readings } from "./melds";
import { hindrance, mayLay, type Position, rehearse } from "./staging";

const values = [10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10];
const rules: MeldRules = { okey: "k8", highOne: true, minNaturals: 2, values, pairs: false };
const run: Meld = { owner: 1, kind: "run", pieces: ["r9", "r10", "r11"], low: 9, colour: 0 };

function position(hand: string, own: Partial<KonkanSeat>, more: Partial<Laying> = {}): Position {
  const konkan = [{ going: false, locked: false, took: false, ...own }];
  const table = { melds: [run], opened: [""], openings: [0], bars: [81], values, min_naturals: 2, lay_off_cap: 0 };
  return { laying: { ...table, konkan, ...more }, hand: hand.split(" "), seat: 0, rules };
}

test("a lock is offered once, and only before opening", () => {
  const offered = (at: Position) => locks(run, "r8", at).map((fit) => fit.end);
  assert.deepEqual(offered(position("r8", {})), ["low"]);
  assert.deepEqual(offered(position("r8", { going: true })), ["low"]);
  assert.deepEqual(offered(position("r8", { going: true, locked: true })), []);
  assert.deepEqual(offered(position("r8", {}, { opened: ["melds"] })), []);
  assert.deepEqual(offered(position("r8", {}, { konkan: undefined })), []);
});

test("nothing fits a locked end", () => {
  assert.deepEqual(fits({ ...run, locked: ["low"] }, "k8", rules), [{ kind: "lay_off", end: "high" }]);
});

test("who goes for konkan stages no meld", () => {
  assert.deepEqual([mayLay("run", position("", {})), mayLay("run", position("", { going: true }))], [true, false]);
});

test("a second discard from someone going for konkan must go out", () => {
  const hindered = (hand: string) => {
    const at = position(hand, { took: true }, { opened: ["melds"], taken: "r8" });
    return hindrance(rehearse([{ kind: "lay_off", tile: "r8", meld: 0, end: "low" }], at), at);
  };
  assert.deepEqual([hindered("r8 k1 k5"), hindered("r8 k1")], ["must go out", undefined]);
});

test("every discard that leaves a run of ten and a group wins", () => {
  const grouping = { grouped: 0, groups: [], konkan: { distance: 0, run: [], group: [], left: [] } };
  const winners = (hand: string) => konkanDiscards({ hand: hand.split(" "), grouping }, rules);
  assert.deepEqual(winners("g2 g3 g4 g5 g6 g7 g8 g9 g10 g11 g12 r1 b1 k1 g1").sort(), ["g12", "g2"]);
  assert.deepEqual(winners("g3 g4 g5 g6 k8 g8 g9 g10 g11 g12 r1 b1 k1 k5"), ["k5"]);
});

const orders = (pieces: string[]): string[][] =>
  pieces.length === 0
    ? [[]]
    : pieces.flatMap((piece, at) => orders(pieces.filter((_, other) => other !== at)).map((rest) => [piece, ...rest]));

test("a run is read the same in every order, with its wildcards anywhere", () => {
  const all = ["b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9", "b10", "b11", "b12", "b13", "b1"];
  for (const size of [3, 4, 5]) {
    const spellings = all.slice(size - 1).flatMap((_, from) =>
      Array.from({ length: 2 ** size }, (_, wild) => ({
        low: from + 1,
        pieces: all.slice(from, from + size).map((piece, at) => ((wild >> at) & 1 ? "k8" : piece)),
      })),
    );
    const held = (pieces: string[]) => [...pieces].sort().join();
    for (const { pieces } of spellings) {
      if (pieces.filter((piece) => piece === "k8").length > Math.min(2, size - 2)) continue;
      const plain = spellings.filter((other) => held(other.pieces) === held(pieces));
      for (const order of orders(pieces)) {
        const read = readings(order, rules).map(({ low, pieces }) => ({ low, pieces }));
        const rising = plain.find((each) => each.pieces.join() === order.join());
        if (rising) assert.deepEqual(read[0], rising);
        assert.deepEqual(
          read.sort((one, other) => one.low - other.low),
          plain,
        );
      }
    }
  }
  assert.equal(readings(all, rules).length, 1, "a run from the 1 to the 1");
});
