import {
  Control,
  createRaid,
  createRandom,
  EVENT_FIELDS,
  moveFighter,
  Outcome,
  randomPick,
  resolveRules,
  step,
} from "@matchblade/sim";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { madeUpRaid } from "../../testing/made-up-raid.ts";
import { randomInput } from "../../testing/random-input.ts";
import { asSent } from "../../testing/seen.ts";
import { connect } from "../../testing/wire.ts";
import { BODY_FIELDS } from "./body.ts";
import { publishChecksum, takeVerdict } from "./checksum.ts";
import { packEvents, publishEvents, takeEvents, unpackEvents } from "./events.ts";
import { RaidReader } from "./read.ts";
import { RoomState } from "./room.ts";
import { RaidWriter } from "./write.ts";

function wire() {
  const server = new RoomState();
  return { server, ...connect(server), writer: new RaidWriter(server) };
}

function newRaid(bossId: string, party: number, rules = resolveRules({}), laterBossIds?: string[]) {
  const fighters = Array.from({ length: party }, () => ({ control: Control.Human }));
  return createRaid({ seed: party, bossId, laterBossIds, difficulty: "easy", fighters }, rules);
}

test("every seen field reaches the client", () => {
  const { client, patch, writer } = wire();
  const reader = new RaidReader();
  writer.begin("fight", madeUpRaid(0));
  for (let step = 0; step < 8; step++) {
    writer.write(madeUpRaid(step));
    patch();
    expect(reader.snapshot(client)).toEqual(asSent(madeUpRaid(step)));
  }
});

test("the view and the events are the simulation's through whole raids", () => {
  const { server, client, decoder, patch, lateJoiner, writer } = wire();
  const [fresh, reusing, following] = [new RaidReader(), new RaidReader(), new RaidReader()];
  decoder.triggerChanges = (changes) => following.refresh(client, changes);
  const random = createRandom(1);
  const raids = [
    newRaid("brood", 4),
    newRaid("gardener", 1, resolveRules({ board: { width: 17, height: 11 } })),
    newRaid("charger", 3),
  ];
  for (const [index, raid] of raids.entries()) {
    writer.begin(`raid ${index}`, raid);
    while (raid.outcome === Outcome.Running && raid.tick < 600) {
      const events = step(raid, {
        commands: [],
        fighters: raid.fighters.map(({ seat }) => [randomInput(random, raid, seat)]),
      });
      writer.write(raid);
      publishEvents(server, events);
      publishChecksum(server);
      patch();
      const expected = asSent(raid);
      expect(fresh.snapshot(client)).toEqual(expected);
      expect(JSON.stringify(reusing.refresh(client))).toBe(JSON.stringify(fresh.refresh(client)));
      expect(JSON.stringify(following.refresh(client, []))).toBe(JSON.stringify(fresh.refresh(client)));
      expect(takeEvents(client)).toEqual(events);
      expect(takeVerdict(client)).toBe(true);
      if (raid.tick % 100 === 0) expect(new RaidReader().snapshot(lateJoiner())).toEqual(expected);
    }
  }
});

