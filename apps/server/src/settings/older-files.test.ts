import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RETIRED_SETTINGS, retiredSetting } from "@matchblade/formats";
import { defaultRules } from "@matchblade/sim";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { loadPack, loadSettings, upgradeSettingsFile } from "./index.ts";

const folder = tempFolder();

function load(content, name = "my.yaml") {
  const file = join(folder, name);
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return loadSettings({ file });
}

const EDITS = {
  server: { name: "Friday räids", password: "007", maxRaids: 12 },
  rules: {
    bombs: { fuseTurns: 7 },
    bosses: { gardener: { heart: 333, attacks: { scythe: { damage: 77 } } } },
  },
};
const edited = () => load({ version: 3, ...EDITS }).settings;
const NOTICE = [expect.stringMatching(/config upgrade.*An earlier release printed it/s)];

const recorded = (release, name) => readFileSync(join(repositoryRoot, "fixtures", release, "settings", name), "utf8");
const [yaml, json, withOwnBoss] = ["printed.yaml", "printed.json", "printed-own-boss.yaml"].map((name) =>
  recorded("0.1.0", name),
);

test.each(
  Object.entries({
    YAML: () => yaml,
    "0.2.0's": () => recorded("0.2.0", "printed.yaml"),
    "0.3.0's": () => recorded("0.3.0", "printed.json"),
    JSON: () => json,
    "PowerShell's UTF-16": () => Buffer.from(`\ufeff${yaml.replaceAll("\n", "\r\n")}`, "utf16le"),
    "a copy with no comments or version, and sorted keys": () =>
      stringify({ ...parse(yaml), version: undefined }, { sortMapEntries: true }),
    "JSON cut down to one whole group": () => ({
      ...EDITS,
      rules: { ...EDITS.rules, bombs: JSON.parse(json).rules.bombs },
    }),
    "0.3.0's, cut down to its header and a few lines": () =>
      `${recorded("0.3.0", "printed.yaml").split("\n")[0]}\n${stringify({ version: 2, ...EDITS, rules: { ...EDITS.rules, board: { width: 13 } } })}`,
    "YAML cut down to its header and a few lines": () =>
      `${yaml.split("\n")[0]}\n${stringify({ ...EDITS, rules: { ...EDITS.rules, board: { width: 13 } } })}`,
  }),
)("an earlier print, as %s, keeps its edits, follows today's defaults, and says so once", (_name, content) => {
  const { settings, warnings, origins } = load(content());
  expect(settings).toEqual(edited());
  expect(warnings).toEqual(NOTICE);
  const pinned = ["server.port", "rules.board.width", "rules.bombs.satchelSize", "rules.bosses.charger.heart"];
  expect(pinned.filter((name) => origins.has(name))).toEqual([]);
});

test("a short file keeps a value that was a default, and so does a print marked as today's format", () => {
  const { heart } = JSON.parse(json).rules.bosses.charger;
  const short = {
    version: 1,
    server: { port: 2567 },
    rules: { board: { width: 13, height: 9 }, bosses: { charger: { heart } } },
  };
  for (const content of [short, { ...JSON.parse(json), version: 3 }]) {
    const { settings, origins } = load(content);
    expect(settings.rules.bosses.charger.heart).toBe(heart);
    expect(origins.has("rules.bosses.charger.heart")).toBe(true);
  }
});

test.each(
  ["0.2.0", "0.3.0"].flatMap((release) => ["classic.yaml", "printed-classic.yaml"].map((name) => [release, name])),
)("%s's %s keeps its edits, plays today's game, and gets one warning", (release, name) => {
  const { settings, warnings } = load(recorded(release, name));
  expect(settings).toEqual(edited());
  expect(warnings).toEqual([expect.stringMatching(/my.yaml:\d+: rules.ruleset is retired.* one game/)]);
  expect(warnings[0].match(/is retired/g)).toHaveLength(1);
});

test("a retired rule is named with what replaced it, in any spelling and in a pact, unless it had its default", () => {
  const rules = {
    falls: { keeps_progress: false, downedSwaps: true },
    pacts: { mine: { name: "Mine", changes: { turns: { fullLength: false } } } },
  };
  const [warning, ...more] = load({ rules }).warnings;
  expect([warning.match(/rules\S+ is retired/g), more]).toEqual([
    ["rules.falls.keepsProgress is retired", "rules.pacts.mine.changes.turns.fullLength is retired"],
    [],
  ]);
  expect(loadSettings({ env: { MATCHBLADE_RULES_RULESET: "classic" } }).warnings).toEqual([
    expect.stringContaining("one game"),
  ]);
});

