import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Sentence } from "@matchblade/protocol";
import express, { type ErrorRequestHandler, type Request, type Response, Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import { withDeadline } from "../guards/deadline.ts";
import type { Fleet } from "../operations/fleet.ts";
import { operatorSentence, outcomeOf } from "../operations/sentences.ts";
import { checkBearer } from "../operations/tokens.ts";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";
import { ACTIONS, type ActionName } from "./actions.ts";
import { loadView, raidsView, recordsView } from "./views.ts";

const MAX_BODY = "4kb";
/** Redis and PostgreSQL can hang for as long as they are away. */
const ANSWER_WITHIN_MS = 10_000;

class TimedOut extends Error {}

export interface AdminOptions {
  server: RaidServer;
  settings: Settings;
  log: Logger;
  adminDir: string;
  token(): string;
  /** It needs the matchmaker, which opens after the routes are made. */
  fleet: Promise<Fleet>;
}

/** The token travels in a header and never in a cookie, so another site cannot act in an operator's name. */
export function adminRoutes(options: AdminOptions): Router {
  const { server, adminDir, token } = options;
  return Router()
    .get("/", async (request, response) => {
      // Relative, since a proxy may have taken a prefix off the path.
      if (!request.originalUrl.split("?")[0].endsWith("/")) return response.redirect("admin/");
      const page = await readFile(join(adminDir, "index.html"), "utf8");
      // Without the token, the same page asks for it. It holds no data either way.
      if ((await checkBearer(request, token(), server)) !== "right")
        response.status(401).set("WWW-Authenticate", "Bearer");
      response.set("Cache-Control", "no-store").type("html").send(page);
    })
    .use(
      "/assets",
      express.static(join(adminDir, "assets"), { immutable: true, maxAge: "1y", index: false, redirect: false }),
    )
    .use("/api", apiRoutes(options));
}

function apiRoutes({ server, settings, log, token, fleet }: AdminOptions): Router {
  const act = async (request: Request<{ name: string }>, response: Response): Promise<void> => {
    const { name } = request.params;
    if (!Object.hasOwn(ACTIONS, name))
      return refuse(response, 404, operatorSentence("noSuchAction", { actions: Object.keys(ACTIONS).join(", ") }));
    const context = { server, fleet: await fleet };
    const { address } = server.callerOf(request);
    // Logged when it ends, even if the answer has timed out by then.
    const done = ACTIONS[name as ActionName](request.body, context).then(({ target, ...outcome }) => {
      const { ok, message } = outcome;
      log.child({}, { level: "info" }).info({ action: name, target, address, ok, detail: message }, "Admin action");
      server.store.logAction({ action: name, target, detail: message.slice(0, 500), address });
      return outcome;
    });
    const outcome = await inTime(done);
    response.status(outcome.ok ? 200 : 409).json(outcome);
  };

  const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error instanceof z.ZodError)
      return refuse(
        response,
        400,
        operatorSentence("badActionValue", { problem: z.prettifyError(error).slice(0, 500) }),
      );
    if (error.status >= 400 && error.status < 500)
      return refuse(response, error.status, operatorSentence("badActionBody", { maxSize: MAX_BODY }));
    log.warn({ err: error }, "An admin request failed");
    refuse(
      response,
      503,
      error instanceof TimedOut
        ? operatorSentence("actionTimedOut")
        : operatorSentence("actionFailed", { cause: error.message }),
    );
  };

  return Router()
    .use(async (request, response, next) => {
      response.set("Cache-Control", "no-store");
      const verdict = await checkBearer(request, token(), server);
      if (verdict === "right") return next();
      if (verdict === "limited")
        return refuse(response.set("Retry-After", "60"), 429, operatorSentence("tooManyWrongTokens"));
      if (verdict === "wrong") log.warn({ address: server.callerOf(request).address }, "Wrong admin token");
      refuse(response.set("WWW-Authenticate", "Bearer"), 401, operatorSentence("wrongAdminToken"));
    })
    .get(
      "/load",
      async ({ query }, response) => void response.json(loadView(settings, await fleet, Number(query.since) || 0)),
    )
    .get(
      "/raids",
      async ({ query }, response) =>
        void response.json(await inTime(raidsView(settings, server, String(query.search ?? "")))),
    )
    .get("/records", async (_request, response) => void response.json(await inTime(recordsView(server))))
    .post("/:name", express.json({ limit: MAX_BODY, type: () => true }), act)
    .use(answerError);
}

function refuse(response: Response, status: number, why: Sentence): void {
  response.status(status).json(outcomeOf(false, why));
}

function inTime<T>(work: Promise<T>): Promise<T> {
  return withDeadline(work, ANSWER_WITHIN_MS, () => {
    throw new TimedOut("The database or Redis is not answering.");
  });
}
