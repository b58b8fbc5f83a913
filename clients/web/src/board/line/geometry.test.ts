import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../seeded.test-helper";
import { isDouble, type Laid } from "./ends";
import { bounds, everyLie, fit, type Lie, shape } from "./geometry";
import { EMPTY_CROSS, filling } from "./table.test-helper";

const random = seeded(7);

function tables(empty: Laid, narrowest: number) {
  return Array.from({ length: 150 }, () => {
    const steps = filling(empty, random);
    return { full: steps[27] as Laid, part: steps[8 + random(19)] as Laid, width: narrowest + random(20) };
  });
}

const [lines, crosses] = [tables({ line: [], origin: 0 }, 8), tables(EMPTY_CROSS, 14)];
const cases = [...lines, ...crosses].flatMap(({ full, part, width }) => [full, part].map((laid) => ({ laid, width })));

/** How far two tiles reach into each other on each axis: 0 where they touch. */
function depths(one: ReturnType<typeof bounds>, other: ReturnType<typeof bounds>) {
  return [
    Math.min(one.right, other.right) - Math.max(one.left, other.left),
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  ] as const;
}

interface Placed {
  tile: string;
  lie: Lie;
}

/** Every two tiles that are joined, by the second half of one and the first of the other. */
function joins(laid: Laid, width: number): [Placed, Placed][] {
  const lies = shape(laid, width);
  const placed = (list: "line" | "up" | "down") => lies[list].map((lie, at) => ({ tile: laid[list]?.[at] ?? "", lie }));
  const spinner = placed("line").filter(({ tile }) => tile === laid.spinner);
  return [placed("line"), [...spinner, ...placed("up")], [...spinner, ...placed("down")]].flatMap((chain) =>
    chain.slice(1).map((next, at): [Placed, Placed] => [chain[at] as Placed, next]),
  );
}

function halfCentre({ tile, lie: { x, y, angle } }: Placed, half: "first" | "second") {
  const reach = isDouble(tile) ? 0 : half === "first" ? 0.5 : -0.5;
  return { x: x + reach * Math.sin((angle * Math.PI) / 180), y: y - reach * Math.cos((angle * Math.PI) / 180) };
}

test("no tile or end marker overlaps another, or leaves the width", () => {
  for (const { laid, width } of cases) {
    const all = everyLie(shape(laid, width));
    assert.ok(bounds(all).left >= -width / 2 && bounds(all).right <= width / 2);
    const boxes = all.map((lie) => bounds([lie]));
    const clash = boxes.some((box, at) => boxes.slice(at + 1).some((other) => Math.min(...depths(box, other)) > 0));
    assert.ok(!clash, `${JSON.stringify(laid)} in ${width}`);
  }
});

test("neighbours touch, with their matching halves together", () => {
  for (const { laid, width } of cases) {
    for (const [one, other] of joins(laid, width)) {
      assert.deepEqual([...depths(bounds([one.lie]), bounds([other.lie]))].map(Math.abs).sort(), [0, 1]);
      const [a, b] = [halfCentre(one, "second"), halfCentre(other, "first")];
      assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 1.51, `${one.tile} and ${other.tile} in ${JSON.stringify(laid)}`);
    }
  }
});

test("a double lies across the tile that it was played on", () => {
  for (const { full, width } of lines) {
    const { line, origin } = full;
    const lies = shape(full, width).line;
    line.forEach((tile, at) => {
      const inner = lies[at + (at > origin ? -1 : 1)];
      if (isDouble(tile) && at !== origin) assert.notEqual(inner?.angle === 0, lies[at]?.angle === 0);
    });
  }
});

test("a tile keeps its place as a line with two ends grows", () => {
  for (const { full, part, width } of lines) {
    const from = full.origin - part.origin;
    assert.deepEqual(shape(part, width).line, shape(full, width).line.slice(from, from + part.line.length));
  }
});

for (const [name, all, box, least] of [
  ["a line", lines, { width: 326, height: 265 }, 16],
  ["a line", lines, { width: 445, height: 160 }, 16],
  ["four arms", crosses, { width: 326, height: 240 }, 14],
  ["four arms", crosses, { width: 400, height: 160 }, 12],
] as const) {
  test(`all 28 tiles in ${name} stay readable in ${box.width} by ${box.height} pixels`, () => {
    const units = all.map(({ full }) => {
      const laid = fit(full, box, 36);
      const { top, bottom } = bounds(everyLie(laid));
      assert.ok(laid.originY + top * laid.unit > -0.01 && laid.originY + bottom * laid.unit < box.height + 0.01);
      return laid.unit;
    });
    assert.ok(Math.min(...units) >= least, `${Math.min(...units)} pixels a half`);
  });
}
