import { stateChecksum } from "@matchblade/protocol";
import { expect, test } from "vitest";
import { Junk } from "../../testing/junk.ts";
import { ticksPass, useServer } from "../../testing/test-server.ts";
import { receive } from "../party/messages.ts";

const site = useServer();

// Over a socket, the rate limit would stop nearly all of these before their handlers.
test.for(["lobby", "fight"] as const)("no message, of any shape, breaks a %s", async (stage) => {
  const [leader] = await site[stage](1);
  const room = site.roomOf(leader);
  const member = room.party.players[0]!;
  Object.assign(member.visitor.chatRate, { take: () => true });
  Object.assign(member.visitor.commandRate, { take: () => true });
  const junk = new Junk(1);
  let obeyed = 0;
  for (let sent = 0; sent < 18_000; sent++) {
    const { type, payload } = junk.message();
    receive(room.party, site.server.services, member, type, JSON.parse(JSON.stringify(payload)));
    if (!room.party.effects.some((effect: any) => effect.message?.payload.kind === "refused")) obeyed++;
    (room as any).applyEffects();
  }
  expect(obeyed).toBeGreaterThan(500);
  if (stage === "fight") await ticksPass(leader, 2);
  else await expect.poll(() => stateChecksum(leader.link.state) === stateChecksum(room.state)).toBe(true);
  expect([leader.ended, leader.drops, site.logs]).toEqual([undefined, [], []]);
});

test("no join options, of any shape, get anything but a seat or a refusal", async () => {
  const junk = new Junk(2);
  const outcomes = new Set();
  for (let sent = 0; sent < 400; sent++) {
    outcomes.add(
      (await site.reserve(junk.pick(["create/raid", "joinOrCreate/raid"]), junk.fields())).reason ?? "seated",
    );
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["seated", "badRequest"]));
  expect([outcomes.has("serverError"), site.logs]).toEqual([false, []]);
});
