/** The rules are most of what a join costs, so each set is packed once, and is not sent to a client that has it. */
import { getMessageBytes, Protocol } from "@colyseus/core";
import { rulesDigest } from "@matchblade/protocol";
import type { Rules } from "@matchblade/sim";
import type { Connection } from "./connection.ts";

interface Packed {
  frame: Uint8Array;
  digest: number;
}

const known = new WeakMap<Rules, Packed>();

function packedFor(rules: Rules): Packed {
  let packed = known.get(rules);
  if (!packed) {
    packed = { frame: getMessageBytes.raw(Protocol.ROOM_DATA, "rules", rules), digest: rulesDigest(rules) };
    known.set(rules, packed);
  }
  return packed;
}

export function sendRules(connection: Connection, rules: Rules): void {
  connection.client.enqueueRaw(packedFor(rules).frame);
}

/** For a socket's first rules. */
export function greetWithRules(connection: Connection, rules: Rules): void {
  if (connection.ticket.keptRules === packedFor(rules).digest) connection.client.send("rulesKept", {});
  else sendRules(connection, rules);
}
