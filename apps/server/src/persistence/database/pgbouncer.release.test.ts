import { stateHash } from "@matchblade/sim";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { askPostgres, startPgBouncer } from "../../../testing/cluster/services.ts";
import { postgresAddress } from "../../../testing/recovery/databases.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { verifyReplay } from "../replays/verify.ts";
import { explain } from "./advice.ts";

const at = (postgresUrl: string) => ({ dataDir: "", postgresUrl });

test.each(["session", "transaction"] as const)(
  "behind PgBouncer in %s mode, a raid is adopted and recorded",
  async (mode) => {
    const address = at(await startPgBouncer((await postgresAddress()).postgresUrl, mode));
    const [first, second] = await Promise.all([TestNode.start(address, { leaseSeconds: 2 }), TestNode.start(address)]);
    const fight = first.begin().play(30);
    await first.flush();
    await first.crash();
    const [resumed] = await second.awaitResumed(1);
    expect(stateHash(resumed.raid)).toBe(stateHash(fight.raid));
    await second.finish(resumed);
    expect(verifyReplay(await second.replayOf(fight.id)).verified).toBe(true);
  },
);

test("behind PgBouncer, a frozen transaction still loses its locks, and other clients do not inherit the limit", async () => {
  const { postgresUrl } = await postgresAddress();
  const pooled = await startPgBouncer(postgresUrl, "transaction");
  await withQueries(at(pooled), async (queries) => {
    expect(await askPostgres(pooled, "show idle_in_transaction_session_timeout")).toEqual([
      { idle_in_transaction_session_timeout: "0" },
    ]);
    const frozen = queries.transaction().execute(async (within) => {
      await sql`lock table leases`.execute(within);
      await askPostgres(postgresUrl, "select * from leases");
    });
    await expect(frozen).rejects.toThrow();
  });
});

test("PgBouncer's statement mode is refused with the cure", async () => {
  const pooled = await startPgBouncer((await postgresAddress()).postgresUrl, "statement");
  const outcome = await withQueries(at(pooled), async () => "works").catch((error) => explain(error, "postgres"));
  expect(outcome).toMatch(/Set pool_mode to transaction/);
});
