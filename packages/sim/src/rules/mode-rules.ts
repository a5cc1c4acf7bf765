import { z } from "zod";
import { DIFFICULTIES } from "../state/view.ts";
import { factor, group, list, ticks, whole } from "./setting.ts";

const gauntletFight = z.strictObject({
  heart: factor(1, 0.01, 3, "Multiplies the boss's heart."),
  damage: factor(1, 0, 10, "Multiplies the damage and costs of enemy attacks."),
});

export const gauntletRules = group("The gauntlet: fights in a row, with a draft before each.", {
  fights: list(
    gauntletFight,
    [
      { heart: 1.1, damage: 0.9 },
      { heart: 1.3, damage: 0.9 },
      { heart: 1.5, damage: 0.9 },
    ],
    1,
    5,
    "Its fights, in order. Later ones are larger, because the party has more relics.",
  ),
  bossOffers: whole(2, 1, 4, "bosses", "How many bosses a vote is between."),
  relicOffers: whole(3, 0, 4, "relics", "How many relics each fighter chooses from."),
  draftTicks: ticks(600, 20, 2400, "How long a draft lasts at most."),
  settleTicks: ticks(40, 1, 200, "How long it goes on once everyone has chosen."),
});

export const dailyRules = group("The daily raid: one seed, one boss and two pacts for each UTC day.", {
  difficulty: z.enum(DIFFICULTIES).default("normal").meta({ description: "Its difficulty." }),
  heat: whole(4, 0, 18, "heat", "Its two pacts add up to this, or as nearly as any two can."),
});
