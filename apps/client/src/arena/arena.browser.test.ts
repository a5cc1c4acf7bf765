import { BOSS_LOOKS, EVENT_FIELDS, Threat } from "@matchblade/sim";
import { launchChromium } from "@matchblade/testing";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openHarness } from "../../testing/arena/open-harness.ts";

let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  browser = await launchChromium();
  ({ page, errors } = await openHarness(browser, { viewport: { width: 560, height: 340 } }));
});
afterAll(() => browser.close());
beforeEach(() =>
  page.evaluate(() => {
    harness.arena.setSettings({ reducedMotion: true, noFlash: false, hitboxes: false });
    harness.begin({ bossId: "practice" });
    harness.heard.length = 0;
    harness.draw(1000);
  }),
);
afterEach(() => expect(errors.splice(0)).toEqual([]));

test("whole raids against every boss draw within budget, and leave no texture behind", async () => {
  const raids = await page.evaluate(() => {
    harness.arena.setSettings({ reducedMotion: false, noFlash: false, hitboxes: true });
    return ["practice", "gardener", "charger", "brood", "alchemist", "mirror", "practice"].map((bossId) => {
      harness.begin({ bossId, difficulty: "hard" });
      let drawCalls = 0;
      harness.unpainted(() => {
        while (harness.raid.outcome === 0) {
          for (let tick = 0; tick < 6; tick++) harness.advance();
          harness.draw(300, 0.5);
          drawCalls = Math.max(drawCalls, harness.arena.stats().drawCalls);
        }
      });
      return { ...harness.arena.stats(), drawCalls };
    });
  });
  for (const { drawCalls, textures, textureBytes } of raids) {
    expect({ drawCalls, textures, textureBytes }).toEqual({
      drawCalls: 3,
      textures: 4,
      textureBytes: raids[0].textureBytes,
    });
  }
});

test("every kind of event can be shown, even about a creature that has gone", async () => {
  const events = [1, 999].flatMap((creature) =>
    Object.entries(EVENT_FIELDS).map(([kind, fields]) => ({
      kind,
      ...Object.fromEntries(fields.map((field) => [field, /^(by|target|creature)$/.test(field) ? creature : 1])),
    })),
  );
  const unheard = await page.evaluate((all) => {
    const kinds = new Set(all.map(({ kind }) => kind));
    harness.extras = { local: { ...harness.raid.fighters[0], aim: 0 } };
    harness.unpainted(() => {
      for (const event of all) {
        harness.heard.length = 0;
        harness.arena.play([event as any]);
        harness.draw(10);
        if (harness.heard.length > 0) kinds.delete(event.kind);
      }
    });
    harness.draw(200);
    return [...kinds];
  }, events);
  // Each comes with another event that is heard, except `struck`, which names no warning here.
  expect(unheard.toSorted()).toEqual(["gemCleared", "healed", "struck", "tumorDestroyed"]);
});

test("in a heap behind the boss, a player still sees their fighter, the gems in reach and an attack's edge", async () => {
  const seen = await page.evaluate(() => {
    harness.begin({ bossId: "brood" });
    const { raid, arena } = harness;
    const { board, boss, fighters } = raid;
    Object.assign(boss, { x: 6.5, z: 5.9 });
    for (const fighter of fighters) Object.assign(fighter, { x: 6.5, z: 4.9 + fighter.seat * 0.02 });
    harness.extras = { local: { ...fighters[0], aim: 0 } };
    /** Whether a change shows in the few pixels around a point. */
    function shows(x: number, z: number, height: number, change: () => void): boolean {
      const point = arena.toScreen(x, z, height);
      const look = () => {
        arena.reset();
        harness.look();
        return harness.survey(0, { x: point.x - 2, y: point.y - 2, width: 4, height: 4 }).brightness;
      };
      const before = look();
      change();
      return Math.abs(look() - before) > 5;
    }
    const gemShows = (tile: number) => {
      board.gems[tile] = 1;
      return shows((tile % board.width) + 0.5, Math.floor(tile / board.width) + 0.5, 0, () =>
        board.gems.fill(3, tile, tile + 1),
      );
    };
    const circle = {
      id: 90,
      shape: 0,
      threat: 0,
      x: 8.5,
      z: 5.1,
      length: 1.5,
      follows: 0,
      startTick: -9,
      strikeTick: 20,
    };
    return {
      gems: [3, 4, 5].flatMap((row) => [5, 6, 7].map((column) => gemShows(row * board.width + column))),
      edge: shows(7, 5.1, 0, () => raid.warnings.push(circle as any)),
      fighter: shows(6.5, 4.9, 0.95, () => Object.assign(harness.extras.local!, { x: 5 })),
    };
  });
  expect(seen).toEqual({ gems: Array(9).fill(true), edge: true, fighter: true });
});

