import { guestIdOf } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { withQueries } from "../../testing/recovery/node.ts";
import { type Player, useServer } from "../../testing/test-server.ts";
import { ACTIONS } from "../admin/actions.ts";
import { guestView } from "../admin/views.ts";

const site = useServer();

const idOf = ({ link }: Player) => guestIdOf(link.token);
const act = (name: keyof typeof ACTIONS, body: object) => ACTIONS[name](body, { server: site.server } as any);
const payloads = ({ messages }: Player, type: string) =>
  messages.filter((each) => each.type === type).map(({ payload }): any => payload);

/** Sends a message, and gives the code of the notice that answers it. */
async function answerTo(player: Player, type: any, payload: object) {
  const earlier = payloads(player, "notice").length;
  player.link.send(type, payload);
  return (await waitFor("an answer", () => payloads(player, "notice")[earlier])).textCode;
}

test("the filter replaces a name and masks chat, and a reload can limit chat to calls", async () => {
  site.set({ server: { moderation: { blockedWords: ["turnip"] } } });
  const [rude, other] = await site.lobby(2, { name: "TURN1P" });
  expect(other.link.state.seats[0].name).toMatch(/^Guest /);
  expect(await answerTo(rude, "rename", { name: "a turnip" })).toBe("nameFiltered");
  rude.link.send("chat", { text: "you turnip" });
  await expect.poll(() => payloads(other, "chat")).toMatchObject([{ text: "you ******" }]);

  site.set({ server: { moderation: { chat: "calls" } } });
  expect(await answerTo(rude, "chat", { text: "hello" })).toBe("callsOnly");
  rude.link.send("call", { call: "thanks" });
  await expect.poll(() => payloads(other, "call")).toHaveLength(1);
  expect(payloads(other, "chat")).toHaveLength(1);
});

test("a mute and a set name hold in the room, after a rejoin and after a restart, until they are lifted", async () => {
  const [rude] = await site.lobby(1, { name: "Slur" });
  const guestId = idOf(rude);
  await act("rename", { guestId, name: "Kitten" });
  await act("mute", { guestId, reason: "Spam", hours: 1 });
  await expect.poll(() => rude.link.state.seats[0].name).toBe("Kitten");
  expect(await answerTo(rude, "rename", { name: "Slur" })).toBe("nameFixed");

  site.clear();
  await site.server.close();
  await site.start();
  const [back] = await site.lobby(1, { name: "Slur", token: rude.link.token });
  expect([back.link.state.seats[0].name, await answerTo(back, "chat", { text: "hi" })]).toEqual([
    "Kitten",
    "mutedUntilBecause",
  ]);
  await act("unmute", { guestId });
  await act("unlock-name", { guestId });
  back.link.send("rename", { name: "Sorry" });
  back.link.send("chat", { text: "hi" });
  await expect.poll(() => payloads(back, "chat")).toMatchObject([{ name: "Sorry" }]);
});

test("a report holds the chat before and after it, unmasked, and may be of someone who has left", async () => {
  site.set({ server: { moderation: { blockedWords: ["turnip"] } } });
  const [victim, rude] = await site.lobby(2);
  rude.link.send("chat", { text: "you turnip" });
  await expect.poll(() => payloads(victim, "chat")).toHaveLength(1);
  site.roomOf(victim).kick(idOf(rude), "kicked");
  expect(await answerTo(victim, "report", { guestId: idOf(rude), reason: " Insults\n" })).toBe("reportFiled");
  expect(await answerTo(victim, "report", { guestId: idOf(rude) })).toBe("alreadyReported");
  expect(await answerTo(victim, "report", { guestId: "stranger" })).toBe("nobodyToReport");
  victim.link.send("chat", { text: "good riddance" });
  await expect
    .poll(async () => (await site.server.store.ask("openReports", 9)).reports)
    .toMatchObject([
      { target: { name: "P1" }, reason: "Insults", chat: [{ text: "you turnip" }, { text: "good riddance" }] },
    ]);
});

test.each(["lobby", "fight"] as const)(
  "after a restart in a %s, a report has the chat and can name a silent player who left",
  async (stage) => {
    const [victim, rude, silent] = await site[stage](3);
    rude.link.send("chat", { text: "you turnip" });
    await expect.poll(() => payloads(victim, "chat")).toHaveLength(1);
    await silent.link.leave();
    await expect.poll(() => payloads(victim, "party").at(-1)?.left).toEqual([{ guestId: idOf(silent), name: "P2" }]);
    const { raidId } = victim.link;
    const stored = () =>
      withQueries({ dataDir: site.dataDir, postgresUrl: "" }, async (queries) =>
        JSON.stringify([
          await queries.selectFrom("rooms").select("saved").where("code", "=", raidId).execute(),
          await queries.selectFrom("live_raids").select("party").execute(),
        ]),
      );
    await expect.poll(stored).toContain("P2");
    expect(await stored()).not.toContain("turnip");

    await site.server.close();
    await site.start();
    await waitFor("the rejoin", () => victim.drops.length > 0 && victim.link.status === "connected");
    expect(await answerTo(victim, "report", { guestId: idOf(silent) })).toBe("reportFiled");
    const { reports } = await site.server.store.ask("openReports", 9);
    expect(reports.at(-1)).toMatchObject({
      raidId,
      target: { name: "P2" },
      chat: [{ name: "P1", text: "you turnip" }],
    });
    await expect.poll(stored).not.toContain("turnip");
  },
);

