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
  /** Of Redis. */
  health(): Verdict;
  /** Whether players are known to be able to get to this node. Until it has found out, there is no `problem`. */
  reach(): Verdict;
  noteJoin(): void;
  /** The other nodes, by id. */
  peers(): ReadonlyMap<string, NodeEntry>;
  /** In what some other node differs from this one. */
  differences(): SetupPart[];
  /** The digests of the passwords that let a player in: this node's, or if it has none, those of the others. */
  passwords(): string[];
  /** Takes a WebSocket that is not for this node's rooms, and says whether it did. */
  passOn(request: IncomingMessage): boolean;
  passedSockets(): number;
  dropPassedSockets(): void;
  /** Whether a raid that is not on the list of rooms may be alive all the same, so that its players should try again. */
  mayBeUnlisted(raidId: string): Promise<boolean>;
  close(): Promise<void>;
}
