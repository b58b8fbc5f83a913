// Tables whose deals are the same in every run.
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Catalogue, Move, RuleSet, State } from "../src/protocol/types.gen";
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

/** Seats a person as the host of a new table. */
export async function sitDown(
  stage: Stage,
  table: TableOptions,
  { screen = PHONE, input, entropy }: Sitting = {},
): Promise<Person & { house: { url: string } }> {
  const house = await stage.house();
  const page = await stage.page(screen);
  await rig(page, entropy);
  return { ...person(page, await openTable(page, house, table), input), house };
}

export async function everyRuleSet(house: { url: string }): Promise<{ game: string; rules: RuleSet }[]> {
  const { games }: Catalogue = await (await fetch(`${house.url}/catalogue`)).json();
  return games.flatMap(({ name, rule_sets }) => rule_sets.map((rules) => ({ game: name, rules })));
}

/**
 * Alters every state as it arrives, from the next load of the page on, for positions that few deals reach.
 * The function is sent to the page as text.
 */
export async function doctor<S extends State>(page: Page, alter: (state: S) => void): Promise<void> {
  await page.addInitScript(`{
    const parse = JSON.parse;
    const __name = (named) => named;
    JSON.parse = (text) => {
      const message = parse(text);
      if (message?.type === "state" && message.phase !== "waiting") (${alter})(message);
      return message;
    };
  }`);
  await page.reload();
  await page.locator(".board-plan").waitFor();
}

export const movesSent = ({ table }: Pick<Person, "table">) =>
  table.sent.flatMap((request) => ("move" in request ? [request.move as Move] : []));
