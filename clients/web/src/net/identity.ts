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

export function welcomed({ name, token }: Welcome): void {
  remember({ name, token: token || trial || identity.get()?.token });
  trial = undefined;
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
      // Another tab may have become a player since this one opened.
      const known = identity.get() ?? load<Identity>("identity", { name: guestName() });
      identity.set(known);
      return { type: "hello", protocol: 1, name: known.name, token: trial ?? known.token, key: houseKey };
    },
    refused({ code }) {
      const known = identity.get();
      if (code !== "unauthorized" || !(trial ?? known?.token)) return false;
      if (trial) onBadLink();
      else if (known) remember({ name: known.name });
      trial = undefined;
      return true;
    },
  };
}
