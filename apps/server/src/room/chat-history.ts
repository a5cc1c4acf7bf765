import { randomUUID } from "node:crypto";
import { normaliseChat, type Sentence, type ServerMessages, sentence } from "@matchblade/protocol";
import type { ChatLine, NamedGuest, Report } from "../database/reports.ts";
import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

const LINES_BEFORE = 30;
const LINES_AFTER = 10;
const AFTER_MS = 60_000;
/** A second report of the same player by the same player within this time adds nothing. */
const REPEAT_MS = 5 * 60_000;

/** A room's latest chat. It is held in memory, and stored only in a report or while the room moves to another process. */
export class ChatHistory {
  private readonly room: RoomContext;
  private lines: ChatLine[] = [];
  private filed: Report[] = [];
  private isMoving = false;
  private hasLostLines = false;

  constructor(room: RoomContext) {
    this.room = room;
  }

  /** The lines to store with the room. */
  get saved(): ChatLine[] | undefined {
    return this.isMoving ? this.lines : undefined;
  }

  /** From now on the chat is stored with the room, for the process that opens it next. */
  handOver(): void {
    this.isMoving = true;
  }

  /** A room whose process crashed has no saved lines. */
  restore(saved: ChatLine[] | undefined): void {
    this.lines = saved ?? [];
    this.hasLostLines = saved === undefined;
  }

  add({ guestId, name }: NamedGuest, text: string): void {
    const line = { atMs: Date.now(), guestId, name, text };
    this.lines = [...this.lines.slice(1 - LINES_BEFORE), line];
    for (const report of this.filed) {
      const following = report.chat.filter(({ atMs }) => atMs >= report.atMs).length;
      if (line.atMs - report.atMs > AFTER_MS || following >= LINES_AFTER) continue;
      report.chat.push(line);
      this.room.services.moderation.extendReport(report);
    }
  }

  /** Reports someone who is or was in the room. Returns the notice for the reporter. */
  async report(from: Member, guestId: string, reason: string): Promise<ServerMessages["notice"]> {
    const refusal = await this.file(from, guestId, reason);
    if (refusal) return { kind: "refused", ...refusal };
    const isPartial = this.hasLostLines && this.lines.length < LINES_BEFORE;
    return { kind: "reported", ...sentence(isPartial ? "reportFiledAfterCrash" : "reportFiled") };
  }

  /** Returns why the report was not filed. */
  private async file(from: Member, guestId: string, reason: string): Promise<Sentence | undefined> {
    const { party, state, services } = this.room;
    const target = [...this.lines, ...party.left, ...party.members].findLast((each) => each.guestId === guestId);
    if (!target || guestId === from.guestId) return sentence("nobodyToReport");
    const atMs = Date.now();
    this.filed = this.filed.filter((report) => atMs - report.atMs < REPEAT_MS);
    if (this.filed.some((report) => report.reporter.guestId === from.guestId && report.target.guestId === guestId)) {
      return sentence("alreadyReported");
    }
    const report: Report = {
      version: 1,
      id: randomUUID(),
      atMs,
      raidId: state.raidId,
      reporter: { guestId: from.guestId, name: from.name },
      target: { guestId, name: target.name },
      reason: normaliseChat(reason),
      chat: [...this.lines],
    };
    this.filed.push(report);
    const refusal = await services.moderation.fileReport(report, from.ticket.limitKey);
    if (refusal) this.filed = this.filed.filter((each) => each !== report);
    return refusal;
  }
}
