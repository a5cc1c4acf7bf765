/** A made-up later release: this package's own code, over a simulation with more fields and more kinds of event. */
import { schema, t } from "@colyseus/schema";
import * as sim from "@matchblade/sim";
import { beforeAll, expect, test, vi } from "vitest";
import { madeUpRaid } from "../testing/made-up-raid.ts";
import { asSent, seenPart } from "../testing/seen.ts";
import { connect } from "../testing/wire.ts";
import * as current from "./index.ts";
import * as currentReplay from "./replay/index.ts";

const NEXT = current.PROTOCOL_VERSION + 1;
const field = (type: string, scale: number, initial: unknown) => ({ type, scale, initial, seen: true, since: NEXT });
/** They come first, so that the fields after them move. */
const MORE = { luck: field("number", 100, -2), cursed: field("flag", 1, true), marks: field("numbers", 1, [7]) };
const FIELDS = Object.fromEntries(Object.entries(sim.FIELDS).map(([table, fields]) => [table, { ...MORE, ...fields }]));
const STEPS = [0, 1, 2, 3, 4];
const SETUP = { bossId: "first", laterBossIds: ["second"], difficulty: "hard" } as const;

let later: typeof current;
let laterReplay: typeof currentReplay;

beforeAll(async () => {
  vi.resetModules();
  vi.doMock("@matchblade/sim", () => ({
    ...sim,
    FIELDS,
    EVENT_FIELDS: { ...sim.EVENT_FIELDS, fightBegan: [...sim.EVENT_FIELDS.fightBegan, "omen"], eclipse: ["a", "b"] },
  }));
  vi.doMock("./versions.ts", () => ({
    OLDEST_PROTOCOL_VERSION: 1,
    PROTOCOL_VERSION: NEXT,
    perProtocol: (build: any) => {
      const built: any[] = [];
      return (protocol: number) => (built[protocol] ??= build(protocol));
    },
  }));
  later = await import("./index.ts");
  laterReplay = await import("./replay/index.ts");
});

test("a new number, flag or list on any table reaches a client with no edit to this package", () => {
  const server = later.createRoomState(NEXT);
  const { client, patch } = connect(server);
  const [writer, reader] = [new later.RaidWriter(server), new later.RaidReader()];
  writer.begin("fight", madeUpRaid(0, FIELDS));
  for (const step of STEPS) {
    // Only the new fields of the board change here, and not its revision.
    const view = madeUpRaid(step, FIELDS);
    view.board = { ...madeUpRaid(0, FIELDS).board, luck: step, marks: [step] } as any;
    writer.write(view);
    patch();
    expect(reader.snapshot(client)).toEqual(asSent(view, NEXT, FIELDS));
  }
});

test("today's client skips a later server's fields, types and events, and its checksum holds", () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const Pact = schema({ name: t.string(), costs: t.array("number") });
  const LaterRoom = later.RoomState.extend({ motto: t.string(), omens: t.array(Pact), byName: t.map(Pact) });
  const server = new LaterRoom();
  const { client, patch, lateJoiner } = connect(server);
  const [writer, reader] = [new later.RaidWriter(server), new current.RaidReader()];
  const fightBegan = {
    kind: "fightBegan",
    ...Object.fromEntries(sim.EVENT_FIELDS.fightBegan.map((name) => [name, 1])),
  };
  const passed = { kind: "passed", by: 2 };
  writer.begin("fight", madeUpRaid(0, FIELDS));
  for (const step of STEPS) {
    const view = madeUpRaid(step, FIELDS);
    writer.write(view);
    server.motto = `Step ${step}`;
    server.omens.push(new Pact({ name: "haste", costs: [step, -1, 255] }));
    server.byName.set(`pact ${step}`, new Pact({ name: "frailty" }));
    later.publishEvents(server, [
      { kind: "eclipse", a: 2 ** 30, b: 3 },
      { ...fightBegan, omen: 99_999 },
      passed,
    ] as any);
    later.publishChecksum(server);
    patch();
    expect(reader.snapshot(client)).toEqual(asSent(view, NEXT));
    expect(new current.RaidReader().snapshot(lateJoiner())).toEqual(asSent(view, NEXT));
    expect(current.takeEvents(client)).toEqual([fightBegan, passed]);
    expect(current.takeVerdict(client)).toBe(true);
  }
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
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
  const stored = (value: unknown, { since, initial }: any) =>
    since === NEXT && writtenBy !== "later" ? initial : value;
  for (const view of views) {
    expect(chapter.frameAt(view.tick, SETUP).view).toEqual(
      seenPart(view, readBy === "later" ? FIELDS : sim.FIELDS, stored),
    );
  }
  expect(chapter.inputsAt(views[1].tick).fighters[0]).toEqual([{ ...sim.blankInput(), buttons: 255 }]);
});
