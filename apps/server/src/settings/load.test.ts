import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defaultRules } from "@matchblade/sim";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFileLayer } from "./file.ts";
import {
  LiveSettings,
  loadSettings,
  printableSettings,
  SettingsError,
  settingsAsYaml,
  settingsJsonSchema,
} from "./index.ts";
import { resolveLayers } from "./load.ts";
import { settingsTemplate } from "./print.ts";
import { withReference } from "./reference.ts";
import { namedSettings } from "./shape.ts";
import { variableName } from "./variables.ts";

const folder = tempFolder();
const file = join(folder, "my.yaml");

function load(content, sources = {}) {
  writeFileSync(file, content);
  return loadSettings({ file, ...sources });
}

function liveFrom(content) {
  writeFileSync(file, content);
  return new LiveSettings(() => loadSettings({ file }));
}

function mistake(content, sources = {}) {
  try {
    load(content, sources);
  } catch (error) {
    expect(error).toBeInstanceOf(SettingsError);
    return error.message.replaceAll(file, "my.yaml");
  }
  throw new Error("The settings were accepted");
}

const CLEAN = `server:
  name: Café 夜
  maxRaids: 12
  log:
    level: warn
rules:
  bombs:
    outerShare: 0.25
    oneShotProtection: false
  bosses:
    gardener:
      heart: 77
`;

test("a file needs only what it changes", () => {
  const { server, rules } = load(CLEAN).settings;
  expect(server).toMatchObject({ name: "Café 夜", maxRaids: 12, port: 2567, log: { level: "warn", format: "auto" } });
  expect(rules.bombs).toEqual({ ...defaultRules.bombs, outerShare: 0.25, oneShotProtection: false });
  expect(rules.bosses).toEqual({ ...defaultRules.bosses, gardener: { ...defaultRules.bosses.gardener, heart: 77 } });
});

test.each(["", "# nothing\n", "server:\nrules:\n", "{}", "---\n"])("%j gives the defaults", (content) => {
  expect(load(content).settings).toEqual(loadSettings({}).settings);
});

test.each(
  Object.entries({
    BOM: `\ufeff${CLEAN}`,
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "Notepad's UTF-16": Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
    "quoted values": CLEAN.replace(/: (.+)/g, ': "$1"'),
    "upper-case keys": CLEAN.replace(/\w+:/g, (key) => key.toUpperCase()),
    snake_case: CLEAN.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    "kebab-case": CLEAN.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    "other words for false": CLEAN.replace("false", "No").replace("warn", "WARN"),
    "no-break spaces": CLEAN.replace(/ {2}|(?<=:) /g, (gap) => "\u00a0".repeat(gap.length)),
    "JSON indented with tabs": JSON.stringify(
      {
        $schema: "./matchblade.schema.json",
        version: 1,
        server: { name: "Café 夜", maxRaids: 12, log: { level: "warn" } },
        rules: { bombs: { outerShare: 0.25, oneShotProtection: false }, bosses: { gardener: { heart: 77 } } },
      },
      null,
      "\t",
    ),
  }),
)("%s reads like a clean file", (_name, content) => {
  expect(load(content).settings).toEqual(load(CLEAN).settings);
});

test.each(["007", "1e3", "no", "0x10", "1,5"])("the password %s stays as it was typed", (password) => {
  expect(load(`server:\n  password: ${password}\n`).settings.server.password).toBe(password);
});

test("anchors and merge keys share values", () => {
  const { difficulty } = load(
    "rules:\n  difficulty:\n    easy: &soft {damage: 0.1, rest: 3}\n    hard: {rest: 2, <<: *soft}\n",
  ).settings.rules;
  expect(difficulty.hard).toMatchObject({ damage: 0.1, rest: 2 });
});

test("of merged groups the first wins, and a group's own keys win in any spelling", () => {
  const { party } = load(`rules:
  party:
    one: &a {damage: &low 0.1, rest: 3}
    two: &b {<<: *a, Rest: 4, heart: 0.5}
    three: {<<: [*b, *a], guard: *low}
`).settings.rules;
  expect(party.three).toEqual({ damage: 0.1, rest: 4, heart: 0.5, guard: 0.1 });
});

