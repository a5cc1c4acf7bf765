import type { RaidChoices } from "@matchblade/protocol";
import {
  CALLS,
  type Call,
  type Failure,
  guestIdOf,
  type NamedGuest,
  normaliseName,
  QUIET_PARTY,
  RaidError,
  type ServerMessage,
} from "@matchblade/protocol";
import { type Destination, RaidLink } from "@matchblade/protocol/link";
import type { RoomResult } from "@matchblade/protocol/records";
import type { RaidEvent, Rules } from "@matchblade/sim";
import { batch, signal } from "@preact/signals";
import { access, refreshServerInfo, secrets, tokenKeeper } from "../api/server.ts";
import type { Arena, FloorPoint } from "../arena/frame.ts";
import { entryOf } from "../content/lookup.ts";
import { isTyping } from "../controls/controls.ts";
import { t, translated, translatedData } from "../language/text.ts";
import { openArena, sound } from "../platform/media.ts";
import { reloadToUpdate } from "../platform/reload.ts";
import { retry } from "../platform/routes.ts";
import type { Action } from "../preferences/bindings.ts";
import { isMuted } from "../preferences/muted.ts";
import { prefer, preferences } from "../preferences/preferences.ts";
import { readStored, writeStored } from "../preferences/storage.ts";
import { BestMoment } from "./best-moment.ts";
import { LiveRaid } from "./live-raid.ts";
import { Notices } from "./notices.ts";
import { hasFreeSeat, type RoomView, readRoom } from "./room-view.ts";
import { Traffic } from "./traffic.ts";

const MAX_CHAT_LINES = 40;

export interface ChatLine {
  id: number;
  /** The sender. Absent for a line from the server. */
  from?: { seat: number; guestId: string; name: string };
  text: string;
}

/** An open dialog about another guest: their options, a kick, a vote or a report. */
export interface Question extends NamedGuest {
  about: "options" | "former" | "spectators" | "kick" | "vote" | "report";
}

/** The id of a raid that this tab left while offline. The server still holds that seat, so quick play must avoid it. */
let leftUnheard: string | undefined;

/** The history entry is this tab's own, and outlasts a reload. */
function keepThroughReload(fields: object): void {
  history.replaceState({ ...history.state, ...fields }, "");
}

/** This tab's time in one room, from the join through any number of raids, drops and rejoins. */
export class Session {
  readonly room = signal<RoomView | undefined>(undefined);
  /** The rules that the lobby offers. A raid on screen keeps its own. */
  readonly rules = signal<Rules | undefined>(undefined);
  readonly raid = signal<LiveRaid | undefined>(undefined);
  /** Why the socket was lost, while the link is trying to get back in. */
  readonly dropped = signal<Failure | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  /** The page is reloading, because the server no longer speaks this client's protocol. */
  readonly updating = signal(false);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The result of the room's latest raid. */
  readonly result = signal<RoomResult | undefined>(undefined);
  readonly chatOpen = signal(false);
  /** What the player has typed and not sent, on whichever screen. */
  readonly chatDraft = signal("");
  /** Lines that will go out once the socket is back. */
  readonly unsentChat = signal<readonly string[]>([]);
  readonly party = signal(QUIET_PARTY);
  readonly question = signal<Question | undefined>(undefined);
  /** The raid whose results the player has left for the lobby, or had no part in. */
  readonly dismissedId = signal<string>(history.state?.dismissedId ?? "");
  /** The place in the last raid's replay that the player has opened from its results. */
  readonly replay = signal<{ fightId: string; tick: number } | undefined>(undefined);
  readonly notices = new Notices((text) => this.addLine({ text }));
  /** Of the raid on screen. */
  moments = new BestMoment();
  readonly traffic = new Traffic();
  readonly link: RaidLink;
  arena!: Arena;
  readonly spectate: boolean;
  private readonly keepToken = tokenKeeper();
  private readonly stay = new AbortController();
  private knownToken = secrets().token;
  private roomText = "";
  private lineCount = 0;

