import type { SideScore } from "../protocol/types.gen";
import { t } from "../strings";

export const together = (names: string[]): string =>
  names.map((name) => name || t("seat.forgotten")).reduce((first, second) => t("and", { first, second }));

/** A match's sides, each with its score. */
export function Sides({ sides }: { sides: SideScore[] }) {
  return (
    <dl class="facts">
      {sides.map(({ names, score, won }, side) => (
        <div key={side} class={won ? "good" : undefined}>
          <dt class="clip">
            <bdi>{together(names)}</bdi>
          </dt>
          <dd>
            <bdi dir="ltr">{score}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
