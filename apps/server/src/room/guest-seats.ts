import { matchMaker } from "@colyseus/core";
import { type Failure, type RoomState, type Sentence, sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";

/** Only a node that dies leaves a note in Redis for so long. */
const NOTE_SECONDS = 12 * 3600;
const LOOKUP_MS = 150;

interface SeatedRoom {
  readonly roomId: string;
  readonly state: RoomState;
  readonly loadTest: boolean;
  unseat(guestId: string, reason: Failure, said?: Sentence): void;
}

/** Which room each guest has a seat in: on this node from memory, and on the others by a note in Redis. */
export class GuestSeats {
  /** Newest last. */
  private readonly rooms = new Map<string, SeatedRoom[]>();
  private readonly inCluster: boolean;

  constructor(inCluster: boolean) {
    this.inCluster = inCluster;
  }

  /** The id of the room that holds the guest's seat. A slow Redis gives none, so that a join never waits for it. */
  async find(guestId: string): Promise<string | undefined> {
    const here = this.rooms.get(guestId)?.findLast((room) => !isTutorial(room));
    if (here || !this.inCluster) return here?.state.raidId;
    return (await pTimeout(readNote(guestId), { milliseconds: LOOKUP_MS, fallback: () => undefined }))?.raidId;
  }

  /** The guest's other rooms on this node. A tutorial counts apart, so that one can pass the time while friends arrive. */
  rivalsOf(room: SeatedRoom, guestId: string): SeatedRoom[] {
    return (this.rooms.get(guestId) ?? []).filter((other) => other !== room && isTutorial(other) === isTutorial(room));
  }

  /** For a seat that the guest has just asked for. They lose any other. */
  take(room: SeatedRoom, guestId: string): void {
    const rivals = this.rivalsOf(room, guestId);
    this.remember(room, guestId);
    for (const rival of rivals) rival.unseat(guestId, "replaced", sentence("seatTakenElsewhere"));
    this.share(room, async () => {
      const earlier = await readNote(guestId);
      await writeNote(guestId, room);
      if (!earlier || earlier.raidId === room.state.raidId) return;
      if (earlier.processId === matchMaker.processId) return;
      const unseating = [guestId, "replaced", sentence("seatTakenElsewhere")];
      await matchMaker.remoteRoomCall(earlier.roomId, "unseat" as never, unseating);
    });
  }

  /** For a seat in a restored room. It takes no other away: the guest may have moved on. */
  restore(room: SeatedRoom, guestId: string): void {
    this.rooms.set(guestId, [room, ...(this.rooms.get(guestId) ?? [])]);
    this.share(room, async () => {
      const earlier = await readNote(guestId);
      if (!earlier || earlier.raidId === room.state.raidId) await writeNote(guestId, room);
    });
  }

  release(room: SeatedRoom, guestId: string): void {
    const left = (this.rooms.get(guestId) ?? []).filter((other) => other !== room);
    if (left.length > 0) {
      this.rooms.set(guestId, left);
      return;
    }
    this.rooms.delete(guestId);
    this.share(room, async () => {
      if ((await readNote(guestId))?.roomId === room.roomId) await matchMaker.presence.del(noteKey(guestId));
    });
  }

  private remember(room: SeatedRoom, guestId: string): void {
    this.rooms.set(guestId, (this.rooms.get(guestId) ?? []).filter((other) => other !== room).concat(room));
  }

  /** If this fails, a seat on another node is only held until it lapses. */
  private share(room: SeatedRoom, work: () => Promise<void>): void {
    if (this.inCluster && !room.loadTest && !isTutorial(room)) work().catch(() => {});
  }
}

function isTutorial({ state }: SeatedRoom): boolean {
  return state.kind === "tutorial";
}

interface Note {
  version: 1;
  raidId: string;
  roomId: string;
  processId: string;
}

function noteKey(guestId: string): string {
  return `matchblade:seat:${guestId}`;
}

async function readNote(guestId: string): Promise<Note | undefined> {
  try {
    return JSON.parse(await matchMaker.presence.get(noteKey(guestId))) ?? undefined;
  } catch {
    return undefined;
  }
}

async function writeNote(guestId: string, { roomId, state }: SeatedRoom): Promise<void> {
  const note: Note = { version: 1, raidId: state.raidId, roomId, processId: matchMaker.processId };
  await matchMaker.presence.setex(noteKey(guestId), JSON.stringify(note), NOTE_SECONDS);
}
