import { RaidError, sentence } from "@matchblade/protocol";
import { type Request, Router } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Callers } from "../guards/callers.ts";
import { bearerToken, type Guests, newGuest } from "../identity/guests.ts";
import type { Raids } from "../matchmaking/raids.ts";
import { eraseGuest, exportGuest, type GuestStores } from "../moderation/personal-data.ts";
import type { Guest } from "../persistence/guests/revocations.ts";

/** The limit for each address. It is low because either request reads a guest's whole history. */
const REQUESTS_PER_MINUTE = 20;

/** Lets a guest download and delete their own data. Banned guests can still do both. */
export function personalDataRoutes(server: GuestStores & { guests: Guests; callers: Callers; raids: Raids }): Router {
  const { guests, callers, store, raids } = server;
  const counts = new RateLimiterMemory({ points: REQUESTS_PER_MINUTE, duration: 60 });

  async function asGuest<Reply>(request: Request, act: (guest: Guest) => Promise<Reply>): Promise<Reply> {
    try {
      const guest = await guests.authenticate(bearerToken(request));
      const { limitKey } = callers.of(request);
      if (limitKey && (await counts.penalty(limitKey)).consumedPoints > REQUESTS_PER_MINUTE) {
        throw new RaidError("rateLimited");
      }
      return await act(guest);
    } catch (cause) {
      throw cause instanceof RaidError
        ? cause
        : new RaidError("serverError", sentence("recordsUnavailable"), { cause });
    }
  }

  /** Returns the token of the guest's next identity, which bears their sanctions. */
  async function erase(guest: Guest): Promise<string> {
    const successor = newGuest();
    if (!(await store.ask("beginErasure", guest, successor.guestId))) throw new RaidError("signedOut");
    await guests.readStatus(guest.guestId);
    await eraseGuest(server, guest.guestId);
    await raids.enforce();
    return guests.tokenFor(successor);
  }

  return Router()
    .get("/api/me/data", async (request, response) => {
      const data = await asGuest(request, ({ guestId }) => exportGuest(server, guestId));
      response.set("Cache-Control", "no-store").json(data);
    })
    .post("/api/me/delete", async (request, response) => {
      response.set("Cache-Control", "no-store").json({ deleted: true, token: await asGuest(request, erase) });
    });
}
