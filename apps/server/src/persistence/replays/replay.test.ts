import { randomBytes } from "node:crypto";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import {
  ChapterReader,
  ChapterWriter,
  MAX_REPLAY_BYTES,
  type Replay,
  ReplayError,
  readBlocks,
  readReplay,
  writeReplay,
} from "@matchblade/protocol/replay";
import {
  Control,
  createRandom,
  defaultRules,
  EVENT_FIELDS,
  Outcome,
  type Raid,
  randomWhole,
  resolveRules,
  type StepInputs,
  step,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { runMatchblade, tempFolder } from "@matchblade/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { newRaid, restlessInputs } from "../../../testing/recovery/fights.ts";
import { botsOf } from "../../../testing/recovery/played.ts";
import { openCredits } from "../results/credits.ts";
import { rankingOf } from "../results/ranking.ts";
import { describeResult } from "../results/summary.ts";
import { SIM_VERSION_TEXT } from "../running-raids/checkpoint.ts";
import { InputLog, readInputLog } from "../running-raids/input-log.ts";
import { encodeChapters } from "./replay-encoder.ts";
import { verifyReplay } from "./verify.ts";

/** Plays a raid as a server would, and keeps what is needed to write its file. */
async function record(
  create: () => Raid,
  ticks: number,
  thinker = (raid: Raid) => (): StepInputs => restlessInputs(raid),
  watch?: (raid: Raid) => void,
) {
  const raid = create();
  const think = thinker(raid);
  const inputLog = new InputLog();
  while (raid.tick < ticks && raid.outcome === Outcome.Running) {
    const inputs = think();
    step(raid, inputs);
    inputLog.record(inputs);
    watch?.(raid);
  }
  const seats = raid.fighters.map(({ seat }) => ({ guestId: `${seat}`, name: `<b>Ñ${seat}🙂` }));
  const label = { raidId: "RAID", loadTest: false };
  const { summary, origin } = describeResult("id", label, raid, rankingOf(raid), openCredits(raid, seats));
  const header = { summary, simVersions: [SIM_VERSION_TEXT], ...JSON.parse(origin) };
  const encoded = await encodeChapters(create(), inputLog.copyFrom(0));
  return { header, encoded, inputLog: inputLog.copyFrom(0), file: writeReplay(header, [encoded]) };
}

/** The simulation's state holds more than its view. This keeps the part that has the shape of `shape`. */
function partLike(shape: any, whole: any): unknown {
  if (Array.isArray(shape)) return whole.map((entry: unknown, index: number) => partLike(shape[index], entry));
  if (typeof shape === "object")
    return Object.fromEntries(Object.keys(shape).map((key) => [key, partLike(shape[key], whole[key])]));
  return typeof whole === "number" ? Math.round(whole * 1000) / 1000 + 0 : whole;
}

test.each(["gardener", "charger", "brood"])(
  "five minutes of four players against the %s take under 300 KB, and show what was played",
  async (bossId) => {
    // Nobody falls and the boss lasts, so that all four fight for the whole time.
    const rules = resolveRules({
      bosses: { [bossId]: { heart: 999, enrageTicks: 9000 } },
      difficulty: { normal: { damage: 0.1 } },
    });
    const fighters = Array.from({ length: 4 }, () => ({ control: Control.Human }));
    const create = () => newRaid({ bossId, difficulty: "normal", fighters }, rules);
    const samples: Raid[] = [];
    const { file } = await record(create, 300 * TICKS_PER_SECOND, botsOf, (raid) => {
      if (raid.tick % 37 === 0 || raid.tick % 600 <= 1)
        samples.push(structuredClone({ ...raid, rules: undefined, ownRules: undefined, roster: undefined } as never));
    });

    const replay = readReplay(file);
    expect(replay.ticks).toBe(6000);
    expect(file.length).toBeLessThan(300_000);
    for (const played of samples.toReversed()) {
      const { view, events } = replay.frameAt(played.tick);
      expect(view).toEqual(partLike(view, played));
      expect(events).toEqual(played.events);
    }
  },
);

test("a gauntlet's replay shows each fight's own boss, and verifies", async () => {
  const bosses = Object.fromEntries(Object.keys(defaultRules.bosses).map((id) => [id, { heart: 4 }]));
  const rules = resolveRules({ bosses, gauntlet: { draftTicks: 20 } });
  const shown: string[] = [];
  const create = () => newRaid({ gauntlet: true }, rules);
  const { file, header } = await record(create, 6000, botsOf, (raid) => shown.push(raid.bossId));
  const replay = readReplay(file);
  expect(header.summary.fights).toHaveLength(3);
  expect(shown.map((_, index) => replay.frameAt(index + 1).view.bossId)).toEqual(shown);
  expect(verifyReplay(replay)).toMatchObject({ verified: true });
});

const LASTING = resolveRules({ bosses: { practice: { heart: 900 } } });

describe("a short raid's file", () => {
  let short: Awaited<ReturnType<typeof record>>;
  beforeAll(async () => {
    short = await record(() => newRaid({ bossId: "practice" }, LASTING), 700);
  });

  const repacked = (change: (header: any) => unknown, encoded = short.encoded): Uint8Array => {
    const header = structuredClone(short.header);
    change(header);
    return writeReplay(header, [encoded]);
  };
  const watchAll = (replay: Replay) => [0, 300, 650, 700].map((tick) => replay.frameAt(tick));

  test("verifies, and gives its first and last frame for ticks outside it", () => {
    const replay = readReplay(short.file);
    expect(verifyReplay(replay)).toMatchObject({ verified: true, ticks: 700 });
    expect([-5, 0.5, 9999].map((tick) => replay.frameAt(tick).view.tick)).toEqual([0, 0, 700]);
  });

  test.each<[string, (header: any) => unknown]>([
    ["seed", (header) => header.setup.seed++],
    ["rules", (header) => (header.rules.bosses.practice.heart += 1)],
    ["ending", (header) => (header.summary.ending = "victory")],
    ["figures", (header) => header.summary.fighters[0].heartDamage++],
    ["difficulty", (header) => (header.summary.difficulty = "hard")],
    ["fights", (header) => header.summary.fights.push(header.summary.fights[0])],
    ["relics", (header) => (header.summary.fighters[0].relics = ["none"])],
    ["length", (header) => header.summary.ticks++],
    ["last state", (header) => (header.stateHash = "0")],
  ])("fails to verify with its %s altered and its checksums made right", (_, change) => {
    expect(verifyReplay(readReplay(repacked(change))).verified).toBe(false);
  });

  test("is read in more chapters than the longest fight has seconds", () => {
    const raid = newRaid({ bossId: "practice" }, LASTING);
    const chapters = [...readInputLog(short.inputLog)].flatMap((inputs) => {
      const writer = new ChapterWriter(raid.tick);
      writer.show(raid, []);
      const empty = writer.close();
      writer.play(inputs);
      writer.show(raid, step(raid, inputs));
      return [empty, empty, empty, empty, writer.close()];
    });
    expect(chapters.length).toBeGreaterThan(65_535 / TICKS_PER_SECOND);
    expect(watchAll(readReplay(writeReplay(short.header, chapters)))).toEqual(watchAll(readReplay(short.file)));
  });

  test("fails to verify with another raid's picture over its inputs", async () => {
    const encoded = await encodeChapters(newRaid({ bossId: "practice", seed: 8 }, LASTING), short.inputLog);
    expect(verifyReplay(readReplay(repacked(() => {}, encoded))).message).toMatch(/altered: what it shows at tick 0/);
  });

  test("from another simulation, with other settings, is watched all the same", () => {
    const replay = readReplay(
      repacked((header) => {
        header.simVersions = ["0"];
        header.rules.removedSince = { size: 1 };
        delete header.rules.movement;
      }),
    );
    expect(watchAll(replay)).toEqual(watchAll(readReplay(short.file)));
    expect(replay.rules.movement).toEqual(defaultRules.movement);
    expect(verifyReplay(replay)).toMatchObject({ verified: false, problem: "versions differ" });
  });

  test("is refused when cut anywhere, or with any byte changed", () => {
    for (let length = 1; length < short.file.length; length++) {
      expect(() => readReplay(short.file.subarray(0, length))).toThrow(/cut off/);
    }
    for (let index = 0; index < short.file.length; index += index < 40 ? 1 : 7) {
      expect(() => readReplay(short.file.with(index, short.file[index] ^ 0x10))).toThrow(ReplayError);
    }
    expect(() => readReplay(short.file.with(8, 99))).toThrow(/format 99.*Update/);
    expect(() => readReplay(new TextEncoder().encode("<!doctype html>"))).toThrow(/not a Matchblade replay/);
  });

  /** A chapter of 600 ticks around any content, with a true checksum. */
  function forgedChapter(content: Uint8Array, claimedBytes = content.length): Uint8Array {
    const block = Buffer.concat([Buffer.alloc(19), deflateRawSync(content)]);
    block.writeUInt8(1, 4);
    block.writeUInt16LE(600, 9);
    block.writeUInt32LE(claimedBytes, 11);
    block.writeUInt32LE(block.length - 19, 15);
    block.writeUInt32LE(crc32(block.subarray(4)));
    return block;
  }

  /** The writer would leave these out. */
  function forgedFile(...chapters: Uint8Array[]): Uint8Array {
    const content = JSON.stringify({ ...short.header, chapters: chapters.length });
    const block = Buffer.from(forgedChapter(Buffer.from(content)));
    block.writeUInt8(0, 4);
    block.writeUInt16LE(0, 9);
    block.writeUInt32LE(crc32(block.subarray(4)));
    return Buffer.concat([short.file.subarray(0, 10), block, ...chapters]);
  }

  test("that would unpack to too much in all is refused before any of it is unpacked", () => {
    const chapter = forgedChapter(Buffer.alloc(2e6));
    expect(() => readReplay(forgedFile(...Array(1400).fill(chapter)))).toThrow(/unpacks to more than any raid/);
  });

  test("is written without the chapters that are damaged, or past what a reader takes", () => {
    const filler = (content: Uint8Array) => {
      const block = Buffer.from(forgedChapter(content));
      block.writeUInt32LE(700, 5);
      block.writeUInt16LE(0, 9);
      block.writeUInt32LE(crc32(block.subarray(4)));
      return block;
    };
    const [large, compact] = [filler(randomBytes(500_000)), filler(Buffer.alloc(2e6))];
    for (const rest of [Array(40).fill(large), Array(40).fill(compact), [large.subarray(1)]]) {
      expect(readReplay(writeReplay(short.header, [short.encoded, ...rest])).frameAt(650).view.tick).toBe(650);
    }
  });

  test("has shorter chapters where a raid is too crowded for a reader to take 30 seconds at once", () => {
    const raid = newRaid();
    const event = { kind: Object.keys(EVENT_FIELDS)[0] };
    const writer = new ChapterWriter(0);
    writer.show(raid, []);
    while (!writer.isFull) {
      writer.play(restlessInputs(raid));
      writer.show(raid, Array(500).fill(event));
    }
    expect(writer.ticks).toBeLessThan(200);
    expect(new ChapterReader(readBlocks(writer.close())[0]).frameAt(1, raid.setup).events).toHaveLength(500);
  });

  test("whose chapter unpacks to far more than it says, or lists endless tracks, is refused", () => {
    const open = (chapter: Uint8Array) => () => readReplay(forgedFile(chapter)).frameAt(1);
    expect(open(forgedChapter(Buffer.alloc(50e6)))).toThrow(/too large/);
    expect(open(forgedChapter(Buffer.alloc(50e6), 100))).toThrow(/cannot be unpacked/);
    const columns = Object.fromEntries([..."abcdefghi"].map((name) => [name, 1]));
    const legend = JSON.stringify({ tables: [{ name: "t", slots: 1024, columns }], events: [], commands: [] });
    const counted = Buffer.concat([
      Buffer.from([128 + (legend.length % 128), legend.length >> 7]),
      Buffer.from(legend),
    ]);
    expect(open(forgedChapter(counted))).toThrow(/more than any raid can/);
  });

  test("with junk inside a true checksum is shown or refused, and never throws anything else", () => {
    const content = inflateRawSync(readBlocks(short.encoded)[0].deflated);
    const random = createRandom(1);
    let refusals = 0;
    for (let round = 0; round < 150; round++) {
      const junk = content.with(randomWhole(random, 0, content.length - 1), randomWhole(random, 0, 255));
      try {
        watchAll(readReplay(repacked(() => {}, forgedChapter(junk))));
      } catch (error) {
        expect(error).toBeInstanceOf(ReplayError);
        refusals++;
      }
    }
    expect(refusals).toBeGreaterThan(10);
    expect(refusals).toBeLessThan(140);
  });

  test("`replay verify` exits 0 for it, 1 if it was altered, and 2 for what is no replay", async () => {
    const path = join(tempFolder(), "my raid.mbreplay");
    const verify = async (content: Uint8Array, size = content.length) => {
      writeFileSync(path, content);
      truncateSync(path, size);
      const { code, stdout } = await runMatchblade(["replay", "verify", path, "--json"]);
      return { code, ...JSON.parse(stdout) };
    };
    expect(await verify(short.file)).toMatchObject({ code: 0, verified: true, ticks: 700 });
    expect(await verify(repacked((header) => header.setup.seed++))).toMatchObject({ code: 1, problem: "altered" });
    expect(await verify(short.file, MAX_REPLAY_BYTES + 1)).toMatchObject({
      code: 2,
      message: expect.stringContaining("too large"),
    });
  });
});
