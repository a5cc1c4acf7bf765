import {
  createRandom,
  dailyRaid,
  dateOfDay,
  dayNumber,
  heatOf,
  type Random,
  ROLES,
  type Role,
  type Rules,
  randomPick,
  rankedBossIds,
  STARS,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { PERSON, winPercent } from "./balance.ts";
import { type Cell, type PlayedRaid, tally } from "./survey.ts";

/** The tables and targets of `simulate --balance` for the gauntlet, relics, pacts, daily raids and journey. */

interface ModeRow {
  name: string;
  /** The setup of each raid to play. */
  cells: Cell[];
}

interface Verdict {
  name: string;
  /** The raids that this verdict judges, if it is about a single row. */
  raids?: PlayedRaid[];
  note?: string;
  target?: string;
  met?: boolean;
}

interface ModeTable {
  rows: ModeRow[];
  /** `played` has each row's raids, in the order of `rows`. */
  judge(played: PlayedRaid[][]): Verdict[];
}

/** A difference of this many standard errors comes by chance once in a hundred. */
const BEYOND_NOISE = 2.58;
const BUILD_RAIDS = 10;
const HEATS = [0, 3, 6, 9, 12];
const FIRST_DAY = "2027-01-01";
const DAYS = 60;
/** This many of the journey's fights are all but certain wins. */
const FIRST_FIGHTS = 3;

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A row in which the bosses take turns. */
function row(name: string, raids: number, rules: Rules, cellOf: (index: number) => Omit<Cell, "bossId">): ModeRow {
  const bossIds = rankedBossIds(rules);
  return { name, cells: times(raids, (index) => ({ bossId: bossIds[index % bossIds.length], ...cellOf(index) })) };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** How far the first mean is above the second, in standard errors. It is 0 if there are too few values. */
function standardScore(first: number[], second: number[]): number {
  const squaredError = (values: number[]): number => {
    const middle = mean(values);
    return mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  };
  return (mean(first) - mean(second)) / Math.sqrt(squaredError(first) + squaredError(second)) || 0;
}

const outcomes = (raids: PlayedRaid[]): number[] => raids.map(({ won }) => Number(won));
const winSeconds = (raids: PlayedRaid[]): number[] => raids.filter(({ won }) => won).map(({ seconds }) => seconds);
const share = (raids: PlayedRaid[]): number => winPercent(tally(raids));

function gauntlet(rules: Rules, raids = 200): ModeTable {
  const rows = [1, 2, 4].map((party) =>
    row(`Party of ${party}`, raids, rules, () => ({ ...PERSON, party, gauntlet: true })),
  );
  return {
    rows,
    judge: (played) =>
      played.map((raids, at) => {
        const minutes = (tally(raids).medianWinSeconds ?? 0) / 60;
        const met = share(raids) >= 30 && share(raids) <= 65 && minutes >= 10 && minutes <= 15;
        return { name: rows[at].name, raids, target: "30–65%, in 10–15 min", met };
      }),
  };
}

/** Compares a lone fighter holding each relic with one holding none, in the same roles. */
function relics(rules: Rules, raids = 400): ModeTable {
  const alone = (name: string, relics: string[]): ModeRow =>
    row(name, raids, rules, () => ({ ...PERSON, party: 1, relics }));
  const rows = [alone("None", []), ...Object.entries(rules.relics).map(([id, { name }]) => alone(name, [id]))];
  return {
    rows,
    judge: (played) =>
      played.map((raids, at) => {
        if (at === 0) return { name: rows[at].name, raids };
        const [without] = played;
        const more = standardScore(outcomes(raids), outcomes(without));
        const sooner = standardScore(winSeconds(without), winSeconds(raids));
        return {
          name: rows[at].name,
          raids,
          note: `more by ${more.toFixed(1)}, sooner by ${sooner.toFixed(1)}`,
          target: `more or sooner by ${BEYOND_NOISE} standard errors, and neither worse`,
          met: Math.max(more, sooner) >= BEYOND_NOISE && Math.min(more, sooner) > -BEYOND_NOISE,
        };
      }),
  };
}

/** Draws a role, and as many relics as a gauntlet gives. */
function randomBuild(random: Random, rules: Rules): { roles: Role[]; relics: string[] } {
  const role = randomPick(random, ROLES);
  let pool = Object.keys(rules.relics).filter((id) => ["any", role].includes(rules.relics[id].role));
  const relics = times(Math.min(rules.gauntlet.fights.length, pool.length), () => {
    const relic = randomPick(random, pool);
    pool = pool.filter((id) => id !== relic);
    return relic;
  });
  return { roles: [role], relics };
}

/** Builds rank by their mean time, in which a loss counts as the longest fight that there can be. */
function builds(rules: Rules, count = 400): ModeTable {
  const random = createRandom(1);
  const all = times(count, () => randomBuild(random, rules));
  const longestTicks = Math.max(...rankedBossIds(rules).map((id) => rules.bosses[id].enrageTicks));
  const lossSeconds = (longestTicks + rules.bossFight.enrageGraceTicks) / TICKS_PER_SECOND;
  return {
    rows: all.map((build) => row("Build", BUILD_RAIDS, rules, () => ({ ...PERSON, party: 1, ...build }))),
    judge(played) {
      const scores = played.map((raids) => mean(raids.map(({ won, seconds }) => (won ? seconds : lossSeconds))));
      const best = [...all.keys()].sort((a, b) => scores[a] - scores[b]).slice(0, Math.ceil(count / 10));
      return Object.entries(rules.relics).map(([id, { name }]) => {
        const percent = (100 * best.filter((at) => all[at].relics.includes(id)).length) / best.length;
        return { name, note: `in ${percent.toFixed(1)}% of the best tenth`, target: "40% or less", met: percent <= 40 };
      });
    },
  };
}

/** Draws pacts at random until they add up to `heat`, or no other fits. */
function randomPacts(random: Random, rules: Rules, heat: number): string[] {
  const taken: string[] = [];
  for (;;) {
    const fitting = Object.keys(rules.pacts).filter(
      (id) => !taken.includes(id) && heatOf(rules, [...taken, id]) <= heat,
    );
    if (fitting.length === 0) return taken;
    taken.push(randomPick(random, fitting));
  }
}

/** Plays two persons under each pact. The rows of rising heat use quick planners, since persons would soon win nothing. */
function pacts(rules: Rules, raids = 400): ModeTable {
  const random = createRandom(1);
  const pair = (name: string, pacts: string[]): ModeRow =>
    row(name, raids, rules, () => ({ ...PERSON, party: 2, pacts }));
  const singles = [
    pair("None", []),
    ...Object.entries(rules.pacts).map(([id, { name, heat }]) => pair(`${name}, heat ${heat}`, [id])),
  ];
  const ladder = HEATS.map((heat) =>
    row(`Quick planners at heat ${heat}`, Math.ceil(raids / 2), rules, () => ({
      ...PERSON,
      skill: "quick",
      strategy: "two-swaps",
      party: 2,
      pacts: randomPacts(random, rules, heat),
    })),
  );
  const rows = [...singles, ...ladder];
  return {
    rows,
    judge: (played) =>
      played.map((raids, at) => {
        const { name } = rows[at];
        if (at === 0 || at === singles.length) return { name, raids };
        const isSingle = at < singles.length;
        const fewer = standardScore(outcomes(played[isSingle ? 0 : at - 1]), outcomes(raids));
        const target = `fewer than ${isSingle ? "with none" : "in the row above"} by ${BEYOND_NOISE} standard errors`;
        return { name, raids, note: `fewer by ${fewer.toFixed(1)}`, target, met: fewer >= BEYOND_NOISE };
      }),
  };
}

function dailies(rules: Rules, raids = 50): ModeTable {
  const days = times(DAYS, (day) => dailyRaid(dateOfDay(dayNumber(FIRST_DAY) + day), rules));
  return {
    rows: days.map(({ daily, bossId, difficulty }) => ({
      name: daily,
      cells: times(raids, () => ({ ...PERSON, daily, bossId, difficulty, party: 4 })),
    })),
    judge: (played) =>
      played.map((raids, at) => ({
        name: days[at].daily,
        raids,
        note: [days[at].bossId, ...days[at].pacts].join(", "),
        target: "30–90%",
        met: share(raids) >= 30 && share(raids) <= 90,
      })),
  };
}

/** Plays each fight as one who has learnt its idea and as one who has not, alone and in a pair. */
function journey(rules: Rules, raids = 200): ModeTable {
  const fights = Object.entries(rules.journey).filter(([, { offered }]) => offered);
  const rows = [1, 2].flatMap((party) =>
    fights.flatMap(([id, { boss, idea }], order) =>
      (idea === "none" ? [false] : [false, true]).map((ignoresIdea) => ({
        name: `${id}, party of ${party}${ignoresIdea ? ", idea ignored" : ""}`,
        cells: times(raids, () => ({ ...PERSON, party, bossId: boss, journey: id, ignoresIdea })),
        ...{ order, ignoresIdea },
      })),
    ),
  );
  return {
    rows,
    judge: (played) =>
      played.map((raids, at) => {
        const { name, order, ignoresIdea } = rows[at];
        if (ignoresIdea) return { name, raids, target: "under 50%", met: share(raids) < 50 };
        const before = order > 0 ? played[rows.findLastIndex((each, index) => index < at && !each.ignoresIdea)] : raids;
        const least = Math.max(order < FIRST_FIGHTS ? 95 : 55, share(before) - 20);
        const earned = STARS.map(
          (star) => (100 * raids.filter(({ stars }) => stars.includes(star)).length) / raids.length,
        );
        return {
          name,
          raids,
          note: `par ${earned[1].toFixed(0)}%, feat ${earned[2].toFixed(0)}%`,
          target: `at least ${least.toFixed(1)}%, and each star 10%`,
          met: share(raids) >= least && earned.every((percent) => percent >= 10),
        };
      }),
  };
}

/** Each function builds one table. Its second argument is the number of raids in a row, or of builds. */
export const MODE_TABLES = { gauntlet, relics, builds, pacts, dailies, journey };
