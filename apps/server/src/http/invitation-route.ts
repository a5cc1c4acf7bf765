import { findInvitationCode, normaliseName, RaidError, sentence } from "@matchblade/protocol";
import express, { Router } from "express";
import type { Rates } from "../guards/rates.ts";
import { bearerToken, type Guests } from "../identity/guests.ts";
import { joiningGuest } from "../matchmaking/joining-guest.ts";
import type { Store } from "../persistence/store/store.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { stored } from "./stored.ts";

const MAX_BODY_BYTES = 2048;

/** Makes the bearer a member, or a new guest if there is no bearer, and answers with that guest's token. */
export function invitationRoute(
  { guests, store, services }: { guests: Guests; store: Store; services: ServerServices },
  rates: Rates,
): Router {
  const { callers, moderation } = services;
  const readJson = express.json({ limit: MAX_BODY_BYTES, inflate: false });
  return Router().post("/api/me/invitation", readJson, async (request, response) => {
    const { code: sent, name: wanted }: Record<string, unknown> = request.body ?? {};
    const code = typeof sent === "string" && findInvitationCode(sent);
    if (!code) throw new RaidError("badRequest", sentence("badInvitation"));
    const caller = callers.of(request);
    if (!(await rates.guesses.hasRoom(caller)) || !(await rates.joins.take(caller))) throw new RaidError("rateLimited");

    const signed = guests.signerOf(bearerToken(request));
    const guest = await joiningGuest(
      { guests, moderation, store },
      { signed, address: caller.address, isRejoin: false },
    );
    const { guestId } = guest;
    const token = guests.tokenFor(guest);
    const name = moderation.nameFor(guestId, typeof wanted === "string" ? normaliseName(wanted) : "");
    const refusal = await stored(store.ask("acceptInvitation", code, { guestId, name }));
    if (refusal === "noSuchInvitation" && !(await rates.isRepeat(caller, code))) await rates.guesses.take(caller);
    if (refusal) throw new RaidError("gone", sentence(refusal));
    await guests.refresh([guestId]);
    response.set("Cache-Control", "no-store").json({ token });
  });
}
