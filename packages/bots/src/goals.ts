import {
  BOSS_ID,
  BossState,
  Control,
  distanceBetween,
  type FighterView,
  findObstacle,
  gapTo,
  isCalm,
  isCarried,
  isHelper,
  isWholeEgg,
  type MinionView,
  NO_TILE,
  NOBODY,
  type Point,
  type RaidView,
  Threat,
  tileAt,
  tileMiddle,
  tilesFromBody,
} from "@matchblade/sim";
import { findSpot } from "./marks.ts";
import { bossOf, type Goal, type Mind, signatureTier } from "./mind.ts";
import { holds } from "./relics.ts";

/** Chooses a bot's goal. `plan` tries the goals in order of urgency. */

const REPLAN_TICKS = 5;
/** How many blocks a bot will walk for a bomb, for each point of damage that it gains. */
const BOMB_WORTH_BLOCKS = 4;
const MINION_NOTICE_BLOCKS = 2.5;
/** Once tumors cover this share of the board, bots clear them before they fight. */
const OVERGROWN_SHARE = 0.07;

function assign(mind: Mind, goal: Goal, tile: number, creature: number): true {
  mind.goal = goal;
  mind.goalTile = tile;
  mind.goalCreature = creature;
  return true;
}

/** Whether this fighter is nearest to a place, among the standing teammates that `wants` accepts. */
function isNearest(view: RaidView, me: FighterView, place: Point, wants: (other: FighterView) => boolean): boolean {
  const mine = distanceBetween(me, place);
  return !view.fighters.some(
    (other) => other !== me && !other.downed && wants(other) && distanceBetween(other, place) < mine,
  );
}

/** Whether to help a teammate now. One who keeps falling waits for a lull, so that helping them does not lose the fight. */
function needsHelp(mind: Mind, view: RaidView, friend: FighterView): boolean {
  if (!friend.downed) return friend.pinned;
  if (mind.rules.falls.final) return false;
  const isUrgent = !isCarried(view, friend, mind.rules) || view.fighters.filter(({ downed }) => !downed).length === 1;
  return !friend.rallying && (isUrgent || (!isBossOpen(view) && view.fighters[mind.seat].satchel.length === 0));
}

/** Whether a teammate can be counted on to take a job that is nearest to them. */
function isReliable(view: RaidView, me: FighterView, other: FighterView): boolean {
  // A person may be busy or not have seen, so the server's bots share jobs out only among themselves.
  return (
    !other.idle &&
    (other.control !== Control.Human || me.control === Control.Human) &&
    !isHelper(view, me) === !isHelper(view, other)
  );
}

function planRescue(mind: Mind, view: RaidView, me: FighterView): boolean {
  const friend = view.fighters.find(
    (other) =>
      other !== me && needsHelp(mind, view, other) && isNearest(view, me, other, (each) => isReliable(view, me, each)),
  );
  return friend !== undefined && assign(mind, "revive", NO_TILE, friend.id);
}

function gainFrom(mind: Mind, { satchel }: FighterView, damage: number): number {
  return damage - (satchel.length < mind.rules.bombs.satchelSize ? 0 : satchel[satchel.length - 1]);
}

function isWhole(mind: Mind, minion: MinionView): boolean {
  return isWholeEgg(minion, mind.minionKinds[minion.kind]);
}

/** Sends the bot whose next bomb is weakest to lob it at whole eggs that no bomb covers yet. */
function planBombEggs(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { board, bombs, fighters } = view;
  const { fullRadiusTiles } = mind.rules.bombs;
  if (me.satchel.length === 0 || view.minions.length === 0 || !mind.habits.signature) return false;
  const eggs = view.minions.filter(
    (egg) =>
      isWhole(mind, egg) &&
      !bombs.some(({ tile, lobbed }) => lobbed && tilesFromBody(board, tile, egg, 0.1) <= fullRadiusTiles),
  );
  if (eggs.length === 0) return false;
  const isBetter = (other: FighterView): boolean =>
    isReliable(view, me, other) &&
    !other.downed &&
    (other.satchel[0] - me.satchel[0] || other.seat - me.seat) < 0 &&
    other.satchel.length > 0;
  if (fighters.some(isBetter)) return false;
  const covered = (tile: number): number =>
    board.tiers[tile] > 0 ? 0 : eggs.filter((egg) => tilesFromBody(board, tile, egg, 0.1) <= fullRadiusTiles).length;
  const best = [...board.tiers.keys()].reduce((most, tile) => (covered(tile) > covered(most) ? tile : most));
  return assign(mind, "crack", best, NOBODY);
}

/** Sends the nearest bot to each sigil, to look for a match there. */
function planSigil(mind: Mind, view: RaidView, me: FighterView): boolean {
  const sigil = mind.noticed.find(
    (warning) => warning.threat === Threat.Sigil && isNearest(view, me, warning, (each) => isReliable(view, me, each)),
  );
  return (
    sigil !== undefined && mind.habits.signature && assign(mind, "sigil", tileAt(view.board, sigil.x, sigil.z), NOBODY)
  );
}

function planCollect(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { board, boss } = view;
  let best = NO_TILE;
  let bestWorth = 0;
  for (const bomb of view.bombs) {
    if (bomb.lobbed) continue;
    const fromBoss = tilesFromBody(board, bomb.tile, boss, bossOf(mind, view).width);
    const placed = boss.state === BossState.Staggered;
    if (fromBoss === 0 || (placed && fromBoss <= mind.rules.bombs.fullRadiusTiles)) continue;
    const place = tileMiddle(board, bomb.tile);
    const distance = distanceBetween(me, place);
    const worth = gainFrom(mind, me, bomb.damage) * BOMB_WORTH_BLOCKS - distance;
    if (worth <= bestWorth) continue;
    const wantsIt = (other: FighterView): boolean =>
      !other.idle && !isCarried(view, other, mind.rules) && gainFrom(mind, other, bomb.damage) > 0;
    if (!isNearest(view, me, place, wantsIt)) continue;
    best = bomb.tile;
    bestWorth = worth;
  }
  return best !== NO_TILE && assign(mind, "collect", best, NOBODY);
}

