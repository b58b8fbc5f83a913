import "./strings";
import { phrase } from "../../i18n/phrase";
import { Button } from "../../ui/Button";
import type { Props } from "../Section";
import { t } from "../strings";

/** Whatever stops play, or soon will. */
export function Troubles({ status, act }: Props) {
  return (
    <>
      {status.troubles?.map((trouble, place) => (
        <div key={place} class="owner-warning row" role="alert">
          <p class="grow">{phrase(trouble)}</p>
          {trouble.key === "trouble.clock" && (
            <Button onClick={() => act("DELETE", "clock-doubt")}>{t("clock.right")}</Button>
          )}
        </div>
      ))}
    </>
  );
}
