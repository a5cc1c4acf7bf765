import { deal, ensureValidSwap } from "../board/deal.ts";
import { nearestTile, tileAt } from "../board/tiles.ts";
import { createEnemy } from "../bosses/hunting.ts";
import { bossScale, fullGauges } from "../combat/aspects.ts";
import { angleOf } from "../math/angles.ts";
import { clamp, type Point, roundCenti, roundMilli } from "../math/numbers.ts";
import { createRandom } from "../math/random.ts";
import type { Rules } from "../rules/rules.ts";
import { sowTumor } from "../tumors/sowing.ts";
import { createRoster } from "./roster.ts";
import { type Boss, type Fighter, nextId, type Raid, type RaidSetup, type Roster } from "./state.ts";
import {
  AttackState,
  BOSS_ID,
  type BoardView,
  BossState,
  DECORATION_KINDS,
  Gem,
  Outcome,
  Swing,
  WEAPONS,
} from "./view.ts";

const DECORATION_SIZE = { width: 0.6, height: 1.6 };
const DECORATION_GAUGES = { health: 1, shards: 0, toughness: 0, soulfire: 0, form: 0 };
/** The boss starts this far down the board, and the party in a row near the bottom. */
const BOSS_START_SHARE = 0.28;
const PARTY_SPACING_BLOCKS = 2;

function createBoard({ board: { width, height } }: Rules): BoardView {
  const perTile = (): number[] => Array.from({ length: width * height }, () => Gem.None);
  return { width, height, gems: perTile(), tiers: perTile(), tumorHp: perTile(), revision: 0 };
}

function createFighter(seat: number, setup: RaidSetup, board: BoardView, rules: Rules): Fighter {
  const party = setup.fighters.length;
  const spacing = Math.min(PARTY_SPACING_BLOCKS, (board.width - 1) / party);
  const x = roundMilli(board.width / 2 + (seat - (party - 1) / 2) * spacing);
  const z = board.height - 1.5;
  return {
    id: seat + 1,
    x,
    y: 0,
    z,
    facing: angleOf(0, -1),
    ...fullGauges(rules.fighter, 1),
    pinned: false,
    width: rules.fighter.width,
    height: rules.fighter.height,
    pinEndTick: 0,
    pinResistTick: 0,
    vy: 0,
    pushX: 0,
    pushZ: 0,
    dashSteps: 0,
    downed: false,
    seat,
    control: setup.fighters[seat].control,
    weapon: WEAPONS.indexOf(setup.fighters[seat].weapon),
    idle: false,
    swapSpent: false,
    satchel: [],
    attackState: AttackState.Idle,
    swing: Swing.Basic1,
    attackTick: 0,
    combo: 0,
    chargeTick: 0,
    armedTick: 0,
    hasRubble: false,
    reviveTick: 0,
    stepBudget: 0,
    coasting: false,
    lagTicks: 0,
    activeTick: 0,
    vx: 0,
    vz: 0,
    footTile: tileAt(board, x, z),
    nextLobTick: 0,
    attackEndTick: 0,
    comboEndTick: 0,
    castCarryTicks: 0,
    swingBuffered: false,
    swingDeflected: false,
    safeUntilTick: 0,
    risesLeft: party === 1 ? rules.fighter.loneRises : 0,
    stats: { heartDamage: 0, guardDamage: 0, bestMatch: 0, bestCombo: 0, tumorLayers: 0, revives: 0 },
  };
}

function placeAt(board: BoardView, share: Point, width: number): Point {
  const along = (side: number, part: number): number => roundMilli(clamp(side * part, width / 2, side - width / 2));
  return { x: along(board.width, share.x), z: along(board.height, share.z) };
}

function createBoss(setup: RaidSetup, roster: Roster, board: BoardView, rules: Rules): Boss {
  const party = bossScale({ roster, setup });
  const gauges = fullGauges(roster.boss, party);
  gauges.health = Math.max(1, roundCenti(gauges.health * roster.scale.guard));
  const heart = Math.max(1, Math.round(roster.boss.heart * party * roster.scale.heart));
  const place = placeAt(board, { x: 0.5, z: BOSS_START_SHARE }, roster.boss.width);
  return {
    ...createEnemy(BOSS_ID, place, roster.boss, gauges, rules),
    targetSeat: 0,
    retargetTick: 0,
    nextAttackTick: rules.bossFight.openingTicks,
    maxHealth: gauges.health,
    maxShards: gauges.shards,
    maxToughness: gauges.toughness,
    maxSoulfire: gauges.soulfire,
    heart,
    maxHeart: heart,
    phase: 0,
    warded: false,
    state: BossState.Roaming,
    stateTick: 0,
    stateEndTick: 0,
    attack: 0,
    readyTicks: roster.attacks.map(() => 0),
    nextSmashTick: 0,
    pointed: false,
  };
}

function dressArena(raid: Raid): void {
  const { board, rules } = raid;
  const { decorations, tumors } = raid.roster.boss.arena;
  for (const decoration of decorations) {
    const place = placeAt(board, decoration, DECORATION_SIZE.width);
    const body = createEnemy(nextId(raid), place, DECORATION_SIZE, DECORATION_GAUGES, rules);
    raid.decorations.push({ ...body, kind: DECORATION_KINDS.indexOf(decoration.kind) });
  }
  for (const { x, z, tier } of tumors) sowTumor(raid, nearestTile(board, x * board.width, z * board.height), tier);
  deal(board, raid.random, rules);
  ensureValidSwap(board, raid.random, rules);
  raid.events.length = 0;
}

/** Throws if the setup names a boss, difficulty or weapon that does not exist, or a party of the wrong size. */
export function createRaid(wanted: RaidSetup, rules: Rules): Raid {
  const { seed, bossId, difficulty } = wanted;
  const setup = {
    seed,
    bossId,
    difficulty,
    fighters: wanted.fighters.map(({ weapon, control }) => ({ weapon, control })),
  };
  const roster = createRoster(setup, rules);
  const board = createBoard(rules);
  const raid: Raid = {
    setup,
    bossId,
    difficulty,
    random: createRandom(seed),
    lastId: BOSS_ID,
    tick: 0,
    outcome: Outcome.Running,
    enrageTick: roster.boss.enrageTicks,
    cascadeTick: 0,
    cascadeCount: 0,
    board,
    turn: { number: 1, startTick: 0, held: false },
    fighters: setup.fighters.map((_, seat) => createFighter(seat, setup, board, rules)),
    boss: createBoss(setup, roster, board, rules),
    minions: [],
    bombs: [],
    items: [],
    warnings: [],
    rubble: [],
    decorations: [],
    rules,
    roster,
    events: [],
  };
  dressArena(raid);
  return raid;
}
