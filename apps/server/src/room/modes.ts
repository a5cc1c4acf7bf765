/** What a party may play besides a plain raid, and how its choice becomes the next raid's setup. */
import {
  type ModeSwitches,
  pactsOf,
  type RaidChoices,
  type RaidKind,
  type Sentence,
  sentence,
} from "@matchblade/protocol";
import { heatOf, type Mode, modeOf, type Raid, type RaidSetup, type Rules } from "@matchblade/sim";
import type { DailyRaid } from "../records/daily-schedule.ts";
import type { RoomContext } from "./context.ts";
import { hostRules } from "./host-rules.ts";
import type { Settings } from "./services.ts";

const ALL_OFF: ModeSwitches = { gauntlet: false, pacts: false, daily: false };

export function modesOn({ server }: Settings, kind?: RaidKind): ModeSwitches {
  return kind === "tutorial" ? ALL_OFF : server.modes;
}

/** Why these choices cannot be made in a room whose mode is now `before`. */
export function modeRefusal(
  choices: RaidChoices,
  before: Mode,
  modes: ModeSwitches,
  rules: Rules,
): Sentence | undefined {
  const { mode, bossId, difficulty, pacts = [] } = choices;
  if (mode === "gauntlet" && !modes.gauntlet) return sentence("gauntletOff");
  if (mode === "daily" && !modes.daily) return sentence("dailyOff");
  if ((mode ?? before) === "daily" && (bossId !== undefined || difficulty || pacts.length > 0)) {
    return sentence("dailyIsFixed");
  }
  if (pacts.length > 0 && !modes.pacts) return sentence("pactsOff");
  if (pacts.every((id) => Object.hasOwn(rules.pacts, id))) return undefined;
  return sentence("noSuchPact", { pactIds: Object.keys(rules.pacts).join(", ") });
}

/** Quick play brings together only those who asked for the same. It is empty for a plain raid with no pacts. */
export function queueOf(mode: Mode = "raid", pacts: readonly string[] = []): string {
  if (mode === "daily") return mode;
  return mode === "raid" && pacts.length === 0 ? "" : [mode, ...new Set(pacts.toSorted())].join();
}

/** The choices that the daily raid makes for itself. */
type OwnChoices = Required<Pick<RaidChoices, "bossId" | "difficulty" | "pacts">>;

/** Keeps a room's `mode`, `pacts`, `heat` and `daily`. */
export class ModeChoice {
  private readonly room: RoomContext;
  private setAside: OwnChoices | undefined;
  /** The daily raid that the state shows. */
  private daily: DailyRaid | undefined;

  constructor(room: RoomContext) {
    this.room = room;
  }

  /** The party's own. The daily raid sets them aside, and leaving it brings them back. */
  get own(): OwnChoices {
    const { state } = this.room;
    return this.setAside ?? { bossId: state.bossId, difficulty: state.difficulty, pacts: pactsOf(state) };
  }

  /** Whether the day has turned, or the host has turned off what was chosen. */
  get isStale(): boolean {
    const { mode, pacts } = this.room.state;
    const modes = this.modesOn();
    if (mode === "daily") return !modes.daily || this.daily !== this.room.services.daily.today();
    return (mode === "gauntlet" && !modes.gauntlet) || (pacts !== "" && !modes.pacts);
  }

  /** Drops whatever the host no longer offers. Returns the boss and the difficulty that the next raid should have. */
  choose(wishes: RaidChoices): Omit<OwnChoices, "pacts"> {
    const { state, services } = this.room;
    const rules = hostRules(services.settings);
    const modes = this.modesOn();
    const { bossId = this.own.bossId, difficulty = this.own.difficulty, pacts = this.own.pacts } = wishes;
    const wanted = wishes.mode ?? state.mode;
    const mode = wanted === "raid" || modes[wanted] ? wanted : "raid";
    const offered = modes.pacts ? Object.keys(rules.pacts) : [];
    const own = { bossId, difficulty, pacts: offered.filter((id) => pacts.includes(id)) };
    const today = mode === "daily" ? services.daily.today() : undefined;
    this.daily = today;
    this.setAside = today && own;
    this.show(mode, (today ?? own).pacts, today?.rules ?? rules, today?.daily);
    return today ?? own;
  }

  resume(raid: Raid): void {
    const { daily, pacts = [] } = raid.setup;
    this.setAside = daily ? this.own : undefined;
    this.daily = undefined;
    this.show(modeOf(raid), pacts, raid.rules, daily);
  }

  /** To lay over a plain raid's setup, straight after `choose`. */
  setup(): Partial<RaidSetup> {
    const { state, services } = this.room;
    if (this.daily) return services.daily.setupOf(this.daily);
    return { gauntlet: state.mode === "gauntlet", pacts: pactsOf(state) };
  }

  private modesOn(): ModeSwitches {
    const { services, state } = this.room;
    return modesOn(services.settings, state.kind);
  }

  private show(mode: Mode, pacts: readonly string[], rules: Rules, daily = ""): void {
    this.room.state.assign({ mode, pacts: pacts.join(), heat: heatOf(rules, pacts), daily });
  }
}
