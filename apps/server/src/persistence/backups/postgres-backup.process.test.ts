import { readdirSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findProgram, repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { postgresAddress } from "../../../testing/recovery/databases.ts";
import { TestNode } from "../../../testing/recovery/node.ts";

test("the cluster's backup script rotates by serial number, and its dump restores", async () => {
  const [address, other, folder] = [await postgresAddress(), await postgresAddress(), tempFolder()];
  const node = await TestNode.start(address);
  const programs = dirname(realpathSync(await findProgram("initdb")));
  const { hostname: PGHOST, port: PGPORT, username: PGUSER, pathname } = new URL(address.postgresUrl);
  const env = { PGHOST, PGPORT, PGUSER, PGDATABASE: pathname.slice(1), PATH: programs + delimiter + process.env.PATH };
  for (const name of ["000008-2999-01-01T000000Z.dump", "000009-1999-01-01T000000Z.dump", "mine.dump"])
    writeFileSync(join(folder, name), "");

  const script = start("sh", [join(repositoryRoot, "docker/back-up-postgres.sh"), folder], {
    env: { ...env, EVERY_SECONDS: "1", KEEP: "2" },
  });
  await script.waitForOutput(/Wrote 000011-/);
  await script.stop("SIGTERM");
  const names = readdirSync(folder).filter((name) => name.endsWith(".dump"));
  expect(names.filter((name) => !/^0000[1-9]/.test(name))).toEqual(["mine.dump"]);

  const newest = join(folder, names.sort().at(-2)!);
  await (await TestNode.start(other)).close();
  const flags = ["--clean", "--if-exists", "--single-transaction", "--dbname"];
  expect((await start(join(programs, "pg_restore"), [...flags, other.postgresUrl, newest]).finished).code).toBe(0);
  expect((await TestNode.start(other)).store.secret).toEqual(node.store.secret);
});
