import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, type Running, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { BotPlayer } from "./bot-player.ts";
import { startCaddy } from "./caddy.ts";
import { startPostgres, startRedis } from "./services.ts";
import { LONG_PRACTICE, OPERATOR_TOKEN, readMetric } from "./test-cluster.ts";

/**
 * Plays behind the cluster's Caddyfile while a node is added, Caddy reloads and a node is removed. Throws if a player
 * suffers for it. The nodes share a port on two loopback addresses, which needs Linux.
 */
export async function checkCaddyfile(program: string): Promise<void> {
  const [postgres, redis, port] = await Promise.all([startPostgres(), startRedis(), freePort()]);
  const file = join(tempFolder(), "settings.json");
  writeFileSync(file, JSON.stringify({ rules: LONG_PRACTICE }));
  const env = {
    MATCHBLADE_CONFIG: file,
    MATCHBLADE_OVERLOAD_PERCENT: "100",
    MATCHBLADE_CLUSTER_POSTGRES_URL: postgres.url,
    MATCHBLADE_CLUSTER_REDIS_URL: redis.url,
    MATCHBLADE_TRUSTED_PROXIES: "loopback",
    MATCHBLADE_METRICS_TOKEN: OPERATOR_TOKEN,
    MATCHBLADE_COUNTDOWN_SECONDS: "0",
  };
  const running: Pick<Running, "finished" | "stop">[] = [];
  const players: BotPlayer[] = [];
  const startNode = async (host: string): Promise<Running> => {
    const node = startMatchblade(["serve", "--host", host, "--port", String(port)], { env });
    running.push(node);
    await waitFor("the node", async () => (await fetch(`http://${host}:${port}/readyz`)).ok, 90_000);
    return node;
  };
  const playOn = async (): Promise<void> => {
    const seen = players.map(({ ticksSeen }) => ticksSeen);
    await waitFor("play", () => players.every(({ ticksSeen }, index) => ticksSeen > seen[index] + 40));
  };
  try {
    const first = await startNode("127.0.0.1");
    const caddy = await startCaddy(program, port, ["127.0.0.1"]);
    running.push(caddy);
    const beginRaid = async (): Promise<void> => {
      const player = await BotPlayer.join({ create: "private" }, { url: caddy.url, bossId: "practice", bots: false });
      players.push(player);
      player.link.send("ready", { ready: true });
    };
    await beginRaid();

    await startNode("127.0.0.2");
    caddy.nodes.add("127.0.0.2");
    await waitFor("the new node to pass a socket on", async () => {
      const guest = await BotPlayer.join({ raidId: players[0].link.raidId }, { url: caddy.url, spectate: true });
      const passed = await readMetric(`http://127.0.0.2:${port}`, "matchblade_relayed_sockets");
      await guest.link.leave();
      // An extra request shifts the round robin. Without it, every socket would reach the same node.
      return passed > 0 || void (await fetch(`${caddy.url}/healthz`));
    });
    await beginRaid();
    await beginRaid();
    await playOn();

    await caddy.reload();
    await playOn();
    assert.deepEqual(
      players.flatMap(({ rewinds }) => rewinds),
      [],
      "A reload of Caddy dropped a socket.",
    );

    await first.stop("SIGTERM");
    await playOn();
    assert.deepEqual(players[0].rewinds, [0], "A raid lost play when its node was removed.");
  } finally {
    for (const { link } of players) link.abandon();
    await Promise.all([...running, postgres, redis].map((each) => each.stop()));
  }
}
