import { inWesternDigits } from "./number";

/** Reads a table's code as people type or paste it: in either case, spaced, in any digits, or as its link. */
export function readCode(typed: string): string {
  const text = inWesternDigits(typed);
  return (/\/t\/([^/?#\s]+)/i.exec(text)?.[1] ?? text).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
