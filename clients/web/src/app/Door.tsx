// What stands between a person and the house: its key, a ban, and a personal link.
import { useState } from "preact/hooks";
import { createStore, useStore } from "../lib/store";
import { hasOfferedKey, identity, offerKey, tryToken } from "../net/identity";
import { explain, link } from "../net/session";
import { t } from "../strings";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Form, TextInput } from "../ui/fields";
import { houseName, Page } from "./Page";

const offeredToken = createStore<string | null>(null);

/** Takes a token or a house key from the address's fragment, which no server or log sees. */
export function readFragment(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [token, key] = [fragment.get("token"), fragment.get("key")];
  if (!token && !key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (key) offerKey(key);
  const own = identity.get()?.token;
  if (token && !own) tryToken(token);
  else if (token && token !== own) offeredToken.set(token);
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
    </Page>
  );
}

export function ShutPage({ why }: { why: "banned" | "forgotten" }) {
  return (
    <Page title={houseName()}>
      <p class="panel">{t(`door.${why}`)}</p>
      {why === "forgotten" && (
        <Button kind="primary" onClick={() => location.assign("/")}>
          {t("door.start_again")}
        </Button>
      )}
    </Page>
  );
}
