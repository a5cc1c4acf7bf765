import { Protocol } from "@colyseus/sdk";
import type { RaidLink } from "@matchblade/protocol/link";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { BotSocket } from "../network/bot-socket.ts";
import type { Chance } from "../network/conditions.ts";
import type { Mischief } from "./choices.ts";

/** A bot behaves for this long on each connection, so that the server first sees it as a player. */
const GOOD_BEATS = TICKS_PER_SECOND;
const MALFORMED_EVERY_BEATS = 4;
/** A thousand inputs a second. */
const FLOOD_INPUTS_PER_BEAT = 50;
const MAX_UNSENT_BYTES = 256 * 1024;

function noise(length: number, chance: Chance): number[] {
  return Array.from({ length }, () => Math.floor(chance() * 256));
}

const MALFORMED_FRAMES: ((chance: Chance) => number[])[] = [
  // Empty; then a code that the protocol lacks.
  () => [],
  (chance) => [31, ...noise(8, chance)],
  // An input that is cut off inside a field; then one that names no field.
  () => [Protocol.ROOM_INPUT_RELIABLE, 0x84, 1],
  () => [Protocol.ROOM_INPUT_RELIABLE, 0xbf, 1],
  // A message whose name is longer than the frame; then a batch of inputs that is not there.
  () => [Protocol.ROOM_DATA, 0xbf, 0x72],
  (chance) => [Protocol.ROOM_INPUT_UNRELIABLE, ...noise(9, chance)],
  (chance) => [Protocol.ROOM_DATA, ...noise(40, chance)],
];

export interface Misdeed {
  link: RaidLink;
  socket: BotSocket;
  /** Sends this beat's input once more. */
  sendInput(): void;
  /** Beats of play on this connection. */
  beats: number;
  chance: Chance;
}

/** Does one beat's worth of mischief on top of ordinary play, and gives the number of bad frames sent. */
export function misbehave(mischief: Mischief, { link, socket, sendInput, beats, chance }: Misdeed): number {
  if (beats < GOOD_BEATS || socket.bufferedBytes > MAX_UNSENT_BYTES) return 0;
  if (mischief === "not-reading") {
    socket.stopReading();
    // The link would give up on the silence first, and the point is to see what the server does.
    if (beats % TICKS_PER_SECOND === 0) link.room.onStateChange.invoke(link.state);
    return 0;
  }
  if (mischief === "flood") {
    for (let i = 0; i < FLOOD_INPUTS_PER_BEAT; i++) sendInput();
    return FLOOD_INPUTS_PER_BEAT;
  }
  if (beats % MALFORMED_EVERY_BEATS !== 0) return 0;
  socket.send(Uint8Array.from(MALFORMED_FRAMES[Math.floor(chance() * MALFORMED_FRAMES.length)](chance)));
  return 1;
}
