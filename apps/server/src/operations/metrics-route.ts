import type { RequestHandler } from "express";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";
import type { Metrics } from "./metrics.ts";
import { judgeBearer } from "./tokens.ts";

export function metricsRoute(server: RaidServer, settings: Settings, { registry }: Metrics): RequestHandler {
  return async (request, response) => {
    const verdict = server.callerOf(request).local
      ? "right"
      : await judgeBearer(request, settings.server.metricsToken, server);
    response.set("Cache-Control", "no-store");
    if (verdict === "right") {
      response.set("Content-Type", registry.contentType).end(await registry.metrics());
    } else if (verdict === "limited") {
      response.status(429).set("Retry-After", "60").type("text").send("Too many wrong tokens. Wait a minute.\n");
    } else {
      response.status(401).set("WWW-Authenticate", "Bearer").type("text");
      response.send('Set server.metricsToken, and send it as "Authorization: Bearer TOKEN".\n');
    }
  };
}
