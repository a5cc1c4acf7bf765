import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Control, createRaid, defaultRules } from "@matchblade/sim";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { PNG as Png } from "pngjs";
import { beforeEach, describe, expect, test } from "vitest";
import { isStockFight } from "../persistence/results/seasons.ts";
import {
  adviceOn,
  LiveSettings,
  loadInThread,
  loadPack,
  loadSettings,
  settingsAsYaml,
  withoutHiddenBosses,
  writeLastGoodPacks,
} from "./index.ts";

const EXAMPLE = join(repositoryRoot, "docs/examples/lantern-moth");
const PNG = readFileSync(join(EXAMPLE, "moth.png"));

/** A lossless WebP's header, which is all that the server reads. */
function webp(width, height, hasAlpha = true) {
  const bytes = Buffer.from("RIFF....WEBPVP8L..../.....");
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(5, 16);
  bytes.writeUInt32LE(width - 1 + (height - 1) * 2 ** 14 + (hasAlpha ? 2 ** 28 : 0), 21);
  return bytes;
}

let home: string;
beforeEach(() => {
  home = tempFolder();
  mkdirSync(join(home, "packs"));
});

function write(path, content) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  const isData = typeof content === "string" || content instanceof Uint8Array;
  writeFileSync(join(home, path), isData ? content : JSON.stringify(content));
}

function load(settings = {}, lastGood?) {
  write("my.yaml", settings);
  const env = { MATCHBLADE_PACKS_DIR: join(home, "packs"), MATCHBLADE_DATA_DIR: join(home, "data") };
  return loadSettings({ file: join(home, "my.yaml"), env }, lastGood);
}

/** Loads the settings as a starting server does. */
async function start() {
  const live = new LiveSettings((lastGood) => load({}, lastGood));
  await writeLastGoodPacks(live);
  return live;
}

const installExample = () => cpSync(EXAMPLE, join(home, "packs/moth"), { recursive: true });
const imp = (changes = {}) => ({ name: "Imp", attacks: { hit: {} }, phases: [{ adds: ["hit"] }], ...changes });
const withImp = (changes) => ({ rules: { bosses: { imp: imp(changes) } } });
const bad =
  (content, files = {}) =>
  () => {
    write("packs/bad/pack.yaml", content);
    for (const [name, bytes] of Object.entries(files)) write(`packs/bad/${name}`, bytes);
  };
const badPicture = (bytes) => bad(withImp({ picture: "imp.png" }), { "imp.png": bytes });

