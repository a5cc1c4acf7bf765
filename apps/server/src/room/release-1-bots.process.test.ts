import { release1, runMatchblade, type Served, serve } from "@matchblade/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: Served;
let checkout: string;
beforeAll(async () => {
  [server, checkout] = await Promise.all([serve({ settings: { server: { overloadPercent: 100 } } }), release1()]);
}, 300_000);
afterAll(() => server.stop());

async function playWith(flags: string) {
  const args = ["bots", "--url", server.url, "--clients", "4", "--duration", "12", "--json", ...flags.split(" ")];
  // The exit code also depends on the machine's speed, so only the counts are judged.
  const { stdout, stderr } = await runMatchblade(args, { checkout });
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

test("release 1's bots open, quick-play, watch and rejoin raids on this server with no desync", async () => {
  const flags = ["--scenario spectators", "--scenario reconnect-storm", "--scenario steady --mix"];
  const runs = await Promise.all(flags.map(playWith));
  for (const results of runs) {
    expect(results).toMatchObject({ desyncs: 0, joinFailures: 0 });
    expect(results.inputAckMs.count).toBeGreaterThan(0);
  }
  expect(runs.some(({ checksums }) => checksums > 0)).toBe(true);
});
