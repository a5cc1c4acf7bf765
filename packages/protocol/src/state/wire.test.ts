import { Decoder, Encoder } from "@colyseus/schema";
import {
  blankInput,
  Control,
  createRaid,
  createRandom,
  EVENT_FIELDS,
  moveFighter,
  Outcome,
  randomPick,
  randomWhole,
  resolveRules,
  step,
  swapsInReach,
} from "@matchblade/sim";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BODY_FIELDS } from "./body.ts";
import { publishChecksum, takeVerdict } from "./checksum.ts";
import { packEvents, publishEvents, takeEvents, unpackEvents } from "./events.ts";
import { RaidReader } from "./read.ts";
import { RoomState } from "./room.ts";
import { RaidWriter } from "./write.ts";

const GAUGES = ["shards", "toughness", "soulfire", "form", "maxShards", "maxToughness", "maxSoulfire"];

function wire() {
  const [server, client] = [new RoomState(), new RoomState()];
  const [encoder, decoder] = [new Encoder(server), new Decoder(client)];
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  const patch = () => {
    const bytes = encoder.encode();
    decoder.decode(bytes);
    encoder.discardChanges();
    return bytes.length;
  };
  const lateJoiner = () => {
    const state = new RoomState();
    new Decoder(state).decode(encoder.encodeAll());
    return state;
  };
  return { server, client, patch, lateJoiner, writer: new RaidWriter(server) };
}

function newRaid(bossId: string, party: number, changes = {}) {
  const fighters = Array.from({ length: party }, () => ({ weapon: "axe" as const, control: Control.Human }));
  return createRaid({ seed: party, bossId, difficulty: "easy", fighters }, resolveRules(changes));
}

/** The simulation's own values for the fields that `view` has, rounded as the wire promises. */
function asShown(truth: any, view: any, key = ""): any {
  if (Array.isArray(truth)) return truth.map((entry, index) => asShown(entry, view[index] ?? {}));
  if (typeof truth === "object") {
    const exact = (name: string) => name === "form" && "seat" in truth;
    return Object.fromEntries(
      Object.keys(view).map((name) => [name, asShown(truth[name], view[name], exact(name) ? "" : name)]),
    );
  }
  if (typeof truth !== "number") return truth;
  if (key === "health" || key === "maxHealth") return Math.ceil(truth);
  return GAUGES.includes(key) ? Math.floor(truth) : Math.round(truth * 1000) / 1000 + 0;
}

function randomInput(random: any, raid: any, seat: number) {
  const pick = (max: number) => randomWhole(random, 0, max);
  const input = {
    ...blankInput(),
    moveX: pick(254) - 127,
    moveZ: pick(254) - 127,
    aim: pick(255),
    seenTick: raid.tick,
  };
  const charging = raid.tick % 60 > 45 ? 2 : 0;
  const [swap] = pick(9) === 0 ? swapsInReach(raid, raid.fighters[seat], raid.rules) : [];
  const { gems } = raid.board;
  const swapping = swap && {
    swapFrom: swap.from,
    swapTo: swap.to,
    swapFromGem: gems[swap.from],
    swapToGem: gems[swap.to],
  };
  return {
    ...input,
    ...swapping,
    buttons: charging | randomPick(random, [0, 0, 0, 0, 1, 4, 8, 16, 32]),
    lobTile: pick(gems.length - 1),
  };
}

test("through fights of every boss, party and board size, the decoded view and events are the simulation's", () => {
  const { server, client, patch, lateJoiner, writer } = wire();
  const [fresh, reusing] = [new RaidReader(), new RaidReader()];
  const random = createRandom(1);
  const seen = new Set<string>();
  const fights = [
    newRaid("brood", 4),
    newRaid("gardener", 1, { board: { width: 17, height: 11 } }),
    newRaid("charger", 3),
  ];
  for (const [index, raid] of fights.entries()) {
    writer.begin(`fight ${index}`, raid);
    while (raid.outcome === Outcome.Running && raid.tick < 900) {
      const events = step(raid, {
        commands: [],
        fighters: raid.fighters.map(({ seat }) => [randomInput(random, raid, seat)]),
      });
      writer.write(raid);
      publishEvents(server, events);
      publishChecksum(server);
      patch();
      const view = fresh.snapshot(client)!;
      expect(JSON.stringify(view)).toBe(JSON.stringify(asShown(raid, view)));
      expect(JSON.stringify(reusing.refresh(client))).toBe(JSON.stringify(view));
      expect(takeEvents(client)).toEqual(events);
      expect(takeVerdict(client)).toBe(true);
      if (raid.tick % 100 === 0) expect(new RaidReader().snapshot(lateJoiner())).toEqual(view);
      for (const [name, list] of Object.entries(view)) if (Array.isArray(list) && list.length > 0) seen.add(name);
      if (view.board.tiers.some(Boolean)) seen.add("tumors");
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(["bombs", "decorations", "items", "minions", "tumors", "warnings"]));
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
  expect(patch()).toBe(7);
  const after = reader.snapshot(client)!;
  expect(after.fighters[0].x - before.fighters[0].x).toBeCloseTo(1);
  expect(after.board).toBe(before.board);
});

test("the same events in two ticks arrive twice, in a quiet tick not at all, and never in a full state", () => {
  const { server, client, patch, lateJoiner } = wire();
  const passed = [{ kind: "passed", by: 1 } as const];
  const arrived = [passed, passed, [], passed].map((events) => {
    publishEvents(server, events);
    patch();
    return takeEvents(client);
  });
  expect(arrived).toEqual([passed, passed, [], passed]);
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
