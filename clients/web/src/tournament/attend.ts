import { identity } from "../net/identity";
import { attempt, link } from "../net/session";
import type { AttendRequest, Tournament } from "../protocol/types.gen";
import { show } from "./source";

/** The player's name, unless it is still the word and number that a newcomer is given. */
export const chosenName = (): string => identity.get()?.name?.replace(/^.* \d\d$/, "") ?? "";

/** Does something as a player. Resolves to the tournament after it, or to null if they were told why not. */
export async function attend(
  code: string,
  request: Omit<AttendRequest, "type" | "tournament">,
): Promise<Tournament | null> {
  const answer = await attempt({ type: "attend", tournament: code, ...request });
  if (!answer) return null;
  show(answer);
  // At the table, the others look for the name that is on the list.
  const name = answer.you && answer.entrants[answer.you.entrant]?.[answer.you.person];
  if (name && !chosenName()) await link.ask({ type: "rename", name }).catch(() => {});
  return answer;
}
