import type { ServerInfo } from "@matchblade/protocol";
import { fetchServerInfo, type ServerAccess } from "@matchblade/protocol/link";
import { CannotRun } from "../errors.ts";
import { addressesNear, isSameServer } from "./address.ts";
import { type Cause, causeOf, explainCause } from "./causes.ts";

type Answer = { url: string; info: ServerInfo; cause?: undefined } | { url: string; info?: undefined; cause: Cause };

/** Something answered, so another path may do. The server's own routes refuse with `badRequest`. */
const WRONG_PATH: readonly Cause[] = ["notMatchblade", "badRequest", "gone"];
const WRONG_ORIGIN: readonly Cause[] = ["refused", "timedOut", "notTls", "reset", "unreachable"];

export function cannotTest(url: string, cause: Cause, detail = ""): CannotRun {
  return new CannotRun(`Cannot test ${url}. ${explainCause(cause)}${detail}`);
}

type Secrets = Pick<ServerAccess, "loadToken" | "password">;

/** The answer's `url` is where any redirects led, since a WebSocket does not follow them. */
async function ask(target: string, secrets?: Secrets): Promise<Answer> {
  let url = target;
  const follow: typeof fetch = async (...request) => {
    const response = await fetch(...request);
    if (response.redirected) url = response.url.replace(/\/api\/info\b.*/, "");
    return response;
  };
  return fetchServerInfo({ url, ...secrets, fetch: follow }).then(
    (info) => ({ url, info }),
    (error) => ({ url: target, cause: causeOf(error) }),
  );
}

/** Neither the token nor the password is sent to an address that is only a guess. */
async function askInTurn(urls: readonly string[]): Promise<Answer | undefined> {
  for (const url of urls) {
    const answer = await ask(url);
    if (answer.info || !WRONG_PATH.includes(answer.cause)) return answer;
  }
}

/** Finds the server at or near an address. If it finds one that may not be the one meant, the error gives its address. */
export async function locateServer(target: string, secrets?: Secrets): Promise<{ url: string; info: ServerInfo }> {
  const first = await ask(target, secrets);
  const answers: (Answer | undefined)[] = [first];
  if (first.cause && [...WRONG_PATH, ...WRONG_ORIGIN].includes(first.cause)) {
    const [[, ...parents], ...otherOrigins] = addressesNear(target);
    for (const urls of [WRONG_PATH.includes(first.cause) ? parents : [], ...otherOrigins]) {
      if (!answers.at(-1)?.info) answers.push(await askInTurn(urls));
    }
  }
  const found = answers.at(-1);
  if (found?.info && isSameServer(target, found.url)) {
    const unlocked = found !== first && found.info.locked ? await ask(found.url, secrets) : found;
    return unlocked.info ? unlocked : found;
  }
  if (found?.info) {
    const why = first.cause === "notTls" ? "That port does not speak TLS" : "The game is not at that address";
    throw new CannotRun(
      `Cannot test ${target}. ${why}, but a Matchblade server answers nearby. Try --url ${found.url}`,
    );
  }
  const untrusted = answers.find((answer) => answer?.cause === "certificate");
  if (untrusted && untrusted !== first) throw cannotTest(target, "certificate", ` Then try --url ${untrusted.url}`);
  throw cannotTest(target, first.cause ?? "notMatchblade");
}
