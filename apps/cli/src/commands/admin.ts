import type { ActionName, ActionOutcome, InvitationsView, RecordsView } from "@matchblade/server/admin";
import { type Command, Option } from "commander";
import { ExitCode, UsageError } from "../exit.ts";
import { durationSeconds, jsonOption, wholeNumber } from "../options.ts";
import { printJson } from "../output.ts";
import { type AdminClient, type AdminOptions, connect, Refused } from "./admin-client.ts";
import * as text from "./admin-text.ts";

type Options = AdminOptions & {
  json?: boolean;
  reason?: string;
  for?: number;
  address?: string;
  yes?: boolean;
  uses?: number;
  note?: string;
};
type Run = (client: AdminClient, args: string[], options: Options) => Promise<void>;

const MAX_SECONDS = 1_000_000 * 3600;

function forOption(help: string): Option {
  return new Option("--for <duration>", help).argParser(durationSeconds(1, MAX_SECONDS));
}

function hoursOf(options: Options): number | undefined {
  return options.for && options.for / 3600;
}

function isAddress(word: string): boolean {
  return /[.:]/.test(word);
}

function view<View extends object>(path: (args: string[]) => string, describe: (view: View) => string): Run {
  return async (client, args, { json }) => {
    const answer = await client.request<View>(path(args));
    if (json) printJson({ version: 1, ...answer });
    else console.log(describe(answer));
  };
}

function query(path: string, key: string): (args: string[]) => string {
  return ([value = ""]) => `${path}?${new URLSearchParams({ [key]: value })}`;
}

function act(
  name: ActionName,
  body: (args: string[], options: Options, client: AdminClient) => object = () => ({}),
): Run {
  return async (client, args, options) => {
    const outcome = await client.request<ActionOutcome>(name, await body(args, options, client));
    if (options.json) printJson({ version: 1, ...outcome });
    else console.log([outcome.message, outcome.token, outcome.link].filter(Boolean).join("\n"));
  };
}

function confirmed(run: Run): Run {
  return (client, args, options) => {
    if (!options.yes) throw new UsageError("This cannot be undone. Add --yes to go ahead.");
    return run(client, args, options);
  };
}

/** Finds a ban by its own id, its guest's id or its address. */
async function banOf([wanted]: string[], _options: Options, client: AdminClient): Promise<object> {
  const { bans } = await client.request<RecordsView>("records");
  const found = bans.filter(({ id, guestId, address }) => [id, guestId, address].includes(wanted));
  if (found.length > 1) throw new UsageError(`Several bans match. Name one by its id:\n${text.bans(found)}`);
  return { id: found[0]?.id ?? "none" };
}

/** Finds an invitation by its id, its code or its link. */
async function invitationOf([given]: string[], _options: Options, client: AdminClient): Promise<object> {
  const wanted = given.toUpperCase();
  const { invitations } = await client.request<InvitationsView>("invitations");
  return { id: invitations.find(({ code }) => wanted.includes(code))?.id ?? wanted };
}