  constructor(spectate: boolean, choices?: RaidChoices) {
    this.spectate = spectate;
    const { name, role } = preferences.peek();
    this.dismissedId.subscribe((dismissedId) => dismissedId && keepThroughReload({ dismissedId }));
    this.link = new RaidLink({
      ...access,
      ...secrets(),
      ...{ name: name.trim() || undefined, role, spectate, ...choices },
      queue: true,
      rulesStore: { read: () => readStored("rules"), write: (rules) => writeStored("rules", rules) },
      avoid: leftUnheard,
      onConnect: () => this.onConnect(),
      onPatch: (_, events) => batch(() => this.onPatch(events)),
      onMessage: (_, message) => this.onMessage(message),
      onDrop: (_, reason) => {
        this.dropped.value = reason;
        this.showUnsent();
        this.raid.peek()?.halt();
      },
      onEnd: (_, error) => this.fail(error),
    });
  }

  get guestId(): string {
    return guestIdOf(this.link.token);
  }

  /** Whether the player is watching while they wait for a seat. */
  get isWaiting(): boolean {
    return !this.spectate && this.room.value?.seat === undefined;
  }

  /** Where a spectator goes to play, if there is room. */
  get seatLink(): string | undefined {
    const room = this.room.value;
    return this.spectate && room && hasFreeSeat(room, this.party.value.waiting.length)
      ? `#/raid/${room.raidId}`
      : undefined;
  }

