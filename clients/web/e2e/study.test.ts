import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { HandRecord, Replay } from "../src/protocol/types.gen";
import { action, myTurn, person } from "./board-player";
import { assertAccessible, browserTest, DESKTOP } from "./harness";
import { button, openTable, rushHand, sees } from "./steps";

async function verdict(page: Page): Promise<string> {
  await button(page, "Check this deal").click();
  const text = await page.locator(".verdict").innerText();
  await page.keyboard.press("Escape");
  return text;
}

for (const game of ["dominoes", "okey", "konkan"]) {
  browserTest(`${game}: a hint, then a review and a check of the deal`, async (stage) => {
    const page = await stage.page();
    const table = await openTable(page, await stage.house({ seed: 2 }), { game });
    await myTurn(person(page, table));
    await action(page, "hint").tap();
    assert.match(await page.locator(".board-hint").innerText(), /\w+ \w+.*\./s);
    await rushHand(page, table);
    assert.equal(await page.locator(".shown-hand").count(), table.state().seats.length);
    await assertAccessible(page);
    assert.match(await verdict(page), /This deal checks out/);
    await button(page, "Review").tap();
    await sees(page, /The master weighed \d+ of your decisions/);
    await assertAccessible(page);
  });
}

const TAMPERINGS: [string, (record: HandRecord) => void][] = [
  ["do not fall as the record has them", ({ deal }) => void deal.stock.reverse()],
  ["accepted but not used", ({ entropy }) => void entropy.fill("00")],
  ["not the secret that the server promised", (record) => Object.assign(record, { secret: "ab".repeat(32) })],
];

browserTest("a tampered record fails the check, and a stranger is told what it does not prove", async (stage) => {
  const house = await stage.house();
  const [page, stranger] = [await stage.page(DESKTOP), await stage.page()];
  const { replay: id, table: code } = await rushHand(page, await openTable(page, house, { game: "dominoes" }));
  const honest: Replay = await (await fetch(`${house.url}/replays/${id}`)).json();
  for (const [finding, tamper] of TAMPERINGS) {
    const json = structuredClone(honest);
    tamper(json.record);
    await page.route("**/replays/*", (route) => route.fulfill({ json }), { times: 1 });
    await button(page, "Check this deal").click();
    await sees(page, "does not check out");
    await sees(page, finding);
    await page.keyboard.press("Escape");
  }
  await button(page, "Check this deal").click();
  await page.getByText("The numbers").click();
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);
  await download.saveAs(join(house.folder, "record.json"));
  execFileSync(house.binary, ["verify", "record.json"], { cwd: house.folder });
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "Next move").click();
  await button(page, "Share this replay").click();
  const shared = await page.getByRole("textbox", { name: "Share this replay" }).inputValue();
  assert.ok(!shared.includes(code));
  await stranger.goto(shared);
  const last = honest.frames.length - 1;
  await sees(stranger, `1 / ${last}`);
  await stranger.locator(".line-tile").first().waitFor();
  assert.equal(await stranger.locator(".line-tile").count(), 1);
  await assertAccessible(stranger);
  await stranger.keyboard.press("End");
  await sees(stranger, `${last} / ${last}`);
  const played = honest.record.moves.filter(({ move }) => move.kind === "play");
  assert.equal(await stranger.locator(".line-tile").count(), played.length);
  assert.match(await verdict(stranger), /That is no proof/);
});
