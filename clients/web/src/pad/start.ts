import { navigate } from "../lib/router";
import { attempt } from "../net/session";
import type { PadRequest } from "../protocol/types.gen";

export async function startPad(request: PadRequest): Promise<void> {
  const pad = await attempt(request);
  if (pad) navigate(`/pad/${pad.pad}`);
}
