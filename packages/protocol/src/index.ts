export * from "./failures.ts";
export * from "./input.ts";
export * from "./joining.ts";
export * from "./messages.ts";
export * from "./pictures.ts";
export * from "./recovery-codes.ts";
export * from "./sentences.ts";
export * from "./short-patches.ts";
export * from "./state/body.ts";
export * from "./state/checksum.ts";
export { ATTACK_TICKS, PLACE_BITS } from "./state/columns.ts";
export * from "./state/events.ts";
export * from "./state/raid.ts";
export { RaidReader } from "./state/read.ts";
export * from "./state/room.ts";
export * from "./state/write.ts";
export * from "./text.ts";
export {
  IDLE_PROTOCOL_VERSION,
  OLDEST_PROTOCOL_VERSION,
  PARTY_PROTOCOL_VERSION,
  PROTOCOL_VERSION,
} from "./versions.ts";
