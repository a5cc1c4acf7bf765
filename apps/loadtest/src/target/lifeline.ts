import { fetchServerInfo, type ServerAccess } from "@matchblade/protocol/link";
import { type Cause, causeOf } from "./causes.ts";

const NO_SERVER: readonly Cause[] = ["refused", "unknownHost", "timedOut", "reset", "gateway", "unreachable"];

/** Tells a server that has died for good from one that is restarting, or that refuses every bot. */
export class Lifeline {
  readonly #access: ServerAccess;
  readonly #patienceSeconds: number;
  /** How long it is since any bot was connected. */
  silentSeconds = 0;

  constructor(access: ServerAccess, patienceSeconds: number) {
    this.#access = access;
    this.#patienceSeconds = Math.ceil(patienceSeconds);
  }

  /** Call once a second. Gives true when the patience has run out and the server still does not answer. */
  async isGoneAfter(hasBots: boolean): Promise<boolean> {
    this.silentSeconds = hasBots ? 0 : this.silentSeconds + 1;
    return this.silentSeconds % this.#patienceSeconds === 0 && this.isGone();
  }

  async isGone(): Promise<boolean> {
    if (this.silentSeconds === 0) return false;
    const cause = await fetchServerInfo(this.#access).then(() => undefined, causeOf);
    return cause !== undefined && NO_SERVER.includes(cause) && this.silentSeconds > 0;
  }
}
