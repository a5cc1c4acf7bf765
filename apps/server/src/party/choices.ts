/** What a party will play next: its boss, difficulty, mode and pacts, and the rules that go with them. */
import { type RaidChoices, type RaidKind, type Sentence, sentence } from "@matchblade/protocol";
import type { EventLabel } from "@matchblade/protocol/records";
import { heatOf, modeOf, type Raid, type RaidSetup, type Rules } from "@matchblade/sim";
import type { ScheduledRaid } from "../persistence/results/schedule.ts";
import { withoutHiddenBosses } from "../settings/index.ts";
import { journeyRefusal, namesFight, offeredFights, wantedFight } from "./journey.ts";
import { type Choices, notice, type Party, type PartyEnv, send } from "./party.ts";

type Settings = PartyEnv["settings"];

/** The rules with the host's changes. */
export function hostRules({ server, rules }: Settings): Rules {
  return withoutHiddenBosses(rules, server.hiddenBosses);
}

/** The event or daily raid that these choices stand for now, if any. */
function scheduledFor({ mode, event }: RaidChoices, { schedule }: PartyEnv): ScheduledRaid | undefined {
  if (event) return schedule.openEvent(event);
  return mode === "daily" ? schedule.today() : undefined;
}

/** The rules of the next raid. A reload may change them, but not those of the raid under way. */
export function nextRules({ choices }: Party, env: PartyEnv): Rules {
  if (choices.journey) return env.settings.rules;
  return scheduledFor(choices, env)?.rules ?? hostRules(env.settings);
}

/** The id of the event that a party is left with after these wishes. Choosing a mode or a journey fight leaves an event. */
function wantedEvent(before: RaidChoices, { mode, event, journey }: RaidChoices): string | undefined {
  return event ?? (mode || journey ? undefined : before.event);
}

/** Why a mode, an event, a journey fight or pacts cannot be chosen in a room of this kind, whose choices are now `before`. */
export function modeRefusal(
  { settings, schedule }: PartyEnv,
  kind: RaidKind,
  before: RaidChoices,
  wishes: RaidChoices,
): Sentence | undefined {
  if (wishes.journey) return journeyRefusal(settings, kind, wishes);
  const { mode, event, pacts = [] } = wishes;
  const { modes } = settings.server;
  if (event && !schedule.openEvent(event)) return sentence("eventClosed");
  if (wantedEvent(before, wishes)) return namesFight(wishes) ? sentence("eventIsFixed") : undefined;
  if (mode === "gauntlet" && !modes.gauntlet) return sentence("gauntletOff");
  if (mode === "daily" && !modes.daily) return sentence("dailyOff");
  if ((mode ?? before.mode) === "daily" && namesFight(wishes)) return sentence("dailyIsFixed");
  if (pacts.length > 0 && !modes.pacts) return sentence("pactsOff");
  if (pacts.every((id) => Object.hasOwn(settings.rules.pacts, id))) return undefined;
  return sentence("noSuchPact", { pactIds: Object.keys(settings.rules.pacts).join(", ") });
}

/** Quick play brings together only those in the same queue. The queue of a plain raid with no pacts is "". */
export function queueOf({ mode = "raid", pacts = [], event }: RaidChoices): string {
  if (event) return `event:${event}`;
  if (mode === "daily") return mode;
  return mode === "raid" && pacts.length === 0 ? "" : [mode, ...new Set(pacts.toSorted())].join();
}

/** The party's own boss, difficulty and pacts, even while an event, the daily raid or the journey shows others. */
export function ownChoices({ setAside, choices }: Party): NonNullable<Party["setAside"]> {
  return setAside ?? { bossId: choices.bossId, difficulty: choices.difficulty, pacts: choices.pacts };
}

/**
 * Lays some wishes over the choices, and drops whatever the host no longer offers. Returns whether anything changed.
 * If so, every player must say again that they are ready, except load bots.
 */
export function choose(party: Party, env: PartyEnv, wishes: RaidChoices): boolean {
  const before = JSON.stringify(party.choices);
  applyWishes(party, env, wishes);
  if (JSON.stringify(party.choices) === before) return false;
  party.revision = (party.revision + 1) % 256;
  party.isChanged = true;
  party.isLeadersChoice = Object.keys(wishes).length > 0;
  const chooser = party.isLeadersChoice ? party.leader : undefined;
  for (const member of party.members) {
    if (!member.ready || member.ticket.loadTest) continue;
    member.ready = false;
    if (member !== chooser) send(party, member, notice("party", sentence("choicesChanged")));
  }
  return true;
}

