import { useState } from "preact/hooks";
import { phrase } from "../i18n/phrase";
import { explain } from "../net/session";
import type { ErrorMessage, Tournament, TournamentAnswer, TournamentOrder } from "../protocol/types.gen";
import { t as common } from "../strings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { call, show } from "./source";
import { t } from "./strings";

/** How staff give orders. Each resolves to the tournament after it, or to nothing if it was not carried out. */
export interface Desk {
  send(order: TournamentOrder): Promise<Tournament | undefined>;
  /** First tells what the order will change, unless that is only what the expected keys say. */
  mend(order: TournamentOrder, ...expected: string[]): Promise<Tournament | undefined>;
}

interface Question {
  lines: string[];
  refused?: boolean;
  answer(agreed: boolean): void;
}

/** Asking is the dialog in which the desk asks its questions, to show above any other. */
export function useDesk(code: string) {
  const [question, setQuestion] = useState<Question>();
  const ask = (lines: string[], refused = false) =>
    new Promise<boolean>((answer) => setQuestion({ lines, refused, answer })).finally(() => setQuestion(undefined));
  const post = (order: TournamentOrder) => call<TournamentAnswer>("POST", `/${code}`, order);
  // A refusal may name a row of a file to go and mend, so it stays until it is closed.
  const tell = (error: unknown) => ask([explain(error)], true).then(() => undefined);

  async function carryOut(order: TournamentOrder) {
    const { tournament } = await post(order);
    if (tournament) show(tournament);
    return tournament;
  }

  async function mend(order: TournamentOrder, expected: string[], again = false): Promise<Tournament | undefined> {
    const { effects, digest } = await post({ ...order, preview: true });
    const plain = !again && effects.every(({ key }) => expected.includes(key));
    const lines = [...(again ? [t("mend.changed")] : []), ...effects.map(phrase)];
    if (!plain && !(await ask(lines))) return undefined;
    return carryOut({ ...order, digest }).catch((error: ErrorMessage) =>
      error.code === "stale" ? mend(order, expected, true) : Promise.reject(error),
    );
  }

  const desk: Desk = {
    send: (order) => carryOut(order).catch(tell),
    mend: (order, ...expected) => mend(order, expected).catch(tell),
  };
  return { desk, asking: question && <Asking {...question} /> };
}

function Asking({ lines, refused, answer }: Question) {
  const footer = (
    <>
      <Button onClick={() => answer(false)}>{common(refused ? "back" : "cancel")}</Button>
      {!refused && (
        <Button kind="primary" onClick={() => answer(true)}>
          {t("mend.go")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t(refused ? "mend.refused" : "mend")} onClose={() => answer(false)} footer={footer}>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </Dialog>
  );
}
