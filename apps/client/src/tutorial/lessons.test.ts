import {
  abilityRefusal,
  angleOf,
  Button,
  bestLobTile,
  blankInput,
  Control,
  createRaid,
  defaultRules,
  distanceBetween,
  heartDamageAt,
  Outcome,
  REFUSALS,
  ROLES,
  resolveRules,
  ringRadius,
  step,
  swapsInReach,
  Threat,
  tileAt,
  WEAPONS,
} from "@matchblade/sim";
import { expect, test, vi } from "vitest";
import { changeTips, tips } from "../codex/tip-store.ts";
import { device } from "../controls/controls.ts";
import { SwapAssist } from "../play/swap-assist.ts";
import { writeStored } from "../preferences/storage.ts";
import { TutorialProgress } from "./progress.ts";

// The controls listen to a window as they load.
vi.mock("../controls/controls.ts", () => ({ device: { value: "keyboard" } }));
vi.mock("../controls/prompt.tsx", () => ({ Prompt: () => null }));

let raids = 0;

function wordsOf(node): string {
  if (Array.isArray(node)) return node.map(wordsOf).join("");
  return typeof node === "object"
    ? node.props.action
      ? `[${node.props.action}]`
      : wordsOf(node.props.children)
    : node;
}

/** A tutorial in the simulation, with a pupil who does only what the card and the marks on the floor say. */
function tutorial({ rules = defaultRules, role = undefined, seed = 1, weapon = WEAPONS[0] } = {}) {
  const fighters = [{ weapon, control: Control.Human, role }];
  const raid = createRaid({ seed, bossId: "practice", difficulty: "normal", fighters }, rules);
  const [me] = raid.fighters;
  const commands = [];
  const progress = new TutorialProgress({ id: `raid${++raids}`, rules }, (scene) =>
    commands.push({ kind: "stage", seat: 0, scene }),
  );
  const lesson = () => progress.lessons[progress.index.value].id;
  const words = () => wordsOf(progress.task.value?.text ?? "");
  const swap = (swapFrom, swapTo) => ({
    swapFrom,
    swapTo,
    swapFromGem: raid.board.gems[swapFrom],
    swapToGem: raid.board.gems[swapTo],
  });

  function obey() {
    const { swap: marked, markers } = progress.task.value ?? {};
    const says = (text) => words().includes(text);
    const goal = markers?.[0] ?? me;
    const aim = angleOf(goal.x - me.x, goal.z - me.z);
    const gap = distanceBetween(me, goal) || 1;
    const walk = {
      aim,
      moveX: Math.round((127 * (goal.x - me.x)) / gap),
      moveZ: Math.round((127 * (goal.z - me.z)) / gap),
    };
    const tap = (button) => (raid.tick % 4 === 0 ? button : 0);
    const wave = raid.warnings.find(({ threat }) => threat === Threat.Wave);
    if (says("[takeSwap]")) return marked ? swap(marked.from, marked.to) : {};
    if (says("any two")) {
      const { from, to } = new SwapAssist(rules).offer(raid, me, me) ?? {};
      return from === undefined ? {} : swap(from, to);
    }
    if (says("[lob]")) return { buttons: tap(Button.Lob), lobTile: bestLobTile(raid, me, rules) };
    if (says("[pass]")) return { buttons: tap(Button.Pass) };
    if (says("[ability]")) return { buttons: tap(Button.Ability) };
    if (says("under your feet")) return { buttons: tap(Button.Jump) };
    if (says("let go")) return { aim, buttons: throwButtons(raid.tick % 40) };
    if (says("swing with")) return { ...(gap > 1.6 && walk), aim, buttons: tap(Button.Swing) };
    if (says("this ring") && wave && raid.tick >= wave.strikeTick) {
      return distanceBetween(me, wave) - ringRadius(wave, raid.tick) < 1.4 ? { buttons: tap(Button.Jump) } : {};
    }
    return walk;
  }

  const log = [];
  function tick(input = obey()) {
    const own = { ...blankInput(), seenTick: raid.tick, ...input };
    const events = [...step(raid, { commands: commands.splice(0), fighters: [[own]] })];
    log.push(...events);
    progress.watch(raid, events);
  }
  function until(isDone) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > 3000) throw new Error(`Stuck at "${words()}" in ${lesson()}, seed ${seed}`);
      tick();
    }
  }
  const finish = () => until(() => raid.outcome === Outcome.Victory);
  const count = (kind) => log.filter((event) => event.kind === kind).length;
  return { raid, me, progress, lesson, words, tick, until, finish, count, log, swap };
}

