import { upgradeSummary } from "@matchblade/formats";
import { type Control, type DefeatCause, DIFFICULTIES, MAX_FIGHTERS, ROLES, STARS, WEAPONS } from "@matchblade/sim";
import { z } from "zod";
import { ENDINGS, LEAGUES, type StoredSummary } from "../records.ts";
import { damaged, parseJson } from "./bytes.ts";
import { type Block, MAX_TICK, packBlock, unpackBlock } from "./container.ts";

const text = z.string().max(256);
const ticks = z.int().min(0).max(MAX_TICK);
const ids = z.array(text).max(256);
/** A role that this release lacks reads as none. */
const loadout = {
  role: text.transform((id) => ROLES.find((each) => each === id)).optional(),
  relics: ids.optional(),
};

const fighterSchema = z.object({
  name: text,
  bot: z.boolean(),
  automated: z.literal(true).optional(),
  ticks: z.int().min(0).optional(),
  weapon: z.enum(WEAPONS).catch(WEAPONS[0]),
  ...loadout,
  heartDamage: z.number(),
  guardDamage: z.number(),
  bestMatch: z.number(),
  bestCombo: z.number(),
  tumorLayers: z.number(),
  revives: z.number(),
});

const summarySchema = z.object({
  id: text,
  bossId: text,
  bossName: text,
  difficulty: z.enum(DIFFICULTIES),
  league: z.enum(LEAGUES),
  ending: z.enum(ENDINGS),
  season: text.optional(),
  mode: z.enum(["gauntlet", "daily"]).optional(),
  daily: text.optional(),
  event: z.object({ id: text, name: text, date: text }).optional(),
  pacts: ids.optional(),
  heat: z.number().optional(),
  fightTicks: ticks.optional(),
  journey: z
    .object({
      id: text,
      stars: z.array(z.enum(STARS)).max(STARS.length),
      turns: ticks,
      featCount: ticks,
      featGoal: ticks,
    })
    .optional(),
  defeatCause: z.custom<DefeatCause>(Number.isInteger).optional(),
  ticks,
  fights: z
    .array(z.object({ bossId: text, bossName: text, ending: z.enum(ENDINGS), ticks }))
    .max(256)
    .optional(),
  endedAtMs: z.int().min(0).max(8e15),
  fighters: z.array(fighterSchema).max(MAX_FIGHTERS),
  others: z
    .array(
      fighterSchema.extend({
        seat: z
          .int()
          .min(0)
          .max(MAX_FIGHTERS - 1),
        ticks: z.int().min(0),
      }),
    )
    .max(64)
    .optional(),
  handovers: z
    .array(z.object({ tick: ticks, seat: z.int().min(0), row: z.int().min(0) }))
    .max(1024)
    .optional(),
  unpublished: z.literal(true).optional(),
  struck: z.literal(true).optional(),
  hasReplay: z.boolean(),
}) satisfies z.ZodType<StoredSummary>;

const headerSchema = z.object({
  /** The boss, the names and the result. */
  summary: summarySchema.transform(upgradeSummary),
  /** The versions of the simulation that played it, in order. More than one if the server was upgraded mid-raid. */
  simVersions: z.array(text).min(1).max(64),
  /** Keys that are not listed are kept, so that all of a setup reaches `createRaid` when the replay is verified. */
  setup: z.looseObject({
    seed: z.number(),
    bossId: text,
    laterBossIds: ids.optional(),
    journey: text.optional(),
    difficulty: z.enum(DIFFICULTIES),
    fighters: z
      .array(z.looseObject({ ...loadout, control: z.custom<Control>((control) => Number.isInteger(control)) }))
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
