import { release1, runMatchblade, type Served, serve } from "@matchblade/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: Served;
let checkout: string;
beforeAll(async () => {
  [server, checkout] = await Promise.all([serve({ settings: { server: { overloadPercent: 100 } } }), release1()]);
}, 300_000);
afterAll(() => server.stop());

// They run for over five seconds, so that every room sends a checksum. Only counts are judged, never speed.
test.concurrent.for(["--scenario spectators", "--scenario reconnect-storm", "--scenario churn --mix"])(
  "release 1's bots play on this server with no desync: %s",
  async (flags) => {
    const judged = ["--no-default-thresholds", "--threshold", "joinFailures==0", "--threshold", "desyncs==0"];
    const args = ["bots", "--url", server.url, "--clients", "4", "--duration", "7", "--json", ...judged];
    const { code, stdout, stderr } = await runMatchblade([...args, ...flags.split(" ")], { checkout });
    expect(code, stderr).toBe(0);
    const results = JSON.parse(stdout);
    expect(results).toMatchObject({ desyncs: 0, joinFailures: 0 });
    expect(results.inputAckMs.count).toBeGreaterThan(0);
  },
);
