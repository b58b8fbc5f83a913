import assert from "node:assert/strict";
import type { Meld, RummyMove, RummyState } from "../src/protocol/types.gen";
import { assertInReach, make, myTurn } from "./board-player";
import { readMove, seatOthers } from "./board-script";
import { sitDown } from "./board-setting";
import { assertAccessible, browserTest, LANDSCAPE, PHONE } from "./harness";
import { deal, until } from "./steps";

// Every seat's moves, in order, so that no bot's habits can change the hand.
const HANDS = [
  {
    table: { game: "okey", rules: "101" },
    entropy: "a62",
    input: "touch",
    script: `
      lay run b6 b7 b8, run k6 k7 k8, set r11 g11 k11, set r12 g12 b12, set r13 b13 k3
      discard b12
      take
      lay run r2 r3 r4, run r9 k3 r11 r12, run b9 b10 b11 b12 b13
      lay low b5 0
      lay low k5 1
      lay lay_off g13 4
      discard g10
      draw
      lay run r1 r2 r3, run g3 g4 g5 g6, run k10 k11 k12, set r7 g7 k7, set g9 b9 k9
      discard g12
      draw
      discard g13
      draw
      lay swap r10 6, high r5 5, low k3 9, low g1 9, low b4 0, low b3 0, low k4 1 / r10`,
  },
  {
    table: { game: "konkan", rules: "table" },
    entropy: "641",
    input: "drag",
    script: `
      discard 10D
      take
      lay run 10D JD QD, run 8C JK 10C, set 2S 2H 2C
      discard JS
      draw
      discard QS
      draw
      discard 8S
      take
      lay run 7S 8S 9S, run 7H 8H JK 10H, set 2S 2D 2C
      lay swap 9C 1
      lay set 5S 5C JK
      discard 4H
      take
      lay set 4S 4H 4C
      discard 8C
      draw
      lay lay_off 4D 7 / QH`,
  },
] as const;

for (const { table, entropy, input, script } of HANDS) {
  browserTest(
    `a person opens, lays off, swaps a wildcard and goes out in ${table.rules}, by ${input}`,
    async (stage) => {
      const you = await sitDown(stage, { ...table, bots: null }, { entropy, input });
      const send = await seatOthers(await stage.page(), you.house.url, you.table.code, you.table.state().seats.length);
      await deal(you.page);
      const yours: RummyMove[] = [];
      for (const move of script.trim().split(/\n */).map(readMove)) {
        const { turn, seq } = you.table.state();
        if (turn === 0) yours.push(move);
        await (turn === 0 ? make(you, move) : send(turn, seq, move));
        await until(`${JSON.stringify(move)} to be accepted`, () => you.table.state().seq > seq);
      }
      const kinds = new Set(yours.flatMap((move) => move.steps ?? []).map((step) => step.kind));
      assert.deepEqual([...kinds].sort(), ["lay_off", "meld", "swap"]);
      assert.deepEqual(you.table.state().result?.winners, [0]);
    },
  );
}

browserTest("a phone holds 22 tiles beside 20 melds, either way up", async (stage) => {
  const you = await sitDown(stage, { game: "okey", rules: "101" });
  const { page } = you;
  const melds = Array.from({ length: 20 }, (_, at): Meld => {
    const [colour, low, length] = [at % 4, 1 + (at % 9), at % 3 === 0 ? 4 : 3];
    const pieces = Array.from({ length }, (_, place) => `${"rgbk"[colour]}${low + place}`);
    return { owner: 1 + (at % 3), kind: "run", pieces, low, colour };
  });
  // Few deals ever get this crowded, so the melds are written into a real state as it arrives.
  const { laying } = ((await myTurn(you)) as RummyState).view;
  await page.addInitScript(`{
    const parse = JSON.parse;
    const crowded = ${JSON.stringify({ ...laying, melds, opened: ["", "melds", "melds", "melds"] })};
    JSON.parse = (text) => parse(text, (key, value) => (key === "laying" ? crowded : value));
  }`);
  await page.reload();
  await myTurn(you);
  for (const { viewport } of [PHONE, LANDSCAPE]) {
    await page.setViewportSize(viewport);
    await page.locator(viewport === PHONE.viewport ? ".board.portrait" : ".board.landscape").waitFor();
    const table = page.locator(".melds ul");
    await until("the melds to fit", () => table.evaluate((list) => list.scrollHeight <= list.clientHeight));
    assert.deepEqual([await page.locator(".racked").count(), await page.locator(".meld").count()], [22, 20]);
    await assertInReach(page);
  }
  await assertAccessible(page);
});
