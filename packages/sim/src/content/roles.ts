import type { FighterChanges } from "../rules/relic-rules.ts";
import type { Hooks } from "./hooks.ts";

interface RoleDefinition {
  /** Rules that differ for whoever has it. */
  changes?: FighterChanges;
  hooks?: Hooks;
}

/** A role's position is its code on the wire and in saves: add new ones at the end. */
export const ROLES = ["bulwark", "sapper", "weaver", "mender"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_DEFINITIONS: Record<Role, RoleDefinition> = { bulwark: {}, sapper: {}, weaver: {}, mender: {} };
