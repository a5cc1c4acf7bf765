/** The checks that every HTTP request must pass, and the handler that turns an error into a refusal. */
import { FAILURES, type FailureReply, RaidError, sentence } from "@matchblade/protocol";
import type { ErrorRequestHandler, RequestHandler } from "express";
import helmet from "helmet";
import type { Callers } from "../guards/callers.ts";
import { forwardedHost, hasAllowedOrigin, hasValidHost, logRefusedOrigin } from "../guards/origins.ts";
import type { Rates } from "../guards/rates.ts";
import type { Joiner } from "../matchmaking/routes.ts";
import type { ServerServices } from "../room/raid-room.ts";
import type { Settings } from "../room/services.ts";
import { INLINE_SCRIPT_SOURCE } from "./page-head.ts";

/** Checks the Host, and takes off the public URL's path if the proxy left it on. */
export function checkAddressing(settings: Settings): RequestHandler {
  return (request, response, next) => {
    if (!hasValidHost(request)) throw new RaidError("badRequest", sentence("badHost"));
    // A proxy that takes off "/game" and puts "/" in its place sends "//api/info".
    request.url = request.url.replace(/^\/\/+/, "/");
    const prefix = URL.parse(settings.server.publicUrl)?.pathname.replace(/\/+$/, "");
    // Behind a proxy that takes off the prefix "/raid", an invite's path begins with it all the same.
    if (/^\/raid\/[a-z\d]{8}\/?$/i.test(request.path)) return next();
    if (prefix && request.path === prefix)
      return response.redirect(308, `${prefix}/${request.url.slice(prefix.length)}`);
    if (prefix && request.url.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
    next();
  };
}

export function securityHeaders(settings: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // The defaults upgrade every request to HTTPS, which breaks a game on a LAN.
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", INLINE_SCRIPT_SOURCE],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", "data:", "blob:"],
        // Older Safari does not count a WebSocket to the page's own host as 'self'.
        connectSrc: [
          "'self'",
          (request) =>
            socketSources(URL.parse(settings.server.publicUrl)?.host ?? forwardedHost(request) ?? request.headers.host),
        ],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // These headers need HTTPS, so a proxy should add them. Over plain HTTP they only cause console warnings.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/**
 * The policy's sources for WebSockets. It cannot name an IPv6 address or a host with an underscore, so those get
 * 'self'.
 */
function socketSources(host: string | undefined): string {
  return host && /^[a-z\d.:-]+$/i.test(host) ? `ws://${host} wss://${host}` : "'self'";
}

export function checkCaller(callers: Callers, rates: Rates): RequestHandler {
  return async (request, _response, next) => {
    const caller = callers.of(request);
    if (!(await rates.requests.take(caller))) throw new RaidError("rateLimited");
    if (caller.loadToken !== "none") {
      const guesser = { ...caller, limitKey: caller.guessKey };
      if (!(await rates.wrongTokens.hasRoom(guesser))) throw new RaidError("rateLimited");
      if (caller.loadToken === "wrong") {
        await rates.wrongTokens.take(guesser);
        throw new RaidError("badLoadToken");
      }
    }
    next();
  };
}

/** Adds CORS headers for allowed origins. It runs before the rate limits, so that a page can read a refusal too. */
export function allowOrigin(settings: Settings): RequestHandler {
  return (request, response, next) => {
    const { origin } = request.headers;
    if (origin === undefined || !hasAllowedOrigin(request, settings.server)) return next();
    response.vary("Origin").set({
      "Access-Control-Allow-Origin": origin,
      // Colyseus's SDK always asks to send credentials. This server reads no cookie, so they give a page nothing.
      "Access-Control-Allow-Credentials": "true",
      "Access-Control-Expose-Headers": "Retry-After, X-Text-Code",
    });
    if (request.method !== "OPTIONS") return next();
    response.set({
      "Access-Control-Allow-Methods": "GET, POST, DELETE",
      "Access-Control-Allow-Headers": request.headers["access-control-request-headers"] ?? "content-type",
    });
    response.status(204).end();
  };
}

export function checkOrigin(settings: Settings): RequestHandler {
  return (request, _response, next) => {
    // Reading a page or a script is harmless, and without `allowOrigin`'s headers a browser lets no other site do it.
    const isHarmless = request.method === "GET" && !request.path.startsWith("/api/");
    if (!isHarmless && !hasAllowedOrigin(request, settings.server)) throw new RaidError("badOrigin");
    next();
  };
}

/** Answers any error with a refusal. An internal error's text and stack go only to the log. */
export function answerFailure({ log, metrics, events, callers }: ServerServices): ErrorRequestHandler {
  return (thrown: unknown, request, response, _next) => {
    const error = asRefusal(thrown);
    if (error.reason === "serverError") log.error({ err: thrown, path: request.path }, "A request failed");
    if (error.reason === "badOrigin") void logRefusedOrigin(request, log);
    metrics.refused(error.reason);
    // Refused joins are logged, except `moving`: clients poll normally while their raid is being restored.
    if (request.path.startsWith("/matchmake/") && error.reason !== "moving") {
      const caller = callers.of(request);
      const { raidId = "", ...guest } = (response.locals.joiner ?? {}) as Partial<Joiner>;
      const loadTest = guest.loadTest || caller.loadToken === "right";
      events.record("refused", { ...caller, ...guest, loadTest }, raidId, error.reason);
    }
    if (response.headersSent) return void response.destroy();
    const { status } = FAILURES[error.reason];
    if (status === 429) response.set("Retry-After", "60");
    // Closing the connection avoids reading the rest of a refused body.
    if (!request.complete) response.set("Connection", "close");
    response.removeHeader("Content-Encoding");
    const { reason, message, textCode, values } = error;
    const reply: FailureReply = { code: status, reason, error: message, textCode, values };
    response.status(status).set("Cache-Control", "no-store").type("json").json(reply);
  };
}

function asRefusal(thrown: unknown): RaidError {
  if (thrown instanceof RaidError) return thrown;
  const { status, type } = (thrown ?? {}) as { status?: number; type?: string };
  if (status === 413) return new RaidError("tooLarge");
  if (type === "entity.parse.failed") return new RaidError("badRequest", sentence("badJson"));
  return new RaidError(status !== undefined && status >= 400 && status < 500 ? "badRequest" : "serverError");
}
