import assert from "node:assert/strict";
import { test } from "node:test";
import { cornerOf, dominoRack, frameOf, rummyRack, sideOf, widestThatFits } from "./frame";

const SCREENS = [
  [360, 596],
  [640, 316],
  [768, 980],
  [1280, 756],
].flatMap(([width = 0, height = 0]) => [false, true].map((large) => frameOf({ width, height }, large)));

test("seats and piles follow the direction of play", () => {
  const round = (clockwise: boolean) =>
    [2, 3, 0, 1].map((seat) => `${sideOf(seat, 2, 4, clockwise)} ${cornerOf(seat, 2, 4, clockwise)}`);
  assert.deepEqual(round(false), ["bottom se", "right ne", "top nw", "left sw"]);
  assert.deepEqual(round(true), ["bottom sw", "left nw", "top ne", "right se"]);
  assert.deepEqual(
    [1, 2].map((seat) => sideOf(seat, 0, 3, false)),
    ["right", "left"],
  );
  assert.equal(sideOf(1, 0, 2, true), "top");
});

test("the largest hand fits the rack on every screen, in pieces wide enough to tap", () => {
  for (const frame of SCREENS) {
    const racks = [
      [rummyRack(frame, 15), 15],
      [rummyRack(frame, 22), 22],
      [dominoRack(frame, 21), 21],
    ] as const;
    for (const [{ rows, length, piece }, most] of racks) {
      assert.ok(rows * Math.floor(length / 2) >= most);
      assert.ok(piece >= 24 && (length * piece) / 2 <= frame.width, JSON.stringify({ frame, most, piece }));
    }
  }
});

test("melds are drawn as wide as lets them all wrap into the box", () => {
  // Two rows of two: 2 * 3 * 20 + 8 wide, and 2 * 28 + 8 high.
  assert.equal(widestThatFits([3, 3, 3, 3], { width: 128, height: 64 }, 8, 10, 40), 20);
  assert.equal(widestThatFits([13], { width: 260, height: 500 }, 8, 10, 40), 20);
});
