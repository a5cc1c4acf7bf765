import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Request } from "express";
import { sameSecret } from "../guards/secrets.ts";
import type { RaidServer } from "../server.ts";
import { readText } from "../settings/index.ts";

export type Verdict = "right" | "missing" | "wrong" | "limited";

/** Checks a request's bearer token. Wrong ones count against the caller's address, and an empty `token` matches nothing. */
export async function checkBearer(request: Request, token: string, { guesses }: RaidServer): Promise<Verdict> {
  const given = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (given === undefined) return "missing";
  if (!(await guesses.allow(request))) return "limited";
  if (token !== "" && sameSecret(given, token)) return "right";
  await guesses.wrong(request);
  return "wrong";
}

export interface KeptToken {
  token: string;
  /** Missing when the data folder cannot be written, in which case the token lasts until the process ends. */
  file?: string;
}

/** The admin token of a host who has set none: random, and kept in the data folder. */
export function keptAdminToken(dataDir: string): KeptToken {
  const file = resolve(join(dataDir, "admin-token"));
  const fresh = randomBytes(24).toString("hex");
  try {
    const token = readText(file).trim();
    if (/^[!-~]{16,}$/.test(token)) return { token, file };
  } catch {
    // There is no token file yet.
  }
  try {
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(file, `${fresh}\n`, { mode: 0o600 });
    return { token: fresh, file };
  } catch {
    return { token: fresh };
  }
}
