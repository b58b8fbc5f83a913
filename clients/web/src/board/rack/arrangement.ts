/** A place on the rack. `x` counts half-pieces, so that a gap need not cost a whole piece's room. */
export interface Spot {
  row: number;
  x: number;
}

/** A piece on the rack. Its id tells it from its twin. */
export interface Racked extends Spot {
  id: string;
  piece: string;
}

export interface RackSize {
  rows: number;
  /** A row's length in half-pieces. */
  length: number;
}

export type Arrangement = readonly Racked[];

const WIDTH = 2;

const inOrder = (rack: Arrangement) => [...rack].sort((a, b) => a.row - b.row || a.x - b.x);
const capacity = (size: RackSize) => Math.floor(size.length / WIDTH);
const touches = (a: Spot, b: Spot) => a.row === b.row && Math.abs(a.x - b.x) <= WIDTH;

/** The stretches of touching pieces, in reading order. */
export function clusters(rack: Arrangement): Racked[][] {
  const found: Racked[][] = [];
  let current: Racked[] = [];
  for (const item of inOrder(rack)) {
    const last = current[current.length - 1];
    if (last && touches(last, item)) current.push(item);
    else {
      current = [item];
      found.push(current);
    }
  }
  return found;
}

/** Deals whole groups into rows, first fit; the last group, the loose pieces, may be split. */
function intoRows(groups: Racked[][], size: RackSize, gap: number): Racked[][][] | undefined {
  const rows: Racked[][][] = Array.from({ length: size.rows }, () => []);
  const room = (row: Racked[][]) => Math.floor((size.length - row.length * gap) / WIDTH) - row.flat().length;
  for (const [at, group] of groups.entries()) {
    const home = rows.find((row) => room(row) >= group.length);
    if (home) {
      home.push(group);
      continue;
    }
    if (gap > 0 && at < groups.length - 1 && group.length <= capacity(size)) return undefined;
    const rest = [...group];
    for (const row of rows) {
      if (rest.length > 0 && room(row) > 0) row.push(rest.splice(0, room(row)));
    }
    if (rest.length > 0) return undefined;
  }
  return rows;
}

/** Racks groups with a gap between each, as far as there is room. */
export function spread(groups: Racked[][], size: RackSize): Arrangement {
  const filled = groups.filter((group) => group.length > 0);
  const rows = intoRows(filled, size, 1) ?? intoRows(filled, size, 0) ?? [];
  return rows.flatMap((row, index) => {
    let spare = size.length - row.flat().length * WIDTH;
    let x = size.rows === 1 ? Math.max(0, Math.floor((spare - row.length + 1) / 2)) : 0;
    return row.flatMap((group) => {
      const start = x;
      x += group.length * WIDTH + (spare-- > 0 ? 1 : 0);
      return group.map((item, at) => ({ ...item, row: index, x: start + at * WIDTH }));
    });
  });
}

/** Racks the pieces in the order of `groups`, which name each of them once. */
export function regroup(rack: Arrangement, groups: string[][], size: RackSize): Arrangement {
  const left = [...rack];
  const take = (piece: string) => {
    const at = left.findIndex((item) => item.piece === piece);
    return at < 0 ? [] : left.splice(at, 1);
  };
  return spread([...groups.map((group) => group.flatMap(take)), left], size);
}

/** Puts a piece into a row that has room for it, pushing its neighbours aside. */
function squeeze(row: Racked[], item: Racked, wanted: number, length: number): Racked[] {
  const before = row.filter((other) => other.x < wanted);
  const after = row.filter((other) => other.x >= wanted);
  const last = before[before.length - 1];
  const next = after[0];
  let x = Math.round(wanted);
  // A piece dropped half over a neighbour slides clear of it, rather than shoving it.
  if (last && x < last.x + WIDTH) x = last.x + WIDTH;
  else if (next && x > next.x - WIDTH) x = Math.max(next.x - WIDTH, last ? last.x + WIDTH : 0);
  const pushed = [...before, { ...item, x: Math.max(0, x) }, ...after].map((each) => ({ ...each }));
  let edge = 0;
  for (const each of pushed) {
    each.x = Math.max(each.x, edge);
    edge = each.x + WIDTH;
  }
  edge = length;
  for (const each of [...pushed].reverse()) {
    each.x = Math.min(each.x, edge - WIDTH);
    edge = each.x;
  }
  return pushed;
}