describe("a pack", () => {
  test("is installed by copying it in and reloading, and removed the same way", async () => {
    const live = await start();
    installExample();
    expect(live.reload().changed).toEqual(["rules.minions", "rules.bosses"]);
    expect(Buffer.from(live.pictures.get(live.rules.bosses["lantern-moth"].picture)).equals(PNG)).toBe(true);
    expect(live.rules.bosses["lantern-moth"].name).toBe("The Lantern Moth");
    rmSync(join(home, "packs/moth"), { recursive: true });
    live.reload();
    expect([live.rules, live.pictures.size]).toEqual([defaultRules, 0]);
  });

  test("leaves the stock rules and their leaderboards as they were", () => {
    installExample();
    const { bosses, minions, ...rest } = load().settings.rules;
    const [{ "lantern-moth": _boss, ...ownBosses }, { "glow-mite": _minion, ...ownMinions }] = [bosses, minions];
    expect(JSON.stringify({ ...rest, minions: ownMinions, bosses: ownBosses })).toBe(JSON.stringify(defaultRules));
    const fight = { bossId: "brood", difficulty: "normal", party: 4 };
    const { rules } = load({ rules: { bosses: { brood: { hue: 90, saturation: 2, brightness: 2 } } } }).settings;
    expect(isStockFight(rules, fight)).toBe(true);
  });

  test("is in a print, which loads back beside it and never overrules it", () => {
    installExample();
    const first = load();
    const printed = settingsAsYaml(first);
    expect(printed).toContain('name: "The Lantern Moth"');
    expect(load(printed)).toMatchObject({ warnings: [], settings: { rules: first.settings.rules } });
    expect(load(printed.replace('"The Lantern Moth"', "Mine"))).toMatchObject({
      warnings: [expect.stringMatching(/my.yaml:\d+: rules.bosses.lantern-moth: This is ignored/)],
      settings: { rules: first.settings.rules },
    });
    rmSync(join(home, "packs/moth"), { recursive: true });
    expect(load(printed).settings.rules).toEqual(defaultRules);
  });

  const IMP = "rules: { bosses: { imp: { name: Imp } } }";
  test.each([
    ["", { name: "imp", author: "", description: "", licence: "", version: "" }],
    ["name: <b>Imps</b>\nAuthor: 007\nlicence: CC0", { name: "<b>Imps</b>", author: "007", licence: "CC0" }],
    ["license: MIT\ndescription: |\n  Two\n  lines.", { licence: "MIT", description: "Two lines." }],
    ['author: "a\\e[2J\\u202eb"', { author: "a [2J b" }],
    ["version: 1.10", { version: "1.10" }],
    ["version: v2.0.1-beta", { version: "v2.0.1-beta" }],
    ["version: 3", { version: "" }],
    ["version: 3\npackVersion: 7", { version: "7" }],
  ])("has the credits of %j", (top, credits) => {
    write("packs/imp/pack.yaml", `${top}\n${IMP}`);
    expect(load()).toMatchObject({ warnings: [], settings: { packs: [{ credits }] } });
  });

  test("brings relics and pacts, which act in a raid", () => {
    const relics = { lung: { name: "Lung", changes: { fighter: { health: 333 } } } };
    const pacts = { hulk: { name: "Hulk", heat: 3, changes: { handicaps: { heart: 2 } } } };
    write("packs/extras/pack.json", { rules: { relics, pacts } });
    const { settings, warnings } = load();
    const fighters = [{ control: Control.Human, relics: ["lung"] }];
    const setup = { seed: 1, bossId: "brood", difficulty: "normal", pacts: ["hulk"], fighters };
    const raid = createRaid(setup, settings.rules);
    expect([warnings, raid.ownRules[0].fighter.health, raid.rules.handicaps.heart]).toEqual([[], 333, 2]);
  });

  test("brings journey fights, which come after the stock ones", () => {
    const trial = { name: "Trial", boss: "imp", bossChanges: { heart: 9 }, changes: { board: { width: 9 } } };
    write("packs/imp/pack.json", { rules: { ...withImp().rules, journey: { trial } } });
    const { rules } = load().settings;
    expect(Object.keys(rules.journey)).toEqual([...Object.keys(defaultRules.journey), "trial"]);
    const setup = { seed: 1, bossId: "brood", difficulty: "normal", fighters: [{ control: Control.Human }] };
    expect(createRaid({ ...setup, journey: "trial" }, rules)).toMatchObject({ bossId: "imp", board: { width: 9 } });
  });

  test("reads as Windows and macOS leave it", () => {
    const text = `\ufeffRules:\r\n  Bosses:\r\n    imp:\r\n      name: Imp\r\n      picture: .\\art\\imp.webp\r\n`;
    write("packs/Imp Pack/Pack.YML", Buffer.from(text, "utf16le"));
    write("packs/Imp Pack/Art/IMP.WebP", webp(1024, 1024));
    for (const litter of [".DS_Store", "Thumbs.db", "README.txt", "__MACOSX/._imp"]) write(`packs/${litter}`, "x");
    const { settings, warnings } = load();
    expect([warnings, [...settings.pictures.keys()]]).toEqual([[], [settings.rules.bosses.imp.picture]]);
  });

  const many = Object.fromEntries([..."abcdefghi"].map((id) => [`imp-${id}`, imp()]));
  const linked = (name, content) => () => {
    write("outside", content);
    bad(withImp({ picture: "imp.png" }))();
    rmSync(join(home, "packs/bad", name), { force: true });
    symlinkSync(join(home, "outside"), join(home, "packs/bad", name));
  };
  test.each([
    ["sets the password", bad("server:\n  password: mine"), /pack.yaml:2: server.password: A pack can set only/],
    ["changes a rule", bad({ rules: { board: { width: 9 } } }), /rules.board.width: A pack can set only/],
    ["changes a stock boss", bad({ rules: { bosses: { brood: { heart: 1 } } } }), /taken by the game/],
    ["takes the host's id", bad({ rules: { bosses: { mine: imp() } } }), /taken by the settings file/],
    ["adds too many", bad({ rules: { bosses: many } }), /at most 8/],
    ["is empty", bad(""), /adds no boss/],
    ["changes a stock pact", bad({ rules: { pacts: { fury: { heat: 9 } } } }), /taken by the game/],
    ["has a relic of no effect", bad({ rules: { relics: { x: { name: "X", effect: "win" } } } }), /effect: "win"/],
    [
      "has a pact that cannot be played",
      bad({ rules: { pacts: { x: { name: "X", changes: { throws: { minSpeed: 2, maxSpeed: 1 } } } } } }),
      /rules.pacts.x.changes.throws.minSpeed: 2 is above/,
    ],
    ["has a fight with no boss", bad({ rules: { journey: { x: { name: "X", boss: "y" } } } }), /x.boss: No boss is/],
    ["has two licences", bad({ licence: "MIT", license: "CC0", ...withImp() }), /license: .*Keep one/],
    ["has a long name", bad({ name: "x".repeat(81), ...withImp() }), /name: .*up to 80/],
    ["is of a newer format", bad("version: 99\nfuture: 1"), /format 99.*Upgrade.*packVersion: 99/],
    ["is not YAML", bad("rules:\n\tbosses: {"), /pack.yaml:2: .*tab/],
    ["has a slip", bad("rules:\n  bosses:\n    imp:\n      hart: 3"), /pack.yaml:4: .*Did you mean heart/],
    ["is out of range", bad("rules:\n  bosses:\n    imp:\n      heart: 0"), /pack.yaml:4: .*0 is not allowed/],
    ["cannot be played", bad(withImp({ phases: [{ adds: ["kick"] }] })), /No attack is called "kick"/],
    ["has two files", bad(withImp(), { "pack.json": "{}" }), /one settings file/],
    ["is another archive", () => write("packs/bad.7z", "7z"), /a folder or a zip/],
    ["is a folder too deep", () => write("packs/bad/inner/pack.yaml", withImp()), /Move its folder "inner" up/],
    ["lacks its picture", bad(withImp({ picture: "imp.png" })), /no file "imp.png"/],
    ["names a file above it", bad(withImp({ picture: "../moth/moth.png" })), /must lie inside/],
    ["names an absolute path", () => bad(withImp({ picture: "/moth.png" }), { "moth.png": PNG })(), /must lie inside/],
    ["links to a picture outside", linked("imp.png", PNG), /must lie inside/],
    ["links to settings outside", linked("pack.yaml", "secret: 1"), /not a link out of the pack/],
    ["has an SVG", badPicture("<svg/>"), /not a PNG or WebP/],
    ["has a GIF", badPicture("GIF89a\x01\0\x01\0"), /is a GIF picture/],
    ["has too many bytes", badPicture(Buffer.concat([PNG, Buffer.alloc(500_000)])), /over 500 kB/],
    ["has too many pixels", badPicture(webp(16, 1025)), /16 by 1025 pixels/],
    ["has half a PNG", badPicture(PNG.subarray(0, 4000)), /cut off/],
    ["has half a WebP", badPicture(webp(8, 8).subarray(0, 25)), /cut off/],
  ])("that %s is left out, and nothing else changes", (_, install, message) => {
    const own = { server: { password: "ours" }, rules: { bosses: { mine: imp() } } };
    installExample();
    const before = load(own).settings;
    install();
    const { settings, warnings } = load(own);
    expect(warnings).toEqual([expect.stringMatching(message)]);
    expect(settings.packProblems).toEqual(warnings);
    const comparable = (each) => ({ ...each, packProblems: [], pictures: [...each.pictures.keys()] });
    expect(comparable(settings)).toEqual(comparable(before));
  });

  test("whose id an earlier pack has is told which", () => {
    write("packs/a/pack.json", withImp({ name: "First" }));
    write("packs/b/pack.json", withImp({ name: "Second" }));
    const { settings, warnings } = load();
    expect([settings.rules.bosses.imp.name, warnings]).toEqual([
      "First",
      [expect.stringMatching(/taken by .*packs.a\./)],
    ]);
  });
});

