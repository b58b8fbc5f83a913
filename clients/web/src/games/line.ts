import { t } from "../board/strings";
import type { DominoesState, DominoesView } from "../protocol/types.gen";
import type { Kind } from "./kind";

function ends({ line }: DominoesView): string | undefined {
  const pips = line.join();
  return pips ? t("news.ends", { left: pips[0], right: pips.slice(-1) }) : undefined;
}

export const line: Kind<DominoesState> = {
  facts: ({ view }) => ({ material: "domino", fullHand: 7, pips: view.pips, tellsDraws: true }),
  news: ({ events, view }) => (events.some((event) => event.kind === "play") ? ends(view) : undefined),
  atStake: ends,
  wentOut: "ending.last_tile",
  howToPlay: () => "how.line",
  idleSettings: ["browse"],
};
