import { halves } from "../pieces/face";

/** Where a domino lies, in half-tiles from the opening tile's centre. */
export interface Lie {
  x: number;
  y: number;
  /** Clockwise degrees from upright, where the first half is on top. */
  angle: number;
}

export interface Shape {
  tiles: Lie[];
  /** Where the next tile would go at each end. */
  left: Lie;
  right: Lie;
}

export interface FittedShape extends Shape {
  /** Pixels to a half-tile. */
  unit: number;
  /** The opening tile's centre in the box, in pixels. */
  originX: number;
  originY: number;
}

const NARROWEST = 8;

const isDouble = (tile: string) => halves(tile)[0] === halves(tile)[1];

/**
 * Lays one arm outwards from `start`. The right arm (side 1) snakes down and the left one (side -1)
 * up, so they never meet. Each tile's place depends only on those before it, so none ever moves.
 */
function arm(doubles: boolean[], side: number, start: number, reach: number): Lie[] {
  let x = start * side;
  let y = 0;
  let heading = side;
  let afterDouble = start < 1;
  let afterCorner = false;
  const lengthwise = () => -90 * heading * side;

  const leaveCorner = (double: boolean): Lie => {
    const lie = { x: x + (double ? 0 : heading / 2), y, angle: lengthwise() };
    x = lie.x + heading;
    afterCorner = false;
    return lie;
  };
  const turnCorner = (): Lie => {
    x += afterDouble ? -heading / 2 : heading / 2;
    const lie = { x, y: y + side * (afterDouble ? 2 : 0.5), angle: 0 };
    y = lie.y + side * 1.5;
    heading = -heading;
    afterCorner = true;
    return lie;
  };
  const goOn = (double: boolean): Lie => {
    const length = double ? 1 : 2;
    x += heading * length;
    return { x: x - (heading * length) / 2, y, angle: double ? 0 : lengthwise() };
  };

  return doubles.map((double) => {
    // A tile takes two, and must leave one and a half for a corner with a double under it.
    const room = double || heading * x + 3.5 <= reach;
    const lie = afterCorner ? leaveCorner(double) : room ? goOn(double) : turnCorner();
    afterDouble = double;
    return lie;
  });
}

/** Lays out a line that is not empty, within `width` half-tiles. */
export function shape(line: readonly string[], origin: number, width: number): Shape {
  const doubles = line.map(isDouble);
  const start = doubles[origin] ? 0.5 : 1;
  const lefts = arm([...doubles.slice(0, origin).reverse(), false], -1, start, width / 2);
  const rights = arm([...doubles.slice(origin + 1), false], 1, start, width / 2);
  const first = { x: 0, y: 0, angle: doubles[origin] ? 0 : -90 };
  const left = lefts.pop() ?? first;
  const right = rights.pop() ?? first;
  return { tiles: [...lefts.reverse(), first, ...rights], left, right };
}

/** The box around some dominoes. */
export function bounds(lies: Lie[]) {
  const across = (lie: Lie) => (lie.angle === 0 ? 0.5 : 1);
  return {
    left: Math.min(...lies.map((lie) => lie.x - across(lie))),
    right: Math.max(...lies.map((lie) => lie.x + across(lie))),
    top: Math.min(...lies.map((lie) => lie.y - 1.5 + across(lie))),
    bottom: Math.max(...lies.map((lie) => lie.y + 1.5 - across(lie))),
  };
}

/** Centres the line in a box, with the largest tiles that fit, up to `largest` pixels a half. */
export function fit(
  line: readonly string[],
  origin: number,
  box: { width: number; height: number },
  largest: number,
): FittedShape {
  for (let width = Math.max(NARROWEST, Math.ceil(box.width / largest)); ; width++) {
    const laid = shape(line, origin, width);
    const { left, right, top, bottom } = bounds([...laid.tiles, laid.left, laid.right]);
    const unit = box.width / width;
    if ((bottom - top) * unit > box.height && unit > 4) continue;
    return {
      ...laid,
      unit,
      originX: (box.width - (left + right) * unit) / 2,
      originY: (box.height - (top + bottom) * unit) / 2,
    };
  }
}
