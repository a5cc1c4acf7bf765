import { z } from "zod";
import { boardRules } from "./board-rules.ts";
import { bossSchema, partyRules } from "./enemy-rules.ts";
import { FEAT_COUNTERS, type FeatCounter } from "./feats.ts";
import { FEATURES, IDEAS } from "./ideas.ts";
import { changeableRules } from "./pact-rules.ts";
import { catalogue, changesTo, choice, flag, group, idSchema, list, text, whole } from "./setting.ts";

const COUNTERS = Object.keys(FEAT_COUNTERS) as [FeatCounter, ...FeatCounter[]];

export const fightSchema = z.strictObject({
  name: text("Fight", 40, "The name that players see."),
  blurb: text("", 160, "One line on what to do."),
  advice: text("", 160, "One line on what to change after a defeat."),
  idea: z
    .enum(IDEAS)
    .default("none")
    .meta({ description: "What it teaches. The screen leaves out what belongs to later ideas." }),
  boss: idSchema.default("gardener").meta({ description: "Its boss, which it is fought with on normal." }),
  bossChanges: changesTo(
    bossSchema.omit({ picture: true }),
    "Changes to that boss. An attack that is named here is replaced whole.",
  ),
  changes: changesTo(
    changeableRules.extend({ board: boardRules, party: partyRules }),
    "The rules that it changes, under the same keys as the raid's.",
  ),
  par: whole(12, 1, 999, "turns", "A win within this many turns earns the second star."),
  feat: group("What earns the third star, in a win.", {
    counter: choice(COUNTERS, "What is counted."),
    goal: whole(5, 0, 999, "count", "The count to reach, or for a count of mistakes, not to pass."),
  }),
  opens: list(z.enum(FEATURES), [], 0, FEATURES.length, "What comes into view once it, or a later fight, is won."),
  offered: flag(true, "Whether it is part of the journey."),
});

export const journeyRules = catalogue(
  fightSchema,
  {},
  "The journey's fights in order, by id. A new id adds one at the end.",
);
