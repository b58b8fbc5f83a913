import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

/** Waits until a press on the same spot or key would count again. Playwright's own taps wait by themselves. */
export const shieldDown = (page: Page) => page.locator(".tap-shield").waitFor({ state: "detached" });

export async function centre(target: Locator): Promise<Point> {
  await shieldDown(target.page());
  // A piece that is still sliding would have moved on by the time a finger reached it.
  await target.evaluate((element) => Promise.allSettled(element.getAnimations().map((slide) => slide.finished)));
  const box = await target.boundingBox();
  assert.ok(box, `${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Draws a finger across the screen, as the browser's own touch events. */
export async function swipe(page: Page, from: Point, to: Point, steps = 4): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= steps; step++) {
    const along = (axis: keyof Point) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: along("x"), y: along("y") }],
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export async function drag(piece: Locator, to: Locator | Point): Promise<void> {
  await swipe(piece.page(), await centre(piece), "x" in to ? to : await centre(to));
}
