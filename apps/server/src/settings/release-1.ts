import { classicRules, release1Rules, resolveRules, strayAttackKeys } from "@matchblade/sim";
import type { Layer } from "./problems.ts";
import { pathName, valueAt } from "./shape.ts";
import { type Group, isDefault, leavesOf, withLeaves } from "./values.ts";

// Release 1 told hosts to save `config print`, which lists every default as if the host had chosen it.

const DEFAULTS = {
  server: {
    name: "Matchblade",
    motd: "",
    password: "",
    host: "0.0.0.0",
    port: 2567,
    dataDir: "data",
    publicUrl: "",
    trustedProxies: [],
    allowedOrigins: [],
    adminToken: "",
    metricsToken: "",
    loadTestToken: "",
    maxRaids: 1000,
    maxPlayers: 4000,
    maxSpectatorsPerRaid: 16,
    overloadPercent: 85,
    seatHoldSeconds: 60,
    idleSeconds: 30,
    countdownSeconds: 3,
    seed: 0,
    lobbyWaitSeconds: 20,
    emptyRaidSeconds: 1200,
    drainSeconds: 300,
    log: { level: "info", format: "auto" },
    limits: {
      connectionsPerAddress: 256,
      joinsPerMinute: 600,
      newRaidsPerMinute: 120,
      wrongGuessesPerMinute: 60,
      requestsPerMinute: 6000,
    },
    replays: { keepDays: 30, keepMegabytes: 1024 },
    recovery: { checkpointSeconds: 30, waitSeconds: 60, stragglerSeconds: 15 },
    cluster: { postgresUrl: "", redisUrl: "", nodeName: "", leaseSeconds: 8 },
  },
  rules: release1Rules(classicRules),
};

/** Its header, or its wording of a range. Later releases print neither. */
const PRINTED_COMMENT = /^\s*# (Matchblade settings\. Keep only what you change|.*A (whole )?number from -?\d)/m;
/** More defaults than anyone writes out by hand. */
const MANY_DEFAULTS = 16;
/** A group of at least this many keys, with none left out and most at their defaults, was not typed by hand. */
const LARGE_GROUP = 6;

/** Whether a file of format 1 began as release 1's `config print`. It may have lost its comments or most of its lines. */
export function wasPrintedByRelease1(text: string, { version = 1, ...values }: Group): boolean {
  if (version !== 1) return false;
  const defaults = leavesOf(values).filter((leaf) => isDefault(leaf, DEFAULTS));
  if (defaults.length === 0) return false;
  if (defaults.length >= MANY_DEFAULTS || PRINTED_COMMENT.test(text)) return true;
  return [...Map.groupBy(defaults, ({ path }) => pathName(path.slice(0, -1))).values()].some((leaves) => {
    const path = leaves[0].path.slice(0, -1);
    const keys = Object.keys(valueAt(DEFAULTS, path) as Group);
    const isWhole = keys.every((key) => valueAt(values, [...path, key]) !== undefined);
    return keys.length >= LARGE_GROUP && isWhole && leaves.length > keys.length / 2;
  });
}

/** What the host changed in such a file. */
export function editsOfRelease1(layer: Layer): Layer {
  const changed = leavesOf(layer.values).filter((leaf) => !isDefault(leaf, DEFAULTS));
  // Release 1 printed every attack with the keys of all patterns, also in a boss of the host's own.
  const blankAttack = valueAt(release1Rules(resolveRules({ minions: { blank: {} } }, "classic")), [
    "minions",
    "blank",
    "attack",
  ]);
  const strays = strayAttackKeys(withLeaves({}, changed).rules ?? {}, "classic");
  const strayNames = new Set(strays.map(({ path }) => pathName(["rules", ...path])));
  const edits = changed.filter(
    ({ path, value }) => !strayNames.has(pathName(path)) || value !== valueAt(blankAttack, path.slice(-1)),
  );
  const values = withLeaves({}, edits);
  const origins = [...layer.origins].filter(([name]) => valueAt(values, name.split("[")[0].split(".")) !== undefined);
  return { ...layer, values, origins: new Map(origins) };
}
