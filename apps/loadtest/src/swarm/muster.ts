import { MAX_FIGHTERS } from "@matchblade/sim";
import { type Chance, CLEAN_LINE, Weather } from "../network/conditions.ts";
import { seededChance } from "./chance.ts";
import type { Field, PartyMaker, PartyOrder } from "./generator.ts";
import { type IsNews, type Member, RaidParty, type RaidSetup } from "./party.ts";
import { isPicked, type Plan } from "./plan.ts";

const MAX_SIGHTINGS = 10_000;

/**
 * A party's phases are random as a whole, and a quarter of a tick apart. Each is as likely to fall anywhere in the
 * server's tick, and the median wait is far steadier from run to run than with four separate draws.
 */
export function phasesOf(chance: Chance): number[] {
  const first = chance();
  return Array.from({ length: MAX_FIGHTERS }, (_, i) => (first + i / MAX_FIGHTERS) % 1);
}

function membersOf(plan: Plan, order: PartyOrder, field: Field, chance: Chance): Member[] {
  const phases = phasesOf(chance);
  const members = Array.from({ length: order.players + order.spectators }, (_, i): Member => {
    const spectates = i >= order.players;
    const bot = order.firstBot + i;
    const misbehaves = !spectates && isPicked(bot, plan.misbehavingShare);
    const ownChance = seededChance(plan.seed, order.index, i + 1);
    const conditions = isPicked(bot, plan.network.share) ? plan.network : CLEAN_LINE;
    const turn = Math.floor(bot * plan.misbehavingShare + 1e-9);
    return {
      name: spectates ? "Load spectator" : `Load bot ${bot + 1}`,
      spectates,
      character: {
        meter: misbehaves ? field.misbehaving : field.behaved,
        mischief: misbehaves ? plan.mischiefs[turn % plan.mischiefs.length] : undefined,
        metronome: field.metronome,
        weather: new Weather(conditions, ownChance, performance.now()),
        chance: ownChance,
        phase: phases[i % MAX_FIGHTERS],
        skill: plan.skill,
      },
    };
  });
  const rank = ({ spectates, character }: Member): number => (spectates ? 2 : character.mischief ? 1 : 0);
  members.sort((a, b) => rank(a) - rank(b));
  // Only a short last party can lack a well-behaved member to lead it.
  Object.assign(members[0].character, { meter: field.behaved, mischief: undefined });
  return members;
}

function newsDesk(): IsNews {
  const seen = new Set<string>();
  return (sighting) => {
    if (seen.has(sighting)) return false;
    if (seen.add(sighting).size > MAX_SIGHTINGS) seen.delete(seen.values().next().value as string);
    return true;
  };
}

/** Turns orders into parties that play on a Matchblade server. */
export function raidParties(setup: RaidSetup): PartyMaker {
  const isNews = newsDesk();
  return (order, field) => {
    const chance = seededChance(setup.plan.seed, order.index, 0);
    const members = membersOf(setup.plan, order, field, chance);
    if (!setup.plan.mix) return new RaidParty(setup, order.index, members, chance, isNews);

    // Quick play seats each player where it likes. The spectators follow the first.
    const spectators = members.filter(({ spectates }) => spectates);
    const loners = members
      .filter(({ spectates }) => !spectates)
      .map((member, i) => new RaidParty(setup, order.index, [member, ...(i ? [] : spectators)], chance, isNews));
    return {
      cut(): void {
        for (const loner of loners) loner.cut();
      },
      async leave(): Promise<void> {
        await Promise.all(loners.map((loner) => loner.leave()));
      },
    };
  };
}
