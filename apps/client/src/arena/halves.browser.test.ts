/** What a player sees and hears of a turn's two halves, and of what their teammates do in them. */
import { Control, HitCause, ROLES, swapsNear } from "@matchblade/sim";
import { launchChromium } from "@matchblade/testing";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { openHarness } from "../../testing/arena/open-harness.ts";

let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  browser = await launchChromium();
  ({ page, errors } = await openHarness(browser, { viewport: { width: 360, height: 300 } }));
});
afterAll(() => browser.close());
afterEach(() => expect(errors.splice(0)).toEqual([]));

// Each test starts in a calm, with the whole party in a heap behind the boss.
beforeEach(() =>
  page.evaluate(() => {
    harness.arena.setSettings({ reducedMotion: true, noFlash: false, hitboxes: false });
    harness.begin({ bossId: "brood", people: 4, rules: { turns: { calmTicks: 80 }, board: { swapReachSteps: 3 } } });
    const { boss, fighters } = harness.raid;
    Object.assign(boss, { x: 6.5, z: 5.9 });
    for (const fighter of fighters) Object.assign(fighter, { x: 6.5, z: 4.5 + fighter.seat * 0.02 });
    harness.extras = { local: { ...fighters[0], aim: 0 } };
    harness.look();
    harness.heard.length = 0;
  }),
);

test("in the calm no body, bomb, number or word changes the middle of any gem", async () => {
  const covered = await page.evaluate(() => {
    const { raid, arena } = harness;
    const { board, boss, fighters } = raid;
    const middles = () => {
      harness.look();
      harness.draw(200);
      return board.gems.map((_, tile) =>
        String(harness.colourAt((tile % board.width) + 0.5, Math.floor(tile / board.width) + 0.5)),
      );
    };
    const tile = 4 * board.width + 7;
    raid.bombs.push({ id: 90, tile, damage: 12, fuseTurns: 1, lobbed: false, owner: 1 });
    arena.say(0, "No bomb in your satchel");
    arena.say(1, "Thanks!");
    arena.play([
      { kind: "heartHit", amount: 12, spared: 1, tile } as any,
      { kind: "guardStripped", amount: 300, tile },
      { kind: "healed", by: 2, target: 1, health: 5 },
    ]);
    harness.draw();
    const crowded = middles();
    raid.bombs = [];
    for (const creature of [boss, ...fighters]) creature.x = -20;
    arena.reset();
    const bare = middles();
    return [...board.gems.keys()].filter((at) => board.gems[at] > 0 && crowded[at] !== bare[at]);
  });
  expect(covered).toEqual([]);
});

test("gems in reach are lit in the calm and for the fallen, and dim in the clash, whose signal sets the edge alight", async () => {
  const seen = await page.evaluate(() => {
    const { raid, arena } = harness;
    raid.board.gems.fill((raid.boss.weakGem % 5) + 1);
    raid.boss.x = 10.5;
    const at = (tick: number) => {
      raid.tick = tick;
      arena.reset();
      harness.look();
      harness.draw();
      const light = (x: number, z: number) => Math.max(...harness.colourAt(x, z));
      return { near: light(5.5, 4.5), far: light(0.5, 7.5), edge: harness.colourAt(0.05, 4)[0] };
    };
    const { calmEndTick } = raid.turn;
    const [calm, signal, clash] = [0, calmEndTick - 1, calmEndTick + 40].map(at);
    raid.fighters[0].downed = true;
    return { calm, signal, clash, fallen: at(calmEndTick + 40) };
  });
  expect(seen.calm.near).toBeGreaterThan(seen.calm.far * 1.4);
  expect(seen.calm.near).toBeGreaterThan(seen.clash.near * 1.4);
  expect(seen.fallen.near).toBe(seen.calm.near);
  expect(seen.signal.edge).toBeGreaterThan(Math.max(seen.calm.edge, seen.clash.edge) + 60);
});

test("in the clash a heap hides neither the player, nor an attack's edge, nor a bomb behind a fighter", async () => {
  const seen = await page.evaluate(() => {
    const { raid, arena } = harness;
    raid.turn.calmEndTick = 0;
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
    const bomb = { id: 91, tile: 3 * raid.board.width + 6, damage: 4, fuseTurns: 1, lobbed: false, owner: 1 };
    return {
      edge: shows(7, 5.1, 0, () => raid.warnings.push(circle as any)),
      bombBehindOwn: shows(7, 4.17, 0.2, () => raid.bombs.push(bomb)),
      fighter: shows(6.5, 4.5, 0.95, () => Object.assign(harness.extras.local!, { x: 3 })),
      bombBehindFriends: shows(6.5, 3.62, 0.35, () => raid.bombs.pop()),
    };
  });
  expect(seen).toEqual({ edge: true, bombBehindOwn: true, fighter: true, bombBehindFriends: true });
});

