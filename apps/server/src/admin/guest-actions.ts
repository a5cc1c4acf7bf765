/** The admin actions on guests, leaderboard records and reports. */
import { z } from "zod";
import { plainAddress } from "../guards/callers.ts";
import { neutralName } from "../moderation/moderation.ts";
import { eraseGuest, renameGuest } from "../moderation/personal-data.ts";
import { operatorSentence, outcomeOf } from "../operations/sentences.ts";
import { type AddressRange, parseRange, RangeMap } from "../persistence/guests/address-ranges.ts";
import type { Ban } from "../persistence/guests/bans.ts";
import { MAX_SANCTIONS } from "../persistence/guests/sanctions.ts";
import type { RaidServer } from "../server.ts";
import {
  type Action,
  type ActionOutcome,
  action,
  badValue,
  fields,
  guestId,
  hoursFromNow,
  nameOfGuest,
  Refusal,
  targetOf,
  unlessDatabaseFails,
} from "./requests.ts";
import { moderationSentence } from "./sentences.ts";

const WIDEST_BITS = { ipv4: 8, ipv6: 16 };

const { name, line, hours, board } = fields;

const address = z
  .string()
  .trim()
  .max(64)
  .transform((each) => (each.includes("/") ? each : plainAddress(each)))
  .refine((each) => parseRange(each) !== undefined)
  .optional()
  .describe("must be an IP address, or a range such as 192.0.2.0/24");

/** Refuses a range that would shut out far more than one household or network. */
function checkRange({ callers }: RaidServer, address: string, range: AddressRange): void {
  const bits = WIDEST_BITS[range.family];
  if (range.bits < bits) throw new Refusal(400, moderationSentence("rangeTooWide", { address, bits }));
  const covered = new RangeMap<true>().add(range, true);
  const proxy = callers.isProxy(address)
    ? address
    : callers.hidingProxies().find((each) => covered.covering(each).length > 0);
  if (proxy) throw new Refusal(409, moderationSentence("addressIsProxy", { address, proxy }));
}

/** Finds a ban that still covers a lifted ban's guest, that guest's latest address, or the lifted address. */
async function remainingBan({ store, events }: RaidServer, { guestId, address }: Ban): Promise<Ban | undefined> {
  const history = guestId ? await unlessDatabaseFails(events.of(guestId)) : undefined;
  const latestAddress = history?.find((event) => event.address)?.address;
  return store.bans.find(guestId, latestAddress) ?? store.bans.find(undefined, address?.split("/")[0]);
}

function tooMany(guestId: string): ActionOutcome {
  return { ...outcomeOf(false, moderationSentence("tooManySanctions", { limit: MAX_SANCTIONS })), target: guestId };
}

function liftAction(
  kind: "mute" | "name",
  done: "unmuted" | "nameUnlocked",
  none: "notMuted" | "nameNotFixed",
): Action {
  return action({ guestId }, async (body, { server }) => {
    const { store, services } = server;
    const { guestId, name } = await targetOf(server, body.guestId).catch((error: unknown) => {
      // A spectator's events expire after a week, and their sanction may last longer.
      if (services.moderation.sanctionOf(body.guestId, kind)) return { guestId: body.guestId, name: body.guestId };
      throw error;
    });
    const ok = await services.moderation.change(store.ask("liftSanction", guestId, kind));
    return { ...outcomeOf(ok, moderationSentence(ok ? done : none, { name })), target: guestId };
  });
}