test("each mark has its own look and sound, and a soak chimes when the player steps in", async () => {
  const { looks, sounds } = await page.evaluate(
    (threats) => {
      const local = { ...harness.raid.fighters[0], aim: 0 };
      const circle = { shape: 0, x: 2.5, z: 2.5, length: 1, follows: 0, startTick: -9, strikeTick: 20 };
      harness.extras = { local };
      const looks = threats.map((threat) => {
        harness.raid.warnings = [{ ...circle, id: threat, threat } as any];
        harness.look();
        return harness.survey(50).checksum;
      });
      Object.assign(local, { x: 2.5, z: 2.5 });
      harness.draw(1000);
      harness.draw(50);
      return { looks, sounds: harness.heard };
    },
    [Threat.Strike, Threat.Stack, Threat.Spread, Threat.Soak],
  );
  expect(new Set(looks).size).toBe(4);
  expect(sounds).toEqual(["stack", "spread", "soak", "markMet"]);
});

test("a sigil leaves its gems as they are, and it and a mirror show their time and their hits", async () => {
  const seen = await page.evaluate(({ Sigil, Mirror }) => {
    const { raid, arena } = harness;
    const timing = { id: 90, follows: 0, facing: 0, startTick: -20, strikeTick: 200 };
    const sigil = { ...timing, threat: Sigil, shape: 0, x: 2.5, z: 2.5, length: 1.5 };
    const { x, z } = raid.boss;
    const mirror = { ...timing, threat: Mirror, shape: 1, x, z, length: 3, width: 70, hitsLeft: 5 };
    const look = (warning?: object, area?: Parameters<typeof harness.survey>[1]) => {
      raid.warnings = warning ? [warning as any] : [];
      harness.look();
      return harness.survey(0, area).checksum;
    };
    const hiddenGems = [1.5, 2.5, 3.5]
      .flatMap((atX) => [1.5, 2.5, 3.5].map((atZ) => ({ ...arena.toScreen(atX, atZ), width: 1, height: 1 })))
      .filter((middle) => look(undefined, middle) !== look(sigil, middle));
    const late = { startTick: -180, strikeTick: 40 };
    const states = [
      undefined,
      sigil,
      { ...sigil, ...late },
      mirror,
      { ...mirror, ...late },
      { ...mirror, hitsLeft: 4 },
    ];
    return { hiddenGems, looks: new Set(states.map((state) => look(state))).size };
  }, Threat);
  expect(seen).toEqual({ hiddenGems: [], looks: 6 });
});

test("each relic shows its own icon and something more, under reduced motion too, and leaves nothing behind", async () => {
  const { icons, unseen, isClean } = await page.evaluate(() => {
    const { raid, arena } = harness;
    Object.assign(raid.fighters[0], { x: 2.5, z: 6.5, facing: 0 });
    const fire = (relic: number) => {
      arena.reset();
      harness.look();
      arena.play([{ kind: "relicFired", by: 1, relic, tile: 83 }]);
      harness.unpainted(() => harness.draw());
      return arena.stats().triangles + arena.stats().particles;
    };
    const iconAlone = fire(999);
    const { x, y } = arena.toScreen(2.5, 6.5, 2.75);
    const relics = Object.keys(raid.rules.relics).map((id, relic) => ({
      id,
      drawn: fire(relic),
      icon: harness.survey(1020, { x: x - 5, y: y - 5, width: 10, height: 10 }).checksum,
    }));
    const after = harness.survey(5000).checksum;
    arena.reset();
    return {
      icons: new Set(relics.map(({ icon }) => icon)).size,
      unseen: relics.filter(({ drawn }) => drawn <= iconAlone),
      isClean: after === harness.survey().checksum,
    };
  });
  expect({ icons, unseen, isClean }).toEqual({ icons: 24, unseen: [], isClean: true });
});

