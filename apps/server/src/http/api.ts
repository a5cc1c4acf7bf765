import { type OpenRaid, PROTOCOL_VERSION, RaidError, type ServerInfo } from "@matchblade/protocol";
import { Router } from "express";
import { withDeadline } from "../guards/deadline.ts";
import { listOpenRaids } from "../matchmaking/listings.ts";
import type { Services } from "../room/services.ts";

/** Every home screen polls the list, and making it reads every raid's listing. */
const LIST_FRESH_MS = 500;
const LIST_DEADLINE_MS = 5000;

export function healthRoutes({ capacity }: Services): Router {
  return Router()
    .get("/healthz", (_request, response) => void response.type("text").send("ok\n"))
    .get("/readyz", (_request, response) => {
      if (capacity.draining) response.status(503).type("text").send("draining\n");
      else response.type("text").send("ready\n");
    });
}

export function apiRoutes({ settings, capacity }: Services): Router {
  let list: { raids: Promise<OpenRaid[]>; madeMs: number } | undefined;
  return Router()
    .get("/api/info", (_request, response) => {
      const { name, motd, password } = settings.server;
      const info: ServerInfo = {
        name,
        motd,
        protocolVersion: PROTOCOL_VERSION,
        passwordRequired: password !== "",
        draining: capacity.draining,
        bosses: Object.entries(settings.rules.bosses).map(([id, boss]) => ({
          id,
          name: boss.name,
          blurb: boss.blurb,
          practice: Boolean(boss.practice),
        })),
      };
      response.set("Cache-Control", "no-cache").json(info);
    })
    .get("/api/raids", async (_request, response) => {
      if (!list || performance.now() - list.madeMs > LIST_FRESH_MS) {
        const raids = withDeadline(listOpenRaids(), LIST_DEADLINE_MS, () => {
          throw new RaidError("serverError");
        });
        list = { raids, madeMs: performance.now() };
      }
      response.set("Cache-Control", "no-cache").json({ raids: await list.raids });
    });
}
