import { useLayoutEffect } from "preact/hooks";
import type { DominoesMove, DominoesState } from "../../protocol/types.gen";
import { describeMove } from "../pieces/names";
import type { Racked } from "../rack/arrangement";
import { useMemory } from "../rack/memory";
import { Rack } from "../rack/Rack";
import { byColour } from "../rack/sorting";
import { useRack } from "../rack/useRack";
import type { Scene } from "../scene";
import { t } from "../strings";
import { dominoRack } from "../table/frame";
import { Icon } from "../table/Icon";
import { type Action, Layout, Tool } from "../table/Layout";
import { Stock } from "../table/Stock";
import { Line } from "./Line";
import "./line.css";

export function DominoesTable({ scene }: { scene: Scene<DominoesState> }) {
  const { state, mine, send, pending, hint } = scene;
  const hand = state.view.hand ?? [];
  const sorted = () => [byColour(hand)];
  const [memory] = useMemory(state);
  const rack = useRack(memory, { hand, metrics: dominoRack(scene.frame, hand.length), first: sorted, packed: true });
  useLayoutEffect(() => {
    if (state.events.some((event) => event.seat === state.seat)) rack.choose([]);
  }, [state.seq]);

  const legal = mine ? state.legal : [];
  const plays = (tile?: string) => legal.filter((move) => move.kind === "play" && move.tile === tile);
  const [draw, pass] = ["draw", "pass"].map((kind) => legal.find((move) => move.kind === kind));
  const offers = pending ? [] : plays(rack.chosen[0]?.piece);
  const boneyard = state.seats.length === 2;

  function tap(item: Racked) {
    if (!mine || pending) return;
    const ways = plays(item.piece);
    const asking = ways.length > 1;
    rack.choose(asking && rack.chosen[0]?.id !== item.id ? [item] : []);
    // The server says why a tile does not fit.
    if (!asking) send(ways[0] ?? { kind: "play", tile: item.piece, end: "right" });
  }

  const endAction = (move: DominoesMove): Action => ({
    id: `${move.end}`,
    label: t(move.end === "left" ? "act.left" : "act.right"),
    tone: "primary",
    shortcut: move.end === "left" ? "L" : "R",
    run: () => send(move),
  });
  const simple = (kind: "draw" | "pass", move: DominoesMove | undefined): Action => ({
    id: kind,
    label: describeMove({ kind }),
    tone: "primary",
    shortcut: kind === "draw" ? "D" : "P",
    repeats: kind === "draw",
    run: move && (() => send(move)),
  });
  const usual = [...(boneyard ? [simple("draw", draw)] : []), simple("pass", pass)];
  const look = ({ piece }: Racked) => ({
    dim: mine && state.settings.assist && plays(piece).length === 0,
    hinted: hint?.move.tile === piece,
    pending: pending?.tile === piece,
  });

  return (
    <Layout
      scene={scene}
      plan="line"
      prompt={t(draw ? "turn.mustDraw" : pass ? "turn.mustPass" : offers.length > 1 ? "turn.end" : "turn.play")}
      actions={offers.length > 1 ? offers.map(endAction) : usual}
      rack={<Rack rack={rack} look={look} onTap={tap} />}
      tools={
        <Tool id="sort" label={t("tool.sort")} run={() => rack.sort(sorted())}>
          <Icon name="sort" />
        </Tool>
      }
    >
      <Line scene={scene} offers={offers} onPlay={send} />
      {boneyard && (
        <div class="board-middle">
          <Stock scene={scene} rack={rack} label={t("table.boneyard")} draw={draw && (() => send(draw))} />
        </div>
      )}
    </Layout>
  );
}
