import { hash } from "node:crypto";
import manifest from "../../../../package.json" with { type: "json" };
import { passwordDigest } from "../guards/secrets.ts";
import type { Settings } from "../room/services.ts";

export const SETUP_PARTS = ["version", "password", "members", "rules"] as const;
export type SetupPart = (typeof SETUP_PARTS)[number];

/** What every node of a cluster should have alike. The password and the rules are hashed; no password is "". */
export type Setup = Record<Exclude<SetupPart, "members">, string> & { members: boolean };

/** Cached by the rules object, which a reload replaces. */
const rulesDigests = new WeakMap<object, string>();

export function setupOf({ server, rules }: Settings): Setup {
  const digest = rulesDigests.get(rules) ?? hash("sha256", JSON.stringify(rules, inKeyOrder), "base64url");
  rulesDigests.set(rules, digest);
  return {
    version: manifest.version,
    password: passwordDigest(server.password),
    members: server.membersOnly,
    rules: digest,
  };
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
