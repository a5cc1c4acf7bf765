import {
  angleOf,
  Button,
  blankInput,
  Control,
  Controls,
  createRaid,
  defaultRules,
  Outcome,
  step,
  tileAt,
} from "@matchblade/sim";
import { bossWith, CALM, story } from "@matchblade/sim/story";
import { beforeEach, describe, expect, test } from "vitest";
import { snapshot } from "../../testing/arena/snapshot.ts";
import { changeTips } from "../codex/tip-store.ts";
import { Coach, STUCK_TICKS } from "./coach.ts";
import { MistakeWatch } from "./mistakes.ts";

beforeEach(() => changeTips({ seen: [] }));

/** Plays a raid by doing what the coach shows, and nothing else. */
function obey(setup, { ticks = 3000, does = (_demo) => true } = {}) {
  const wanted = { seed: 1, bossId: "gardener", difficulty: "easy", fighters: [{ control: Control.Human }], ...setup };
  const raid = createRaid(wanted, defaultRules);
  const coach = new Coach(raid.rules, 0, raid.rules.journey[raid.journeyId]);
  const controls = new Controls();
  const [me] = raid.fighters;
  const shown: string[] = [];
  const events = [];
  while (raid.outcome === Outcome.Running && raid.tick < ticks) {
    const demo = coach.demo && does(coach.demo) ? coach.demo : undefined;
    const input = { ...blankInput(), seenTick: raid.tick };
    if (demo?.pair) {
      const { from, to } = demo.pair;
      const { gems } = raid.board;
      Object.assign(input, { swapFrom: from, swapTo: to, swapFromGem: gems[from], swapToGem: gems[to] });
    } else if (demo?.target) {
      const [x, z] = [demo.target.x - me.x, demo.target.z - me.z];
      const pace = demo.action === "move" ? 127 / Math.hypot(x, z) : 0;
      Object.assign(input, { moveX: Math.round(x * pace), moveZ: Math.round(z * pace), aim: angleOf(x, z) });
      input.lobTile = tileAt(raid.board, demo.target.x, demo.target.z);
    }
    const presses = { attack: demo?.action === "attack", bomb: demo?.action === "bomb", leap: Boolean(demo?.isNow) };
    input.buttons = controls.buttons(raid, me, input, presses, raid.rules);
    const happened = step(raid, { commands: [], fighters: [[input]] });
    events.push(...happened);
    coach.watch(snapshot(raid), happened);
    shown.push(coach.demo?.action ?? "");
  }
  return { raid, shown, actions: shown.filter((action, at) => action && action !== shown[at - 1]), events };
}

describe("the coach", () => {
  test.each([1, 2, 3])("leads a player through the first fight to a win, on board %i", (seed) => {
    const { raid, actions } = obey({ journey: "bomb", seed });
    expect(raid.outcome).toBe(Outcome.Victory);
    expect(actions.slice(0, 3)).toEqual(["swap", "move", "bomb"]);
    expect(new Set(actions)).toEqual(new Set(["swap", "move", "bomb"]));
  });

  test("shows a new move twice, and after that only to a player who is stuck", () => {
    const { shown } = obey({ journey: "bomb" }, { ticks: 700 });
    const waits = shown.flatMap((action, tick) => (action === "bomb" ? tick - shown.lastIndexOf("move", tick) : []));
    expect(waits.slice(0, 3).map((ticks) => ticks > STUCK_TICKS)).toEqual([false, false, true]);
  });

  test.each([
    ["guard", "hit"],
    ["tumors", "thrown"],
    ["fours", "bombMade"],
    ["minions", "tossed"],
  ])("shows the move that %s brings", (journey, kind) => {
    const { events } = obey({ journey }, { ticks: 900 });
    expect(events.filter((event) => event.kind === kind && event.target !== 1)).not.toEqual([]);
  });

  test.each([
    ["dodge", "move"],
    ["wave", "leap"],
  ])("shows how to escape in %s", (journey, action) => {
    changeTips({ seen: ["swap", "pocket", "lob", "attack", "four"].map((move) => `move:${move}`) });
    expect(obey({ journey }, { ticks: 700, does: () => false }).actions).toContain(action);
  });

  test("reminds a player of the basics in the early fights, and then leaves them to it", () => {
    obey({ journey: "bomb" }, { ticks: 200 });
    const firstSwap = (journey) => obey({ journey }, { ticks: 200 }).shown.indexOf("swap");
    expect([firstSwap("dodge") >= STUCK_TICKS, firstSwap("tumors")]).toEqual([true, -1]);
  });

  test("teaches a friend's guest the basics in an ordinary raid, and never again", () => {
    expect(obey({}, { ticks: 1200 }).actions).toEqual(expect.arrayContaining(["swap", "move", "attack"]));
    expect(obey({}, { ticks: 200 }).actions).not.toContain("swap");
  });
});

