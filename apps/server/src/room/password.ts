import { passwordDigest, sameSecret } from "../guards/secrets.ts";
import type { Ticket } from "../party/ticket.ts";
import type { Settings } from "./services.ts";

/** The node that took a join may have another password than the room's node, or none. */
export function withOwnPassword(ticket: Ticket, { server }: Settings): Ticket {
  if (ticket.barred || !server.password || ticket.passwordDigest === undefined) return ticket;
  return sameSecret(ticket.passwordDigest, passwordDigest(server.password))
    ? ticket
    : { ...ticket, barred: "password" };
}
