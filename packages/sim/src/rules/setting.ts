import { z } from "zod";

/** The building blocks of the settings table. Each carries its default, range, unit and help. */

// Compiled parsers would take over a megabyte in every thread, and rules are seldom parsed.
z.config({ jitless: true });

type NumberSetting = z.ZodDefault<z.ZodNumber>;

/** Each chained call on a schema makes another, and every thread would keep them all. This makes none. */
function described<Type extends z.ZodType>(type: Type, meta: z.GlobalMeta): Type {
  z.globalRegistry.add(type, meta);
  return type;
}

const ranges = new Map<string, z.ZodNumber>();

/** Settings with the same range share its schema, which takes several kilobytes in every thread. */
function range(kind: "number" | "int", min: number, max: number): z.ZodNumber {
  const key = `${kind} ${min} ${max}`;
  if (!ranges.has(key)) ranges.set(key, (kind === "int" ? z.int() : z.number()).check(z.gte(min), z.lte(max)));
  return ranges.get(key) as z.ZodNumber;
}

export function number(value: number, min: number, max: number, unit: string, description: string): NumberSetting {
  return described(range("number", min, max).default(value), { description, unit });
}

export function whole(value: number, min: number, max: number, unit: string, description: string): NumberSetting {
  return described(range("int", min, max).default(value), { description, unit });
}

export function ticks(value: number, min: number, max: number, description: string): NumberSetting {
  return whole(value, min, max, "ticks", description);
}

export function blocks(value: number, min: number, max: number, description: string): NumberSetting {
  return number(value, min, max, "blocks", description);
}

export function speed(value: number, min: number, max: number, description: string): NumberSetting {
  return number(value, min, max, "blocks a tick", description);
}

export function points(value: number, max: number, description: string): NumberSetting {
  return number(value, 0, max, "points", description);
}

export function factor(value: number, min: number, max: number, description: string): NumberSetting {
  return number(value, min, max, "factor", description);
}

export function share(value: number, description: string): NumberSetting {
  return number(value, 0, 1, "share", description);
}

export function flag(value: boolean, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(value).meta({ description });
}

export function text(value: string, maxLength: number, description: string): z.ZodDefault<z.ZodString> {
  return z.string().max(maxLength).default(value).meta({ description });
}

export function choice<const Option extends string>(
  options: readonly [Option, ...Option[]],
  description: string,
): z.ZodDefault<z.ZodEnum<{ [Key in Option]: Key }>> {
  return z
    .enum(options)
    .default(options[0] as never)
    .meta({ description });
}

/** A group of settings that may be left out whole. */
export function group<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  return described(z.strictObject(shape).prefault({} as never), { description });
}

/** A list that a settings file replaces whole. */
export function list<Entry extends z.ZodType>(
  entry: Entry,
  value: z.input<Entry>[],
  min: number,
  max: number,
  description: string,
): z.ZodPrefault<z.ZodArray<Entry>> {
  return z.array(entry).min(min).max(max).prefault(value).meta({ description });
}

export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,23}$/, "Use up to 24 lower-case letters, digits or hyphens");

/** Entries by id, to which a settings file can add. */
export function catalogue<Entry extends z.ZodType>(
  entry: Entry,
  value: Record<string, z.input<Entry>>,
  description: string,
): z.ZodPrefault<z.ZodRecord<z.ZodString, Entry>> {
  return z
    .record(idSchema, entry)
    .prefault(value as never)
    .meta({ description });
}

/** A setting's type, without its default. */
export function bare(setting: z.ZodType): z.ZodType {
  return setting instanceof z.ZodDefault || setting instanceof z.ZodPrefault
    ? (setting.unwrap() as z.ZodType)
    : setting;
}

export type Changes<Value> = Value extends unknown[] ? Value : { [Key in keyof Value]?: Changes<Value[Key]> };

/** Relics, pacts and journey fights change many of the same settings. */
const optionalSettings = new Map<z.ZodType, z.ZodType>();

function optional(setting: z.ZodType): z.ZodType {
  const { description, unit } = setting.meta() ?? {};
  if (!optionalSettings.has(setting))
    optionalSettings.set(setting, described(withoutDefaults(setting).optional(), { description, unit }));
  return optionalSettings.get(setting) as z.ZodType;
}

function withoutDefaults(setting: z.ZodType): z.ZodType {
  const type = bare(setting);
  if (!(type instanceof z.ZodObject)) return type;
  const shape = Object.entries(type.shape).map(([key, child]) => [key, optional(child)]);
  return z.strictObject(Object.fromEntries(shape));
}

/** Changes to lay over some settings: the same keys, but one that is left out stays out instead of taking its default. */
export function changesTo<Settings extends z.ZodType>(
  settings: Settings,
  description: string,
): z.ZodPrefault<z.ZodType<Changes<z.output<Settings>>, Changes<z.input<Settings>>>> {
  return withoutDefaults(settings).prefault({}).meta({ description }) as never;
}

/** The same catalogue with other entries as its default. */
export function stocked<Entries extends z.ZodType>(
  empty: z.ZodPrefault<Entries>,
  entries: z.input<Entries>,
): z.ZodPrefault<Entries> {
  return z.prefault(empty.unwrap(), entries as never).meta({ ...empty.meta() });
}
