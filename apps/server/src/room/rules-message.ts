/** The rules are most of what a join costs, so each set is packed once, and is not sent to a client that has it. */
import { getMessageBytes, Protocol } from "@colyseus/core";
import { OLDEST_PROTOCOL_VERSION, rulesDigest } from "@matchblade/protocol";
import { type Rules, release1Rules } from "@matchblade/sim";
import type { Connection } from "./connection.ts";
import { protocolOfClient } from "./rulesets.ts";

interface Packed {
  frame: Uint8Array;
  digest: number;
}

const inTodaysShape = new WeakMap<Rules, Packed>();
const inRelease1Shape = new WeakMap<Rules, Packed>();

function packedFor({ ticket }: Connection, rules: Rules): Packed {
  const isOld = protocolOfClient(ticket) === OLDEST_PROTOCOL_VERSION;
  const known = isOld ? inRelease1Shape : inTodaysShape;
  let packed = known.get(rules);
  if (!packed) {
    const payload = isOld ? release1Rules(rules) : rules;
    packed = { frame: getMessageBytes.raw(Protocol.ROOM_DATA, "rules", payload), digest: rulesDigest(payload) };
    known.set(rules, packed);
  }
  return packed;
}

export function sendRules(connection: Connection, rules: Rules): void {
  connection.client.enqueueRaw(packedFor(connection, rules).frame);
}

/** For a socket's first rules. */
export function greetWithRules(connection: Connection, rules: Rules): void {
  if (connection.ticket.keptRules === packedFor(connection, rules).digest) connection.client.send("rulesKept", {});
  else sendRules(connection, rules);
}