function planMinion(mind: Mind, view: RaidView, me: FighterView, bossIsOpen: boolean): boolean {
  let best = NOBODY;
  let nearest = Number.POSITIVE_INFINITY;
  for (const minion of view.minions) {
    const isEgg = minion.hatchTick > 0;
    if (isEgg && (isWhole(mind, minion) || !mind.habits.signature)) continue;
    const distance = distanceBetween(me, minion);
    const pressing = !bossIsOpen || isEgg || minion.loot > 0 || mind.minionKinds[minion.kind].keepAway > 0;
    const worthIt =
      distance <= MINION_NOTICE_BLOCKS ||
      (pressing && isNearest(view, me, minion, (each) => isReliable(view, me, each)));
    if (!worthIt || distance >= nearest) continue;
    best = minion.id;
    nearest = distance;
  }
  return best !== NOBODY && assign(mind, "fight", NO_TILE, best);
}

/** The first tumor on the line from a fighter to a place, or `NO_TILE`. */
export function tumorInLine({ board }: RaidView, me: FighterView, place: Point): number {
  return findObstacle(board, me, { x: place.x - me.x, y: 0, z: place.z - me.z }, 1).tile;
}

function isBehindBoss(mind: Mind, view: RaidView, me: FighterView, place: Point): boolean {
  const share = Math.min(1, distanceBetween(me, view.boss) / distanceBetween(me, place));
  const passing = { x: me.x + (place.x - me.x) * share, z: me.z + (place.z - me.z) * share };
  return gapTo(passing, view.boss, bossOf(mind, view).width) <= mind.rules.throws.itemRadius;
}

/**
 * Picks a tumor to throw at. A bot short of soulfire picks only a layer that one throw breaks, which refunds it. It spares
 * the pillars that a rampage needs, and puts first the tumors that are about to heal the boss.
 */
function planClearTumor(mind: Mind, view: RaidView, me: FighterView, bossIsOpen: boolean): boolean {
  const { board } = view;
  const { throws, tumors, fighter } = mind.rules;
  if (me.soulfire < throws.soulfire) return false;
  let count = 0;
  for (const tier of board.tiers) if (tier > 0) count++;
  if (count === 0) return false;
  const ripeTier = (signatureTier(mind, view, "grow") ?? Number.POSITIVE_INFINITY) - 1;
  // Clearing tumors answers a signature that grows them, so a bot that ignores signatures clears none.
  if (Number.isFinite(ripeTier) && !mind.habits.signature) return false;
  // A tumor more than two tiers past ripe costs more soulfire to cut back than its healing is worth.
  const isRipe = (tier: number): boolean => tier > 0 && tier >= ripeTier && tier <= ripeTier + 2;
  const hasRipe = Number.isFinite(ripeTier) && board.tiers.some(isRipe);
  if (!hasRipe && bossIsOpen && !holds(mind, me, "pickaxe") && count < OVERGROWN_SHARE * board.tiers.length)
    return false;
  const sparedTier = (mind.habits.signature && signatureTier(mind, view, "rampage")) || Number.POSITIVE_INFINITY;
  const canWeed = (other: FighterView): boolean => isReliable(view, me, other) && other.soulfire >= throws.soulfire;
  const spare = me.soulfire > fighter.soulfire.max - throws.soulfire;
  let best = NO_TILE;
  let nearest = Number.POSITIVE_INFINITY;
  for (let tile = 0; tile < board.tiers.length; tile++) {
    const tier = board.tiers[tile];
    if (tier === 0 || tier >= sparedTier) continue;
    if (hasRipe ? !isRipe(tier) : !spare && board.tumorHp[tile] > tumors.specialWeaponDamage) continue;
    const place = tileMiddle(board, tile);
    const distance = distanceBetween(me, place);
    if (distance >= nearest || tumorInLine(view, me, place) !== tile) continue;
    if (hasRipe && (!isNearest(view, me, place, canWeed) || isBehindBoss(mind, view, me, place))) continue;
    best = tile;
    nearest = distance;
  }
  return best !== NO_TILE && assign(mind, "weed", best, NOBODY);
}

export function isBossOpen({ boss }: RaidView): boolean {
  return boss.state !== BossState.Staggered && boss.state !== BossState.Rising;
}

export function plan(mind: Mind, view: RaidView, me: FighterView): void {
  if (mind.clock < mind.replanAt) return;
  mind.replanAt = mind.clock + REPLAN_TICKS;
  const { attack, bomb, savesBombs, throws, minions } = mind.habits;
  const fights = attack && !isCalm(view);
  const open = isBossOpen(view);
  const planned =
    (findSpot(mind, view, me) && assign(mind, "stand", NO_TILE, NOBODY)) ||
    planRescue(mind, view, me) ||
    (bomb && planBombEggs(mind, view, me)) ||
    (!me.swapSpent && isCalm(view) && planSigil(mind, view, me)) ||
    (me.satchel.length > 0 &&
      (!savesBombs || view.boss.state === BossState.Staggered) &&
      assign(mind, "lob", NO_TILE, BOSS_ID)) ||
    planCollect(mind, view, me) ||
    (fights && ((throws && planClearTumor(mind, view, me, open)) || (minions && planMinion(mind, view, me, open))));
  if (!planned) assign(mind, attack && open ? "fight" : "wait", NO_TILE, BOSS_ID);
}
