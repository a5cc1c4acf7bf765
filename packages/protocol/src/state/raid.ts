/**
 * The schema classes of a raid on the wire. Read them through `RaidReader`; `columns.ts` says how values are packed.
 *
 * The fields written out here are protocol 1's, whose order and types can never change. Every other field that the
 * simulation's `FIELDS` marks as seen is appended to its class, so adding one needs no edit here.
 *
 * A list's entries are slots: they are in no order, and one whose id is `VACANT` is unused. Filling a slot again sends
 * only the fields that differ.
 */
import { type FieldsAndMethods, schema, t } from "@colyseus/schema";
import { PROTOCOL_VERSION, perProtocol } from "../versions.ts";
import type { TableName } from "../view-tables.ts";
import { COLUMNS } from "./columns.ts";

export const VACANT = -1;
export const GEMS_PER_WORD = 9;
export const BITS_PER_GEM = 3;

const CREATURE = {
  id: t.number(),
  place: t.uint32(),
  y: t.uint16(),
  facing: t.uint8(),
  pinned: t.boolean(),
  health: t.number(),
  shards: t.number(),
  toughness: t.number(),
  soulfire: t.number(),
};

export const raidClasses = perProtocol((protocol) => {
  function wireClass<Fields extends FieldsAndMethods>(name: string, tables: TableName[], protocol1: Fields) {
    const later = tables
      .flatMap((table) => COLUMNS[table])
      .filter((column) => column.since <= protocol && !(column.name in protocol1))
      .map((column) => [column.name, t[column.type]()]);
    return schema<Fields>({ ...protocol1, ...Object.fromEntries(later) }, name);
  }

  const FighterWire = wireClass("Fighter", ["fighters"], {
    ...CREATURE,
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
    attack: t.uint16(),
    swing: t.uint8(),
    combo: t.number(),
    chargeTick: t.uint16(),
    armedTick: t.uint16(),
    hasRubble: t.boolean(),
    reviveTick: t.uint16(),
    satchel: t.string(),
  });

  const BossWire = wireClass("Boss", ["boss"], {
    ...CREATURE,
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
  });

  const MinionWire = wireClass("Minion", ["minions"], {
    ...CREATURE,
    form: t.number(),
    kind: t.uint8(),
    state: t.uint8(),
    loot: t.number(),
  });

  const BombWire = wireClass("Bomb", ["bombs"], {
    id: t.number(),
    tile: t.number(),
    damage: t.number(),
    fuseTurns: t.number(),
    lobbed: t.boolean(),
    owner: t.number(),
  });

  const ItemWire = wireClass("Item", ["items"], {
    id: t.number(),
    kind: t.uint8(),
    x: t.int16(),
    y: t.int16(),
    z: t.int16(),
    facing: t.uint8(),
    victim: t.number(),
  });

  const WarningWire = wireClass("Warning", ["warnings"], {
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
  });

  const RubbleWire = wireClass("Rubble", ["rubble"], { id: t.number(), tile: t.number() });

  const DecorationWire = wireClass("Decoration", ["decorations"], {
    id: t.number(),
    kind: t.uint8(),
    x: t.number(),
    z: t.number(),
  });

  /** A tumor's id is its tile. */
  const TumorWire = schema({ id: t.number(), tier: t.uint8(), hp: t.number() }, "Tumor");

  const BoardWire = wireClass("Board", ["board"], {
    width: t.uint8(),
    height: t.uint8(),
    revision: t.uint16(),
    /** Column after column, top first, nine to a word from its low bits up. A slide then changes about one word. */
    gems: t.array("uint32"),
    tumors: t.array(TumorWire),
  });

  const RaidWire = wireClass("Raid", ["raid", "turn"], {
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
  });

  return {
    FighterWire,
    BossWire,
    MinionWire,
    BombWire,
    ItemWire,
    WarningWire,
    RubbleWire,
    DecorationWire,
    TumorWire,
    BoardWire,
    RaidWire,
  };
});

/** The newest protocol's classes. */
export const {
  FighterWire,
  BossWire,
  MinionWire,
  BombWire,
  ItemWire,
  WarningWire,
  RubbleWire,
  DecorationWire,
  TumorWire,
  BoardWire,
  RaidWire,
} = raidClasses(PROTOCOL_VERSION);
export type FighterWire = InstanceType<typeof FighterWire>;
export type BossWire = InstanceType<typeof BossWire>;
export type MinionWire = InstanceType<typeof MinionWire>;
export type BombWire = InstanceType<typeof BombWire>;
export type ItemWire = InstanceType<typeof ItemWire>;
export type WarningWire = InstanceType<typeof WarningWire>;
export type RubbleWire = InstanceType<typeof RubbleWire>;
export type DecorationWire = InstanceType<typeof DecorationWire>;
export type TumorWire = InstanceType<typeof TumorWire>;
export type BoardWire = InstanceType<typeof BoardWire>;
export type RaidWire = InstanceType<typeof RaidWire>;
