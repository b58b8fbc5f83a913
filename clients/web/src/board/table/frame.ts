import type { RackSize } from "../rack/arrangement";

export interface Box {
  width: number;
  height: number;
}

/** The shape of the screen, from which every size on the board follows. */
export interface Frame extends Box {
  wide: boolean;
  /** A tablet or a desktop. */
  roomy: boolean;
  large: boolean;
}

export interface RackMetrics extends RackSize {
  /** A piece's width and height in pixels. */
  piece: number;
  tall: number;
}

export type Side = "bottom" | "right" | "top" | "left";

const WIDEST_PIECE = 58;
const LONGEST_ROW = 32;

export function frameOf(box: Box, large: boolean): Frame {
  const wide = box.width > box.height * 1.2;
  const least = wide ? { width: 900, height: 560 } : { width: 700, height: 760 };
  return { ...box, large, wide, roomy: box.width >= least.width && box.height >= least.height };
}

/** Whether an upright screen is too short for a seat between two piles. */
export function isTight({ wide, roomy, large, height }: Frame, faceUp: boolean): boolean {
  const least = roomy ? { usual: 850, crowded: 970 } : { usual: 590, crowded: 740 };
  return !wide && height < (large || faceUp ? least.crowded : least.usual);
}

function metrics(frame: Frame, rows: number, across: number, ratio: number, share: number): RackMetrics {
  const beside = frame.wide ? (frame.roomy ? Math.min(460, frame.width * 0.38) : 252) : 0;
  const room = frame.width - beside - (frame.roomy ? 40 : 12);
  const fitting = Math.min(room / across, (frame.height * share) / rows / ratio, WIDEST_PIECE);
  const piece = Math.floor(fitting * 2) / 2;
  const length = Math.max(across * 2, Math.min(LONGEST_ROW, Math.floor((room / piece) * 2)));
  return { rows, length, piece, tall: piece * ratio };
}

/** A rack for `most` tiles or cards and the gaps between their groups. */
export function rummyRack(frame: Frame, most: number, laying = false): RackMetrics {
  const usual = metrics(frame, 2, most > 15 ? 13.5 : 9.5, 1.4, frame.wide && !frame.roomy ? 0.265 : 0.21);
  if (!frame.large || frame.wide || frame.roomy || (laying && frame.height < 720)) return usual;
  // A third row makes pieces larger, unless the screen is too short for it.
  const taller = metrics(frame, 3, most > 15 ? 9 : 8, 1.4, 0.27);
  return taller.piece > usual.piece ? taller : usual;
}

/** One row of dominoes for as long as they stay wide enough to tap. */
export function dominoRack(frame: Frame, held: number): RackMetrics {
  const single = metrics(frame, 1, Math.max(7.5, held), 2, frame.wide && !frame.roomy ? 0.25 : 0.16);
  return single.piece >= 27
    ? single
    : metrics(frame, 2, Math.max(7.5, Math.ceil(held / 2)), 2, frame.wide ? 0.36 : 0.24);
}

/** Where a seat sits, seen from `viewer`, so that the turn goes round the screen as it does round the table. */
export function sideOf(seat: number, viewer: number, seats: number, clockwise: boolean): Side {
  const after = (seat - viewer + seats) % seats;
  if (after === 0) return "bottom";
  if (after * 2 === seats) return "top";
  return (after === 1) === clockwise ? "left" : "right";
}

/** The corner for a seat's discards: between it and the seat that may take them. */
export function cornerOf(seat: number, viewer: number, seats: number, clockwise: boolean): string {
  const after = (seat - viewer + seats) % seats;
  const corners = clockwise ? ["sw", "nw", "ne", "se"] : ["se", "ne", "nw", "sw"];
  return corners[after === seats - 1 ? 3 : after] ?? "se";
}

/** Whether rows of these lengths, in pieces this wide, wrap into a box. */
export function wrapsInto(lengths: number[], box: Box, gap: number, piece: number): boolean {
  let rows = Math.min(1, lengths.length);
  let x = -gap;
  for (const length of lengths) {
    x += gap + length * piece;
    if (x > box.width) [rows, x] = [rows + 1, length * piece];
  }
  return rows * (piece * 1.4 + gap) - gap <= box.height && Math.max(...lengths) * piece <= box.width;
}

/** The widest pieces at which they do, within limits. */
export function widestThatFits(lengths: number[], box: Box, gap: number, least: number, most: number): number {
  let piece = most;
  while (piece > least && !wrapsInto(lengths, box, gap, piece)) piece--;
  return piece;
}
