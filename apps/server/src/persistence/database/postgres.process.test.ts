import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { movingAddress } from "../../../testing/cluster/moving-address.ts";
import { askPostgres, startPostgres } from "../../../testing/cluster/services.ts";
import { postgresAddress } from "../../../testing/recovery/databases.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { explain } from "./advice.ts";

const at = (postgresUrl: string) => ({ dataDir: "", postgresUrl });

/** "works", or the line that a host would read. */
function outcomeOf(url: string): Promise<string> {
  return withQueries(at(url), async () => "works").catch((error) => explain(error, "postgres"));
}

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
