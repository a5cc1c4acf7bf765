import { z } from "zod";
import { DAILY_ROTA } from "./daily-rota.ts";
import { DIFFICULTIES } from "./difficulties.ts";
import { factor, group, idSchema, list, share, ticks, whole } from "./setting.ts";

const gauntletFight = z.strictObject({
  heart: factor(1, 0.01, 3, "Multiplies the boss's heart."),
  damage: factor(1, 0, 10, "Multiplies the damage and costs of enemy attacks."),
});

export const gauntletRules = group("The gauntlet: fights in a row, with a draft before each.", {
  fights: list(
    gauntletFight,
    [
      { heart: 1.25, damage: 0.9 },
      { heart: 1.45, damage: 1 },
      { heart: 1.75, damage: 1.05 },
    ],
    1,
    5,
    "Its fights, in order. Later ones are larger, because the party has more relics.",
  ),
  damagePerTeammate: share(0.1, "Enemies hit this much harder for each teammate, since some relics help them all."),
  bossOffers: whole(2, 1, 4, "bosses", "How many bosses a vote is between."),
  relicOffers: whole(3, 0, 4, "relics", "How many relics each fighter chooses from."),
  draftTicks: ticks(600, 20, 2400, "How long a draft lasts at most."),
  settleTicks: ticks(40, 1, 200, "How long it goes on once everyone has chosen."),
});

const dailyEntry = z.strictObject({
  boss: idSchema.default("gardener").meta({ description: "The day's boss." }),
  pacts: list(idSchema, [], 0, 32, "The day's pacts."),
});

export const dailyRules = group("The daily raid: one seed, one boss and some pacts for each day.", {
  difficulty: z.enum(DIFFICULTIES).default("normal").meta({ description: "Its difficulty." }),
  rota: list(dailyEntry, DAILY_ROTA, 1, 366, "The days take these in turn. The board is new each day."),
});
