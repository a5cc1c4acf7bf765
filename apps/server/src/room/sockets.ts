import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import { rulesDigest, type ServerMessage, type Standing } from "@matchblade/protocol";
import type { Rules } from "@matchblade/sim";
import type { Party, PartyEnv, Session } from "../party/party.ts";
import type { Connection } from "./connection.ts";
import { enemiesToComplete, outlined } from "./outline.ts";
import { leadersStatus, partyStatus } from "./show-party.ts";

/** The rules are most of what a join costs, so each set is packed once. */
const packedRules = new WeakMap<Rules, { frame: Uint8Array; digest: number }>();

/** A room's open sockets, by the party's sessions. */
export class Sockets {
  private readonly connections = new Map<Session, Connection>();

  [Symbol.iterator](): Iterator<Connection> {
    return this.connections.values();
  }

  add(connection: Connection): void {
    this.connections.set(connection.session, connection);
    connection.client.userData = connection;
  }

  /** Undefined once the socket has been removed, though Colyseus may still be closing it. */
  of(client: Client): Connection | undefined {
    return this.connections.get((client.userData as Connection | undefined)?.session as Session);
  }

  remove(session: Session): Connection | undefined {
    const connection = this.connections.get(session);
    this.connections.delete(session);
    return connection;
  }

  /** With no session, it sends to all. */
  send({ type, payload }: ServerMessage, to?: Session): void {
    for (const connection of this) if (!to || to === connection.session) connection.send(type, payload);
  }

  /** Sends the rules and the `party` message to each socket whose copy is out of date. */
  update(party: Party, bossIds: readonly string[]): void {
    const shared = partyStatus(party);
    const [common, leaders] = [shared, leadersStatus(party, shared)].map((status) => ({
      status,
      json: JSON.stringify(status),
    }));
    for (const connection of this) {
      const { status, json } = connection.member === party.leader ? leaders : common;
      if (connection.hasJoined) sendRules(connection, party.rules, bossIds);
      if (connection.partyStatus !== json) connection.send("party", status);
      connection.partyStatus = json;
    }
  }

  /** Tells each guest of any change in what the host and the moderators allow them. */
  updateStandings(moderation: PartyEnv["moderation"]): void {
    for (const connection of this) {
      const { guestId } = connection.member;
      const [chatRefusal, fixedName] = [moderation.chatRefusal(guestId), moderation.sanctionOf(guestId, "name")?.text];
      const standing: Standing = { ...(chatRefusal && { chatRefusal }), ...(fixedName && { fixedName }) };
      const json = JSON.stringify(standing);
      if (connection.standing !== json) connection.send("standing", standing);
      connection.standing = json;
    }
  }

  /**
   * Has the next patch acknowledge each socket's inputs, and discards those that no fighter will play. Returns whether
   * it discarded any.
   */
  acknowledge({ stage, players }: Party): boolean {
    let hasDiscarded = false;
    for (const connection of this.connections.values()) {
      const isPlaying = stage === "fighting" && players.includes(connection.member);
      if (!isPlaying && connection.session.inputs.discard()) hasDiscarded = true;
      connection.acknowledge();
    }
    return hasDiscarded;
  }
}

/** Sends the rules, complete for these bosses. A client that has them, even from an earlier join, is only told so. */
export function sendRules(connection: Connection, rules: Rules, bossIds: readonly string[]): void {
  const hasRules = connection.rules === rules;
  if (hasRules && connection.bossIds === bossIds.join()) return;
  connection.bossIds = bossIds.join();
  const { client, session } = connection;
  const enemies = enemiesToComplete(rules, bossIds);
  if (enemies) client.send("enemies", enemies);
  else if (hasRules) return;

  let packed = packedRules.get(rules);
  if (!packed) {
    const sent = outlined(rules);
    packed = { frame: getMessageBytes.raw(Protocol.ROOM_DATA, "rules", sent), digest: rulesDigest(sent) };
    packedRules.set(rules, packed);
  }
  if (hasRules || (!connection.rules && session.ticket.keptRules === packed.digest)) client.send("rulesKept", {});
  else client.enqueueRaw(packed.frame);
  connection.rules = rules;
}
