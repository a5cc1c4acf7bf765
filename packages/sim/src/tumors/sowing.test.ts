import { describe, expect, test } from "vitest";
import { bossWith, story } from "../../testing/story.ts";
import { Threat, tileAt } from "../index.ts";
import { canSow, sowTumor } from "./sowing.ts";

describe("the boss never sows", () => {
  test("on a creature or a bomb", () => {
    const tale = story();
    tale.place(tale.me, 3, 3.5);
    tale.minion("spider", 6.5, 3.5);
    tale.bomb(8, 3, 1);
    const places = [
      [2, 3],
      [3, 3],
      [6, 3],
      [8, 3],
      [12, 8],
      [5, 5],
    ];
    expect(places.map(([column, row]) => canSow(tale.raid, tale.tile(column, row)))).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test("past 15% of the tiles", () => {
    const { raid } = story();
    for (const tile of raid.board.tiers.keys()) sowTumor(raid, tile, 1);
    expect(raid.board.tiers.filter(Boolean)).toHaveLength(17);
  });

  test("so that the floor falls into parts", () => {
    const tale = story({ board: ". . 1 \n . . 1 \n 1 . ." });
    expect([canSow(tale.raid, tale.tile(1, 2)), canSow(tale.raid, tale.tile(3, 3))]).toEqual([false, true]);
  });

  test("so that a tumor is walled in, which would leave an island when it is destroyed", () => {
    const tale = story({ board: ". . . 1 1 1" });
    expect(canSow(tale.raid, tale.tile(4, 1))).toBe(false);
  });

  test("so that no room for a match is left", () => {
    // On two rows of three, tumors in opposite corners leave the floor whole but no three tiles in a line.
    const { raid } = story({ rules: { tumors: { maxShare: 0.4 } } });
    const small = (tiers) => ({
      width: 3,
      height: 2,
      revision: 0,
      gems: tiers.map(() => 2),
      tumorHp: [...tiers],
      tiers,
    });
    Object.assign(raid, { fighters: [], decorations: [], board: small([0, 0, 0, 0, 0, 0]) });
    expect(canSow(raid, 0)).toBe(true);
    raid.board = small([0, 0, 0, 0, 0, 1]);
    expect(canSow(raid, 0)).toBe(false);
  });
});

describe("a sowing", () => {
  test("warns first, then grows a tumor of the phase's tier", () => {
    const tale = story({ boss: bossWith({ pattern: "sow", count: 2 }) });
    tale.wait(60);
    const marked = tale.raid.warnings.map(({ threat, x, z }) => threat === Threat.Sow && tileAt(tale.raid.board, x, z));
    expect([marked.length, tale.events("tumorSown")]).toEqual([2, []]);
    tale.until("tumorSown");
    expect(tale.events("tumorSown")).toMatchObject(marked.map((tile) => ({ tile, tier: 3 })));
  });

  test("is foiled by standing on the mark", () => {
    const tale = story({ boss: bossWith({ pattern: "sow" }) });
    tale.wait(60);
    tale.place(tale.me, tale.raid.warnings[0].x, tale.raid.warnings[0].z);
    tale.until("struck");
    expect(tale.events("tumorSown")).toEqual([]);
  });
});
