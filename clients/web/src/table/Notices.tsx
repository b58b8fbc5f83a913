// What the table is waiting for, and what you can do about it.
import type { Occupant } from "../protocol/types.gen";
import { t } from "../strings";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { occupantName } from "../ui/people";
import type { AtTable } from "./AtTable";

type AboutSeat = AtTable & { seat: number; occupant: Occupant };

function ForPlayer({ table, state, seat, occupant }: AboutSeat) {
  const { name, claim, stand_in_votes: votes = [] } = occupant;
  if (claim && !claim.granted) {
    return (
      <Notice lasting text={t("claim.asks", { claimant: claim.name, name })}>
        <Button kind="primary" onClick={() => table.send({ type: "grant", seat, allow: true })}>
          {t("claim.allow")}
        </Button>
        <Button onClick={() => table.send({ type: "grant", seat, allow: false })}>{t("claim.refuse")}</Button>
      </Notice>
    );
  }
  if (claim) return <Notice text={t("claim.granted", { claimant: claim.name, name })} />;
  if (!occupant.absent || occupant.away || state.settings.public || state.phase !== "playing") return null;
  if (votes.some((voter) => voter === state.seat)) return <Notice text={t("absent.voted", { name })} />;
  return (
    // It comes back when the table is left waiting for them.
    <Notice key={state.turn === seat} text={t("absent.waiting", { name })}>
      <Button onClick={() => table.send({ type: "stand_in", seat })}>{t("absent.stand_in")}</Button>
    </Notice>
  );
}

function ForWatcher({ table, state, seat, occupant }: AboutSeat) {
  const { name, claim } = occupant;
  if (claim?.yours) return <Notice text={t(claim.granted ? "claim.yours_granted" : "claim.yours", { name })} />;
  if (occupant.bot && state.phase !== "playing" && !state.locked) {
    return (
      <Notice text={t("watcher.bot_seat", { name: occupantName(occupant) })}>
        <Button onClick={() => table.send({ type: "sit", seat })}>{t("watcher.take_seat")}</Button>
      </Notice>
    );
  }
  if (!occupant.absent || claim || state.settings.public) return null;
  return (
    <Notice text={t("claim.offer", { name })}>
      <Button onClick={() => table.send({ type: "claim", seat })}>{t("claim.ask")}</Button>
    </Notice>
  );
}

export function Notices({ table, state }: AtTable) {
  const seated = state.seat !== null;
  const About = seated ? ForPlayer : ForWatcher;
  const away = state.seat !== null && state.seats[state.seat]?.away;
  return (
    <div class="notices" role="status">
      {state.paused && (
        <Notice lasting text={t("table.paused")}>
          {seated && (
            <Button kind="primary" icon="play" onClick={() => table.send({ type: "pause", paused: false })}>
              {t("table.resume")}
            </Button>
          )}
        </Notice>
      )}
      {away && (
        <Notice lasting text={t("absent.you")}>
          <Button kind="primary" onClick={() => table.send({ type: "join" })}>
            {t("absent.back")}
          </Button>
        </Notice>
      )}
      {state.phase !== "waiting" &&
        state.seats.map(
          (occupant, seat) =>
            occupant && <About key={seat} table={table} state={state} seat={seat} occupant={occupant} />,
        )}
    </div>
  );
}
