import { Button, blankInput, Control, FULL_MOVE, TICKS_PER_SECOND } from "@matchblade/sim";
import { expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";

/** A lone player's fight. `play` sends one input a tick, and gives who was in control at each. */
function loneFight(idleSeconds: number) {
  const room = new TestParty({ server: { idleSeconds } });
  const [player] = room.fight(1);
  const play = (ticks: number, inputAt: (tick: number) => object) =>
    Array.from({ length: ticks }, (_, tick) => {
      player.session?.inputs.push({ ...blankInput(), ...inputAt(tick) });
      room.tick();
      return room.party.running?.raid.fighters[0].control;
    });
  return { player, play };
}

test("a player who only presses buttons loses their fighter to a bot, and a move takes it back", () => {
  const { player, play } = loneFight(1);
  const jumping = play(40, () => ({ buttons: Button.Jump }));
  expect(new Set(jumping.slice(0, TICKS_PER_SECOND))).toEqual(new Set([Control.Human]));
  expect(new Set(jumping.slice(TICKS_PER_SECOND + 1))).toEqual(new Set([Control.StandIn]));
  expect(player.resting).toBe(true);
  expect(play(1, () => ({ moveX: FULL_MOVE }))).toEqual([Control.Human]);
  expect(player.resting).toBe(false);
});

test.each([
  ["tries a swap that fails", (tick: number) => (tick % 30 === 0 ? { swapFrom: 0, swapTo: 1 } : {})],
  ["takes a few steps", (tick: number) => (tick % 30 < 12 ? { moveX: tick % 60 < 30 ? FULL_MOVE : -FULL_MOVE } : {})],
])("a slow player who now and then %s keeps their fighter", (_, inputAt) => {
  expect(new Set(loneFight(2).play(120, inputAt))).toEqual(new Set([Control.Human]));
});
