import { gameAt } from "../games";
import type { Dealt } from "../games/kind";
import { phrase, sentence } from "../i18n/phrase";
import type { Result } from "../protocol/types.gen";
import { t } from "../strings";
import { Icon } from "../ui/Icon";
import { Groups } from "../ui/Pieces";
import { Avatar, levelName, nameAt, namesAt, teamOf } from "../ui/people";
import { plain, signed } from "./ScoreSheet";

type Ended = { state: Dealt; result: Result };

export function headline({ state: { seat, seats }, result: { winners, match_winners: champions } }: Ended): string {
  const yours = (some: number[]) => some.some((one) => one === seat);
  if (champions?.length) {
    const names = namesAt(seats, champions);
    return yours(champions) ? t("result.you_won_match") : t("result.won_match", { names });
  }
  if (winners.length === 0) return t("result.nobody");
  return yours(winners) ? t("result.you_won") : t("result.won", { names: namesAt(seats, winners) });
}

function whyItEnded({ state, result: { ending, cause, winners, hands } }: Ended): string {
  if (ending === "void") return t(cause === "stalled" ? "ending.stalled" : "ending.stock");
  if (ending === "blocked") return t(winners.length > 0 ? "ending.blocked" : "ending.blocked_tie");
  const emptied = hands.findIndex((hand) => hand.length === 0);
  if (emptied < 0) return t("ending.complete", { names: namesAt(state.seats, winners) });
  return t(gameAt(state).wentOut, { name: nameAt(state.seats, emptied) });
}

function Hand({ state, result, seat }: Ended & { seat: number }) {
  const occupant = state.seats[seat];
  const { showdown, okey } = gameAt(state).facts(state);
  const [pips, points, score] = [result.pips?.[seat], result.points?.[seat], result.scores?.[seat]];
  const won = result.winners.includes(seat);
  return (
    <li class={won ? "shown-hand won" : "shown-hand"}>
      <div class="shown-head">
        <Avatar occupant={occupant} team={teamOf(state.teams, seat)} />
        <strong class="clip">
          <bdi>{nameAt(state.seats, seat)}</bdi>
        </strong>
        {won && <Icon name="crown" />}
        <span class="grow muted small clip">
          {seat === state.seat ? t("seat.you") : occupant?.bot && t("seat.bot", { level: levelName(occupant.bot) })}
        </span>
        {pips !== undefined && <span class="muted small">{t("result.pips", { count: pips })}</span>}
        {points !== undefined && <strong dir="ltr">{signed(points)}</strong>}
        {score !== undefined && !result.team_scores && (
          <span class="tag">{t("result.total", { total: plain(score) })}</span>
        )}
      </div>
      <Groups pieces={result.hands[seat] ?? []} groups={showdown?.[seat]} okey={okey} size={22} />
      <dl class="facts small">
        {result.items
          ?.filter((item) => item.seat === seat)
          .map((item, line) => (
            <div key={line}>
              <dt>{sentence(phrase({ key: item.reason, text: item.reason }))}</dt>
              <dd dir="ltr">{signed(item.points)}</dd>
            </div>
          ))}
      </dl>
    </li>
  );
}

/** Why a hand ended, and everyone's pieces and points, the winners first. */
export function Outcome({ state, result }: Ended) {
  const rank = (seat: number) => Number(!result.winners.includes(seat));
  const order = result.hands.map((_, seat) => seat).sort((one, other) => rank(one) - rank(other));
  return (
    <>
      <p>{whyItEnded({ state, result })}</p>
      {state.streak && (
        <p class="tag">{t("result.streak", { ...state.streak, level: levelName(state.streak.level) })}</p>
      )}
      {result.team_scores && (
        <dl class="facts">
          {state.teams?.map((team, at) => (
            <div key={at}>
              <dt>{namesAt(state.seats, team)}</dt>
              <dd dir="ltr">{plain(result.team_scores?.[at] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      )}
      <ul class="shown-hands">
        {order.map((seat) => (
          <Hand key={seat} state={state} result={result} seat={seat} />
        ))}
      </ul>
    </>
  );
}
