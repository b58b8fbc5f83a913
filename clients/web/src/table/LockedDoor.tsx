import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { link, useOnline } from "../net/session";
import type { Table } from "../net/table";
import type { Occupant } from "../protocol/types.gen";
import { t } from "../strings";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { t as seating } from "./strings";

/** A locked table lets in only someone who has lost their token, and asks for their own seat. */
export default function LockedDoor({ table }: { table: Table }) {
  const [absent, setAbsent] = useState<(Occupant | null)[]>([]);
  useOnline(() => {
    link.ask({ type: "knock", table: table.code }).then(
      ({ seats }) => setAbsent(seats),
      () => {},
    );
  }, []);
  return (
    <Page title={t("table.code", { code: table.code })}>
      <p class="panel">{seating("locked")}</p>
      {absent.map(
        (occupant, seat) =>
          occupant && (
            <Notice key={seat} lasting text={t("claim.offer", { name: occupant.name })}>
              <Button onClick={() => table.claimFromOutside(seat)}>{t("claim.ask")}</Button>
            </Notice>
          ),
      )}
      <a class="button primary" href="/">
        {t("nav.back_home")}
      </a>
    </Page>
  );
}
