import { CALLS, type Failure, type NoticeKind, RaidError, type ServerMessage } from "@matchblade/protocol";
import { type Destination, RaidLink } from "@matchblade/protocol/link";
import type { RoomResult } from "@matchblade/protocol/records";
import type { RaidEvent, Rules } from "@matchblade/sim";
import { batch, signal } from "@preact/signals";
import { openArena, sound } from "../app/media.ts";
import { reloadToUpdate } from "../app/reload.ts";
import { access, refreshServerInfo, secrets, tokenKeeper } from "../app/server.ts";
import type { Arena } from "../arena/frame.ts";
import { entryOf } from "../content/lookup.ts";
import { sentenceText } from "../content/sentences.ts";
import { preferences } from "../preferences/preferences.ts";
import { LiveRaid } from "./live-raid.ts";
import { type RoomView, readRoom } from "./room-view.ts";
import { Traffic } from "./traffic.ts";

const MAX_CHAT_LINES = 40;
const ANNOUNCEMENT_MS = 15_000;

export interface ChatLine {
  id: number;
  /** Absent when the server speaks. */
  from?: { seat: number; guestId: string; name: string };
  text: string;
}

/** The guests whose chat, calls and pings are hidden. It lasts for as long as the page does. */
export const muted = signal<ReadonlySet<string>>(new Set());

/** This tab's time in one room, from the join through any number of raids, drops and rejoins. */
export class Session {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly rules = signal<Rules | undefined>(undefined);
  readonly raid = signal<LiveRaid | undefined>(undefined);
  /** Why the socket was lost, while the link is trying to get back in. */
  readonly dropped = signal<Failure | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  /** The page is reloading, because the server no longer speaks this client's protocol. */
  readonly updating = signal(false);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** Of the room's latest raid. A node of an older release sends none. */
  readonly result = signal<RoomResult | undefined>(undefined);
  readonly chatOpen = signal(false);
  readonly notices = signal<Partial<Record<NoticeKind, string>>>({});
  readonly traffic = new Traffic();
  readonly link: RaidLink;
  arena!: Arena;
  private readonly spectate: boolean;
  private readonly keepToken = tokenKeeper();
  private roomText = "";
  private lineCount = 0;
  private announcementTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(spectate: boolean) {
    this.spectate = spectate;
    const { name, weapon, role } = preferences.peek();
    this.link = new RaidLink({
      ...access,
      ...secrets(),
      ...{ name: name.trim() || undefined, weapon, role, spectate },
      onConnect: () => this.onConnect(),
      onPatch: (_, events) => batch(() => this.onPatch(events)),
      onMessage: (_, message) => this.onMessage(message),
      onDrop: (_, reason) => {
        this.dropped.value = reason;
        this.raid.peek()?.halt();
      },
      onEnd: (_, error) => this.fail(error),
    });
  }

  /** The arena comes first, so that a browser which cannot draw takes nobody's seat. */
  async join(destination: Destination): Promise<void> {
    refreshServerInfo().catch(() => {});
    try {
      this.arena = await openArena();
      await this.link.join(destination);
    } catch (error) {
      if (this.link.status !== "ended") this.fail(error);
    }
  }

  leave(): void {
    this.raid.peek()?.halt();
    void this.link.leave();
  }

  private fail(error: unknown): void {
    this.raid.peek()?.halt();
    if (error instanceof RaidError && error.reason === "outdated" && reloadToUpdate()) {
      this.updating.value = true;
      return;
    }
    this.failure.value = error;
    sound.cue("error");
  }

  private onConnect(): void {
    const { link } = this;
    this.keepToken(link.token);
    // From here on a refresh returns to this raid, and does not open another. This also clears the reload mark.
    history.replaceState(secrets(), "", `#/${this.spectate ? "watch" : "raid"}/${link.raidId}`);
    this.traffic.watch(link.room);
    this.dropped.value = undefined;
    this.notices.value = {};
  }

  private onPatch(events: readonly RaidEvent[]): void {
    const { link } = this;
    this.rules.value = link.rules;
    const room = readRoom(link.state, link.seat);
    const roomText = JSON.stringify(room);
    if (roomText !== this.roomText) {
      this.roomText = roomText;
      this.sound(this.room.peek(), room);
      this.room.value = room;
    }
    const view = link.reader.snapshot(link.state);
    let raid = this.raid.peek();
    if (raid && (!view || raid.id !== room.fightId)) {
      raid.halt();
      raid = undefined;
    }
    if (view) {
      raid ??= new LiveRaid(this, room, view);
      raid.receive({ view, events }, room);
    }
    this.raid.value = raid;
  }

  private sound(before: RoomView | undefined, after: RoomView): void {
    if (before === undefined) return;
    const players = (room: RoomView): number => room.seats.filter((seat) => seat.occupant === "player").length;
    const ready = (room: RoomView): number => room.seats.filter((seat) => seat.ready).length;
    if (after.stage === "countdown" && after.secondsLeft !== before.secondsLeft) sound.cue("countdown");
    else if (after.stage === "fighting" && before.stage !== "fighting") sound.cue("go");
    else if (players(after) !== players(before)) sound.cue(players(after) > players(before) ? "joined" : "left");
    else if (ready(after) > ready(before)) sound.cue("ready");
  }

  /** A message of an unknown type is skipped. */
  private onMessage({ type, payload }: ServerMessage): void {
    if (type === "result") this.result.value = payload;
    if (type === "notice") this.notice(payload.kind, sentenceText(payload));
    if ((type !== "ping" && type !== "chat" && type !== "call") || muted.peek().has(payload.guestId)) return;
    if (type === "ping") this.arena.ping(payload.seat, payload.x, payload.z);
    else if (type === "chat") this.addLine({ from: payload, text: payload.text });
    else {
      const text = entryOf(CALLS, payload.call);
      if (text === undefined) return;
      this.arena.say(payload.seat, text);
      const name = this.room.peek()?.seats[payload.seat]?.name ?? "";
      this.addLine({ from: { ...payload, name }, text });
    }
  }

  private notice(kind: NoticeKind, text: string): void {
    if (kind === "announcement" || kind === "draining") this.notices.value = { ...this.notices.peek(), [kind]: text };
    if (kind === "announcement") {
      clearTimeout(this.announcementTimer);
      this.announcementTimer = setTimeout(() => {
        this.notices.value = { ...this.notices.peek(), announcement: undefined };
      }, ANNOUNCEMENT_MS);
    }
    // The message of the day comes again with every rejoin.
    if (kind !== "motd" || !this.chat.peek().some((line) => line.text === text)) this.addLine({ text });
  }

  private addLine(line: Omit<ChatLine, "id">): void {
    this.chat.value = [...this.chat.peek().slice(1 - MAX_CHAT_LINES), { ...line, id: ++this.lineCount }];
    if (preferences.peek().showChat) sound.cue("chat");
  }
}
