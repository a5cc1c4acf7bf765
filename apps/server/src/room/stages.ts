import { randomInt, randomUUID } from "node:crypto";
import { publishEvents, type RaidChoices, RaidWriter, type Stage, sentence } from "@matchblade/protocol";
import {
  Control,
  createRaid,
  isDrafting,
  Outcome,
  type Raid,
  type RaidSetup,
  ROLES,
  type Rules,
  TICKS_PER_SECOND,
  WEAPONS,
} from "@matchblade/sim";
import type { RaidRecorder } from "../recovery/holder.ts";
import type { RoomContext } from "./context.ts";
import { FightLog } from "./fight-log.ts";
import { isTooLateToJoin } from "./late-raids.ts";
import { ModeChoice } from "./modes.ts";
import type { Member } from "./party.ts";
import { type LastResult, lastResultOf, listResults } from "./results.ts";
import { RunningRaid } from "./running-raid.ts";

const OUTCOME_NAMES: Partial<Record<Outcome, string>> = {
  [Outcome.Victory]: "victory",
  [Outcome.Wiped]: "wiped",
  [Outcome.OutOfTime]: "outOfTime",
};

/** Friends wait this many times longer than strangers for one who is not ready. */
const PRIVATE_WAIT_FACTOR = 3;

export interface StagedRoom extends RoomContext {
  useRules(rules: Rules): void;
  beginRecording(raid: Raid): RaidRecorder;
  keepLastRaid(raid: Raid): void;
}

/** Moves a room from its lobby through a countdown and a raid to the results, and on to each rematch. */
export class Stages {
  /** From the countdown to the last tick. */
  running: RunningRaid | undefined;
  /** During the results. */
  result: LastResult | undefined;
  /** Whether the raid under way is past the point at which quick play sends anyone to it. */
  isLate = false;
  /** The rules of the raid that the state shows, which may have ended. */
  shownRules: Rules | undefined;
  readonly modes: ModeChoice;
  readonly fights: FightLog;
  private readonly room: StagedRoom;
  private readonly writer: RaidWriter;
  /** When the stage moves on by itself, on the room's clock. */
  private deadlineTick: number | undefined;
  /** After a recovery, the players who were there when the raid was cut off. */
  private awaited: Member[] = [];
  /** The host's rules that the party's choices were last checked against. */
  private offeredRules: Rules | undefined;

  constructor(room: StagedRoom) {
    this.room = room;
    this.modes = new ModeChoice(room);
    this.fights = new FightLog(room);
    this.writer = new RaidWriter(room.state);
  }

  /** No raid is under way, and none will begin unless somebody acts. */
  get isAtRest(): boolean {
    return !this.running && this.deadlineTick === undefined;
  }

  /** Whether a reload, a restart or a new day may have changed what the party can choose. `choose({})` catches up. */
  get isStale(): boolean {
    return !this.running && (this.offeredRules !== this.room.nextRules || this.modes.isStale);
  }

  /** Those who were ready agreed to the raid as it was, so any change asks them again. A load bot agrees to anything. */
  choose(choices: RaidChoices): void {
    const { state, party } = this.room;
    const describe = (): string => JSON.stringify(state);
    const before = describe();
    this.applyChoices(choices);
    if (describe() === before) return;
    state.revision = (state.revision + 1) % 256;
    const chooser = Object.keys(choices).length > 0 ? party.leader : undefined;
    for (const member of party.members) {
      if (!member.ready || member.ticket.loadTest) continue;
      member.ready = false;
      if (member !== chooser)
        member.connection?.client.send("notice", { kind: "party", ...sentence("choicesChanged") });
    }
  }

  /** Keeps each earlier choice that is not given, unless a reload has removed its boss. */
  private applyChoices(choices: RaidChoices): void {
    const { bossId, difficulty } = this.modes.choose(choices);
    // The rules depend on the mode, so they are read after it is chosen.
    const { state, nextRules } = this.room;
    if (nextRules !== this.offeredRules) this.room.useRules(nextRules);
    this.offeredRules = nextRules;
    const { bosses } = nextRules;
    const ids = Object.keys(bosses);
    const isTutorial = state.kind === "tutorial";
    const wanted = isTutorial ? undefined : [bossId, state.bossId].find((id) => ids.includes(id));
    state.bossId = wanted ?? ids.find((id) => Boolean(bosses[id].practice) === isTutorial) ?? ids[0];
    state.difficulty = difficulty;
    state.bots = !isTutorial && (choices.bots ?? state.bots);
    state.publish = state.kind === "public" || (!isTutorial && (choices.publish ?? state.publish));
  }

  resume(raid: Raid, attach: () => RaidRecorder, awaited: Member[]): void {
    const { state, party, services } = this.room;
    const { bossId, difficulty } = raid.setup;
    this.offeredRules = undefined;
    this.modes.resume(raid);
    this.fights.resume(raid);
    state.assign({ bossId, difficulty });
    party.lineup = raid.fighters.map(({ weapon, role }) => ({ weapon: WEAPONS[weapon], role: ROLES[role] }));
    this.awaited = awaited;
    this.running = new RunningRaid(raid, party, services, true);
    this.running.recorder = attach();
    this.show(this.running, "waiting");
  }

  /** Opens at the results of a raid that ended in another process. */
  showResults(fightId: string, raid: Raid): void {
    this.shownRules = raid.rules;
    this.writer.begin(fightId, raid);
    this.enter("results");
  }

