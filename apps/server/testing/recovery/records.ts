import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { RaidError } from "@matchblade/protocol";
import { defaultRules, isDrafting, Outcome } from "@matchblade/sim";
import express from "express";
import { onTestFinished } from "vitest";
import { recordRoutes } from "../../src/http/record-routes.ts";
import { Schedule } from "../../src/persistence/results/schedule.ts";
import type { TestNode } from "./node.ts";

/** Serves a node's record routes on loopback. A guest's token is `signed:` followed by their id. */
export async function serveRecords({ store, log }: TestNode) {
  const guestOf = async (token: string) => /^signed:(.+)/.exec(token)?.[1] ?? Promise.reject(new RaidError("password"));
  const modes = { gauntlet: true, pacts: true, daily: true };
  const settings: any = {
    rules: defaultRules,
    server: { seed: 0, hiddenBosses: [], timeZone: "UTC", events: {}, modes },
  };
  const refuse = (error, _request, response, _next) =>
    response.status(error.reason ? 401 : error.status).json({ error: error.message });
  const schedule = new Schedule(store, settings);
  const server = express()
    .use(recordRoutes({ store, schedule, guestOf, log, settings }), refuse)
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  /** Requests an API path. A body makes the request a POST. */
  const get = (path: string, token = "", body?: object) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/api/${path}`, {
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  return {
    settings,
    get,
    json: async (...request: Parameters<typeof get>): Promise<any> => (await get(...request)).json(),
  };
}

/**
 * Records a win by breaking each boss's heart after `ticks`. These tests are about what is stored, not how it was won.
 */
export async function win(node: TestNode, ticks: number, options: Parameters<TestNode["begin"]>[0] = {}) {
  const fight = node.begin(options);
  while (fight.raid.outcome === Outcome.Running) {
    while (isDrafting(fight.raid)) fight.play(1);
    fight.play(ticks - 1);
    fight.raid.boss.heart = 0;
    fight.play(1);
  }
  await node.finish(fight);
  return fight.id;
}
