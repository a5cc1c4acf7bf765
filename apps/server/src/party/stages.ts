/** Moves a party from its lobby through a countdown and a raid to the results, and on to each rematch. */
import { randomInt } from "node:crypto";
import { type Stage, sentence } from "@matchblade/protocol";
import type { EventLabel } from "@matchblade/protocol/records";
import {
  Control,
  createRaid,
  isDrafting,
  Outcome,
  type Raid,
  type RaidEvent,
  ROLES,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { JOIN_TIMEOUT_SECONDS, sweepMembers } from "./admission.ts";
import { areChoicesStale, choose, modeSetup, nextRules, showChoicesOf } from "./choices.ts";
import { fightAfter, restartsForFriend } from "./journey.ts";
import { isTooLateToJoin } from "./late-raids.ts";
import { broadcast, log, type Member, notice, type Party, type PartyEnv, send } from "./party.ts";
import { type LastResult, resultMessage, resultsOf } from "./results.ts";
import { startRunning, stepRaid } from "./running-raid.ts";
import { isPresent, lineUp, nameAt, playerCount, seatWaitingMembers, waitingMembers } from "./seats.ts";
import { sweepVote } from "./votes.ts";

const OUTCOME_NAMES: Partial<Record<Outcome, string>> = {
  [Outcome.Victory]: "victory",
  [Outcome.Wiped]: "wiped",
  [Outcome.OutOfTime]: "outOfTime",
};

/** Friends wait this many times longer than strangers for a player who is not ready. */
const PRIVATE_WAIT_FACTOR = 3;

/** Call at each tick. If it steps the raid, it returns the step's events. A decided raid waits for `endRaid`. */
export function advance(party: Party, env: PartyEnv): readonly RaidEvent[] | undefined {
  const { running, stage } = party;
  let events: readonly RaidEvent[] | undefined;
  const friend = restartsForFriend(party, env) && waitingMembers(party).find(({ session }) => session);
  if (!running) waitUntilReady(party, env);
  else if (friend) restartWith(party, env, friend);
  else if (stage === "waiting") waitForPlayers(party, env);
  else if (stage === "countdown" && isDue(party)) enter(party, "fighting");
  else if (stage === "fighting" && running.raid.outcome === Outcome.Running) {
    events = stepRaid(party, env, running);
    followFight(party, running.raid);
  }
  const isLate = party.running !== undefined && isTooLateToJoin(party.running.raid, party.choices, env);
  if (isLate !== party.isLate) party.isChanged = true;
  party.isLate = isLate;
  return events;
}

/** Call once a second. Returns false once the party has expired, because it is empty or nobody does anything. */
export function sweep(party: Party, env: PartyEnv): boolean {
  sweepMembers(party, env);
  sweepVote(party);
  if (!party.running && areChoicesStale(party, env)) choose(party, env, {});
  const { tick, lastActivityTick } = party;
  if (tick - lastActivityTick > env.settings.server.emptyRaidSeconds * TICKS_PER_SECOND) return false;
  // A new party waits for the player who opened it, whose ticket may be on its way from another node.
  return playerCount(party) > 0 || (lastActivityTick === 0 && tick <= JOIN_TIMEOUT_SECONDS * TICKS_PER_SECOND);
}

/** Whether nothing will happen until somebody acts: no raid, no wait to start, no vote and no absent member. */
export function isIdle(party: Party): boolean {
  const { isChanged, running, deadlineTick, vote, members } = party;
  if (isChanged || running || deadlineTick !== undefined || vote) return false;
  return playerCount(party) > 0 && members.every(({ session }) => session);
}

/** Whole seconds until the stage moves on by itself, or 0 if it does not. */
export function secondsLeft({ deadlineTick, tick }: Party): number {
  return deadlineTick === undefined ? 0 : Math.max(0, Math.ceil((deadlineTick - tick) / TICKS_PER_SECOND));
}

function waitUntilReady(party: Party, env: PartyEnv): void {
  let readyCount = 0;
  let unreadyCount = 0;
  for (const player of party.players) {
    if (!player) continue;
    const ready = player.ready || party.beginsAtOnce;
    if (ready && player.session) readyCount++;
    else if (!ready && isPresent(player, party.tick)) unreadyCount++;
  }
  if (readyCount === 0 || env.capacity.draining) {
    party.deadlineTick = undefined;
    return;
  }
  // One inattentive player must not keep the others waiting for ever.
  const isPublic = party.kind === "public";
  const waitSeconds = env.settings.server.lobbyWaitSeconds * (isPublic ? 1 : PRIVATE_WAIT_FACTOR);
  if (party.loadTest || (!isPublic && readyCount < unreadyCount)) party.deadlineTick = undefined;
  else party.deadlineTick ??= tickIn(party, waitSeconds);
  if (unreadyCount === 0 || isDue(party)) beginRaid(party, env);
}

function beginRaid(party: Party, env: PartyEnv): void {
  if (party.choices.mode === "daily" && !env.schedule.isSettled) return;
  // The day may have turned, or the settings changed, since the party agreed to the raid.
  if (choose(party, env, {})) return;
  const fighters = lineUp(party).map((role, seat) => ({
    role,
    control: party.players[seat] ? Control.Human : Control.Bot,
  }));
  for (const member of party.members) {
    member.ready = false;
    member.idleWatch = undefined;
  }
  const { bossId, difficulty } = party.choices;
  const seed = env.settings.server.seed || randomInt(2 ** 31);
  const rules = party.scheduled?.rules ?? nextRules(party, env);
  const raid = createRaid({ seed, bossId, difficulty, fighters, ...modeSetup(party, env) }, rules);
  party.beginsAtOnce = false;
  party.running = startRunning(raid);
  party.rules = raid.rules;
  party.results = undefined;
  party.effects.push({ kind: "raidBegan", raid });
  followFight(party, raid);
  if (raid.journeyId) enter(party, "fighting");
  else countDown(party, env);
}

function restartWith(party: Party, env: PartyEnv, { name }: Member): void {
  broadcast(party, notice("party", sentence("restartsForFriend", { name })));
  restartRaid(party);
  waitUntilReady(party, env);
}

/** Gives up any raid under way, so that `advance` begins the next without waiting for anyone to be ready. */
export function restartRaid(party: Party): void {
  stopFight(party, "restarted");
  party.effects.push({ kind: "raidAbandoned" });
  leaveRaid(party, "lobby");
  party.beginsAtOnce = true;
}

/** Takes over a raid from another process. It waits for `party.awaited` to come back. */
export function resumeRaid(party: Party, raid: Raid, event?: EventLabel): void {
  showChoicesOf(party, raid, event);
  party.lineup = raid.fighters.map(({ role }) => ROLES[role]);
  party.running = startRunning(raid);
  party.rules = raid.rules;
  party.fight = fightOf(raid);
  enter(party, "waiting");
}

function waitForPlayers(party: Party, env: PartyEnv): void {
  if (!party.players.some((player) => player?.session)) return;
  party.deadlineTick ??= tickIn(party, env.settings.server.recovery.stragglerSeconds);
  const allBack = party.awaited.every((player) => player.session || !party.members.includes(player));
  if (!allBack && !isDue(party)) return;
  party.awaited = [];
  countDown(party, env);
}

function countDown(party: Party, env: PartyEnv): void {
  const { countdownSeconds } = env.settings.server;
  const raid = party.running?.raid;
  const draftTicksLeft = raid && isDrafting(raid) ? raid.draftEndTick - raid.tick : 0;
  const needsNone = party.loadTest || draftTicksLeft >= countdownSeconds * TICKS_PER_SECOND;
  enter(party, needsNone ? "fighting" : "countdown");
  if (!needsNone) party.deadlineTick = tickIn(party, countdownSeconds);
}

/** Moves on to the results. `last` is what the records made of the raid. A win moves the journey on. */
export function endRaid(party: Party, env: PartyEnv, raid: Raid, fightId: string, last: LastResult | undefined): void {
  finishFight(party, OUTCOME_NAMES[raid.outcome]);
  const seats = party.players.map((player, seat) => ({ guestId: player?.guestId ?? "", name: nameAt(party, seat) }));
  party.results = resultsOf(raid, seats, fightId, last);
  for (const member of party.members) {
    member.resting = false;
    if (last) send(party, member, resultMessage(last, member.guestId));
  }
  leaveRaid(party, "results");
  if (raid.journeyId && raid.outcome === Outcome.Victory) {
    choose(party, env, { journey: fightAfter(env.settings, raid.journeyId) });
  }
}

function leaveRaid(party: Party, stage: Stage): void {
  party.running = undefined;
  party.lineup = undefined;
  party.isLate = false;
  seatWaitingMembers(party);
  enter(party, stage);
}

/** A draft belongs to no fight. */
function fightOf(raid: Raid): Party["fight"] {
  return isDrafting(raid) ? undefined : { number: raid.fight, bossId: raid.bossId };
}

/** Logs and counts each fight as it begins, and each but the last as it is won. */
function followFight(party: Party, raid: Raid): void {
  if ((isDrafting(raid) ? undefined : raid.fight) === party.fight?.number) return;
  finishFight(party, "victory");
  party.fight = fightOf(raid);
  if (!party.fight) return;
  party.effects.push({ kind: "count", total: "fightsBegun" });
  for (const player of party.players) if (player) log(party, "fightBegan", player, undefined, { bossId: raid.bossId });
  party.isChanged = true;
}

function finishFight(party: Party, outcome: string | undefined): void {
  if (party.fight) party.effects.push({ kind: "count", total: "fightsFinished" });
  stopFight(party, outcome);
}

/** Logs the end of the fight under way, without counting it as finished. */
export function stopFight(party: Party, reason: string | undefined): void {
  const { fight, players } = party;
  if (fight)
    for (const player of players) if (player) log(party, "fightEnded", player, reason, { bossId: fight.bossId });
  party.fight = undefined;
}

function enter(party: Party, stage: Stage): void {
  party.stage = stage;
  party.deadlineTick = undefined;
  party.isChanged = true;
}

function tickIn({ tick }: Party, seconds: number): number {
  return tick + seconds * TICKS_PER_SECOND;
}

function isDue({ deadlineTick, tick }: Party): boolean {
  return deadlineTick !== undefined && deadlineTick <= tick;
}
