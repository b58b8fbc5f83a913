import { load, save } from "../lib/storage";
import { createStore } from "../lib/store";
import type { Welcome } from "../protocol/types.gen";
import { t } from "../strings";
import type { Greeter } from "./link";

interface Identity {
  name: string;
  token?: string;
}

export const identity = createStore<Identity | null>(load("identity", history.state?.identity ?? null));
/** A personal link's token, until the server has judged it. */
let trial: string | undefined;
let houseKey: string | undefined;

export function remember(known: Identity | null): void {
  identity.set(known);
  // Where storage is blocked, the tab's history still carries the seat over a reload.
  const saved = save("identity", known ?? undefined);
  history.replaceState({ ...history.state, identity: saved ? undefined : known }, "");
}

let inCookie: string | undefined;

/** Has the server keep the token in a cookie, which Safari does not delete after a week; or with none, drop it. */
export async function keepCookie(token?: string): Promise<void> {
  inCookie = token;
  const change = { method: token ? "PUT" : "DELETE", headers: { Authorization: `Player ${token}` }, keepalive: true };
  await fetch("/cookie", change).catch(() => (inCookie = undefined));
}

export function welcomed({ name, token }: Welcome): void {
  remember({ name, token });
  trial = undefined;
  if (token !== inCookie) void keepCookie(token);
}

export function tryToken(token: string): void {
  trial = token;
}

export function offerKey(key: string): void {
  houseKey = key;
}

export const hasOfferedKey = (): boolean => houseKey !== undefined;

function guestName(): string {
  const names = t("guest.names").split(",");
  const pick = (count: number) => Math.floor(Math.random() * count);
  return `${names[pick(names.length)]} ${10 + pick(90)}`;
}

export function createGreeter(onBadLink: () => void): Greeter {
  return {
    hello() {
      // Another tab may have become a player, or another player, since this one opened.
      const known = load("identity", identity.get() ?? { name: guestName() });
      identity.set(known);
      return { type: "hello", protocol: 1, name: known.name, token: trial ?? known.token, key: houseKey, cookie: true };
    },
    refused({ code }) {
      if (code !== "unauthorized" || !trial) return false;
      onBadLink();
      trial = undefined;
      return true;
    },
  };
}
