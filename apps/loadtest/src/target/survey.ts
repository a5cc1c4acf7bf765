import { PROTOCOL_VERSION } from "@matchblade/protocol";
import type { Mode } from "@matchblade/sim";
import { z } from "zod";
import { BadRequest } from "../errors.ts";
import { printable } from "../printable.ts";
import { cannotTest, locateServer } from "./locate.ts";

export interface Secrets {
  loadToken?: string;
  password?: string;
}

export interface Survey {
  /** Where the server turned out to be. */
  url: string;
  name: string;
  version: string;
  /** The bosses that parties take in turn. */
  bossIds: string[];
  pactIds: string[];
}

/** What the bots are to play. Ids may be in any letter case. */
interface Wanted {
  boss?: string;
  mode?: Mode;
  pacts?: readonly string[];
}

const infoSchema = z.object({
  name: z.string().max(200),
  version: z.string().max(100),
  draining: z.boolean(),
  bosses: z.array(z.object({ id: z.string(), practice: z.boolean() })).min(1),
  modes: z.object({ gauntlet: z.boolean(), pacts: z.boolean(), daily: z.boolean() }),
  pacts: z.array(z.object({ id: z.string() })),
});

/** Asks the server about itself, so that a run that cannot work fails at once and says why. */
export async function surveyServer(target: string, secrets: Secrets, wishes: Wanted = {}): Promise<Survey> {
  const { boss, mode = "raid", pacts = [] } = wishes;
  if (/[^!-~]/.test(secrets.loadToken ?? "")) throw new BadRequest("A token is ASCII characters with no spaces.");
  const { url, info: answer } = await locateServer(target, secrets);
  const { protocolVersion } = answer;
  if (protocolVersion !== PROTOCOL_VERSION) {
    throw cannotTest(url, "outdated", ` It speaks ${protocolVersion}, and these bots speak ${PROTOCOL_VERSION}.`);
  }
  if (answer.locked) throw cannotTest(url, answer.lockedBy === "membersOnly" ? "membersOnly" : "password");
  const info = infoSchema.safeParse(answer).data;
  if (!info) throw cannotTest(url, "notMatchblade");
  if (info.draining) throw cannotTest(url, "draining");

  const wanted = info.bosses.filter(({ id, practice }) => (boss ? id.toLowerCase() === boss.toLowerCase() : !practice));
  if (wanted.length === 0) {
    const known = printable(info.bosses.map(({ id }) => id).join(", "));
    throw new BadRequest(`The server has no boss "${boss ?? "but practice ones"}". Give --boss one of: ${known}.`);
  }
  for (const needed of ["gauntlet", "daily", "pacts"] as const) {
    if (info.modes[needed] || (needed === "pacts" ? pacts.length === 0 : needed !== mode)) continue;
    throw new BadRequest(
      `The server does not offer ${needed === "pacts" ? "--pacts" : `--mode ${mode}`}. It needs server.modes.${needed}.`,
    );
  }
  const pactIds = pacts.map((pact) => {
    const found = info.pacts.find(({ id }) => id.toLowerCase() === pact.toLowerCase());
    if (found) return found.id;
    const known = printable(info.pacts.map(({ id }) => id).join(", "));
    throw new BadRequest(`The server has no pact "${pact}". Give --pacts some of: ${known}.`);
  });
  return { url, name: info.name, version: info.version, bossIds: wanted.map(({ id }) => id), pactIds };
}
