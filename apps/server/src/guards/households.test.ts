import { fetchOpenRaids } from "@matchblade/protocol/link";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { describe, expect, test } from "vitest";
import { RawClient } from "../../testing/raw-client.ts";
import { useServer } from "../../testing/test-server.ts";
import { newRaidId } from "../identity/raid-ids.ts";

const loadTestToken = "a-token-for-this-test";
const site = useServer({ server: { trustedProxies: ["loopback"], loadTestToken } });

let lastAddress = 0;
const newHousehold = () => ({ "x-forwarded-for": `203.0.113.${++lastAddress}` });
const roomOf = (seat) => site.server.services.rooms.get(seat.roomId);
const connect = async (seat) => (await new RawClient(site.url, seat).join()).hasState();

async function times(count, ask) {
  const replies = [];
  while (replies.length < count) replies.push(await ask(replies.length));
  return replies;
}
const outcomes = (replies) => replies.map(({ reason }) => reason ?? "ok");

async function drop(seat) {
  (await connect(seat)).socket.terminate();
  await waitFor("the drop", () => !roomOf(seat).party.players.some((player) => player?.session));
}

/** Runs the room's own clock ahead. */
function pass(seat, seconds) {
  const room = roomOf(seat);
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) room.loop.tick(0, 0);
}

describe("rooms", () => {
  test("a room counts against the address that opened it, even once its player has moved to another", async () => {
    site.set({ server: { limits: { connectionsPerAddress: 2 } } });
    const home = newHousehold();
    for (const { raidId, token } of await times(2, () => site.reserve("create/raid", {}, home)))
      await site.reserve(`joinById/${raidId}`, { token }, newHousehold());
    expect((await site.reserve("create/raid", {}, home)).reason).toBe("tooManyConnections");
  });

  test.for([
    [{ maxRaids: 10 }, "create/raid", 8],
    [{ maxPlayers: 25 }, "joinOrCreate/raid", 20],
  ] as const)(
    "with %j, one address leaves a fifth to others, and a load test need not",
    async ([server, path, share]) => {
      site.set({ server });
      const home = newHousehold();
      const replies = await times(share + 1, () => site.reserve(path, {}, home));
      expect(outcomes(replies)).toEqual([...new Array(share).fill("ok"), "serverFull"]);
      const tester = { ...home, "x-load-token": loadTestToken };
      expect(outcomes([await site.reserve(path, {}, newHousehold()), await site.reserve(path, {}, tester)])).toEqual([
        "ok",
        "ok",
      ]);
    },
  );

  test("on a full server, a lobby that nobody is in makes way", async () => {
    site.set({ server: { maxRaids: 2 } });
    const [attended, deserted] = await times(2, () => site.reserve("create/raid", {}, newHousehold()));
    await connect(attended);
    await drop(deserted);
    for (const seat of [attended, deserted]) pass(seat, 9);
    const replies = await times(2, () => site.reserve("create/raid", {}, newHousehold()));
    expect([outcomes(replies), roomOf(deserted)]).toEqual([["ok", "serverFull"], undefined]);
  });

  test("one address cannot fill the public list, which tells nothing of who opened what", async () => {
    const home = newHousehold();
    await times(52, async () => connect(await site.reserve("create/raid", { kind: "public" }, home)));
    const other = await site.reserve("create/raid", { kind: "public" }, newHousehold());
    const listed = await fetchOpenRaids(site);
    expect([listed.length, listed.findIndex(({ raidId }) => raidId === other.raidId)]).toEqual([50, 3]);
    expect(listed[0]).not.toHaveProperty("opener");
  });
});

describe("reservations", () => {
  test.for(["never connected", "dropped"])("renewing one does not hold the seat of a guest who %s", async (how) => {
    site.set({ server: { seatHoldSeconds: 5 } });
    const host = await site.reserve("create/raid", {}, newHousehold());
    await connect(host);
    const home = newHousehold();
    const seat = await site.reserve(`joinById/${host.raidId}`, {}, home);
    const member = roomOf(host).party.players[1];
    if (how === "dropped") (await connect(seat)).socket.terminate();
    await waitFor("no socket", () => !member.session);
    await times(6, async () => {
      await site.reserve(`joinById/${host.raidId}`, { token: seat.token }, home);
      pass(host, 3);
    });
    expect(roomOf(host).party.members).not.toContain(member);
  });

  test.for([
    ["the same guests", true, false],
    ["the same guests, at the friend's own address", true, true],
    ["new guests", false, false],
  ] as const)("once they have lapsed, those made again by %s give way to a friend", async ([, sameGuests, shared]) => {
    const host = await site.reserve("create/raid", {}, newHousehold());
    await connect(host);
    const home = newHousehold();
    const join = (caller, token?) => site.reserve(`joinById/${host.raidId}`, { token }, caller);
    const first = await times(3, () => join(home));
    pass(host, 12);
    const again = (index) => join(home, sameGuests ? first[index].token : undefined);
    expect(outcomes(await times(3, again))).toEqual(["ok", "ok", "ok"]);
    expect(roomOf(host).metadata.freeSeats).toBe(3);

    const friend = await join(shared ? home : newHousehold());
    expect(outcomes([friend, await again(0)])).toEqual(["ok", "raidFull"]);
    await connect(friend);
  });
});

describe("wrong guesses", () => {
  test("a LAN party that rejoins rooms lost in a restart locks out no invite and no token", async () => {
    const party = newHousehold();
    const { raidId, token } = await site.reserve("create/raid", {}, party);
    const rejoin = (id, guest = token) => site.reserve(`joinById/${id}`, { token: guest, resume: true }, party);
    expect(new Set(outcomes(await times(100, () => rejoin(newRaidId()))))).toEqual(new Set(["gone"]));
    const stale = newRaidId();
    await times(70, () => site.reserve(`joinById/${stale}`, { token }, party));

    const friend = await site.reserve(`joinById/${raidId}`, {}, party);
    expect(outcomes([friend, await rejoin(raidId)])).toEqual(["ok", "ok"]);

    // Calling a guess a rejoin earns nothing: past the limit, a right code gets a wrong one's answer.
    const stranger = await site.reserve("create/raid", {}, party);
    expect((await rejoin(raidId, stranger.token)).reason).toBe("gone");
  });

  test("wrong codes and wrong tokens are counted apart", async () => {
    site.set({ server: { limits: { wrongGuessesPerMinute: 1 } } });
    const [one, other] = [newHousehold(), newHousehold()];
    const guess = (caller) => site.reserve("joinById/00000000", {}, caller);
    const present = (caller, token) => site.reserve("create/raid", {}, { ...caller, "x-load-token": token });
    expect(outcomes([await guess(one), await guess(one), await present(one, loadTestToken)])).toEqual([
      "gone",
      "rateLimited",
      "ok",
    ]);
    expect(outcomes([await present(other, "no"), await present(other, "no"), await guess(other)])).toEqual([
      "badLoadToken",
      "rateLimited",
      "gone",
    ]);
  });
});
