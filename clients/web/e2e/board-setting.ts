// Tables whose deals are the same in every run.
import type { BrowserContextOptions, Page } from "playwright-core";
import { type Input, type Person, person } from "./board-player";
import { PHONE, type Stage } from "./harness";
import { openTable, type TableOptions } from "./steps";

/** Replaces the page's share of every shuffle. While `window.held` is a list, its moves wait there. */
export function rig(page: Page, entropy = "1") {
  return page.addInitScript(`{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      const request = JSON.parse(text);
      if (request.type === "entropy") request.value = "${entropy}";
      const go = () => send.call(this, JSON.stringify(request));
      if (request.type === "move" && window.held) window.held.push(go);
      else go();
    };
  }`);
}

interface Sitting {
  screen?: BrowserContextOptions;
  input?: Input;
  entropy?: string;
}

/** Seats a person as the host of a new table in a seeded house. */
export async function sitDown(
  stage: Stage,
  table: TableOptions,
  { screen = PHONE, input, entropy }: Sitting = {},
): Promise<Person & { house: { url: string } }> {
  const house = await stage.house({ seed: 1 });
  const page = await stage.page(screen);
  await rig(page, entropy);
  return { ...person(page, await openTable(page, house, table), input), house };
}
