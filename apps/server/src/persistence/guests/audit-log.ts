/** What admins did. */
import type { Database } from "../database/tables.ts";

export interface NewAdminAction {
  action: string;
  target?: string;
  detail?: string;
  address?: string;
  /** Whose token acted: "admin", or a moderator's name. Release 1 stored none. */
  by?: string;
}

export interface AdminAction extends NewAdminAction {
  id: string;
  atMs: number;
}

/** Safe to repeat. */
export async function writeActions({ queries }: Database, actions: AdminAction[]): Promise<void> {
  await queries
    .insertInto("admin_actions")
    .values(actions.map((action) => ({ id: action.id, at_ms: action.atMs, action: JSON.stringify(action) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function latestActions({ queries }: Database, limit: number): Promise<AdminAction[]> {
  const rows = await queries
    .selectFrom("admin_actions")
    .select("action")
    .orderBy("at_ms", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => JSON.parse(row.action));
}
