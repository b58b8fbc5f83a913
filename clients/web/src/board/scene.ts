import type { DominoesState, GameEvent, Hint, Move, RummyState } from "../protocol/types.gen";
import type { Frame } from "./table/frame";

export type Dealt = DominoesState | RummyState;

/** Everything that the parts of a board draw from. */
export interface Scene<S extends Dealt = Dealt> {
  state: S;
  frame: Frame;
  /** Whether you may move now. */
  mine: boolean;
  /** The move that has been sent and not yet answered. */
  pending: Move | null;
  send: (move: Move | undefined) => void;
  /** The hint for this very position. */
  hint: Hint | null;
  onHint?: (() => void) | undefined;
  faceUp?: string[][] | undefined;
  /** For each seat, the events of its latest turn. */
  did: GameEvent[][];
}

export const okeyOf = (state: Dealt) => (state.game === "dominoes" ? undefined : state.view.okey);

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

export const px = (length: number) => `${length}px`;
