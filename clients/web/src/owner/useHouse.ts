import { useEffect, useRef, useState } from "preact/hooks";
import { phrase, sentence } from "../i18n/phrase";
import { house } from "../net/house";
import { toast } from "../ui/toast";
import { type Act, Refusal, request, type Status } from "./api";
import { findSecret, keepSecret } from "./secret";
import { t } from "./strings";

const POLL_MS = 3000;
const LOCKS = ["unauthorized", "rate_limited", "not_allowed"] as const;
export type Lock = (typeof LOCKS)[number];

export function explain(fault: unknown): string {
  return fault instanceof Refusal ? sentence(phrase(fault.said)) : t("unreachable");
}

/** Follows the house's status for as long as the secret opens it. */
export function useHouse() {
  const [secret, setSecret] = useState(findSecret);
  const [status, setStatus] = useState<Status>();
  const [lock, setLock] = useState<Lock>();
  const [trouble, setTrouble] = useState<unknown>();
  // An answer is dropped once that of a later request has been shown.
  const order = useRef({ sent: 0, shown: 0 }).current;

  function enter(next: string, why?: Lock) {
    order.shown = ++order.sent;
    keepSecret(next);
    setSecret(next);
    setStatus(undefined);
    setTrouble(undefined);
    setLock(why);
  }

  async function send(method: string, path: string, body?: unknown) {
    const turn = ++order.sent;
    const next: Status = await (await request(secret, method, path, body)).json();
    if (turn < order.shown) return;
    order.shown = turn;
    if (JSON.stringify(next.house) !== JSON.stringify(house.get())) house.set(next.house);
    setStatus(next);
    setTrouble(undefined);
  }

  useEffect(() => {
    const follow = () => enter(findSecret());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let following = secret !== "";
    async function poll() {
      await send("GET", "status").catch((fault) => {
        const why = LOCKS.find((code) => fault instanceof Refusal && fault.said.code === code);
        if (!following) return;
        // Asking again with a wrong secret would use up the owner's own guesses.
        if (why) enter("", why);
        else setTrouble(fault);
      });
      if (following) timer = setTimeout(poll, POLL_MS);
    }
    if (following) void poll();
    return () => {
      following = false;
      clearTimeout(timer);
    };
  }, [secret]);

  const act: Act = (method, path, body) =>
    send(method, path, body).then(
      () => true,
      (fault) => {
        toast(explain(fault));
        return false;
      },
    );

  return { secret, status, lock, trouble, enter, act };
}
