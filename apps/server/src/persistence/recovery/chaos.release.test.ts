import { expect, test } from "vitest";
import { runChaos } from "../../../testing/cluster/chaos.ts";

/** The kinds that are quick. A busy machine may hold up a write, so a crash is allowed more than its one second. */
test.each([
  ["one server", 1, ["killInDraft", "drain", "locked", "deletedFolder", "fastClock", "flood"]],
  ["a cluster", 3, ["killInDraft", "pause", "removeNode", "addNode", "postgresCrash", "redisCrash", "resultRefusal"]],
])(
  "a short chaos run on %s loses no raid, room, guest or result, and doubles none",
  async (_, nodes, kinds) => {
    const options = { seed: 1, parties: 2, leaseSeconds: 3, raidSeconds: 6, graceSeconds: 3, tell: console.log };
    const report = await runChaos({ ...options, nodes, kinds, faults: kinds.length });
    expect(report.problems).toEqual([]);
    expect(Object.keys(report.faults).sort()).toEqual(kinds.sort());
    expect(report.replaysVerified).toBeGreaterThanOrEqual(3);
    expect(report.adoptions).toBeGreaterThan(0);
  },
  400_000,
);
