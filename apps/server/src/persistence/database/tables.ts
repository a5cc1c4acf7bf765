/** The tables, the same on SQLite and PostgreSQL. Flags are 0 or 1, times are milliseconds since 1970, JSON is text. */
import type { Kysely } from "kysely";
import type { WebhookEvent } from "../../settings/table.ts";

export interface Tables {
  schema_versions: { version: number };
  format_versions: { name: string; version: number };
  secrets: { name: string; value: string };
  /** Here and below, `folded` is the name as `fold` gives it, for the moderators' search. */
  guests: { id: string; name: string; folded: string; first_seen_ms: number; last_seen_ms: number };
  guest_events: { id: string; guest_id: string; at_ms: number; event: string; folded: string };
  /** The names under which each guest has won a published raid, and which a leaderboard may therefore show. */
  winner_names: { folded: string; guest_id: string; name: string };
  /** A guest's one recovery code, as a hash, and the choices that follow it to another browser. */
  recovery_codes: { guest_id: string; version: number; code_hash: string; made_at_ms: number; choices: string };
  /** The guests whose tokens have been ended. A deletion is `erasing` until a second pass has confirmed it. */
  revocations: {
    guest_id: string;
    generation: number;
    state: "signedOut" | "erasing" | "erased";
    successor_id: string | null;
    at_ms: number;
  };
  invitations: {
    id: string;
    code: string;
    note: string;
    made_by: string;
    made_at_ms: number;
    until_ms: number;
    uses: number;
    used: number;
  };
  /** An ended membership keeps its row, so that no invitation from before then restores it. */
  members: { guest_id: string; invitation_id: string; since_ms: number; ended_at_ms: number | null };
  /** `guest_id` is empty for a ban of an address alone. */
  bans: { id: string; guest_id: string; until_ms: number | null; ban: string };
  sanctions: {
    guest_id: string;
    kind: "mute" | "name";
    text: string;
    at_ms: number;
    until_ms: number | null;
  };
  /** A moderator's rename that has not yet reached every result. Each rename has a new `id`. */
  renames: { guest_id: string; id: string; name: string };
  reports: { id: string; at_ms: number; reporter_id: string; report: string };
  moderators: { name: string; token_hash: string; at_ms: number };
  /** At most one row. */
  announcement: { id: number; text: string; until_ms: number };
  admin_actions: { id: string; at_ms: number; action: string };
  /** One row for each running process. The lease covers every raid and room that the process owns. */
  leases: { id: string; lease_until_ms: number };
  live_raids: {
    id: string;
    raid_id: string;
    load_test: number;
    /** A node's id, or null while the raid waits to be adopted. */
    owner: string | null;
    /** A counter that rises at each change of owner. A write that carries another value is refused. */
    epoch: number;
    room_id: string;
    party: string;
    /** How many times in a row the raid was resumed and crashed again. */
    resumes: number;
  };
  /** A room as it last changed, or once it has closed, why. */
  rooms: {
    code: string;
    /** A node's id, or null. Any node may take a room whose owner has no lease. */
    owner: string | null;
    at_ms: number;
    saved: string | null;
    /** The raid that its results screen shows. */
    last_raid: Uint8Array | null;
    ending: string | null;
  };
  /** One row holds what all of a node's raids played since the row before. */
  journal: { node: string; serial: number; pieces: Uint8Array };
  /** A segment: a raid from one checkpoint to the next. Once it is encoded, its checkpoint and inputs are dropped. */
  segments: {
    id: string;
    from_tick: number;
    sim_version: string;
    /** Null while the segment is still being played, and its inputs are in the journal. */
    ticks: number | null;
    checkpoint: Uint8Array | null;
    input_log: Uint8Array | null;
    /** The encoded chapters of the replay. Empty if they could not be made. */
    chapters: Uint8Array | null;
  };
  results: { id: string; raid_id: string; ended_at_ms: number; listed: number; summary: string };
  /** One row for each guest in a result. `seat` is the number of their row in `participantsOf`. */
  result_fighters: {
    result_id: string;
    seat: number;
    guest_id: string;
    ended_at_ms: number;
    victory: number;
    ticks: number;
    heart_damage: number;
    guard_damage: number;
    best_match: number;
    best_combo: number;
    tumor_layers: number;
    revives: number;
  };
  /** Who played in a result that is in no history, so that a rename or a deletion reaches its replay. */
  unlisted_fighters: { result_id: string; seat: number; guest_id: string };
  /** Each guest's best victory in each day's daily raid. `day` is its date, as days since 1970. */
  daily_wins: { guest_id: string; day: number; result_id: string; ticks: number };
  /** The daily raid as it was announced, for the last week. `raid` is a `DailyRaid`. */
  daily_raids: { date: string; raid: string };
  guest_colours: { guest_id: string; colour: string };
  /** One row for each journey fight that a guest has tried. `stars` has a bit for each of `STARS`, from the lowest. */
  journey_progress: {
    guest_id: string;
    fight_id: string;
    stars: number;
    tries: number;
    best_turns: number | null;
    first_ended_ms: number;
    last_ended_ms: number;
    /** When it was first won. */
    won_at_ms: number | null;
  };
  /** The guests who came before there was a journey, and when the last of their raids from that time ended. */
  veterans: { guest_id: string; until_ms: number };
  /** `ticks` is a score, and the lowest ranks first: see `scoreOf`. With no heat it is the raid's length. */
  team_bests: { board: string; team: string; result_id: string; ticks: number; ended_at_ms: number };
  /** The seasons in which a leaderboard has had a victory. */
  seasons: { board: string; season: string; first_win_ms: number };
  replays: {
    id: string;
    ended_at_ms: number;
    listed: number;
    /** Whether its segments have become chapters. */
    encoded: number;
    bytes: number;
    header: Uint8Array;
  };
  /** Packs' pictures, by the id that rules name. `used_at_ms` is when one was last seen installed. */
  pictures: { id: string; used_at_ms: number; bytes: Uint8Array };
  /** The posts for each webhook. `due_ms` is when the next attempt may be made, or null once a post is finished. */
  webhook_posts: {
    receiver: string;
    type: WebhookEvent;
    subject: string;
    at_ms: number;
    attempts: number;
    due_ms: number | null;
  };
  /** Running totals of other tables, as JSON. A row that is deleted is counted again. */
  totals: { name: string; total: string };
  set_aside: { id: string; at_ms: number; reason: string; record: Uint8Array };
}

export type Queries = Kysely<Tables>;

export interface Database {
  kind: "sqlite" | "postgres";
  queries: Queries;
}

/** Every table that holds data. */
export const DATA_TABLES = Object.keys({
  secrets: true,
  guests: true,
  guest_events: true,
  winner_names: true,
  recovery_codes: true,
  revocations: true,
  invitations: true,
  members: true,
  bans: true,
  sanctions: true,
  renames: true,
  reports: true,
  moderators: true,
  announcement: true,
  admin_actions: true,
  leases: true,
  live_raids: true,
  rooms: true,
  journal: true,
  segments: true,
  results: true,
  result_fighters: true,
  daily_wins: true,
  daily_raids: true,
  guest_colours: true,
  journey_progress: true,
  veterans: true,
  unlisted_fighters: true,
  team_bests: true,
  seasons: true,
  replays: true,
  pictures: true,
  webhook_posts: true,
  totals: true,
  set_aside: true,
} satisfies Record<DataTable, true>) as DataTable[];

export type DataTable = Exclude<keyof Tables, "schema_versions" | "format_versions">;
