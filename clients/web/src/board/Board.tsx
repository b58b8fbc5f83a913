import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { preferences } from "../lib/preferences";
import { useStore } from "../lib/store";
import type { Hint, Move, State } from "../protocol/types.gen";
import { DominoesTable } from "./line/DominoesTable";
import { RummyTable } from "./rummy/RummyTable";
import { classes, type Dealt } from "./scene";
import { frameOf } from "./table/frame";
import { callToPlay } from "./table/sound";
import { perform, pointOf } from "./table/travel";
import { record, type Turns } from "./table/turns";
import { useBox } from "./table/useBox";
import { useKeys } from "./table/useKeys";
import { news } from "./table/words";
import "./table/layout.css";
import "./table/felt.css";
import "./table/controls.css";
import "./table/seats.css";
import "./table/hands.css";

export interface BoardProps {
  state: State;
  pending: Move | null;
  /** Resolves to whether the move was accepted. */
  onMove: (move: Move) => Promise<boolean>;
  hint: Hint | null;
  onHint?: (() => void) | undefined;
  /** Every seat's pieces, for a replay, which is read-only. */
  faceUp?: string[][] | undefined;
}

const NEWS_KEPT = 8;

/** What has happened lately. A state that does not follow the last one starts it afresh. */
function useHistory(state: Dealt) {
  const past = useRef({ seq: Number.NaN, turns: { did: [] } as Turns, told: [] as { seq: number; text: string }[] });
  const { seq, turns, told } = past.current;
  if (state.seq !== seq) {
    const follows = state.seq === seq + 1;
    past.current = {
      seq: state.seq,
      turns: record(follows ? turns : { did: [] }, state.events),
      told: [...(follows ? told.slice(-NEWS_KEPT) : []), { seq: state.seq, text: news(state) }],
    };
  }
  return past.current;
}

/** Sends at most one move for each position, unless it is refused. */
function useSender({ state, pending, onMove }: BoardProps) {
  const sent = useRef<{ seq: number; move: Move }>();
  const [, redraw] = useState({});
  const waiting = () => pending ?? (sent.current?.seq === state.seq ? sent.current.move : null);
  const send = async (move: Move | undefined) => {
    if (!move || waiting()) return;
    const mark = { seq: state.seq, move };
    sent.current = mark;
    redraw({});
    await onMove(move);
    if (sent.current === mark) sent.current = undefined;
    redraw({});
  };
  return { pending: waiting(), send };
}

function DealtBoard(props: BoardProps & { state: Dealt }) {
  const { state, faceUp, onHint } = props;
  const [root, box] = useBox<HTMLDivElement>();
  const frame = frameOf(box, useStore(preferences).large);
  const { turns, told } = useHistory(state);
  const { pending, send } = useSender(props);
  const mine = !faceUp && !state.paused && state.turn !== null && state.turn === state.seat;
  const measured = box.width > 0;
  useKeys(root);

  // Read while the page still shows the position before.
  const lifted = useMemo(() => pointOf(root.current?.querySelector(".rack .pending .piece")), [state.seq]);
  useLayoutEffect(() => {
    if (root.current && measured) perform(root.current, state, lifted);
  }, [state.seq, measured]);
  useLayoutEffect(() => {
    if (mine) callToPlay();
  }, [mine, state.hand]);

  const hint = mine && props.hint?.seq === state.seq ? props.hint : null;
  const scene = { frame, mine, pending, send, hint, onHint, faceUp, did: turns.did };
  const deal = `${state.table}/${state.hand}/${state.seat}`;
  return (
    <div
      class={classes(
        "board",
        frame.wide ? "landscape" : "portrait",
        frame.roomy ? "roomy" : frame.height < 680 && "short",
      )}
      ref={root}
      data-seq={state.seq}
    >
      {measured && state.game === "dominoes" && <DominoesTable key={deal} scene={{ ...scene, state }} />}
      {measured && state.game !== "dominoes" && <RummyTable key={deal} scene={{ ...scene, state }} />}
      <div class="sr-only" role="log">
        {told.map(({ seq, text }) => (
          <p key={seq}>{text}</p>
        ))}
      </div>
    </div>
  );
}

/** The game screen, which fills its parent. It must be given every state, in order. */
export function Board({ state, ...props }: BoardProps) {
  return state.phase === "waiting" ? null : <DealtBoard {...props} state={state} />;
}
