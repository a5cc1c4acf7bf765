import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { Button, Control } from "../index.ts";

/** A turn can end early only while a lobbed bomb is ticking. */
function hurried(options) {
  const tale = story(options);
  tale.bomb(0, 8, 1, { lobbed: true, fuseTurns: 9 });
  return tale;
}

const PASS = { buttons: Button.Pass };

describe("the shared turn", () => {
  test("ends no sooner than 40 ticks", () => {
    const tale = hurried({ party: 2 });
    tale.tick(PASS, PASS);
    expect(tale.endTurn().tick).toBe(40);
  });

  test("ends when the last fighter spends their swap", () => {
    const tale = hurried({ party: 2 });
    tale.wait(54, PASS);
    tale.tick({}, PASS);
    expect(tale.events("turnEnded")).toMatchObject([{ tick: 55 }]);
    expect(tale.events("passed")).toHaveLength(2);
    expect(tale.raid.fighters.map((fighter) => fighter.swapSpent)).toEqual([false, false]);
  });

  test("ends at 100 ticks at the latest, and runs that long while no lobbed bomb is ticking", () => {
    expect([hurried().endTurn().tick, story().until("turnEnded", PASS).tick]).toEqual([100, 100]);
  });

  test("does not wait for a fighter who is downed", () => {
    const tale = hurried({ party: 2 });
    tale.raid.fighters[1].health = 0;
    expect(tale.until("turnEnded", PASS).tick).toBe(40);
  });

  test("does not wait for a fighter who is disconnected", () => {
    const tale = hurried({ party: 2 });
    tale.command({ kind: "control", seat: 1, control: Control.StandIn });
    expect(tale.until("turnEnded", PASS).tick).toBe(40);
  });

  test("does not wait for a fighter who has been idle for 200 ticks, until they act again", () => {
    const tale = hurried({ party: 2 });
    tale.wait(280, PASS);
    expect(tale.events("turnEnded").map(({ tick }) => tick)).toEqual([100, 200, 240, 280]);
    tale.tick(PASS, { moveX: 127 });
    expect(tale.endTurn().tick).toBe(380);
  });

  test("a call to hold lasts for the turn", () => {
    const tale = story();
    tale.command({ kind: "hold" });
    expect(tale.raid.turn.held).toBe(true);
    tale.endTurn();
    expect(tale.raid.turn).toEqual({ number: 2, startTick: 100, held: false });
  });
});
