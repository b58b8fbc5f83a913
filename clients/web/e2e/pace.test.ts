import assert from "node:assert/strict";
import { action, myTurn, person } from "./board-player";
import { browserTest, PHONE } from "./harness";
import { button, overhear, until } from "./steps";

/** The least time between two moves of a quick table, at the server's usual delay. */
const QUICKEST_MOVE_MS = 900 * 0.22 * (2 / 3);

const NOTE_FLIGHTS = `{
  const animate = Element.prototype.animate;
  window.flights = [];
  Element.prototype.animate = function (frames, timing) {
    if (this.className === "flier") flights.push(timing.duration + timing.delay);
    return animate.call(this, frames, timing);
  };
}`;

browserTest("pace is chosen in the form or at the table, is remembered, and the pieces keep up", async (stage) => {
  const house = await stage.house();
  const page = await stage.page({ ...PHONE, reducedMotion: "no-preference" });
  const pace = (name: string) => page.getByRole("radio", { name });
  await page.addInitScript(NOTE_FLIGHTS);
  const seated = overhear(page);
  await page.goto(house.url);
  await page.locator(".game-card.game-okey").tap();
  await pace("Quick").tap();
  await button(page, "Play against bots").tap();
  const table = await seated;
  assert.equal(table.state().settings.pace, "quick");

  const { seq } = await myTurn(person(page, table));
  await action(page, "draw").tap();
  await action(page, "discard").waitFor();
  await page.locator('[data-spot="newest"]').tap();
  await action(page, "discard").tap();
  await until("the bots' turns", () => table.state().seq > seq + 2);
  await myTurn(person(page, table));
  const flights = await page.evaluate<number[]>("flights");
  assert.ok(flights.length > 2 && Math.max(...flights) <= QUICKEST_MOVE_MS, `${flights}`);

  await page.locator(".bar .icon-menu").tap();
  await pace("Relaxed").tap();
  await until("the new pace", () => table.state().settings.pace === "relaxed");
  await page.goto(house.url);
  await page.locator(".game-card.game-dominoes").tap();
  assert.ok(await pace("Relaxed").isChecked());
});
