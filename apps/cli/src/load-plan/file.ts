import { dirname, isAbsolute, join } from "node:path";
import type { Draft } from "@matchblade/loadtest";
import { MISCHIEFS, SKILLS } from "@matchblade/loadtest/choices";
import { type CheckedFile, readCheckedFile, SettingsError } from "@matchblade/server/settings";
import { DIFFICULTIES, MODES } from "@matchblade/sim";
import { InvalidArgumentError } from "commander";
import { stringify } from "yaml";
import { z } from "zod";
import { decimalNumber, wholeNumber } from "../options.ts";
import { asUsage } from "../settings.ts";
import { MAX_CLIENTS, MAX_SEED, MAX_WORKERS, PARSERS, withUnit } from "./values.ts";

const PLAN_VERSION = 1;
const MAX_STAGES = 50;
const MAX_GROUPS = 16;
const MAX_THRESHOLDS = 200;

/** A key that is read by its flag's parser. */
function parsed<Value>(parse: (text: string) => Value): z.ZodOptional<z.ZodType<Value, string>> {
  return z
    .string()
    .transform((text, context) => {
      try {
        return parse(text);
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        const found =
          text.trim() === "" ? "The value is missing" : `${JSON.stringify(text.slice(0, 40))} is not allowed`;
        context.addIssue(`${found}. ${error.message.replace(/\.$/, "")}`);
        return z.NEVER;
      }
    })
    .optional();
}

function spectatorsOf(text: string): number | `${number}%` {
  return text.trim().endsWith("%")
    ? `${decimalNumber(0, 10_000)(text.replace("%", ""))}%`
    : wholeNumber(0, MAX_CLIENTS)(text);
}

const NAME_RULE =
  "Thresholds use this name, so give up to 40 letters, digits, - and _, beginning with a letter or digit";
const name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,39}$/u, NAME_RULE);

/** A record of Zod's drops the key `__proto__` without checking it. */
function refuseProto(all: unknown, context: z.RefinementCtx): unknown {
  if (Object.hasOwn(all ?? {}, "__proto__"))
    context.addIssue({ code: "custom", path: ["__proto__"], message: NAME_RULE });
  return all;
}

const stage = z
  .object({
    name: name.optional(),
    clients: z.int().min(0).max(MAX_CLIENTS),
    ramp: parsed(PARSERS.ramp),
    duration: parsed(PARSERS.duration),
    stormEvery: parsed(PARSERS.stormEvery),
  })
  .refine(({ ramp, duration }) => ramp || duration, "This stage takes no time. Give it a duration, a ramp or both");

const group = z.object({
  share: parsed(PARSERS.share),
  spectators: parsed(spectatorsOf),
  mode: z.enum(MODES).optional(),
  pacts: z.array(z.string()).max(32).optional(),
  boss: z.string().optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  skill: z.enum(SKILLS).optional(),
  brain: z.string().optional(),
  stay: parsed(PARSERS.stay),
  mix: z.boolean().optional(),
  delay: parsed(PARSERS.delay),
  jitter: parsed(PARSERS.jitter),
  stallEvery: parsed(PARSERS.stallEvery),
  stallFor: parsed(PARSERS.stallFor),
  cutEvery: parsed(PARSERS.cutEvery),
  networkShare: parsed(PARSERS.networkShare),
  misbehave: parsed(PARSERS.misbehave),
  mischief: z.array(z.enum(MISCHIEFS)).min(1).max(32).optional(),
});

const groups = z
  .record(name, group)
  .meta({ ownNames: true })
  .refine((all) => Object.keys(all).length > 0, "Name a group, or leave this out")
  .refine((all) => Object.keys(all).length <= MAX_GROUPS, `A plan has at most ${MAX_GROUPS} groups`);

const planSchema = z
  .object({
    version: z.int().min(1).max(PLAN_VERSION).optional(),
    url: z.string().optional(),
    seed: z.int().min(0).max(MAX_SEED).optional(),
    workers: z.int().min(1).max(MAX_WORKERS).optional(),
    stages: z.array(stage).min(1).max(MAX_STAGES).optional(),
    groups: z.preprocess(refuseProto, groups).optional(),
    thresholds: z.array(z.string()).max(MAX_THRESHOLDS).optional(),
    defaultThresholds: z.boolean().optional(),
  })
  .refine(
    ({ stages, groups }) => stages || groups,
    "This plan has no stages or groups. --print-plan prints one to start from",
  );

/** Reads a plan with the settings file's reader. A brain's path is taken from the plan's folder. */
export function readPlanFile(file: string): CheckedFile<Draft> {
  const read = asUsage(SettingsError, () => readCheckedFile(file, planSchema, PLAN_VERSION));
  for (const each of Object.values(read.values.groups ?? {})) {
    if (each.brain && !isAbsolute(each.brain)) each.brain = join(dirname(file), each.brain);
  }
  return read;
}

export function printPlan(draft: Draft): string {
  const keysOf = ({ shape }: z.ZodObject): string =>
    Object.keys(shape)
      .join(", ")
      .replace(/(.{75,}?,) /g, "$1\n#   ");
  return `# A load plan. Run it with: matchblade bots --url URL --plan FILE
# A key means what the flag of that name does in "matchblade bots --help".
# The plan's keys: ${keysOf(planSchema)}
# A stage's: ${keysOf(stage)}
# A group's: ${keysOf(group)}
${stringify({ version: PLAN_VERSION, ...draft }, withUnit)}`;
}