describe("a mistake is told from the others:", () => {
  /** Hands every tick of a story to a watch, and returns the mistakes that it finds. */
  function watched(options) {
    const tale = story(options);
    const watch = new MistakeWatch();
    const found = [];
    const { step: stepTale } = tale;
    tale.step = (inputs) => {
      const events = stepTale(inputs);
      const view = snapshot(tale.raid);
      const mistake = watch.watch({ view, fighter: view.fighters[0], rules: tale.rules, events });
      if (mistake) found.push(mistake);
      return events;
    };
    tale.tick();
    return { tale, found, ids: () => found.map(({ id }) => id) };
  }

  function faceWave(leapAt?: number) {
    const { tale, ids } = watched({ boss: bossWith({ pattern: "wave", size: 20, speed: 0.3 }) });
    tale.place(tale.me, 7.5, 5.5);
    tale.warning();
    const start = tale.raid.tick;
    for (let tick = 0; tick < 100; tick++) tale.tick({ buttons: tick === leapAt ? Button.Jump : 0 });
    return { ids: ids(), hitAt: tale.events("hit")[0]?.tick - start - 1 };
  }

  test("a leap that is early, late, or not made, and none for one in time", () => {
    const { ids, hitAt } = faceWave();
    expect(ids).toEqual(["noLeap"]);
    expect([-11, -3, 3].map((ticks) => faceWave(hitAt + ticks).ids)).toEqual([["leaptEarly"], [], ["leaptLate"]]);
  });

  test.each([
    ["stoodInRed", () => ({})],
    ["leftTooLate", (left) => ({ moveX: left < 4 ? 127 : 0 })],
    ["leaptInRed", (left) => ({ buttons: left === 4 ? Button.Jump : 0 })],
    ["walkedIn", (left) => ({ moveX: left > 12 ? 127 : -127 })],
    [undefined, () => ({ moveX: 127 })],
  ])("in a red shape, %s", (id, inputWith) => {
    const { tale, ids } = watched({ boss: bossWith({ pattern: "slam", at: "everyone", size: 1.5, windupTicks: 26 }) });
    tale.place(tale.me, 2.5, 4.5);
    const { strikeTick } = tale.warning();
    while (tale.raid.tick < strikeTick + 2) tale.tick(inputWith(strikeTick - tale.raid.tick));
    expect(ids()).toEqual(id ? [id] : []);
  });

  test("a swap that matches nothing, is too far, or is a second match, each at its gem", () => {
    const { tale, found } = watched({ board: "r r . r\n. . . .\nr r . r", rules: { ...CALM, board: { setUps: 0 } } });
    tale.swap([0, 1], [1, 1]);
    tale.swap([9, 1], [10, 1]);
    tale.swap([3, 0], [2, 0]);
    tale.swap([2, 2], [3, 2]);
    expect(found.map(({ id, at }) => [id, at.x, at.z])).toEqual([
      ["noMatch", 0.5, 1.5],
      ["outOfReach", 9.5, 1.5],
      ["secondMatch", 2.5, 2.5],
    ]);
  });

  test.each([
    ["bombLeft", [3, 3], false, false],
    ["lobMissed", [3, 3], true, false],
    ["lobTooEarly", [12, 8], true, true],
    [undefined, [12, 8], true, false],
  ])("a bomb, %s", (id, [column, row], lobbed, warded) => {
    const { tale, ids } = watched({});
    tale.bomb(column, row, 3, { owner: 1, lobbed, fuseTurns: 1 });
    tale.boss.warded = warded;
    tale.endTurn();
    expect(ids()).toEqual(id ? [id] : []);
  });

  test("a circle that nobody stood in", () => {
    const { tale, ids } = watched({ boss: bossWith({ pattern: "soak" }) });
    tale.until("partyHit");
    expect(ids()).toEqual(["soakEmpty"]);
  });
});