test("under No Revives a fallen fighter has no revive ring", async () => {
  const rings = await page.evaluate(() =>
    [[], ["no-revives"]].map((pacts) => {
      harness.begin({ bossId: "gardener", pacts });
      const { raid, arena } = harness;
      const edge = { ...arena.toScreen(2.5 - raid.rules.fighter.reviveRange, 4.5), width: 2, height: 2 };
      const [standing, fallen] = [false, true].map((downed) => {
        Object.assign(raid.fighters[0], { x: 2.5, z: 4.5, downed });
        harness.look();
        return harness.survey(1000, edge).checksum;
      });
      return standing !== fallen;
    }),
  );
  expect(rings).toEqual([true, false]);
});

test("each boss's tune can be heard, and none clips", async () => {
  const looks = BOSS_LOOKS.filter((look) => look !== "dummy");
  const levels = await page.evaluate(
    (all) => Promise.all(all.map((look) => harness.listen({ effects: 0, music: 1 }, [], "phase1", look))),
    looks,
  );
  for (const { level, peak } of levels) expect([level > 0.005, peak < 1]).toEqual([true, true]);
});

test("events, warnings, items and looks that only a newer server knows are skipped or drawn as plain ones", async () => {
  const { plain, unknown, heard } = await page.evaluate(() => {
    const { view, rules } = { view: harness.raid as any, rules: harness.raid.rules };
    const place = { id: 90, x: 3, y: 1, z: 3, facing: 0 };
    const timing = { startTick: 0, strikeTick: 20, endTick: 20 };
    function picture([shape, threat, itemKind, decorationKind]: number[], [boss, arena, minion, pattern]: string[]) {
      const changed = structuredClone(rules) as any;
      const { practice } = changed.bosses;
      [practice.look, practice.arena.look, practice.attacks.slap.pattern] = [boss, arena, pattern];
      (Object.values(changed.minions)[0] as any).look = minion;
      Object.assign(view.boss, { state: 1, attack: 0 });
      view.warnings = [{ ...place, ...timing, shape, threat, length: 2, width: 1, jumpable: false }];
      view.items = [{ ...place, kind: itemKind, victim: 5 }];
      view.decorations = [{ ...place, kind: decorationKind }];
      view.minions = [{ ...place, x: 9, kind: 0, state: 0, loot: 0, health: 1, pinned: false }];
      harness.extras = { rules: changed };
      harness.arena.reset();
      harness.look();
      return harness.survey().checksum;
    }
    const plain = picture([0, 0, 2, 0], ["dummy", "yard", "spider", "slam"]);
    const unknown = picture([99, 99, 99, 99], ["hydra", "constructor", "wisp", "vortex"]);
    harness.heard.length = 0;
    harness.arena.play([
      { kind: "eclipse", by: 1, tile: 3 },
      { kind: "constructor" },
      { kind: "itemLanded", itemKind: 99, tile: 3 },
      { kind: "struck", warning: 90 },
    ] as any);
    harness.draw(16);
    return { plain, unknown, heard: harness.heard };
  });
  expect(unknown).toBe(plain);
  expect(heard).toEqual(["land", "slam"]);
});

