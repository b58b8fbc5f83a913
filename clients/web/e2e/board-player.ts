// A person at the game screen, who makes moves with a finger or the keyboard alone.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { differentPlays } from "../src/board/line/ends";
import type { DominoesMove, DominoesState, Move, State, Step } from "../src/protocol/types.gen";
import { drag, shieldDown } from "./board-touch";
import { type Seated, until } from "./steps";

/** Who drags still taps, except to put a piece on a meld. */
export type Input = "touch" | "drag" | "keys";

export interface Person {
  page: Page;
  table: Seated;
  input: Input;
  press(target: Locator): Promise<void>;
}

const focused = (target: Locator) => target.evaluate((element) => element === document.activeElement);

async function tabTo(page: Page, target: Locator) {
  for (let tabs = 0; !(await focused(target)); tabs++) {
    assert.ok(tabs < 60, `Tab never reaches ${target}`);
    await page.keyboard.press("Tab");
  }
}

async function pressByKeys(page: Page, target: Locator) {
  await until(`${target} to be enabled`, () => target.isEnabled());
  const { shortcut, place } = await target.evaluate((element) => ({
    shortcut: element.getAttribute("aria-keyshortcuts"),
    place: [...document.querySelectorAll(".racked")].indexOf(element),
  }));
  if (shortcut || place < 0) await shieldDown(page);
  if (shortcut) return page.keyboard.press(`Key${shortcut}`);
  await tabTo(page, place < 0 ? target : page.locator('.racked[tabindex="0"]'));
  if (place >= 0) for (const key of ["Home", ...Array(place).fill("ArrowRight")]) await page.keyboard.press(key);
  await page.keyboard.press("Enter");
}

export function person(page: Page, table: Seated, input: Input = "touch"): Person {
  const press = (target: Locator) => (input === "keys" ? pressByKeys(page, target) : target.tap());
  return { page, table, input, press };
}

export const action = (page: Page, id: string) => page.locator(`.board [data-act="${id}"]`);

export const racked = (page: Page, piece = "") =>
  page.locator(`.racked[data-id^="${piece}/"][aria-pressed="false"]`).first();

/** Each piece on the rack, with where it stands. */
export const rackPicture = (page: Page) =>
  page.$$eval(".racked", (all) => all.map(({ dataset, style }) => `${dataset.id} ${style.left} ${style.top}`));

/** Waits until it is the person's turn or the hand has ended, and the page shows that. */
export function myTurn({ page, table }: Person): Promise<State> {
  return until("a turn", async () => {
    const state = table.state();
    if (state.phase === "waiting" || (state.phase === "playing" && state.turn !== state.seat)) return undefined;
    return (await page.locator(`.board[data-seq="${state.seq}"]`).count()) > 0 ? state : undefined;
  });
}

const letGo = (page: Page) =>
  until(
    "the chosen pieces to be staged",
    async () => (await page.locator('.racked[aria-pressed="true"]').count()) === 0,
  );

async function stageStep({ page, input, press }: Person, { kind, pieces, as, tile, meld = 0, end }: Step) {
  if (!pieces && input === "drag") {
    const laid = page.locator(".meld").nth(meld).locator(".melded");
    return drag(racked(page, tile), end === "low" ? laid.first() : laid.last());
  }
  if (!pieces) {
    await press(racked(page, tile));
    return press(
      page
        .locator(".meld")
        .nth(meld)
        .locator(`[data-way="${end ?? kind}"]`),
    );
  }
  for (const piece of pieces) await press(racked(page, piece));
  await press(action(page, "meld"));
  await letGo(page);
  const staged = page.locator(".meld").last();
  const spots = () => staged.locator(".melded").evaluateAll((all) => all.map((each) => each.dataset.spot));
  const asWanted = async () =>
    (await staged.getAttribute("data-kind")) === as &&
    (as !== "run" || (await spots()).every((spot, at) => spot?.endsWith(`-${pieces[at]}`)));
  for (let tries = 0; !(await asWanted()); tries++) {
    assert.ok(tries < 15, `${pieces} cannot be staged as a ${as}`);
    await press(staged.locator("button.meld-worth"));
  }
}

