/**
 * Seeded bad input for the fuzz tests. Most of it is a valid request or frame with one thing wrong, since that reaches
 * the most code.
 */
import { PROTOCOL_VERSION } from "@matchblade/protocol";
import { createRandom, randomPick, randomWhole } from "@matchblade/sim";
import { httpRequest, INPUT, messageFrame } from "./raw-client.ts";

const WORDS = [
  "",
  "__proto__",
  "constructor",
  "toString",
  "raid",
  "sapper",
  "hard",
  "brood",
  "gauntlet",
  "daily",
  "match4",
  "..",
  "%",
  "%00",
  "%c0%af",
  "\u202e",
  "\ud800",
  "' OR 1=1 --",
  "<b>",
  "x".repeat(300),
];
const KEYS = [
  "ready",
  "name",
  "bossId",
  "difficulty",
  "bots",
  "mode",
  "pacts",
  "relic",
  "boss",
  "seat",
  "guestId",
  "text",
  "x",
  "z",
  "call",
  "scene",
  "token",
  "kind",
  "spectate",
  "queue",
  "avoid",
  "resume",
  "tab",
  "password",
  "loadTest",
  "__proto__",
];
const TYPES = [
  "ready",
  "rename",
  "choose",
  "kick",
  "unkick",
  "vote",
  "chat",
  "ping",
  "call",
  "pickRelic",
  "voteBoss",
  "stage",
  "__proto__",
  "constructor",
  "*",
];
const PATHS = [
  "matchmake/create/*",
  "matchmake/joinById/*",
  "matchmake/*/raid",
  "api/*",
  "api/raids/*",
  "api/replays/*",
  "api/leaderboard?boss=*&party=*&difficulty=*",
  "api/me?*",
  "assets/*",
  "admin/*",
  "admin/api/*",
  "metrics",
  "*/*",
];
const HEADERS = [
  "Host",
  "Origin",
  "X-Forwarded-For",
  "X-Load-Token",
  "Authorization",
  "Accept-Encoding",
  "Content-Type",
  "Content-Encoding",
  "Range",
  "If-None-Match",
];

export class Junk {
  private readonly random;

  constructor(seed: number) {
    this.random = createRandom(seed);
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return randomPick(this.random, choices);
  }

  upTo(max: number): number {
    return randomWhole(this.random, 0, max);
  }

  bytes(maxLength: number): number[] {
    return Array.from({ length: this.upTo(maxLength) }, () => this.upTo(255));
  }

  value(depth = 0): unknown {
    const kind = this.upTo(depth > 1 ? 2 : 4);
    if (kind === 0) return this.pick([null, true, false, -1, 0, 1, 3, 4, 0.5, 1e308, 2 ** 53]);
    if (kind < 3) return this.pick(WORDS);
    return kind === 3 ? [this.value(depth + 1)] : this.fields(depth + 1);
  }

  fields(depth = 0): object {
    return Object.fromEntries(
      Array.from({ length: this.upTo(depth ? 2 : 5) }, () => [this.pick(KEYS), this.value(depth + 1)]),
    );
  }

  message(): { type: string; payload: unknown } {
    return { type: this.pick(TYPES), payload: this.upTo(4) ? this.fields() : this.value() };
  }

  /**
   * A frame that the server can read, and so refuses without closing the socket: an input out of range, or a message of
   * the wrong shape.
   */
  refusedFrame(): ArrayLike<number> {
    if (this.upTo(1)) return messageFrame(this.pick(["kick", "ping", "__proto__"]), JSON.stringify([this.value(1)]));
    // Any moveZ, aim or buttons, and then a moveX of −128, which is out of range.
    return [INPUT, 0x81 + this.upTo(2), this.upTo(255), 0x80, 0x80];
  }

  brokenFrame(): ArrayLike<number> {
    const { type, payload } = this.message();
    if (this.upTo(2) === 0) return messageFrame(type, JSON.stringify({ payload }).slice(0, -1 - this.upTo(8)));
    return [this.pick([13, 20, 21, 19 | 0x80, 20 | 0x80, 14, 15, 0, 255]), ...this.bytes(40)];
  }

  request(): string | Uint8Array {
    if (this.upTo(19) === 0) return Buffer.from([0, ...this.bytes(60), 13, 10, 13, 10]);
    const path = this.pick(PATHS).replaceAll("*", () => this.pick(WORDS).toWellFormed());
    const headers = { "Content-Type": "application/json", [this.pick(HEADERS)]: this.pick(WORDS).toWellFormed() };
    if (this.upTo(9) === 0) Object.assign(headers, { Connection: "Upgrade", Upgrade: "websocket" });
    const json = JSON.stringify({ version: PROTOCOL_VERSION, ...this.fields() });
    const isPost = path.startsWith("matchmake") || this.upTo(5) === 0;
    return httpRequest(
      `${isPost ? "POST" : "GET"} /${path}`,
      headers,
      isPost ? json.slice(0, this.upTo(3) ? undefined : this.upTo(30)) : "",
    );
  }
}
