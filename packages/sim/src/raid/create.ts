import { createRandom } from "../math/random.ts";
import { underFight } from "../rules/journey.ts";
import { fillRoles, ROLES, WEAPON_OF, WEAPONS } from "../rules/kit.ts";
import { underPacts } from "../rules/pacts.ts";
import type { Rules } from "../rules/rules.ts";
import { BOSS_ID } from "../state/codes.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import type { Raid, RaidSetup, RaidState } from "../state/state.ts";
import { dayNumber } from "./daily.ts";
import { beginDraft } from "./draft.ts";
import { layOutFight } from "./fights.ts";
import { fighterRules } from "./loadout.ts";
import { createRoster } from "./roster.ts";
import { checkSetup } from "./setup.ts";
import { featGoalOf } from "./stars.ts";

/** Adds to a state all that follows from it and the rules. */
export function raidFrom(state: RaidState, rules: Rules): Raid {
  return {
    ...state,
    rules,
    roster: createRoster(state, rules),
    ownRules: state.fighters.map((fighter) => fighterRules(rules, fighter)),
    events: [],
    hooks: { due: [], depth: 0 },
  };
}

/** Throws if the setup names a boss, difficulty, role, relic or pact that does not exist, or has the wrong size. */
export function createRaid(wanted: RaidSetup, hostRules: Rules): Raid {
  checkSetup(wanted, hostRules);
  const { seed, laterBossIds, gauntlet, daily = "", journey = "" } = wanted;
  const fight = journey ? hostRules.journey[journey] : undefined;
  const { bossId, difficulty } = fight ? { bossId: fight.boss, difficulty: "normal" as const } : wanted;
  const pactIds = Object.keys(hostRules.pacts);
  const pacts = pactIds.filter((id) => wanted.pacts?.includes(id));
  const rules = fight ? underFight(hostRules, journey) : underPacts(hostRules, pacts);
  const setup: RaidSetup = {
    seed,
    bossId,
    difficulty,
    fighters: wanted.fighters.map(({ control, role, relics }) => ({
      control,
      ...(role ? { role } : {}),
      ...(relics?.length ? { relics: [...relics] } : {}),
    })),
    ...(laterBossIds?.length ? { laterBossIds: [...laterBossIds] } : {}),
    ...(pacts.length > 0 ? { pacts } : {}),
    ...(gauntlet ? { gauntlet } : {}),
    ...(daily ? { daily } : {}),
    ...(journey ? { journey } : {}),
  };
  const roles = fillRoles(setup.fighters.map(({ role }) => role));
  const relicIds = Object.keys(rules.relics);
  const state: RaidState = {
    ...blank(FIELDS.raid, { bossId, difficulty, random: createRandom(seed), lastId: BOSS_ID }),
    setup,
    pacts: pacts.map((id) => pactIds.indexOf(id)),
    dailyDay: daily ? dayNumber(daily) : 0,
    journeyId: journey,
    featGoal: fight ? featGoalOf(fight, setup.fighters.length) : 0,
    gauntletFights: gauntlet ? rules.gauntlet.fights.length : 0,
    board: blank(FIELDS.board),
    turn: blank(FIELDS.turn),
    fighters: setup.fighters.map(({ control, relics = [] }, seat) =>
      blank(FIELDS.fighters, {
        id: seat + 1,
        seat,
        control,
        weapon: WEAPONS.indexOf(WEAPON_OF[roles[seat]]),
        role: ROLES.indexOf(roles[seat]),
        relics: relics.map((id) => relicIds.indexOf(id)),
      }),
    ),
    boss: blank(FIELDS.boss),
    minions: [],
    bombs: [],
    items: [],
    warnings: [],
    decorations: [],
  };
  const raid = raidFrom(state, rules);
  layOutFight(raid);
  if (gauntlet) beginDraft(raid);
  return raid;
}
