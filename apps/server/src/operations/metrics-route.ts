import type { RequestHandler } from "express";
import { sendSentence } from "../http/plain-text.ts";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";
import type { Metrics } from "./metrics.ts";
import { operatorSentence } from "./sentences.ts";
import { checkBearer } from "./tokens.ts";

export function metricsRoute(server: RaidServer, settings: Settings, { registry }: Metrics): RequestHandler {
  return async (request, response) => {
    const verdict = server.callers.of(request).local
      ? "right"
      : await checkBearer(request, settings.server.metricsToken, server);
    response.set("Cache-Control", "no-store");
    if (verdict === "right") {
      response.set("Content-Type", registry.contentType).end(await registry.metrics());
    } else if (verdict === "limited") {
      sendSentence(response.status(429).set("Retry-After", "60"), operatorSentence("tooManyWrongTokens"));
    } else {
      sendSentence(response.status(401).set("WWW-Authenticate", "Bearer"), operatorSentence("metricsTokenNeeded"));
    }
  };
}
