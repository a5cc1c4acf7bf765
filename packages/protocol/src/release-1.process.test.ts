import { readFileSync } from "node:fs";
import { Encoder } from "@colyseus/schema";
import { Control, classicRules, createRaid, createRandom, FIELDS, Outcome, step } from "@matchblade/sim";
import { release1 } from "@matchblade/testing";
import { beforeAll, expect, test } from "vitest";
import { describeWire, recordedWire } from "../testing/describe-wire.ts";
import { madeUpRaid } from "../testing/made-up-raid.ts";
import { randomInput } from "../testing/random-input.ts";
import { seenPart } from "../testing/seen.ts";
import * as current from "./index.ts";
import { withCurrentRules } from "./link/current-rules.ts";
import { ChapterReader, readBlocks } from "./replay/index.ts";

let old: any;

beforeAll(async () => {
  const folder = `${await release1()}/packages`;
  const messages = readFileSync(`${folder}/protocol/src/messages.ts`, "utf8").split("interface ServerMessages")[1];
  old = {
    protocol: await import(`${folder}/protocol/src/index.ts`),
    validation: await import(`${folder}/protocol/src/validation.ts`),
    replay: await import(`${folder}/protocol/src/replay/index.ts`),
    sim: await import(`${folder}/sim/src/index.ts`),
    schemaLibrary: await import(`${folder}/protocol/node_modules/@colyseus/schema/build/index.mjs`),
    serverMessages: messages.split("\n}")[0].match(/(?<=^ {2})\w+(?=:)/gm),
  };
});

test("the record of protocol 1 is what release 1's own code sends", () => {
  const state = new old.protocol.RoomState();
  state.seats.push(new old.protocol.SeatState());
  state.results.push(new old.protocol.ResultState());
  expect(describeWire({ ...old, state })).toEqual(recordedWire(1));
});

test.for(["brood", "gardener", "charger"])(
  "a classic raid on %s is sent byte for byte as release 1 sent it",
  (bossId) => {
    const [ours, theirs] = [
      [current, current.createRoomState(1), Encoder],
      [old.protocol, new old.protocol.RoomState(), old.schemaLibrary.Encoder],
    ].map(([protocol, state, Encoder]: any) => {
      const [writer, encoder] = [new protocol.RaidWriter(state), new Encoder(state)];
      return (raid: any, events: any) => {
        if (raid.tick === 0) writer.begin("fight", { ...raid, decorations: [] });
        writer.write(raid);
        protocol.publishEvents(state, events);
        protocol.publishChecksum(state);
        const bytes = Buffer.from(raid.tick === 0 ? encoder.encodeAll() : encoder.encode()).toString("hex");
        encoder.discardChanges();
        return bytes;
      };
    });
    const fighters = (["sword", "axe", "axe"] as const).map((weapon) => ({ weapon, control: Control.Human }));
    const raid = createRaid({ seed: 1, bossId, difficulty: "easy", fighters }, classicRules);
    const random = createRandom(1);
    expect(ours(raid, [])).toBe(theirs(raid, []));
    while (raid.outcome === Outcome.Running && raid.tick < 900) {
      const inputs = raid.fighters.map(({ seat }) => [randomInput(random, raid, seat)]);
      const events = step(raid, { commands: [], fighters: inputs });
      expect(ours(raid, events)).toBe(theirs(raid, events));
    }
  },
);

test("a chapter that release 1 wrote reads whole, with later fields at their initial values", () => {
  const view = madeUpRaid(0);
  const writer = new old.replay.ChapterWriter(view.tick);
  writer.show(view, []);
  const frame = new ChapterReader(readBlocks(writer.close())[0]).frameAt(view.tick, view);
  expect(frame.view).toEqual(seenPart(view, FIELDS, (value, field) => (field.since > 1 ? field.initial : value)));
});

test("a link upgrades the rules that a node of release 1 sends, and keeps its messages in order", async () => {
  const received: unknown[] = [];
  const pass = withCurrentRules((message) => received.push(message), expect.unreachable);
  const notice: any = { type: "notice", payload: { kind: "motd", text: "Hello" } };
  const upgraded = { type: "rules", payload: classicRules };
  pass({ type: "rules", payload: old.sim.defaultRules });
  pass(notice);
  await expect.poll(() => received).toEqual([upgraded, notice]);
  pass({ type: "rules", payload: old.sim.defaultRules });
  expect(received).toEqual([upgraded, notice, upgraded]);
});
