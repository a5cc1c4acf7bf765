/** The journey's fights, in order. Each adds one idea, and its changes take out the ideas that come later. */
import type { z } from "zod";
import type { fightSchema } from "../rules/journey-rules.ts";

type FightData = z.input<typeof fightSchema>;
type Changes = NonNullable<FightData["changes"]>;

const NO_WEAK_COLOUR: Changes = { weakness: { turns: 0 } };

/** Until `fours`, any match makes a bomb, on a board that is small enough to take in at once. */
const ANY_MATCH: Changes = {
  ...NO_WEAK_COLOUR,
  board: { width: 9, height: 7, setUps: 0 },
  bombs: {
    sizes: [
      { matchSize: 3, min: 2, max: 2 },
      { matchSize: 4, min: 3, max: 3 },
      { matchSize: 5, min: 5, max: 5 },
    ],
  },
  handicaps: { lobbedOnly: true },
};

const WARDEN = { practice: false, width: 1.4, enrageTicks: 3000 };

export const JOURNEY: Record<string, FightData> = {
  bomb: {
    name: "First Spark",
    blurb: "Match gems, pick up the bomb, and lob it.",
    advice: "Walk onto a bomb to pick it up, and then lob it.",
    idea: "bomb",
    boss: "practice",
    bossChanges: { ...WARDEN, heart: 10, phases: [{}] },
    changes: { ...ANY_MATCH, turns: { stretchTicks: 1200, idleTicks: 1200 } },
    par: 5,
    feat: { counter: "bestMatch", goal: 4 },
  },
  dodge: {
    name: "Mind Your Step",
    blurb: "Step out of the shapes on the floor.",
    advice: "When the horn sounds, leave the gems and watch the floor.",
    idea: "dodge",
    boss: "practice",
    bossChanges: {
      ...WARDEN,
      heart: 14,
      phases: [{ adds: ["thump"], restTicks: 10 }],
      attacks: { thump: { pattern: "slam", at: "everyone", size: 1.1, windupTicks: 40, damage: 30 } },
    },
    changes: ANY_MATCH,
    par: 7,
    feat: { counter: "hitsTaken", goal: 0 },
  },
  guard: {
    name: "Break the Guard",
    blurb: "Attack until it staggers. Only then do bombs hurt it.",
    advice: "Keep your bombs until the guard breaks, and then lob them all.",
    idea: "guard",
    boss: "practice",
    bossChanges: { ...WARDEN, heart: 14, health: 300, phases: [{ resistancePercent: 100, adds: ["slap"] }] },
    changes: ANY_MATCH,
    par: 8,
    feat: { counter: "staggers", goal: 3 },
    opens: ["raids"],
  },
  fours: {
    name: "Four in a Row",
    blurb: "Now only four or more make a bomb. One spare swap can set a match up.",
    advice: "Three gems make no bomb. Look for four, or set one up with your spare swap.",
    idea: "fours",
    boss: "practice",
    bossChanges: { ...WARDEN, heart: 12, health: 300, phases: [{ adds: ["slap"] }] },
    changes: NO_WEAK_COLOUR,
    par: 10,
    feat: { counter: "bestMatch", goal: 5 },
  },
  tumors: {
    name: "Weeding",
    blurb: "Ripe tumors heal the Gardener. Throw your weapon at them.",
    advice: "Attack towards a tumor to throw at it, before it ripens.",
    idea: "tumors",
    boss: "gardener",
    bossChanges: { heart: 12, phases: [{ adds: ["scythe", "sow", "bloom"] }] },
    changes: NO_WEAK_COLOUR,
    feat: { counter: "tumorLayers", goal: 10 },
  },
  weak: {
    name: "Soft Spot",
    blurb: "Match the weak colour to strip the guard and double your bomb.",
    advice: "Take a match of the weak colour over a larger one.",
    idea: "weak",
    boss: "alchemist",
    bossChanges: { heart: 16, phases: [{ adds: ["ladle", "flasks"] }] },
    feat: { counter: "weakMatches", goal: 6 },
    opens: ["roles"],
  },
  wave: {
    name: "Shockwave",
    blurb: "Leap as the wave reaches you.",
    advice: "Nobody outruns a wave. Leap just before it arrives.",
    idea: "wave",
    boss: "charger",
    bossChanges: { heart: 16, phases: [{ adds: ["gore", "stomp"] }] },
    feat: { counter: "hitsTaken", goal: 3 },
  },
  minions: {
    name: "Thieves",
    blurb: "Spiderlings steal your bombs. Cut them down, or toss them with Bomb.",
    advice: "Deal with the spiderlings first. A thief drops its bomb when it dies.",
    idea: "minions",
    boss: "brood",
    bossChanges: { heart: 16, phases: [{ adds: ["fangs", "hatch"] }] },
    feat: { counter: "tosses", goal: 2 },
  },
  marks: {
    name: "Stand Your Ground",
    blurb: "Some circles must be stood in.",
    advice: "An empty circle hits everyone. Go and stand in it.",
    idea: "marks",
    boss: "gardener",
    bossChanges: { heart: 16, phases: [{ adds: ["scythe", "seedpods", "felling"] }] },
    feat: { counter: "partyHits", goal: 0 },
    opens: ["gauntlet"],
  },
  rampage: {
    name: "Ironhorn's Rampage",
    blurb: "When it marks you, lead it into a pillar.",
    advice: "Put a pillar between you and Ironhorn, and step aside at the last moment.",
    idea: "rampage",
    boss: "charger",
    bossChanges: { heart: 18, phases: [{ adds: ["gore", "stomp", "rampage"] }] },
    feat: { counter: "partyHits", goal: 0 },
  },
  eggs: {
    name: "The Clutch",
    blurb: "Bomb her eggs, and cut them open before they hatch.",
    advice: "An egg that hatches heals her. Lob a bomb at the eggs first.",
    idea: "eggs",
    boss: "brood",
    bossChanges: { heart: 18, phases: [{ adds: ["fangs", "shriek", "clutch"] }] },
    feat: { counter: "eggsCracked", goal: 2 },
    opens: ["pacts"],
  },
  sigils: {
    name: "Sigils",
    blurb: "Make a match inside each sigil before it closes.",
    advice: "Walk to the sigil as the calm begins, and match inside it.",
    idea: "sigils",
    boss: "alchemist",
    bossChanges: { heart: 18, phases: [{ adds: ["ladle", "flasks", "transmute"] }] },
    feat: { counter: "sigilsBroken", goal: 3 },
  },
  mirror: {
    name: "The Mirror",
    blurb: "Its mirror sends your blows back. Strike from behind.",
    advice: "When the mirror rises, stop attacking and run around it.",
    idea: "mirror",
    boss: "mirror",
    bossChanges: { heart: 18, phases: [{ adds: ["rapier", "shimmer", "riposte"] }] },
    feat: { counter: "reflections", goal: 0 },
    opens: ["daily"],
  },
};
