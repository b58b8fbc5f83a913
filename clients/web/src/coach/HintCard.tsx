import { useRef } from "preact/hooks";
import { describeMove } from "../board/pieces/names";
import type { Hint } from "../protocol/types.gen";
import { racked, usePointing } from "./pointing";
import { Reason } from "./Reason";
import { heldIn } from "./say";

/** A hint over the board, which points at the pieces that its reason speaks of. */
export default function HintCard({ hint: { move, reason }, okey }: { hint: Hint; okey: string | undefined }) {
  const card = useRef<HTMLDivElement>(null);
  const spokenOf = heldIn(reason).map((piece) => `${racked(piece)}:not(.hinted)`);
  usePointing(() => card.current?.closest(".board"), spokenOf);
  return (
    <div class="board-hint" ref={card}>
      <b>{describeMove(move)}</b>
      <Reason reason={reason} okey={okey} />
    </div>
  );
}
