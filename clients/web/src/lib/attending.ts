import { load, save } from "./storage";
import { createStore } from "./store";

/** The code of the tournament that this player is playing in, so that any page can call them to a board. */
export const attending = createStore(load("tournament", ""));

attending.subscribe(() => save("tournament", attending.get() || undefined));
