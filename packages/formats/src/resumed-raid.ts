/** Carries a raid that an earlier simulation was playing over into today's game. */
import {
  fighterRules,
  isDrafting,
  layOutFight,
  MinionState,
  NO_CHOICE,
  type Raid,
  ROLES,
  type Rules,
  restoreRaid,
  WEAPON_OF,
  WEAPONS,
} from "@matchblade/sim";
import { knownDefeatCause } from "./frames.ts";
import { RETIRED_RELICS, upgradePactId } from "./retired-content.ts";

type Fighter = Raid["fighters"][number];

const UNPINNED = { pinned: false, pinEndTick: 0 };

/** Each retired relic that a fighter holds or is offered becomes the first relic that is new to them. */
function withTodaysKit(fighter: Fighter, rules: Rules): Fighter {
  const ids = Object.keys(rules.relics);
  const own = [...fighter.relics, ...fighter.relicOffers];
  const spare = Object.values(rules.relics).flatMap(({ offered, role }, relic) =>
    offered && role === "any" && !own.includes(relic) ? [relic] : [],
  );
  const todays = new Map(
    own.map((relic) => [relic, Object.hasOwn(RETIRED_RELICS, ids[relic]) ? spare.shift() : relic]),
  );
  return {
    ...fighter,
    weapon: WEAPONS.indexOf(WEAPON_OF[ROLES[fighter.role]]),
    relics: fighter.relics.flatMap((relic) => todays.get(relic) ?? []),
    relicOffers: fighter.relicOffers.flatMap((relic) => todays.get(relic) ?? []),
    pick: todays.get(fighter.pick) ?? NO_CHOICE,
  };
}

/** The boss as today's rules make it, with each gauge as full as it was. It has no attack under way. */
function resumedBoss({ boss, turn }: Raid, { boss: fresh, roster }: Raid): Raid["boss"] {
  const scaled = (gauge: "heart" | "health" | "shards" | "toughness" | "soulfire", max: number): number =>
    max > 0 ? Math.min(fresh[gauge], Math.ceil((boss[gauge] * fresh[gauge]) / max)) : fresh[gauge];
  const { x, z, facing, form, warded, weakGem, nextWeakGem, weakEndTurn } = boss;
  return {
    ...fresh,
    ...{ x, z, facing, form, warded },
    phase: Math.min(boss.phase, roster.boss.phases.length - 1),
    heart: scaled("heart", boss.maxHeart),
    health: scaled("health", boss.maxHealth),
    shards: scaled("shards", boss.maxShards),
    toughness: scaled("toughness", boss.maxToughness),
    soulfire: scaled("soulfire", boss.maxSoulfire),
    ...(weakGem > 0
      ? { weakGem, nextWeakGem, weakEndTurn }
      : { weakEndTurn: fresh.weakEndTurn && fresh.weakEndTurn + turn.number - 1 }),
  };
}

/** The same share of the time until the enrage is left. */
function resumedEnrageTick({ tick, enrageTick, startTicks, wonTicks }: Raid, fresh: Raid): number {
  if (tick >= enrageTick) return enrageTick;
  const share = (enrageTick - tick) / (enrageTick - (startTicks.at(-1) ?? wonTicks.at(-1) ?? 0));
  return tick + Math.ceil(share * (fresh.enrageTick - tick));
}

/** The fight goes on from the start of a calm, with its board, bombs and minions, and with every weapon in hand. */
export function resumedRaid(saved: Raid, rules: Rules): Raid {
  const state = {
    ...saved,
    setup: { ...saved.setup, pacts: saved.setup.pacts?.map(upgradePactId) },
    fighters: saved.fighters.map((fighter) => withTodaysKit(fighter, rules)),
    items: [],
    warnings: [],
  };
  const fresh = restoreRaid(state, rules);
  // A draft lays out its fight as it ends.
  if (isDrafting(fresh)) return fresh;
  layOutFight(fresh);
  const { setbacks } = saved;
  return restoreRaid(
    {
      ...state,
      enrageTick: resumedEnrageTick(saved, fresh),
      turn: { ...fresh.turn, number: saved.turn.number },
      boss: resumedBoss(saved, fresh),
      setbacks: { ...setbacks, harm: setbacks.harm.map((harm, cause) => (knownDefeatCause(cause) ? harm : 0)) },
      fighters: state.fighters.map((fighter, seat) => {
        const { swapSpent, setUpsLeft, judgedTick, activeTick, idle, armedTick, chargeTick } = fresh.fighters[seat];
        return {
          ...fighter,
          ...{ swapSpent, setUpsLeft, judgedTick, activeTick, idle, armedTick, chargeTick, ...UNPINNED },
          satchel: fresh.fighters[seat].satchel,
          health: Math.min(fighter.health, fighterRules(rules, fighter).fighter.health),
          relicReadyTicks: [],
        };
      }),
      minions: saved.minions.map((minion) => ({
        ...minion,
        ...UNPINNED,
        state: minion.state === MinionState.WindingUp ? MinionState.Roaming : minion.state,
      })),
      bombs: saved.bombs.map((bomb) => (bomb.lobbed ? { ...bomb, fuseTurns: 1 } : bomb)),
    },
    rules,
  );
}
