import { randomUUID } from "node:crypto";
import type { Presence } from "@colyseus/core";
import type { Translatable } from "@matchblade/protocol";
import { SAMPLE_MS, type Sample } from "./samples.ts";
import { type Outcome, operatorSentence, outcomeOf } from "./sentences.ts";

const CHANNEL = "matchblade:fleet";
/** Fifteen minutes of samples. */
const MAX_SAMPLES = (15 * 60_000) / SAMPLE_MS;
const SILENT_MS = 4 * SAMPLE_MS;
const FORGET_MS = 60_000;
/** A reload of many packs takes seconds on a busy node. The admin page waits a little longer than this. */
const REPLY_MS = 12_000;

export interface NodeStatus {
  id: string;
  name: string;
  version: string;
  startedMs: number;
  draining: boolean;
  overloaded: boolean;
  /** What the operator should know, such as a failing database. */
  problems: string[];
  /** One for each of `problems`. */
  problemCodes: Translatable[];
}

export interface NodeReport extends NodeStatus {
  silent: boolean;
  samples: Sample[];
}

export type Order = "reload" | "drain";

type Message =
  | { type: "status"; status: NodeStatus; sample: Sample }
  | { type: "order"; ticket: string; nodeId: string; order: Order }
  | { type: "outcome"; ticket: string; outcome: Outcome };

/** Collects every node's load, and passes a reload or a drain to any node. It also works with a single process. */
export class Fleet {
  readonly #presence: Presence;
  readonly ownId: string;
  readonly #execute: (order: Order) => Promise<Outcome>;
  readonly #nodes = new Map<string, { status: NodeStatus; lastSeenMs: number; samples: Sample[] }>();
  readonly #waiting = new Map<string, (outcome: Outcome) => void>();

  constructor(presence: Presence, ownId: string, execute: (order: Order) => Promise<Outcome>) {
    this.#presence = presence;
    this.ownId = ownId;
    this.#execute = execute;
  }

  async listen(): Promise<void> {
    await this.#presence.subscribe(CHANNEL, (message: Message) => this.#receive(message));
  }

  /** This node's own status skips Redis, so the page still shows it while Redis is away. */
  report(status: NodeStatus, sample: Sample): void {
    this.#store(status, sample);
    this.#publish({ type: "status", status, sample });
  }

  nodes(sinceMs = 0): NodeReport[] {
    return [...this.#nodes.values()]
      .map(({ status, lastSeenMs, samples }) => ({
        ...status,
        silent: performance.now() - lastSeenMs > SILENT_MS,
        samples: samples.filter((sample, index) => sample.atMs > sinceMs || index === samples.length - 1),
      }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  order(nodeId: string, order: Order): Promise<Outcome> {
    if (nodeId === this.ownId) return this.#execute(order);
    const ticket = randomUUID();
    return new Promise((resolve) => {
      const settle = (outcome: Outcome): void => {
        clearTimeout(timer);
        this.#waiting.delete(ticket);
        resolve(outcome);
      };
      const timer = setTimeout(settle, REPLY_MS, outcomeOf(false, operatorSentence("nodeSilent")));
      this.#waiting.set(ticket, settle);
      this.#publish({ type: "order", ticket, nodeId, order });
    });
  }

  #receive(message: Message): void {
    if (message.type === "status" && message.status.id !== this.ownId) {
      this.#store(message.status, message.sample);
    } else if (message.type === "order" && message.nodeId === this.ownId) {
      const { order, ticket } = message;
      void this.#execute(order).then((outcome) => this.#publish({ type: "outcome", ticket, outcome }));
    } else if (message.type === "outcome") {
      this.#waiting.get(message.ticket)?.(message.outcome);
    }
  }

  #store(status: NodeStatus, sample: Sample): void {
    const lastSeenMs = performance.now();
    const earlier = this.#nodes.get(status.id)?.samples ?? [];
    // Stamped on arrival, since the nodes' clocks may differ.
    const samples = [...earlier.slice(1 - MAX_SAMPLES), { ...sample, atMs: Date.now() }];
    this.#nodes.set(status.id, { status, lastSeenMs, samples });
    for (const [id, node] of this.#nodes) {
      if (lastSeenMs - node.lastSeenMs > FORGET_MS) this.#nodes.delete(id);
    }
  }

  #publish(message: Message): void {
    // A failed publish is ignored: the next status replaces a lost one, and a lost command times out.
    Promise.resolve()
      .then(() => this.#presence.publish(CHANNEL, message))
      .catch(() => undefined);
  }
}
