import assert from "node:assert/strict";
import { assertInReach, myTurn, person, playHand } from "./board-player";
import { rig, sitDown } from "./board-setting";
import { assertAccessible, browserTest, DESKTOP, LANDSCAPE, PHONE } from "./harness";
import { deal, seatGuest, type TableOptions, until } from "./steps";

const SCREENS = {
  "a phone": PHONE,
  "a phone in Sorani": { ...PHONE, locale: "ckb" },
  "a phone on its side": LANDSCAPE,
  "a tablet": { ...PHONE, viewport: { width: 768, height: 1024 } },
};

const TOGETHER: TableOptions[] = [
  { game: "dominoes", rules: "partners" },
  { game: "okey", rules: "erbil" },
  { game: "konkan", rules: "erbil", seats: 3 },
];

for (const table of TOGETHER) {
  browserTest(`two people and bots finish a hand of ${table.game} by tapping`, async (stage) => {
    const host = await sitDown(stage, { ...table, bots: null });
    const page = await stage.page(LANDSCAPE);
    await rig(page);
    const guest = person(page, await seatGuest(page, host.house, host.table.code));
    await until("the guest's entropy", () => guest.table.sent.some(({ type }) => type === "entropy"));
    await deal(host.page);
    const [ours, theirs] = await Promise.all([playHand(host), playHand(guest)]);
    assert.ok(ours.result);
    assert.deepEqual(ours.result, theirs.result);
    assert.ok(ours.seats.some((seat) => seat?.bot));
  });
}

const MATCHES: [TableOptions, keyof typeof SCREENS][] = [
  [{ game: "dominoes", rules: "erbil" }, "a phone"],
  [{ game: "dominoes", rules: "streak" }, "a phone on its side"],
  [{ game: "dominoes", rules: "partners", options: { target: 101 } }, "a phone in Sorani"],
  [{ game: "dominoes", rules: "aznif", options: { target: 150 } }, "a phone"],
  [{ game: "okey", rules: "erbil" }, "a phone in Sorani"],
  [{ game: "okey", rules: "turkish", options: { starting_score: 2 } }, "a phone on its side"],
  [{ game: "okey", rules: "101", options: { hands: 1 } }, "a phone"],
  [{ game: "konkan", rules: "erbil" }, "a tablet"],
  [{ game: "konkan", rules: "table", options: { hands: 1 } }, "a phone on its side"],
  [{ game: "konkan", rules: "tiles", options: { hands: 2 } }, "a phone"],
  [{ game: "konkan", rules: "kurdish", options: { hands: 1 } }, "a phone in Sorani"],
];

for (const [table, screen] of MATCHES) {
  browserTest(`${table.game}/${table.rules} is played to its end by touch on ${screen}`, async (stage) => {
    const you = await sitDown(stage, table, { screen: SCREENS[screen] });
    let moves = 0;
    const inspect = async () => {
      await assertInReach(you.page);
      if (++moves === 4) await assertAccessible(you.page);
    };
    for (let end = await playHand(you, inspect); end.phase !== "over"; end = await playHand(you, inspect)) {
      await you.press(you.page.locator(".wide > .button.primary"));
      await until("the next deal", () => you.table.state().hand > end.hand);
    }
    assert.ok(moves >= 4, "the board was never audited");
  });
}

for (const table of [{ game: "dominoes" }, { game: "okey", rules: "101" }]) {
  browserTest(`a whole hand of ${table.game} is played by keyboard, and told to a screen reader`, async (stage) => {
    const you = await sitDown(stage, table, { screen: DESKTOP, input: "keys" });
    await myTurn(you);
    assert.match(await you.page.locator(".board-status .sr-only").innerText(), /^Your turn/);
    const end = await playHand(you);
    assert.ok(end.result);
    const told = await you.page.locator('.board [role="log"]').innerText();
    assert.ok(told.includes(`${end.seats[1]?.name}: `), told);
  });
}
