import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest, DESKTOP, type House, PHONE } from "./harness";
import { openTable, until } from "./steps";

const PUBLIC = { flags: ["--public-url", "http://192.168.1.20:8080"] };
const MARKUP = "<img src=x> چایخانە";

const admin = (house: House, ...args: string[]) =>
  execFileSync(house.binary, ["admin", ...args], { cwd: house.folder, encoding: "utf8" }).trim();
const button = (within: Pick<Page, "getByRole">, name: string) => within.getByRole("button", { name, exact: true });
const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function confirm(page: Page, row: string, name: string) {
  await button(page.getByRole("listitem").filter({ hasText: row }), name).click();
  await assertAccessible(page);
  await button(page.getByRole("dialog"), name).click();
}

browserTest("only the secret opens the owner's page, and locking forgets it", async (stage) => {
  const [house, page] = [await stage.house(), await stage.page()];
  await page.goto(`${house.url}/owner`);
  await page.getByLabel("Secret").fill("وشەیەکی هەڵە");
  await button(page, "Enter").click();
  await page.getByText("That is not the secret.").waitFor();
  await assertAccessible(page);

  const secret = readFileSync(join(house.folder, "teahouse.db.owner-secret"), "utf8");
  await page.getByLabel("Secret").fill(` ${secret.toUpperCase().replaceAll("-", " – ")}`);
  await page.keyboard.press("Enter");
  await page.getByText("No address for other devices is known").waitFor();
  await page.reload();
  await button(page, "Lock").click();
  await page.reload();
  await page.getByLabel("Secret").waitFor();
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("button", { name: /Playing as \p{L}/u }).waitFor();
});

browserTest("the owner names the house, posts a notice, closes a table and bans a player", async (stage) => {
  const [house, owner, guest] = [await stage.house(PUBLIC), await stage.page(DESKTOP), await stage.page()];
  await owner.goto(admin(house, "link"));
  await owner.getByLabel("The house’s name").fill("x".repeat(300));
  assert.equal(owner.url(), `${house.url}/owner`);
  await button(owner, "Save").click();
  await owner.getByText(/at most \d+ characters/).waitFor();
  await owner.getByLabel("The house’s name").fill(MARKUP);
  await button(owner, "Save").click();
  await owner.getByText(/^Okey: /).click();
  await owner.getByRole("combobox", { name: "Rules offered first" }).selectOption("turkish");
  await owner.getByLabel("A notice for everyone").fill("We close at ten.");
  await button(owner, "Post").click();
  await guest.goto(house.url);
  await guest.getByRole("heading", { name: MARKUP }).waitFor();
  await guest.getByText("We close at ten.").waitFor();
  await button(owner, "Take the notice down").click();
  await guest.getByText("We close at ten.").waitFor({ state: "detached" });
  assert.match(admin(house, "status"), /okey=turkish/);

  const { code } = await openTable(guest, house, { game: "okey", name: MARKUP });
  await section(owner, "Tables").getByText(`${code} ${MARKUP}`).waitFor();
  await assertAccessible(owner);
  await confirm(owner, code, "Close the table");
  await owner.getByText("No table is open.").waitFor();
  await guest.locator(".stage-board").waitFor({ state: "detached" });

  const second = await stage.page();
  const konkan = await openTable(second, house, { game: "konkan" });
  await confirm(owner, konkan.code, "Ban");
  await second.getByText("The owner has barred you").waitFor();
  await button(owner, "Lift the ban").click();
  await owner.getByText("Nobody is banned.").waitFor();
  await second.goto(house.url);
  await second.getByRole("button", { name: /Playing as \p{L}/u }).waitFor();

  await owner.getByLabel("Default language").selectOption("ckb");
  await until("the house's language", () => /Language +ckb/.test(admin(house, "status")));
});

browserTest("the poster is one page, and the backup is a house", async (stage) => {
  const [house, page] = [await stage.house(PUBLIC), await stage.page(DESKTOP)];
  admin(house, "set", "--name", "The Old Tea House by the Citadel");
  await page.goto(admin(house, "link"));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download a backup").click()]);
  assert.match(download.suggestedFilename(), /^teahouse-backup-[\d-]+\.db$/);
  assert.match(admin(house, "restore", "--db", "elsewhere.db", await download.path()), /is restored/);

  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("main").innerText();
  assert.match(printed, /by the Citadel.*192\.168\.1\.20:8080/s);
  assert.doesNotMatch(printed, /Backups|127\.0\.0\.1/);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 1, format);
  }
});

browserTest("the page fits a phone from right to left, and says when the house is gone", async (stage) => {
  const [house, page] = [await stage.house(PUBLIC), await stage.page({ ...PHONE, locale: "ckb" })];
  await page.goto(admin(house, "link"));
  await page.getByRole("heading", { name: "ناونیشان بۆ میوانەکان" }).waitFor();
  await assertAccessible(page);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
  await house.restart(() => page.getByRole("alert").waitFor());
  await page.getByRole("alert").waitFor({ state: "detached" });
});
