import { isIP } from "node:net";
import { MAX_CHAT_LENGTH, normaliseChat, normaliseName } from "@matchblade/protocol";
import { z } from "zod";
import { plainAddress } from "../guards/callers.ts";
import type { Fleet } from "../operations/fleet.ts";
import { type Outcome, operatorSentence, outcomeOf } from "../operations/sentences.ts";
import type { RaidServer } from "../server.ts";

interface ActionContext {
  server: RaidServer;
  fleet: Fleet;
}

interface ActionOutcome extends Outcome {
  /** Who or what was acted on, for the log. */
  target?: string;
  /** Each node's own answer, when there are several. */
  nodes?: (Outcome & { name: string })[];
}

type Action = (body: unknown, context: ActionContext) => Promise<ActionOutcome>;

const HOUR_MS = 3_600_000;

const id = z
  .string()
  .min(1)
  .max(128)
  .regex(/^[\w-]+$/);
const name = z.string().max(400).default("").transform(normaliseName);
const line = z
  .string()
  .max(MAX_CHAT_LENGTH * 4)
  .transform(normaliseChat);

function action<Body>(
  schema: z.ZodType<Body>,
  act: (body: Body, context: ActionContext) => Promise<ActionOutcome>,
): Action {
  return (body, context) => act(schema.parse(body ?? {}), context);
}

/** What `POST admin/api/NAME` can do. A body that does not fit throws a `ZodError`. */
export const ACTIONS = {
  kick: action(z.strictObject({ guestId: id, name }), async ({ guestId, name }, { server }) => {
    const ok = (await server.raids.kick(guestId)) > 0;
    const said = operatorSentence(ok ? "guestKicked" : "guestInNoRaid", { name: name || guestId });
    return { ...outcomeOf(ok, said), target: guestId };
  }),

  ban: action(
    z
      .strictObject({
        guestId: id.optional(),
        address: z
          .string()
          .max(64)
          .refine((each) => isIP(each) !== 0, "Give an IP address")
          .transform(plainAddress)
          .optional(),
        name,
        reason: line.default(""),
        hours: z.number().positive().max(1_000_000).optional(),
      })
      .refine(({ guestId, address }) => guestId || address, "Give a guestId, an address or both"),
    async ({ hours, ...ban }, { server }) => {
      await server.store.bans.add({ ...ban, untilMs: hours && Math.round(Date.now() + hours * HOUR_MS) });
      await server.raids.enforceBans();
      const target = [ban.guestId, ban.address].filter(Boolean).join(" at ");
      const name = ban.name || target;
      const said = hours
        ? operatorSentence("bannedForHours", { name, hours })
        : operatorSentence("bannedForGood", { name });
      return { ...outcomeOf(true, said), target };
    },
  ),

  unban: action(z.strictObject({ id }), async ({ id }, { server }) => {
    const ban = server.store.bans.list().find((each) => each.id === id);
    if (!ban) return { ...outcomeOf(false, operatorSentence("noSuchBan")), target: id };
    await server.store.bans.remove(ban.id);
    const target = ban.guestId || ban.address || id;
    return { ...outcomeOf(true, operatorSentence("unbanned", { name: ban.name || target })), target };
  }),

  announce: action(
    z.strictObject({ text: line.pipe(z.string().min(1, "Write something")) }),
    async ({ text }, { server }) => {
      await server.raids.announce(text);
      return outcomeOf(true, operatorSentence("announced", { text }));
    },
  ),

  close: action(z.strictObject({ raidId: id }), async ({ raidId }, { server }) => {
    const ok = await server.raids.close(raidId);
    return { ...outcomeOf(ok, operatorSentence(ok ? "raidClosed" : "raidNotRunning", { raidId })), target: raidId };
  }),

  reload: action(z.strictObject({}), async (_body, { fleet }) => {
    const nodes = fleet.nodes().filter((node) => !node.silent);
    const outcomes = await Promise.all(nodes.map((node) => fleet.order(node.id, "reload")));
    if (outcomes.length === 1) return outcomes[0];
    const named = outcomes.map((outcome, index) => ({ name: nodes[index].name, ...outcome }));
    const lines = named.map(({ name, message }) => `${name}: ${message}`).join("\n");
    const allOk = outcomes.every(({ ok }) => ok);
    return { ...outcomeOf(allOk, operatorSentence("eachNode", { lines })), nodes: named };
  }),

  drain: action(z.strictObject({ nodeId: id.optional() }), async ({ nodeId }, { fleet }) => {
    const node = fleet.nodes().find((each) => each.id === (nodeId ?? fleet.ownId));
    if (!node) return outcomeOf(false, operatorSentence("noSuchNode"));
    return { ...(await fleet.order(node.id, "drain")), target: node.name };
  }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
