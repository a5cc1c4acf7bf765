import { Control, NO_TILE } from "@matchblade/sim";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeRecord, encodeRecord } from "../database/record-codec.ts";
import { InputLog, readInputLog } from "./input-log.ts";
import { joinPieces, packPieces, unpackPieces } from "./rows.ts";

/** Often the usual value, so that the log's short forms are used too. */
const field = (usual: number, min: number, max: number) => fc.oneof(fc.constant(usual), fc.integer({ min, max }));

const input = fc.record({
  moveX: field(0, -127, 127),
  moveZ: field(0, -127, 127),
  aim: field(0, 0, 255),
  buttons: field(0, 0, 255),
  lobTile: field(NO_TILE, NO_TILE, 32_767),
  swapFrom: field(NO_TILE, NO_TILE, 32_767),
  swapTo: field(NO_TILE, NO_TILE, 32_767),
  swapFromGem: field(0, 0, 255),
  swapToGem: field(0, 0, 255),
  seenTick: field(0, 0, 65_535),
});

const tick = fc.record({
  commands: fc.subarray([
    { kind: "addedLater", seat: 1, choice: "新" } as never,
    { kind: "vote", seat: 0, boss: 2 } as const,
    { kind: "control", seat: 3, control: Control.StandIn } as const,
  ]),
  fighters: fc.array(fc.array(input, { maxLength: 7 }), { minLength: 4, maxLength: 4 }),
});

test("an input log gives back any well-formed inputs exactly, also after it was cleared", async () => {
  const inputLog = new InputLog();
  await fc.assert(
    fc.property(fc.array(tick, { maxLength: 40, size: "max" }), (ticks) => {
      inputLog.clear();
      for (const inputs of ticks) inputLog.record(inputs);
      expect([...readInputLog(inputLog.copyFrom(0))]).toEqual(ticks);
    }),
    { seed: 1 },
  );
});

test("pieces that overlap are joined once, and nothing after a gap is used", () => {
  const piece = (offset: number, ...bytes: number[]) => ({
    id: "a",
    epoch: 1,
    fromTick: 0,
    offset,
    bytes: Uint8Array.from(bytes),
  });
  const stored = packPieces([piece(0, 1, 2), piece(0, 1, 2, 10), piece(1, 2), piece(3, 4), piece(5, 6)]);
  expect([...joinPieces(unpackPieces(stored))]).toEqual([1, 2, 10, 4]);
});

test("a stored record notices any changed byte and any cut", () => {
  const record = encodeRecord("a checkpoint");
  expect(decodeRecord(record, "record").toString()).toBe("a checkpoint");
  for (let index = 0; index < record.length; index++) {
    expect(() => decodeRecord(record.subarray(0, index), "record")).toThrow(/torn or corrupt/);
    expect(() => decodeRecord(record.with(index, record[index] ^ 1), "record")).toThrow(/torn or corrupt/);
  }
});