describe("a mistake names its file, line, key and remedy", () => {
  test.each(
    [
      [
        "server:\n  maxRiads: 3",
        /^my.yaml:2: server.maxRiads: There is no such setting. Did you mean maxRaids\? Allowed here: name,/,
      ],
      ["```yaml\nserver: {}\n```", /^my.yaml:1: Write "key: value"/],
      ["server:\n  name:", /^my.yaml:2: server.name: Give one line of text/],
      ["port: 80", /^my.yaml:1: port: .*Did you mean server.port/],
      ["server.port: 80", /^my.yaml:1: server.port: .*indented under "server"/],
      [
        "server:\n\n  port: 70000",
        /^my.yaml:3: server.port: 70000 is not allowed. Give a whole number from 0 to 65535/,
      ],
      ["server:\n  port: 80.5", /^my.yaml:2: server.port: 80.5 is not allowed. Give a whole number/],
      ["server:\n  port:", /^my.yaml:2: server.port: The value is missing/],
      ["server:\n  port: [80]", /^my.yaml:2: server.port: A list is not allowed here/],
      ["server:\n  port:80", /^my.yaml:2: server: .*a space after/],
      ["server:\n  port = 80\n  name: x", /^my.yaml:2: Write "key: value"/],
      ["server:\n\tport: 80", /^my.yaml:2: This line is indented with a tab/],
      ["server:\n  port: 1\n  PORT: 2", /^my.yaml:3: server.port: This is set twice; the first is at my.yaml:2/],
      ["server:\n  maxRaids: 1,000", /^my.yaml:2: server.maxRaids: .*thousands separator/],
      ["server:\n  maxRaids: 1.000", /^my.yaml:2: server.maxRaids: .*is ambiguous/],
      ["server:\n  log: {level: wran}", /^my.yaml:2: server.log.level: .*one of: info.*Did you mean warn/],
      ["server:\n  password: #1secret", /^my.yaml:2: server.password: A # starts a comment/],
      ["server:\n  password: !secret", /^my.yaml:2: server.password: .*quotes/],
      ["server:\n  password: &secret", /^my.yaml:2: server.password: .*quotes/],
      ["server:\n  password: *secret", /^my.yaml:2: server.password: .*quotes/],
      ["server:\n  name: &n x\n  log:\n    <<: *n", /^my.yaml:4: "<<" takes an alias of another group/],
      ["server:\n  port: 1\n  port: 2", /^my.yaml:3: server.port: This is set twice/],
      ["server:\n  motd: Note: be kind", /^my.yaml:2: .*needs quotes/],
      ['server:\n  dataDir: "C:\\games"', /^my.yaml:2: A backslash/],
      ["server:\n  adminToken: short", /^my.yaml:2: server.adminToken: A token is at least 16/],
      ["server:\n  publicUrl: example.com", /^my.yaml:2: server.publicUrl: Give a URL/],
      [
        "server:\n  trustedProxies:\n    - loopback\n    - 0.0.0.0/0",
        /^my.yaml:4: server.trustedProxies\[1\]: Give an address/,
      ],
      ["server:\n  cluster:\n    redisUrl: redis://localhost", /^my.yaml:3: server.cluster.redisUrl: .*postgresUrl/],
      [
        "rules:\n  bombs:\n    outerShare: 0,5",
        /^my.yaml:3: rules.bombs.outerShare: "0,5" is ambiguous. Write a point/,
      ],
      ["rules:\n  bombs: {outerShare: 0,5}", /^my.yaml:2: rules.bombs.5: This follows a decimal comma/],
      ['{"rules": {"bombs": {\n"outerShare": 0,5}}}', /^my.yaml:2: rules.bombs.5: This follows a decimal comma/],
      ['{\n// note\n"server": {}}', /^my.yaml:2: .. note.*no such setting/],
      ["rules:\n  throws:\n    minSpeed: 6", /^my.yaml:3: rules.throws.minSpeed: 6 is above maxSpeed/],
      [
        "rules:\n  throws:\n    maxSpeed: 0.2",
        /^my.yaml:3: rules.throws.minSpeed: [\d.]+ is above maxSpeed, which is 0.2/,
      ],
      [
        "rules:\n  board:\n    width: 5\n  bosses:\n    gardener: {width: 4}",
        /^my.yaml:3: rules.board.width: .*too small for the boss "gardener"/,
      ],
      ["rules:\n  bosses:\n    gardner: {heart: 5}", /^my.yaml:3: rules.bosses.gardner: .*Did you mean gardener/],
      ["rules:\n  bosses:\n    my boss!: {}", /^my.yaml:3: rules.bosses.my boss!: Use up to 24/],
      ["version: 99\nfuture: 1", /^my.yaml:1: version: This file is in format 99.*Upgrade Matchblade.$/],
      [Buffer.from("server:\n  name: Caf\xe9", "latin1"), /^my.yaml:2: .*Save the file as UTF-8/],
      [Buffer.from(CLEAN, "utf16le"), /^my.yaml:1: .*Save the file as UTF-8/],
      ["#".repeat(1_100_000), /^my.yaml: A settings file is at most 1 MiB/],
    ].map(([content, expected]) => ({ name: JSON.stringify(String(content).slice(0, 50)), content, expected })),
  )("$name", ({ content, expected }) => {
    expect(mistake(content)).toMatch(expected);
  });

  test("all of them at once", () => {
    expect(mistake("server:\n  prot: 1\n  maxRaids: 0\nrules:\n  board: {width: 99}").split("\n")).toHaveLength(3);
  });

  test("a missing file, or a folder", () => {
    expect(() => loadSettings({ file: join(folder, "none.yaml") })).toThrow("none.yaml: There is no such file.");
    expect(() => loadSettings({ file: folder })).toThrow("This is a folder");
  });

  test("without repeating a secret", () => {
    expect(mistake("server:\n  cluster: {postgresUrl: mysql://me:hunter2@db}")).not.toContain("hunter2");
  });

  test("an alias that holds itself", () => {
    expect(mistake("server: &s\n  <<: *s")).toMatch(/alias of another group/);
  });

  test("aliases that multiply", () => {
    const groups = Array.from({ length: 40 }, (_, at) => `&g${at + 1} {<<: [*g${at}, *g${at}]}`);
    expect(mistake(`server:\n  <<: [&g0 {port: 1}, ${groups.join(", ")}]`)).toMatch(/at most 50000 values/);
  });
});

describe("rules", () => {
  test("a print loads back unchanged", () => {
    const first = load("rules: {bombs: {fuseTurns: 7}}");
    expect(load(settingsAsYaml(first))).toMatchObject({ settings: first.settings, warnings: [] });
  });

  test("a key of another attack pattern gets a warning with its line", () => {
    const { settings, warnings } = load(
      "rules:\n  minions:\n    mine:\n      attack:\n        pattern: slam\n        arcDegrees: 90",
    );
    expect(warnings).toEqual([
      expect.stringMatching(/my.yaml:6: rules.minions.mine.attack.arcDegrees: The pattern slam does not use/),
    ]);
    expect(settings.rules.minions.mine.attack).not.toHaveProperty("arcDegrees");
  });
});

describe("the file that config init writes", () => {
  const template = settingsTemplate({}, true);
  const defaults = loadSettings({}).settings;

  test("sets nothing", () => {
    expect(load(template)).toMatchObject({ settings: defaults, warnings: [], fileHasSettings: false });
  });

  test("is short by default, and each of its lines can be uncommented", () => {
    const short = settingsTemplate({});
    expect(load(short)).toMatchObject({ settings: defaults, warnings: [], fileHasSettings: false });
    expect(short.split("\n").length).toBeLessThan(110);
    const { settings, origins } = load(short.replace(/^( *)#(?=\S| {2})/gm, "$1"));
    expect(settings).toEqual(defaults);
    expect([...origins.keys()]).toEqual(expect.arrayContaining(["server.password", "server.modes.daily"]));
  });

  test("holds every default with --all", () => {
    const { settings, origins } = load(template.replace(/^( *)#(?=\S| {2})/gm, "$1"));
    expect(settings).toEqual(defaults);
    expect(
      namedSettings().filter(
        ({ path, shape }) => path.length > 1 && shape.type !== "object" && !origins.has(path.join(".")),
      ),
    ).toEqual([]);
  });

  test("takes one uncommented line or list, or a block pasted below", () => {
    const changed = template
      .replace(/#requestsPerMinute: \d+/, "requestsPerMinute: 5")
      .replace(/(\n {4}gardener:\n.*?)#heart: \d+/s, "$1heart: 7")
      .replace(/#sizes:\n( *# {2}.*\n)+/, (block) =>
        block.replace(/^( *)#/gm, "$1").replace(/max: \d+\n$/, "max: 99\n"),
      );
    const { server, rules } = load(changed).settings;
    expect([server.limits.requestsPerMinute, rules.bosses.gardener.heart, rules.bombs.sizes.at(-1).max]).toEqual([
      5, 7, 99,
    ]);
    expect(load(template + CLEAN).settings).toEqual(load(CLEAN).settings);
  });
});

describe("variables and flags", () => {
  test("flags beat variables, which beat the file", () => {
    const env = {
      MATCHBLADE_PORT: "2",
      MATCHBLADE_MAX_RAIDS: "2",
      MATCHBLADE_NAME: "",
      MATCHBLADE_RULES_BOARD_WIDTH: "11",
    };
    const { server, rules } = load(
      "server: {port: 1, maxRaids: 1, name: File}\nrules: {board: {width: 10, height: 10}}",
      {
        env,
        flags: { port: { flag: "--port", text: "3" } },
      },
    ).settings;
    expect([server.port, server.maxRaids, server.name, rules.board.width, rules.board.height]).toEqual([
      3,
      2,
      "File",
      11,
      10,
    ]);
  });

  test("a list is written with commas, and a secret may be in a file", () => {
    writeFileSync(join(folder, "token"), "0123456789abcdef\r\n");
    const env = {
      MATCHBLADE_TRUSTED_PROXIES: "loopback, 10.0.0.0/8",
      MATCHBLADE_ADMIN_TOKEN_FILE: join(folder, "token"),
    };
    expect(loadSettings({ env }).settings.server).toMatchObject({
      trustedProxies: ["loopback", "10.0.0.0/8"],
      adminToken: "0123456789abcdef",
    });
  });

  test("a mistake names the variable or the flag", () => {
    expect(mistake("", { env: { MATCHBLADE_MAX_RAIDS: "0" } })).toMatch(
      /^MATCHBLADE_MAX_RAIDS: server.maxRaids: 0 is not allowed/,
    );
    expect(mistake("", { flags: { port: { flag: "--port", text: "http" } } })).toMatch(
      /^--port: server.port: "http" is not/,
    );
  });

  test("an unknown variable is a warning with a suggestion", () => {
    expect(loadSettings({ env: { MATCHBLADE_MAX_RIADS: "x", MATCHBLADE_CACHE: "/x" } }).warnings).toEqual([
      "MATCHBLADE_MAX_RIADS is not a setting, and is ignored. Did you mean MATCHBLADE_MAX_RAIDS?",
    ]);
  });

  test("a misspelt secret, or an empty file for one, stops the server instead of leaving it open", () => {
    for (const name of ["MATCHBLADE_PASWORD", "MATCHBLADE_PASSWD", "MATCHBLADE_PASSWORD_FIEL"]) {
      expect(mistake("", { env: { [name]: "x" } })).toBe(
        `${name}: This is not a setting. Did you mean MATCHBLADE_PASSWORD?`,
      );
    }
    writeFileSync(join(folder, "blank"), "\n");
    const env = { MATCHBLADE_PASSWORD_FILE: join(folder, "blank") };
    expect(mistake("server: {password: sesame}", { env })).toMatch(/^MATCHBLADE_PASSWORD_FILE: .*blank is empty/);
  });

  test("no two settings share a variable", () => {
    const names = namedSettings().map(({ path }) => variableName(path).replaceAll("_", ""));
    expect(new Set(names).size).toBe(names.length);
  });
});

describe("what is printed", () => {
  test("loads back unchanged, as YAML and as JSON, whatever its texts hold", async () => {
    const texts = fc.oneof(
      fc.string({ unit: "binary", maxLength: 25 }),
      fc.constantFrom("null", "~", "#x", "a: b", " a\n b ", "“a”", "\n\u00a0a\n"),
    );
    await fc.assert(
      fc.asyncProperty(texts, async (motd) => {
        const first = load(
          JSON.stringify({ server: { motd, password: motd }, rules: { bombs: { outerShare: 1e-7 } } }),
        );
        expect(first.settings.server.motd).toBe(motd);
        expect(load(settingsAsYaml(first)).settings).toEqual(first.settings);
        expect(load(JSON.stringify(printableSettings(first))).settings).toEqual(first.settings);
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  test("leaves out a secret that came from a variable", () => {
    const loaded = loadSettings({ env: { MATCHBLADE_ADMIN_TOKEN: "0123456789abcdef" } });
    expect(settingsAsYaml(loaded) + JSON.stringify(printableSettings(loaded))).not.toContain("0123456789abcdef");
    expect(settingsAsYaml(loaded)).toContain("server.adminToken is a secret, set by MATCHBLADE_ADMIN_TOKEN");
  });

  test("every setting has help, and the schema requires none outside an entry", () => {
    expect(namedSettings().filter(({ shape }) => !shape.description)).toEqual([]);
    expect(
      [settingsJsonSchema(), ...namedSettings().map(({ shape }) => shape)].filter((shape) => "required" in shape),
    ).toEqual([]);
  });

  test("docs/settings.md is current (npm run docs:settings)", () => {
    const page = readFileSync(join(repositoryRoot, "docs/settings.md"), "utf8");
    expect(page).toBe(withReference(page));
  });
});

test("a reload takes what can change, holds back what cannot, and survives a bad file", () => {
  const live = liveFrom("server: {port: 1}");
  const rulesOfRunningRaid = live.rules;
  writeFileSync(file, "server: {port: 2, motd: Hi}\nrules: {board: {width: 11}}");
  expect(live.reload()).toEqual({
    changed: ["server.motd", "rules.board.width"],
    needRestart: ["server.port"],
    warnings: [],
  });
  writeFileSync(file, "server: {motd: Bye, maxRaids: none}");
  expect(() => live.reload()).toThrow(SettingsError);
  expect([live.server.port, live.server.motd, live.rules.board.width]).toEqual([1, "Hi", 11]);
  expect(rulesOfRunningRaid).toEqual(defaultRules);
});

test.each(["", "# all gone\n", "version: 2\nserver:\n", '{"server": {}}'])(
  "a reload refuses %j after a file with settings",
  (empty) => {
    const live = liveFrom("server: {password: sesame}");
    writeFileSync(file, empty);
    for (const _ of ["once", "again"]) expect(() => live.reload()).toThrow("This file has no settings");
    expect(live.server.password).toBe("sesame");
    writeFileSync(file, "rules: {bombs: {fuseTurns: 7}}");
    live.reload();
    expect([live.server.password, live.rules.bombs.fuseTurns]).toEqual(["", 7]);
  },
);

const FUZZ_RUNS = Number(process.env.MATCHBLADE_TEST_FUZZ_RUNS ?? 500);

test("a damaged file either loads or is refused with a message", { timeout: FUZZ_RUNS * 50 }, async () => {
  const pieces = [
    ..."\t\n:,-#&*!|>'\"[]{}%@?\0",
    "<<: ",
    "&a ",
    "*a",
    "__proto__: ",
    "constructor: ",
    "toString",
    "1e999",
    "\n  ",
    "- ",
    "\n---\n",
    "[".repeat(3000),
  ];
  const edit = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(6),
    fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 3 })),
  );
  const outcomes = { loaded: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const text = edits.reduce((each, [at, cut, piece]) => each.slice(0, at) + piece + each.slice(at + cut), CLEAN);
      try {
        resolveLayers([readFileLayer(text, "my.yaml")], "my.yaml");
        outcomes.loaded++;
      } catch (error) {
        if (!(error instanceof SettingsError)) throw error;
        expect(error.message).toMatch(/^my\.yaml(:\d+)?: /);
        outcomes.refused++;
      }
    }),
    { seed: 6, numRuns: FUZZ_RUNS },
  );
  expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(10);
  expect(Object.keys(Object.prototype)).toEqual([]);
});
