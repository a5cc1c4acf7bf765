import { Encoder, Reflection } from "@colyseus/schema";
import { SchemaSerializer } from "@colyseus/sdk";
import { RoomState } from "@matchblade/protocol";
import { expect, test } from "vitest";
import { StateCopy } from "./state-copy.ts";

/** A fight, and two sockets' copies of it. The test chooses which of them gets a patch first. */
function twoCopies(earlierPatches = 1) {
  const state = new RoomState({ stage: "fighting", fightId: "first", tick: 1 });
  const encoder = new Encoder(state);
  const party: any = {};
  for (const name of ["leader", "follower"]) {
    const serializer = new SchemaSerializer();
    serializer.handshake(Reflection.encode(encoder), { offset: 0 });
    serializer.setState(encoder.encodeAll(), { offset: 0 });
    const room: any = { state: serializer.getState(), serializer };
    const teammate = () => (name === "follower" ? party.leader?.copy : undefined);
    const copy = new StateCopy(room, teammate, (patch) => serializer.patch(patch, { offset: 0 }));
    party[name] = { copy, receive: (patch) => copy.receivePatch(patch, 0) };
  }
  encoder.discardChanges();
  function patchOf(changes) {
    Object.assign(state, changes);
    const patch = Buffer.from(encoder.encode());
    encoder.discardChanges();
    return patch;
  }
  const { leader, follower } = party;
  for (let count = 0; count < earlierPatches; count++) {
    const patch = patchOf({ tick: state.tick + 1 });
    leader.receive(patch);
    follower.receive(patch);
  }
  return { party, leader, follower, last: patchOf({ stage: "results" }) };
}

test("a follower leaves its patches undecoded while its leader shows the fight", () => {
  const { leader, follower } = twoCopies();
  follower.copy.settle();
  expect(follower.copy.current).toBe(leader.copy);
  expect(follower.copy.tick).toBe(1);
});

test("a follower that got a fight's last patch before its leader learns of the end with no further patch", () => {
  for (let earlierPatches = 0; earlierPatches <= 40; earlierPatches++) {
    const { leader, follower, last } = twoCopies(earlierPatches);
    follower.receive(last);
    expect(follower.copy.current.stage, "once it knows, it shows no fight").toBe(follower.copy.stage);
    leader.receive(last);
    follower.copy.settle();
    expect(follower.copy).toMatchObject({ stage: "results", tick: 1 + earlierPatches });
  }
});

test("so does one whose leader lost its connection instead", () => {
  const { party, follower, last } = twoCopies();
  follower.receive(last);
  party.leader = undefined;
  follower.copy.settle();
  expect(follower.copy.current).toBe(follower.copy);
  expect(follower.copy.stage).toBe("results");
});
