import { useEffect, useState } from "preact/hooks";
import { describeMove, pieceName } from "../board";
import { explain, link } from "../net/session";
import type { Decision, Move, Replay, Review as Reviewed, View } from "../protocol/types.gen";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/lazy";
import { inOrder, Pieces } from "../ui/Pieces";
import { t } from "./strings";
import { useReplay } from "./useReplay";

/** What on the table the decision was about: the line's ends, or the discard that could be taken. */
function OnTheTable({ view, seat, move }: { view: View; seat: number; move: Move }) {
  if ("line" in view) {
    const [left, right] = [view.line[0]?.charAt(0), view.line[view.line.length - 1]?.charAt(2)];
    return left ? <p class="small">{t("review.ends", { left, right })}</p> : null;
  }
  const { tops, okey } = view;
  const top = tops[(seat + tops.length - 1) % tops.length];
  if (!top || (move.kind !== "draw" && move.kind !== "take")) return null;
  return <p class="small">{t("review.offered", { piece: pieceName(top, okey) })}</p>;
}

function Costly({ decision, review, replay }: { decision: Decision; review: Reviewed; replay?: Replay }) {
  const { step, played, best, unit, within_noise } = decision;
  const figure = (value: number) => (unit === "win_chance" ? 100 * value : value).toFixed(1);
  const frame = replay?.frames[step];
  const okey = frame && "okey" in frame.view ? frame.view.okey : undefined;
  return (
    <li class="decision stack">
      <div class="row">
        <strong class="grow">{t("review.move", { number: step + 1 })}</strong>
        <a href={`/replay/${review.replay}?step=${step}`}>{t("review.see")}</a>
      </div>
      {frame && <Pieces pieces={inOrder(frame.hands[review.seat] ?? [])} okey={okey} size={19} />}
      {frame && <OnTheTable view={frame.view} seat={review.seat} move={played} />}
      <dl class="facts">
        <div>
          <dt>{t("review.played")}</dt>
          <dd>{describeMove(played)}</dd>
        </div>
        <div>
          <dt>{t("review.best")}</dt>
          <dd class="good">{describeMove(best)}</dd>
        </div>
      </dl>
      <p class="muted small">
        {t(`review.${unit}`, { cost: figure(decision.cost), noise: figure(decision.noise) })}{" "}
        {within_noise && t("review.within_noise")}
      </p>
    </li>
  );
}

export default function Review({ replay: id }: { replay: string }) {
  const [outcome, setOutcome] = useState<{ review?: Reviewed; refusal?: unknown }>({});
  const { replay } = useReplay(id);
  const ask = () =>
    link.ask({ type: "review", replay: id }).then(
      (review) => setOutcome({ review }),
      (refusal) => setOutcome({ refusal }),
    );
  useEffect(() => void ask(), [id]);
  const { review, refusal } = outcome;
  if (refusal) {
    return (
      <div class="waiting" role="alert">
        {explain(refusal)}
        <Button onClick={ask}>{t("try_again")}</Button>
      </div>
    );
  }
  if (!review) return <Waiting text={t("review.thinking")} />;
  const summary = review.judged === 0 ? "nothing" : review.decisions.length === 0 ? "agrees" : "differs";
  return (
    <>
      <p class="review-summary">{t(`review.${summary}`, { count: review.judged })}</p>
      <ul class="stack bare">
        {review.decisions.map((decision) => (
          <Costly key={decision.step} decision={decision} review={review} replay={replay} />
        ))}
      </ul>
    </>
  );
}
