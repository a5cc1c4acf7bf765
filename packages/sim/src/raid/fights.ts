import { deal, ensureValidSwap } from "../board/deal.ts";
import { tilesFromBody } from "../board/footprint.ts";
import { nearestTile, tileAt } from "../board/tiles.ts";
import { fullHeart } from "../bombs/heart.ts";
import { pickTile } from "../bosses/attacks.ts";
import { enemyBody } from "../bosses/enemies.ts";
import { beginWeakness } from "../bosses/weakness.ts";
import { bossScale, fullGauges } from "../combat/aspects.ts";
import { angleOf } from "../math/angles.ts";
import { clamp, type Point, roundCenti, roundMilli } from "../math/numbers.ts";
import { DECORATION_KINDS } from "../rules/looks.ts";
import { BOSS_ID, Gem, NO_TILE } from "../state/codes.ts";
import type { Boss, Fighter } from "../state/entities.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import { nextId, type Raid, rulesOf } from "../state/state.ts";
import type { BoardView } from "../state/view.ts";
import { canSow, sowTumor } from "../tumors/sowing.ts";
import { createRoster } from "./roster.ts";
import { bossIdsOf, MAX_RAID_TICKS, raidBossIds } from "./setup.ts";
import { beginCalm } from "./turns.ts";

/** Laying out each of a raid's fights, and what the party carries from one to the next. */

const DECORATION_SIZE = { width: 0.6, height: 1.6 };
const DECORATION_GAUGES = { health: 1, shards: 0, toughness: 0, soulfire: 0, form: 0 };
/** The boss starts this far down the board, and the party in a row near the bottom. */
const BOSS_START_SHARE = 0.28;
const PARTY_SPACING_BLOCKS = 2;

function createBoard({ rules, board: { revision } }: Raid): BoardView {
  const { width, height } = rules.board;
  const perTile = (): number[] => Array.from({ length: width * height }, () => Gem.None);
  return blank(FIELDS.board, { width, height, gems: perTile(), tiers: perTile(), tumorHp: perTile(), revision });
}

/** A fighter at its starting place. It keeps who it is, its bombs, its figures and part of its wounds. */
function fieldFighter(raid: Raid, former: Fighter): Fighter {
  const { id, seat, control, weapon, role, relics, satchel, stats } = former;
  const { board } = raid;
  const profile = rulesOf(raid, id).fighter;
  const party = raid.fighters.length;
  const spacing = Math.min(PARTY_SPACING_BLOCKS, (board.width - 1) / party);
  const x = roundMilli(board.width / 2 + (seat - (party - 1) / 2) * spacing);
  const z = board.height - 1.5;
  const gauges = fullGauges(profile, 1);
  const wounds = raid.fight === 0 ? 0 : (gauges.health - former.health) * (1 - raid.rules.runs.healShare);
  return blank(FIELDS.fighters, {
    ...{ id, seat, control, weapon, role, relics, stats, x, z },
    satchel: satchel.slice(0, rulesOf(raid, id).bombs.satchelSize),
    ...gauges,
    // A relic that was just drafted may have lowered its full health.
    health: clamp(roundCenti(gauges.health - wounds), 1, gauges.health),
    facing: angleOf(0, -1),
    width: profile.width,
    height: profile.height,
    footTile: tileAt(board, x, z),
    activeTick: raid.tick,
    judgedTick: raid.tick,
    risesLeft: party === 1 ? profile.loneRises : 0,
  });
}

function placeAt(board: BoardView, share: Point, width: number): Point {
  const along = (side: number, part: number): number => roundMilli(clamp(side * part, width / 2, side - width / 2));
  return { x: along(board.width, share.x), z: along(board.height, share.z) };
}