describe("an installed pack", () => {
  const yaml = readFileSync(join(EXAMPLE, "pack.yaml"), "utf8");
  const remove = (path) => rmSync(join(home, path), { recursive: true });

  test.each([
    ["a typo", () => write("packs/moth/pack.yaml", yaml.replace("heart:", "hart:")), /last good.*Did you mean heart/s],
    ["an emptied file", () => write("packs/moth/pack.yaml", ""), /last good.*adds no boss/s],
    ["a missing file", () => remove("packs/moth/pack.yaml"), /last good.*no pack.yaml/s],
    ["a half-copied picture", () => write("packs/moth/moth.png", PNG.subarray(0, 99)), /last good.*cut off/s],
    ["a missing packs folder", () => remove("packs"), /installed stay in force.*no such folder/s],
    ["a new pack with its ids", () => cpSync(EXAMPLE, join(home, "packs/a"), { recursive: true }), /a: This is left/],
  ])("outlasts %s, through reloads and restarts", async (_, damage, message) => {
    installExample();
    const live = await start();
    const inForce = ({ rules, pictures }) =>
      JSON.stringify([rules, [...pictures].map(([id, bytes]) => [id, bytes.length])]);
    const good = inForce(live);
    damage();
    expect([live.reload().changed, live.reload().changed]).toEqual([[], []]);
    for (const each of [live, await start(), await start()]) {
      expect(inForce(each)).toBe(good);
      expect(each.packProblems).toEqual([expect.stringMatching(message)]);
    }
  });

  test("takes a mended file, and does not come back once its folder has been removed", async () => {
    write("packs/imp/pack.json", withImp({ heart: 5 }));
    const live = await start();
    for (const heart of [0, 6, 0]) {
      write("packs/imp/pack.json", withImp({ heart }));
      live.reload();
    }
    expect(live.rules.bosses.imp.heart).toBe(6);
    remove("packs/imp");
    expect((await start()).rules).toEqual(defaultRules);
    write("packs/imp/pack.json", withImp({ heart: 0 }));
    expect((await start()).rules).toEqual(defaultRules);
  });

  test("is read in another thread to the same result, and a mistake in the host's file still refuses the reload", async () => {
    installExample();
    const live = await start();
    write("packs/moth/pack.yaml", "");
    write("packs/imp/pack.json", withImp({ name: "" }));
    const here = load({}, () => live.packCopies);
    const sources = {
      file: here.file,
      env: { MATCHBLADE_PACKS_DIR: join(home, "packs"), MATCHBLADE_DATA_DIR: join(home, "data") },
    };
    const { loaded, advice } = await loadInThread(sources, live.packCopies);
    expect([loaded, advice]).toEqual([here, [expect.stringMatching(/name: This is empty/)]]);
    write("my.yaml", "server:\n  prot: 1");
    await expect(loadInThread(sources, [])).rejects.toThrow(/my.yaml:2: .*Did you mean port/);
  });

  test("is listed in the same order as on a node that got all its packs at once", async () => {
    installExample();
    const live = await start();
    write("packs/a/pack.json", withImp());
    live.reload();
    expect(JSON.stringify(live.rules)).toBe(JSON.stringify(load().settings.rules));
  });
});

