import { expect, test } from "vitest";
import { bossWith, QUIET, story } from "../../testing/story.ts";
import { Button, Control, createRaid, defaultRules, fillRoles, ROLES, WEAPON_OF, WEAPONS } from "../index.ts";

const GIFTS = {
  bulwark: { range: 2, damageShare: 0.5 },
  sapper: { bonus: 2 },
  weaver: { guardShare: 0.02 },
  mender: { health: 7 },
};
const party = (roles, more = {}) =>
  story({ party: roles.length, loadouts: roles.map((role) => ({ role })), rules: { roles: GIFTS }, ...more });
const healths = ({ raid }) => raid.fighters.map(({ health }) => health);

test("seats without a choice get the roles that the party lacks, and each role brings its weapon", () => {
  const setup = { seed: 1, bossId: "gardener", difficulty: "easy", fighters: Array(4).fill({ control: Control.Bot }) };
  expect(createRaid(setup, defaultRules).fighters.map(({ role, weapon }) => [ROLES[role], WEAPONS[weapon]])).toEqual(
    Object.entries(WEAPON_OF),
  );
  expect(fillRoles([undefined, "bulwark", "bulwark", undefined])).toEqual(["sapper", "bulwark", "bulwark", "weaver"]);
});

test.each([
  ["softens hits on itself and on those beside it", ["mender", "bulwark", "sapper"], 100, [80, 80, 60]],
  ["adds nothing to another's gift", ["bulwark", "bulwark", "sapper"], 100, [80, 80, 60]],
  ["shelters nobody while it is down", ["mender", "bulwark", "sapper"], 0, [60, 0, 60]],
])("a bulwark %s", (_, roles, health, after) => {
  const tale = party(roles, { boss: bossWith({ at: "everyone", size: 0.3, damage: 40, shards: 0, toughness: 0 }) });
  tale.place(tale.raid.fighters[2], 5, 0.5);
  tale.raid.fighters[1].health = health;
  tale.until("hit");
  expect(healths(tale)).toEqual(after);
});

test("a sapper's lob is stronger, and nobody else's", () => {
  const tale = party(["sapper", "weaver"]);
  for (const fighter of tale.raid.fighters) fighter.satchel.push(3);
  tale.tick(...[0, 1].map(() => ({ buttons: Button.Lob, lobTile: tale.tile(1, 3) })));
  expect(Object.fromEntries(tale.raid.bombs.map(({ owner, damage }) => [owner, damage]))).toEqual({ 1: 5, 2: 3 });
});

test.each([
  ["weaver", 60],
  ["mender", 0],
])("a %s's three of a colour that is not weak strip %i of the guard", (role, amount) => {
  const tale = party([role, "weaver"], { board: "r r . r", boss: { ...QUIET, health: 1000 } });
  tale.swap([3, 0], [2, 0]);
  expect(tale.boss.maxHealth - tale.boss.health).toBe(amount);
});

test("a mender heals everyone who stands as each calm begins, unless it is down", () => {
  const tale = party(["mender", "sapper", "weaver", "bulwark"]);
  for (const [seat, health] of [50, 97, 0, 50].entries()) tale.raid.fighters[seat].health = health;
  tale.endTurn();
  expect(healths(tale)).toEqual([57, 100, 0, 57]);
  tale.me.health = 0;
  tale.endTurn();
  expect(healths(tale)).toEqual([0, 100, 0, 57]);
});