/** The place for a newcomer: as far along the rack as possible, and apart from the others. */
function freeSpot(rack: Arrangement, size: RackSize): Spot {
  const last = inOrder(rack).pop();
  if (size.rows === 1 && last) return { row: 0, x: last.x + WIDTH };
  for (const clearance of [WIDTH + 1, WIDTH]) {
    for (let row = size.rows - 1; row >= 0; row--) {
      for (let x = size.length - WIDTH; x >= 0; x--) {
        const clear = (item: Racked) => item.row !== row || Math.abs(item.x - x) >= clearance;
        if (rack.every(clear)) return { row, x };
      }
    }
  }
  let row = size.rows - 1;
  while (row > 0 && rack.filter((item) => item.row === row).length >= capacity(size)) row--;
  return { row, x: size.length };
}

/** Moves or adds a piece. `to.x` may be fractional. A full row hands its last piece to another. */
export function place(rack: Arrangement, item: Racked, to: Spot, size: RackSize): Arrangement {
  const others = inOrder(rack).filter((other) => other.id !== item.id);
  const row = others.filter((other) => other.row === to.row);
  const evicted = row.length >= capacity(size) ? row.pop() : undefined;
  const placed = inOrder([
    ...others.filter((other) => other.row !== to.row),
    ...squeeze(row, { ...item, row: to.row }, to.x, size.length),
  ]);
  return evicted ? place(placed, evicted, freeSpot(placed, size), size) : placed;
}

/** Moves a piece one step along its row: into a gap, or past the neighbour that it touches. */
export function nudge(rack: Arrangement, item: Racked, step: number, size: RackSize): Arrangement {
  const x = item.x + step * WIDTH;
  const neighbour = rack.find((other) => other.row === item.row && other.x === x);
  if (!neighbour) return place(rack, item, { row: item.row, x: item.x + step }, size);
  const swapped = (each: Racked) => (each === item ? x : each === neighbour ? item.x : each.x);
  return inOrder(rack.map((each) => ({ ...each, x: swapped(each) })));
}

/** Keeps an arrangement's order and groups on a rack of another size. */
export function refit(rack: Arrangement, size: RackSize): Arrangement {
  const fits = rack.every((item) => item.row < size.rows && item.x + WIDTH <= size.length);
  return fits ? rack : spread(clusters(rack), size);
}

interface Wishes {
  /** Of twins, the ones that the player chose to part with. */
  leaving?: readonly string[];
  /** Where a newcomer should go, if it has a place. */
  home?: (id: string) => Spot | undefined;
}

/** Makes the rack hold `hand`, moving as little as it can. */
export function reconcile(
  rack: Arrangement,
  hand: readonly string[],
  size: RackSize,
  { leaving = [], home }: Wishes = {},
): Arrangement {
  const arriving = [...hand];
  const goes = (item: Racked) => Number(leaving.includes(item.id));
  const kept = [...rack]
    .sort((a, b) => goes(a) - goes(b))
    .filter((item) => {
      const at = arriving.indexOf(item.piece);
      return at >= 0 && arriving.splice(at, 1);
    });
  let next = refit(inOrder(kept), size);
  for (const piece of arriving) {
    const ids = new Set(next.map((item) => item.id));
    let copy = 0;
    while (ids.has(`${piece}/${copy}`)) copy++;
    const id = `${piece}/${copy}`;
    const wanted = home?.(id);
    const spot = wanted && wanted.row < size.rows ? wanted : freeSpot(next, size);
    next = place(next, { id, piece, ...spot }, spot, size);
  }
  return next;
}
