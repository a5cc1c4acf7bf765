import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stateHash } from "@matchblade/sim";
import { findProgram, start, tempFolder, waitFor } from "@matchblade/testing";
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

test("sslmode means what it does to psql, and each refusal names the setting and the cure", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const { url } = postgres;
  expect(await outcomeOf(`${url}?sslmode=require`)).toMatch(/sslmode=disable in server.cluster.postgresUrl/);
  await askPostgres(url, "create role stranger login");
  expect(await outcomeOf(url.replace("matchblade@", "stranger@"))).toMatch(/permission denied.*the owner/);
  expect(await outcomeOf(url.replace("matchblade@", "nobody@"))).toMatch(/Check the user and password/);

  const [{ data_directory: folder }] = await askPostgres(url, "show data_directory");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.example -days 2".split(
    " ",
  );
  const certify = async (cwd: string) => {
    await start(await findProgram("openssl"), [...request, "-keyout", "server.key", "-out", "server.crt"], { cwd })
      .finished;
    return join(cwd, "server.crt");
  };
  const [authority, otherAuthority] = [await certify(folder), await certify(tempFolder())];
  chownSync(join(folder, "server.key"), statSync(folder).uid, statSync(folder).gid);
  await askPostgres(url, "alter system set ssl = on");
  writeFileSync(join(folder, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
  await postgres.stop();
  expect(await outcomeOf(url)).toMatch(/ECONNREFUSED.*Start it, or correct the host and port/);
  await postgres.start();

  for (const [query, outcome] of [
    ["sslmode=require", /^works$/],
    ["sslmode=prefer", /^works$/],
    ["sslmode=no-verify", /^works$/],
    [`sslmode=verify-ca&sslrootcert=${authority}`, /^works$/],
    ["", /Add \?sslmode=require to server.cluster.postgresUrl/],
    ["sslmode=verify-full", /Add sslrootcert=FILE/],
    ["sslmode=verify-full&sslrootcert=system", /Add sslrootcert=FILE/],
    [`sslmode=require&sslrootcert=${otherAuthority}`, /Add sslrootcert=FILE/],
    [`sslmode=verify-full&sslrootcert=${authority}`, /name that is in the certificate/],
    [`sslmode=require&sslrootcert=${authority}.mistyped`, /mistyped.*Check the files/],
  ] as const) {
    expect(await outcomeOf(`${url}?${query}`), query).toMatch(outcome);
  }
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
