import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Sentence } from "@matchblade/protocol";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Response, Router } from "express";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { z } from "zod";
import { siteUrlFor } from "../http/site-url.ts";
import { exportGuest } from "../moderation/personal-data.ts";
import type { Fleet } from "../operations/fleet.ts";
import { operatorSentence, outcomeOf } from "../operations/sentences.ts";
import { checkBearer, type Verdict } from "../operations/tokens.ts";
import type { RaidServer } from "../server.ts";
import type { Settings } from "../settings/index.ts";
import { ACTIONS, type ActionName, ADMIN, ADMIN_ONLY } from "./actions.ts";
import { playersView } from "./players-view.ts";
import { type ActionOutcome, fields, guestId, nameOfGuest, Refusal, read } from "./requests.ts";
import { moderationSentence } from "./sentences.ts";
import {
  guestView,
  invitationsView,
  loadView,
  type Operator,
  raidsView,
  recordsView,
  reportsView,
  statusView,
} from "./views.ts";

const MAX_BODY = "4kb";
/** The deadline of an admin request. Without one, it would hang for as long as Redis or PostgreSQL is down. */
const ANSWER_WITHIN_MS = 10_000;

const search = z.string().max(100).trim().default("").describe("must be up to 100 characters");

class TimedOut extends Error {}

export interface AdminOptions {
  server: RaidServer;
  settings: Settings;
  log: Logger;
  adminDir: string;
  token(): string;
  /** The fleet is a promise because it needs the matchmaker, which starts after the routes are built. */
  fleet: Promise<Fleet>;
}

/** The token travels in a header and never in a cookie, so another site cannot act in an operator's name. */
export function adminRoutes(options: AdminOptions): Router {
  const { adminDir } = options;
  return Router()
    .get("/", async (request, response) => {
      // The redirect is relative, since a proxy may have removed a prefix from the path.
      if (!request.originalUrl.split("?")[0].endsWith("/")) return response.redirect("admin/");
      const page = await readFile(join(adminDir, "index.html"), "utf8");
      // The page holds no data, so it is sent without a token too, and then asks for one.
      if (typeof (await identify(request, options)) === "string")
        response.status(401).set("WWW-Authenticate", "Bearer");
      response.set("Cache-Control", "no-store").type("html").send(page);
    })
    .use(
      "/assets",
      express.static(join(adminDir, "assets"), { immutable: true, maxAge: "1y", index: false, redirect: false }),
    )
    .use("/api", apiRoutes(options));
}

/** Returns the operator whose token the request carries, or why the token is refused. */
async function identify(
  request: Request,
  { server, token }: AdminOptions,
): Promise<Operator | Exclude<Verdict, "right">> {
  const given = request.headers.authorization?.split(" ").at(-1) ?? "";
  const moderator = server.services.moderation.moderatorWith(given);
  // A moderator's token is compared with itself, only so that the limit on guesses applies to it too.
  const verdict = await checkBearer(request, moderator ? given : token(), server);
  return verdict === "right" ? { name: moderator ?? ADMIN, isAdmin: !moderator } : verdict;
}

function requireAdmin({ isAdmin }: Operator): void {
  if (!isAdmin) throw new Refusal(403, moderationSentence("adminOnly"));
}

function view(
  make: (query: Request["query"], operator: Operator, request: Request) => Promise<object>,
): RequestHandler {
  return async (request, response) =>
    void response.json(await inTime(make(request.query, response.locals.operator, request)));
}