export function addAdminCommand(program: Command): void {
  const admin = program
    .command("admin")
    .description("watch and moderate a running server, as its admin page does")
    .configureHelp({ showGlobalOptions: true })
    .option("--url <url>", "the game's address (default: this machine, on the port in the settings)")
    .option(
      "--token <token>",
      "the admin's or a moderator's (default: MATCHBLADE_ADMIN_TOKEN, the settings, or the data folder's)",
    )
    .option("--data-dir <folder>", "the server's data folder")
    // This flag has no short form, because "-c" would swallow a guest's id that starts with it.
    .option("--config <file>", "the server's settings file")
    .addOption(jsonOption());

  function add(usage: string, description: string, run: Run, ...options: Option[]): void {
    const command = admin.command(usage).description(description);
    for (const option of options) command.addOption(option);
    // A guest's id may start with a hyphen.
    if (/[<[](guest|search)/.test(usage)) command.allowUnknownOption();
    command.action(async () => {
      const given = command.optsWithGlobals<Options>();
      const mistyped = command.args.find((word) => word.startsWith("--") && !/^[\w-]{16}$/.test(word));
      if (mistyped) throw new UsageError(`There is no option ${mistyped}.`);
      try {
        await run(await connect(given), command.args, given);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (given.json) printJson({ version: 1, ...error.outcome });
        console.error(`matchblade: ${error.message}`);
        process.exitCode = error.status === 400 ? ExitCode.Usage : ExitCode.Failure;
      }
    });
  }

  const reason = (): Option => new Option("--reason <text>", "shown to the player");
  const length = (): Option => forOption("how long, such as 30m, 12h or 7d (default: for good)");
  const yes = (): Option => new Option("--yes", "confirm it");
  const guest = ([guestId]: string[]): object => ({ guestId });
  const records = (): string => "records";

  admin.commandsGroup("Looking:");
  add(
    "status",
    "each node's state and load, its problems, and the reports waiting",
    view(() => "status", text.status),
  );
  add("raids [search]", "the open rooms and who is in them", view(query("raids", "search"), text.raids));
  add("guests [search]", "find guests by name or id, online or not", view(query("guests", "search"), text.guests));
  add("guest <guest>", "one guest's sanctions, records and recent events", view(query("guest", "guestId"), text.guest));
  add(
    "reports",
    "the players' reports that are waiting, with their chat",
    view(() => "reports", text.reports),
  );
  add(
    "boards",
    "the leaderboards that hold a record",
    view(() => "boards", text.boards),
  );
  add("board <board>", "one leaderboard, with its guests' and records' ids", view(query("board", "board"), text.board));
  add(
    "players",
    "how far guests get, and what defeats them",
    view(() => "players", text.players),
  );
  add("bans", "the bans, mutes and set names in force", view(records, text.restrictions));
  add("log", "the latest actions, and whose token took them", view(records, text.auditLog));
  add("moderators", "who holds a moderator's token", view(records, text.moderators));

  admin.commandsGroup("Moderating:");
  add("kick <guest>", "remove a guest from their room", act("kick", guest));
  add(
    "ban <guest-or-address>",
    "ban a guest, an address or a range such as 192.0.2.0/24",
    act("ban", ([who], options) => {
      if (isAddress(who) && options.address) throw new UsageError("Ban one address or range at a time.");
      const target = isAddress(who) ? { address: who } : { guestId: who, address: options.address };
      return { ...target, reason: options.reason, hours: hoursOf(options) };
    }),
    reason(),
    length(),
    new Option("--address <address>", "ban this address along with the guest"),
  );
  add("unban <guest-address-or-ban>", "lift a ban", act("unban", banOf));
  add(
    "mute <guest>",
    "stop a guest from typing in chat",
    act("mute", ([guestId], options) => ({ guestId, reason: options.reason, hours: hoursOf(options) })),
    reason(),
    length(),
  );
  add("unmute <guest>", "lift a mute", act("unmute", guest));
  add(
    "rename <guest> [name]",
    "set a guest's name, in past raids too (default: a neutral one)",
    act("rename", ([guestId, name]) => ({ guestId, name })),
  );
  add("unlock-name <guest>", "let a renamed guest choose a name again", act("unlock-name", guest));
  add(
    "strike <record>",
    "take a record off its leaderboard",
    act("strike", ([resultId]) => ({ resultId })),
  );
  add("reset-board <board>", "empty a leaderboard", confirmed(act("reset-board", ([board]) => ({ board }))), yes());
  add(
    "resolve <report>",
    "take a report out of the queue",
    act("resolve", ([id]) => ({ id })),
  );
  add(
    "announce <text...>",
    "show a line in every room and on the home screen",
    act("announce", (words, options) => ({ text: words.join(" "), hours: hoursOf(options) })),
    forOption("how long the home screen shows it (default: 1h)"),
  );
  add("unannounce", "take the announcement off the home screen", act("unannounce"));
  add(
    "close <raid>",
    "close a room",
    act("close", ([code]) => ({ raidId: code.toUpperCase() })),
  );

  admin.commandsGroup("Members:");
  add(
    "invite",
    "make a link that makes whoever accepts it a member",
    act("invite", (_, options) => ({ hours: hoursOf(options), uses: options.uses, note: options.note })),
    forOption("how long it works (default: 7d)"),
    new Option("--uses <count>", "how many people it admits (default: 1)").argParser(wholeNumber(1)),
    new Option("--note <text>", "who it is for; only moderators see this"),
  );
  add(
    "invitations",
    "the invitations that still work",
    view(() => "invitations", text.invitations),
  );
  add("revoke-invite <invitation>", "stop an invitation, named by its id or link", act("revoke-invite", invitationOf));
  add(
    "members",
    "the members, newest first",
    view(() => "members", text.members),
  );
  add("end-membership <guest>", "shut a member out at once", act("end-membership", guest));

  admin.commandsGroup("With the admin token only:");
  add("export <guest>", "print a guest's data as JSON", view(query("guest-data", "guestId"), text.json));
  add("erase <guest>", "delete a guest's data", confirmed(act("erase", guest)), yes());
  add(
    "add-moderator <name>",
    "make a moderator's token, and print it once",
    act("add-moderator", ([name]) => ({ name })),
  );
  add(
    "remove-moderator <name>",
    "revoke a moderator's token",
    act("remove-moderator", ([name]) => ({ name })),
  );
  add("reload", "reload every node's settings", act("reload"));
  add(
    "drain [node]",
    "drain a node, by name or id (default: the one that answers)",
    act("drain", ([nodeId]) => ({ nodeId })),
  );
}
