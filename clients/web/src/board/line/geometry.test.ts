import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../seeded.test-helper";
import { bounds, fit, type Lie, shape } from "./geometry";

const random = seeded(7);

/** A line of all 28 tiles. */
function fullLine(): string[] {
  for (;;) {
    const left = [0, 1, 2, 3, 4, 5, 6].flatMap((high) => Array.from({ length: high + 1 }, (_, low) => [high, low]));
    const line: string[] = [];
    for (let open = random(7); ; ) {
      const fitting = left.filter((tile) => tile.includes(open));
      const tile = fitting[random(fitting.length)];
      if (!tile) break;
      left.splice(left.indexOf(tile), 1);
      const other = (tile[0] === open ? tile[1] : tile[0]) ?? 0;
      line.push(`${open}-${other}`);
      open = other;
    }
    if (line.length === 28) return line;
  }
}

const lines = Array.from({ length: 150 }, () => ({ line: fullLine(), origin: random(28), width: 8 + random(20) }));

/** How far two tiles reach into each other on each axis: 0 where they touch. */
function depths(a: Lie, b: Lie) {
  const [one, other] = [bounds([a]), bounds([b])];
  return [
    Math.min(one.right, other.right) - Math.max(one.left, other.left),
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  ] as const;
}

function halfCentre({ x, y, angle }: Lie, half: "first" | "second") {
  const reach = half === "first" ? 0.5 : -0.5;
  return { x: x + reach * Math.sin((angle * Math.PI) / 180), y: y - reach * Math.cos((angle * Math.PI) / 180) };
}

test("no tile or end marker overlaps another, or leaves the width", () => {
  for (const { line, origin, width } of lines) {
    const { tiles, left, right } = shape(line, origin, width);
    const all = [left, ...tiles, right];
    assert.ok(bounds(all).left >= -width / 2 && bounds(all).right <= width / 2);
    all.forEach((lie, at) => {
      for (const other of all.slice(at + 1)) assert.ok(Math.min(...depths(lie, other)) <= 0, `${line} from ${origin}`);
    });
  }
});

test("neighbours touch, with their matching halves together", () => {
  for (const { line, origin, width } of lines) {
    shape(line, origin, width).tiles.reduce((before, lie) => {
      assert.deepEqual([...depths(before, lie)].sort(), [0, 1]);
      return lie;
    });
    const { tiles } = shape(line, origin, width);
    const joint = (at: number, half: "first" | "second") => {
      const lie = tiles[at] as Lie;
      return line[at]?.[0] === line[at]?.[2] ? lie : halfCentre(lie, half);
    };
    for (let at = 1; at < 28; at++) {
      const [a, b] = [joint(at - 1, "second"), joint(at, "first")];
      assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 1.51, `${line[at - 1]} and ${line[at]} in ${line}`);
    }
  }
});

test("a double lies across the tile that it was played on", () => {
  for (const { line, origin, width } of lines) {
    const { tiles } = shape(line, origin, width);
    line.forEach((tile, at) => {
      const inner = tiles[at + (at > origin ? -1 : 1)];
      if (tile[0] === tile[2] && at !== origin) assert.notEqual(inner?.angle === 0, tiles[at]?.angle === 0);
    });
  }
});

test("a tile keeps its place as the line grows", () => {
  for (const { line, origin, width } of lines) {
    const from = Math.floor(origin / 2);
    const part = shape(line.slice(from, origin + 3), origin - from, width).tiles;
    assert.deepEqual(part, shape(line, origin, width).tiles.slice(from, origin + 3));
  }
});

test("all 28 tiles stay readable on the smallest phone, either way up", () => {
  for (const box of [
    { width: 326, height: 265 },
    { width: 445, height: 160 },
  ]) {
    for (const { line, origin } of lines) {
      const { unit, originY, tiles, left, right } = fit(line, origin, box, 36);
      const { top, bottom } = bounds([...tiles, left, right]);
      assert.ok(unit >= 16, `${unit} pixels a half`);
      assert.ok(originY + top * unit > -0.01 && originY + bottom * unit < box.height + 0.01);
    }
  }
});
