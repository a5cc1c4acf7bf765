/** A made-up later release: this package's own code, over a simulation with more fields. */
import * as sim from "@matchblade/sim";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { madeUpRaid } from "../testing/made-up-raid.ts";
import { asSent, seenPart } from "../testing/seen.ts";
import { connect } from "../testing/wire.ts";
import type * as current from "./index.ts";
import * as currentReplay from "./replay/index.ts";

const field = (type: string, scale: number, initial: unknown) => ({ type, scale, initial, seen: true });
/** They come first, so that the fields after them move. */
const MORE = { luck: field("number", 100, -2), cursed: field("flag", 1, true), marks: field("numbers", 1, [7]) };
const FIELDS = Object.fromEntries(Object.entries(sim.FIELDS).map(([table, fields]) => [table, { ...MORE, ...fields }]));
const STEPS = [0, 1, 2, 3, 4];
const SETUP = { bossId: "first", laterBossIds: ["second"], difficulty: "hard", journey: "lesson" } as const;

let later: typeof current;
let laterReplay: typeof currentReplay;

beforeAll(async () => {
  vi.resetModules();
  vi.doMock("@matchblade/sim", () => ({ ...sim, FIELDS }));
  later = await import("./index.ts");
  laterReplay = await import("./replay/index.ts");
});

// Other test files share this worker's modules.
afterAll(() => {
  vi.doUnmock("@matchblade/sim");
  vi.resetModules();
});

test("a new number, flag or list on any table reaches a client with no edit to this package", () => {
  const server = new later.RoomState();
  const { client, patch } = connect(server);
  const [writer, reader] = [new later.RaidWriter(server), new later.RaidReader()];
  writer.begin("fight", madeUpRaid(0, FIELDS));
  for (const step of STEPS) {
    // Only the new fields of the board change here, and not its revision.
    const view = madeUpRaid(step, FIELDS);
    view.board = { ...madeUpRaid(0, FIELDS).board, luck: step, marks: [step] } as any;
    writer.write(view);
    patch();
    expect(reader.snapshot(client)).toEqual(asSent(view, FIELDS));
  }
});

test.for([
  { writtenBy: "later", readBy: "later" },
  { writtenBy: "later", readBy: "today's" },
  { writtenBy: "today's", readBy: "later" },
  { writtenBy: "today's", readBy: "today's" },
])("a chapter by $writtenBy code gives $readBy code each field that it knows", ({ writtenBy, readBy }) => {
  const [writing, reading] = [writtenBy, readBy].map((code) => (code === "later" ? laterReplay : currentReplay));
  // A route would name its bosses in place of the setup.
  const views = STEPS.map((step) => ({ ...madeUpRaid(step, FIELDS), route: [] }));
  const writer = new writing.ChapterWriter(views[0].tick);
  for (const view of views) {
    if (view !== views[0]) writer.play({ commands: [], fighters: [[{ ...sim.blankInput(), buttons: 255 }]] });
    writer.show(view, []);
  }
  const chapter = new reading.ChapterReader(reading.readBlocks(writer.close())[0]);
  const stored = (value: unknown, { initial }: any, [, name]: string[]) =>
    name in MORE && writtenBy !== "later" ? initial : value;
  for (const view of views) {
    expect(chapter.frameAt(view.tick, SETUP).view).toEqual(
      seenPart(view, readBy === "later" ? FIELDS : sim.FIELDS, stored),
    );
  }
  expect(chapter.inputsAt(views[1].tick).fighters[0]).toEqual([{ ...sim.blankInput(), buttons: 255 }]);
});