describe("hidden bosses", () => {
  const shown = (hiddenBosses) => {
    const { settings, warnings } = load({ server: { hiddenBosses } });
    return [Object.keys(withoutHiddenBosses(settings.rules, settings.server.hiddenBosses).bosses), warnings];
  };
  const stock = Object.keys(defaultRules.bosses);

  test("can be all the stock ones, but never all that there are", () => {
    expect(shown(stock)).toEqual([stock, [expect.stringMatching(/no boss to raid/)]]);
    installExample();
    expect(shown(stock.map((id) => id.toUpperCase()))).toEqual([["lantern-moth"], []]);
  });

  test("a slip gets a warning", () => {
    expect(shown(["gardner"])).toEqual([stock, [expect.stringMatching(/my.yaml:1: .*Did you mean gardener/)]]);
  });
});

describe("advice", () => {
  test("is not given on the stock rules or the examples, printed or not", () => {
    const bellringer = readFileSync(join(repositoryRoot, "docs/examples/bellringer.yaml"), "utf8");
    const sources = [{}, bellringer];
    const loaded = sources.flatMap((each) => [load(each), load(settingsAsYaml(load(each)))]);
    expect([...loaded, loadPack(EXAMPLE)].flatMap((each) => [...each.warnings, ...adviceOn(each)])).toEqual([]);
  });

  const hit = (attack, changes) => withImp({ attacks: { hit: attack }, ...changes });
  const also = (attack, changes) =>
    withImp({ attacks: { hit: {}, x: attack }, phases: [{ adds: ["hit", "x"] }], ...changes });
  const minion = (changes) => ({
    rules: { ...also({ pattern: "summon", minion: "mite" }).rules, minions: { mite: { name: "Mite", ...changes } } },
  });
  test.each([
    [withImp({ attacks: {}, phases: [{}] }), /imp: This boss can never attack: no phase/],
    [withImp({ phases: [{}] }), /imp: This boss can never attack/, /attacks.hit: No phase adds/],
    [{ rules: { bosses: { brood: { phases: [{}] } } } }, /brood: This boss can never attack/],
    [hit({ range: 0 }), /can never attack: none of/, /hit: This attack is never used: its range/],
    [hit({ form: 5 }, { form: { regenAmount: 0 } }), /can never attack: none of/, /regenAmount is 0/],
    [hit({ from: "hard" }), /can never attack on easy or normal/],
    [hit({ pattern: "sweep", size: 0.5 }), /ends inside its body/],
    [{ rules: { bosses: { brood: { attacks: { kick: { pattern: "slam" } } } } } }, /kick: No phase adds/],
    [also({ form: 5, weight: 3 }), /x.weight: This does nothing/],
    [hit({ pattern: "spikes", arcDegrees: 30 }), /arcDegrees: This does nothing/],
    [withImp({ phases: [{ adds: ["hit"], sowTiers: [3] }] }), /sowTiers: This does nothing/],
    [withImp({ phases: [{ adds: ["hit"] }, { heartShare: 0, adds: ["hit"] }] }), /added before/, /never begins/],
    [withImp({ name: " " }), /imp.name: This is empty/],
    [{ rules: { pacts: { fury: { name: "" } } } }, /fury.name: This is empty/],
    [withImp({ picture: "imp.png" }), /picture: This does nothing: only a pack/],
    [{ rules: { minions: { mite: { name: "Mite" } } } }, /No attack summons/],
    [minion({ hatchesInto: "spider" }), /hatchesInto: This does nothing/],
    [minion({ hatchTicks: 99, hatchesInto: "spider", attack: { damage: 1 } }), /attack.damage: This does nothing/],
    [minion({ feedsBoss: true }), /feedsBoss: This does nothing/],
    [minion({ attack: { breaksTumors: true } }), /breaksTumors: This does nothing/],
    [minion({ keepAway: 5, attack: { range: 2 } }), /keepAway: .*never walks near enough/],
    [{ rules: { daily: { rota: [{ boss: "brod", pacts: ["furry"] }] } } }, /boss is called "brod"/, /"furry"/],
  ])("case %#", (settings, ...expected) => {
    expect(adviceOn(load(settings))).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  const png = (colorType, lastAlpha) => {
    const data = Buffer.alloc(16, 255).fill(lastAlpha, 15);
    return Png.sync.write({ width: 2, height: 2, data }, { colorType });
  };
  test.each([
    ["a PNG with no alpha", png(2, 255), true],
    ["a PNG whose alpha is full", png(6, 255), true],
    ["a PNG with one clear pixel", png(6, 0), false],
    ["a WebP with no alpha", webp(8, 8, false), true],
    ["a WebP with alpha", webp(8, 8), false],
  ])("tells whether %s is opaque", (_, bytes, isOpaque) => {
    badPicture(bytes)();
    expect(adviceOn(load())).toEqual(isOpaque ? [expect.stringMatching(/imp.picture: This picture is opaque/)] : []);
  });

  test("on a pack names the pack's line", () => {
    write(
      "packs/imp/pack.yaml",
      "rules:\n  bosses:\n    imp:\n      name: Imp\n      attacks:\n        hit: { damage: 5 }",
    );
    expect(adviceOn(load()).at(-1)).toMatch(/imp.pack.yaml:6: rules.bosses.imp.attacks.hit: No phase adds/);
  });
});
