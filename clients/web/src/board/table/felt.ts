import { createStore } from "../../lib/store";

/** How far down the board the felt reaches, in pixels: what may be covered without hiding your own place. */
export const feltDepth = createStore<number | null>(null);
