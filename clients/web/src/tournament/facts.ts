// What the pages work out from a tournament.
import type { Tournament, TournamentBoard } from "../protocol/types.gen";

/** A board with its round, counted from 1. */
export interface Placed {
  round: number;
  board: TournamentBoard;
}

export const isBye = (board: TournamentBoard): boolean => board.entrants.length === 1;

export const allBoards = ({ rounds }: Tournament): Placed[] =>
  rounds.flatMap((boards, at) => boards.map((board) => ({ round: at + 1, board })));

export const boardsOf = (tournament: Tournament, entrant: number): Placed[] =>
  allBoards(tournament).filter(({ board }) => board.entrants.includes(entrant));

export const hasStarted = ({ schedule }: Tournament, round: number): boolean => Boolean(schedule[round - 1]?.started);

/** Whether the matches are played whenever their sides like, rather than round by round. */
export const inAnyOrder = ({ settings, schedule }: Tournament): boolean =>
  Boolean(settings.any_order) && !schedule.some(({ knockout }) => knockout);

/** The board at which the viewer should be now. */
export function calledBoard(tournament: Tournament): Placed | undefined {
  const entrant = tournament.you?.entrant ?? -1;
  return boardsOf(tournament, entrant).find(({ board }) => board.opened && !board.absent?.includes(entrant));
}

export const venueOf = ({ table, pad }: TournamentBoard): string | undefined =>
  table ? `/t/${table}` : pad && `/pad/${pad}`;

export const champions = ({ over, standings }: Tournament): number[] =>
  over ? standings.filter(({ place }) => place === 1).map(({ entrant }) => entrant) : [];

export const unfinished = (tournament: Tournament): number =>
  allBoards(tournament).filter(({ board }) => !board.done).length;

/** A knockout's rounds in the order of the bracket, with a null for each board that is yet to be paired. */
export function bracketOf(tournament: Tournament): { round: number; boards: (TournamentBoard | null)[] }[] {
  const columns: ReturnType<typeof bracketOf> = tournament.rounds
    .map((boards, at) => ({ round: at + 1, boards: [...boards].sort((a, b) => (a.slot ?? 0) - (b.slot ?? 0)) }))
    .filter(({ round }) => tournament.schedule[round - 1]?.knockout);
  if (columns.length === 0) return [];
  for (let round = tournament.rounds.length + 1; round <= tournament.planned; round++) {
    columns.push({ round, boards: Array(2 ** (tournament.planned - round)).fill(null) });
  }
  return columns;
}
