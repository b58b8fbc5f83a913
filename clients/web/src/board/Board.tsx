import type { Hint, Move, State } from "../protocol/types.gen";

export interface BoardProps {
  state: State;
  pending: Move | null;
  onMove: (move: Move) => Promise<boolean>;
  hint: Hint | null;
  onHint?: (() => void) | undefined;
  faceUp?: string[][] | undefined;
}

export const Board = (_: BoardProps) => null;