test("a run's next fight starts from a clean picture, with its own boss and music", async () => {
  const { fight, moods, heard, shown, fresh } = await page.evaluate(() => {
    harness.begin({ bossId: "practice", laterBossIds: ["charger"] });
    harness.raid.enrageTick = 0;
    harness.look();
    harness.draw(50);
    const moods = [harness.mood];
    harness.raid.enrageTick = 60_000;
    while (harness.raid.fight === 0 && harness.raid.outcome === 0) {
      harness.unpainted(() => harness.draw(50));
      harness.heard.length = 0;
      // A slow frame: the old fight's last events are still waiting when the new fight is drawn.
      harness.arena.play([{ kind: "blast", tile: 40, damage: 4 }]);
      harness.advance();
    }
    harness.draw(50, 0);
    moods.push(harness.mood);
    const heard = [...harness.heard];
    const shown = harness.survey(3000).checksum;
    harness.arena.reset();
    harness.look();
    return { fight: harness.raid.fight, moods, heard, shown, fresh: harness.survey().checksum };
  });
  expect({ fight, moods, heard }).toEqual({ fight: 1, moods: ["enraged", "phase1"], heard: ["roar"] });
  expect(shown).toBe(fresh);
});

test("the largest and the smallest boards draw, and so does a host's giant", async () => {
  const triangles = await page.evaluate(() =>
    [24, 7].map((side) => {
      const rules = {
        board: { width: side, height: side },
        bosses: { practice: { width: side > 7 ? 5 : 1, height: 6 } },
      };
      harness.begin({ bossId: "practice", rules });
      harness.run(2);
      return harness.arena.stats().triangles / side ** 2;
    }),
  );
  for (const perTile of triangles) expect(perTile).toBeGreaterThan(2);
});

test("each tumor material and each of its crack stages looks different, and breaks with its own sound", async () => {
  const { looks, stages, sounds } = await page.evaluate(() => {
    const { board, rules } = harness.raid;
    const tile = 15;
    const seen = new Set<number>();
    board.gems[tile] = 0;
    for (const [index, { maxHp }] of rules.tumors.tiers.entries()) {
      for (let hp = maxHp; hp > 0; hp -= hp === 2 ? 1 : 2) {
        board.tiers[tile] = index + 1;
        board.tumorHp[tile] = hp;
        harness.look();
        seen.add(harness.survey().checksum);
      }
    }
    harness.arena.play([1, 2, 3, 4, 5, 6, 7].map((tier) => ({ kind: "tumorLayerBroken", tile, tier })));
    harness.draw();
    const stages = rules.tumors.tiers.reduce((sum, { topStage }) => sum + topStage + 1, 0);
    return { looks: seen.size, stages, sounds: new Set(harness.heard).size };
  });
  expect(looks).toBe(stages);
  expect(sounds).toBe(7);
});

test.each(["refused", "unanswered"])("a swap shows at once, and goes back when it is %s", async (fate) => {
  const { before, during, after } = await page.evaluate((refused) => {
    const { fighters, board } = harness.raid;
    harness.extras = { local: { ...fighters[0], aim: 0 } };
    const from = board.gems.findIndex((gem, tile) => tile > 14 && gem !== board.gems[tile + 1]);
    const before = harness.survey(1000).checksum;
    harness.arena.startSwap(from, from + 1);
    harness.draw();
    const during = harness.survey(50).checksum;
    if (refused) harness.arena.play([{ kind: "refused", by: 1, reason: 0, from, to: from + 1 }]);
    harness.draw(refused ? 100 : 1100);
    return { before, during, after: harness.survey(300).checksum };
  }, fate === "refused");
  expect(during).not.toBe(before);
  expect(after).toBe(before);
});

test("a local swing shows on the next frame", async () => {
  const [before, after] = await page.evaluate(() => {
    harness.extras = { local: { ...harness.raid.fighters[0], aim: 0 } };
    const still = harness.survey(1000).checksum;
    harness.arena.startSwing();
    return [still, harness.survey(16).checksum];
  });
  expect(after).not.toBe(before);
});

