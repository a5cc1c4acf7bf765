import { dropBomb, explode } from "../bombs/fuses.ts";
import { giveBomb, strengthen, strengthenLobbed } from "../bombs/satchel.ts";
import { heal } from "../combat/aspects.ts";
import { pierce } from "../combat/wounds.ts";
import { roundCenti } from "../math/numbers.ts";
import type { Role } from "../rules/kit.ts";
import type { StockRelic } from "../rules/relic-ids.ts";
import type { FighterChanges } from "../rules/relic-rules.ts";
import { BOSS_ID, Gem, Swing, TICKS_PER_SECOND } from "../state/codes.ts";
import type { Fighter, Warning } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { type Hooks, type Raid, rulesOf } from "../state/state.ts";

interface RelicDefinition {
  /** All but the hooks become its settings, under `rules.relics`. */
  name: string;
  blurb: string;
  amount?: number;
  restTicks?: number;
  changes?: FighterChanges;
  /** Each returns whether it acted, which shows the relic to the players and begins its rest. */
  hooks: Hooks;
}

/** No relic raises a bomb past this. */
const MAX_BOMB = 12;
/** Longer than any fight. Rests end with the fight. */
const ONCE_A_FIGHT = 60_000;
const KEYSTONE_BOMB = 6;
const GHOST_TICKS = 14;
/** A bomb's second blast has no id, so that it sets off no third. */
const ECHO_ID = 0;

function sharpen(raid: Raid, owner: Fighter, amount: number): boolean {
  return strengthen(raid, owner, Math.round(amount), MAX_BOMB);
}