function createBoss(raid: Raid): Boss {
  const { roster, board, rules } = raid;
  const party = bossScale(raid);
  const gauges = fullGauges(roster.boss, party);
  gauges.health = Math.max(1, roundCenti(gauges.health * roster.scale.guard));
  const heart = fullHeart(raid);
  const phase = Math.min(rules.bossFight.firstPhase, roster.boss.phases.length) - 1;
  const place = placeAt(board, { x: 0.5, z: BOSS_START_SHARE }, roster.boss.width);
  return blank(FIELDS.boss, {
    ...enemyBody(BOSS_ID, place, roster.boss, gauges, rules),
    nextAttackTick: raid.tick + rules.bossFight.openingTicks,
    // A signature is first used once its form has filled.
    form: roster.attacks.some(({ form }) => form > 0) ? 0 : gauges.form,
    maxHealth: gauges.health,
    maxShards: gauges.shards,
    maxToughness: gauges.toughness,
    maxSoulfire: gauges.soulfire,
    phase,
    heart: Math.max(1, Math.floor(heart * roster.boss.phases[phase].heartShare)),
    maxHeart: heart,
    readyTicks: roster.attacks.map(() => 0),
  });
}

function dressArena(raid: Raid): void {
  const { board, rules } = raid;
  const { decorations, tumors } = raid.roster.boss.arena;
  for (const decoration of decorations) {
    const place = placeAt(board, decoration, DECORATION_SIZE.width);
    const body = enemyBody(nextId(raid), place, DECORATION_SIZE, DECORATION_GAUGES, rules);
    raid.decorations.push(blank(FIELDS.decorations, { ...body, kind: DECORATION_KINDS.indexOf(decoration.kind) }));
  }
  for (const { x, z, tier } of tumors) sowTumor(raid, nearestTile(board, x * board.width, z * board.height), tier);
  for (let sown = 0; sown < rules.handicaps.mazeTumors; sown++) {
    const tile = pickTile(
      raid,
      (tile) => tilesFromBody(board, tile, raid.boss, raid.boss.width) > 1 && canSow(raid, tile),
    );
    if (tile !== NO_TILE) sowTumor(raid, tile, rules.tumors.tiers.length);
  }
  deal(board, raid.random, rules);
  ensureValidSwap(board, raid.random, rules);
}

/** No fight of a gauntlet takes more than its share of the ticks that a raid can count. */
function enrageTicksOf({ rules, roster, gauntletFights }: Raid): number {
  const ticks = Math.ceil(roster.boss.enrageTicks * rules.handicaps.enrage);
  const overhead = rules.gauntlet.draftTicks + rules.bossFight.enrageGraceTicks;
  return gauntletFights > 0 ? Math.min(ticks, Math.floor(MAX_RAID_TICKS / gauntletFights) - overhead) : ticks;
}

/** Lays out the fight that `raid.fight` names. Its events replace the tick's others, which were about the old board. */
export function layOutFight(raid: Raid): void {
  raid.bossId = raidBossIds(raid)[raid.fight];
  raid.roster = createRoster(raid, raid.rules);
  raid.enrageTick = raid.tick + enrageTicksOf(raid);
  raid.cascadeTick = 0;
  raid.board = createBoard(raid);
  raid.turn = blank(FIELDS.turn);
  raid.fighters = raid.fighters.map((fighter) => fieldFighter(raid, fighter));
  raid.boss = createBoss(raid);
  for (const list of [raid.minions, raid.bombs, raid.items, raid.warnings, raid.pastWarnings, raid.decorations]) {
    list.length = 0;
  }
  raid.setbacks = blank(FIELDS.raid).setbacks;
  dressArena(raid);
  beginWeakness(raid);
  beginCalm(raid);
  raid.events.length = 0;
}

/** Call when a fight is won. Returns whether the setup lists another, which is then laid out. */
export function beginNextFight(raid: Raid): boolean {
  if (raid.fight + 1 >= bossIdsOf(raid.setup).length) return false;
  raid.wonTicks.push(raid.tick);
  raid.fight++;
  layOutFight(raid);
  raid.events.push({ kind: "fightBegan", fight: raid.fight });
  return true;
}