function throwButtons(ticks) {
  return ticks < 25 ? Button.Charge : 0;
}

test.each(ROLES)("a %s who does as the cards say learns the whole loop, on any device", (role) => {
  for (const [seed, held] of ["keyboard", "gamepad", "touch"].entries()) {
    device.value = held as never;
    changeTips({ seen: [] });
    const { finish, count, raid } = tutorial({ role, seed });
    finish();
    expect(["bombStrengthened", "staggered", "abilityUsed", "tumorLayerBroken"].filter((kind) => !count(kind))).toEqual(
      [],
    );
    expect(tips.value.seen).toEqual(expect.arrayContaining([role, "weakColour", "guard", "bombs", "waves"]));
    expect(raid.tick).toBeLessThan(90 * 20);
  }
});

test("under rules with no weak colour it has no lesson on that", () => {
  const { finish, progress } = tutorial({ rules: resolveRules({ weakness: { turns: 0 } }) });
  expect(progress.lessons.map(({ id }) => id).join()).not.toMatch(/strengthen/);
  finish();
  expect(tutorial().progress.lessons.length).toBeLessThanOrEqual(9);
});

test("it can be finished from any lesson, after skipping those before, and ends with one blast", () => {
  for (const skipped of tutorial().progress.lessons.keys()) {
    const { progress, until, lesson, finish, count } = tutorial({ seed: skipped, role: ROLES[skipped % ROLES.length] });
    while (progress.index.value < skipped) progress.next();
    until(() => lesson() === "finish-it");
    const lobs = count("bombLobbed");
    finish();
    expect(count("bombLobbed") - lobs).toBeLessThanOrEqual(1);
  }
});

test("a pupil too far away is told to come closer, and one whose lob falls short to fetch it", () => {
  const { raid, me, until, words, tick, finish } = tutorial();
  until(() => words().includes("[lob]"));
  Object.assign(me, { x: 0.5, z: raid.board.height - 0.5 });
  tick({});
  expect(words()).toMatch(/closer/);
  tick({ buttons: Button.Lob, lobTile: tileAt(raid.board, me.x + 1, me.z) });
  expect(words()).toMatch(/missed/);
  finish();
});

test("soulfire that missed throws have spent comes back, for the throw and for the ability", () => {
  const { me, until, lesson, tick, words } = tutorial();
  for (const cue of ["let go", "[ability]"]) {
    until(() => words().includes(cue));
    const id = lesson();
    for (let ticks = 0; ticks < 5; ticks++) tick({});
    me.soulfire = 0;
    for (let ticks = 0; ticks < 45; ticks++) tick({});
    expect([lesson(), me.soulfire]).toEqual([id, defaultRules.fighter.soulfire.max]);
  }
});

/** What a newcomer does instead of reading, as the input for each tick of it. */
const SLIPS = {
  wanders: ({ raid }, roll) => ({
    moveX: (roll % 3) * 127 - 127,
    moveZ: ((roll >> 2) % 3) * 127 - 127,
    seenTick: raid.tick,
  }),
  dashes: ({ raid }, roll) => ({ moveX: roll % 2 ? 127 : -127, buttons: raid.tick % 4 ? 0 : Button.Dash }),
  throwsWide: ({ raid }, roll) => ({ aim: roll % 256, buttons: throwButtons(raid.tick % 30) }),
  lobsAnywhere: ({ raid, me }, roll) => ({
    buttons: raid.tick % 4 ? 0 : Button.Lob,
    lobTile: tileAt(raid.board, me.x, me.z) + [1, -1, 13, -13, 2, -26][roll % 6],
  }),
  swapsAnything: ({ raid, me, swap }, roll) => {
    const options = swapsInReach(raid, me, defaultRules);
    const option = options[roll % options.length];
    return option && !me.swapSpent ? swap(option.from, option.to) : {};
  },
  pressesEverything: ({ raid }) => ({
    buttons: [Button.Ability, Button.Pass, Button.Action, Button.Jump, Button.Swing, 0][raid.tick % 6],
  }),
  skips: ({ progress }, _roll, ticks) => {
    if (ticks === 0 && progress.index.value < progress.lessons.length - 1) progress.next();
    return {};
  },
  isHurt: ({ me }) => {
    if (!me.downed) Object.assign(me, { health: 1, shards: 0, toughness: 0 });
    return {};
  },
  waits: () => ({}),
};

