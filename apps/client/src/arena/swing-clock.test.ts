import {
  AttackState,
  Button,
  blankInput,
  Control,
  createRaid,
  defaultRules,
  ROLES,
  resolveRules,
  Swing,
  step,
  WEAPON_OF,
  WEAPONS,
} from "@matchblade/sim";
import { expect, test } from "vitest";
import { SwingClock } from "./swing-clock.ts";

const standing = (weapon = 0) => ({ rules: defaultRules, weapon, canSwing: true, airSwing: undefined });
const ONE_CLASH = resolveRules({ turns: { clashTicks: 1200 } });
const idle = () => ({ state: AttackState.Idle, swing: Swing.Basic1, progress: 0, key: 0 });

test.each([
  ["one press", [1]],
  ["a press while casting, which is ignored", [1, 2]],
  ["buffered presses", [1, 8, 26]],
  ["a press just after recovery", [1, 21]],
  ["a long combo, whose casts shorten by parts of a tick", Array.from({ length: 100 }, (_, index) => 1 + index * 2)],
  ["a late press, which starts again", [1, 40]],
])("%s plays out as the simulation's swing does", (_, presses) => {
  for (const [weapon, name] of WEAPONS.entries()) {
    const fighters = [{ role: ROLES.find((role) => WEAPON_OF[role] === name), control: Control.Human }];
    const raid = createRaid({ seed: 1, bossId: "practice", difficulty: "easy", fighters }, ONE_CLASH);
    Object.assign(raid.turn, { calmEndTick: 0 });
    const clock = new SwingClock();
    const moment = idle();
    for (let tick = 1; tick < 220; tick++) {
      const pressed = presses.includes(tick);
      step(raid, { commands: [], fighters: [[{ ...blankInput(), aim: 64, buttons: pressed ? Button.Swing : 0 }]] });
      if (pressed) clock.press(tick, standing(weapon));
      clock.read(moment, tick + 0.5, standing(weapon));
      const { attackState, swing } = raid.fighters[0];
      expect([tick, moment.state, moment.swing]).toEqual([tick, attackState, swing]);
    }
  }
});

test("the server's late account of a swing is not shown again, but a stand-in's later swings are", () => {
  const clock = new SwingClock();
  expect(clock.read(idle(), 100, standing())).toBe(false);
  clock.press(100, standing());
  expect(clock.read(idle(), 124, standing())).toBe(true);
  expect(clock.read(idle(), 140, standing())).toBe(false);
});