test("under reduced motion a quiet arena stands still, and a roar does not shake it", async () => {
  const [calm, lively] = await page.evaluate(() =>
    [true, false].map((reducedMotion) => {
      harness.arena.setSettings({ reducedMotion, noFlash: false, hitboxes: false });
      const drifts = harness.survey(3000).checksum !== harness.survey(700).checksum;
      const wall = { x: 200, y: 0, width: 40, height: 12 };
      const steady = harness.survey(0, wall).checksum;
      harness.arena.play([{ kind: "crashed", tile: 100 }]);
      const shakes = [10, 10, 10].some((afterMs) => harness.survey(afterMs, wall).checksum !== steady);
      return { drifts, shakes };
    }),
  );
  expect(calm).toEqual({ drifts: false, shakes: false });
  expect(lively).toEqual({ drifts: true, shakes: true });
});

test("with flashes off, a struck tumor does not turn white", async () => {
  const [flashing, steady] = await page.evaluate(() => {
    const { board } = harness.raid;
    Object.assign(board.tiers, { 15: 2 });
    Object.assign(board.tumorHp, { 15: 4 });
    harness.look();
    const { x, y } = harness.arena.toScreen(2.5, 1.5);
    const face = { x: x - 8, y: y - 8, width: 16, height: 12 };
    return [false, true].map((noFlash) => {
      harness.arena.setSettings({ reducedMotion: true, noFlash, hitboxes: false });
      const before = harness.survey(3000, face).brightness;
      harness.arena.play([{ kind: "tumorDamaged", tile: 15, tier: 2, hp: 4 }]);
      return harness.survey(0, face).brightness - before;
    });
  });
  expect(flashing).toBeGreaterThan(80);
  expect(steady).toBeLessThan(30);
});

test("a reset drops waiting events and running effects", async () => {
  const result = await page.evaluate(() => {
    const { arena, heard } = harness;
    const blast = [{ kind: "blast", tile: 40, damage: 4 }] as const;
    arena.play(blast);
    harness.draw(16);
    const burning = arena.stats().particles > 0;
    heard.length = 0;
    arena.play(blast);
    arena.reset();
    harness.draw(16);
    return { burning, left: arena.stats().particles, heard };
  });
  expect(result).toEqual({ burning: true, left: 0, heard: [] });
});

test("names in any script and of any length never grow a texture", async () => {
  const [before, after] = await page.evaluate(() => {
    const bytes = harness.arena.stats().textureBytes;
    harness.unpainted(() => {
      for (let count = 0; count < 40; count++) {
        harness.extras = { names: [`勇者${count}`, `بطل 🗡️ ${count}`, "W".repeat(500), `Z${"\u0301".repeat(count)}`] };
        harness.arena.say(count % 6, "x".repeat(count * 100));
        harness.draw(16);
      }
    });
    return [bytes, harness.arena.stats().textureBytes];
  });
  expect(after).toBe(before);
});

test("every effect can be heard and none clips", async () => {
  const peaks = await page.evaluate(async () => {
    const found: Record<string, number> = {};
    for (const effect of harness.effects) {
      found[effect] = (await harness.listen({ effects: 1, music: 0 }, [effect], "silence")).peak;
    }
    return found;
  });
  expect(Object.entries(peaks).filter(([, peak]) => peak < 0.01 || peak > 1)).toEqual([]);
});

test("the volumes are separate, the music grows with the phase, and a din is limited", async () => {
  const heard = await page.evaluate(async () => {
    const { listen, effects } = harness;
    return {
      effectsOff: await listen({ effects: 0, music: 1 }, ["blast"], "silence"),
      musicOff: await listen({ effects: 1, music: 0 }, [], "phase1"),
      first: await listen({ effects: 0, music: 1 }, [], "phase1"),
      last: await listen({ effects: 0, music: 1 }, [], "phase3"),
      din: await listen({ effects: 1, music: 1 }, effects.toReversed(), "enraged"),
    };
  });
  expect([heard.effectsOff.peak, heard.musicOff.peak]).toEqual([0, 0]);
  expect(heard.first.level).toBeGreaterThan(0.005);
  expect(heard.last.level).toBeGreaterThan(heard.first.level * 1.1);
  expect(heard.din.peak).toBeLessThanOrEqual(1);
});
