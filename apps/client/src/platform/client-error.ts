import { t } from "../language/text.ts";

const CLIENT_ERRORS = {
  noWebGl: t(
    "This browser cannot draw the game, because WebGL is off or missing. Turn on hardware acceleration in its settings, or use another browser.",
  ),
  notLoaded: t("Part of the game could not be fetched. The server may be down, or may have been updated."),
  broken: t("Something went wrong in the game. Reload the page, and you will be back in your raid."),
} as const;

/** A failure in the browser itself. Failures of the server or the network are `RaidError`s. */
export class ClientError extends Error {
  readonly reason: keyof typeof CLIENT_ERRORS;

  constructor(reason: keyof typeof CLIENT_ERRORS, cause?: unknown) {
    super(CLIENT_ERRORS[reason], { cause });
    this.reason = reason;
  }
}