export const GUEST_ACTIONS = {
  kick: action({ guestId, name }, async ({ guestId, name }, { server }) => {
    const ok = (await server.raids.kick(guestId)) > 0;
    const said = operatorSentence(ok ? "guestKicked" : "guestInNoRaid", { name: name || guestId });
    return { ...outcomeOf(ok, said), target: guestId };
  }),

  ban: action({ guestId: guestId.optional(), address, name, reason: line, hours }, async (body, { server }) => {
    const { reason, hours } = body;
    if (!body.guestId && !body.address) throw badValue("Give a guestId, an address or both.");
    const range = parseRange(body.address ?? "");
    if (range) checkRange(server, body.address as string, range);
    const address = body.address?.includes("/") ? range?.cidr : body.address;
    const known = body.guestId ? await unlessDatabaseFails(targetOf(server, body.guestId)) : undefined;
    const guestId = known?.guestId ?? body.guestId;
    const name = body.name || known?.name || "";
    await server.store.bans.add({ guestId, address, name, reason, untilMs: hoursFromNow(hours) });
    await server.raids.enforce();
    const target = [guestId, range?.family === "ipv6" ? range.cidr : address].filter(Boolean).join(" at ");
    const said = hours
      ? operatorSentence("bannedForHours", { name: name || target, hours })
      : operatorSentence("bannedForGood", { name: name || target });
    return { ...outcomeOf(true, said), target };
  }),

  unban: action({ id: fields.id("a ban's id") }, async ({ id }, { server }) => {
    const ban = server.store.bans.list().find((each) => each.id === id);
    if (!ban) return { ...outcomeOf(false, operatorSentence("noSuchBan")), target: id };
    await server.store.bans.remove(ban.id);
    const target = ban.guestId || ban.address || id;
    const name = ban.name || target;
    const other = await remainingBan(server, ban);
    const said = other
      ? moderationSentence("stillBanned", { name, id: other.id, target: other.address ?? other.guestId ?? "" })
      : operatorSentence("unbanned", { name });
    return { ...outcomeOf(true, said), target };
  }),

  mute: action({ guestId, reason: line, hours }, async ({ reason, hours, ...body }, { server }) => {
    const { guestId, name } = await targetOf(server, body.guestId);
    const mute = { guestId, kind: "mute", text: reason, atMs: Date.now(), untilMs: hoursFromNow(hours) } as const;
    if (!(await server.services.moderation.change(server.store.ask("addSanction", mute)))) return tooMany(guestId);
    const said = hours
      ? moderationSentence("mutedForHours", { name, hours })
      : moderationSentence("mutedForGood", { name });
    return { ...outcomeOf(true, said), target: guestId };
  }),

  unmute: liftAction("mute", "unmuted", "notMuted"),

  rename: action({ guestId, name }, async (body, { server }) => {
    const { guestId } = await targetOf(server, body.guestId);
    const name = body.name || neutralName(guestId);
    const results = await renameGuest(server, guestId, name);
    if (results === undefined) return tooMany(guestId);
    await server.raids.enforce();
    return { ...outcomeOf(true, moderationSentence("renamed", { guestId, name, results })), target: guestId };
  }),

  "unlock-name": liftAction("name", "nameUnlocked", "nameNotFixed"),

  strike: action({ resultId: fields.id("a record's id") }, async ({ resultId }, { server }) => {
    const board = await server.store.ask("strikeRecord", resultId);
    const said = board
      ? moderationSentence("recordStruck", { resultId, board })
      : moderationSentence("recordOnNoBoard", { resultId });
    return { ...outcomeOf(board !== undefined, said), target: resultId };
  }),

  "reset-board": action({ board }, async ({ board }, { server }) => {
    const records = await server.store.ask("resetBoard", board);
    const said = moderationSentence(records > 0 ? "boardReset" : "boardEmpty", { board, records });
    return { ...outcomeOf(records > 0, said), target: board };
  }),

  resolve: action({ id: fields.id("a report's id") }, async ({ id }, { server }) => {
    const report = await server.store.ask("resolveReport", id);
    if (!report) return { ...outcomeOf(false, moderationSentence("noSuchReport")), target: id };
    const { guestId, name } = report.target;
    return { ...outcomeOf(true, moderationSentence("reportResolved", { name })), target: guestId };
  }),

  erase: action({ guestId }, async ({ guestId }, { server }) => {
    await nameOfGuest(server, guestId);
    await eraseGuest(server, guestId);
    await server.guests.readStatus(guestId);
    await server.raids.enforce();
    return { ...outcomeOf(true, moderationSentence("guestErased", { guestId })), target: guestId };
  }),
} satisfies Record<string, Action>;
