import type { Move, Step, View } from "../../protocol/types.gen";
import { describePlay } from "../line/words";
import { key, list, t } from "../strings";
import { halves, isCard, isDomino, printedFace } from "./face";

/** A piece's name in the language on show. Given the okey, it says which pieces are special. */
export function pieceName(piece: string, okey?: string): string {
  if (piece === "*") return t("piece.wild");
  if (piece === "JK") return t("piece.joker");
  if (piece === "fj") {
    return okey ? t("piece.standsFor", { piece: pieceName(piece), face: pieceName(okey) }) : t("piece.falseJoker");
  }
  if (piece === okey) return t("piece.okey", { piece: pieceName(piece) });
  if (isDomino(piece)) {
    const [first, second] = halves(piece);
    return first === second ? t("piece.double", { number: first }) : piece;
  }
  const face = printedFace(piece);
  if (!face) return piece;
  const { colour, number } = face;
  if (!isCard(piece)) return t("piece.tile", { colour: t(key(`colour.${colour}`)), number });
  const rank = number === 1 || number > 10 ? t(key(`rank.${number}`)) : number;
  return t("piece.card", { rank, suit: t(key(`suit.${colour}`)) });
}

export const pieceNames = (pieces: readonly string[], okey?: string) =>
  list(pieces.map((piece) => pieceName(piece, okey)));

const describeStep = (step: Step) =>
  t(`move.${step.kind}`, { piece: pieceName(step.tile ?? ""), pieces: pieceNames(step.pieces ?? []) });

/** A move as an instruction, in the language on show. The view from before it names the end that a domino joins. */
export function describeMove(move: Move, before?: View): string {
  const piece = pieceName(move.tile ?? "");
  if (move.kind === "play") return describePlay(piece, move, before && "line" in before ? before : undefined);
  if (move.kind === "lock") return t("move.lock", { piece: pieceName(move.steps?.[0]?.tile ?? "") });
  if (move.kind !== "lay") return t(`move.${move.kind}`, { piece });
  const ending = move.discard ? [t("move.discard", { piece: pieceName(move.discard) })] : [];
  return [...(move.steps ?? []).map(describeStep), ...ending].join(" · ");
}
