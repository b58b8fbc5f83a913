import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { RummyState } from "../src/protocol/types.gen";
import { LOOKS, LOW_WINDOWS, MIDDLE_SIZES, misfits, resize, restyle, SMALL_SCREENS } from "./board-looks";
import { doctor, sitDown } from "./board-setting";
import { browserTest } from "./harness";

/** Late in a match: everyone has a score, has opened and has been penalised, and twenty melds are down. */
function crowd(state: RummyState) {
  const melds = Array.from({ length: 20 }, (_, at) => {
    const [colour, low] = [at % 4, 1 + (at % 9)];
    const pieces = Array.from({ length: 3 + (at % 3) }, (_, place) => `${"rgbk"[colour]}${low + place}`);
    return { owner: 1 + (at % 3), kind: "run", pieces, low, colour };
  });
  Object.assign(state.view.laying ?? {}, {
    melds,
    opened: ["", "melds", "pairs", "melds"],
    penalties: [101, 101, 0, 101],
  });
  state.view.piles = [["r1"], ["g2"], ["b3"], ["k4"]];
  state.sheet = [{ points: [], scores: [404, -101, 1010, 303] }];
  state.events = [1, 2, 3].map((seat) => ({ kind: "take", seat, tile: "r10" }));
}

async function misfitsIn(page: Page, sizes: typeof SMALL_SCREENS) {
  const faults = [];
  for (const { language, large } of LOOKS) {
    await restyle(page, language, large);
    for (const size of sizes) {
      await resize(page, size);
      faults.push(
        ...(await misfits(page)).map((misfit) => `${language} ${large} ${size.width}x${size.height}: ${misfit}`),
      );
    }
  }
  return faults;
}

browserTest("the piles keep clear of the seats on a tablet and in a laptop's window", async (stage) => {
  const { page } = await sitDown(stage, { game: "okey", rules: "erbil" });
  await doctor(page, (state: RummyState) => {
    state.view.piles = [["r1"], ["g2"], ["b3"], ["k4"]];
    state.events = [1, 2, 3].map((seat) => ({ kind: "take", seat, tile: "r10" }));
  });
  assert.deepEqual(await misfitsIn(page, [...MIDDLE_SIZES, ...LOW_WINDOWS]), []);
});

browserTest("a crowded 101 table fits small screens, and says how many melds are out of sight", async (stage) => {
  const { page } = await sitDown(stage, { game: "okey", rules: "101", options: { partners: true } });
  await doctor(page, crowd);
  const inSight = () =>
    page.locator(".meld").evaluateAll((all) => {
      const { top, bottom } = all[0]?.parentElement?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
      const boxes = all.map((meld) => meld.getBoundingClientRect());
      return boxes.flatMap((box, at) => (box.top >= top - 1 && box.bottom <= bottom + 1 ? [at] : []));
    });
  for (const size of [...SMALL_SCREENS, { width: 640, height: 300 }]) {
    await resize(page, size);
    await page.locator(".melds ul").evaluate((list) => list.scrollTo(0, 0));
    const seen = new Set(await inSight());
    if (seen.size < 20) await page.getByRole("button", { name: `Show ${20 - seen.size} more meld` }).waitFor();
    for (let pages = 0; seen.size < 20; pages++) {
      assert.ok(pages < 10, `some melds cannot be reached at ${size.width}`);
      await page.locator(".melds-more").tap();
      for (const meld of await inSight()) seen.add(meld);
    }
  }
  assert.deepEqual(await misfitsIn(page, [...SMALL_SCREENS, ...MIDDLE_SIZES, ...LOW_WINDOWS]), []);

  const penalty = page.locator(".at-left .seat-tag.trouble");
  assert.equal(await penalty.innerText(), "+101");
  assert.equal(await penalty.evaluate((tag) => getComputedStyle(tag).direction), "ltr");
});
