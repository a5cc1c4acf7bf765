/** The server's checks of what clients send. They are apart from the rest so that browsers need not load zod. */
import { DIFFICULTIES, MAX_FIGHTERS, MODES, ROLES } from "@matchblade/sim";
import { z } from "zod";
import { type JoinOptions, RAID_ID_LENGTH } from "./joining.ts";
import { CALLS, type Call, type ClientMessages } from "./messages.ts";
import { RAID_KINDS } from "./state/room.ts";

const choices = {
  bossId: z.string().max(64).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  bots: z.boolean().optional(),
  publish: z.boolean().optional(),
  mode: z.enum(MODES).optional(),
  event: z.string().max(64).optional(),
  journey: z.string().max(64).optional(),
  gather: z.boolean().optional(),
  pacts: z.array(z.string().max(64)).max(64).optional(),
};

export const joinOptionsSchema: z.ZodType<JoinOptions> = z.object({
  ...choices,
  version: z.number(),
  token: z.string().optional(),
  name: z.string().optional(),
  role: z.enum(ROLES).optional(),
  password: z.string().optional(),
  kind: z.enum(RAID_KINDS).optional(),
  spectate: z.boolean().optional(),
  queue: z.boolean().optional(),
  avoid: z.string().max(RAID_ID_LENGTH).optional(),
  loadTest: z.enum(["apart", "mixed"]).optional(),
  automated: z.boolean().optional(),
  tab: z.string().max(32).optional(),
  resume: z.boolean().optional(),
  shortPatches: z.boolean().optional(),
  keptRules: z.number().optional(),
});

const guestId = z.string().max(64);
const seat = z
  .int()
  .min(0)
  .max(MAX_FIGHTERS - 1);
const blocks = z.number().min(-1).max(25);

export const clientMessageSchemas: { [Type in keyof ClientMessages]: z.ZodType<ClientMessages[Type]> } = {
  ready: z.object({ ready: z.boolean(), revision: z.int().optional() }),
  role: z.object({ role: z.enum([...ROLES, "any"]) }),
  rename: z.object({ name: z.string() }),
  choose: z.object(choices),
  kick: z
    .object({ guestId: guestId.optional(), seat: seat.optional() })
    .refine((target) => target.guestId !== undefined || target.seat !== undefined),
  unkick: z.object({ guestId }),
  vote: z.object({ guestId }),
  chat: z.object({ text: z.string() }),
  report: z.object({ guestId, reason: z.string().optional() }),
  ping: z.object({ x: blocks, z: blocks }),
  call: z.object({ call: z.enum(Object.keys(CALLS) as Call[]) }),
  pickRelic: z.object({ relic: z.int().min(0) }),
  voteBoss: z.object({ boss: z.int().min(0) }),
};
