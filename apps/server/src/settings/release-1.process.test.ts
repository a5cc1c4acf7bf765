import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { classicRules } from "@matchblade/sim";
import { release1, runMatchblade, tempFolder } from "@matchblade/testing";
import { beforeAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { loadSettings, printableSettings, settingsAsYaml } from "./index.ts";

const folder = tempFolder();

function load(content, name = "my.yaml") {
  const file = join(folder, name);
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return loadSettings({ file });
}

const EDITS = {
  server: { name: "Friday", password: "007" },
  rules: {
    bombs: { fuseTurns: 7 },
    bosses: { gardener: { heart: 333, attacks: { scythe: { damage: 77 } } } },
  },
};
const edited = () => load({ version: 2, ...EDITS }).settings;
const NOTICE = [expect.stringMatching(/was printed by release 1.*config upgrade/)];

let yaml: string;
let json: string;
let withOwnBoss: string;
beforeAll(async () => {
  const checkout = await release1();
  const print = async (settings, ...flags) => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "matchblade.json"), JSON.stringify(settings));
    return (await runMatchblade(["config", "print", ...flags], { checkout, cwd })).stdout;
  };
  const mine = { name: "Mine", phases: [{ adds: ["swipe"] }], attacks: { swipe: { pattern: "sweep", count: 3 } } };
  [yaml, json, withOwnBoss] = await Promise.all([
    print(EDITS),
    print(EDITS, "--json"),
    print({ rules: { bosses: { mine } } }),
  ]);
});

test.each(
  Object.entries({
    YAML: () => yaml,
    JSON: () => json,
    "PowerShell's UTF-16": () => Buffer.from(`\ufeff${yaml.replaceAll("\n", "\r\n")}`, "utf16le"),
    "a copy with no comments or version, and sorted keys": () =>
      stringify({ ...parse(yaml), version: undefined }, { sortMapEntries: true }),
    "JSON cut down to one whole group": () => ({
      ...EDITS,
      rules: { ...EDITS.rules, bombs: JSON.parse(json).rules.bombs },
    }),
    "YAML cut down to its header and a few lines": () =>
      `${yaml.split("\n")[0]}\n${stringify({ ...EDITS, rules: { ...EDITS.rules, board: { width: classicRules.board.width } } })}`,
  }),
)("release 1's print as %s keeps its edits, follows today's defaults, and says so once", (_name, content) => {
  const { settings, warnings, origins } = load(content());
  expect(settings).toEqual(edited());
  expect(warnings).toEqual(NOTICE);
  const pinned = ["server.port", "rules.board.width", "rules.bombs.satchelSize", "rules.bosses.charger.heart"];
  expect(pinned.filter((name) => origins.has(name))).toEqual([]);
});

test("a short file keeps a value that is release 1's default, and so does a print marked as format 2", () => {
  const { heart } = classicRules.bosses.charger;
  const short = {
    version: 1,
    server: { port: 2567 },
    rules: { board: { width: 13, height: 9 }, bosses: { charger: { heart } } },
  };
  for (const content of [short, { ...JSON.parse(json), version: 2 }]) {
    const { settings, origins, printedByRelease1 } = load(content);
    expect([settings.rules.bosses.charger.heart, printedByRelease1]).toEqual([heart, false]);
    expect(origins.has("rules.bosses.charger.heart")).toBe(true);
  }
});

test("today's print is never taken for release 1's, even of the classic ruleset", () => {
  const first = load({ rules: { ruleset: "classic" } });
  for (const content of [settingsAsYaml(first), printableSettings(first)]) {
    expect(load(content)).toMatchObject({ settings: first.settings, warnings: [] });
  }
});

test("of a host's own printed boss, only a stray key that the host set gets a warning", () => {
  const { settings, warnings } = load(withOwnBoss);
  const line = withOwnBoss.split("\n").findLastIndex((each) => each.trim() === "count: 3") + 1;
  expect(warnings).toEqual([
    ...NOTICE,
    expect.stringContaining(`my.yaml:${line}: rules.bosses.mine.attacks.swipe.count: `),
  ]);
  expect(settings.rules.bosses.mine).toMatchObject({ name: "Mine", heart: parse(withOwnBoss).rules.bosses.mine.heart });
});

test.concurrent.for(["old.yaml", "old.json", "boss.yaml"])(
  "config upgrade rewrites %s, with a backup",
  async (name, { expect }) => {
    const content = { "old.yaml": yaml, "old.json": json, "boss.yaml": withOwnBoss }[name];
    const before = load(content, name);
    const file = join(folder, name);
    chmodSync(file, 0o600);
    writeFileSync(`${file}.bak`, "an earlier backup");
    const env = { MATCHBLADE_MOTD: "From a variable" };
    expect(await runMatchblade(["config", "upgrade", file], { env })).toMatchObject({ code: 0 });

    expect(loadSettings({ file })).toMatchObject({ settings: before.settings, printedByRelease1: false });
    expect([".bak", ".bak2"].map((end) => readFileSync(file + end, "utf8"))).toEqual(["an earlier backup", content]);
    expect([file, `${file}.bak2`].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(loadSettings({ file }).origins.has("rules.board.width")).toBe(false);
    expect((await runMatchblade(["config", "upgrade", file])).stdout).toContain("needs no upgrade");
  },
);
