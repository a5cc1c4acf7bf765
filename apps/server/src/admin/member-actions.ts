/** The admin actions on invitations and members. */
import { INVITATION_CODE_LENGTH, invitationPath, sentence } from "@matchblade/protocol";
import { z } from "zod";
import { randomBase32 } from "../identity/raid-ids.ts";
import { outcomeOf } from "../operations/sentences.ts";
import { MAX_INVITATIONS } from "../persistence/guests/members.ts";
import { type Action, action, fields, guestId, hoursFromNow, nameOfGuest } from "./requests.ts";
import { moderationSentence } from "./sentences.ts";

const ID_LENGTH = 10;
const DEFAULT_HOURS = 168;
const MAX_USES = 10_000;

const uses = z.int().min(1).max(MAX_USES).default(1).describe(`must be a whole number from 1 to ${MAX_USES}`);

export const MEMBER_ACTIONS = {
  invite: action(
    { hours: fields.hours, uses, note: fields.line },
    async ({ hours = DEFAULT_HOURS, uses, note }, { server, operator, siteUrl }) => {
      const [id, code] = [randomBase32(ID_LENGTH), randomBase32(INVITATION_CODE_LENGTH)];
      const made = { madeBy: operator, madeAtMs: Date.now(), untilMs: hoursFromNow(hours) as number };
      if (!(await server.store.ask("addInvitation", { id, code, note, uses, used: 0, ...made }))) {
        return outcomeOf(false, moderationSentence("tooManyInvitations", { limit: MAX_INVITATIONS }));
      }
      const values = { id, uses, hours: Number(hours.toFixed(3)) };
      const said = moderationSentence(server.cluster.isMembersOnly() ? "invited" : "invitedToOpenServer", values);
      return { ...outcomeOf(true, said), target: id, id, code, link: siteUrl + invitationPath(code) };
    },
  ),

  "revoke-invite": action({ id: fields.id("an invitation's id") }, async ({ id }, { server }) => {
    const ok = await server.store.ask("revokeInvitation", id);
    return { ...outcomeOf(ok, moderationSentence(ok ? "invitationRevoked" : "noSuchInvitation", { id })), target: id };
  }),

  "end-membership": action({ guestId }, async ({ guestId }, { server }) => {
    const name = await nameOfGuest(server, guestId);
    const ended = await server.store.ask("endMembership", guestId);
    if (!ended) return { ...outcomeOf(false, moderationSentence("notMember", { name })), target: guestId };
    await server.guests.refresh([guestId]);
    if (server.cluster.isMembersOnly()) await server.raids.kick(guestId, "membersOnly", sentence("membershipEnded"));
    const said = ended.workingId
      ? moderationSentence("membershipEndedLinkWorks", { name, id: ended.workingId })
      : moderationSentence("membershipEnded", { name });
    return { ...outcomeOf(true, said), target: guestId };
  }),
} satisfies Record<string, Action>;
