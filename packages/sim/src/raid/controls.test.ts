import { describe, expect, test } from "vitest";
import { CALM, duel } from "../../testing/story.ts";
import { BossState, Button, blankInput, Controls, HitCause } from "../index.ts";

/** A duel with the boss at `bossX`, and a way to hold a player's controls for some ticks. That returns the last buttons. */
function player(bossX = 6.5, options = {}) {
  const tale = duel(options);
  const controls = new Controls();
  tale.place(tale.boss, bossX, 4.5);
  tale.press = (presses, ticks = 1, more = {}) => {
    const input = { ...blankInput(), ...more };
    for (let tick = 0; tick < ticks; tick++) {
      input.buttons = controls.buttons(tale.raid, tale.me, input, presses, tale.rules);
      tale.tick({ ...input, seenTick: tale.raid.tick });
    }
    return input.buttons;
  };
  return tale;
}

const ATTACK = { attack: true };
const row4 = (marks) => ({ board: `. \n . \n . \n . \n ${marks}` });

describe("Attack", () => {
  test.each([
    ["swings at an enemy in reach", Button.Swing, () => player()],
    ["throws at one out of reach", Button.Charge, () => player(11)],
    ["throws at a tumor", Button.Charge, () => player(11, row4(". . . . . 2"))],
    ["swings at an enemy before a tumor", Button.Swing, () => player(6.5, row4(". . . . . . . . . 2"))],
    ["swings at nothing", Button.Swing, () => player(1)],
    ["does nothing in a calm", 0, () => player(6.5, { rules: CALM })],
  ])("%s", (_, buttons, make) => {
    expect(make().press(ATTACK)).toBe(buttons);
  });

  test("swings at a minion that stands before a far boss, and when there is no soulfire", () => {
    const [screened, drained] = [player(11), player(11)];
    screened.minion("whelp", 5.5, 4.5);
    drained.me.soulfire = 0;
    expect([screened.press(ATTACK), drained.press(ATTACK)]).toEqual([Button.Swing, Button.Swing]);
  });

  test("that is held makes a combo, and does not throw when the enemy leaves", () => {
    const tale = player();
    tale.press(ATTACK, 60);
    expect(tale.me.stats.bestCombo).toBeGreaterThanOrEqual(3);
    tale.place(tale.boss, 11, 4.5);
    tale.press(ATTACK, 60);
    expect(tale.events("thrown")).toEqual([]);
  });

  test.each([1, 60])("down for %i ticks throws once, hard enough to impale across the board", (ticks) => {
    const tale = player(12);
    tale.place(tale.me, 3.5, 4.5);
    tale.press(ATTACK, ticks);
    tale.press({}, 30);
    expect([tale.events("thrown").length, tale.events("impaled").length]).toEqual([1, 1]);
  });

  test("that is held through a calm swings as the clash begins", () => {
    const tale = player(6.5, { rules: CALM });
    tale.me.swapSpent = true;
    tale.press(ATTACK, CALM.turns.calmTicks + 10);
    expect(tale.events("hit")[0]).toMatchObject({ cause: HitCause.Melee, tick: CALM.turns.calmTicks + 4 });
  });
});

test.each([
  ["jumps on the spot", {}, {}, Button.Jump],
  ["also dashes on the move", { moveZ: 127 }, {}, Button.Jump | Button.Dash],
  ["still jumps with no form", { moveZ: 127 }, { form: 0 }, Button.Jump],
])("Leap %s", (_, move, state, buttons) => {
  const tale = player();
  Object.assign(tale.me, state);
  expect([tale.press({ leap: true }, 1, move), tale.me.y > 0, tale.refusals()]).toEqual([buttons, true, []]);
});

test("Leap on the spot shakes off a spike", () => {
  const tale = player(11);
  tale.minion("thornling", 7.5, 4.5, { awake: true });
  tale.until("impaled");
  tale.press({ leap: true });
  expect(tale.events("pulledOut")).toHaveLength(1);
});

test.each([
  ["tosses a minion at hand", "tossed", () => {}],
  ["lobs with none at hand", "bombLobbed", ({ raid }) => raid.minions.pop()],
  ["lobs with no form", "bombLobbed", ({ me }) => Object.assign(me, { form: 0 })],
  ["lobs in a calm", "bombLobbed", ({ raid }) => Object.assign(raid.turn, { calmEndTick: 80 })],
  ["lobs in a stagger", "bombLobbed", ({ boss }) => Object.assign(boss, { state: BossState.Staggered })],
])("Bomb %s", (_, kind, prepare) => {
  const tale = player(11);
  tale.minion("whelp", 5.5, 4.5);
  tale.me.satchel.push(1);
  prepare(tale);
  tale.press({ bomb: true }, 1, { lobTile: tale.tile(6, 4) });
  expect(tale.log[0].kind).toBe(kind);
});
