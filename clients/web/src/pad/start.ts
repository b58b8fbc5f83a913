import { navigate } from "../lib/router";
import { attempt } from "../net/session";
import type { PadRequest, PadSeat } from "../protocol/types.gen";

/** For a rematch, known is the last pad's seats, so that nobody is asked again who is a regular. */
export async function startPad(request: PadRequest, known: PadSeat[] = []): Promise<void> {
  const made = await attempt(request);
  if (!made) return;
  let { seq } = made;
  for (const [seat, { regular = false, namesake }] of known.entries()) {
    if (namesake || !made.seats[seat]?.namesake) continue;
    if (await attempt({ type: "set_pad", pad: made.pad, seq, seat, regular })) seq += 1;
  }
  navigate(`/pad/${made.pad}`);
}
