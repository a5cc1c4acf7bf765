/** The admin API's answers, as text for a terminal. */
import type {
  BoardsView,
  BoardView,
  GuestsView,
  GuestView,
  InvitationsView,
  MembersView,
  RaidsView,
  RecordsView,
  ReportsView,
  StatusView,
} from "@matchblade/server/admin";
import { type PlayersView, playersTables, stillCounting } from "@matchblade/server/admin";
import { TICKS_PER_SECOND } from "@matchblade/sim";

type Cell = string | number | undefined;

/** Players' text goes in the last column where it can, since its width on a screen is not known. */
function table(headings: string[], rows: Cell[][], empty: string): string {
  if (rows.length === 0) return empty;
  const cells = [headings, ...rows].map((row) => row.map((cell) => String(cell ?? "").replace(/\p{Cc}/gu, " ") || "-"));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** Formats a time in the local zone. The Swedish locale gives ISO 8601 dates. */
function moment(ms: number): string {
  return new Date(ms).toLocaleString("sv");
}

function until({ untilMs }: { untilMs?: number }): string {
  return untilMs ? moment(untilMs) : "for good";
}

function seconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(2)} s`;
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function json(value: object): string {
  return JSON.stringify(value, null, 2);
}

export function status({ name, nowMs, nodes, reports, bans, announcement, operator }: StatusView): string {
  const rows = nodes.map((node) => {
    const { raids, players, spectators, loopPercent, memoryBytes } = node.samples[0];
    const state = (["silent", "draining", "overloaded"] as const).find((each) => node[each]) ?? "ready";
    const up = `${Math.max(0, Math.floor((nowMs - node.startedMs) / 60_000))} min`;
    const memory = `${Math.round(memoryBytes / 1e6)} MB`;
    return [node.name, state, up, raids, players, spectators, `${Math.round(loopPercent)}%`, memory, node.id];
  });
  return paragraphs(
    `${name}, as ${operator.name}. Reports waiting: ${reports ?? "unknown"}. Bans: ${bans}.`,
    table(
      ["NODE", "STATE", "UP", "RAIDS", "PLAYERS", "WATCHING", "LOOP", "MEMORY", "ID"],
      rows,
      "No node has reported yet.",
    ),
    nodes.flatMap((node) => node.problems.map((problem) => `${node.name}: ${problem}`)).join("\n"),
    announcement && `On the home screen until ${until(announcement)}: ${announcement.text}`,
  );
}

export function raids({ count, raids }: RaidsView): string {
  const rows = raids.flatMap(({ raidId, stage, bossId, people }) =>
    people.map(({ seat, guestId, address, name }) => [
      raidId,
      stage,
      bossId,
      seat < 0 ? "watching" : seat,
      guestId,
      address,
      name,
    ]),
  );
  return paragraphs(
    table(["RAID", "STAGE", "BOSS", "SEAT", "GUEST", "ADDRESS", "NAME"], rows, "No raid was found."),
    count > raids.length && `These are ${raids.length} of ${count} raids. Add a word to search for.`,
  );
}

export function guests({ guests }: GuestsView): string {
  const rows = guests.map(({ guestId, lastSeenMs, name, boardName, formerName }) => [
    guestId,
    moment(lastSeenMs),
    boardName ? `${name} (won as ${boardName})` : formerName ? `${name} (earlier ${formerName})` : name,
  ]);
  return table(["GUEST", "LAST SEEN", "NAME"], rows, "No guest was found.");
}

export function guest(view: GuestView): string {
  const { guestId, name, profile } = view;
  const records = view.records.map(({ resultId, ticks, board }) => [resultId, seconds(ticks), board]);
  const events = view.events.map((each) => [moment(each.atMs), each.raidId, each.address, each.name, each.text]);
  return paragraphs(
    `${name} (${guestId}). Raids: ${profile.raids}. Victories: ${profile.victories}.`,
    view.membership && (view.membership.endedAtMs === null ? "A member." : "A former member."),
    restrictions(view),
    table(["RECORD", "TIME", "BOARD"], records, "On no leaderboard."),
    table(["WHEN", "RAID", "ADDRESS", "NAME", "WHAT HAPPENED"], events, "No recent events."),
  );
}

export function reports({ count, reports }: ReportsView): string {
  const each = reports.map(({ id, atMs, raidId, target, reporter, reason, chat }) =>
    [
      `Report ${id}, ${moment(atMs)}, raid ${raidId}`,
      `${target.name} (${target.guestId}), by ${reporter.name} (${reporter.guestId}): ${reason || "no reason given"}`,
      ...chat.map((line) => `  ${line.guestId === target.guestId ? ">" : " "} ${line.name}: ${line.text}`),
    ].join("\n"),
  );
  return paragraphs(...each, `Reports waiting: ${count}.`);
}

export function boards({ boards }: BoardsView): string {
  return table(
    ["BOARD", "RECORDS"],
    boards.map(({ id, records }) => [id, records]),
    "No board has a record.",
  );
}

export function board({ entries }: BoardView): string {
  const rows = entries.map(({ resultId, ticks, heat, guests }, index) => [
    index + 1,
    heat ? `${seconds(ticks)} at heat ${heat}` : seconds(ticks),
    resultId,
    guests.map(({ name, guestId }) => `${name} (${guestId})`).join(", "),
  ]);
  return table(["RANK", "TIME", "RECORD", "GUESTS"], rows, "That board shows no record.");
}

export function bans(list: RecordsView["bans"]): string {
  const rows = list.map((ban) => [ban.id, ban.guestId, ban.address, until(ban), ban.name, ban.reason]);
  return table(["BAN", "GUEST", "ADDRESS", "UNTIL", "NAME", "REASON"], rows, "No ban.");
}

export function restrictions(view: Pick<RecordsView, "bans" | "sanctions">): string {
  const rows = view.sanctions.map((each) => [each.kind, each.guestId, until(each), each.text]);
  return paragraphs(
    bans(view.bans),
    table(["SANCTION", "GUEST", "UNTIL", "NAME OR REASON"], rows, "No mute or set name."),
  );
}

export function auditLog({ actions }: RecordsView): string {
  const rows = actions.map((each) => [moment(each.atMs), each.by, each.address, each.action, each.detail]);
  return table(["WHEN", "BY", "FROM", "ACTION", "OUTCOME"], rows, "No action yet.");
}

export function moderators({ moderators }: RecordsView): string {
  return table(
    ["SINCE", "NAME"],
    moderators.map(({ atMs, name }) => [moment(atMs), name]),
    "There is no moderator.",
  );
}

export function invitations({ invitations }: InvitationsView): string {
  const rows = invitations.map((each) => [
    each.id,
    `${each.used} of ${each.uses}`,
    until(each),
    each.link,
    each.madeBy,
    each.note,
  ]);
  return table(["INVITATION", "USED", "UNTIL", "LINK", "BY", "NOTE"], rows, "No invitation is open.");
}

export function members({ count, members }: MembersView): string {
  const rows = members.map(({ guestId, sinceMs, invitationId, name }) => [
    guestId,
    moment(sinceMs),
    invitationId,
    name ?? "",
  ]);
  return paragraphs(count > 0 && table(["GUEST", "SINCE", "INVITATION", "NAME"], rows, ""), `Members: ${count}.`);
}

export function players(view: PlayersView): string {
  return paragraphs(
    ...playersTables(view).map(({ headings, rows }) =>
      table(
        headings.map((each) => each.toUpperCase()),
        rows,
        "",
      ),
    ),
    stillCounting(view),
  );
}
