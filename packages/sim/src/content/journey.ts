/** The journey's fights, in order. Each adds one idea, and its changes take out the ideas that come later. */
import type { z } from "zod";
import type { fightSchema } from "../rules/journey-rules.ts";
import { SOAK, STACK } from "./bosses/common.ts";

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
    bossChanges: { ...WARDEN, heart: 16, phases: [{}] },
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
      heart: 20,
      phases: [{ adds: ["thump", "swipe"], restTicks: 2 }],
      attacks: {
        thump: { pattern: "slam", at: "everyone", size: 2.4, windupTicks: 56, recoverTicks: 2, damage: 52 },
        swipe: { pattern: "sweep", size: 9, arcDegrees: 90, windupTicks: 60, recoverTicks: 2, damage: 52 },
      },
    },
    changes: ANY_MATCH,
    par: 6,
    feat: { counter: "hitsTaken", goal: 0 },
  },
  guard: {
    name: "Break the Guard",
    blurb: "Attack until it staggers. Only then do bombs hurt it.",
    advice: "Keep your bombs until the guard breaks, and then lob them all.",
    idea: "guard",
    boss: "practice",
    bossChanges: {
      ...WARDEN,
      heart: 16,
      health: 300,
      enrageTicks: 2400,
      phases: [{ resistancePercent: 100, adds: ["slap"], restTicks: 30 }],
    },
    changes: { ...ANY_MATCH, roles: { weaver: { guardShare: 0 } } },
    par: 6,
    feat: { counter: "bestBlast", goal: 4 },
  },
  tumors: {
    name: "Weeding",
    blurb: "Ripe tumors heal the Gardener. Throw your weapon at them.",
    advice: "Attack towards a tumor to throw at it, before it ripens.",
    idea: "tumors",
    boss: "gardener",
    bossChanges: {
      heart: 18,
      health: 300,
      enrageTicks: 2400,
      form: { regenAmount: 2.5 },
      arena: {
        tumors: [
          { x: 0.2, z: 0.3, tier: 1 },
          { x: 0.8, z: 0.3, tier: 1 },
        ],
      },
      phases: [{ adds: ["scythe", "sow", "bloom"] }],
      attacks: { bloom: { pattern: "grow", form: 10, windupTicks: 40, tier: 2, heal: 2 } },
    },
    changes: { ...ANY_MATCH, board: { setUps: 0 }, handicaps: { damage: 0.5 } },
    par: 9,
    feat: { counter: "tumorLayers", goal: 6 },
  },
  weak: {
    name: "Soft Spot",
    blurb: "Match the weak colour. It strips the guard and makes a far stronger bomb.",
    advice: "Look for the weak colour first. Other matches barely scratch it.",
    idea: "weak",
    boss: "alchemist",
    bossChanges: { heart: 36, health: 600, enrageTicks: 1800, phases: [{ adds: ["ladle", "flasks"] }] },
    changes: {
      board: { setUps: 0 },
      bombs: {
        sizes: [
          { matchSize: 3, min: 1, max: 1 },
          { matchSize: 5, min: 2, max: 2 },
        ],
      },
      weakness: { bombFactor: 6, guardShare: 0.15 },
      handicaps: { damage: 0.4 },
    },
    par: 9,
    feat: { counter: "weakMatches", goal: 6 },
  },
  fours: {
    name: "Four in a Row",
    blurb: "Now only four or more make a bomb. One spare swap can set a match up.",
    advice: "Three gems make no bomb. Look for four, or set one up with your spare swap.",
    idea: "fours",
    boss: "practice",
    bossChanges: { ...WARDEN, heart: 20, health: 300, enrageTicks: 2400, phases: [{ adds: ["slap"], restTicks: 30 }] },
    par: 7,
    feat: { counter: "bestMatch", goal: 5 },
    opens: ["raids", "roles"],
  },
  wave: {
    name: "Shockwave",
    blurb: "Leap as the wave reaches you.",
    advice: "Nobody outruns a wave. Leap just before it arrives.",
    idea: "wave",
    boss: "charger",
    bossChanges: {
      heart: 15,
      health: 350,
      phases: [{ adds: ["gore", "stomp"] }],
      attacks: {
        gore: { pattern: "sweep", range: 1.6, size: 3, arcDegrees: 110, damage: 20 },
        stomp: { pattern: "wave", size: 12, width: 0.5, speed: 0.3, weight: 4, damage: 34 },
      },
    },
    par: 8,
    feat: { counter: "hitsTaken", goal: 1 },
  },
  minions: {
    name: "Thieves",
    blurb: "Spiderlings steal your bombs. Cut them down, or toss them with Bomb.",
    advice: "Deal with the spiderlings first. A thief drops its bomb when it dies.",
    idea: "minions",
    boss: "brood",
    bossChanges: {
      heart: 22,
      health: 450,
      enrageTicks: 3200,
      phases: [{ adds: ["hatch"] }],
      attacks: { hatch: { pattern: "summon", minion: "spider", countPerTeammate: 1, cooldownTicks: 50 } },
    },
    changes: { bombs: { minionFactor: 3 } },
    par: 9,
    feat: { counter: "tosses", goal: 5 },
  },
  marks: {
    name: "Stand Your Ground",
    blurb: "Some circles must be stood in.",
    advice: "An empty circle hits everyone. Go and stand in it.",
    idea: "marks",
    boss: "gardener",
    bossChanges: {
      heart: 18,
      health: 450,
      phases: [{ adds: ["seedpods", "felling"] }],
      attacks: {
        seedpods: { ...SOAK, cooldownTicks: 60, damage: 36 },
        felling: { ...STACK, cooldownTicks: 60, damage: 16 },
      },
    },
    par: 8,
    feat: { counter: "partyHits", goal: 0 },
    opens: ["gauntlet"],
  },
  rampage: {
    name: "Ironhorn's Rampage",
    blurb: "When it marks you, lead it into a pillar.",
    advice: "Put a pillar between you and Ironhorn, and step aside at the last moment.",
    idea: "rampage",
    boss: "charger",
    bossChanges: {
      heart: 20,
      form: { regenAmount: 2.5 },
      phases: [{ adds: ["gore", "rampage"] }],
      attacks: {
        rampage: {
          pattern: "rampage",
          form: 10,
          windupTicks: 104,
          speed: 0.7,
          tier: 3,
          guardShare: 0.6,
          damage: 90,
          knockback: 0.8,
        },
      },
    },
    changes: { handicaps: { damage: 0.6 } },
    par: 8,
    feat: { counter: "partyHits", goal: 0 },
  },
  eggs: {
    name: "The Clutch",
    blurb: "Bomb her eggs, and cut them open before they hatch.",
    advice: "An egg that hatches heals her. Lob a bomb at the eggs first.",
    idea: "eggs",
    boss: "brood",
    bossChanges: {
      heart: 22,
      health: 450,
      enrageTicks: 2800,
      form: { regenAmount: 2 },
      phases: [{ adds: ["fangs", "shriek", "clutch"] }],
      attacks: {
        clutch: { pattern: "summon", form: 10, minion: "egg", count: 3, countPerTeammate: 1, clustered: true },
      },
    },
    changes: { handicaps: { damage: 0.6 } },
    par: 9,
    feat: { counter: "eggsCracked", goal: 4 },
    opens: ["pacts"],
  },
  sigils: {
    name: "Sigils",
    blurb: "Make a match inside each sigil before it closes.",
    advice: "Walk to the sigil as the calm begins, and match inside it.",
    idea: "sigils",
    boss: "alchemist",
    bossChanges: {
      heart: 24,
      health: 450,
      enrageTicks: 2800,
      form: { regenAmount: 2.5 },
      phases: [{ adds: ["ladle", "flasks", "transmute"] }],
      attacks: {
        transmute: {
          pattern: "sigil",
          form: 10,
          size: 1.8,
          lastTicks: 260,
          countPerTeammate: 0.4,
          heal: 6,
          bomb: 3,
          damage: 60,
        },
      },
    },
    changes: { handicaps: { damage: 0.6 } },
    par: 9,
    feat: { counter: "sigilsBroken", goal: 3 },
  },
  mirror: {
    name: "The Mirror",
    blurb: "Its mirror sends your blows back. Strike from behind.",
    advice: "When the mirror rises, stop attacking and run around it.",
    idea: "mirror",
    boss: "mirror",
    bossChanges: {
      heart: 24,
      form: { regenAmount: 2 },
      phases: [{ adds: ["rapier", "shimmer", "riposte"] }],
      attacks: {
        riposte: {
          pattern: "mirror",
          form: 10,
          windupTicks: 140,
          size: 3.2,
          arcDegrees: 180,
          count: 2,
          countPerTeammate: 2,
          guardShare: 0.4,
          damage: 60,
        },
      },
    },
    changes: { handicaps: { damage: 0.6 } },
    par: 9,
    feat: { counter: "reflections", goal: 0 },
    opens: ["daily"],
  },
};