  /** Opens the arena before it joins, so that a browser which cannot draw takes nobody's seat. */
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
    this.stay.abort();
    this.raid.peek()?.halt();
    if (this.link.status === "reconnecting" && !this.spectate) leftUnheard = this.link.raidId;
    void this.link.leave();
  }

  say(text: string): void {
    this.link.send("chat", { text });
    if (this.dropped.peek()) this.showUnsent();
  }

  ask(question: Question | undefined): void {
    this.question.value = question;
  }

  private showUnsent(): void {
    const { messages } = this.link.outbox;
    this.unsentChat.value = messages.flatMap(({ type, payload }) => (type === "chat" ? [payload.text] : []));
  }

  private fail(error: unknown): void {
    this.raid.peek()?.halt();
    if (error instanceof RaidError && error.reason === "outdated" && reloadToUpdate()) {
      this.updating.value = true;
      return;
    }
    if (error instanceof RaidError && error.reason === "signedOut") this.rejoinWithNewToken();
    this.failure.value = error;
    sound.cue("error");
  }

  /** If another tab of this browser replaced the recovery code, it stores a new token for the same guest. */
  private rejoinWithNewToken(): void {
    const check = (): void => {
      const { token = "" } = secrets();
      if (token !== this.link.token && guestIdOf(token) === this.guestId) retry();
    };
    addEventListener("storage", check, { signal: this.stay.signal });
    check();
  }

  private onConnect(): void {
    const { link } = this;
    this.keepToken(link.token);
    if (this.knownToken && this.knownToken !== link.token) {
      this.addLine({ text: t("This browser's profile was signed out or deleted, so you play as a new guest.") });
    }
    this.knownToken = link.token;
    // From here on a refresh returns to this raid, and does not open another. This also clears the reload mark.
    const { isHeld, dismissedId, bestMoment } = history.state ?? {};
    const state = { isHeld, dismissedId, bestMoment, ...secrets() };
    history.replaceState(state, "", `#/${this.spectate ? "watch" : "raid"}/${link.raidId}`);
    // The server may have restarted with other settings.
    if (this.dropped.peek()) refreshServerInfo().catch(() => {});
    this.rules.value = translatedData(link.rules);
    this.traffic.watch(link.room);
    this.dropped.value = undefined;
    this.notices.reset();
    this.party.value = QUIET_PARTY;
    this.unsentChat.value = [];
    if (!this.spectate) leftUnheard = undefined;
  }

  private onPatch(events: readonly RaidEvent[]): void {
    const { link } = this;
    const room = readRoom(link.state, link.seat);
    const roomText = JSON.stringify(room);
    if (roomText !== this.roomText) {
      this.roomText = roomText;
      this.sound(this.room.peek(), room);
      if (!this.room.peek()) this.checkName(room);
      this.changeScreen(this.room.peek(), room);
      this.room.value = room;
    }
    const view = link.reader.snapshot(link.state);
    let raid = this.raid.peek();
    if (raid && (!view || raid.id !== room.fightId)) {
      raid.halt();
      raid = undefined;
    }
    if (view) {
      if (raid && raid.latest.fight !== view.fight) this.chatOpen.value = false;
      if (!raid) {
        const kept = history.state?.bestMoment;
        this.moments = new BestMoment(kept?.fightId === room.fightId ? kept : undefined);
      }
      if (events.length > 0 && view.fighters[link.seat] && this.moments.watch(view, events, link.seat)) {
        keepThroughReload({ bestMoment: { ...this.moments.best, fightId: room.fightId } });
      }
      raid ??= new LiveRaid({
        id: room.fightId,
        rules: this.rules.peek() as Rules,
        view,
        arena: this.arena,
        link,
        onAction: (action, point) => this.act(action, point),
      });
      raid.receive({ view, events }, room);
    }
    this.raid.value = raid;
  }

  /** The server gives another name in place of one that it does not allow. */
  private checkName({ seats, seat = -1 }: RoomView): void {
    const name = seats[seat]?.name;
    if (name && name !== normaliseName(preferences.peek().name))
      this.notices.tell(t("Your name in this raid is {name}.", { name }));
  }

  private act(action: Action, { x, z }: FloorPoint): void {
    if (action === "ping") this.link.send("ping", { x, z });
    else if (action === "chat") this.chatOpen.value = true;
    else if (action in CALLS) this.link.send("call", { call: action as Call });
  }

  private changeScreen(before: RoomView | undefined, after: RoomView): void {
    const isNewRaid = after.fightId !== before?.fightId;
    if (isNewRaid && after.stage === "results" && !after.results.some(({ guestId }) => guestId === this.guestId)) {
      this.dismissedId.value = after.fightId;
    }
    if (isNewRaid && this.question.peek()?.about === "options") this.ask(undefined);
    // Keep the chat open through the countdown for a player who is typing, and close it when the fight begins.
    if (after.stage === "fighting" && (isNewRaid || before?.stage !== "fighting")) this.chatOpen.value = false;
    else if (isNewRaid) this.chatOpen.value = after.stage === "countdown" && isTyping() && this.chatDraft.peek() !== "";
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
    if (type === "rules") this.rules.value = translatedData(payload);
    if (type === "reloaded") refreshServerInfo().catch(() => {});
    if (type === "result") this.result.value = payload;
    if (type === "notice") this.notices.hear(payload);
    if (type === "notice" && ["nameFixed", "nameFiltered"].includes(payload.textCode ?? "")) {
      prefer({ name: this.link.state.seats[this.link.seat].name });
    }
    if (type === "standing") this.notices.hearStanding(payload);
    if (type === "party") this.party.value = payload;
    if ((type !== "ping" && type !== "chat" && type !== "call") || isMuted(payload.guestId)) return;
    if (type === "ping") this.arena.ping(payload.seat, payload.x, payload.z);
    else if (type === "chat") this.addLine({ from: payload, text: payload.text });
    else {
      const call = entryOf(CALLS, payload.call);
      if (call === undefined) return;
      const text = translated(call);
      this.arena.say(payload.seat, text);
      const name = this.room.peek()?.seats[payload.seat]?.name ?? "";
      this.addLine({ from: { ...payload, name }, text });
    }
  }

  private addLine(line: Omit<ChatLine, "id">): void {
    this.chat.value = [...this.chat.peek().slice(1 - MAX_CHAT_LINES), { ...line, id: ++this.lineCount }];
    if (preferences.peek().showChat) sound.cue("chat");
  }
}
