/** The building blocks of `fields.ts`, and the types and blank records that follow from a table of them. */

export interface Field<Value = unknown, Seen extends boolean = boolean, Predicted extends boolean = boolean> {
  /** `numbers` is a list of numbers, and `data` is a record that has `fields` of its own. */
  type: "number" | "flag" | "numbers" | "text" | "data";
  /** A number is a whole multiple of 1 / scale. */
  scale: number;
  /** What a new record holds, and what a stored one that lacks the field gets. If undefined, so may the value be. */
  initial: Value;
  /** Players can see it, so it is in the view, on the wire and in replays. */
  seen: Seen;
  /** `moveFighter` reads or writes it, so the wire carries it exactly. */
  predicted: Predicted;
  fields?: FieldTable;
  /** A list of texts, or of records. */
  many?: boolean;
}

export type FieldTable = Record<string, Field>;

export type Values<Table extends FieldTable> = { -readonly [Name in keyof Table]: Table[Name]["initial"] };

type Where<Table extends FieldTable, Trait> = {
  -readonly [Name in keyof Table as Table[Name] extends Trait ? Name : never]: Table[Name]["initial"];
};
export type SeenValues<Table extends FieldTable> = Where<Table, { seen: true }>;
export type PredictedValues<Table extends FieldTable> = Where<Table, { predicted: true }>;

type Hidden<Value> = Field<Value, false, false>;

function field<Value>(type: Field["type"], initial: Value, more: Partial<Field> = {}): Hidden<Value> {
  return { type, scale: 1, ...more, initial, seen: false, predicted: false };
}

export function whole<Value extends number = number>(initial = 0): Hidden<NoInfer<Value>> {
  return field("number", initial as Value);
}

export function hundredths(): Hidden<number> {
  return field("number", 0, { scale: 100 });
}

export function thousandths(): Hidden<number> {
  return field("number", 0, { scale: 1000 });
}

export function flag(): Hidden<boolean> {
  return field("flag", false);
}

export function numbers(scale = 1): Hidden<number[]> {
  return field("numbers", [], { scale });
}

export function text<Value extends string = string>(): Hidden<NoInfer<Value>> {
  return field("text", "" as Value);
}

export function data<Table extends FieldTable>(fields: Table): Hidden<Values<Table>> {
  return field("data", blank(fields), { fields });
}

export function listOf<Value>(entry: Hidden<Value>): Hidden<Value[]> {
  return { ...entry, initial: [], many: true };
}

export function optional<Value>(base: Hidden<Value>): Hidden<Value | undefined> {
  return { ...base, initial: undefined };
}

export function seen<Value>(base: Hidden<Value>): Field<Value, true, false> {
  return { ...base, seen: true };
}

export function predicted<Value>(base: Hidden<Value>): Field<Value, true, true> {
  return { ...base, seen: true, predicted: true };
}

const blanks = new WeakMap<FieldTable, { json: string; sample: object }>();

function jsonOf(table: FieldTable, pick: (field: Field) => unknown): string {
  return JSON.stringify(Object.fromEntries(Object.entries(table).map(([name, field]) => [name, pick(field)])));
}

/** A new record with every field's initial value, and then `values`. */
export function blank<Table extends FieldTable>(table: Table, values?: Partial<Values<Table>>): Values<Table> {
  let known = blanks.get(table);
  if (!known) {
    // V8 changes a layout each time that one more field first holds a fraction, and code that has met several layouts
    // stays slow. A sample with all its fractions settles the layout at once.
    const sample = jsonOf(table, ({ type, scale, initial }) => (type === "number" && scale > 1 ? 0.5 : initial));
    known = { json: jsonOf(table, ({ initial }) => initial), sample: JSON.parse(sample) };
    blanks.set(table, known);
  }
  // Parsing copies the lists, and gives all records of a table one layout, which keeps the step fast.
  return Object.assign(JSON.parse(known.json), values);
}
