import { readReplay } from "@matchblade/protocol/replay";
import { Outcome, type Raid, type Rules, type StepInputs, step } from "@matchblade/sim";
import { tempFolder, waitFor } from "@matchblade/testing";
import type { BackupSettings } from "../../src/persistence/backups/backup-schedule.ts";
import { connect, type DatabaseAddress } from "../../src/persistence/database/connect.ts";
import type { Queries } from "../../src/persistence/database/tables.ts";
import type {
  RaidHolder,
  RaidRecorder,
  ResumedRaid,
  RoomRecorder,
  SavedParty,
} from "../../src/persistence/recovery/holder.ts";
import { Recovery } from "../../src/persistence/recovery/recovery.ts";
import { openStore, type Store } from "../../src/persistence/store/store.ts";
import { newRaid, restlessInputs } from "./fights.ts";

export interface NodeOptions {
  checkpointSeconds?: number;
  leaseSeconds?: number;
  keepDays?: number;
  backups?: BackupSettings;
  /** Runs before a resumed raid is taken in, and may throw. */
  beforeOpen?(resumed: ResumedRaid): void;
}

/**
 * A stand-in for a room during a raid. It steps the raid when the test says so, and passes the inputs to its recorder.
 */
export class Fight implements RaidHolder {
  readonly roomId = `room-${Math.random()}`;
  readonly raid: Raid;
  seating: SavedParty;
  recorder!: RaidRecorder;
  evicted = false;

  constructor(raid: Raid, seating: SavedParty) {
    this.raid = raid;
    this.seating = seating;
  }

  get id(): string {
    return this.recorder.resultId;
  }

  party(): SavedParty {
    return this.seating;
  }

  evict(): void {
    this.evicted = true;
  }

  play(ticks: number, think: (raid: Raid) => StepInputs = restlessInputs): this {
    for (let played = 0; played < ticks && this.raid.outcome === Outcome.Running; played++) {
      const inputs = think(this.raid);
      step(this.raid, inputs);
      this.recorder.record(inputs);
    }
    return this;
  }
}

/** A stand-in for a room between raids. */
interface Lobby extends RaidHolder {
  recorder: RoomRecorder;
  evicted: boolean;
}

export function sqliteAddress(): DatabaseAddress {
  return { dataDir: tempFolder(), postgresUrl: "" };
}

/** A connection of the test's own, to look into the database or to damage it. */
export async function withQueries<Value>(
  address: DatabaseAddress,
  use: (queries: Queries) => Promise<Value>,
): Promise<Value> {
  const { queries } = await connect(address, () => {});
  return use(queries).finally(() => queries.destroy());
}

const running = new Set<TestNode>();

export async function crashEveryNode(): Promise<void> {
  await Promise.all([...running].map((node) => node.crash()));
}

/** A real `Store` and `Recovery`, with no rooms or sockets around them. */
export class TestNode {
  store!: Store;
  recovery!: Recovery;
  readonly resumed: Fight[] = [];
  readonly reopened: Lobby[] = [];
  readonly logged: string[] = [];
  readonly log = Object.fromEntries(
    ["info", "warn", "error"].map((level) => [
      level,
      (details: object, message: string) => this.logged.push(`${level}: ${message} ${JSON.stringify(details)}`),
    ]),
  ) as any;

  static async start(address: DatabaseAddress, options: NodeOptions = {}): Promise<TestNode> {
    const { checkpointSeconds = 600, leaseSeconds = 1, keepDays = 3650, backups, beforeOpen } = options;
    const settings = {
      dataDir: address.dataDir,
      cluster: { postgresUrl: address.postgresUrl, leaseSeconds },
      backups,
      recovery: { checkpointSeconds },
      replays: { keepDays, keepMegabytes: 1024 },
    };
    const node = new TestNode();
    node.store = await openStore({ settings, log: node.log });
    node.recovery = new Recovery({ store: node.store, settings, log: node.log });
    node.recovery.adopt({
      canAdopt: () => true,
      async open(resumed) {
        beforeOpen?.(resumed);
        const fight = new Fight(resumed.raid, resumed.party);
        fight.recorder = resumed.attach(fight);
        node.resumed.push(fight);
      },
      reopen: async ({ raidId, party }) => void node.reopened.push(node.openRoom(raidId, party)),
    });
    running.add(node);
    return node;
  }

  /** Starts a raid. Each guest's name is the same as their id. */
  begin({
    raid = newRaid(),
    guests = ["one", "two"] as (string | null)[],
    raidId = "RAID",
    loadTest = false,
    fixedSeed = false,
    unpublished = false,
    hostRules = undefined as Rules | undefined,
  } = {}): Fight {
    const seats = guests.map((guestId) => ({ guestId, name: guestId ?? "Bot" }));
    const fight = new Fight(raid, { seats, room: { raidId }, ...(unpublished && { unpublished }) });
    fight.recorder = this.recovery.begin(raid, { raidId, loadTest, fixedSeed, hostRules }, fight);
    return fight;
  }

  openRoom(code: string, party: SavedParty = { seats: [], room: { code } }): Lobby {
    const lobby = { roomId: `room-${Math.random()}`, party: () => party, evicted: false } as Lobby;
    lobby.evict = () => {
      lobby.evicted = true;
      lobby.recorder.close();
    };
    lobby.recorder = this.recovery.keepRoom(code, lobby);
    lobby.recorder.changed();
    return lobby;
  }

  /** Runs one round of journal writes now, without waiting for the timer. */
  flush(): Promise<void> {
    return (this.recovery as any).rounds.runNow();
  }

  async finish(fight: Fight): Promise<void> {
    fight.recorder.finish();
    await waitFor("the result", () => this.flush().then(() => this.store.ask("raidSummary", fight.id)));
  }

  async replayOf(id: string) {
    return readReplay((await this.store.ask("replayFile", id)) as Uint8Array);
  }

  awaitResumed(count: number): Promise<Fight[]> {
    return waitFor(`${count} resumed raids`, () =>
      this.flush().then(() => this.resumed.length >= count && this.resumed),
    );
  }

  /** Stops the timer of the journal's writes, so that only `flush` writes. */
  freeze(): void {
    (this.recovery as any).rounds.stop();
  }

  /** Stops as a crash would: the storage threads end, and nothing more is written. */
  async crash(): Promise<void> {
    if (!running.delete(this)) return;
    this.freeze();
    await (this.store as any).shut();
    await (this.recovery as any).replayQueue.close();
  }

  async close(): Promise<void> {
    running.delete(this);
    await this.recovery.close();
    await this.store.close();
  }
}
