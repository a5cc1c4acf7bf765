import { describe, expect, test } from "vitest";
import { bossWith, STILL, story } from "../../testing/story.ts";
import { Button, fillRoles, ROLES } from "../index.ts";

const ABILITY = { buttons: Button.Ability };
const party = (roles, more = {}) =>
  story({ party: roles.length, loadouts: roles.map((role) => ({ role })), rules: STILL, ...more });

test("seats without a choice get the roles that the party lacks", () => {
  expect(story({ party: 4 }).raid.fighters.map(({ role }) => ROLES[role])).toEqual(ROLES);
  expect(fillRoles([undefined, "bulwark", "bulwark", undefined])).toEqual(["sapper", "bulwark", "bulwark", "weaver"]);
});

describe("an ability", () => {
  test("is paid for, and gives a little to teammates of other roles only", () => {
    const tale = party(["weaver", "weaver", "mender"]);
    const { form, soulfire, sharedForm, sharedSoulfire } = tale.rules.roles;
    for (const friend of tale.raid.fighters.slice(1)) Object.assign(friend, { form: 0, soulfire: 0 });
    tale.tick(ABILITY);
    expect(tale.raid.fighters.map((fighter) => [fighter.form, fighter.soulfire])).toEqual([
      [10 - form, 100 - soulfire],
      [0, 0],
      [sharedForm, sharedSoulfire],
    ]);
  });

  test.each([
    ["mender", { form: 1 }, "abilityNoForm"],
    ["mender", { soulfire: 1 }, "abilityNoSoulfire"],
    ["sapper", { satchel: [3] }, "abilityNoBombs"],
    ["weaver", { freeSwap: true }, "abilityAtWork"],
    ["bulwark", { abilityEndTick: 50 }, "abilityAtWork"],
  ])("of a %s with %j is refused, and costs nothing", (role, state, reason) => {
    const tale = party([role]);
    const { form, soulfire } = Object.assign(tale.me, state);
    tale.tick(ABILITY);
    expect([tale.refusals(), tale.me.form, tale.me.soulfire]).toEqual([[reason], form, soulfire]);
  });
});

describe("a bulwark", () => {
  test("draws the boss, and softens hits on itself and on those nearby", () => {
    const slam = { at: "everyone", size: 0.3, damage: 40, shards: 0, toughness: 0 };
    const tale = party(["mender", "bulwark", "sapper", "weaver"], { boss: bossWith(slam) });
    tale.place(tale.raid.fighters[2], 5, 0.5);
    tale.tick({}, ABILITY);
    tale.until("hit");
    const shielded = 100 - 40 * tale.rules.roles.bulwark.damageShare;
    expect(tale.boss.targetSeat).toBe(1);
    expect(tale.raid.fighters.map(({ health }) => health)).toEqual([shielded, shielded, 60, 60]);
  });

  test("must let the boss rest after any bulwark has drawn it", () => {
    const tale = party(["bulwark", "bulwark"]);
    const { ticks, restTicks } = tale.rules.roles.bulwark;
    tale.tick(ABILITY);
    expect(tale.until("abilityUsed", {}, ABILITY).tick).toBe(1 + ticks + restTicks);
    expect(new Set(tale.refusals())).toEqual(new Set(["abilityTooSoon"]));
  });
});

test.each([
  [
    [8, 2, 1],
    [9, 8],
  ],
  [[8, 8], [16]],
])("a sapper merges %j into %j", (satchel, merged) => {
  const tale = party(["sapper"]);
  tale.me.satchel = satchel;
  tale.tick(ABILITY);
  expect(tale.me.satchel).toEqual(merged);
});

test("a weaver's swap needs no match and leaves the turn's swap, so a match can be built", () => {
  const tale = party(["weaver"], { board: "r r . . r" });
  tale.tick(ABILITY);
  const { revision } = tale.raid.board;
  tale.swap([4, 0], [3, 0]);
  expect([tale.mark(3, 0), tale.me.swapSpent, tale.me.freeSwap]).toEqual(["r", false, false]);
  expect(tale.raid.board.revision).not.toBe(revision);
  tale.swap([3, 0], [2, 0]);
  expect([tale.events("match").length, tale.me.swapSpent]).toEqual([1, true]);
});

test("a mender heals those in range, and raises the nearest of the fallen at once", () => {
  const tale = party(["mender", "sapper", "weaver", "bulwark"]);
  const [me, near, next, far] = tale.raid.fighters;
  tale.place(next, 3.3, 0.5);
  for (const [fighter, health] of [
    [me, 50],
    [near, 0],
    [next, 0],
    [far, 50],
  ])
    fighter.health = health;
  tale.tick();
  tale.tick(ABILITY);
  expect(tale.raid.fighters.map(({ health }) => health)).toEqual([50 + tale.rules.roles.mender.health, 40, 0, 50]);
});
