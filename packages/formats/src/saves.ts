import {
  fillRoles,
  Outcome,
  type Raid,
  ROLES,
  type Rules,
  restoreRaid,
  SAVE_FORMAT,
  SIM_VERSION,
  stateHash,
} from "@matchblade/sim";
import { z } from "zod";
import { codesSchema, recodeFighter } from "./codes.ts";
import { knownDefeatCause } from "./frames.ts";
import { retunedRules } from "./released/retuned-rules.ts";
import { resumedRaid } from "./resumed-raid.ts";
import { upgradeRules } from "./rules.ts";
import type { Table } from "./tables.ts";

/** A save that is not damaged, but needs a later release. */
export class NewerFormatError extends Error {
  override name = "NewerFormatError";
}

const saveSchema = z.object({
  format: z.int().min(1),
  simVersion: z.number(),
  hash: z.string(),
  codes: codesSchema,
  rules: z.unknown(),
  state: z.unknown(),
});
type Save = z.output<typeof saveSchema>;

const partySchema = z.looseObject({
  setup: z.looseObject({}),
  fighters: z.array(z.looseObject({ weapon: z.int(), role: z.int().optional() })),
});

/** Gives every fighter a weapon and a role that exist today, and keeps those that they had where it can. */
function upgradeState({ state, codes }: Save): unknown {
  const upgraded = partySchema.safeParse(state).data;
  if (!upgraded) throw new Error("This saved raid's state is damaged: it has no party.");
  const { fighters, setup } = upgraded;
  for (const fighter of fighters) recodeFighter(fighter, codes);
  const roles = fillRoles(fighters.map(({ role = -1 }) => ROLES[role]));
  fighters.forEach((fighter, seat) => {
    fighter.role = ROLES.indexOf(roles[seat]);
  });
  if (Array.isArray(setup.fighters)) {
    setup.fighters = fighters.map((_, seat) => ({
      ...(setup.fighters as object[])[seat],
      role: roles[seat],
    }));
  }
  return upgraded;
}

function readRules(stored: unknown): Rules {
  try {
    return upgradeRules(stored);
  } catch (error) {
    throw new Error(`This saved raid's rules are damaged: ${z.prettifyError(error as z.ZodError)}`);
  }
}

/** A raid that is over stays as it was played. One that is under way goes on in today's game. */
function upgradeRaid(save: Save, rules: Rules): Raid {
  const raid = restoreRaid(upgradeState(save), rules);
  raid.defeatCause = knownDefeatCause(raid.defeatCause);
  if (raid.outcome !== Outcome.Running) return raid;
  return resumedRaid(raid, retunedRules(save.rules as Table, raid.setup.pacts ?? []));
}

/** Opens a save of this or any earlier release. Throws, with the cause, if it is damaged or from a later release. */
export function loadRaid(saved: unknown): Raid {
  const { format = 0, simVersion = 0 } =
    saveSchema.pick({ format: true, simVersion: true }).partial().safeParse(saved).data ?? {};
  if (format > SAVE_FORMAT || simVersion > SIM_VERSION) {
    throw new NewerFormatError(
      `This raid is saved in format ${format} by simulation ${simVersion}, from a newer release. This one reads up to format ${SAVE_FORMAT} and simulation ${SIM_VERSION}.`,
    );
  }
  const save = saveSchema.safeParse(saved).data;
  if (!save) throw new Error("This is not a saved raid.");
  const rules = readRules(save.rules);
  // Another simulation's hash covers other fields, so it cannot be checked.
  if (simVersion < SIM_VERSION) return upgradeRaid(save, rules);
  const raid = restoreRaid(save.state, rules);
  if (stateHash(raid) !== save.hash) throw new Error("This saved raid is damaged: its state does not match its hash.");
  return raid;
}
