import { RaidError, sentence } from "@matchblade/protocol";
import { type Request, Router } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Callers } from "../guards/callers.ts";
import type { Guests } from "../identity/guests.ts";
import { type DataHolders, eraseGuest, exportGuest } from "../moderation/personal-data.ts";

/** For each address. Either request reads a guest's whole history. */
const REQUESTS_PER_MINUTE = 20;

/** Lets a guest download and delete their own data. A ban takes neither right away. */
export function personalDataRoutes(holders: DataHolders, guests: Guests, callers: Callers): Router {
  const counts = new RateLimiterMemory({ points: REQUESTS_PER_MINUTE, duration: 60 });

  async function asGuest<Reply>(request: Request, act: (guestId: string) => Promise<Reply>): Promise<Reply> {
    const guestId = guests.required(request);
    const { limitKey } = callers.of(request);
    if (limitKey && (await counts.penalty(limitKey)).consumedPoints > REQUESTS_PER_MINUTE) {
      throw new RaidError("rateLimited");
    }
    return act(guestId).catch((cause: unknown) => {
      throw new RaidError("serverError", sentence("recordsUnavailable"), { cause });
    });
  }

  return Router()
    .get("/api/me/data", async (request, response) => {
      const data = await asGuest(request, (guestId) => exportGuest(holders, guestId));
      response.set("Cache-Control", "no-store").json(data);
    })
    .post("/api/me/delete", async (request, response) => {
      await asGuest(request, (guestId) => eraseGuest(holders, guestId));
      response.json({ deleted: true });
    });
}
