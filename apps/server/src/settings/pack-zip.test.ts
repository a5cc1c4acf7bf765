import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import AdmZip from "adm-zip";
import { expect, test } from "vitest";
import { LiveSettings, loadPack, loadSettings, writeLastGoodPacks } from "./index.ts";
import { openPack } from "./pack-folder.ts";
import { writeRestoredSettings } from "./restored.ts";

const EXAMPLE = join(repositoryRoot, "docs/examples/lantern-moth");
const YAML = readFileSync(join(EXAMPLE, "pack.yaml"), "utf8");
const PNG = readFileSync(join(EXAMPLE, "moth.png"));
const PLAIN = { "pack.yaml": YAML, "moth.png": PNG };
const { rules } = loadPack(EXAMPLE).settings;

/** The names are stored exactly as given. */
function zipOf(files) {
  const zip = new AdmZip();
  for (const [at, [name, content]] of Object.entries(files).entries()) {
    const entry = zip.addFile(`${at}`, Buffer.from(content));
    entry.entryName = name;
  }
  return zip.toBuffer();
}

function install(bytes, name = "moth.zip") {
  const home = tempFolder();
  mkdirSync(join(home, "packs"));
  const path = join(home, "packs", name);
  writeFileSync(path, bytes);
  const env = { MATCHBLADE_PACKS_DIR: join(home, "packs"), MATCHBLADE_DATA_DIR: join(home, "data") };
  return { home, path, load: (lastGood?) => loadSettings({ env }, lastGood) };
}

const drawing = (name) => YAML.replace("moth.png", name);

test.each([
  ["with no folder", PLAIN],
  [
    "from GitHub",
    { "moth-main/": "", "moth-main/old/pack.yaml": "x", "moth-main/pack.yaml": YAML, "moth-main/moth.png": PNG },
  ],
  ["from Windows", { "Moth\\": "", "Moth\\Pack.YML": drawing("art/moth.png"), "Moth\\Art\\MOTH.PNG": PNG }],
  [
    "from macOS",
    {
      "__MACOSX/pack.yaml": "x",
      "moth/._pack.yaml": "x",
      "moth/pack.yaml": drawing("p\u00f3.png"),
      "moth/po\u0301.png": PNG,
    },
  ],
  ["two folders deep", { "README.md": "x", "./a/b/pack.yaml": YAML, "./a/b/moth.png": PNG }],
  ["with names that lead out of it", { ...PLAIN, "../x/pack.yaml": "x", "../../out.txt": "x" }],
])("a zip %s loads like its folder, and nothing is written", (_, files) => {
  const { home, load } = install(zipOf(files), "Moth (1).ZIP");
  expect(load()).toMatchObject({ warnings: [], settings: { rules } });
  expect(readdirSync(home, { recursive: true })).toEqual(["packs", join("packs", "Moth (1).ZIP")]);
});

/** Overwrites a field in the directory record of a zip's last entry. */
function patched(bytes, offset, value) {
  bytes.writeUInt16LE(value, bytes.lastIndexOf("PK\x01\x02") + offset);
  return bytes;
}

test.each([
  ["is cut off", () => zipOf(PLAIN).subarray(0, 5000), /damaged, cut off/],
  ["is empty", () => "", /damaged, cut off/],
  ["has a changed byte", () => zipOf(PLAIN).fill(0, 3000, 3004), /damaged/],
  ["understates a size", () => patched(zipOf(PLAIN), 24, 10), /damaged/],
  ["has a password", () => patched(zipOf(PLAIN), 8, 1), /has a password/],
  ["is compressed with LZMA", () => patched(zipOf(PLAIN), 10, 14), /rare kind of compression/],
  ["unpacks to too much", () => patched(zipOf(PLAIN), 26, 800), /at most 50 MB/],
  ["has too many files", () => zipOf({ ...PLAIN, ...Array(999).fill("") }), /at most 1000 files.* 1001/],
  ["has a huge settings file", () => zipOf({ "pack.yaml": "#".repeat(2e6) }), /pack.yaml: .*at most 1 MiB/],
  ["has no pack", () => zipOf({ "moth.png": PNG }), /no pack.yaml/],
  ["has two packs", () => zipOf({ "a/pack.yaml": YAML, "b/pack.yaml": YAML }), /one pack.*"a" and "b"/],
  ["names a file above the pack", () => zipOf({ "a/pack.yaml": drawing("../x.png"), "x.png": PNG }), /must lie inside/],
  ["has a slip", () => zipOf({ "pack.yaml": "rules:\n  boses: 1" }), /moth.zip.pack.yaml:2: .*Did you mean bosses/],
])("a zip that %s is left out, with the cause", (_, make, message) => {
  const { settings } = install(make()).load();
  expect(settings).toMatchObject({ packs: [], packProblems: [expect.stringMatching(message)] });
});

test("a zipped pack outlasts a half-copied update and a restart, and comes back from a backup", async () => {
  const { path, load } = install(zipOf(PLAIN));
  const live = new LiveSettings(load);
  await writeLastGoodPacks(live);
  writeFileSync(path, zipOf(PLAIN).subarray(0, 5000));
  expect(new LiveSettings(load).rules).toEqual(rules);

  const dataDir = tempFolder();
  writeRestoredSettings(dataDir, { values: {}, packs: [live.packs[0].copy], languages: {} });
  expect(loadSettings({ env: { MATCHBLADE_DATA_DIR: dataDir } }).settings.rules).toEqual(rules);
});

test("a pack's files are listed and read in any letter case", () => {
  const { files } = openPack(install(zipOf({ "a/pack.yaml": YAML, "a/Notes/b.txt": "b", "a/Notes/._b.txt": "" })).path);
  expect([files.list("notes"), files.list("none"), files.read("notes")]).toEqual([["b.txt"], [], undefined]);
  expect(files.read("NOTES\\B.TXT")).toEqual(Uint8Array.of(98));
});
