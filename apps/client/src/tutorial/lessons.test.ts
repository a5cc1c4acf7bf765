import {
  angleOf,
  bestLobTile,
  blankInput,
  Control,
  Controls,
  createRaid,
  defaultRules,
  distanceBetween,
  heartDamageAt,
  isCalm,
  Outcome,
  REFUSALS,
  ROLES,
  resolveRules,
  ringRadius,
  step,
  swapsInReach,
  Threat,
  tileAt,
} from "@matchblade/sim";
import { expect, test, vi } from "vitest";
import { changeTips, tips } from "../codex/tip-store.ts";
import { device } from "../controls/controls.ts";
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
function tutorial({ rules = defaultRules, role = undefined, seed = 1 } = {}) {
  const fighters = [{ control: Control.Human, role }];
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
    const tap = raid.tick % 4 === 0;
    const wave = raid.warnings.find(({ threat }) => threat === Threat.Wave);
    if (says("marked gem")) return tap ? swap(marked.from, marked.to) : {};
    if (says("[bomb]")) return { bomb: tap, lobTile: bestLobTile(raid, me, rules) };
    if (says("under your feet")) return { leap: tap };
    if (says("Go to the boss")) return { ...(gap > 1.6 && walk), aim, attack: says("[attack]") };
    if (says("this ring") && wave && raid.tick >= wave.strikeTick) {
      return { leap: tap && distanceBetween(me, wave) - ringRadius(wave, raid.tick) < 1.4 };
    }
    return walk;
  }

  const log = [];
  const controls = new Controls();
  function tick(input = obey()) {
    const own = { ...blankInput(), seenTick: raid.tick, ...input };
    own.buttons = controls.buttons(raid, me, own, input, rules);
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

test.each(ROLES)("a %s who does as the cards say learns the whole loop, on any device", (role) => {
  for (const [seed, held] of ["keyboard", "gamepad", "touch"].entries()) {
    device.value = held as never;
    changeTips({ seen: [] });
    const { finish, count, raid } = tutorial({ role, seed });
    finish();
    expect(["setUp", "guardStripped", "clashBegan", "staggered", "bombLobbed"].filter((kind) => !count(kind))).toEqual(
      [],
    );
    expect(tips.value.seen).toEqual(expect.arrayContaining(["turns", "setUps", "weakColour", "guard", "waves"]));
    expect(raid.tick).toBeLessThan(90 * 20);
  }
});

test("under rules with no weak colour or set-ups it has no lesson on those", () => {
  const { finish, progress } = tutorial({ rules: resolveRules({ weakness: { turns: 0 }, board: { setUps: 0 } }) });
  expect(progress.lessons.map(({ id }) => id).join()).not.toMatch(/weak|set-up/);
  finish();
});

test("the calm waits for a pupil who takes a minute over a card", () => {
  const { raid, tick, count, finish } = tutorial();
  while (raid.tick < 60 * 20) tick({});
  expect([isCalm(raid), count("clashBegan"), count("reshuffle")]).toEqual([true, 0, 1]);
  finish();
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

test("a pupil too far away is told to come closer, and one whose lob falls short to make another bomb", () => {
  const { raid, me, until, words, tick, finish } = tutorial();
  until(() => words().includes("[bomb]"));
  raid.bombs.length = 0;
  me.satchel.length = 1;
  Object.assign(me, { x: 0.5, z: raid.board.height - 0.5 });
  tick({});
  expect(words()).toMatch(/closer/);
  tick({ bomb: true, lobTile: tileAt(raid.board, me.x + 1, me.z) });
  expect(words()).toMatch(/gem/i);
  finish();
});

/** What a newcomer does instead of reading, as the input for each tick of it. */
const SLIPS = {
  wanders: ({ raid }, roll) => ({
    moveX: (roll % 3) * 127 - 127,
    moveZ: ((roll >> 2) % 3) * 127 - 127,
    seenTick: raid.tick,
  }),
  leaps: ({ raid }, roll) => ({ moveX: roll % 2 ? 127 : -127, leap: raid.tick % 4 === 0 }),
  attacksAnywhere: ({ raid }, roll) => ({ aim: roll % 256, attack: raid.tick % 30 < 25 }),
  setsUpAnything: ({ raid, me, swap }) => swap(tileAt(raid.board, me.x, me.z), tileAt(raid.board, me.x, me.z) + 1),
  lobsAnywhere: ({ raid, me }, roll) => ({
    bomb: raid.tick % 4 === 0,
    lobTile: tileAt(raid.board, me.x, me.z) + [1, -1, 13, -13, 2, -26][roll % 6],
  }),
  swapsAnything: ({ raid, me, swap }, roll) => {
    const options = swapsInReach(raid, me, defaultRules);
    const option = options[roll % options.length];
    return option && !me.swapSpent ? swap(option.from, option.to) : {};
  },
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
  "marked gem": ({ raid, me }) => isCalm(raid) && !me.downed && !me.swapSpent,
  "It explodes": ({ raid }) => raid.bombs.some(({ tile }) => heartDamageAt(raid, tile, 99, defaultRules) > 0),
  "Walk onto": ({ raid, me }) => raid.bombs.some(({ lobbed }) => !lobbed) && !me.downed,
  "[attack]": ({ raid }) => !isCalm(raid),
  "[bomb]": ({ me }) => me.satchel.length > 0,
};
/** A card may be behind for as long as a scene takes to come, which is less than anyone takes to read it. */
const READING_TICKS = 4;

test("after any slips, the card is true, the game refuses nothing that it asks for, and it soon leads on", async () => {
  const slips = Object.values(SLIPS);
  const faults = new Set();
  for (let seed = 0; seed < 16; seed++) {
    device.value = ["keyboard", "touch"][seed % 2] as never;
    const pupil = tutorial({ seed, role: ROLES[(seed >> 1) % ROLES.length] });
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

test.each([
  [{ id: "break-its-guard" }, defaultRules, "break-its-guard"],
  [{ title: "Toss a minion" }, defaultRules, "match-three"],
  [{ id: "use-your-ability" }, defaultRules, "match-three"],
])("a stored %o opens", (stored, rules, expected) => {
  writeStored("lesson", { fightId: "stored", ...stored });
  const { lessons, index } = new TutorialProgress({ id: "stored", rules }, () => {});
  expect(lessons[index.value].id).toBe(expected);
});
