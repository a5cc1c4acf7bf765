import { matchMaker } from "@colyseus/core";
import { sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";

/** A note is deleted with its seat, so this expiry matters only when a node dies. */
const NOTE_SECONDS = 12 * 3600;
const LOOKUP_MS = 150;

/** A room of this node. */
export interface Place {
  readonly roomId: string;
  readonly raidId: string;
  readonly loadTest: boolean;
}

/** Which room each guest has a seat in: on this node from memory, and on the others by a note in Redis. */
export class GuestSeats {
  /** Each guest's rooms, newest last. */
  private readonly rooms = new Map<string, Place[]>();
  private readonly inCluster: boolean;

  constructor(inCluster: boolean) {
    this.inCluster = inCluster;
  }

  /** The id of the room that holds the guest's seat. A slow Redis gives none, so that a join never waits for it. */
  async find(guestId: string): Promise<string | undefined> {
    const here = this.rooms.get(guestId)?.at(-1);
    if (here || !this.inCluster) return here?.raidId;
    return (await pTimeout(readNote(guestId), { milliseconds: LOOKUP_MS, fallback: () => undefined }))?.raidId;
  }

  /** The guest's other rooms on this node. */
  rivalsOf(room: Place, guestId: string): Place[] {
    return (this.rooms.get(guestId) ?? []).filter((other) => other !== room);
  }

  /** Records a seat that the guest has just asked for, and takes away their others. */
  take(room: Place, guestId: string): void {
    const rivals = this.rivalsOf(room, guestId);
    this.remember(room, guestId);
    for (const rival of rivals) void unseat(rival.roomId, guestId).catch(() => {});
    this.share(room, async () => {
      const earlier = await readNote(guestId);
      await writeNote(guestId, room);
      if (!earlier || earlier.raidId === room.raidId) return;
      if (earlier.processId === matchMaker.processId) return;
      await unseat(earlier.roomId, guestId);
    });
  }

  /** Records a seat in a restored room. The guest keeps any other, since they may have moved on. */
  restore(room: Place, guestId: string): void {
    this.rooms.set(guestId, [room, ...(this.rooms.get(guestId) ?? [])]);
    this.share(room, async () => {
      const earlier = await readNote(guestId);
      if (!earlier || earlier.raidId === room.raidId) await writeNote(guestId, room);
    });
  }

  release(room: Place, guestId: string): void {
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

  private remember(room: Place, guestId: string): void {
    this.rooms.set(guestId, (this.rooms.get(guestId) ?? []).filter((other) => other !== room).concat(room));
  }

  /** Tells the other nodes through Redis. If that fails, the guest's seat on another node is held until it lapses. */
  private share(room: Place, work: () => Promise<void>): void {
    if (this.inCluster && !room.loadTest) work().catch(() => {});
  }
}

/** The call is made at once if the room is on this node. */
function unseat(roomId: string, guestId: string): Promise<unknown> {
  return matchMaker.remoteRoomCall(roomId, "unseat" as never, [guestId, "replaced", sentence("seatTakenElsewhere")]);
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

async function writeNote(guestId: string, { roomId, raidId }: Place): Promise<void> {
  const note: Note = { version: 1, raidId, roomId, processId: matchMaker.processId };
  await matchMaker.presence.setex(noteKey(guestId), JSON.stringify(note), NOTE_SECONDS);
}
