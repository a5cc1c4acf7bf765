/**
 * How each seen field of the simulation is packed for the wire. A number travels as a whole multiple of 1 / scale, a
 * flag as a boolean, and a list of numbers as text with commas between.
 */
import type { AttackState, CreatureView, FighterView } from "@matchblade/sim";
import { byTable, type Entity, SEEN, type SeenField, type TableName, TILE_FIELDS } from "../view-tables.ts";

export const PLACE_BITS = 15;
export const ATTACK_TICKS = 2 ** 14;

type Packed = number | boolean | string;

/** One field of a schema class, and its two conversions. */
export interface Column {
  /** On the wire. */
  name: string;
  /** Its type in the schema. A `number` takes one byte below 128, and up to five above. */
  type: "number" | "uint8" | "uint16" | "int16" | "uint32" | "boolean" | "string";
  /** The field that `pack` is given. A column that holds several has none, and is given the whole entity. */
  field?: string;
  pack(value: unknown): Packed;
  unpack(packed: Packed, entity: object, tick: number): void;
}

/** x and z share a word, because they nearly always change together. */
export const PLACE: Column = {
  name: "place",
  type: "uint32",
  pack: ({ x, z }: CreatureView) => Math.round(x * 1000) | (Math.round(z * 1000) << PLACE_BITS),
  unpack(place: number, creature: CreatureView): void {
    creature.x = (place & ((1 << PLACE_BITS) - 1)) / 1000;
    creature.z = (place >> PLACE_BITS) / 1000;
  },
};

/** The attack state in the low two bits, and above them its tick modulo `ATTACK_TICKS`. */
const ATTACK: Column = {
  name: "attack",
  type: "uint16",
  pack: ({ attackState, attackTick }: FighterView) => attackState | ((attackTick % ATTACK_TICKS) << 2),
  unpack(attack: number, fighter: FighterView, tick: number): void {
    fighter.attackState = (attack & 3) as AttackState;
    fighter.attackTick = tick - ((tick - (attack >> 2)) & (ATTACK_TICKS - 1));
  },
};

const FIGHTER_ID: Column = {
  name: "id",
  type: "number",
  pack: ({ id }: FighterView) => id,
  unpack(id: number, fighter: FighterView): void {
    fighter.id = id;
    fighter.seat = id - 1;
  },
};

/** The fields that have no column of their own, and the columns that hold them. `motion.ts` and `stretch.ts` carry the rest. */
const COMBINED: Partial<Record<TableName, { fields: string[]; columns: Column[] }>> = {
  raid: { fields: ["tick", "enrageTick"], columns: [] },
  turn: { fields: ["calmEndTick"], columns: [] },
  board: { fields: TILE_FIELDS, columns: [] },
  fighters: { fields: ["id", "seat", "x", "z", "facing", "attackState", "attackTick"], columns: [FIGHTER_ID, ATTACK] },
  boss: { fields: ["x", "z"], columns: [PLACE] },
  minions: { fields: ["x", "z"], columns: [PLACE] },
};

/** Fields that change at most ticks, and are a byte shorter in a type of fixed size than as a `number`. */
const FIXED_SIZE: Partial<Record<TableName, Record<string, Column["type"]>>> = {
  fighters: { y: "uint16", vy: "int16", pushX: "int16", pushZ: "int16" },
  boss: { y: "uint16", facing: "uint8" },
  minions: { y: "uint16", facing: "uint8" },
  items: { x: "int16", y: "int16", z: "int16", facing: "uint8" },
};

/**
 * Gauges travel as whole numbers, unless prediction reads them. They are rounded so that the living never show 0 and
 * nothing looks affordable too early.
 */
const ROUNDED_UP = ["health", "maxHealth", "heart", "maxHeart"];
const ROUNDED_DOWN = ["shards", "maxShards", "toughness", "maxToughness", "soulfire", "maxSoulfire", "form"];

const unchanged = <Value>(value: Value): Value => value;
const roundUp = (value: number): number => Math.ceil(value) | 0;
const roundDown = (value: number): number => value | 0;

function columnOf(table: TableName, { name: field, type, scale, predicted }: SeenField): Column {
  // The turn has no class of its own: its `number` is the raid's `turnNumber`.
  const name = table === "turn" ? `turn${field[0].toUpperCase()}${field.slice(1)}` : field;
  const column = <Wire extends Packed, Value>(
    wireType: Column["type"],
    pack: (value: Value) => Wire,
    unpack: (packed: Wire) => Value,
  ): Column => ({
    name,
    field,
    type: wireType,
    pack,
    unpack(packed: Wire, entity: Entity): void {
      entity[field] = unpack(packed);
    },
  });

  if (type === "flag") return column<boolean, boolean>("boolean", unchanged, unchanged);
  if (type === "text") return column<string, string>("string", unchanged, unchanged);
  if (type === "numbers") {
    return column<string, number[]>(
      "string",
      (list) => (list.length > 0 ? list.join() : ""),
      (text) => (text ? text.split(",").map(Number) : []),
    );
  }
  if (type !== "number") throw new TypeError(`${table}.${field} is seen, but the wire cannot carry its type, ${type}.`);
  if (ROUNDED_UP.includes(field)) return column<number, number>("number", roundUp, unchanged);
  if (ROUNDED_DOWN.includes(field) && !predicted) return column<number, number>("number", roundDown, unchanged);
  return column<number, number>(
    FIXED_SIZE[table]?.[field] ?? "number",
    (value) => Math.round(value * scale) || 0,
    (packed) => packed / scale,
  );
}

export const COLUMNS = byTable((table): Column[] => {
  const { fields = [], columns = [] } = COMBINED[table] ?? {};
  return [
    ...columns,
    ...SEEN[table].filter(({ name }) => !fields.includes(name)).map((field) => columnOf(table, field)),
  ];
});
