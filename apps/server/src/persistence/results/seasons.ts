/** A season's label is the game's season number and a hash of the host's own changes to the rules of that fight. */
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { EventLabel, League } from "@matchblade/protocol/records";
import { type Difficulty, defaultRules, PARTY_SIZES, type Rules, rankedBossIds } from "@matchblade/sim";

/** Raise it in a release whose raids should not be ranked with those before. Every board then starts empty. */
const SEASON = 3;

export interface FightChoices {
  bossId: string;
  difficulty: Difficulty;
  party: number;
  laterBossIds?: readonly string[];
  gauntlet?: boolean;
  /** A daily raid's date. */
  daily?: string;
  event?: EventLabel;
  pacts?: readonly string[];
  /** The ids of the relics that each fighter begins with. */
  relics?: string[][];
  /** Only a fixed seed. 0 is none. */
  seed?: number;
}

/** Settings that change only what players read or see. */
const COSMETIC = new Set(["name", "blurb", "look", "picture", "hue", "saturation", "brightness"]);

function pick<Entry>(catalogue: Record<string, Entry>, ids: readonly string[]): Record<string, Entry> {
  return Object.fromEntries(Object.entries(catalogue).filter(([id]) => ids.includes(id)));
}

/** A boss with the attacks that its phases use, and the minions that those summon. */
function enemiesInPlay({ bosses, minions }: Rules, bossId: string): object {
  if (!Object.hasOwn(bosses, bossId)) return {};
  const boss = bosses[bossId];
  const used = boss.phases.flatMap((phase) => phase.adds);
  const attacks = pick(boss.attacks, used);
  const summoned = Object.values(attacks).flatMap((attack) => (attack.pattern === "summon" ? attack.minion : []));
  return { boss: { ...boss, attacks }, minions: pick(minions, summoned) };
}

/** Any boss and any relic may come up in a gauntlet. */
function gauntletInPlay(rules: Rules): object {
  const { gauntlet, runs, relics } = rules;
  return {
    gauntlet,
    runs,
    pool: Object.fromEntries(rankedBossIds(rules).map((bossId) => [bossId, enemiesInPlay(rules, bossId)])),
    offers: Object.fromEntries(Object.entries(relics).filter(([, { offered }]) => offered)),
  };
}

/**
 * The rules that bear on a fight. A group that is not named here bears on all of them. Raids under any pacts share a
 * board, and so a season. A day or an event has one season for parties of every size, and pacts of its own.
 */
function rulesInPlay(rules: Rules, fight: FightChoices): object {
  const { bosses: _bosses, minions: _minions, gauntlet: _gauntlet, daily: _daily, journey: _journey, ...rest } = rules;
  const { relics, pacts, difficulty, party, runs, ...shared } = rest;
  const isScheduled = fight.daily || fight.event;
  return {
    ...shared,
    ...(fight.gauntlet ? gauntletInPlay(rules) : enemiesInPlay(rules, fight.bossId)),
    later: fight.laterBossIds?.map((bossId) => ({ runs, ...enemiesInPlay(rules, bossId) })) ?? [],
    relics: pick(relics, fight.relics?.flat() ?? []),
    difficulty: difficulty[fight.difficulty],
    party: isScheduled ? party : party[PARTY_SIZES[fight.party - 1]],
    ...(isScheduled && { pacts: pick(pacts, fight.pacts ?? []) }),
  };
}

/** Every value that is not cosmetic, by its path. */
function flatten(table: object, path = "", values = new Map<string, unknown>()): Map<string, unknown> {
  for (const [key, value] of Object.entries(table)) {
    if (typeof value === "object" && value !== null) flatten(value, `${path}${key}.`, values);
    else if (!COSMETIC.has(key)) values.set(path + key, value);
  }
  return values;
}

function valuesInPlay(rules: Rules, fight: FightChoices): Map<string, unknown> {
  return flatten(rulesInPlay(rules, fight));
}

/** How the fight differs from the same fight under the default rules, with no relics and no fixed seed. */
function hostChanges(rules: Rules, fight: FightChoices): Map<string, unknown> {
  const own = flatten({ held: fight.relics ?? [], seed: fight.seed || undefined }, "", valuesInPlay(rules, fight));
  const stock = valuesInPlay(defaultRules, fight);
  const paths = [...new Set([...own.keys(), ...stock.keys()])].sort();
  return new Map(paths.filter((path) => own.get(path) !== stock.get(path)).map((path) => [path, own.get(path)]));
}

/**
 * A setting that a release adds, removes or retunes changes no label, unless the host had set it. An event that the host
 * gives another first day or another fight keeps its board, and so needs a new season.
 */
export function seasonOf(rules: Rules, fight: FightChoices): string {
  const changes = hostChanges(rules, fight);
  const { event, gauntlet, bossId, difficulty, pacts = [] } = fight;
  if (event) changes.set("event", [event.date, gauntlet ? "" : bossId, difficulty, pacts.toSorted()]);
  return changes.size === 0 ? `${SEASON}` : `${SEASON}-${hash("sha256", JSON.stringify([...changes])).slice(0, 12)}`;
}

/** Whether the host has changed nothing that bears on the fight. */
export function isStockFight(rules: Rules, fight: FightChoices): boolean {
  return hostChanges(rules, fight).size === 0;
}

/** Whether these pacts do what the stock ones do, for the same heat. */
export function areStockPacts({ pacts }: Rules, ids: readonly string[]): boolean {
  const terms = (catalogue: Rules["pacts"]): Map<string, unknown> =>
    flatten(ids.map((id) => ({ heat: catalogue[id]?.heat, changes: catalogue[id]?.changes })));
  return isDeepStrictEqual(terms(pacts), terms(defaultRules.pacts));
}

/** The season that a league is in on a server with these rules and this seed. A boss that is gone has none. */
export function currentSeason(rules: Rules, fight: FightChoices, league: League): string | undefined {
  const played = league === "custom" ? rules : defaultRules;
  if (!fight.gauntlet && !Object.hasOwn(played.bosses, fight.bossId)) return undefined;
  return seasonOf(played, league === "custom" ? fight : { ...fight, seed: 0 });
}
