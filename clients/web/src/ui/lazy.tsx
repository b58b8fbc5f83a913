import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showLanguage } from "../i18n";
import { t } from "../strings";
import { Button } from "./Button";

export function Waiting({ text = t("loading") }: { text?: string }) {
  return (
    <p class="waiting muted" role="status">
      <span class="spinner" />
      {text}
    </p>
  );
}

/** A component that is fetched, with its strings, when it is first shown. */
export function lazy<P extends object>(fetchModule: () => Promise<{ default: ComponentType<P> }>) {
  let Loaded: ComponentType<P> | undefined;
  async function fetchAll() {
    const module = await fetchModule();
    await showLanguage();
    Loaded = module.default;
  }
  return function Lazy(props: P) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return;
      fetchAll().then(
        () => setOutcome("loaded"),
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome === "failed" ? <Failed /> : <Waiting />;
  };
}

/** Browsers remember a failed import, and an upgrade renames the chunks, so only a reload helps. */
export function Failed() {
  return (
    <div class="waiting" role="alert">
      {t("load_failed")}
      <Button onClick={() => location.reload()}>{t("reload")}</Button>
    </div>
  );
}
