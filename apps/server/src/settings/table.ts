import { isIP } from "node:net";
import { IDLE_SECONDS } from "@matchblade/bots";
import type { PackCredits } from "@matchblade/protocol";
import { DIFFICULTIES, type Rules, rulesSchema, setting } from "@matchblade/sim";
import { z } from "zod";
import { isLocalTime, isTimeZone, periodOf } from "./local-time.ts";

const { catalogue, choice, flag, group, list, number, text, whole } = setting;

/** The settings file's format. Raise it in a release that retires a setting or changes a default. */
export const SETTINGS_VERSION = 3;

const MIN_TOKEN_LENGTH = 16;
const MAX_EVENTS = 100;

const WEBHOOK_EVENTS = ["raid.opened", "record.set", "daily.won", "report.filed"] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

function marked<Schema extends z.ZodType>(schema: Schema, marks: { restart?: true; secret?: true }): Schema {
  return schema.meta({ ...schema.meta(), ...marks });
}

function atStart<Schema extends z.ZodType>(schema: Schema): Schema {
  return marked(schema, { restart: true });
}

/** Text that may be empty, and is otherwise checked. `mistake` never quotes the value, which may be a secret. */
function checked(
  value: string,
  description: string,
  isGood: (text: string) => boolean,
  mistake: string,
): z.ZodDefault<z.ZodString> {
  const schema = z
    .string()
    .max(1024)
    .refine((each) => (each === "" && value === "") || isGood(each), mistake);
  return schema.default(value).meta({ description });
}

function token(description: string): z.ZodDefault<z.ZodString> {
  const isGood = (each: string): boolean => each.length >= MIN_TOKEN_LENGTH && /^[!-~]+$/.test(each);
  const mistake = `A token is at least ${MIN_TOKEN_LENGTH} ASCII characters with no spaces. "openssl rand -hex 24" makes a good one`;
  return marked(checked("", description, isGood, mistake), { secret: true });
}

function storeUrl(description: string, schemes: string[], example: string): z.ZodDefault<z.ZodString> {
  const isGood = (each: string): boolean =>
    schemes.some((scheme) => each.startsWith(`${scheme}://`)) && URL.canParse(each);
  return marked(checked("", description, isGood, `Give a URL such as ${example}`), { secret: true, restart: true });
}

function isWebUrl(each: string): boolean {
  return /^https?:\/\/[^\s?#@]+$/i.test(each) && URL.canParse(each);
}

function isAddressRange(each: string): boolean {
  const [address, bits, ...rest] = each.split("/");
  const family = isIP(address);
  const fits =
    bits === undefined || (/^\d+$/.test(bits) && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128));
  return each.toLowerCase() === "loopback" || (family !== 0 && fits && rest.length === 0);
}

const origin = z
  .string()
  .max(256)
  .refine(
    (each) => isWebUrl(each) && new URL(each).pathname === "/",
    "Give an origin such as https://example.com, with no path",
  );
const proxy = z.string().max(64).refine(isAddressRange, "Give an address, a range such as 10.0.0.0/8, or loopback");
const word = z
  .string()
  .max(64)
  .refine((each) => each.trim() !== "", "Give a word");

const title = z
  .string()
  .max(60)
  .refine((each) => /^\P{Cc}+$/u.test(each.trim()), "Give one line of text");
const localTime = z
  .string()
  .max(32)
  .refine(
    isLocalTime,
    "Give a date and a time such as 2027-03-05 18:00, or a date alone. server.timeZone gives the zone",
  );

const event = z.strictObject({
  name: title.meta({ description: "The name on its card and its leaderboard." }),
  start: localTime.meta({ description: "When it opens, in timeZone: 2027-03-05 18:00, or a date alone." }),
  end: localTime.meta({ description: "When it closes. A date alone includes the whole of that day." }),
  boss: text("", 64, "Its boss's id. It may be a pack's, or a hidden one."),
  gauntlet: flag(false, "Makes it a gauntlet, in place of one boss."),
  difficulty: z.enum(DIFFICULTIES).default("normal").meta({ description: "Its difficulty." }),
  pacts: list(z.string().max(64), [], 0, 32, "The ids of its pacts."),
});