/** Claims on a card, and whether each is so. */
const CLAIMS = {
  "marked gem": ({ progress, me }) => progress.task.value.swap !== undefined && !me.downed,
  "is spent": ({ me }) => me.swapSpent,
  "It missed": ({ raid }) => raid.bombs.some(({ tile }) => heartDamageAt(raid, tile, 99, defaultRules) === 0),
  "Walk onto": ({ raid, me }) => raid.bombs.length > 0 && !me.downed,
  "Tumors block": ({ raid }) => raid.board.tiers.some((tier) => tier > 0),
  "[ability]": ({ raid, me }) => abilityRefusal(raid, me, defaultRules) === undefined,
  "let go": ({ me }) => me.soulfire >= defaultRules.throws.soulfire && !me.downed,
};
/** A card may be behind for as long as a scene takes to come, which is less than anyone takes to read it. */
const READING_TICKS = 4;

test("after any slips, the card is true, the game refuses nothing that it asks for, and it soon leads on", async () => {
  const slips = Object.values(SLIPS);
  const faults = new Set();
  for (let seed = 0; seed < 32; seed++) {
    device.value = ["keyboard", "touch"][seed % 2] as never;
    const pupil = tutorial({ seed, role: ROLES[(seed >> 1) % ROLES.length], weapon: WEAPONS[(seed >> 3) % 2] });
    const { raid, lesson, words, log } = pupil;
    const fault = (what) => faults.add(`seed ${seed}, ${lesson()}: "${words()}" ${what}`);
    let [readTicks, falseTicks] = [0, 0];
    function tick(input = undefined) {
      const said = words();
      pupil.tick(input);
      readTicks = words() === said && input === undefined ? readTicks + 1 : 0;
      const isFalse = Object.entries(CLAIMS).some(([claim, isSo]) => words().includes(claim) && !isSo(pupil));
      falseTicks = isFalse ? falseTicks + 1 : 0;
      if (falseTicks > READING_TICKS) fault("is not so");
    }
    let roll = seed + 1;
    function next() {
      roll = (roll * 48271) % 2147483647;
      return roll >> 4;
    }
    const isOver = () => raid.outcome !== Outcome.Running;

    for (let round = 0; round < 30 && !isOver(); round++) {
      const [slip, how, length] = [slips[next() % slips.length], next(), 10 + (next() % 110)];
      for (let ticks = 0; ticks < length && !isOver(); ticks++) tick(slip(pupil, how, ticks));
      // Every few rounds the pupil reads on to the lesson's end. In the others they slip again first.
      const readsOn = round % 3 === 2;
      const [started, endTick] = [lesson(), raid.tick + (readsOn ? 500 : next() % 60)];
      while (raid.tick < endTick && lesson() === started && !isOver()) {
        const before = log.length;
        tick();
        const refused = log.slice(before).find(({ kind }) => kind === "refused");
        if (refused && readTicks > READING_TICKS) fault(`met ${REFUSALS[refused.reason]}`);
      }
      if (readsOn && lesson() === started && !isOver()) fault("leads nowhere");
    }
    if (raid.outcome === Outcome.Wiped) fault("was lost");
  }
  expect([...faults]).toEqual([]);
});

test("a Bulwark who tried the ability just before its lesson can use it when told to", () => {
  const { raid, me, until, lesson, tick, count } = tutorial({ role: "bulwark" });
  until(() => lesson() === "use-your-ability");
  me.abilityEndTick = raid.tick;
  for (let ticks = 0; ticks < 10; ticks++) tick();
  expect(count("abilityUsed")).toBe(1);
});

test.each([
  [{ title: "Bomb its heart" }, defaultRules, "bomb-its-heart"],
  [{ title: "Toss a minion" }, defaultRules, "use-your-ability"],
  [{ id: "a-match-of-seven" }, defaultRules, "finish-it"],
  [{ id: "constructor" }, defaultRules, "move"],
])("a stored %o opens", (stored, rules, expected) => {
  writeStored("lesson", { fightId: "stored", ...stored });
  const { lessons, index } = new TutorialProgress({ id: "stored", rules }, () => {});
  expect(lessons[index.value].id).toBe(expected);
});
