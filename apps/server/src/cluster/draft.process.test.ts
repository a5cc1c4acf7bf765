import { joinRaid } from "@matchblade/protocol/link";
import { isDrafting, type RaidView } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { readMetric, TestCluster } from "../../testing/cluster/test-cluster.ts";

const draftOf = ({ bossOffers, fighters }: RaidView) => ({
  bossOffers,
  choices: fighters.map(({ relicOffers, pick, vote }) => ({ relicOffers, pick, vote })),
});

test("a gauntlet that moves to another node in a draft keeps its offers and choices, and goes on", async () => {
  const server = { countdownSeconds: 0, overloadPercent: 100 };
  const cluster = await TestCluster.start({ leaseSeconds: 8, server, rules: { gauntlet: { draftTicks: 2400 } } });
  onTestFinished(() => cluster.stop());
  const link = await joinRaid({ create: "private" }, { url: cluster.url, mode: "gauntlet" });
  onTestFinished(() => link.abandon());
  const view = () => link.reader.snapshot(link.state)!;
  link.send("ready", { ready: true });
  const relic = (await waitFor("the draft", view)).fighters[0].relicOffers[1];
  link.send("pickRelic", { relic });
  await waitFor("the pick", () => view().fighters[0].pick === relic);
  const [before, { fightId }, socket] = [draftOf(view()), link.state, link.room];

  const players = await Promise.all(cluster.nodes.map(({ url }) => readMetric(url, "matchblade_players")));
  await cluster.nodes[players.indexOf(1)].stop("SIGTERM");
  await waitFor("the move", () => link.room !== socket && link.status === "connected");
  expect([link.state.fightId, draftOf(view())]).toEqual([fightId, before]);

  const [boss] = before.bossOffers;
  link.send("voteBoss", { boss });
  await waitFor("the fight", () => !isDrafting(view()));
  expect([view().route, view().fighters[0].relics]).toEqual([[boss], [relic]]);
});
