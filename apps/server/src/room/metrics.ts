import type { Failure } from "@matchblade/protocol";

/** Why something was turned away: a join or a socket, one input, or one message sent too often. */
export type RefusalCause = Failure | "badInput" | "chatRate";

/** Receives the server's measurements. `tick` is on the hot path: it runs twenty times a second for each fight. */
export interface MetricsSink {
  tick(durationMs: number, latenessMs: number): void;
  refused(cause: RefusalCause): void;
}

/** Running totals for this process. Reading them when asked is cheaper than being told of each change. */
export class Totals {
  /** Steps of fights, and the steps skipped because the process had fallen too far behind. */
  ticks = 0;
  droppedTicks = 0;
  /** WebSocket payloads. */
  bytesIn = 0;
  bytesOut = 0;
  /** Inputs left out to shorten a queue. */
  trimmedInputs = 0;
  joins = 0;
  /** Sockets that ended without the guest choosing to leave, by reason. */
  readonly drops = new Map<string, number>();
  fightsBegun = 0;
  fightsFinished = 0;
  crashedRooms = 0;
}
