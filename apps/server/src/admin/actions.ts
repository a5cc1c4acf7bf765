import { isIP } from "node:net";
import { MAX_CHAT_LENGTH, normaliseChat, normaliseName } from "@matchblade/protocol";
import { z } from "zod";
import { plainAddress } from "../guards/callers.ts";
import type { Fleet, Outcome } from "../operations/fleet.ts";
import type { RaidServer } from "../server.ts";

export interface Reach {
  server: RaidServer;
  fleet: Fleet;
}

/** `target` is for the log. */
export interface Done extends Outcome {
  target?: string;
}

type Action = (body: unknown, reach: Reach) => Promise<Done>;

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

function action<Body>(schema: z.ZodType<Body>, act: (body: Body, reach: Reach) => Promise<Done>): Action {
  return (body, reach) => act(schema.parse(body ?? {}), reach);
}

/** What `POST admin/api/NAME` can do. A body that does not fit throws a `ZodError`. */
export const ACTIONS = {
  kick: action(z.strictObject({ guestId: id, name }), async ({ guestId, name }, { server }) => {
    const ok = (await server.raids.kick(guestId)) > 0;
    return {
      ok,
      target: guestId,
      message: `${name || guestId} ${ok ? "was removed from the raid" : "is in no raid"}.`,
    };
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
      return { ok: true, target, message: `${ban.name || target} is banned ${hours ? `for ${hours} h` : "for good"}.` };
    },
  ),

  unban: action(z.strictObject({ id }), async ({ id }, { server }) => {
    const ban = server.store.bans.list().find((each) => each.id === id);
    if (!ban) return { ok: false, target: id, message: "There is no such ban." };
    await server.store.bans.remove(ban.id);
    const target = ban.guestId || ban.address || id;
    return { ok: true, target, message: `${ban.name || target} may play again.` };
  }),

  announce: action(
    z.strictObject({ text: line.pipe(z.string().min(1, "Write something")) }),
    async ({ text }, { server }) => {
      await server.raids.announce(text);
      return { ok: true, message: `Announced: ${text}` };
    },
  ),

  close: action(z.strictObject({ raidId: id }), async ({ raidId }, { server }) => {
    const ok = await server.raids.close(raidId);
    return { ok, target: raidId, message: `Raid ${raidId} ${ok ? "was closed" : "is not running"}.` };
  }),

  reload: action(z.strictObject({}), async (_body, { fleet }) => {
    const nodes = fleet.nodes().filter((node) => !node.silent);
    const outcomes = await Promise.all(nodes.map((node) => fleet.order(node.id, "reload")));
    const lines = outcomes.map(({ message }, index) =>
      nodes.length > 1 ? `${nodes[index].name}: ${message}` : message,
    );
    return { ok: outcomes.every(({ ok }) => ok), message: lines.join("\n") };
  }),

  drain: action(z.strictObject({ nodeId: id.optional() }), async ({ nodeId }, { fleet }) => {
    const node = fleet.nodes().find((each) => each.id === (nodeId ?? fleet.ownId));
    if (!node) return { ok: false, message: "There is no such node." };
    return { ...(await fleet.order(node.id, "drain")), target: node.name };
  }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
