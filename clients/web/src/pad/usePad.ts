import { useEffect, useState } from "preact/hooks";
import { LOST } from "../net/link";
import { explain, link, useOnline } from "../net/session";
import type { ErrorMessage, Pad, Request } from "../protocol/types.gen";
import { toast } from "../ui/toast";

type Without<R> = R extends { pad: string; seq: number } ? Omit<R, "pad" | "seq"> : never;
export type Change = Without<Request>;

/** Follows a pad through reconnections. */
export function usePad(code: string) {
  const [pad, setPad] = useState<Pad | null>(null);
  const [refusal, setRefusal] = useState<ErrorMessage | null>(null);
  const follow = () =>
    link.ask({ type: "follow_pad", pad: code }).then(
      () => setRefusal(null),
      (error: ErrorMessage) => error !== LOST && setRefusal(error),
    );
  useEffect(() => {
    const stop = link.listen((message) => {
      if (message.type !== "pad" || message.pad !== code) return;
      setPad((known) => (known && known.seq > message.seq ? known : { ...message, you: message.you ?? known?.you }));
    });
    return () => {
      stop();
      if (link.online) link.ask({ type: "follow_pad", pad: code, stop: true }).catch(() => {});
    };
  }, [code]);
  // What you may do comes only with an answer, and depends on these.
  const rights = JSON.stringify(pad && [pad.seats, pad.match_winners, pad.closed, pad.hands.length > 0]);
  useOnline(follow, [code, rights]);
  return { pad, refusal };
}

/** Sends a change to the pad as it is shown. Resolves to why it was refused, or to nothing. */
export async function send(pad: Pad, change: Change): Promise<string | undefined> {
  try {
    await link.ask({ ...change, pad: pad.pad, seq: pad.seq });
    return undefined;
  } catch (thrown) {
    const error = thrown as ErrorMessage;
    const name = pad.seats[Number(error.params?.seat) - 1]?.name;
    return explain(name ? { ...error, params: { ...error.params, seat: name } } : error);
  }
}

export async function change(pad: Pad, wanted: Change): Promise<void> {
  const refusal = await send(pad, wanted);
  if (refusal) toast(refusal);
}
