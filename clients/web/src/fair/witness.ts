// What this browser saw before each deal, kept so that the deal can be checked afterwards.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { load, save } from "../lib/storage";
import type { State } from "../protocol/types.gen";

const HANDS_KEPT = 200;

export interface Witness {
  table: string;
  hand: number;
  /** The first one announced for this hand: a server that changes it later fails the check. */
  commitment: string;
  /** Our share, once the server has acknowledged it. */
  entropy?: string;
  dealt?: { seat: number; pieces: string[] };
  replay?: string;
  /** Set once the table has gone back to a hand before this one. */
  undone?: boolean;
}

const witnesses = () => load<Witness[]>("deals", []);

function amend(table: string, hand: number, facts: Partial<Witness>): void {
  const all = witnesses();
  const at = all.findIndex((seen) => seen.table === table && seen.hand === hand && !seen.undone);
  const known = all[at];
  if (known && Object.keys(facts).every((fact) => fact in known)) return;
  if (known) all[at] = { ...facts, ...known };
  else if (facts.commitment) all.push({ table, hand, commitment: facts.commitment });
  save("deals", all.slice(-HANDS_KEPT));
}

/**
 * A restored backup takes a table back to an earlier hand, and its later hands get new secrets. The notes on
 * those stay only for their own replays. The very next hand's secret is in the backup, so that promise stands.
 */
function rewind(table: string, hand: number): void {
  const all = witnesses();
  const undone = all.filter((seen) => seen.table === table && seen.hand > hand && !seen.undone);
  if (!undone.some((seen) => seen.hand > hand + 1)) return;
  const kept = all.map((seen) => (undone.includes(seen) ? { ...seen, undone: true } : seen));
  const next = undone.find((seen) => seen.hand === hand + 1);
  if (next) kept.push({ table, hand: next.hand, commitment: next.commitment });
  save("deals", kept.slice(-HANDS_KEPT));
}

let lastNoted = "";

export function witnessState(state: State): void {
  const { table, hand, seat, commitment, replay } = state;
  const noted = `${table} ${hand} ${state.phase}`;
  if (noted === lastNoted) return;
  lastNoted = noted;
  // Only an answer is sure to be newer than what another tab has noted.
  if (state.re !== undefined) rewind(table, hand);
  amend(table, hand + 1, { commitment });
  if (replay) amend(table, hand, { replay });
  if (state.phase === "playing" && state.events[0]?.kind === "deal" && seat !== null && state.view.hand) {
    amend(table, hand, { dealt: { seat, pieces: state.view.hand } });
  }
}

export function witnessEntropy({ table, hand }: State, entropy: string): void {
  amend(table, hand + 1, { entropy });
}

export function findWitness(replay: string, commitment: string): Witness | undefined {
  const all = witnesses();
  return all.find((seen) => seen.replay === replay) ?? all.find((seen) => seen.commitment === commitment);
}

/** Whether this browser once saw the table get as far as this hand, and then go back. */
export const wasRewound = ({ table, hand, undone }: Witness): boolean =>
  !undone && witnesses().some((seen) => seen.undone && seen.table === table && seen.hand === hand);

/** Derived from a secret that never leaves the browser, so that all its tabs send the same share. */
export function entropyFor(commitment: string): string {
  const secret = load("secret", "") || bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  save("secret", secret);
  return bytesToHex(sha256(utf8ToBytes(`${secret}:${commitment}`)));
}
