import { useState } from "preact/hooks";
import type { Pad } from "../protocol/types.gen";
import { t as common } from "../strings";
import { Button } from "../ui/Button";
import { Form, TextInput } from "../ui/fields";
import { t } from "./strings";
import { change } from "./usePad";

/** Asks, one seat at a time, whether a name is the regular who has it. */
export function Namesakes({ pad }: { pad: Pad }) {
  const seat = pad.seats.findIndex(({ namesake }) => namesake);
  if (seat < 0) return null;
  const answer = (regular: boolean) => () => change(pad, { type: "set_pad", seat, regular });
  return (
    <section class="panel row" key={seat}>
      <p class="wide">{t("namesake", { name: pad.seats[seat]?.name })}</p>
      <Button onClick={answer(true)}>{common("yes")}</Button>
      <Button kind="quiet" onClick={answer(false)}>
        {common("no")}
      </Button>
    </section>
  );
}

/** Saving a name again also asks again whether it is a regular's. */
export function Rename({ pad, seat }: { pad: Pad; seat: number }) {
  const [name, setName] = useState(pad.seats[seat]?.name ?? "");
  return (
    <Form onSubmit={() => change(pad, { type: "set_pad", seat, name })}>
      <TextInput label={t("new.player", { number: seat + 1 })} value={name} onChange={setName} />
      <button type="submit" class="button" disabled={!name.trim()}>
        {common("save")}
      </button>
    </Form>
  );
}

export function Confirmation({ pad }: { pad: Pad }) {
  if (pad.confirmed) return <p class="good">{t("confirmed")}</p>;
  if (!pad.seats.some(({ regular }) => regular)) return null;
  return (
    <>
      <p>{t(pad.you?.confirms ? "confirm.ask" : "confirm.waiting")}</p>
      {pad.you?.confirms && (
        <Button kind="primary" icon="check" onClick={() => change(pad, { type: "confirm_pad" })}>
          {t("confirm")}
        </Button>
      )}
    </>
  );
}
