import { invitationPath } from "@matchblade/protocol";
import type { Profile } from "@matchblade/protocol/records";
import type { Fleet, NodeReport } from "../operations/fleet.ts";
import type { GuestEvent } from "../persistence/guests/guest-events.ts";
import type { FoundGuest } from "../persistence/guests/guest-search.ts";
import type { Invitation, Member, Membership } from "../persistence/guests/members.ts";
import type { Announcement, Moderator } from "../persistence/guests/moderation.ts";
import type { Report } from "../persistence/guests/reports.ts";
import type { Sanction } from "../persistence/guests/sanctions.ts";
import type { BoardEntry } from "../persistence/results/boards.ts";
import type { HeldRecord } from "../persistence/results/guest-data.ts";
import type { AdminAction, Ban } from "../persistence/store/index.ts";
import type { RaidReport } from "../room/listing.ts";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";
import { eventText } from "./event-text.ts";
import { nameOfGuest, unlessDatabaseFails } from "./requests.ts";

const MAX_RAIDS_SHOWN = 100;
const MAX_ACTIONS_SHOWN = 50;
const MAX_REPORTS_SHOWN = 50;
const MAX_SANCTIONS_NAMED = 500;

/** The admin or moderator who made a request. */
export interface Operator {
  name: string;
  isAdmin: boolean;
}

export interface LoadView {
  name: string;
  nowMs: number;
  drainSeconds: number;
  nodes: NodeReport[];
  operator: Operator;
  announcement?: Announcement;
}

/** A `LoadView` with only the latest sample of each node, and the counts of reports and bans. */
export interface StatusView extends LoadView {
  /** The number of open reports, or null while the database is down. */
  reports: number | null;
  bans: number;
}

export interface RaidsView {
  /** The number of matching raids, which may be more than are listed. */
  count: number;
  raids: (RaidReport & { bossName: string })[];
}

export interface RecordsView {
  bans: Ban[];
  sanctions: (Sanction & { name?: string })[];
  moderators: Omit<Moderator, "tokenHash">[];
  actions: AdminAction[];
}

export interface GuestsView {
  guests: FoundGuest[];
}

export interface GuestView {
  guestId: string;
  name: string;
  profile: Profile;
  membership?: Membership;
  bans: Ban[];
  sanctions: Sanction[];
  records: HeldRecord[];
  /** `text` says it in plain words. */
  events: (GuestEvent & { text: string })[];
}

export interface InvitationsView {
  membersOnly: boolean;
  invitations: (Invitation & { link: string })[];
}

export interface MembersView {
  /** The number of members. Only the newest are listed. */
  count: number;
  members: Member[];
}

export interface ReportsView {
  /** The number of open reports. Only the oldest are listed. */
  count: number;
  reports: Report[];
}

export interface BoardsView {
  boards: { id: string; records: number }[];
}

export interface BoardView {
  entries: BoardEntry[];
}

export function loadView({ services }: RaidServer, fleet: Fleet, operator: Operator, sinceMs: number): LoadView {
  const { name, drainSeconds } = services.settings.server;
  const { announcement } = services.moderation;
  return { name, nowMs: Date.now(), drainSeconds, nodes: fleet.nodes(sinceMs), operator, announcement };
}

export async function statusView(server: RaidServer, fleet: Fleet, operator: Operator): Promise<StatusView> {
  const reports = (await unlessDatabaseFails(server.store.ask("openReports", 0)))?.count ?? null;
  return { ...loadView(server, fleet, operator, Infinity), reports, bans: server.store.bans.list().length };
}

/** Lists people's raids before load tests', and the oldest first, so that rows keep their places between polls. */
export async function raidsView({ rules }: Settings, server: RaidServer, search: string): Promise<RaidsView> {
  const wanted = search.trim().toLowerCase();
  const matches = ({ raidId, people }: RaidReport): boolean =>
    [raidId, ...people.flatMap(({ name, address, guestId }) => [name, address, guestId])].some((text) =>
      text.toLowerCase().includes(wanted),
    );
  const raids = (await server.raids.list())
    .filter(matches)
    .sort(
      (a, b) =>
        Number(a.loadTest) - Number(b.loadTest) || b.ageSeconds - a.ageSeconds || a.raidId.localeCompare(b.raidId),
    );
  return {
    count: raids.length,
    raids: raids
      .slice(0, MAX_RAIDS_SHOWN)
      .map((raid) => ({ ...raid, bossName: rules.bosses[raid.bossId]?.name ?? raid.bossId })),
  };
}

export async function recordsView({ store, services: { moderation } }: RaidServer): Promise<RecordsView> {
  const sanctions = moderation.sanctions.sort((a, b) => b.atMs - a.atMs);
  const guestIds = sanctions.slice(0, MAX_SANCTIONS_NAMED).map(({ guestId }) => guestId);
  const [names, actions] = await Promise.all([
    unlessDatabaseFails(store.ask("guestNames", guestIds)),
    store.actions(MAX_ACTIONS_SHOWN),
  ]);
  return {
    bans: store.bans.list(),
    sanctions: sanctions.map((sanction) => ({ ...sanction, name: names?.get(sanction.guestId) })),
    moderators: moderation.moderators,
    actions,
  };
}

export async function guestView(server: RaidServer, guestId: string): Promise<GuestView> {
  const { store, events, services } = server;
  return {
    guestId,
    name: await nameOfGuest(server, guestId),
    profile: (await store.ask("guestRecord", guestId, 0)).profile,
    membership: await store.ask("membershipOf", guestId),
    bans: store.bans.list().filter((ban) => ban.guestId === guestId),
    sanctions: services.moderation.sanctions.filter((sanction) => sanction.guestId === guestId),
    records: await store.ask("heldRecords", guestId),
    events: (await events.of(guestId)).map((event) => ({ ...event, text: eventText(event) })),
  };
}

export async function invitationsView({ store, cluster }: RaidServer, siteUrl: string): Promise<InvitationsView> {
  const open = await store.ask("openInvitations");
  return {
    membersOnly: cluster.isMembersOnly(),
    invitations: open.map((each) => ({ ...each, link: siteUrl + invitationPath(each.code) })),
  };
}

export function reportsView({ store }: RaidServer): Promise<ReportsView> {
  return store.ask("openReports", MAX_REPORTS_SHOWN);
}
