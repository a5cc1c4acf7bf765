import type { CreateBrain } from "@matchblade/bots";
import { MAX_FIGHTERS } from "@matchblade/sim";
import { PERFECT_NETWORK, type Random, SimulatedNetwork } from "../network/conditions.ts";
import { type Group, isPicked } from "../plan/plan.ts";
import { BotParty, type IsFirstSeen, type Member, type SwarmSetup } from "./bot-party.ts";
import type { GeneratorContext, PartyFactory, PartySpec } from "./generator.ts";
import { seededRandom } from "./random.ts";

const MAX_SEEN_KEYS = 10_000;

/**
 * When in the tick each member of a party sends, as a share of the tick. The first is random and the rest follow a
 * quarter of a tick apart, which makes the median wait far steadier between runs than four separate draws would.
 */
export function phasesOf(random: Random): number[] {
  const first = random();
  return Array.from({ length: MAX_FIGHTERS }, (_, i) => (first + i / MAX_FIGHTERS) % 1);
}

function membersOf(
  group: Group,
  seed: number,
  spec: PartySpec,
  context: GeneratorContext,
  random: Random,
  createBrain?: CreateBrain,
): Member[] {
  const phases = phasesOf(random);
  // The first member opens the room, so one must behave. Only a smaller party can lack such a member.
  const picked = Array.from({ length: spec.players }, (_, i) => isPicked(spec.firstBot + i, group.misbehavingShare));
  if (picked.every(Boolean)) picked[0] = false;
  const members = Array.from({ length: spec.players + spec.spectators }, (_, i): Member => {
    const spectates = i >= spec.players;
    const bot = spec.firstBot + i;
    const misbehaves = !spectates && picked[i];
    const ownRandom = seededRandom(seed, spec.index, i + 1);
    const conditions = isPicked(bot, group.network.share) ? group.network : PERFECT_NETWORK;
    const turn = Math.floor(bot * group.misbehavingShare + 1e-9);
    return {
      name: spectates ? "Load spectator" : `Load bot ${bot + 1}`,
      spectates,
      profile: {
        meter: misbehaves ? context.misbehaving : context.behaved,
        mischief: misbehaves ? group.mischiefs[turn % group.mischiefs.length] : undefined,
        scheduler: context.scheduler,
        network: new SimulatedNetwork(conditions, ownRandom, performance.now()),
        random: ownRandom,
        phase: phases[i % MAX_FIGHTERS],
        skill: group.skill,
        createBrain,
      },
    };
  });
  const rank = ({ spectates, profile }: Member): number => (spectates ? 2 : profile.mischief ? 1 : 0);
  return members.sort((a, b) => rank(a) - rank(b));
}

function firstSeenFilter(): IsFirstSeen {
  const seen = new Set<string>();
  return (key) => {
    if (seen.has(key)) return false;
    if (seen.add(key).size > MAX_SEEN_KEYS) seen.delete(seen.values().next().value as string);
    return true;
  };
}

/** Returns a factory of parties that play on a Matchblade server. `brains` has the operator's own, by file. */
export function raidParties(setup: SwarmSetup, brains?: ReadonlyMap<string, CreateBrain>): PartyFactory {
  const isFirstSeen = firstSeenFilter();
  return (spec, context) => {
    const random = seededRandom(setup.plan.seed, spec.index, 0);
    const group = setup.plan.groups.find(({ name }) => name === spec.group) as Group;
    const createBrain = group.brain === undefined ? undefined : brains?.get(group.brain);
    const members = membersOf(group, setup.plan.seed, spec, context, random, createBrain);
    if (!group.mix) return new BotParty({ ...setup, group }, spec.index, members, random, isFirstSeen);

    // Quick play may put each player in another room, so each is a party of one. Spectators watch the first.
    const spectators = members.filter(({ spectates }) => spectates);
    const singles = members
      .filter(({ spectates }) => !spectates)
      .map(
        (member, i) =>
          new BotParty({ ...setup, group }, spec.index, [member, ...(i ? [] : spectators)], random, isFirstSeen),
      );
    return {
      cut(): void {
        for (const single of singles) single.cut();
      },
      countMissing: () => singles.reduce((sum, single) => sum + single.countMissing(), 0),
      async leave(): Promise<void> {
        await Promise.all(singles.map((single) => single.leave()));
      },
    };
  };
}
