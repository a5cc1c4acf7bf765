import { defaultRules, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { begin, type Player, ticksPass, useServer } from "../../testing/test-server.ts";

const site = useServer();
const WITH_IMP = { rules: { bosses: { imp: { name: "Imp" } } } };
const hiding = (boss: string) => ({ server: { hiddenBosses: [boss] } });
const bossesOf = ({ link }: Player) => Object.keys(link.rules.bosses);
const wasAskedAgain = ({ messages }: Player) =>
  messages.some(({ payload }: any) => payload.textCode === "choicesChanged");

async function lose(player: Player) {
  await ticksPass(player, 1);
  site.raidOf(player).outcome = Outcome.Wiped;
  await waitFor("the results", () => player.link.state.stage === "results");
}

async function restart({ link }: Player, changes) {
  const socket = link.room;
  await site.server.close();
  site.set(changes);
  await site.start();
  await waitFor("the player's return", () => link.room !== socket && link.status === "connected");
}

test.each(["during the raid", "during the results"])(
  "after a reload %s, the party sees the new bosses and fights the one that is shown",
  async (when) => {
    const [player] = await site.fight(1, { bossId: "brood" });
    if (when === "during the results") await lose(player);
    site.set({ ...hiding("brood"), ...WITH_IMP });
    if (when === "during the raid") await lose(player);
    await waitFor("another boss", () => player.link.state.bossId !== "brood");
    const shown = player.link.state.bossId;
    expect(bossesOf(player)).toEqual([...Object.keys(defaultRules.bosses).filter((id) => id !== "brood"), "imp"]);
    await begin([player]);
    expect(site.raidOf(player).bossId).toBe(shown);
  },
);

test.each([
  ["its boss", { bossId: "brood" }, hiding("brood"), { bossId: "gardener" }],
  ["its pact", { pacts: ["famine"] }, { server: { modes: { pacts: false } } }, { pacts: "", heat: 0 }],
  ["its pact's heat", { pacts: ["famine"] }, { rules: { pacts: { famine: { heat: 9 } } } }, { heat: 9 }],
  ["its mode", { mode: "gauntlet", bossId: undefined }, { server: { modes: { gauntlet: false } } }, { mode: "raid" }],
])("a Ready that was pressed as a reload took away %s starts nothing", async (_, choices: any, changes, expected) => {
  const [player] = await site.fight(1, choices);
  await lose(player);
  const { revision } = player.link.state;
  // In the same instant, so that the room has had no chance to notice the reload.
  site.roomOf(player).party.players[0]!.ready = true;
  site.roomOf(player).party.isChanged = true;
  site.set(changes);
  await waitFor("the notice", () => wasAskedAgain(player) && player.link.state.revision !== revision);
  expect(player.link.state.toJSON()).toMatchObject({ stage: "results", ...expected });
});

test("a leader's Ready for a boss that a reload has just removed is refused", async () => {
  const [player] = await site.lobby(1, { bossId: "brood" });
  const { revision } = player.link.state;
  site.set(hiding("brood"));
  await waitFor("another boss", () => player.link.state.bossId !== "brood");
  player.link.send("ready", { ready: true, revision });
  await waitFor("the refusal", () => wasAskedAgain(player));
  expect(player.link.state.stage).toBe("lobby");
});

test("whoever joins during the results gets the finished raid's rules, then the next one's", async () => {
  const [player] = await site.fight(1, { bossId: "brood" });
  await lose(player);
  site.set(hiding("brood"));
  await waitFor("the new rules", () => !bossesOf(player).includes("brood"));
  const { messages } = await site.join({ raidId: player.link.raidId });
  const rules = () => messages.filter(({ type }) => type === "rules");
  await waitFor("both", () => rules().length === 2);
  expect(rules().map(({ payload }: any) => "brood" in payload.bosses)).toEqual([true, false]);
});

test("a raid outlasts a restart that hides its boss, and its party is then offered today's", async () => {
  const [player] = await site.fight(1, { bossId: "brood" });
  await ticksPass(player, 2);
  await restart(player, hiding("brood"));
  await waitFor("the fight", () => player.link.state.stage === "fighting");
  expect(site.raidOf(player).bossId).toBe("brood");
  await lose(player);
  await waitFor("another boss", () => player.link.state.bossId === "gardener");
  expect(bossesOf(player)).not.toContain("brood");
});

test("after a restart that hides its boss, a party's results offer today's bosses and nobody is still ready", async () => {
  const [player, other] = await site.fight(2, { bossId: "brood" });
  await lose(player);
  player.link.send("ready", { ready: true });
  await waitFor("the Ready", () => other.link.state.seats[0].ready);
  await restart(player, hiding("brood"));
  await waitFor("today's bosses", () => !bossesOf(player).includes("brood"));
  const { stage, bossId, seats } = player.link.state;
  expect([stage, bossId, seats[0].ready]).toEqual(["results", "gardener", false]);
});

test("an open room follows a new limit on spectators", async () => {
  const [{ link }] = await site.lobby(1);
  site.set({ server: { maxSpectatorsPerRaid: 0 } });
  expect((await site.reserve(`joinById/${link.raidId}`, { spectate: true })).reason).toBe("spectatorsFull");
});
