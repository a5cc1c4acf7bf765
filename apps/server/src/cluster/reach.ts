import { randomBytes } from "node:crypto";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { matchMaker, type Presence, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RELAY_HEADER } from "../guards/callers.ts";
import type { Log } from "../persistence/database/health.ts";
import { causeOf } from "../persistence/database/storage-error.ts";
import type { Directory } from "./directory.ts";
import { PROBE, PROBE_ANSWERED, requestUpgrade } from "./relay.ts";

const PEERS_ASKED = 3;
/** Must be longer than the peer's own timeout for calling this node. */
const PEER_TIMEOUT_MS = 6000;
/** A proxy that starts beside the node may take a moment, and a node that has stalled misses one probe. */
const FAILURES_BEFORE_TELLING = 3;

/** A probe's result. It is `unknown` when no probe could be sent. */
type Finding = { is: "reached" } | { is: "unreached" | "unknown"; why: string };

interface ReachOptions {
  directory: Directory;
  presence: Presence;
  log: Log;
  ownAddress: string;
  /** The URL of this node's own route through the proxy, if it has one. */
  route: string | undefined;
}

/** Finds out whether players' sockets can get to this node, by opening a test socket along the same route. */
export class Reach {
  /** Why this node cannot be reached, and what the operator can do. */
  problem: string | undefined;
  /** Whether a player has joined through this node. When no probe can be sent, that counts as being reachable. */
  hasHadJoin = false;
  private readonly options: ReachOptions;
  private finding: Finding = { is: "unknown", why: "" };
  private failures = 0;

  constructor(options: ReachOptions) {
    this.options = options;
    void subscribeIPC(options.presence, channelOf(matchMaker.processId), (id) => this.probePeer(id));
  }

  get isReachable(): boolean {
    return this.finding.is === "reached" || (this.finding.is === "unknown" && this.hasHadJoin);
  }

  async check(): Promise<void> {
    const { log, route: url } = this.options;
    const finding = await (url ? this.probeRoute(url) : this.askPeers());
    // Stay reachable when the other nodes are silent: they may be dead, and this node must then adopt their raids.
    if (url || finding.is !== "unknown" || this.finding.is !== "reached") this.finding = finding;
    const why = this.isReachable || finding.is === "reached" ? "" : finding.why;
    this.failures = why ? this.failures + 1 : 0;
    const problem = this.failures >= FAILURES_BEFORE_TELLING ? why : undefined;
    if (problem && !this.problem) log.error({ cause: problem }, "This node cannot be reached, so it adopts no raids.");
    if (!problem && this.problem) log.info({}, "This node can be reached again.");
    this.problem = problem;
  }

  private async probeRoute(url: string): Promise<Finding> {
    const cure = "Give the proxy that route, with WebSockets, or leave server.cluster.nodeName empty.";
    try {
      const status = await probe(url, matchMaker.processId);
      if (status === PROBE_ANSWERED) return { is: "reached" };
      return { is: "unreached", why: `${url} does not lead to it: the answer was ${status}. ${cure}` };
    } catch (error) {
      // Many networks do not let a machine call its own public address.
      return { is: "unknown", why: `No player has come yet, and it cannot call ${url}: ${causeOf(error)}. ${cure}` };
    }
  }

  private async askPeers(): Promise<Finding> {
    const { directory, presence, ownAddress } = this.options;
    const peers = [...directory.peers.keys()];
    const first = Math.floor(Math.random() * peers.length);
    const asked = [...peers.slice(first), ...peers.slice(0, first)].slice(0, PEERS_ASKED);
    let finding: Finding = { is: "unknown", why: "" };
    const cure = "Let the nodes call each other there, or give the right address in server.cluster.nodeAddress.";
    const answers = asked.map(async (id) => {
      const cause = await requestFromIPC<string>(presence, channelOf(id), matchMaker.processId, [], PEER_TIMEOUT_MS);
      if (!cause) return;
      finding = { is: "unreached", why: `The other nodes cannot call it at ${ownAddress}: ${cause}. ${cure}` };
      throw new Error(cause);
    });
    return Promise.any(answers).then(
      () => ({ is: "reached" }),
      () => finding,
    );
  }

  /** Returns why the node could not be reached at the address that it registered, or "". */
  private async probePeer(id: string): Promise<string> {
    const peer = await this.options.directory.find(id);
    if (!peer) throw new Error("That node has not registered");
    return probe(`http://${peer.address}/`, id, { [RELAY_HEADER]: peer.relayKey }).then(
      (status) => (status === PROBE_ANSWERED ? "" : `something else answers there, with ${status}`),
      causeOf,
    );
  }
}

function channelOf(id: string): string {
  return `matchblade:reach:${id}`;
}

/** Returns the status of the answer. */
async function probe(base: string, id: string, headers = {}): Promise<number | undefined> {
  const { origin, pathname, protocol } = new URL(`${id}/${PROBE}`, base);
  const handshake = {
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": randomBytes(16).toString("base64"),
  };
  const send = protocol === "https:" ? httpsRequest : httpRequest;
  const { reply, far } = await requestUpgrade(origin, pathname, { ...handshake, ...headers }, send);
  far?.destroy();
  return reply.statusCode;
}
