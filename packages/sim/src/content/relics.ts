import { heartDamageAt } from "../bombs/damage.ts";
import { dropBomb, explode } from "../bombs/fuses.ts";
import { giveBomb, strengthen, strengthenLobbed } from "../bombs/satchel.ts";
import { chipSeal } from "../bosses/weakness.ts";
import { heal } from "../combat/aspects.ts";
import { pierce } from "../combat/wounds.ts";
import { distanceBetween, roundCenti } from "../math/numbers.ts";
import type { Difficulty } from "../rules/difficulties.ts";
import type { Role } from "../rules/kit.ts";
import type { StockRelic } from "../rules/relic-ids.ts";
import type { FighterChanges } from "../rules/relic-rules.ts";
import { BOSS_ID, Gem, Swing, TICKS_PER_SECOND } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { type Hooks, type Raid, rulesOf } from "../state/state.ts";

interface RelicDefinition {
  /** All but the hooks become its settings, under `rules.relics`. */
  name: string;
  blurb: string;
  amount?: number;
  restTicks?: number;
  role?: Role;
  from?: Difficulty;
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
    blurb: "A match of three leaves a bomb of {amount}, once in {rest} seconds.",
    amount: 1,
    restTicks: 300,
    hooks: {
      onMatch: (raid, { id }, { tile, tiles }, amount) =>
        tiles.length === 3 && dropBomb(raid, tile, Math.ceil(amount), id),
    },
  },
  hourglass: {
    name: "Hourglass",
    blurb: "Once in {rest} seconds, a match gives your swap back and adds {amount} to your weakest bomb.",
    amount: 1,
    restTicks: 100,
    hooks: {
      onMatch(raid, owner, _match, amount) {
        if (!owner.swapSpent) return false;
        owner.swapSpent = false;
        sharpen(raid, owner, amount);
        return true;
      },
    },
  },
  lodestone: {
    name: "Lodestone",
    blurb: "The bombs that you make fly to your satchel, stronger by {amount}.",
    amount: 2,
    hooks: {
      onBombMade(raid, owner, bomb, amount) {
        if (!raid.bombs.includes(bomb)) return false;
        raid.bombs.splice(raid.bombs.indexOf(bomb), 1);
        return giveBomb(raid, owner, bomb.damage + amount, bomb.tile);
      },
    },
  },
  chisel: {
    name: "Chisel",
    blurb: "A match of any colour chips {amount} off the seal. The chip that breaks it pockets a bomb of {amount}.",
    amount: 3,
    from: "normal",
    hooks: {
      onMatch: (raid, owner, { tile }, amount) =>
        chipSeal(raid, owner, Math.ceil(amount), tile) && (raid.boss.seal > 0 || giveBomb(raid, owner, amount, tile)),
    },
  },
  stormglass: {
    name: "Stormglass",
    blurb: "Lightning strikes the guard, and every minion, for {amount} with each gem that you match.",
    amount: 40,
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
    amount: 4,
    hooks: {
      onMatch: (raid, owner, { gem, tiles }, amount) =>
        gem === Gem.Health &&
        raid.fighters.filter((friend) => heal(raid, owner, friend, amount * tiles.length)).length > 0,
    },
  },
  whetstone: {
    name: "Whetstone",
    blurb: "The fifth swing of a combo adds {amount} to your weakest bomb, once in {rest} seconds.",
    amount: 4,
    restTicks: 100,
    hooks: {
      onHit: (raid, owner, { cause }, amount) =>
        cause === HitCause.Melee && owner.combo % 5 === 4 && sharpen(raid, owner, amount),
    },
  },
  leech: {
    name: "Leech Fang",
    blurb: "Your blade drinks {amount} health from what it hits, once in {rest} seconds.",
    amount: 3,
    restTicks: 60,
    hooks: { onHit: (raid, owner, { cause }, amount) => cause === HitCause.Melee && heal(raid, owner, owner, amount) },
  },
  heel: {
    name: "Iron Heel",
    blurb: "Jump, let go and swing: a down air on the boss pockets a bomb of {amount}, once in {rest} seconds.",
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
    amount: 4,
    hooks: {
      onHit: (raid, owner, { target, cause }, amount) =>
        cause === HitCause.Throw && target.id === BOSS_ID && sharpen(raid, owner, amount),
    },
  },
  boomerang: {
    name: "Boomerang",
    blurb: "Your thrown weapon is back at once, hits far harder, and returns {amount} of its soulfire.",
    amount: 18,
    changes: { throws: { returnTicks: 5, baseDamage: 120 }, tumors: { specialWeaponDamage: 10 } },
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
  pockets: {
    name: "Deep Pockets",
    blurb: "Your satchel holds five, and you find a bomb of {amount} in it whenever the boss rises.",
    amount: 2,
    changes: { bombs: { satchelSize: 5 } },
    hooks: { onRise: (raid, owner, _boss, amount) => giveBomb(raid, owner, amount) },
  },
  cluster: {
    name: "Cluster Shell",
    blurb: "Each bomb that you lob blasts a second time, for {amount}.",
    amount: 2,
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
    amount: 4,
    hooks: {
      onLob: (raid, _owner, bomb, amount) =>
        bomb.damage >= KEYSTONE_BOMB && strengthenLobbed(raid, bomb, Math.round(amount)),
    },
  },
  ember: {
    name: "Heart Ember",
    blurb: "Each of your blasts that reaches the heart heals you by {amount}.",
    amount: 16,
    hooks: {
      onBlast: (raid, owner, { tile, damage }, amount) =>
        heartDamageAt(raid, tile, damage, raid.rules) > 0 && heal(raid, owner, owner, amount),
    },
  },
  spite: {
    name: "Spite",
    blurb: "When an enemy hits you, your weakest bomb gains {amount}, once in {rest} seconds.",
    amount: 4,
    restTicks: 60,
    hooks: { onHurt: (raid, owner, { cause }, amount) => cause === HitCause.Enemy && sharpen(raid, owner, amount) },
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
    blurb: "Dash just before a blow lands: it misses, and you pocket a bomb of {amount}. Rests {rest} seconds.",
    amount: 1,
    restTicks: 160,
    hooks: {
      onDash(raid, owner, _self, amount) {
        const safeUntilTick = raid.tick + GHOST_TICKS;
        if (!raid.warnings.some(({ strikeTick }) => strikeTick >= raid.tick && strikeTick < safeUntilTick))
          return false;
        owner.safeUntilTick = Math.max(owner.safeUntilTick, safeUntilTick);
        return giveBomb(raid, owner, amount);
      },
    },
  },
  fork: {
    name: "Tuning Fork",
    blurb: "A stagger fills your form and soulfire, and adds {amount} to your weakest bomb.",
    amount: 2,
    hooks: {
      onStagger(raid, owner, _boss, amount) {
        if (owner.downed) return false;
        const { form, soulfire } = rulesOf(raid, owner.id).fighter;
        owner.form = form.max;
        owner.soulfire = soulfire.max;
        sharpen(raid, owner, amount);
        return true;
      },
    },
  },
  pavise: {
    name: "Spiked Pavise",
    blurb: "Raising your shield as the boss winds up pockets a bomb of {amount}.",
    amount: 1,
    role: "bulwark",
    hooks: {
      onAbility: (raid, owner, _self, amount) =>
        raid.warnings.some(({ source }) => source === BOSS_ID) && giveBomb(raid, owner, amount),
    },
  },
  horn: {
    name: "Powder Horn",
    blurb: "Each merge leaves a bomb of {amount} over, ready for the next.",
    amount: 1,
    role: "sapper",
    hooks: { onAbility: (raid, owner, _self, amount) => giveBomb(raid, owner, amount) },
  },
  thread: {
    name: "Golden Thread",
    blurb: "Each weave adds {amount} to your weakest bomb.",
    amount: 4,
    role: "weaver",
    hooks: { onAbility: (raid, owner, _self, amount) => sharpen(raid, owner, amount) },
  },
  censer: {
    name: "Censer",
    blurb: "Your mending adds {amount} to the weakest bomb of everyone that it reaches.",
    amount: 4,
    role: "mender",
    hooks: {
      onAbility: (raid, owner, _self, amount) =>
        raid.fighters.filter(
          (friend) =>
            distanceBetween(owner, friend) <= rulesOf(raid, owner.id).roles.mender.range &&
            sharpen(raid, friend, amount),
        ).length > 0,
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
  { relic: "flint", partner: "sapper", why: "Two small bombs merge into a large one." },
  { relic: "keystone", partner: "sapper", why: "Every merged bomb is large enough to gain." },
  { relic: "boomerang", partner: "harpoon", why: "Cheap throws, and each one feeds a bomb." },
  { relic: "boomerang", partner: "pickaxe", why: "One cheap throw breaks a layer of up to Gold, and pays a bomb." },
  { relic: "cluster", partner: "ember", why: "The second blast heals as much as the first." },
  { relic: "cluster", partner: "pockets", why: "Five bombs make ten blasts." },
  { relic: "hourglass", partner: "weaver", why: "Weave a large match, and keep your swap as well." },
  { relic: "hourglass", partner: "stormglass", why: "More swaps call more lightning." },
  { relic: "fork", partner: "censer", why: "Each stagger pays for a mending, just as the bombs fly." },
];
