import { createStore } from "../lib/store";
import type { Companion, Listing, ServerMessage, WaitingCall, You } from "../protocol/types.gen";

export type Standing = Omit<You, "type"> & { player: string };

/** Who you are in the house, once it has said; with who you were until it last changed that. */
export const you = createStore<(Standing & { before?: Standing }) | null>(null);
export const calls = createStore<WaitingCall[]>([]);
/** The lasting tables where a line waits for you. */
export const unread = createStore<Listing[]>([]);

export type Sheet =
  /** A scanned card needs no tap, unless it would replace a player who was here before it. */
  | { kind: "sign_in"; typed?: string; atOnce?: boolean }
  | { kind: "keep" }
  | { kind: "people"; table: string }
  | { kind: "person"; person: Companion; table?: string };

/** The dialog about regulars that is open. It belongs to no page, so that a new deal cannot close a card. */
export const sheet = createStore<Sheet | null>(null);

export const hasCard = (standing: Standing | null): boolean => Boolean(standing?.regular || standing?.applicant);

export function dropUnread(code: string): void {
  if (unread.get().some(({ table }) => table === code)) unread.set(unread.get().filter(({ table }) => table !== code));
}

export function followCompany(message: ServerMessage): void {
  const known = you.get();
  if (message.type === "welcome") {
    const { player, name, regular, staff, applicant, muted_until } = message;
    you.set({ player, name, regular, staff, applicant, muted_until });
    calls.set(message.calls ?? []);
    unread.set(message.unread ?? []);
  }
  if (message.type === "you" && known) {
    const { before: _, ...before } = known;
    you.set({ ...message, player: known.player, before });
  }
  if (message.type === "calls") calls.set(message.calls);
  if (message.type === "unread") unread.set([...unread.get(), message.listing]);
  if (message.type === "said") dropUnread(message.table);
}