/** The stock relics, by id. */
export const RELIC_DEFINITIONS: Record<StockRelic, RelicDefinition> = {
  flint: {
    name: "Flint",
    blurb: "Even three of the weak colour leave a bomb, of {amount}.",
    amount: 3,
    hooks: {
      onMatch: (raid, { id }, { gem, tile, tiles }, amount) =>
        gem === raid.boss.weakGem && tiles.length === 3 && dropBomb(raid, tile, Math.ceil(amount), id),
    },
  },
  hourglass: {
    name: "Hourglass",
    blurb: "A match of five or more also pockets a bomb of {amount}.",
    amount: 3,
    hooks: {
      onMatch: (raid, owner, { tile, tiles }, amount) => tiles.length >= 5 && giveBomb(raid, owner, amount, tile),
    },
  },
  lodestone: {
    name: "Lodestone",
    blurb: "The bombs that you make fly to your satchel, stronger by {amount}.",
    amount: 1,
    hooks: {
      onBombMade(raid, owner, bomb, amount) {
        if (!raid.bombs.includes(bomb)) return false;
        raid.bombs.splice(raid.bombs.indexOf(bomb), 1);
        return giveBomb(raid, owner, bomb.damage + amount, bomb.tile);
      },
    },
  },
  stormglass: {
    name: "Stormglass",
    blurb: "Lightning strikes the guard, and every minion, for {amount} with each gem that you match.",
    amount: 36,
    hooks: {
      onMatch(raid, owner, { tiles }, amount) {
        const targets = [raid.boss, ...raid.minions].filter(({ health }) => health > 0);
        for (const target of targets) pierce(raid, target, amount * tiles.length, owner.id, HitCause.Blast);
        return targets.length > 0;
      },
    },
  },
  bloodstone: {
    name: "Bloodstone",
    blurb: "Each red gem that you match heals the whole party by {amount}.",
    amount: 8,
    hooks: {
      onMatch: (raid, owner, { gem, tiles }, amount) =>
        gem === Gem.Health &&
        raid.fighters.filter((friend) => heal(raid, owner, friend, amount * tiles.length)).length > 0,
    },
  },
  whetstone: {
    name: "Whetstone",
    blurb: "The fifth swing of a combo adds {amount} to your weakest bomb, once in {rest} seconds.",
    amount: 3,
    restTicks: 100,
    hooks: {
      onHit: (raid, owner, { cause }, amount) =>
        cause === HitCause.Melee && owner.combo % 5 === 4 && sharpen(raid, owner, amount),
    },
  },
  leech: {
    name: "Leech Fang",
    blurb: "Your blade drinks {amount} health from what it hits, once in {rest} seconds.",
    amount: 7,
    restTicks: 60,
    hooks: { onHit: (raid, owner, { cause }, amount) => cause === HitCause.Melee && heal(raid, owner, owner, amount) },
  },
  heel: {
    name: "Iron Heel",
    blurb: "Leap, and attack as you fall: a down air on the boss pockets a bomb of {amount}, once in {rest} seconds.",
    amount: 2,
    restTicks: 400,
    hooks: {
      onHit: (raid, owner, { target, cause }, amount) =>
        cause === HitCause.Melee &&
        owner.swing === Swing.DownAir &&
        target.id === BOSS_ID &&
        giveBomb(raid, owner, amount),
    },
  },
  harpoon: {
    name: "Harpoon",
    blurb: "A throw that hits the boss adds {amount} to your weakest bomb.",
    amount: 3,
    hooks: {
      onHit: (raid, owner, { target, cause }, amount) =>
        cause === HitCause.Throw && target.id === BOSS_ID && sharpen(raid, owner, amount),
    },
  },
  boomerang: {
    name: "Boomerang",
    blurb: "Your thrown weapon is back at once, hits far harder, and returns {amount} of its soulfire.",
    amount: 18,
    changes: { throws: { returnTicks: 5, baseDamage: 300 }, tumors: { specialWeaponDamage: 10 } },
    hooks: {
      onThrow(raid, owner, _self, amount) {
        owner.soulfire = Math.min(rulesOf(raid, owner.id).fighter.soulfire.max, roundCenti(owner.soulfire + amount));
        return true;
      },
    },
  },
  pickaxe: {
    name: "Pickaxe",
    blurb: "Breaking a tumor's layer pockets a bomb of {amount}, once in {rest} seconds.",
    amount: 2,
    restTicks: 200,
    hooks: { onLayerBroken: (raid, owner, { tile }, amount) => giveBomb(raid, owner, amount, tile) },
  },
  cluster: {
    name: "Cluster Shell",
    blurb: "Each bomb that you lob blasts a second time, for {amount}.",
    amount: 1,
    hooks: {
      onBlast(raid, _owner, bomb, amount) {
        if (!bomb.lobbed || bomb.id === ECHO_ID) return false;
        explode(raid, { ...bomb, id: ECHO_ID, damage: Math.ceil(amount) });
        return true;
      },
    },
  },
  keystone: {
    name: "Keystone",
    blurb: `A bomb of ${KEYSTONE_BOMB} or more gains {amount} as you lob it.`,
    amount: 6,
    hooks: {
      onLob: (raid, _owner, bomb, amount) =>
        bomb.damage >= KEYSTONE_BOMB && strengthenLobbed(raid, bomb, Math.round(amount)),
    },
  },
  feather: {
    name: "Phoenix Feather",
    blurb: "Once in each fight, a blow that would down you leaves you at {amount} health instead.",
    amount: 90,
    restTicks: ONCE_A_FIGHT,
    hooks: {
      onHurt(raid, owner, _hit, amount) {
        if (owner.health > 0 || owner.downed) return false;
        const { health, reviveGraceTicks } = rulesOf(raid, owner.id).fighter;
        owner.health = Math.min(health, roundCenti(amount));
        owner.safeUntilTick = raid.tick + reviveGraceTicks;
        raid.events.push({ kind: "revived", by: owner.id, target: owner.id });
        return true;
      },
    },
  },
  ghost: {
    name: "Ghost Step",
    blurb: "Leap just before a blow lands: it misses, and you pocket a bomb of {amount}. Rests {rest} seconds.",
    amount: 6,
    restTicks: 60,
    hooks: {
      onDash(raid, owner, _self, amount) {
        const isAboutToLand = ({ strikeTick }: Warning): boolean =>
          strikeTick > owner.judgedTick && strikeTick < owner.judgedTick + GHOST_TICKS;
        if (!raid.warnings.some(isAboutToLand) && !raid.pastWarnings.some(isAboutToLand)) return false;
        owner.safeUntilTick = Math.max(owner.safeUntilTick, raid.tick + GHOST_TICKS);
        return giveBomb(raid, owner, amount);
      },
    },
  },
  thread: {
    name: "Golden Thread",
    blurb: "A match after your set-up heals you by {amount}, and fills your form.",
    amount: 30,
    hooks: {
      onMatch(raid, owner, _match, amount) {
        const { board, fighter } = rulesOf(raid, owner.id);
        if (owner.setUpsLeft === board.setUps || owner.downed) return false;
        owner.form = fighter.form.max;
        heal(raid, owner, owner, amount);
        return true;
      },
    },
  },
};

/** A relic's line, with its figures filled in. */
export function relicBlurb({ blurb, amount, restTicks }: { blurb: string; amount: number; restTicks: number }): string {
  return blurb.replaceAll("{amount}", String(amount)).replaceAll("{rest}", String(restTicks / TICKS_PER_SECOND));
}

/** A relic, and the relic or role that makes more of it. */
export const RELIC_COMBINATIONS: { relic: StockRelic; partner: StockRelic | Role; why: string }[] = [
  { relic: "flint", partner: "lodestone", why: "Even a match of three puts a bomb straight in your satchel." },
  { relic: "keystone", partner: "sapper", why: "More of your bombs are large enough to gain." },
  { relic: "boomerang", partner: "harpoon", why: "Cheap throws, and each one feeds a bomb." },
  { relic: "boomerang", partner: "pickaxe", why: "One cheap throw breaks a layer of up to Gold, and pays a bomb." },
  { relic: "cluster", partner: "heel", why: "Small bombs gain most from a second blast." },
  { relic: "hourglass", partner: "thread", why: "Set up a five, and be paid twice." },
  { relic: "stormglass", partner: "weaver", why: "Every gem that you match strikes the guard twice." },
];