function apiRoutes(options: AdminOptions): Router {
  const { server, settings, log, fleet } = options;
  const { store } = server;

  const audit = (
    request: Request,
    { name: by }: Operator,
    action: string,
    { ok, message, target }: ActionOutcome,
  ): void => {
    const { address } = server.callers.of(request);
    log.child({}, { level: "info" }).info({ action, target, by, address, ok, detail: message }, "Admin action");
    store.logAction({ action, target, by, detail: message.slice(0, 500), address });
  };

  const guestData = async (query: Request["query"], operator: Operator, request: Request): Promise<object> => {
    requireAdmin(operator);
    const target = read({ guestId }, query).guestId;
    await nameOfGuest(server, target);
    const data = await exportGuest(server, target);
    audit(request, operator, "export", {
      ...outcomeOf(true, moderationSentence("guestExported", { guestId: target })),
      target,
    });
    return data;
  };

  const act = async (request: Request<{ name: string }>, response: Response): Promise<void> => {
    const { name } = request.params;
    if (!Object.hasOwn(ACTIONS, name))
      return refuse(response, 404, operatorSentence("noSuchAction", { actions: Object.keys(ACTIONS).join(", ") }));
    const { operator } = response.locals;
    if (ADMIN_ONLY.includes(name as ActionName)) requireAdmin(operator);
    const context = {
      server,
      fleet: await fleet,
      operator: operator.name,
      siteUrl: siteUrlFor(request, server.services),
    };
    // The action is logged when it ends, even if the request has timed out by then.
    const done = ACTIONS[name as ActionName](request.body, context).then(({ target, ...outcome }) => {
      audit(request, operator, name, { ...outcome, target });
      return outcome;
    });
    const outcome = await inTime(done);
    response.status(outcome.ok ? 200 : 409).json(outcome);
  };

  const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error instanceof Refusal) return refuse(response, error.status, error.said);
    if (error.status >= 400 && error.status < 500)
      return refuse(response, error.status, operatorSentence("badActionBody", { maxSize: MAX_BODY }));
    log.warn({ err: error }, "An admin request failed");
    refuse(
      response,
      503,
      error instanceof TimedOut
        ? operatorSentence("actionTimedOut", { seconds: ANSWER_WITHIN_MS / 1000 })
        : operatorSentence("actionFailed", { cause: error.message }),
    );
  };

  return Router()
    .use(async (request, response, next) => {
      response.set("Cache-Control", "no-store");
      const verdict = await identify(request, options);
      if (typeof verdict !== "string") {
        response.locals.operator = verdict;
        return next();
      }
      if (verdict === "limited")
        return refuse(response.set("Retry-After", "60"), 429, operatorSentence("tooManyWrongTokens"));
      if (verdict === "wrong") log.warn({ address: server.callers.of(request).address }, "Wrong admin token");
      refuse(response.set("WWW-Authenticate", "Bearer"), 401, operatorSentence("wrongAdminToken"));
    })
    .get(
      "/load",
      view(async ({ since }, operator) => loadView(server, await fleet, operator, Number(since) || 0)),
    )
    .get(
      "/status",
      view(async (_query, operator) => statusView(server, await fleet, operator)),
    )
    .get(
      "/raids",
      view(({ search }) => raidsView(settings, server, String(search ?? ""))),
    )
    .get(
      "/records",
      view(() => recordsView(server)),
    )
    .get(
      "/reports",
      view(() => reportsView(server)),
    )
    .get(
      "/guests",
      view(async (query) => ({ guests: await store.ask("searchGuests", read({ search }, query).search) })),
    )
    .get(
      "/guest",
      view((query) => guestView(server, read({ guestId }, query).guestId)),
    )
    .get(
      "/invitations",
      view((_query, _operator, request) => invitationsView(server, siteUrlFor(request, server.services))),
    )
    .get(
      "/members",
      view(() => store.ask("listMembers")),
    )
    .get(
      "/players",
      view(() => playersView(server)),
    )
    .get("/guest-data", view(guestData))
    .get(
      "/boards",
      view(async () => ({ boards: await store.ask("listBoards") })),
    )
    .get(
      "/board",
      view(async (query) => ({ entries: await store.ask("boardEntries", read({ board: fields.board }, query).board) })),
    )
    .post("/:name", express.json({ limit: MAX_BODY, type: () => true }), act)
    .use(answerError);
}

function refuse(response: Response, status: number, why: Sentence): void {
  response.status(status).json(outcomeOf(false, why));
}

function inTime<T>(work: Promise<T>): Promise<T> {
  return pTimeout(work, {
    milliseconds: ANSWER_WITHIN_MS,
    fallback: () => {
      throw new TimedOut(`No answer within ${ANSWER_WITHIN_MS} ms.`);
    },
  });
}
