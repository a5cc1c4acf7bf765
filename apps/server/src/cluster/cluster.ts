import type { IncomingMessage } from "node:http";
import type { MatchMakerDriver, Presence } from "@colyseus/core";
import type { NodeEntry } from "./directory.ts";
import type { SetupPart } from "./setup.ts";

interface Verdict {
  ok: boolean;
  problem?: string;
}

/** What a server knows of the other nodes, and does for them. A lone server is a cluster of one. */
export interface Cluster {
  /** For Colyseus's `Server`. Without Redis it keeps its own presence and driver. */
  serverOptions: { presence?: Presence; driver?: MatchMakerDriver; publicAddress?: string };
  /** Call once the server listens. */
  start(port: number): Promise<void>;
  /** Whether this node can use Redis. */
  health(): Verdict;
  /** Whether players can reach this node. While that is unknown, `ok` is false and there is no `problem`. */
  reach(): Verdict;
  noteJoin(): void;
  /** The other nodes, by id. */
  peers(): ReadonlyMap<string, NodeEntry>;
  /** The parts of the setup in which some other node differs from this one. */
  differences(): SetupPart[];
  /** The digests of the passwords that let a player in: this node's, or if it has none, those of the others. */
  passwords(): string[];
  /** Whether this node, or any other, is for members only. */
  isMembersOnly(): boolean;
  /** Relays a WebSocket whose room is on another node. Returns false if this node must answer it. */
  passOn(request: IncomingMessage): boolean;
  passedSockets(): number;
  dropPassedSockets(): void;
  /** Whether a raid that is missing from the list of rooms may still be running, so that its players should retry. */
  mayBeUnlisted(raidId: string): Promise<boolean>;
  close(): Promise<void>;
}
