import type { GameEvent } from "../../protocol/types.gen";

/** The events of each seat's latest turn, and who moved last. */
export interface Turns {
  did: GameEvent[][];
  last?: number;
}

export const isDealing = (event: GameEvent) => event.kind === "deal" || event.kind === "redeal";

export function record(turns: Turns, events: readonly GameEvent[]): Turns {
  return events.reduce((before: Turns, event) => {
    if (isDealing(event)) return { did: [] };
    if (event.kind === "reshuffle") return before;
    const did = [...before.did];
    did[event.seat] = [...(before.last === event.seat ? (did[event.seat] ?? []) : []), event];
    return { did, last: event.seat };
  }, turns);
}
