import { type Random, randomPick, randomWhole } from "../math/random.ts";
import { isAtLeast } from "../rules/difficulties.ts";
import { ROLES } from "../rules/kit.ts";
import { Control, NO_CHOICE } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import type { DraftCommand } from "../state/input.ts";
import type { Raid } from "../state/state.ts";
import { layOutFight } from "./fights.ts";
import { fighterRules } from "./loadout.ts";
import { rankedBossIds } from "./roster.ts";

/** The pause before each fight of a gauntlet, in which the party votes on the boss and each fighter takes a relic. */

function draw(random: Random, pool: number[], count: number): number[] {
  const drawn: number[] = [];
  while (drawn.length < count && pool.length > 0)
    drawn.push(...pool.splice(randomWhole(random, 0, pool.length - 1), 1));
  return drawn;
}

/** A boss comes a second time only when all have been fought. */
function bossPool({ rules, route }: Raid): number[] {
  const all = rankedBossIds(rules).map((id) => Object.keys(rules.bosses).indexOf(id));
  const fresh = all.filter((boss) => !route.includes(boss));
  return fresh.length > 0 ? fresh : all;
}

function relicPool({ rules, difficulty }: Raid, fighter: Fighter): number[] {
  return Object.values(rules.relics).flatMap(({ offered, role, from }, index) => {
    const suits = offered && (role === "any" || role === ROLES[fighter.role]) && isAtLeast(difficulty, from);
    return suits && !fighter.relics.includes(index) ? [index] : [];
  });
}

export function beginDraft(raid: Raid): void {
  const { random, rules } = raid;
  raid.draftStartTick = raid.tick;
  raid.draftEndTick = raid.tick + rules.gauntlet.draftTicks;
  raid.bossOffers = draw(random, bossPool(raid), rules.gauntlet.bossOffers);
  for (const fighter of raid.fighters) {
    fighter.relicOffers = draw(random, relicPool(raid, fighter), rules.gauntlet.relicOffers);
    fighter.chargeTick = 0;
  }
  for (const list of [raid.minions, raid.bombs, raid.items, raid.warnings, raid.pastWarnings]) list.length = 0;
  raid.events.push({ kind: "draftBegan", fight: raid.route.length });
}

/** Outside a draft nothing is on offer, so nothing happens. */
export function choose(raid: Raid, fighter: Fighter, command: DraftCommand): void {
  if (command.kind === "vote" && raid.bossOffers.includes(command.boss)) fighter.vote = command.boss;
  if (command.kind === "pick" && fighter.relicOffers.includes(command.relic)) fighter.pick = command.relic;
}

function pickAtRandom({ random }: Raid, fighter: Fighter): void {
  if (fighter.pick === NO_CHOICE && fighter.relicOffers.length > 0)
    fighter.pick = randomPick(random, fighter.relicOffers);
}

function hasChosen({ bossOffers }: Raid, { control, relicOffers, pick, vote }: Fighter): boolean {
  const hasVoted = control === Control.Bot || vote !== NO_CHOICE || bossOffers.length < 2;
  return hasVoted && (pick !== NO_CHOICE || relicOffers.length === 0);
}

/** Bots abstain, so that they never outvote a person. A tie is drawn. */
function electedBoss({ random, bossOffers, fighters }: Raid): number {
  const votesFor = (boss: number): number =>
    fighters.filter(({ vote, control }) => vote === boss && control !== Control.Bot).length;
  const most = Math.max(...bossOffers.map(votesFor));
  return randomPick(
    random,
    bossOffers.filter((boss) => votesFor(boss) === most),
  );
}

function endDraft(raid: Raid): void {
  for (const fighter of raid.fighters) {
    pickAtRandom(raid, fighter);
    if (fighter.pick !== NO_CHOICE) fighter.relics.push(fighter.pick);
    raid.ownRules[fighter.seat] = fighterRules(raid.rules, fighter);
  }
  raid.fight = raid.route.length;
  raid.route.push(electedBoss(raid));
  raid.startTicks.push(raid.tick);
  raid.bossOffers = [];
  raid.draftEndTick = 0;
  layOutFight(raid);
  raid.events.push({ kind: "fightBegan", fight: raid.fight });
}

/** A whole tick of a draft, after its commands. */
export function advanceDraft(raid: Raid): void {
  raid.draftTicks++;
  for (const fighter of raid.fighters) if (fighter.control === Control.Bot) pickAtRandom(raid, fighter);
  if (raid.fighters.every((fighter) => hasChosen(raid, fighter))) {
    raid.draftEndTick = Math.min(raid.draftEndTick, raid.tick + raid.rules.gauntlet.settleTicks);
  }
  if (raid.tick >= raid.draftEndTick) endDraft(raid);
}
