/**
 * The wire copy of a raid. Read it through `RaidReader`, which undoes the packing.
 *
 * Lengths and speeds are whole thousandths of a block. Health is rounded up and the other gauges down, so that the
 * living never show 0 and nothing looks affordable too early; a fighter's `form` is in exact hundredths, because
 * prediction reads it. A list's entries are slots: they are in no order, and one whose id is `VACANT` is unused.
 * Filling a slot again sends only the fields that differ.
 *
 * `write.ts` and `read.ts` list each class's fields in the order that they are declared here.
 */
import { schema, t } from "@colyseus/schema";

export const VACANT = -1;
export const GEMS_PER_WORD = 9;
export const BITS_PER_GEM = 3;
export const PLACE_BITS = 15;
export const ATTACK_TICKS = 2 ** 14;

const creature = () => ({
  id: t.number(),
  /** x in the low `PLACE_BITS` and z above them, because they nearly always change together. */
  place: t.uint32(),
  y: t.uint16(),
  facing: t.uint8(),
  pinned: t.boolean(),
  health: t.number(),
  shards: t.number(),
  toughness: t.number(),
  soulfire: t.number(),
});

export const FighterWire = schema(
  {
    ...creature(),
    form: t.number(),
    vy: t.int16(),
    pushX: t.int16(),
    pushZ: t.int16(),
    dashSteps: t.number(),
    downed: t.boolean(),
    control: t.uint8(),
    weapon: t.uint8(),
    idle: t.boolean(),
    swapSpent: t.boolean(),
    /** The attack state in the low two bits, and above them its tick modulo `ATTACK_TICKS`. */
    attack: t.uint16(),
    swing: t.uint8(),
    combo: t.number(),
    chargeTick: t.uint16(),
    armedTick: t.uint16(),
    hasRubble: t.boolean(),
    reviveTick: t.uint16(),
    /** Each bomb's damage, strongest first, with commas between. */
    satchel: t.string(),
  },
  "Fighter",
);
export type FighterWire = InstanceType<typeof FighterWire>;

export const BossWire = schema(
  {
    ...creature(),
    form: t.number(),
    maxHealth: t.number(),
    maxShards: t.number(),
    maxToughness: t.number(),
    maxSoulfire: t.number(),
    heart: t.number(),
    maxHeart: t.number(),
    phase: t.uint8(),
    warded: t.boolean(),
    state: t.uint8(),
    stateTick: t.uint16(),
    stateEndTick: t.uint16(),
    attack: t.number(),
  },
  "Boss",
);
export type BossWire = InstanceType<typeof BossWire>;

export const MinionWire = schema(
  { ...creature(), form: t.number(), kind: t.uint8(), state: t.uint8(), loot: t.number() },
  "Minion",
);
export type MinionWire = InstanceType<typeof MinionWire>;

export const BombWire = schema(
  {
    id: t.number(),
    tile: t.number(),
    damage: t.number(),
    fuseTurns: t.number(),
    lobbed: t.boolean(),
    owner: t.number(),
  },
  "Bomb",
);
export type BombWire = InstanceType<typeof BombWire>;

export const ItemWire = schema(
  { id: t.number(), kind: t.uint8(), x: t.int16(), y: t.int16(), z: t.int16(), facing: t.uint8(), victim: t.number() },
  "Item",
);
export type ItemWire = InstanceType<typeof ItemWire>;

export const WarningWire = schema(
  {
    id: t.number(),
    shape: t.uint8(),
    threat: t.uint8(),
    x: t.number(),
    z: t.number(),
    facing: t.uint8(),
    length: t.number(),
    width: t.number(),
    jumpable: t.boolean(),
    startTick: t.uint16(),
    strikeTick: t.uint16(),
    endTick: t.uint16(),
  },
  "Warning",
);
export type WarningWire = InstanceType<typeof WarningWire>;

export const RubbleWire = schema({ id: t.number(), tile: t.number() }, "Rubble");
export type RubbleWire = InstanceType<typeof RubbleWire>;

export const DecorationWire = schema({ id: t.number(), kind: t.uint8(), x: t.number(), z: t.number() }, "Decoration");
export type DecorationWire = InstanceType<typeof DecorationWire>;

/** A tumor's id is its tile. */
export const TumorWire = schema({ id: t.number(), tier: t.uint8(), hp: t.number() }, "Tumor");
export type TumorWire = InstanceType<typeof TumorWire>;

export const BoardWire = schema(
  {
    width: t.uint8(),
    height: t.uint8(),
    revision: t.uint16(),
    /** Column after column, top first, nine to a word from its low bits up. A slide then changes about one word. */
    gems: t.array("uint32"),
    tumors: t.array(TumorWire),
  },
  "Board",
);
export type BoardWire = InstanceType<typeof BoardWire>;

export const RaidWire = schema(
  {
    outcome: t.uint8(),
    enrageTick: t.uint16(),
    turnNumber: t.uint16(),
    turnStartTick: t.uint16(),
    turnHeld: t.boolean(),
    bossId: t.string(),
    difficulty: t.string(),
    board: t.ref(BoardWire),
    boss: t.ref(BossWire),
    fighters: t.array(FighterWire),
    minions: t.array(MinionWire),
    bombs: t.array(BombWire),
    items: t.array(ItemWire),
    warnings: t.array(WarningWire),
    rubble: t.array(RubbleWire),
    decorations: t.array(DecorationWire),
  },
  "Raid",
);
export type RaidWire = InstanceType<typeof RaidWire>;
