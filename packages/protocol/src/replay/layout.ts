/** The tables of a chapter. A field added to the view does not compile until it has a column here. */
import type {
  BombView,
  BossView,
  CreatureView,
  DecorationView,
  FighterInput,
  FighterView,
  ItemView,
  MinionView,
  RubbleView,
  TurnView,
  WarningView,
} from "@matchblade/sim";

type ColumnsOf<Thing> = Record<keyof Thing, number>;

const FLAG = 0;
const WHOLE = 1;
const GAUGE = 100;
const BLOCKS = 1000;

const creature: ColumnsOf<CreatureView> = {
  id: WHOLE,
  x: BLOCKS,
  y: BLOCKS,
  z: BLOCKS,
  facing: WHOLE,
  pinned: FLAG,
  health: GAUGE,
  shards: GAUGE,
  toughness: GAUGE,
  soulfire: GAUGE,
  form: GAUGE,
};

export const SHOWN_TABLES = {
  raid: { outcome: WHOLE, enrageTick: WHOLE },
  board: { width: WHOLE, height: WHOLE, revision: WHOLE },
  tiles: { gem: WHOLE, tier: WHOLE, tumorHp: WHOLE },
  turn: { number: WHOLE, startTick: WHOLE, held: FLAG } satisfies ColumnsOf<TurnView>,
  fighters: {
    ...creature,
    vy: BLOCKS,
    pushX: BLOCKS,
    pushZ: BLOCKS,
    dashSteps: WHOLE,
    downed: FLAG,
    seat: WHOLE,
    control: WHOLE,
    weapon: WHOLE,
    idle: FLAG,
    swapSpent: FLAG,
    attackState: WHOLE,
    swing: WHOLE,
    attackTick: WHOLE,
    combo: WHOLE,
    chargeTick: WHOLE,
    armedTick: WHOLE,
    hasRubble: FLAG,
    reviveTick: WHOLE,
  } satisfies ColumnsOf<Omit<FighterView, "satchel" | "role" | "relics">>,
  satchels: { seat: WHOLE, damage: WHOLE },
  boss: {
    ...creature,
    maxHealth: GAUGE,
    maxShards: GAUGE,
    maxToughness: GAUGE,
    maxSoulfire: GAUGE,
    heart: GAUGE,
    maxHeart: GAUGE,
    phase: WHOLE,
    warded: FLAG,
    state: WHOLE,
    stateTick: WHOLE,
    stateEndTick: WHOLE,
    attack: WHOLE,
  } satisfies ColumnsOf<BossView>,
  minions: { ...creature, kind: WHOLE, state: WHOLE, loot: WHOLE } satisfies ColumnsOf<MinionView>,
  bombs: {
    id: WHOLE,
    tile: WHOLE,
    damage: WHOLE,
    fuseTurns: WHOLE,
    lobbed: FLAG,
    owner: WHOLE,
  } satisfies ColumnsOf<BombView>,
  items: {
    id: WHOLE,
    kind: WHOLE,
    x: BLOCKS,
    y: BLOCKS,
    z: BLOCKS,
    facing: WHOLE,
    victim: WHOLE,
  } satisfies ColumnsOf<ItemView>,
  warnings: {
    id: WHOLE,
    shape: WHOLE,
    threat: WHOLE,
    x: BLOCKS,
    z: BLOCKS,
    facing: WHOLE,
    length: BLOCKS,
    width: BLOCKS,
    jumpable: FLAG,
    startTick: WHOLE,
    strikeTick: WHOLE,
    endTick: WHOLE,
  } satisfies ColumnsOf<WarningView>,
  rubble: { id: WHOLE, tile: WHOLE } satisfies ColumnsOf<RubbleView>,
  decorations: { id: WHOLE, kind: WHOLE, x: BLOCKS, z: BLOCKS } satisfies ColumnsOf<DecorationView>,
};

export type ShownTable = keyof typeof SHOWN_TABLES;

/** The lists of a view that are stored just as they are. */
export const PLAIN_LISTS = ["minions", "bombs", "items", "warnings", "rubble", "decorations"] as const;

/** One table a seat, named `inputs0` to `inputs3`. */
export const INPUT_COLUMNS: ColumnsOf<FighterInput> = {
  moveX: WHOLE,
  moveZ: WHOLE,
  aim: WHOLE,
  buttons: WHOLE,
  lobTile: WHOLE,
  swapFrom: WHOLE,
  swapTo: WHOLE,
  swapFromGem: WHOLE,
  swapToGem: WHOLE,
  seenTick: WHOLE,
};
