// Draws a sheet for each rule set, on three small screens in Sorani and English and both sizes of type,
// and names what does not fit. Takes a folder, and a pattern of rule sets.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { LOOKS, misfits, resize, restyle, SMALL_SCREENS } from "./board-looks";
import { everyRuleSet, rig } from "./board-setting";
import { launchBrowser, onStage } from "./harness";
import { openTable, rush } from "./steps";

const [folder = "gallery", pattern = ""] = process.argv.slice(2);

mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
await onStage(browser, async (stage) => {
  const house = await stage.house();
  const sheet = await stage.page({ viewport: { width: 1600, height: 800 } });
  for (const { game, rules } of await everyRuleSet(house)) {
    const name = `${game}-${rules.name}`;
    if (!name.match(pattern)) continue;
    const page = await stage.page();
    await rig(page);
    const seats = Math.max(...rules.seats);
    const table = await openTable(page, house, { game, rules: rules.name, seats, bots: "regular" });
    await rush(page, table, rules.lays_down ? 28 : 9);
    const rows = SMALL_SCREENS.map((): string[] => []);
    for (const { language, large } of LOOKS) {
      await restyle(page, language, large);
      for (const [row, size] of SMALL_SCREENS.entries()) {
        const look = `${name} ${size.width}x${size.height} ${language}${large ? " large" : ""}`;
        await resize(page, size);
        const shot = await page.screenshot({ animations: "disabled" });
        rows[row]?.push(`<img src="data:image/png;base64,${shot.toString("base64")}">`);
        for (const misfit of await misfits(page)) console.log(`${look}: ${misfit}`);
      }
    }
    await sheet.setContent(rows.map((shots) => shots.join(" ")).join("<br>"));
    await sheet.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    await page.context().close();
  }
}).finally(() => browser.close());
