/** Says what happened to a guest in plain words, for the admin page and the command. */
import { FAILURES, isFailure } from "@matchblade/protocol";
import type { GuestEvent } from "../persistence/guests/guest-events.ts";

const KINDS: Record<GuestEvent["kind"], string> = {
  joined: "Joined",
  refused: "Not let in",
  dropped: "Disconnected",
  left: "Left",
  renamed: "Chose a new name",
  fightBegan: "Fight began",
  fightEnded: "Fight ended",
};

/** By an event's `cause`, or else its `reason`. */
const WHY = new Map(
  Object.entries({
    rejoin: "came back",
    spectator: "to watch",
    quit: "they chose to",
    connectionLost: "their network or a proxy cut the connection",
    timedOut: "their device stopped answering, as it does when it sleeps",
    pageClosed: "they closed or reloaded the page",
    closedByClient: "their game heard nothing from the server, and hung up to rejoin",
    seatExpired: "they did not come back in time",
    noWebSocket: "their game never connected; if that happens to everyone, check the proxy",
    moving: "the server was stopping or handed their raid to another node, and the raid was saved",
    serverCrashed: "the server had crashed or frozen; this entry dates from when their raid was restored",
    shutDown: "the server shut down",
    crashed: "their raid failed with an error, which is in the server's log",
    closed: "a moderator closed the raid",
    expired: "the raid closed because nobody was playing",
    kicked: "they had been removed from this raid",
    kickedByLeader: "the raid's leader removed them",
    kickedByVote: "the party voted them out",
    kickedByModerator: "a moderator removed them",
    membersOnly: "the server is for members, and they are not one",
    membershipEnded: "a moderator ended their membership",
    banned: "they are banned",
    replaced: "they opened the raid in another tab",
    seatTakenElsewhere: "they joined another raid",
    signedOut: "their recovery code was replaced, which signed that browser out",
    profileDeleted: "their profile was deleted",
    tooSlow: "their connection could not keep up",
    flooding: "their game sent too many messages",
    badFrames: "their game sent something unreadable",
    victory: "won",
    wiped: "everyone was down",
    outOfTime: "time ran out",
  }),
);

export function eventText({ kind, reason, cause = "" }: GuestEvent): string {
  const why = WHY.get(cause) ?? WHY.get(reason) ?? (isFailure(reason) ? `"${FAILURES[reason].message}"` : reason);
  return why ? `${KINDS[kind]}: ${why}` : KINDS[kind];
}
