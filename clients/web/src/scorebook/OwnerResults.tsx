import { download } from "../owner/Backups";
import { type Props, Section } from "../owner/Section";
import { explain } from "../owner/useHouse";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { t } from "./strings";

/** The scorebook's part of the owner's page. */
export function OwnerResults({ status, act, secret }: Props & { secret: string }) {
  const [zone, own] = [status.house.time_zone, Intl.DateTimeFormat().resolvedOptions().timeZone];
  return (
    <Section title={t("standings")}>
      <div class="row">
        <a class="button" href="/standings" target="_blank" rel="noopener">
          {t("standings")}
        </a>
        <a class="button" href="/wall" target="_blank" rel="noopener">
          {t("wall")}
        </a>
      </div>
      <Button icon="download" onClick={() => download(secret, "results.csv").catch((fault) => toast(explain(fault)))}>
        {t("results.download")}
      </Button>
      <p class="muted small">{zone ? t("zone", { zone }) : t("zone.server")}</p>
      {own && own !== zone && (
        <Button kind="quiet" onClick={() => act("PATCH", "house", { time_zone: own })}>
          {t("zone.use", { zone: own })}
        </Button>
      )}
    </Section>
  );
}
