import { isatty } from "node:tty";
import { styleText } from "node:util";
import { addressesOf, flushLog, isReadByPerson } from "@matchblade/server/operations";
import { resolveServerSettings } from "@matchblade/server/settings";
import { type Dedicated, startDedicated } from "./dedicated.ts";
import { Failure } from "./exit.ts";
import type { SettingOptions } from "./settings.ts";
import { onSignal } from "./signals.ts";

/** How long a stop that was asked for "at once" waits for the checkpoints. The journal covers a stop without them. */
const HURRIED_STOP_MS = 2000;

/** Serves until a signal or the admin page ends it. */
export async function serveUntilStopped(options: SettingOptions): Promise<void> {
  const dedicated = await startDedicated(options);
  const { server, log } = dedicated;
  const hurried = Promise.withResolvers<void>();
  const stopNow = (): void => {
    server.close().then(hurried.resolve, hurried.reject);
    setTimeout(hurried.resolve, HURRIED_STOP_MS);
  };

  onSignal(["SIGINT", "SIGTERM"], () => (server.isServing ? server.drain() : stopNow()));
  const hadTerminal = isatty(1);
  // SIGHUP also means that the terminal has closed, and nobody would be left to stop the server.
  onSignal(["SIGHUP"], () =>
    process.platform === "win32" || (hadTerminal && !isatty(1)) ? stopNow() : void server.reload(),
  );

  let crashed = false;
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed with nobody waiting for it"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "Stopping after an unexpected error. Running raids resume at the next start");
    crashed = true;
    stopNow();
  });

  greet(dedicated);
  const { PORT } = process.env;
  // Hosting platforms name their port this way, and then find nothing on it.
  if (PORT && Number(PORT) !== server.port && server.port === resolveServerSettings({}).port)
    log.warn(`PORT is ${PORT}, but this server does not read it. To listen there, start it with --port "$PORT".`);
  await Promise.race([server.closed, hurried.promise]);
  if (!crashed) log.info("Stopped");
  await flushLog(log);
  // A terminal that is paused must not hold up the exit.
  setTimeout(() => process.exit(), HURRIED_STOP_MS).unref();
  if (crashed) throw new Failure("The server stopped after an unexpected error; see the log.");
}

function greet({ server, settings, log, file, port }: Dedicated): void {
  const { name, host, publicUrl } = settings.server;
  const { local, lan } = addressesOf(host, port);
  const kept = server.keptToken;
  const isForPerson = isReadByPerson(settings.server.log);
  // The token is shown on a terminal only: anything else may be collecting the output.
  const showsToken = kept && isForPerson && process.stdout.isTTY;
  const admin = `${publicUrl ? publicUrl.replace(/\/?$/, "/") : local}admin/`;
  const lines = [
    ["Local", local],
    ...lan.map((url) => ["LAN", url]),
    ...(publicUrl ? [["Public", publicUrl]] : []),
    ["Admin", showsToken ? `${admin}#token=${kept.token}` : `${admin}${kept?.file ? ` (token in ${kept.file})` : ""}`],
    ...(file ? [["Settings", file]] : []),
  ];
  if (isForPerson) {
    const rows = lines.map(([label, value]) => `  ${`${label}:`.padEnd(10)}${value}`);
    console.log(["", `  ${styleText("bold", name)} is ready. Ctrl-C stops it.`, "", ...rows, ""].join("\n"));
  } else {
    // This line is logged at every log level, since scripts wait for it.
    log
      .child({}, { level: "info" })
      .info({ port }, `Ready. ${lines.map(([label, value]) => `${label}: ${value}`).join("  ")} `);
  }
}