test("a report after a crash says that it lacks the earlier chat", async () => {
  const [victim, rude] = await site.lobby(2);
  const room = site.roomOf(victim);
  // A node that crashes hands nothing over.
  room.prepareToMove = () => {};
  await site.server.close();
  await site.start();
  await waitFor("the rejoin", () => victim.drops.length > 0 && victim.link.status === "connected");
  expect(await answerTo(victim, "report", { guestId: idOf(rude) })).toBe("reportFiledAfterCrash");
});

test("a name typed in the lobby is stored, and finds its guest also after they change it again", async () => {
  const [player] = await site.lobby(1);
  const search = (name: string) => site.server.store.ask("searchGuests", name);
  player.link.send("rename", { name: "Slurry" });
  player.link.send("rename", { name: "Angel" });
  await expect
    .poll(() => search("slurry"))
    .toMatchObject([{ guestId: idOf(player), name: "Angel", formerName: "Slurry" }]);
  await site.join({ raidId: player.link.raidId }, { name: "Lurker", spectate: true });
  await expect.poll(() => search("lurker")).toHaveLength(1);
});

test("a second ban replaces the first, and lifting one names any other that still holds", async () => {
  const [player] = await site.lobby(1);
  const guestId = idOf(player);
  const { bans } = site.server.store;
  const lift = async () => (await act("unban", { id: bans.list().find((ban) => ban.guestId)?.id })).textCode;
  await act("ban", { guestId, hours: 1 });
  await act("ban", { guestId, hours: 2, reason: "Again" });
  await bans.reload();
  expect(bans.list()).toMatchObject([{ reason: "Again" }]);
  await act("ban", { guestId, address: "192.0.2.1" });
  expect([await lift(), await lift()]).toEqual(["stillBanned", "unbanned"]);

  await act("ban", { guestId });
  const range = await bans.add({ address: "127.0.0.0/8", reason: "" });
  expect(await lift()).toBe("stillBanned");
  await bans.remove(range.id);
});

test("one guest's reports are limited, whichever rooms they come from", async () => {
  const answers: string[] = [];
  let token: string | undefined;
  while (answers.length < 6) {
    const [reporter] = await site.lobby(1, { token });
    token = reporter.link.token;
    const other = await site.join({ raidId: reporter.link.raidId });
    answers.push(await answerTo(reporter, "report", { guestId: idOf(other) }));
    site.clear();
  }
  expect(answers.slice(4)).toEqual(["reportFiled", "tooManyReports"]);
});

test("a ban covers a range or a /64, and is refused for a proxy, for too wide a range and for an unknown guest", async () => {
  site.set({ server: { trustedProxies: ["loopback"] } });
  const refusalOf = async (address: string) =>
    (await site.reserve("create/raid", {}, { "x-forwarded-for": address })).reason;
  await act("ban", { address: "192.0.2.99/24" });
  await act("ban", { address: "2001:db8::1" });
  const addresses = ["192.0.2.1", "192.0.3.1", "2001:db8::abcd:2", "2001:db8:0:1::1"];
  expect(await Promise.all(addresses.map(refusalOf))).toEqual(["banned", undefined, "banned", undefined]);

  const [behindProxy] = await site.lobby(1);
  for (const address of ["127.0.0.1", "127.0.0.0/24"]) {
    await expect(act("ban", { guestId: idOf(behindProxy), address })).rejects.toThrow("every player behind it");
  }
  await expect(act("ban", { address: "0.0.0.0/0" })).rejects.toThrow("at most a /8");
  await expect(act("ban", { guestId: "AAAAAAAAAAAAAAAA" })).rejects.toThrow("never seen a guest");
  expect(site.server.store.bans.list()).toHaveLength(2);
});

test.each([
  ["ban", { address: "nonsense" }, '"address" must be an IP address, or a range such as 192.0.2.0/24.'],
  ["ban", { guestId: "two words" }, `"guestId" must be a guest's id.`],
  ["mute", { guestId: "a", hours: -1 }, '"hours" must be a number above 0 and up to 1000000.'],
  ["announce", { text: " " }, "Write something to announce."],
  ["add-moderator", { name: " " }, `"name" must be the moderator's name.`],
  ["close", { raid: "A" }, 'There is no field "raid". This takes raidId.'],
  ["kick", [], "Send a JSON object."],
] as const)("%s refuses %j in plain words", async (name, body, message) => {
  await expect(act(name, body)).rejects.toMatchObject({ status: 400, message });
});

test("a guest downloads their data, deletes it even while playing, and comes back as someone new", async () => {
  const [player] = await site.lobby(1, { name: "Ada" });
  const { token } = player.link;
  const ask = (path: string, method = "GET", bearer = token) =>
    fetch(`${site.url}api/me/${path}`, { method, headers: { authorization: `Bearer ${bearer}` } });
  await expect
    .poll(async () => (await ask("data")).json())
    .toMatchObject({ version: 1, profile: { name: "Ada" }, events: [{ kind: "joined", address: "127.0.0.1" }] });
  expect((await ask("delete", "POST", `${idOf(player)}.forged`)).status).toBe(401);

  expect((await ask("delete", "POST")).status).toBe(200);
  await waitFor("the player to leave", () => player.ended);
  await expect(guestView(site.server, idOf(player))).rejects.toMatchObject({ status: 404 });
  expect((await site.reserve("create/raid", { token })).token).not.toBe(token);
});
