import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { action, myTurn } from "./board-player";
import { sitDown } from "./board-setting";
import { assertAccessible, browserTest } from "./harness";
import { button, rushHand, until } from "./steps";

const piecesIn = (within: Locator) =>
  within.locator(".piece").evaluateAll((all) => all.map((piece) => piece.getAttribute("data-piece")));

browserTest("a hint and a review draw the pieces, point at them, and keep the figures behind a tap", async (stage) => {
  const you = await sitDown(stage, { game: "okey" });
  const { page } = you;
  await myTurn(you);
  if (await action(page, "draw").isVisible()) await action(page, "draw").tap();
  await action(page, "discard").waitFor();
  await action(page, "hint").tap();
  const hint = page.locator(".board-hint");
  assert.match(await hint.locator(".reason").innerText(), /^Keep\s.*would make a (run|set)\.$/s);
  const kept = await piecesIn(hint.locator(".pictured").first());
  assert.equal(kept.length, 2);
  assert.deepEqual(new Set(await piecesIn(page.locator(".racked[data-pointed]"))), new Set(kept));
  assert.doesNotMatch(await hint.innerText(), /distance/);
  await hint.getByText("The figures").tap();
  assert.match(await hint.innerText(), /distance from a win is \d/);
  await assertAccessible(page);

  await rushHand(page, you.table);
  await button(page, "Review").tap();
  const decision = page.locator(".decision").first();
  await until("a reason", () => decision.locator(".reason").innerText());
  assert.doesNotMatch(await decision.innerText(), /give or take/);
  await decision.getByText("The figures").tap();
  assert.match(await decision.innerText(), /give or take/);
});
