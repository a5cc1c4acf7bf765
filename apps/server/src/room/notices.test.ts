import { guestIdOf } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { type Player, useServer } from "../../testing/test-server.ts";
import { ACTIONS } from "../admin/actions.ts";
import { guestView } from "../admin/views.ts";

const site = useServer();

const idOf = ({ link }: Player) => guestIdOf(link.token);
const act = (name: keyof typeof ACTIONS, body: object) =>
  ACTIONS[name](body, { server: site.server, operator: "mod" } as any);
const payloads = ({ messages }: Player, type: string) =>
  messages.filter((each) => each.type === type).map(({ payload }): any => payload);
const standingOf = async (player: Player) => {
  await site.server.raids.enforce();
  return payloads(player, "standing").at(-1);
};
const lastEventOf = async (player: Player) => (await guestView(site.server, idOf(player))).events[0].text;

test("a guest hears of a mute and a set name as they begin and end, and on joining, and nobody else does", async () => {
  const [rude, other] = await site.lobby(2);
  const guestId = idOf(rude);
  await act("mute", { guestId, reason: "Spam" });
  await act("rename", { guestId, name: "Kitten" });
  const both = { chatRefusal: { textCode: "mutedBecause", values: { reason: "Spam" } }, fixedName: "Kitten" };
  await expect.poll(() => standingOf(rude)).toMatchObject(both);
  const back = await site.join({ raidId: rude.link.raidId }, { token: rude.link.token });
  await expect.poll(() => payloads(back, "standing")).toMatchObject([both]);

  await act("unmute", { guestId });
  await act("unlock-name", { guestId });
  await expect.poll(() => standingOf(back)).toEqual({});
  expect(payloads(other, "standing")).toEqual([]);
});

test("a player hears when the host closes the chat, and opens it again", async () => {
  const [player] = await site.lobby(1);
  site.set({ server: { moderation: { chat: "calls" } } });
  await expect.poll(() => standingOf(player)).toMatchObject({ chatRefusal: { textCode: "callsOnly" } });
  site.set({});
  await expect.poll(() => standingOf(player)).toEqual({});
});

test("one who waits for a seat can chat, and only the leader sees spectators and can remove either", async () => {
  const [leader, friend] = await site.fight(2);
  const { raidId } = leader.link;
  const waiter = await site.join({ raidId }, { name: "Late", queue: true });
  const watcher = await site.join({ raidId }, { name: "Eyes", spectate: true });
  await site.join({ raidId }, { token: friend.link.token, spectate: true });
  for (const { link } of [waiter, watcher]) link.send("chat", { text: "hello" });
  waiter.link.send("ping", { x: 1, z: 1 });
  await expect.poll(() => payloads(friend, "chat")).toMatchObject([{ name: "Late", seat: -1, text: "hello" }]);
  await expect.poll(() => payloads(waiter, "notice")).toMatchObject([{ textCode: "waitingForSeat" }]);
  await expect.poll(() => payloads(watcher, "notice")).toMatchObject([{ textCode: "spectatorsOnlyWatch" }]);
  await expect
    .poll(() => payloads(leader, "party").at(-1).watching)
    .toEqual([{ guestId: idOf(watcher), name: "Eyes" }]);
  expect(payloads(friend, "party").filter(({ watching }) => watching)).toEqual([]);

  for (const guest of [waiter, watcher]) leader.link.send("kick", { guestId: idOf(guest) });
  await expect.poll(() => [waiter.ended, watcher.ended]).toEqual(["kicked", "kicked"]);
});

test("the host reads that a moderator ended a membership", async () => {
  const [player] = await site.lobby(1);
  const { code } = await act("invite");
  await site.server.store.ask("acceptInvitation", code, { guestId: idOf(player), name: "Member" });
  site.set({ server: { membersOnly: true } });
  await act("end-membership", { guestId: idOf(player) });
  await expect.poll(() => lastEventOf(player)).toBe("Disconnected: a moderator ended their membership");
});

test("a leader's kick and a moderator's are told apart, to the guest who tries again and to the host", async () => {
  const [leader, first, second] = await site.lobby(3);
  leader.link.send("kick", { guestId: idOf(first) });
  await act("kick", { guestId: idOf(second) });
  await waitFor("the kicks", () => first.ended && second.ended);
  await expect.poll(() => lastEventOf(first)).toBe("Disconnected: the raid's leader removed them");
  await expect.poll(() => lastEventOf(second)).toBe("Disconnected: a moderator removed them");
  expect(site.events.filter(({ reason }) => reason === "kicked")).toHaveLength(2);
  const retry = ({ link }: Player) => site.reserve(`joinById/${link.raidId}`, { token: link.token });
  expect(await retry(first)).toMatchObject({ reason: "kicked", textCode: "kickedByLeader" });
  expect(await retry(second)).toMatchObject({ reason: "kicked", textCode: "kicked" });
});

test("an announcement reaches one who comes by an invite, and a shutdown's warning outlasts a reload", async () => {
  const [host] = await site.lobby(1);
  const { raidId, token } = host.link;
  await act("announce", { text: "Tea at four" });
  const friend = await site.join({ raidId });
  await expect.poll(() => payloads(friend, "notice")).toEqual([{ kind: "announcement", text: "Tea at four" }]);

  await site.server.drain(0);
  const reloaded = await site.join({ raidId }, { token });
  await expect
    .poll(() => payloads(reloaded, "notice")[1])
    .toMatchObject({ kind: "draining", textCode: "shuttingDownSoon" });
  await site.server.close();
  await site.start();
  const texts = (await guestView(site.server, idOf(friend))).events.map(({ text }) => text);
  expect(texts).toContainEqual(expect.stringMatching(/^Disconnected: the server was stopping/));
  await site.join({ raidId }, { token });
  expect(site.events.filter(({ reason }) => reason === "serverCrashed")).toEqual([]);
});