function applyWishes(party: Party, { settings, schedule }: PartyEnv, wishes: RaidChoices): void {
  const { choices, kind } = party;
  const { modes } = settings.server;
  const fightId = wantedFight(choices, wishes);
  const fight = fightId ? offeredFights(settings).find(({ id }) => id === fightId) : undefined;
  const eventId = wantedEvent(choices, wishes);
  const event = eventId ? schedule.openEvent(eventId) : undefined;
  const wanted = eventId || fight ? "raid" : (wishes.mode ?? (choices.event ? "raid" : choices.mode));
  const mode = event?.gauntlet ? "gauntlet" : wanted === "raid" || modes[wanted] ? wanted : "raid";

  const earlier = ownChoices(party);
  const offeredPacts = modes.pacts ? Object.keys(settings.rules.pacts) : [];
  const own = {
    bossId: wishes.bossId ?? earlier.bossId,
    difficulty: wishes.difficulty ?? earlier.difficulty,
    pacts: offeredPacts.filter((id) => (wishes.pacts ?? earlier.pacts).includes(id)),
  };
  const scheduled = mode === "daily" ? schedule.today() : event;
  const { bossId, difficulty, pacts } = fight
    ? { bossId: fight.boss, difficulty: "normal" as const, pacts: [] }
    : (scheduled ?? own);
  const rules = fight ? settings.rules : (scheduled?.rules ?? hostRules(settings));
  const ids = Object.keys(rules.bosses);
  const chosenBoss = [bossId, choices.bossId].find((id) => ids.includes(id));

  if (rules !== party.offeredRules) {
    party.offeredRules = rules;
    party.rules = rules;
    party.isChanged = true;
  }
  party.scheduled = scheduled;
  party.setAside = (scheduled ?? fight) && own;
  party.choices = {
    bossId: chosenBoss ?? ids.find((id) => !rules.bosses[id].practice) ?? ids[0],
    difficulty,
    bots: wishes.bots ?? choices.bots,
    mode,
    pacts: [...pacts],
    heat: heatOf(rules, pacts),
    daily: scheduled?.daily ?? "",
    ...eventChoices(event?.event),
    journey: fight?.id ?? "",
    publish: kind === "public" || (!fight && (wishes.publish ?? choices.publish)),
  };
}

function eventChoices(event: EventLabel | undefined): Pick<Choices, "event" | "eventName"> {
  return { event: event?.id ?? "", eventName: event?.name ?? "" };
}

/** Whether a reload, a restart or the clock may have changed what the party can choose. `choose` catches up. */
export function areChoicesStale(party: Party, env: PartyEnv): boolean {
  if (party.offeredRules !== nextRules(party, env)) return true;
  if (party.scheduled !== scheduledFor(party.choices, env)) return true;
  const { mode, pacts, event, journey } = party.choices;
  if (journey) return !offeredFights(env.settings).some(({ id }) => id === journey);
  if (event) return false;
  const { modes } = env.settings.server;
  if (mode === "daily") return !modes.daily;
  return (mode === "gauntlet" && !modes.gauntlet) || (pacts.length > 0 && !modes.pacts);
}

/** Shows a recovered raid's own choices, whatever the host now offers. */
export function showChoicesOf(party: Party, raid: Raid, event: EventLabel | undefined): void {
  const { bossId, difficulty, daily = "", journey = "", pacts = [] } = raid.setup;
  party.setAside = daily || event || journey ? ownChoices(party) : undefined;
  party.scheduled = undefined;
  party.offeredRules = undefined;
  const shown: Partial<Choices> = { bossId, difficulty, daily, journey, pacts: [...pacts], mode: modeOf(raid) };
  party.choices = { ...party.choices, ...shown, ...eventChoices(event), heat: heatOf(raid.rules, pacts) };
}

/** The part of the next raid's setup that its mode decides. */
export function modeSetup({ choices, scheduled }: Party, { schedule }: PartyEnv): Partial<RaidSetup> {
  if (choices.journey) return { journey: choices.journey };
  return scheduled ? schedule.setupOf(scheduled) : { gauntlet: choices.mode === "gauntlet", pacts: choices.pacts };
}
