import type { GameEvent } from "../../protocol/types.gen";
import { pieceName, pieceNames } from "../pieces/names";
import { type Dealt, okeyOf } from "../scene";
import { key, list, t } from "../strings";

export const nameOf = (state: Dealt, seat: number) => state.seats[seat]?.name ?? "";

/** What an event's seat did, in a word or two that its piece may follow. */
export function verb(event: GameEvent): string {
  if (event.kind === "penalty") return t("did.penalty", { points: event.points });
  if (event.kind !== "lay") return t(key(`did.${event.kind}`));
  if (event.opened) return t("did.open");
  return t(event.steps?.some((step) => step.kind === "swap") ? "did.swap" : "did.lay");
}

function sentence(state: Dealt, event: GameEvent): string {
  if (event.kind === "deal" || event.kind === "redeal" || event.kind === "reshuffle") return t(`news.${event.kind}`);
  const okey = okeyOf(state);
  const steps = event.kind === "lay" ? (event.steps ?? []) : [];
  const pieces = steps.map((step) => pieceNames(step.pieces ?? [step.tile ?? ""], okey)).join("; ");
  const what = event.tile ? pieceName(event.tile, okey) : pieces;
  return `${nameOf(state, event.seat)}: ${list([verb(event), what])}.`;
}

/** What led to a state, for a screen reader. */
export function news(state: Dealt): string {
  const told = state.events.map((event) => sentence(state, event));
  if (state.game === "dominoes" && state.events.some((event) => event.kind === "play")) {
    const line = state.view.line.join();
    told.push(t("news.ends", { left: line[0], right: line.slice(-1) }));
  }
  return told.join(" ");
}

/** The status line while it is not your move. */
export function waiting(state: Dealt): string {
  if (state.turn === null) return t("turn.ended");
  return state.paused ? t("turn.paused") : t("turn.other", { name: nameOf(state, state.turn) });
}
