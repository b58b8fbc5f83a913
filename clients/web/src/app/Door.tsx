// What stands between a person and the house: its key, a ban, a personal link and a card.

import { useEffect, useState } from "preact/hooks";
import { createStore, useStore } from "../lib/store";
import { sheet } from "../net/company";
import { hasOfferedKey, identity, offerKey, tryToken } from "../net/identity";
import { explain, link } from "../net/session";
import { t } from "../strings";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Form, TextInput } from "../ui/fields";
import { houseName, Page } from "./Page";
import { PlayedBefore } from "./PlayedBefore";

const BAN_POLL_MS = 5000;

const offeredToken = createStore<string | null>(null);

/** Takes a token, a card or a house key from the address's fragment, which no server or log sees. */
export function readFragment(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [token, key, card] = [fragment.get("token"), fragment.get("key"), fragment.get("card")];
  if (!token && !key && !card) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (key) offerKey(key);
  const own = identity.get()?.token;
  if (token && !own) tryToken(token);
  else if (token && token !== own) offeredToken.set(token);
  if (card) sheet.set({ kind: "sign_in", typed: card, atOnce: !own });
  // The page may already be waiting at the door.
  else if (!own && link.status.get() !== "idle") link.open();
}

/** A link must not replace this device's player unasked. */
export function PersonalLinkOffer() {
  const token = useStore(offeredToken);
  if (!token) return null;
  const accept = () => {
    tryToken(token);
    offeredToken.set(null);
    link.open();
  };
  const text = t("identity.replace", { name: identity.get()?.name });
  return (
    <Confirm title={t("identity.use_link")} text={text} onConfirm={accept} onClose={() => offeredToken.set(null)} />
  );
}

export function KeyPage() {
  const [key, setKey] = useState("");
  const knock = () => {
    offerKey(key.trim());
    link.open();
  };
  return (
    <Page title={houseName()}>
      <div class="panel stack">
        <p>{t("door.closed")}</p>
        <Form onSubmit={knock}>
          <TextInput label={t("door.key")} value={key} onChange={setKey} />
          <button type="submit" class="button primary" disabled={!key.trim()}>
            {t("door.enter")}
          </button>
        </Form>
        {hasOfferedKey() && (
          <p class="bad" role="alert">
            {link.refusal && explain(link.refusal)}
          </p>
        )}
      </div>
      <PlayedBefore />
    </Page>
  );
}

export function ShutPage({ why }: { why: "banned" | "forgotten" | "signed_out" }) {
  // A banned player has no socket on which to hear that the ban is lifted.
  useEffect(() => {
    const timer = setInterval(() => why === "banned" && !document.hidden && link.open(), BAN_POLL_MS);
    return () => clearInterval(timer);
  }, [why]);
  return (
    <Page title={houseName()}>
      <p class="panel">{t(`door.${why}`)}</p>
      {why === "signed_out" && <PlayedBefore kind="primary" />}
      {why !== "banned" && (
        <Button kind={why === "forgotten" ? "primary" : undefined} onClick={() => location.assign("/")}>
          {t("door.start_again")}
        </Button>
      )}
    </Page>
  );
}
