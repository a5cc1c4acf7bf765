import { unescape as percentDecode } from "node:querystring";
import { GUEST_TOKEN_HEADER, PASSWORD_HEADER, RaidError } from "@matchblade/protocol";
import { type Request, Router } from "express";
import type { Cluster } from "../cluster/index.ts";
import type { Callers } from "../guards/callers.ts";
import type { Rates } from "../guards/rates.ts";
import { isRightPassword } from "../guards/secrets.ts";
import { bearerToken, type Guests } from "../identity/guests.ts";

/**
 * Makes every route under `api/` need a member's token and the password, where the server asks for them. There are two
 * exceptions. A guest's own data needs only their token or recovery code, so that they can fetch and delete it after they
 * have been shut out. And `api/info` always answers, but says little when `response.locals.lockedBy` is set.
 */
export function gate(
  { cluster, callers, guests }: { cluster: Cluster; callers: Callers; guests: Guests },
  rates: Rates,
): Router {
  async function refusalOf(request: Request): Promise<"membersOnly" | "password" | "rateLimited" | undefined> {
    const caller = callers.of(request);
    const needsMember = cluster.isMembersOnly() && caller.loadToken !== "right";
    if (needsMember && !(await guests.isMember(request.get(GUEST_TOKEN_HEADER) ?? bearerToken(request))))
      return "membersOnly";
    const digests = cluster.passwords();
    if (digests.length === 0) return undefined;
    const header = request.get(PASSWORD_HEADER);
    if (!header) return "password";
    // Once an address has guessed too often, a right guess must get the same answer as a wrong one.
    if (!(await rates.guesses.hasRoom(caller))) return "rateLimited";
    if (isRightPassword(percentDecode(Buffer.from(header, "latin1").toString()), digests)) return undefined;
    // A home screen keeps polling with a password that has been changed, and that is only one guess.
    if (!(await rates.isRepeat(caller, header))) await rates.guesses.take(caller);
    return "password";
  }

  return Router()
    .use(["/api/me", "/api/recover"], (_request, _response, next) => next("router"))
    .get("/api/info", async (request, response, next) => {
      const refusal = await refusalOf(request);
      response.locals.lockedBy = refusal === "rateLimited" ? "password" : refusal;
      next("router");
    })
    .use("/api", async (request, _response, next) => {
      const refusal = await refusalOf(request);
      next(refusal && new RaidError(refusal));
    });
}