const webhook = z.strictObject({
  url: marked(
    z
      .string()
      .max(1024)
      .refine(
        (each) => /^https?:\/\/[^\s/?#@]+([/?]\S*)?$/i.test(each) && URL.canParse(each),
        "Give a URL that starts with https:// or http://, with no user name or password",
      )
      .meta({ description: "Where posts go." }),
    { secret: true },
  ),
  events: list(z.enum(WEBHOOK_EVENTS), [...WEBHOOK_EVENTS], 1, 16, "What is posted there."),
  format: choice(["auto", "json", "discord", "slack"], "With auto, the URL's host decides, and any other gets json."),
  secret: token("The key that signs json posts. When it is empty, the URL is the key."),
});

const table = z.strictObject({
  name: title.default("Matchblade").meta({ description: "The name that players see." }),
  motd: text("", 500, "The message of the day, shown on the home screen."),
  password: marked(
    text("", 128, "What players must give to join, or to see raids, leaderboards and replays. Empty lets everyone in."),
    { secret: true },
  ),
  membersOnly: flag(false, "Lets in only the guests who have accepted a moderator's invitation."),
  host: atStart(
    checked(
      "0.0.0.0",
      "The address to listen on. 127.0.0.1 keeps other machines out; :: adds IPv6.",
      (each) => isIP(each) !== 0 || /^[\w.-]+$/.test(each),
      "Give an IP address or a host name, with no scheme or port",
    ),
  ),
  port: atStart(
    whole(2567, 0, 65_535, "port", "The one port for pages, games, metrics and the admin page. 0 picks a free one."),
  ),
  dataDir: atStart(
    checked(
      "data",
      "The folder for the database. A relative path starts at the working folder.",
      (each) => each.trim() !== "" && !each.includes("\0"),
      "Give the path of a folder",
    ),
  ),
  languagesDir: checked(
    "languages",
    "The folder that holds your own translations, such as it.po. A relative path starts at the working folder.",
    (each) => each.trim() !== "" && !each.includes("\0"),
    "Give the path of a folder",
  ),
  packsDir: checked(
    "packs",
    "The folder that holds boss packs, each a folder or a zip. A relative path starts at the working folder.",
    (each) => each.trim() !== "" && !each.includes("\0"),
    "Give the path of a folder",
  ),
  hiddenBosses: list(z.string().max(64), [], 0, 32, "The ids of bosses that players cannot choose."),
  publicUrl: atStart(
    checked(
      "",
      "Where players reach this server, path prefix included. Once set, callers on loopback earn nothing.",
      isWebUrl,
      "Give a URL such as https://example.com/games/raid/",
    ),
  ),
  trustedProxies: list(
    proxy,
    [],
    0,
    64,
    "Proxies whose forwarded addresses count: addresses, ranges such as 10.0.0.0/8, or loopback. Once set, callers on loopback earn nothing.",
  ),
  allowedOrigins: list(origin, [], 0, 64, "Other sites whose pages may connect to this server."),
  adminToken: token("Opens /admin. When it is empty, a random one is made and kept in dataDir/admin-token."),
  metricsToken: token("Opens /metrics, as a bearer token. Callers on loopback need none."),
  loadTestToken: token(
    "Lets load tests past the limits per address, for which callers on loopback need none, and past membersOnly.",
  ),
  maxRaids: whole(1000, 1, 100_000, "raids", "Raids at once on this process, lobbies included."),
  maxPlayers: whole(4000, 1, 400_000, "players", "Players at once on this process."),
  maxSpectatorsPerRaid: whole(16, 0, 200, "spectators", "Spectators of one raid."),
  overloadPercent: whole(
    85,
    10,
    100,
    "percent",
    "Use of the event loop above which new raids are refused. 100 never refuses.",
  ),
  seatHoldSeconds: number(60, 1, 600, "seconds", "How long a bot holds the seat of a player who dropped."),
  idleSeconds: number(
    IDLE_SECONDS,
    1,
    3600,
    "seconds",
    "A bot plays for a player who has taken no part for this long, until they move or swap.",
  ),
  countdownSeconds: whole(3, 0, 10, "seconds", "The countdown before a fight starts or resumes."),
  seed: whole(
    0,
    0,
    2 ** 31 - 1,
    "seed",
    "Starts every raid but events and the daily from this seed, and so on the same board: for a race, or to repeat a fault. 0 draws a new one for each raid.",
  ),
  lobbyWaitSeconds: number(
    20,
    1,
    600,
    "seconds",
    "A public lobby starts this long after its first player is ready; a private one, three times as long after half are.",
  ),
  emptyRaidSeconds: number(
    1200,
    5,
    86_400,
    "seconds",
    "A raid in which nobody has done anything for this long is closed.",
  ),
  drainSeconds: number(
    300,
    0,
    86_400,
    "seconds",
    "How long running raids may go on after SIGTERM. Those still running then are checkpointed.",
  ),
  log: group("What the server writes to standard output.", {
    level: choice(["info", "debug", "warn", "error", "silent"], "The least serious lines that are written."),
    format: atStart(
      choice(["auto", "json", "text"], "With auto, a terminal gets text and anything else gets JSON lines."),
    ),
  }),
  limits: group("Limits for one address, sized for a LAN party that shares it.", {
    connectionsPerAddress: whole(256, 1, 1_000_000, "connections", "Connections open at once."),
    joinsPerMinute: whole(600, 1, 1_000_000, "joins", "Attempts to join a raid."),
    newRaidsPerMinute: whole(120, 1, 1_000_000, "raids", "Raids opened."),
    wrongGuessesPerMinute: whole(
      60,
      1,
      1_000_000,
      "guesses",
      "Wrong invite codes and passwords. Wrong tokens and recovery codes are counted apart.",
    ),
    requestsPerMinute: whole(6000, 1, 1_000_000, "requests", "HTTP requests of every kind."),
  }),
  modes: group("What a party may play besides a plain raid. Raids under way go on when one is turned off.", {
    gauntlet: flag(true, "Several fights in a row, with a vote on the boss and a choice of relic before each."),
    pacts: flag(true, "Handicaps that a party picks in the lobby. The daily raid keeps its own either way."),
    daily: flag(true, "One boss, board and set of pacts for each day."),
  }),
  timeZone: checked(
    "UTC",
    "The time zone of events, and of the midnight at which the daily raid changes.",
    isTimeZone,
    "Give a time zone such as America/Sao_Paulo, Europe/Berlin or UTC",
  ),
  events: catalogue(event, {}, "Raids that are open for a time, each with one leaderboard."),
  webhooks: marked(list(webhook, [], 0, 16, "Where open raids, records, daily winners and reports are posted."), {
    secret: true,
  }),
  moderation: group("What players may say and be called.", {
    chat: choice(["open", "calls"], "With calls, players have only the quick calls and pings, and cannot type."),
    filterProfanity: flag(false, "Refuses names with English profanity, and masks it in chat."),
    blockedWords: list(
      word,
      [],
      0,
      1000,
      "More whole words or phrases to refuse and mask, in any language. * stands for more letters.",
    ),
    allowedWords: list(
      word,
      [],
      0,
      1000,
      "Words or phrases that the filter lets through, although a blocked one matches them.",
    ),
    reportDays: number(30, 0.001, 3650, "days", "How long a report, with its chat, waits for a moderator."),
  }),
  replays: group("How long replays are kept. The oldest go first.", {
    keepDays: atStart(number(30, 0.001, 3650, "days", "The age at which a replay is removed.")),
    keepMegabytes: atStart(number(1024, 1, 1_000_000, "MB", "The most that all replays may take together.")),
  }),
  backups: group("Scheduled backups of the SQLite database. For PostgreSQL use its own tools.", {
    everyHours: atStart(number(24, 0, 8760, "hours", "The time between backups. 0 makes none.")),
    keep: atStart(whole(7, 1, 1000, "backups", "How many are kept. The oldest go first.")),
    sameDiskMegabytes: atStart(
      whole(
        5120,
        0,
        100_000_000,
        "MB",
        "The most that they may take on the database's own disk. The newest always stays.",
      ),
    ),
    folder: atStart(
      checked(
        "",
        "Where they go, best on another disk. Give each server its own. Empty means dataDir/backups.",
        (each) => each.trim() !== "" && !each.includes("\0"),
        "Give the path of a folder",
      ),
    ),
  }),
  recovery: group("How raids outlive the process.", {
    checkpointSeconds: atStart(
      number(30, 1, 600, "seconds", "The time between a raid's checkpoints. The journal covers what lies between."),
    ),
    waitSeconds: number(60, 1, 3600, "seconds", "How long a resumed raid waits for its first player."),
    stragglerSeconds: number(15, 1, 120, "seconds", "How long it then waits for the rest of the party."),
  }),
  cluster: group("Several processes as one server. With neither URL, this is one process on SQLite.", {
    postgresUrl: storeUrl(
      "PostgreSQL, in place of SQLite.",
      ["postgres", "postgresql"],
      "postgres://user:password@host:5432/matchblade",
    ),
    redisUrl: storeUrl("Redis, which the nodes share. It needs postgresUrl.", ["redis", "rediss"], "redis://host:6379"),
    nodeName: atStart(
      checked(
        "",
        "Gives this node a route of its own, at nodes/NAME/ under publicUrl. Without one, other nodes pass its sockets on.",
        (each) => /^[a-z0-9-]{1,32}$/.test(each),
        "Use up to 32 lower-case letters, digits or hyphens",
      ),
    ),
    nodeAddress: atStart(
      checked(
        "",
        "Where other nodes call this one. Empty uses its port, at its address on the network that leads to Redis.",
        (each) =>
          isIP(each) !== 0 || (/^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(each) && URL.canParse(`http://${each}`)),
        "Give an IP address or a host name, with or without a port, such as 10.0.0.5:2567",
      ),
    ),
    leaseSeconds: atStart(
      number(8, 2, 60, "seconds", "How long a node may be silent before another adopts its raids."),
    ),
  }),
});

export const serverSchema = table.superRefine(
  ({ cluster, publicUrl, adminToken, password, timeZone, events, webhooks }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    if (cluster.redisUrl && !cluster.postgresUrl)
      refuse(["cluster", "redisUrl"], "A cluster needs cluster.postgresUrl too");
    if (cluster.nodeName && !publicUrl) refuse(["cluster", "nodeName"], "A named node needs publicUrl too");
    if (adminToken && adminToken === password)
      refuse(["adminToken"], "This must differ from the password, which every player knows");
    webhooks.forEach(({ url }, index) => {
      if (webhooks.findIndex((other) => other.url === url) < index)
        refuse(["webhooks", index, "url"], "An earlier webhook has this URL");
    });
    if (Object.keys(events).length > MAX_EVENTS)
      refuse(["events"], `There can be ${MAX_EVENTS} events. Remove past ones: their leaderboards stay`);
    for (const [id, { start, end, boss, gauntlet }] of Object.entries(events)) {
      if (gauntlet === (boss !== "")) refuse(["events", id], 'Give either a boss or "gauntlet: true"');
      const period = [start, end].every(isLocalTime) && isTimeZone(timeZone) && periodOf(start, end, timeZone);
      if (period && period.endMs <= period.startMs)
        refuse(["events", id, "end"], "This must be after the start, on the clocks of server.timeZone");
    }
  },
);

export const settingsFileSchema = z
  .strictObject({
    version: whole(SETTINGS_VERSION, 1, SETTINGS_VERSION, "format", "The format of this file."),
    fromPacks: list(
      z.string().max(64),
      [],
      0,
      256,
      "The entries below that installed packs brought. They are here to be read, and are not loaded from this file.",
    ),
    server: serverSchema.prefault({}).meta({ description: "How the server runs." }),
    rules: rulesSchema
      .prefault({})
      .meta({ description: "How the game plays. New raids take changes; running raids keep their rules." }),
  })
  .meta({ title: "Matchblade settings" });

export type ServerSettings = z.output<typeof serverSchema>;

/** All that is needed to install a pack again without its folder. */
export interface PackCopy {
  /** The name of its folder or zip. */
  name: string;
  /** Its settings file. */
  text: string;
  /** The other files that it uses, such as pictures, in base64 by their paths. */
  pictures: Record<string, string>;
}

/** One `.po` file of the host's or of a pack's. */
export interface Translation {
  file: string;
  /** Its tag, or "" if the file is left out. */
  language: string;
  /** What the file holds, unless it is left out. */
  text?: string;
  /** Translations by their English text. */
  lines: ReadonlyMap<string, string>;
  warnings: string[];
  /** The lines that name its mistakes, or "". */
  mistakes: string;
}

/** An installed pack, and the ids that it added. */
export interface Pack {
  /** The path of its folder or zip. */
  folder: string;
  credits: PackCredits;
  /** By the key of their catalogue in the rules. */
  ids: Record<string, string[]>;
  copy: PackCopy;
  translations: Translation[];
}

export interface Settings {
  readonly server: ServerSettings;
  /** The default rules, with the host's changes and the packs on top. */
  readonly rules: Rules;
  readonly packs: readonly Pack[];
  /** For each pack with a mistake, the lines that name it. */
  readonly packProblems: readonly string[];
  /** The files in `server.languagesDir`. */
  readonly translations: readonly Translation[];
  /** The files of the pictures that the rules name, by id. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}
