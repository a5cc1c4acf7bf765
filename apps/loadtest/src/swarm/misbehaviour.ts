import { Protocol } from "@colyseus/sdk";
import type { RaidLink } from "@matchblade/protocol/link";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { BotSocket } from "../network/bot-socket.ts";
import type { Random } from "../network/conditions.ts";
import type { Mischief } from "../plan/choices.ts";

/** A bot behaves for this long on each connection, so that the server first sees it as a player. */
const GOOD_TICKS = TICKS_PER_SECOND;
const MALFORMED_EVERY_TICKS = 4;
/** A thousand inputs a second. */
const FLOOD_INPUTS_PER_TICK = 50;
const MAX_UNSENT_BYTES = 256 * 1024;

function noise(length: number, random: Random): number[] {
  return Array.from({ length }, () => Math.floor(random() * 256));
}

const MALFORMED_FRAMES: ((random: Random) => number[])[] = [
  // An empty frame, and one with an unknown code.
  () => [],
  (random) => [31, ...noise(8, random)],
  // An input that is cut off inside a field, and one that names an unknown field.
  () => [Protocol.ROOM_INPUT_RELIABLE, 0x84, 1],
  () => [Protocol.ROOM_INPUT_RELIABLE, 0xbf, 1],
  // A message whose name is longer than the frame, a batch of inputs that is noise, and a message that is noise.
  () => [Protocol.ROOM_DATA, 0xbf, 0x72],
  (random) => [Protocol.ROOM_INPUT_UNRELIABLE, ...noise(9, random)],
  (random) => [Protocol.ROOM_DATA, ...noise(40, random)],
];

export interface MisbehaviourContext {
  link: RaidLink;
  socket: BotSocket;
  /** Sends this tick's input once more. */
  sendInput(): void;
  /** Ticks played on this connection. */
  ticks: number;
  random: Random;
}

/** Misbehaves for one tick, on top of ordinary play, and returns the number of bad frames sent. */
export function misbehave(mischief: Mischief, { link, socket, sendInput, ticks, random }: MisbehaviourContext): number {
  if (ticks < GOOD_TICKS || socket.bufferedBytes > MAX_UNSENT_BYTES) return 0;
  if (mischief === "not-reading") {
    socket.stopReading();
    // Fakes a patch, so that the link does not hang up on the silence before the server has reacted.
    if (ticks % TICKS_PER_SECOND === 0) link.room.onStateChange.invoke(link.state);
    return 0;
  }
  if (mischief === "flood") {
    for (let i = 0; i < FLOOD_INPUTS_PER_TICK; i++) sendInput();
    return FLOOD_INPUTS_PER_TICK;
  }
  if (ticks % MALFORMED_EVERY_TICKS !== 0) return 0;
  socket.send(Uint8Array.from(MALFORMED_FRAMES[Math.floor(random() * MALFORMED_FRAMES.length)](random)));
  return 1;
}
