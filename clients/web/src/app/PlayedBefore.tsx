import { useStore } from "../lib/store";
import { hasCard, sheet, you } from "../net/company";
import { link } from "../net/session";
import { t } from "../strings";
import { Button } from "../ui/Button";

/** The way back in with a card, for wherever a newcomer can land. */
export function PlayedBefore({ kind }: { kind?: "primary" | "quiet" }) {
  const [standing, status] = [useStore(you), useStore(link.status)];
  if (hasCard(standing) && status !== "signed_out") return null;
  return (
    <Button kind={kind} icon="card" onClick={() => sheet.set({ kind: "sign_in" })}>
      {t("door.played_before")}
    </Button>
  );
}
