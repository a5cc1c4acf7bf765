import type { Rules } from "@matchblade/sim";
import type { ServerMessage } from "../messages.ts";

/**
 * Passes messages on in order, with the rules in today's shape. A node of release 1 in a mixed cluster sends its own
 * shape, and then messages wait while the code that upgrades them loads.
 */
export function withCurrentRules(
  receive: (message: ServerMessage) => void,
  onFailure: () => void,
): (message: ServerMessage) => void {
  let upgrade: ((stored: unknown) => Rules) | undefined;
  let waiting: ServerMessage[] | undefined;

  async function load(messages: ServerMessage[]): Promise<void> {
    upgrade = (await import("./upgrade-rules.ts")).upgradeRules;
    waiting = undefined;
    for (const message of messages) pass(message);
  }

  function pass(message: ServerMessage): void {
    if (waiting) waiting.push(message);
    else if (message.type !== "rules" || message.payload.ruleset) receive(message);
    else if (upgrade) receive({ type: "rules", payload: upgrade(message.payload) });
    else {
      waiting = [message];
      load(waiting).catch(onFailure);
    }
  }

  return pass;
}
