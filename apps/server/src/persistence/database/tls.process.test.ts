import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, freePort, runMatchblade, serve, start, tempFolder } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { askPostgres, startPostgres, startRedis } from "../../../testing/cluster/services.ts";
import { postgresAddress } from "../../../testing/recovery/databases.ts";
import { withQueries } from "../../../testing/recovery/node.ts";
import { explain } from "./advice.ts";

/** "works", or the line that a host would read. */
function outcomeOf(postgresUrl: string): Promise<string> {
  return withQueries({ dataDir: "", postgresUrl }, async () => "works").catch((error) => explain(error, "postgres"));
}

/** Writes a self-signed server.crt for 127.0.0.1 or another name, with its server.key. */
async function certify(cwd: string, name = "IP:127.0.0.1"): Promise<string> {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2".split(" ");
  const output = ["-addext", `subjectAltName=${name}`, "-keyout", "server.key", "-out", "server.crt"];
  await start(await findProgram("openssl"), [...request, ...output], { cwd }).finished;
  return join(cwd, "server.crt");
}

test("PostgreSQL's certificate is checked in every mode that encrypts, and channel_binding=require is enforced", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const { url } = postgres;
  const [{ data_directory: folder }] = await askPostgres(url, "show data_directory");
  const [authority, otherAuthority] = [await certify(folder, "DNS:db.example"), await certify(tempFolder())];
  chownSync(join(folder, "server.key"), statSync(folder).uid, statSync(folder).gid);
  await askPostgres(url, "alter system set ssl = on");
  await askPostgres(
    url,
    `create role scram superuser login password 'right'; create role clear superuser login password 'right';
    set password_encryption = md5; create role hashed superuser login password 'right'`,
  );
  const rules = ["host all scram 127.0.0.1/32 scram-sha-256", "hostssl all clear 127.0.0.1/32 password"];
  rules.push("hostssl all hashed 127.0.0.1/32 md5", "hostssl all all 127.0.0.1/32 trust");
  writeFileSync(join(folder, "pg_hba.conf"), rules.join("\n"));
  await postgres.stop();
  expect(await outcomeOf(url)).toMatch(/ECONNREFUSED.*Start it, or correct the host and port/);
  await postgres.start();

  const untrusted = /self.signed certificate.*Add sslrootcert=FILE.*private authority/;
  for (const [query, outcome] of [
    ...["allow", "prefer", "require", "verify-ca", "verify-full", "REQUIRE"].map((mode) => [
      `sslmode=${mode}`,
      untrusted,
    ]),
    ["ssl=true", untrusted],
    ["channel_binding=require", untrusted],
    ["sslmode=require&uselibpqcompat=true", untrusted],
    ["sslmode=require&sslrootcert=system", untrusted],
    [`sslmode=require&sslrootcert=${otherAuthority}`, untrusted],
    [`sslmode=prefer&sslrootcert=${otherAuthority}`, untrusted],
    [`sslmode=require&sslrootcert=${authority}`, /^works$/],
    [`sslmode=verify-ca&sslrootcert=${authority}`, /^works$/],
    ["sslmode=no-verify", /^works$/],
    ["", /Add \?sslmode=require to server.cluster.postgresUrl/],
    [`sslmode=verify-full&sslrootcert=${authority}`, /name that is in the certificate/],
    [`sslmode=require&sslrootcert=${authority}.mistyped`, /mistyped.*Check the files/],
    ["channel_binding=required", /must be require, prefer or disable/],
  ]) {
    expect(await outcomeOf(`${url}?${query}`), query).toMatch(outcome);
  }

  const as = (user: string, query: string) => outcomeOf(`${url.replace("matchblade@", `${user}@`)}?${query}`);
  const trusted = `sslmode=require&sslrootcert=${authority}`;
  const unbound = /did not use channel binding. Use TLS and scram-sha-256/;
  expect(await as("scram:right", `${trusted}&channel_binding=require`)).toBe("works");
  expect(await as("scram:wrong", `${trusted}&channel_binding=require`)).toMatch(/Check the user and password/);
  expect(await as("scram:right", "sslmode=disable&channel_binding=require")).toMatch(unbound);
  for (const user of ["matchblade", "clear:right", "hashed:right"]) {
    expect(await as(user, `${trusted}&channel_binding=require`), user).toMatch(unbound);
    expect(await as(user, `${trusted}&channel_binding=prefer`), user).toBe("works");
  }
});

test("Redis's certificate is checked under rediss://, and the cure that a failure names works", async () => {
  const [folder, port] = [tempFolder(), await freePort()];
  const authority = await certify(folder);
  const files = ["--tls-cert-file", authority, "--tls-key-file", join(folder, "server.key")];
  const redis = await startRedis(["--tls-port", String(port), "--tls-auth-clients", "no", ...files]);
  onTestFinished(() => redis.stop());
  const env = {
    MATCHBLADE_CLUSTER_REDIS_URL: `rediss://127.0.0.1:${port}`,
    MATCHBLADE_CLUSTER_POSTGRES_URL: (await postgresAddress()).postgresUrl,
  };
  expect(await runMatchblade(["serve", "--host", "127.0.0.1", "--port", "0"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/self.signed certificate.*Set NODE_EXTRA_CA_CERTS/),
  });
  const node = await serve({ env: { ...env, NODE_EXTRA_CA_CERTS: authority } });
  onTestFinished(() => void node.stop());
  expect((await fetch(`${node.url}/readyz`)).status).toBe(200);
});