async function discard({ page, table, press }: Person, piece: string | undefined) {
  await press(racked(page, piece));
  const { seq } = table.state();
  await press(action(page, "discard"));
  const asked = async () => (await action(page, "anyway").count()) > 0;
  await until("the discard or a warning", async () => table.state().seq > seq || (await asked()));
  if (await asked()) await press(action(page, "anyway"));
}

/** The different plays of a move's domino. With only one, a tap plays it, on that one's end. */
function endsToChoose(state: State, move: DominoesMove): DominoesMove[] {
  const { view, legal } = state as DominoesState;
  return differentPlays(
    view,
    legal.filter((other) => other.tile === move.tile),
  );
}

async function enter(who: Person, state: State, move: Move) {
  const { page, press } = who;
  if (move.kind === "discard") return discard(who, move.tile);
  if (move.kind === "lay") {
    for (const step of move.steps ?? []) await stageStep(who, step);
    await letGo(page);
    const last = (await page.locator(".racked").count()) === 1;
    return move.discard && !last ? discard(who, move.discard) : press(action(page, "lay"));
  }
  if (move.kind !== "play") return press(action(page, move.kind));
  await press(racked(page, move.tile));
  if (endsToChoose(state, move).length > 1) await press(page.locator(`[data-end="${move.end}"]`));
}

/** Makes a move on the screen, and checks that the server was sent that move and no other. */
export async function make(who: Person, move: Move): Promise<void> {
  const state = await myTurn(who);
  const before = who.table.sent.length;
  await enter(who, state, move);
  await until(`${JSON.stringify(move)} to be accepted`, () => who.table.state().seq > state.seq);
  const sent = who.table.sent.slice(before).flatMap((request) => ("move" in request ? [request.move as Move] : []));
  assert.deepEqual(
    sent.map((each) => each.kind),
    [move.kind],
  );
  if (move.kind === "discard") assert.deepEqual(sent, [move]);
  if (move.kind !== "play") return;
  const choices = endsToChoose(state, move);
  assert.deepEqual(sent, choices.length > 1 ? [move] : choices);
}

/** Finishes, shows and lays when it can, and otherwise keeps its best fourteen. */
export function sensible(state: State): Move {
  const legal: Move[] = state.legal;
  const grouping = state.phase === "waiting" || state.game === "dominoes" ? undefined : state.view.grouping;
  const kept = (grouping?.opening ?? []).flat();
  const spare = (move: Move) =>
    move.tile === grouping?.best_after_discard?.discard || (kept.length > 0 && !kept.includes(move.tile ?? ""));
  const move =
    legal.find(({ kind }) => kind === "finish" || kind === "show" || kind === "lay") ??
    legal.find((each) => each.kind === "discard" && spare(each)) ??
    legal[0];
  assert.ok(move, "there is no legal move");
  return move;
}

/** The page does not scroll, and every piece and button is on the screen with nothing over it. */
export async function assertInReach(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const hidden = [...document.querySelectorAll(".board button:enabled, .meld, .line-tile")].filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const covered = !element.contains(over) && !over?.closest(".toast, .toasts, .flier, .tap-shield");
      return covered || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...(scrolls ? ["the page scrolls"] : []), ...hidden.map((element) => element.outerHTML.slice(0, 200))];
  });
  assert.deepEqual(faults, []);
}

/** Plays to the end of the hand, and returns its last state. */
export async function playHand(who: Person, eachTurn?: (state: State) => Promise<unknown>): Promise<State> {
  for (;;) {
    const state = await myTurn(who);
    if (state.phase !== "playing") return state;
    await eachTurn?.(state);
    await make(who, sensible(state));
  }
}
