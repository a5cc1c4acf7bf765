import { z } from "zod";
import { operatorSentence, outcomeOf } from "../operations/sentences.ts";
import { GUEST_ACTIONS } from "./guest-actions.ts";
import { MEMBER_ACTIONS } from "./member-actions.ts";
import { type Action, action, badValue, fields, hoursFromNow, unlessDatabaseFails } from "./requests.ts";
import { moderationSentence } from "./sentences.ts";

/** The name under which the audit log records the admin token's actions. */
export const ADMIN = "admin";
const ANNOUNCEMENT_HOURS = 1;
const MAX_MODERATORS = 100;

const moderator = fields.name.pipe(z.string().min(1)).describe("must be the moderator's name");

/** The actions of `POST admin/api/NAME`. Each throws a `Refusal` if its body is invalid. */
export const ACTIONS = {
  ...GUEST_ACTIONS,
  ...MEMBER_ACTIONS,

  announce: action({ text: fields.line, hours: fields.hours }, async ({ text, hours }, { server }) => {
    if (!text) throw badValue("Write something to announce.");
    const untilMs = hoursFromNow(hours ?? ANNOUNCEMENT_HOURS) as number;
    const stored = server.services.moderation.change(server.store.ask("setAnnouncement", { text, untilMs }));
    const [isStored] = await Promise.all([unlessDatabaseFails(stored.then(() => true)), server.raids.announce(text)]);
    const said = isStored
      ? operatorSentence("announced", { text })
      : moderationSentence("announcedInRoomsOnly", { text });
    return outcomeOf(true, said);
  }),

  unannounce: action({}, async (_body, { server: { services, store } }) => {
    const ok = services.moderation.announcement !== undefined;
    await services.moderation.change(store.ask("setAnnouncement", { text: "", untilMs: 0 }));
    return outcomeOf(ok, moderationSentence(ok ? "announcementRemoved" : "noAnnouncement"));
  }),

  close: action({ raidId: fields.id("a raid's code") }, async ({ raidId }, { server }) => {
    const ok = await server.raids.close(raidId);
    return { ...outcomeOf(ok, operatorSentence(ok ? "raidClosed" : "raidNotRunning", { raidId })), target: raidId };
  }),

  "add-moderator": action({ name: moderator }, async ({ name }, { server: { services } }) => {
    if (services.moderation.moderators.length >= MAX_MODERATORS) {
      return outcomeOf(false, moderationSentence("tooManyModerators", { limit: MAX_MODERATORS }));
    }
    const token = name.toLowerCase() === ADMIN ? undefined : await services.moderation.addModerator(name);
    const said = moderationSentence(token ? "moderatorAdded" : "moderatorExists", { name });
    return { ...outcomeOf(token !== undefined, said), target: name, token };
  }),

  "remove-moderator": action({ name: moderator }, async ({ name }, { server: { services, store } }) => {
    const ok = await services.moderation.change(store.ask("removeModerator", name));
    return {
      ...outcomeOf(ok, moderationSentence(ok ? "moderatorRemoved" : "noSuchModerator", { name })),
      target: name,
    };
  }),

  reload: action({}, async (_body, { fleet }) => {
    const nodes = fleet.nodes().filter((node) => !node.silent);
    const outcomes = await Promise.all(nodes.map((node) => fleet.order(node.id, "reload")));
    if (outcomes.length === 1) return outcomes[0];
    const named = outcomes.map((outcome, index) => ({ name: nodes[index].name, ...outcome }));
    const lines = named.map(({ name, message }) => `${name}: ${message}`).join("\n");
    const allOk = outcomes.every(({ ok }) => ok);
    return { ...outcomeOf(allOk, operatorSentence("eachNode", { lines })), nodes: named };
  }),

  drain: action({ nodeId: fields.id("a node's id or name").optional() }, async ({ nodeId }, { fleet }) => {
    const nodes = fleet.nodes();
    const node =
      nodes.find(({ id }) => id === (nodeId ?? fleet.ownId)) ??
      nodes.find(({ name, silent }) => name === nodeId && !silent);
    if (!node) return outcomeOf(false, operatorSentence("noSuchNode"));
    return { ...(await fleet.order(node.id, "drain")), target: node.name };
  }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

/** The actions that need the admin token. A moderator's token can do all the others. */
export const ADMIN_ONLY: readonly ActionName[] = ["reload", "drain", "erase", "add-moderator", "remove-moderator"];
