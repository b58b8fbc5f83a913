import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RackMetrics } from "../table/frame";
import { type Arrangement, clusters, place, type Racked, reconcile, regroup, type Spot, spread } from "./arrangement";
import { type Memory, store } from "./memory";

interface RackWishes {
  hand: readonly string[];
  metrics: RackMetrics;
  /** The groups in which a new hand is racked. */
  first: () => string[][];
  /** Leaves no gaps. */
  packed?: boolean;
}

export interface RackModel {
  items: Arrangement;
  metrics: RackMetrics;
  /** The chosen pieces, in the rack's order. */
  chosen: Racked[];
  /** The one of them that was chosen last. */
  latest: Racked | undefined;
  /** The id of the piece that came last. */
  newest: string | undefined;
  choose(items: readonly Racked[]): void;
  arrange(items: Arrangement): void;
  sort(groups: string[][]): void;
  /** Moves pieces to stand side by side from a spot. */
  move(items: readonly Racked[], to: Spot): void;
  /** Says which twins are about to go. */
  part(items: readonly Racked[]): void;
  /** Says where the next piece to arrive should stand. */
  expect(spot: Spot | undefined): void;
}

/** Keeps the player's arrangement in step with the hand. */
export function useRack(memory: Memory, { hand, metrics, first, packed }: RackWishes): RackModel {
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [, redraw] = useState({});
  const notes = useRef<{ leaving: string[]; landing?: Spot | undefined; newest?: string | undefined }>({
    leaving: [],
  }).current;

  const before = memory.rack;
  const home = (id: string) => memory.homes[id] ?? notes.landing;
  const shape = `${metrics.rows}x${metrics.length}`;
  const turned = !packed && before && memory.shape !== undefined && memory.shape !== shape;
  if (turned) memory.shelved = { ...memory.shelved, [`${memory.shape}`]: before };
  memory.shape = shape;
  let items = reconcile((turned && memory.shelved?.[shape]) || before || [], hand, metrics, {
    leaving: notes.leaving,
    home,
  });
  if (!before) items = regroup(items, first(), metrics);
  if (packed) items = spread([clusters(items).flat()], metrics);
  items = clusters(items).flat();

  const lacks = (rack: Arrangement) => (item: Racked) => !rack.some((other) => other.id === item.id);
  const arrived = before ? items.filter(lacks(before)) : [];
  const gone = before?.filter(lacks(items)) ?? [];
  if (arrived.length + gone.length > 0) {
    notes.newest = arrived.find((item) => !memory.homes[item.id])?.id;
    notes.landing = undefined;
  }
  for (const { id, row, x } of gone) memory.homes[id] = { row, x };
  if (memory.staged.length === 0) memory.homes = {};
  memory.rack = items;

  useLayoutEffect(() => {
    if (hand.length > 0) store(memory);
  }, [JSON.stringify(memory)]);

  const arrange = (next: Arrangement) => {
    memory.rack = next;
    memory.shelved = undefined;
    redraw({});
  };
  return {
    items,
    metrics,
    chosen: items.filter((item) => chosenIds.includes(item.id)),
    latest: items.find((item) => item.id === chosenIds[chosenIds.length - 1]),
    newest: notes.newest,
    choose: (next) => setChosenIds(next.map((item) => item.id)),
    arrange,
    sort: (groups) => arrange(regroup(items, groups, metrics)),
    move(moving, to) {
      // A drag may end several states after it began.
      const now = memory.rack ?? [];
      let rack: Arrangement = now.filter(lacks(moving));
      let spot = to;
      for (const item of moving.filter((each) => !lacks(now)(each))) {
        rack = place(rack, item, spot, metrics);
        spot = { row: to.row, x: (rack.find((other) => other.id === item.id)?.x ?? to.x) + 1 };
      }
      arrange(rack);
    },
    part(leaving) {
      notes.leaving = leaving.map((item) => item.id);
    },
    expect(spot) {
      notes.landing = spot;
    },
  };
}
