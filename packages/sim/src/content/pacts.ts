import type { z } from "zod";
import type { pactSchema } from "../rules/pact-rules.ts";

/** The stock pacts. No two change the same setting, so any of them can be taken together. */
export const PACTS: Record<string, z.input<typeof pactSchema>> = {
  "great-heart": {
    name: "Great Heart",
    blurb: "The heart is a third larger.",
    heat: 2,
    changes: { handicaps: { heart: 1.35 } },
  },
  "short-fuses": {
    name: "Short Fuses",
    blurb: "Bombs fly two tiles at most and explode as the turn ends, which a stagger does not delay.",
    heat: 1,
    changes: { bombs: { fuseTurns: 1, lobRangeTiles: 2 }, bossFight: { staggerTicks: 1 } },
  },
  "one-pocket": {
    name: "One Pocket",
    blurb: "A satchel holds one bomb.",
    heat: 1,
    changes: { bombs: { satchelSize: 1 } },
  },
  "no-set-ups": {
    name: "Plain Swaps",
    blurb: "There are no set-ups: every swap must match.",
    heat: 4,
    changes: { board: { setUps: 0 } },
  },
  "short-reach": {
    name: "Short Reach",
    blurb: "You can swap only gems within two steps.",
    heat: 3,
    changes: { board: { swapReachSteps: 2 } },
  },
  famine: {
    name: "Famine",
    blurb: "Matches restore a tenth as much.",
    heat: 1,
    changes: { board: { restoreShare: 0.003 } },
  },
  zeal: {
    name: "Zeal",
    blurb: "The calm lasts five seconds, and waits for nobody.",
    heat: 3,
    changes: { turns: { calmTicks: 100, stretchTicks: 0 } },
  },
  fury: { name: "Fury", blurb: "Enemies hit half as hard again.", heat: 2, changes: { handicaps: { damage: 1.5 } } },
  deadline: {
    name: "Deadline",
    blurb: "The boss enrages a third sooner.",
    heat: 2,
    changes: { handicaps: { enrage: 0.67 } },
  },
  maze: {
    name: "Diamond Maze",
    blurb: "Six Diamond tumors stand from the start.",
    heat: 2,
    changes: { handicaps: { mazeTumors: 6 } },
  },
  "six-colours": {
    name: "Six Colours",
    blurb: "A sixth gem, which restores nothing.",
    heat: 4,
    changes: { board: { colours: 6 } },
  },
  "no-revives": {
    name: "No Revives",
    blurb: "Whoever falls stays down until the fight is won.",
    heat: 2,
    changes: { falls: { final: true } },
  },
};