test("a retired relic, effect or pact is named with what replaced it, in one warning", () => {
  const rules = {
    relics: { Chisel: { amount: 9 }, horn: { amount: 1 }, mine: { name: "Mine", effect: "ember", amount: 2 } },
    pacts: { "thick-seals": { heat: 5 } },
    daily: { rota: [{ boss: "brood", pacts: ["thick-seals", "zeal"] }] },
  };
  const { settings, warnings } = load({ version: 2, rules });
  expect(warnings.map((warning) => warning.split("\n").slice(1))).toEqual([
    [
      expect.stringMatching(/rules.relics.chisel is retired.*flint/),
      expect.stringMatching(/rules.relics.mine.effect is retired.*ember is gone/),
      expect.stringMatching(/rules.pacts.thick-seals is retired.*no-set-ups/),
      expect.stringMatching(/rules.daily.rota: .*thick-seals.*no-set-ups/),
    ],
  ]);
  expect(settings.rules.relics).toEqual({ ...defaultRules.relics, mine: expect.objectContaining({ effect: "none" }) });
  expect(settings.rules.daily.rota).toEqual([{ boss: "brood", pacts: ["no-set-ups", "zeal"] }]);
  expect(loadSettings({ env: { MATCHBLADE_RULES_RELICS_CHISEL_AMOUNT: "2" } }).warnings).toEqual([
    expect.stringContaining("flint"),
  ]);
  expect(load(recorded("0.3.0", "init.yaml")).warnings).toEqual([]);
});

test("every setting that 0.3.0 printed is either still a setting or listed as retired", () => {
  const goneFrom = (then, now, path = []) =>
    Object.entries(then).flatMap(([key, value]) => {
      if (retiredSetting([...path, key]) || key === "changes") return [];
      if (!(key in now)) return [...path, key].join(".");
      return value?.constructor === Object ? goneFrom(value, now[key], [...path, key]) : [];
    });
  const { server, rules } = JSON.parse(recorded("0.3.0", "printed.json"));
  expect(goneFrom({ server, rules }, loadSettings({}).settings)).toEqual([]);
});

test("one entry retires a server setting, or a key of every boss's phases, in files, variables and packs", () => {
  const entries = { "server.motd": "Use an announcement.", "rules.bosses.*.phases.*.restTicks": "Bosses never rest." };
  Object.assign(RETIRED_SETTINGS, entries);
  onTestFinished(() => Object.keys(entries).forEach((name) => void delete RETIRED_SETTINGS[name]));

  const printed = load(recorded("0.3.0", "printed.json"));
  expect([printed.warnings[0].includes("retired"), printed.origins.has("rules.bosses.brood.phases")]).toEqual([
    false,
    false,
  ]);
  expect(load("server: {MOTD: Hello}").warnings).toEqual([
    expect.stringMatching(/server.motd is retired.*announcement/),
  ]);
  expect(loadSettings({ env: { MATCHBLADE_MOTD: "Hello" } }).warnings).toEqual([
    expect.stringContaining("announcement"),
  ]);
  const pack = tempFolder();
  writeFileSync(join(pack, "pack.yaml"), "rules: {bosses: {imp: {name: Imp, phases: [{restTicks: 5}]}}}");
  expect(loadPack(pack).warnings).toEqual([
    expect.stringMatching(/phases\[0\].restTicks: This is retired.*never rest/),
  ]);
});

test("edits that only an earlier game could play are left out with a warning, and are a mistake in today's format", () => {
  // Today's Gardener has a signature that costs more form than this.
  const rules = { bombs: { fuseTurns: 7 }, bosses: { gardener: { heart: 333, form: { max: 1 } } } };
  const { settings, warnings } = load({ rules });
  expect([settings.rules.bombs.fuseTurns, settings.rules.bosses.gardener.heart, warnings]).toEqual([
    7,
    333,
    [expect.stringContaining("rules.bosses.gardener.form.max cannot be played")],
  ]);
  expect(() => load({ version: 3, rules })).toThrow(/above the boss's form.max/);
});

test("of a host's own printed boss, only a stray key that the host set gets a warning", () => {
  const { settings, warnings } = load(withOwnBoss);
  expect(warnings).toEqual([...NOTICE, expect.stringMatching(/my.yaml:\d+: rules.bosses.mine.attacks.swipe.count: /)]);
  expect(settings.rules.bosses.mine.heart).toBe(parse(withOwnBoss).rules.bosses.mine.heart);
});

test.each(
  Object.entries({
    "old.yaml": yaml,
    "old.json": json,
    "boss.yaml": withOwnBoss,
    "classic.yaml": recorded("0.3.0", "classic.yaml"),
  }),
)("upgrading rewrites %s, with a backup", (name, content) => {
  const before = load(content, name);
  const file = join(folder, name);
  chmodSync(file, 0o600);
  writeFileSync(`${file}.bak`, "an earlier backup");
  upgradeSettingsFile(file);

  expect(loadSettings({ file })).toMatchObject({ settings: before.settings, needsUpgrade: false });
  expect([".bak", ".bak2"].map((end) => readFileSync(file + end, "utf8"))).toEqual(["an earlier backup", content]);
  expect([file, `${file}.bak2`].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(loadSettings({ file }).origins.has("rules.board.width")).toBe(false);
});
