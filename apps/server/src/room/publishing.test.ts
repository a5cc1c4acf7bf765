import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { begin, type Player, ticksPass, useServer } from "../../testing/test-server.ts";

const site = useServer({ server: { seed: 0 } });

/** Wins the raid under way, and gives its stored result and the ids of the boards' results. */
async function win(player: Player) {
  await ticksPass(player, 2);
  const { fightId } = player.link.state;
  site.raidOf(player).boss.heart = 0;
  const { store } = site.server;
  const summary = await waitFor("the result", () => store.ask("raidSummary", fightId));
  const boards = await Promise.all((await store.ask("listBoards")).map(({ id }) => store.ask("boardEntries", id)));
  return { summary, isOnBoard: boards.flat().some(({ resultId }) => resultId === fightId) };
}

const payloads = ({ messages }: Player, wanted: string): any[] =>
  messages.filter(({ type }) => type === wanted).map(({ payload }) => payload);

test("a private win is on no board, and still gives its players a victory and a badge", async () => {
  const [player] = await site.fight(1, { bossId: "gardener" });
  expect(await win(player)).toMatchObject({ summary: { unpublished: true }, isOnBoard: false });
  expect(payloads(player, "result")).toMatchObject([{ placing: "unpublished" }]);
  const { guestId } = player.link.state.seats[0];
  expect(await site.server.store.ask("awardsOf", guestId)).toMatchObject({ badges: [{}], progress: { victories: 1 } });
});

test("choosing to publish asks the party again, lasts through a restart, and is told to a latecomer", async () => {
  const [leader, friend] = await site.lobby(2, { bossId: "gardener", bots: true });
  friend.link.send("ready", { ready: true });
  await waitFor("the friend", () => leader.link.state.seats[1].ready);
  leader.link.send("choose", { publish: true });
  await waitFor("the choice", () => friend.link.state.publish);
  expect(friend.link.state.seats[1].ready).toBe(false);

  await begin([leader, friend]);
  const socket = leader.link.room;
  await site.server.close();
  await site.start();
  await waitFor("the return", () => leader.link.room !== socket && leader.link.state.stage === "fighting");
  const latecomer = await site.join({ raidId: leader.link.raidId });
  expect((await win(leader)).isOnBoard).toBe(true);
  expect(payloads(latecomer, "notice")).toMatchObject([{ textCode: "winIsPublished" }]);
});

test("the choice cannot be made once the raid has begun, and a public raid has none", async () => {
  const [player] = await site.fight(1, { bossId: "gardener" });
  player.link.send("choose", { publish: true });
  player.link.send("chat", { text: "sent" });
  await waitFor("the messages", () => payloads(player, "chat").length > 0);
  expect((await win(player)).isOnBoard).toBe(false);

  const stranger = await site.join("quick", { publish: false });
  await begin([stranger]);
  expect((await win(stranger)).isOnBoard).toBe(true);
});

test("a program ranks with the bots, and is marked in the result", async () => {
  const [person] = await site.lobby(1, { bossId: "gardener", publish: true });
  await begin([person, await site.join({ raidId: person.link.raidId }, { automated: true })]);
  const { summary, isOnBoard } = await win(person);
  expect([summary.league, isOnBoard]).toEqual(["bots", true]);
  expect(summary.fighters.map(({ automated }) => automated)).toEqual([undefined, true]);
});