test("a friend's picked-up gem, a bot's offer and a set-up each have a look and a sound", async () => {
  const board = await page.evaluate(() => harness.raid.board);
  const [{ from, to }] = swapsNear(board, 0, 99);
  const { looks, heard } = await page.evaluate(
    ({ from, to, Bot }) => {
      const friend = harness.raid.fighters[1];
      const look = (change: object) => {
        Object.assign(friend, change);
        harness.arena.reset();
        harness.look();
        return harness.survey().checksum;
      };
      const looks = [{}, { focusTile: from }, { control: Bot }].map(look);
      look({ focusTile: -1 });
      harness.arena.play([
        { kind: "swap", by: 2, from, to },
        { kind: "setUp", by: 2 },
      ]);
      harness.draw();
      return { looks: [...looks, harness.survey(500).checksum], heard: harness.heard };
    },
    { from, to, Bot: Control.Bot },
  );
  expect(new Set(looks).size).toBe(4);
  expect(heard).toEqual(["focus", "offer", "swap", "setUp"]);
});

test("each role's gift and a bot's handed bomb are heard, but not the same events from anyone else", async () => {
  const heard = await page.evaluate(
    ({ roles, Enemy, Bot }) => {
      const { fighters, board } = harness.raid;
      const tile = board.width + 1;
      const hear = (events: object[], change: object) => {
        for (const fighter of fighters) Object.assign(fighter, { role: -1, control: 0 });
        Object.assign(fighters[1], change);
        harness.look();
        harness.heard.length = 0;
        harness.arena.play(events as any);
        harness.unpainted(() => harness.draw());
        return [...harness.heard];
      };
      const extra = (events: object[], change: object) => {
        const plain = hear(events, {});
        return hear(events, change).filter((effect) => !plain.includes(effect));
      };
      const gifts: Record<string, object[]> = {
        bulwark: [{ kind: "hit", by: 5, target: 1, cause: Enemy, shards: 0, toughness: 0, health: 9 }],
        sapper: [
          { kind: "bombLobbed", by: 2, bomb: 9, tile },
          { kind: "bombStrengthened", by: 2, bomb: 9, gain: 1, damage: 5 },
        ],
        weaver: [
          { kind: "match", by: 2, tile, gem: 1, size: 3, cascade: 0 },
          { kind: "guardStripped", amount: 9, tile },
        ],
        mender: [{ kind: "turnEnded" }, { kind: "healed", by: 2, target: 1, health: 4 }],
      };
      return [
        ...roles.map((name, role) => extra(gifts[name], { role })),
        extra([{ kind: "bombTaken", by: 1, tile, damage: 4 }], { control: Bot, x: 1.5, z: 1.5 }),
      ];
    },
    { roles: ROLES, Enemy: HitCause.Enemy, Bot: Control.Bot },
  );
  expect(heard).toEqual([["shield"], ["strengthen"], ["weave"], ["mend"], ["handed"]]);
});

test("a big match, a stagger and the last blow light the floor from afar, and stand still under reduced motion", async () => {
  const events = [
    { kind: "match", by: 2, tile: 70, gem: 1, size: 3, cascade: 0 },
    { kind: "match", by: 2, tile: 70, gem: 1, size: 5, cascade: 0 },
    { kind: "staggered" },
    { kind: "ended", outcome: 1 },
  ];
  const seen = await page.evaluate((all) => {
    const { raid, arena } = harness;
    raid.turn.calmEndTick = 0;
    harness.look();
    const area = { ...arena.toScreen(2.5, 2.5), width: 20, height: 80 };
    return all.map((event) => {
      arena.reset();
      const before = harness.survey(0, area).checksum;
      arena.play([event as any]);
      harness.unpainted(() => harness.draw());
      const [first, second] = [550, 100].map((afterMs) => harness.survey(afterMs, area).checksum);
      return { shows: first !== before, moves: first !== second };
    });
  }, events);
  expect(seen).toEqual([false, true, true, true].map((shows) => ({ shows, moves: false })));
});

test("a fight is loud enough and never clips, its calms are quieter, and every horn stands out", async () => {
  const heard = await page.evaluate(() => {
    harness.begin({
      bossId: "charger",
      people: 4,
      rules: { turns: { calmTicks: 80, stretchTicks: 60, clashTicks: 90 } },
    });
    return harness.listenToFight(500);
  });
  expect(heard.peak).toBeLessThan(-0.5);
  expect(heard.level).toBeGreaterThan(-30);
  expect(heard.level).toBeLessThan(-14);
  expect(heard.calm).toBeLessThan(heard.clash);
  expect(heard.horn).toBeGreaterThan(heard.clash + 3);
  expect(heard.hornRises.length).toBeGreaterThan(1);
  expect(Math.min(...heard.hornRises, ...heard.hornRisesOnPhone)).toBeGreaterThan(3);
});
