// Measures how smoothly a tile is dragged across a full rack, at full speed and with the CPU throttled.
import type { Page } from "playwright-core";
import { myTurn } from "./board-player";
import { sitDown } from "./board-setting";
import { centre, swipe } from "./board-touch";
import { launchBrowser, onStage, PHONE } from "./harness";
import { until } from "./steps";

const DRAGS = 10;
const STEPS = 60;
const FRAME_MS = 1000 / 60;

const WATCH_FRAMES = `{
  window.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    if (document.querySelector("[data-held]")) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}`;

const settled = (page: Page) =>
  until("the rack to be still", () =>
    page.locator(".rack").evaluate((rack) => rack.getAnimations({ subtree: true }).length === 0),
  );

async function measure(page: Page, rate: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  const before = await busySeconds();
  await page.evaluate("gaps.length = 0");
  for (let round = 0; round < DRAGS; round++) {
    await settled(page);
    const from = await centre(page.locator(".racked").first());
    await swipe(page, from, { x: from.x + 300, y: from.y + 45 }, STEPS);
  }
  const busyMs = ((await busySeconds()) - before) * 1000;
  const gaps = (await page.evaluate<number[]>("gaps")).sort((a, b) => a - b);
  const at = (share: number) => Number(gaps[Math.floor((gaps.length - 1) * share)]?.toFixed(1));
  const late = gaps.filter((gap) => gap > FRAME_MS * 1.5).length;
  return {
    throttle: `${rate}x`,
    "CPU ms a frame": Number((busyMs / gaps.length).toFixed(1)),
    frames: gaps.length,
    late,
    "p50 ms": at(0.5),
    "p99 ms": at(0.99),
    "worst ms": at(1),
  };
}

const browser = await launchBrowser();
await onStage(browser, async (stage) => {
  const screen = { ...PHONE, deviceScaleFactor: 2, reducedMotion: "no-preference" } as const;
  const you = await sitDown(stage, { game: "okey", rules: "101" }, { screen });
  await myTurn(you);
  await settled(you.page);
  await you.page.evaluate(WATCH_FRAMES);
  console.table([await measure(you.page, 1), await measure(you.page, 4)]);
}).finally(() => browser.close());
