import { waitFor } from "@matchblade/testing";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { askPostgres } from "../../../testing/cluster/services.ts";
import { postgresAddress } from "../../../testing/recovery/databases.ts";
import { sqliteAddress, TestNode, withQueries } from "../../../testing/recovery/node.ts";

test("the journal is written, and a raid is found, while a queue of slow requests is still being answered", async () => {
  const address = sqliteAddress();
  await withQueries(address, (queries) =>
    sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)
    insert into result_fighters select i, 0, 'veteran', i, 1, 1, 1, 1, 1, 1, 1, 1 from n`.execute(queries),
  );
  const node = await TestNode.start(address);
  await node.store.ask("raidSummary", "");
  const fight = node.begin();
  // With one queue for both, a write could never finish ahead of requests that were made before it.
  await waitFor("a write to overtake the requests", async () => {
    let answered = 0;
    const requests = Array.from({ length: 8 }, () =>
      node.store.ask("guestRecord", "veteran", Date.now()).then(() => answered++),
    );
    fight.play(1);
    await node.flush();
    const overtook = (await node.recovery.locate("RAID")).state === "live" && answered < requests.length;
    await Promise.all(requests);
    return overtook;
  });
});

test("requests and retention that take every connection to PostgreSQL leave the journal its own", async () => {
  const address = await postgresAddress();
  const node = await TestNode.start(address);
  await withQueries(address, (queries) =>
    queries.transaction().execute(async (within) => {
      await sql`set local idle_in_transaction_session_timeout = 0; lock table replays`.execute(within);
      void node.store.attempt("pruneReplays", { keepDays: 1, keepMegabytes: 1 }, Date.now()).catch(() => {});
      for (let count = 0; count < 8; count++) void node.store.ask("raidSummary", "").catch(() => {});
      const waiting = "select 1 from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()";
      await waitFor("four blocked queries", async () => (await askPostgres(address.postgresUrl, waiting)).length >= 4);
      node.begin().play(10);
      await node.flush();
      expect(await askPostgres(address.postgresUrl, "select serial from journal")).toHaveLength(1);
    }),
  );
});
