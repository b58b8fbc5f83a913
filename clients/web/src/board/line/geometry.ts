import { type End, isDouble, type Laid } from "./ends";

/** Where a domino lies, in half-tiles from the centre of the spinner, or else of the opening tile. */
export interface Lie {
  x: number;
  y: number;
  /** Clockwise degrees from upright, where the first half is on top. */
  angle: number;
}

interface Shape {
  /** A place for each tile of the view's lists. */
  line: Lie[];
  up: Lie[];
  down: Lie[];
  /** Where the next tile would go at each end. */
  next: Partial<Record<End, Lie>>;
}

export interface FittedShape extends Shape {
  /** Pixels to a half-tile. */
  unit: number;
  /** The centre tile's centre in the box, in pixels. */
  originX: number;
  originY: number;
}

const NARROWEST = 8;
/** Two arms side by side each need room to turn. */
const NARROWEST_CROSS = 14;

/** How far an arm may go from the centre, heading outwards (1) or back (-1), in the row at a depth. */
type Reach = (heading: number, depth: number) => number;

/**
 * Lays one arm that snakes downwards, and a place for its next tile. It starts to the right of the
 * centre tile, `start` from its middle, or else `below` it. A tile's place depends only on those before it.
 */
function arm(tiles: string[], start: number | "below", reach: Reach): Lie[] {
  let x = start === "below" ? 0.5 : start;
  let y = 0;
  let heading = 1;
  let afterDouble = x < 1;
  let afterCorner = false;

  const leaveCorner = (double: boolean): Lie => {
    const lie = { x: x + (double ? 0 : heading / 2), y, angle: -90 * heading };
    x = lie.x + heading;
    afterCorner = false;
    return lie;
  };
  const turnCorner = (): Lie => {
    x += afterDouble ? -heading / 2 : heading / 2;
    const lie = { x, y: y + (afterDouble ? 2 : 0.5), angle: 0 };
    y = lie.y + 1.5;
    heading = -heading;
    afterCorner = true;
    return lie;
  };
  const goOn = (double: boolean): Lie => {
    const length = double ? 1 : 2;
    x += heading * length;
    return { x: x - (heading * length) / 2, y, angle: double ? 0 : -90 * heading };
  };

  return [...tiles.map(isDouble), false].map((double, at) => {
    // A tile takes two, and must leave one and a half for a corner with a double under it.
    const room = (at > 0 || start !== "below") && (double || heading * x + 3.5 <= reach(heading, y));
    const across = double && !afterCorner;
    const lie = afterCorner ? leaveCorner(double) : room ? goOn(double) : turnCorner();
    afterDouble = across;
    return lie;
  });
}

/**
 * Lays the two arms that share the space under a spinner: one from its side, which keeps to the
 * right, and one from its foot, which keeps to the left. The longer has the whole width below the other.
 */
function neighbours(side: string[], foot: string[], reach: number): [Lie[], Lie[]] {
  const clear = (depth: number, other?: Lie[]) => other && depth - 1.5 >= bounds(other).bottom;
  const fromSide = (other?: Lie[]) => arm(side, 0.5, (heading, y) => (heading > 0 || clear(y, other) ? reach : -1));
  const fromFoot = (other?: Lie[]) =>
    arm(foot, "below", (heading, y) => (heading < 0 || clear(y, other) ? reach : 0.5));
  const [right, left] = [fromSide(), fromFoot()];
  return bounds(right).bottom > bounds(left).bottom ? [fromSide(left), left] : [right, fromFoot(right)];
}

/** An arm given half a turn about the centre. `spin` turns its tiles too, if their inner halves are written first. */
const opposite = (lies: Lie[], spin = 0) => lies.map(({ x, y, angle }) => ({ x: -x, y: -y, angle: angle + spin }));

/** Lays out a table that is not empty, within `width` half-tiles. */
export function shape({ line, origin, spinner, up = [], down = [] }: Laid, width: number): Shape {
  const centre = spinner ? line.indexOf(spinner) : origin;
  const upright = isDouble(line[centre] ?? "");
  const half = (side: string[], foot: string[]): [Lie[], Lie[]] =>
    spinner ? neighbours(side, foot, width / 2) : [arm(side, upright ? 0.5 : 1, () => width / 2), []];
  const [rights, downs] = half(line.slice(centre + 1), down);
  const above = half(line.slice(0, centre).reverse(), up);
  const [lefts, ups] = [opposite(above[0]), opposite(above[1], 180)];
  const next = { left: lefts.pop(), right: rights.pop(), up: ups.pop(), down: downs.pop() };
  return {
    line: [...lefts.reverse(), { x: 0, y: 0, angle: upright ? 0 : -90 }, ...rights],
    up: ups,
    down: downs,
    next,
  };
}

export const everyLie = ({ line, up, down, next }: Shape): Lie[] =>
  [...line, ...up, ...down, ...Object.values(next)].filter((lie) => lie !== undefined);

/** The box around some dominoes. */
export function bounds(lies: Lie[]) {
  const across = (lie: Lie) => (lie.angle % 180 === 0 ? 0.5 : 1);
  return {
    left: Math.min(...lies.map((lie) => lie.x - across(lie))),
    right: Math.max(...lies.map((lie) => lie.x + across(lie))),
    top: Math.min(...lies.map((lie) => lie.y - 1.5 + across(lie))),
    bottom: Math.max(...lies.map((lie) => lie.y + 1.5 - across(lie))),
  };
}

/** Centres the tiles in a box, as large as fit, up to `largest` pixels a half. */
export function fit(tiles: Laid, box: { width: number; height: number }, largest: number): FittedShape {
  const narrowest = tiles.spinner ? NARROWEST_CROSS : NARROWEST;
  for (let width = Math.max(narrowest, Math.ceil(box.width / largest)); ; width++) {
    const laid = shape(tiles, width);
    const { left, right, top, bottom } = bounds(everyLie(laid));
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
