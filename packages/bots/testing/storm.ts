import { pathToFileURL } from "node:url";
import {
  blankInput,
  createRaid,
  createRandom,
  DIFFICULTIES,
  defaultRules,
  Outcome,
  ROLES,
  randomPick,
  randomShare,
  randomWhole,
  rankedBossIds,
  resolveRules,
  step,
} from "@matchblade/sim";
import { createBrain, SKILLS } from "../src/index.ts";
import { watchInvariants } from "./invariants.ts";

/** Raids under random and hostile inputs. The long form: `node packages/bots/testing/storm.ts RAIDS [FIRST_SEED]`. */

const SHORT_PRACTICE = { practice: { enrageTicks: 1500 } };
const RELICS = { pouch: { changes: { bombs: { satchelSize: 6 }, fighter: { health: 40 } } } };
const SHORT_GAUNTLET = { draftTicks: 60, fights: [{ heart: 0.1 }, { heart: 0.2 }, { heart: 0.3 }] };
const everyOf = (catalogue, changes) => Object.fromEntries(Object.keys(catalogue).map((id) => [id, changes]));
const RULE_SETS = [
  {},
  {},
  { weakness: { turns: 0 }, falls: { extraReviveTicks: 0, carriedAfter: 0 } },
  {
    board: { setUps: 3 },
    turns: { calmTicks: 10, stretchTicks: 30, signalTicks: 5, clashTicks: 30 },
    weakness: { turns: 1, guardShare: 0.5 },
    falls: { carriedAfter: 1, downedReachSteps: 48 },
    minions: { egg: { hatchTicks: 1 } },
    bosses: Object.fromEntries(rankedBossIds(defaultRules).map((id) => [id, { form: { regenTicks: 5 } }])),
    // Relics that never rest make the longest chains.
    relics: everyOf(defaultRules.relics, { restTicks: 0 }),
  },
  {
    board: { width: 6, height: 6, colours: 4 },
    tumors: { maxShare: 0.4 },
    bombs: { maxOnFloor: 8 },
  },
  {
    board: { width: 17, height: 7, colours: 6, reshuffleTries: 0 },
    melee: { exemptKinds: [], rewindTicks: 0 },
    armour: { overflowShare: 1 },
  },
  {
    fighter: { width: 0.8333, health: 600 },
    movement: { walkSpeed: 0.5, dashSpeed: 1.5, dashForm: 0 },
    throws: { soulfire: 0, returnTicks: 1 },
  },
].map((changes) =>
  resolveRules({
    ...changes,
    gauntlet: SHORT_GAUNTLET,
    relics: { ...RELICS, ...changes.relics },
    bosses: { ...SHORT_PRACTICE, ...changes.bosses },
  }),
);

const POISON = [
  Number.NaN,
  Number.POSITIVE_INFINITY,
  -1,
  -2,
  0.5,
  1e300,
  255,
  256,
  32_767,
  65_535,
  null,
  undefined,
  "7",
];
const FIELDS = Object.keys(blankInput());

function randomInput(random, { board, tick }) {
  const tile = () => randomWhole(random, 0, board.gems.length - 1);
  const swapFrom = randomShare(random) < 0.3 ? tile() : -1;
  const swapTo = Math.max(-1, swapFrom + randomPick(random, [1, -1, board.width, -board.width, -1000]));
  return {
    moveX: randomWhole(random, -127, 127),
    moveZ: randomWhole(random, -127, 127),
    aim: randomWhole(random, 0, 255),
    buttons: randomWhole(random, 0, 255),
    lobTile: tile(),
    swapFrom,
    swapTo,
    swapFromGem: board.gems[swapFrom] ?? 0,
    swapToGem: board.gems[swapTo] ?? 0,
    seenTick: Math.max(0, tick + randomWhole(random, -30, 30)),
  };
}

/** A bot carries the raid into its later phases; `chaos` is how often something else is sent in its place. */
function inputsOf(random, raid, brain, chaos) {
  if (randomShare(random) >= chaos) return [brain.think(raid)];
  return Array.from({ length: randomPick(random, [0, 0, 1, 1, 1, 2, 12]) }, () => {
    const input = randomInput(random, raid);
    if (randomShare(random) < 0.2) input[randomPick(random, FIELDS)] = randomPick(random, POISON);
    return input;
  });
}

function randomCommand(random) {
  const seat = randomWhole(random, -1, 4);
  return randomPick(random, [
    { kind: "control", seat, control: randomWhole(random, 0, 2) },
    { kind: "pick", seat, relic: randomWhole(random, -1, 18) },
    { kind: "vote", seat, boss: randomWhole(random, -1, 6) },
  ]);
}

/** None, a few, half or all of a catalogue's ids. */
function someOf(random, catalogue) {
  const share = randomPick(random, [0, 0.15, 0.15, 0.5, 1]);
  return Object.keys(catalogue).filter(() => randomShare(random) < share);
}

/** Plays one raid to its end and returns it. A failure names the seed. */
export function stormRaid(seed) {
  const random = createRandom(seed);
  const rules = randomPick(random, RULE_SETS);
  const fighters = Array.from({ length: randomWhole(random, 1, 4) }, () => ({
    control: randomWhole(random, 0, 1),
    role: randomPick(random, [undefined, ...ROLES]),
    relics: someOf(random, rules.relics),
  }));
  const bossId = randomPick(random, Object.keys(rules.bosses));
  const journey = randomPick(random, Object.keys(rules.journey));
  const mode = randomPick(random, [{}, {}, { laterBossIds: ["charger"] }, { gauntlet: true }, { journey, pacts: [] }]);
  const pacts = someOf(random, rules.pacts);
  const raid = createRaid(
    { seed, bossId, difficulty: randomPick(random, DIFFICULTIES), fighters, pacts, ...mode },
    rules,
  );
  const brains = fighters.map((_, seat) => createBrain({ seat, seed, skill: randomPick(random, SKILLS) }, raid.rules));
  const chaos = fighters.map(() => randomPick(random, [0.02, 0.1, 0.5, 1]));
  const check = watchInvariants();
  try {
    check(raid, []);
    while (raid.outcome === Outcome.Running) {
      const commands = randomShare(random) < 0.02 ? [randomCommand(random)] : [];
      check(
        raid,
        step(raid, { commands, fighters: brains.map((brain, seat) => inputsOf(random, raid, brain, chaos[seat])) }),
      );
    }
  } catch (cause) {
    throw new Error(`The storm failed with seed ${seed} at tick ${raid.tick}: ${cause.message}`, { cause });
  }
  return raid;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [raids = 5000, firstSeed = 1] = process.argv.slice(2).map(Number);
  const outcomes = [0, 0, 0, 0];
  let ticks = 0;
  for (let seed = firstSeed; seed < firstSeed + raids; seed++) {
    const raid = stormRaid(seed);
    outcomes[raid.outcome]++;
    ticks += raid.tick;
  }
  console.log(
    `${raids} raids and ${ticks} ticks held every invariant: ${outcomes[1]} won, ${outcomes[2]} wiped, ${outcomes[3]} out of time.`,
  );
}
