import { stateHash } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { movingAddress } from "../../testing/cluster/moving-address.ts";
import { askPostgres, startPgBouncer, startPostgres } from "../../testing/cluster/services.ts";
import { postgresAddress } from "../../testing/recovery/databases.ts";
import { TestNode, withQueries } from "../../testing/recovery/node.ts";
import { verifyReplay } from "../replays/verify.ts";
import { explain } from "./advice.ts";

const at = (postgresUrl: string) => ({ dataDir: "", postgresUrl });

/** "works", or the line that a host would read. */
function outcomeOf(url: string): Promise<string> {
  return withQueries(at(url), async () => "works").catch((error) => explain(error, "postgres"));
}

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
  expect(await outcomeOf(await startPgBouncer(postgresUrl, "statement"))).toMatch(/Set pool_mode to transaction/);
});

test("each refusal names the setting and the cure", async () => {
  const { postgresUrl: url } = await postgresAddress();
  expect(await outcomeOf(`${url}?sslmode=require`)).toMatch(/sslmode=disable in server.cluster.postgresUrl/);
  const stranger = `stranger${process.pid}`;
  await askPostgres(url, `create role ${stranger} login`);
  expect(await outcomeOf(url.replace("matchblade@", `${stranger}@`))).toMatch(/permission denied.*the owner/);
  expect(await outcomeOf(url.replace("matchblade@", "nobody@"))).toMatch(/Check the user and password/);
});

test("a node leaves a primary that has turned read-only, and writes to the one that its address now leads to", async () => {
  const [old, promoted] = await Promise.all([startPostgres(), startPostgres()]);
  onTestFinished(async () => void (await Promise.all([old.stop(), promoted.stop()])));
  expect(await outcomeOf(promoted.url)).toBe("works");
  const address = await movingAddress(old.url);
  const node = await TestNode.start(at(address.url));
  await askPostgres(old.url, "alter system set default_transaction_read_only = on");
  await askPostgres(old.url, "select pg_reload_conf()");
  await waitFor("the report", () =>
    /Point server.cluster.postgresUrl at the primary/.test(node.store.health().problem!),
  );

  const fight = node.begin().play(10);
  address.moveTo(promoted.url);
  fight.recorder.finish();
  await waitFor("the result", async () => (await askPostgres(promoted.url, "select id from results")).length === 1);
});
