import type { Sentence, TextValues } from "./text.ts";

interface FailureFacts {
  /** For the player. */
  message: string;
  /** Of the HTTP refusal. */
  status: number;
  /** Of the WebSocket's closing. */
  closeCode: number;
  /** Whether a client that was in a raid should keep trying to get back in. */
  passing: boolean;
}

function lasting(closeCode: number, status: number, message: string): FailureFacts {
  return { message, status, closeCode, passing: false };
}

function passing(closeCode: number, status: number, message: string): FailureFacts {
  return { message, status, closeCode, passing: true };
}

/** Every reason for which a join is refused or a connection ends. The first three are found by the client itself. */
export const FAILURES = {
  unreachable: passing(4100, 502, "The server cannot be reached. Check your connection and try again."),
  notMatchblade: passing(4101, 502, "Something answered at this address, but not a Matchblade server."),
  noWebSocket: passing(4102, 502, "The server answers, but the game's WebSocket cannot get through to it."),
  outdated: lasting(4103, 426, "This game and the server are different versions. Reload the page to update."),
  badRequest: lasting(4104, 400, "The server could not understand the request."),
  tooLarge: lasting(4105, 413, "The request is too large."),
  badOrigin: lasting(4106, 403, "This server does not accept players from the site that you came from."),
  password: lasting(4107, 401, "This server needs a password, and that was not it."),
  badLoadToken: lasting(4108, 401, "The load-test token is not this server's."),
  banned: lasting(4109, 403, "You are banned from this server."),
  rateLimited: passing(4110, 429, "Too many requests have come from your address. Wait a minute and try again."),
  tooManyConnections: passing(4111, 429, "Too many connections are open from your address."),
  badCode: lasting(4112, 404, "That is not an invite code. A code has eight letters and digits."),
  gone: lasting(4113, 404, "No raid has that code. It may be mistyped, or the raid may be over."),
  raidFull: lasting(4114, 409, "That raid is full. You can still watch it."),
  spectatorsFull: lasting(4115, 409, "That raid has no room for more spectators."),
  nothingToWatch: lasting(4116, 404, "No public raid is under way."),
  serverFull: passing(4117, 503, "The server is full. Try again in a few minutes."),
  overloaded: passing(4118, 503, "The server is too busy for another raid. Try again in a few minutes."),
  draining: lasting(4119, 503, "The server is shutting down, so no new raid can begin. Try again soon."),
  moving: passing(4120, 503, "The raid is being restored. Hold on."),
  replaced: lasting(4121, 409, "This raid is now open in another tab."),
  kicked: lasting(4122, 403, "You were removed from the raid."),
  closed: lasting(4123, 410, "The server's operator closed this raid."),
  expired: lasting(4124, 410, "The raid was closed because nobody was playing."),
  crashed: lasting(4125, 500, "Something went wrong in this raid, and it had to close. Please start another."),
  shutDown: lasting(4126, 503, "The server has shut down."),
  badFrames: lasting(4127, 400, "The server could not understand what this game sent. Reload the page."),
  flooding: passing(4128, 429, "This game sent messages too quickly."),
  tooSlow: passing(4129, 408, "Your connection could not keep up with the raid."),
  serverError: passing(4130, 500, "The server ran into a problem. Try again."),
  signedOut: lasting(4131, 401, "This profile's recovery code was replaced, which signed this browser out."),
  membersOnly: lasting(4132, 401, "This server is for its members. Ask one of its moderators for an invitation."),
} as const satisfies Record<string, FailureFacts>;

export type Failure = keyof typeof FAILURES;

export function isFailure(value: unknown): value is Failure {
  return typeof value === "string" && Object.hasOwn(FAILURES, value);
}

export function failureOfCloseCode(code: number): Failure | undefined {
  return (Object.keys(FAILURES) as Failure[]).find((reason) => FAILURES[reason].closeCode === code);
}

/** `message` is fit to show to a player. `cause` holds the system's own error, if there was one. */
export class RaidError extends Error {
  readonly reason: Failure;
  /** The key of `message` in `SENTENCES`, if it has one. */
  readonly textCode: string | undefined;
  readonly values: TextValues;

  constructor(reason: Failure, detail?: string | Sentence, options?: ErrorOptions) {
    const said: Sentence =
      typeof detail === "string" ? { text: detail } : (detail ?? { text: FAILURES[reason].message, textCode: reason });
    super(said.text, options);
    this.name = "RaidError";
    this.reason = reason;
    this.textCode = said.textCode;
    this.values = said.values ?? {};
  }
}
