import type { Params } from "./format";

/** A server's Phrase, or its Error, which calls the English text its message. */
export type Said = { key: string; params?: Params } & ({ text: string } | { message: string });

/** Says a server's phrase in the language on show, or in its English if the key is new to us. */
export function phrase(said: Said): string {
  return "text" in said ? said.text : said.message;
}