test("a list stays whole through any changes, however many come in one patch, and takes a bounded number of rows", async () => {
  const { server, client, decoder, patch, lateJoiner, writer } = wire();
  const reader = new RaidReader();
  decoder.triggerChanges = (changes) => reader.refresh(client, changes);
  const ids = fc.uniqueArray(fc.nat(7), { maxLength: 6 });
  const writes = fc.array(
    fc.oneof(
      ids,
      ids.map((list) => list.sort()),
    ),
    { maxLength: 3 },
  );
  const view = madeUpRaid(0);
  const [bomb] = view.bombs;
  const warn = vi.spyOn(console, "warn");
  const [clients, rows] = [[client], new Set()];
  writer.begin("fight", view);
  for (const [count, lists] of (await fc.sample(writes, { seed: 1, numRuns: 1000 })).entries()) {
    for (const ids of lists) {
      writer.write(Object.assign(view, { bombs: ids.map((id) => ({ ...bomb, id, tile: count % 3 })) }));
      for (const row of server.raid.bombs) rows.add(row);
    }
    publishChecksum(server);
    patch();
    expect(reader.refresh(client, [])!.bombs).toEqual(view.bombs);
    expect(clients.map(takeVerdict)).not.toContain(false);
    if (count % 100 === 10) clients.push(lateJoiner());
  }
  expect(rows.size).toBeLessThan(120);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test("a warning that moves while it lasts is followed", () => {
  const { client, patch, writer } = wire();
  const [reader, view] = [new RaidReader(), madeUpRaid(0)];
  writer.begin("fight", view);
  for (const x of [1.5, 2.25]) {
    view.warnings[0].x = x;
    writer.write(view);
    patch();
    expect(reader.snapshot(client)!.warnings[0].x).toBe(x);
  }
});

test("the wire follows a run from one boss to the next", () => {
  const { client, patch, writer } = wire();
  const reader = new RaidReader();
  const raid = newRaid("gardener", 2, undefined, ["brood", "charger"]);
  const bosses = new Set<string>();
  writer.begin("run", raid);
  while (raid.outcome === Outcome.Running && raid.tick < 2000) {
    if (raid.tick % 5 === 4) raid.boss.heart = 0;
    step(raid, { commands: [], fighters: [] });
    writer.write(raid);
    patch();
    const view = reader.snapshot(client)!;
    expect(view).toEqual(asSent(raid));
    bosses.add(`${view.fight} ${view.bossId}`);
  }
  expect([...bosses]).toEqual(["0 gardener", "1 brood", "2 charger"]);
});

test("snapshots stay as they were and share an unchanged board, and an unchanged raid sends nothing", () => {
  const { client, patch, writer } = wire();
  const reader = new RaidReader();
  expect(reader.snapshot(client)).toBeUndefined();
  const raid = newRaid("gardener", 2);
  writer.begin("fight", raid);
  patch();
  const before = reader.snapshot(client)!;
  writer.write(raid);
  expect(patch()).toBe(0);
  raid.fighters[0].x += 1;
  writer.write(raid);
  expect(patch()).toBe(5);
  const after = reader.snapshot(client)!;
  expect(after.fighters[0].x - before.fighters[0].x).toBeCloseTo(1);
  expect(after.board).toBe(before.board);
});

test("a calm that stretches costs no bytes but the tick's", () => {
  const { client, patch, lateJoiner, writer } = wire();
  const raid = newRaid("gardener", 1);
  writer.begin("fight", raid);
  const { calmEndTick } = raid.turn;
  const sizes = [];
  while (raid.tick < raid.turn.calmEndTick) {
    step(raid, { commands: [], fighters: [] });
    writer.write(raid);
    sizes.push(patch());
    for (const state of [client, lateJoiner()]) expect(new RaidReader().snapshot(state)).toEqual(asSent(raid));
  }
  expect(raid.turn.calmEndTick).toBe(calmEndTick + raid.rules.turns.stretchTicks);
  expect(sizes.filter((bytes) => bytes > 3).length).toBeLessThan(sizes.length / 10);
});

test("the same events in two ticks arrive twice, in a quiet tick not at all, and never in a full state", () => {
  const { server, client, patch, lateJoiner } = wire();
  const setUp = [{ kind: "setUp", by: 1 } as const];
  const arrived = [setUp, setUp, [], setUp].map((events) => {
    publishEvents(server, events);
    patch();
    return takeEvents(client);
  });
  expect(arrived).toEqual([setUp, setUp, [], setUp]);
  expect(takeEvents(lateJoiner())).toEqual([]);
});

test("every kind of event survives with any values", () => {
  const value = fc.oneof(fc.nat(5), fc.nat(200), fc.nat(70_000), fc.nat(2 ** 31 - 1));
  const event = fc.oneof(
    ...Object.entries(EVENT_FIELDS).map(([kind, fields]) =>
      fc.record({ kind: fc.constant(kind), ...Object.fromEntries(fields.map((field) => [field, value])) }),
    ),
  );
  return fc.assert(
    fc.property(fc.array(event), (events: any) => {
      expect(unpackEvents(Buffer.from(packEvents(events)).toString())).toEqual(events);
    }),
    { seed: 1 },
  );
});

test("a corrupted copy fails the checksum", () => {
  const { server, client, patch, writer } = wire();
  writer.begin("fight", newRaid("gardener", 2));
  patch();
  expect(takeVerdict(client)).toBeUndefined();
  client.raid.board.gems[3] ^= 1;
  publishChecksum(server);
  patch();
  expect(takeVerdict(client)).toBe(false);
});

test("one movement step on the decoded body lands exactly where the server's does", () => {
  const { client, patch, writer } = wire();
  const raid = newRaid("practice", 2);
  const random = createRandom(2);
  writer.begin("fight", raid);
  patch();
  for (let tick = 0; tick < 200; tick++) {
    const input = { ...randomInput(random, raid, 1), swapFrom: -1, buttons: randomPick(random, [0, 0, 0, 4, 8]) };
    const view = new RaidReader().snapshot(client)!;
    const predicted: any = Object.fromEntries(BODY_FIELDS.map((field) => [field, view.fighters[1][field]]));
    const truth = structuredClone({ ...raid.fighters[1] });
    moveFighter(predicted, input, view, raid.rules);
    moveFighter(truth, input, raid, raid.rules);
    for (const field of BODY_FIELDS) expect(+predicted[field] + 0).toBe(+truth[field] + 0);
    step(raid, { commands: [], fighters: [undefined, [input]] });
    writer.write(raid);
    patch();
  }
});
