import { afterEach, describe, expect, test } from "vitest";
import { duel, STILL, story } from "../../testing/story.ts";
import { explode } from "../bombs/fuses.ts";
import { pierce } from "../combat/wounds.ts";
import { RELIC_DEFINITIONS } from "../content/relics.ts";
import { MAX_DUE_HOOKS, MAX_HOOK_DEPTH } from "../hooks/fighter-hooks.ts";
import { Button, fighterRules, HitCause, resolveRules, restoreRaid, saveRaid } from "../index.ts";

const holding = (changes, more = {}) => ({
  party: 2,
  rules: { ...STILL, relics: { charm: { changes } } },
  loadouts: [{ relics: ["charm"] }],
  ...more,
});

describe("a relic's changes", () => {
  test("move its holder and nobody else, and a view gives the same rules", () => {
    const tale = story(holding({ movement: { walkSpeed: 0.4 } }));
    tale.tick({ moveZ: 127 }, { moveZ: 127 });
    expect(tale.raid.fighters.map(({ z }) => z)).toEqual([0.9, 0.715]);
    const speeds = tale.raid.fighters.map((fighter) => fighterRules(tale.rules, fighter).movement.walkSpeed);
    expect(speeds).toEqual([0.4, 0.215]);
  });

  test("set its holder's gauges, satchel and lobs, also after a save", () => {
    const tale = story(holding({ fighter: { health: 75 }, bombs: { satchelSize: 5, lobRangeTiles: 9 } }));
    for (const column of [0, 2]) for (let count = 0; count < 6; count++) tale.bomb(column, 1, 2);
    tale.wait(3, { moveZ: 127 }, { moveZ: 127 });
    tale.tick(...[0, 1].map(() => ({ buttons: Button.Lob, lobTile: tale.tile(1, 8) })));
    expect(tale.raid.fighters.map(({ health, satchel }) => [health, satchel.length])).toEqual([
      [75, 4],
      [100, 3],
    ]);
    expect(
      restoreRaid(saveRaid(tale.raid).state, tale.raid.rules).ownRules.map((rules) => rules.bombs.satchelSize),
    ).toEqual([5, 3]);
  });

  test.each([
    [{ board: { width: 9 } }, /Unrecognized key/],
    [{ movement: { walkSpeed: 9 } }, /Too big/],
    [{ throws: { minSpeed: 5 } }, /5 is above maxSpeed/],
  ])("cannot be %j", (changes, message) => {
    expect(() => resolveRules({ relics: { charm: { changes } } })).toThrow(message);
  });
});

describe("a hook", () => {
  const { flint } = RELIC_DEFINITIONS;
  afterEach(() => Object.assign(RELIC_DEFINITIONS, { flint }));

  function hooked(hooks, more) {
    RELIC_DEFINITIONS.flint = { hooks };
    return {
      party: 2,
      rules: { ...STILL, relics: { flint: { restTicks: 0 } } },
      loadouts: [{ relics: ["flint"] }],
      ...more,
    };
  }

  function swingWith(hooks) {
    const tale = duel(hooked(hooks));
    tale.until("hit", { buttons: Button.Swing });
    return tale;
  }

  test("that hits again on every hit stops at its depth", () => {
    const tale = swingWith({ onHit: (raid, owner, { target }) => pierce(raid, target, 1, owner.id, HitCause.Melee) });
    expect(tale.events("hit")).toHaveLength(1 + MAX_HOOK_DEPTH);
  });

  test("that sets off many blasts for each blast is bounded too, and leaves nothing for the next tick", () => {
    const blasts = (raid, owner) => {
      for (let count = 0; count < 20; count++) explode(raid, { tile: 0, damage: 0, owner: owner.id, lobbed: true });
    };
    const tale = swingWith({ onHit: blasts, onBlast: blasts });
    expect(tale.events("blast")).toHaveLength(20 * MAX_DUE_HOOKS);
    expect(tale.tick()).toEqual([]);
  });

  test("hears only of its owner's matches and wounds", () => {
    const heard = [];
    const hooks = {
      onMatch: (_, owner, { tiles }) => heard.push(`match ${owner.id} ${tiles.length}`),
      onHurt: (_, owner, { cause }) => heard.push(`hurt ${owner.id} ${cause}`),
    };
    const tale = story(hooked(hooks, { board: "r r . r" }));
    tale.swap([3, 0], [2, 0]);
    for (const fighter of tale.raid.fighters) pierce(tale.raid, fighter, 1, 0, HitCause.Blast);
    tale.tick();
    expect(heard).toEqual(["match 1 3", `hurt 1 ${HitCause.Blast}`]);
  });
});
