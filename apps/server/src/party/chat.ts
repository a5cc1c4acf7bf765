/** A party's latest chat is kept for reports. It is stored only in a report, or while the party moves to another process. */
import { randomUUID } from "node:crypto";
import { normaliseChat, type Sentence, sentence } from "@matchblade/protocol";
import type { Report } from "../persistence/guests/reports.ts";
import { broadcast, type Member, notice, type Party, type PartyEnv, send } from "./party.ts";
import { seatOf } from "./seats.ts";

/** A report holds this many lines from before it, and this many from the minute after it. */
const LINES_BEFORE = 30;
const LINES_AFTER = 10;
const AFTER_MS = 60_000;
/** A second report of the same player by the same player within this time is refused. */
const REPEAT_MS = 5 * 60_000;

/** Returns why the line was refused. */
export function say(party: Party, env: PartyEnv, from: Member, typed: string): Sentence | undefined {
  const { guestId, name } = from;
  const text = normaliseChat(typed);
  const refusal = env.moderation.chatRefusal(guestId);
  if (refusal || !text) return refusal;
  const { chat } = party;
  const line = { atMs: env.nowMs(), guestId, name, text };
  chat.lines = [...chat.lines.slice(1 - LINES_BEFORE), line];
  for (const report of chat.reports) {
    const following = report.chat.filter(({ atMs }) => atMs >= report.atMs).length;
    if (line.atMs - report.atMs > AFTER_MS || following >= LINES_AFTER) continue;
    report.chat.push(line);
    party.effects.push({ kind: "extendReport", report });
  }
  const payload = { seat: seatOf(party, from), guestId, name, text: env.moderation.mask(text) };
  broadcast(party, { type: "chat", payload });
  return undefined;
}

/** Reports a guest who is or was in the party, or returns why not. The room files it, and then calls `answerReport`. */
export function report(
  party: Party,
  env: PartyEnv,
  from: Member,
  guestId: string,
  reason: string,
): Sentence | undefined {
  const { chat } = party;
  const target = [...chat.lines, ...party.left, ...party.members].findLast((each) => each.guestId === guestId);
  if (!target || guestId === from.guestId) return sentence("nobodyToReport");
  const atMs = env.nowMs();
  chat.reports = chat.reports.filter((earlier) => atMs - earlier.atMs < REPEAT_MS);
  if (chat.reports.some((earlier) => earlier.reporter.guestId === from.guestId && earlier.target.guestId === guestId)) {
    return sentence("alreadyReported");
  }
  const made: Report = {
    version: 1,
    id: randomUUID(),
    atMs,
    raidId: party.raidId,
    reporter: { guestId: from.guestId, name: from.name },
    target: { guestId, name: target.name },
    reason: normaliseChat(reason),
    chat: [...chat.lines],
  };
  chat.reports.push(made);
  party.effects.push({ kind: "fileReport", report: made, from });
  return undefined;
}

/** Tells the reporter whether their report was filed. One that was refused can be made again. */
export function answerReport(party: Party, from: Member, made: Report, refusal: Sentence | undefined): void {
  const { chat } = party;
  if (refusal) chat.reports = chat.reports.filter((each) => each !== made);
  const isPartial = chat.hasLostLines && chat.lines.length < LINES_BEFORE;
  const thanks = sentence(isPartial ? "reportFiledAfterCrash" : "reportFiled");
  send(party, from, refusal ? notice("refused", refusal) : notice("reported", thanks));
}
