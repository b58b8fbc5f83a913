import { useEffect, useState } from "preact/hooks";
import type { Tournament } from "../protocol/types.gen";
import { allBoards, inAnyOrder, unfinished } from "./facts";
import { serverNow } from "./source";
import { t } from "./strings";
import { roundName } from "./words";

/** The whole seconds until a time of the server's; 0 once it has passed, or if there is none. */
export function useSecondsTo(time = 0): number {
  const left = () => Math.max(0, Math.ceil((time - serverNow()) / 1000));
  const [, setSeconds] = useState(left);
  useEffect(() => {
    if (!time) return;
    const timer = setInterval(() => setSeconds(left()), 250);
    return () => clearInterval(timer);
  }, [time]);
  return left();
}

type Says = "clock.ends" | "clock.starts" | "clock.forfeits" | "clock.waits";

export function Clock({ until, says }: { until?: number; says: Says }) {
  const left = useSecondsTo(until);
  if (!until) return null;
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  return (
    <p class="tour-clock" role="timer">
      {left > 0 ? t(says, { time }) : t(says === "clock.waits" ? "clock.forfeits_now" : `${says}_now`)}
    </p>
  );
}

function progress(tournament: Tournament): string {
  const { over, rounds, planned, entrants, schedule } = tournament;
  const round = rounds.length;
  if (over) return t("status.over");
  if (round === 0) return t("status.entrants", { count: entrants.length });
  if (inAnyOrder(tournament)) return t("status.to_play", { count: unfinished(tournament) });
  const name = planned > round ? t("round.of", { round, planned }) : roundName(tournament, round);
  if (!schedule[round - 1]?.started) return t("status.paired", { round: name });
  const count = unfinished(tournament);
  return count > 0 ? t("status.playing", { round: name, count }) : t("status.finished", { round: name });
}

/** How far the tournament has come, with the round's clock. */
export function Status({ tournament }: { tournament: Tournament }) {
  const ends = inAnyOrder(tournament) ? [] : allBoards(tournament).flatMap(({ board }) => board.ends ?? []);
  return (
    <div class="tour-status">
      <p>{progress(tournament)}</p>
      <Clock says="clock.starts" until={tournament.schedule[tournament.schedule.length - 1]?.starts} />
      {ends.length > 0 && <Clock says="clock.ends" until={Math.min(...ends)} />}
    </div>
  );
}
