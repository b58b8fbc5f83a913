import type { Table } from "../net/table";
import { aloneWithBots } from "../ui/people";

/** Sets a quick match's pace at its deal, if nobody else has come. Strangers have not chosen it. */
export function paceIfAlone(table: Pick<Table, "store" | "send">, pace: string): void {
  const stop = table.store.subscribe(check);
  function check() {
    const { state } = table.store.get();
    if (!state || state.phase === "waiting") return;
    stop();
    if (aloneWithBots(state) && state.settings.pace !== pace) void table.send({ type: "pace", pace });
  }
  check();
}