  advance(): void {
    const { stage } = this.room.state;
    if (!this.running) this.waitUntilReady();
    else if (stage === "fighting") this.play(this.running);
    else if (stage === "waiting") this.waitForPlayers();
    else if (this.isDue()) this.enter("fighting");
    const isLate = this.running !== undefined && isTooLateToJoin(this.running.raid);
    if (isLate !== this.isLate) this.room.changed();
    this.isLate = isLate;
  }

  private waitUntilReady(): void {
    const { state, party, services, ageTicks, loadTest } = this.room;
    let readyCount = 0;
    let unreadyCount = 0;
    for (const player of party.players) {
      if (!player) continue;
      const ready = player.ready || (state.kind === "tutorial" && state.stage === "lobby");
      if (ready && player.connection) readyCount++;
      else if (!ready && player.countsAsPresent(ageTicks)) unreadyCount++;
    }
    if (readyCount === 0 || services.capacity.draining) {
      this.setDeadline(undefined);
      return;
    }
    // One inattentive player must not keep the others waiting for ever.
    const isPublic = state.kind === "public";
    const waitSeconds = services.settings.server.lobbyWaitSeconds * (isPublic ? 1 : PRIVATE_WAIT_FACTOR);
    if (loadTest || (!isPublic && readyCount < unreadyCount)) this.setDeadline(undefined);
    else if (this.deadlineTick === undefined) this.setDeadline(waitSeconds);
    if (unreadyCount === 0 || this.isDue()) this.begin();
  }

  private begin(): void {
    const { state, party, services } = this.room;
    if (state.mode === "daily" && !services.daily.isSettled) return;
    // The day may have turned, or the settings changed, since the party agreed to the raid.
    const { revision } = state;
    this.choose({});
    if (state.revision !== revision) {
      this.room.changed();
      return;
    }
    const { nextRules } = this.room;
    const fighters = party.lineUp(state.bots).map((loadout, seat) => ({
      ...loadout,
      control: party.players[seat] ? Control.Human : Control.Bot,
    }));
    for (const member of party.members) {
      member.ready = false;
      member.resetIdleTime();
    }
    const seed = services.settings.server.seed || randomInt(2 ** 31);
    const setup: RaidSetup = {
      seed,
      bossId: state.bossId,
      difficulty: state.difficulty,
      fighters,
      ...this.modes.setup(),
    };
    const running = new RunningRaid(createRaid(setup, nextRules), party, services, state.kind !== "tutorial");
    this.running = running;
    if (state.kind !== "tutorial") running.recorder = this.room.beginRecording(running.raid);
    this.fights.follow(running.raid);
    state.results.clear();
    this.result = undefined;
    this.show(running, "countdown");
    this.countDown();
  }

  private show({ raid, recorder }: RunningRaid, stage: Stage): void {
    this.shownRules = raid.rules;
    this.room.useRules(raid.rules);
    this.writer.begin(recorder?.resultId ?? randomUUID(), raid);
    this.enter(stage);
  }

  private countDown(): void {
    const { state, services, loadTest } = this.room;
    const { countdownSeconds } = services.settings.server;
    const raid = this.running?.raid;
    const draftTicksLeft = raid && isDrafting(raid) ? raid.draftEndTick - raid.tick : 0;
    const needsNone = loadTest || state.kind === "tutorial" || draftTicksLeft >= countdownSeconds * TICKS_PER_SECOND;
    const seconds = needsNone ? 0 : countdownSeconds;
    this.enter(seconds > 0 ? "countdown" : "fighting");
    if (seconds > 0) this.setDeadline(seconds);
  }

  private waitForPlayers(): void {
    const { party, services } = this.room;
    if (!party.players.some((player) => player?.connection)) return;
    if (this.deadlineTick === undefined) this.setDeadline(services.settings.server.recovery.stragglerSeconds);
    const allBack = this.awaited.every((player) => player.connection || !party.members.includes(player));
    if (!allBack && !this.isDue()) return;
    this.awaited = [];
    this.countDown();
  }

  private play(running: RunningRaid): void {
    if (running.raid.outcome === Outcome.Running) {
      publishEvents(this.room.state, running.step());
      this.writer.write(running.raid);
      this.fights.follow(running.raid);
    }
    if (running.seatsChanged) this.room.changed();
    running.seatsChanged = false;
    if (running.raid.outcome !== Outcome.Running) this.end(running);
  }

  private end({ raid, recorder }: RunningRaid): void {
    const { party } = this.room;
    const finished = recorder?.finish();
    this.result = finished && lastResultOf(finished);
    this.room.keepLastRaid(raid);
    this.fights.finish(OUTCOME_NAMES[raid.outcome]);
    listResults(this.room, raid, this.result);
    this.running = undefined;
    party.lineup = undefined;
    for (const member of party.members) member.resting = false;
    this.enter("results");
  }

  private enter(stage: Stage): void {
    this.room.state.stage = stage;
    this.setDeadline(undefined);
    this.room.changed();
  }

  private setDeadline(seconds: number | undefined): void {
    this.deadlineTick = seconds === undefined ? undefined : this.room.ageTicks + seconds * TICKS_PER_SECOND;
    this.room.state.secondsLeft = Math.ceil(seconds ?? 0);
  }

  private isDue(): boolean {
    if (this.deadlineTick === undefined) return false;
    const ticksLeft = this.deadlineTick - this.room.ageTicks;
    this.room.state.secondsLeft = Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND));
    return ticksLeft <= 0;
  }
}
