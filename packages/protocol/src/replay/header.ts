import { type Control, DIFFICULTIES, defaultRules, MAX_FIGHTERS, type Rules, WEAPONS } from "@matchblade/sim";
import { z } from "zod";
import { ENDINGS, LEAGUES, type RaidSummary } from "../records.ts";
import { damaged, parseJson } from "./bytes.ts";
import { type Block, packBlock, unpackBlock } from "./container.ts";

const text = z.string().max(256);
const weapon = z.enum(WEAPONS);

const summarySchema = z.object({
  id: text,
  bossId: text,
  bossName: text,
  difficulty: z.enum(DIFFICULTIES),
  league: z.enum(LEAGUES),
  ending: z.enum(ENDINGS),
  ticks: z.int().min(0).max(65_535),
  endedAtMs: z.int().min(0).max(8e15),
  fighters: z
    .array(
      z.object({
        name: text,
        bot: z.boolean(),
        weapon,
        heartDamage: z.number(),
        guardDamage: z.number(),
        bestMatch: z.number(),
        bestCombo: z.number(),
        tumorLayers: z.number(),
        revives: z.number(),
      }),
    )
    .max(MAX_FIGHTERS),
  hasReplay: z.boolean(),
}) satisfies z.ZodType<RaidSummary>;

const headerSchema = z.object({
  /** The boss, the names and the result. */
  summary: summarySchema,
  /** The versions of the simulation that played it, in order. More than one if the server was upgraded mid-raid. */
  simVersions: z.array(text).min(1).max(64),
  setup: z.object({
    seed: z.number(),
    bossId: text,
    difficulty: z.enum(DIFFICULTIES),
    fighters: z
      .array(z.object({ weapon, control: z.custom<Control>((control) => Number.isInteger(control)) }))
      .min(1)
      .max(MAX_FIGHTERS),
  }),
  /** As the release that played it wrote them. */
  rules: z.record(z.string(), z.unknown()),
  /** Of the last state. */
  stateHash: text,
  /** How many blocks follow, so that a cut between two of them is noticed. */
  chapters: z.int().min(0),
});

export type ReplayHeader = z.infer<typeof headerSchema>;

export function packHeader(header: ReplayHeader): Uint8Array {
  return packBlock({ kind: "header", fromTick: 0, ticks: 0 }, new TextEncoder().encode(JSON.stringify(header)));
}

export function readHeader(block: Block): ReplayHeader {
  const header = block.kind === "header" ? headerSchema.safeParse(parseJson(unpackBlock(block))).data : undefined;
  if (!header) throw damaged("its header makes no sense");
  return header;
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Keys keep the file's order, because views refer to minions and attacks by position. */
function fillIn(stored: unknown, fallback: unknown): unknown {
  if (fallback === undefined) return stored;
  if (typeof stored !== typeof fallback || isTable(stored) !== isTable(fallback)) return fallback;
  if (!isTable(stored) || !isTable(fallback)) return stored;
  const keys = new Set([...Object.keys(stored), ...Object.keys(fallback)]);
  return Object.fromEntries(
    [...keys].map((key) => [key, fillIn(stored[key], Object.hasOwn(fallback, key) ? fallback[key] : undefined)]),
  );
}

/** The raid's rules in today's shape: a setting that did not exist then has its default. */
export function rulesToDraw(header: ReplayHeader): Rules {
  const rules = fillIn(header.rules, defaultRules) as Rules;
  if (!Object.hasOwn(rules.bosses, header.setup.bossId)) throw damaged("its rules do not describe its boss");
  return rules;
}
