import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { joinRaid } from "@matchblade/protocol/link";
import { readReplayFile, verifyReplay } from "@matchblade/server/replays";
import { repositoryRoot, runMatchblade, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";

const MOTH = join(repositoryRoot, "docs/examples/lantern-moth");

test("pack new writes a pack that loads with no warning, under a free id, and never over another", async () => {
  const cwd = tempFolder();
  const run = (...args) => runMatchblade(args, { cwd });
  for (const name of ["Dragão 2: #1", "brood"]) expect((await run("pack", "new", name)).code).toBe(0);
  const [checked, again, bad] = await Promise.all([
    run("config", "check", "--json"),
    run("pack", "new", "brood"),
    run("pack", "new", ".."),
  ]);
  expect(checked).toMatchObject({ code: 0, stderr: "" });
  const { fromPacks, rules } = JSON.parse(checked.stdout);
  expect(fromPacks).toEqual(["bosses.dragao-2-1", "bosses.brood-2"]);
  expect(rules.bosses["dragao-2-1"].name).toBe("Dragão 2: #1");
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("exists already") });
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining("starts with a letter") });
});

test("the manual's pack of extras is valid", async () => {
  const folder = tempFolder();
  const [extras] = /name: Small extras.*?(?=```)/s.exec(readFileSync(join(repositoryRoot, "docs/packs.md"), "utf8"));
  writeFileSync(join(folder, "pack.yaml"), extras);
  const checked = await runMatchblade(["config", "check", folder]);
  expect(checked).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("Small extras") });
});

test("pack try goes straight into a phase, starts again on each good save, and leaves the host's things alone", async () => {
  const [cwd, temp] = [tempFolder(), tempFolder()];
  writeFileSync(join(cwd, "matchblade.yaml"), "server: { password: ours, host: 0.0.0.0 }");
  await runMatchblade(["pack", "new", "imp"], { cwd });
  const trial = startMatchblade(["pack", "try", "imp", "--phase", "2", "--port", "0"], { cwd, env: { TMPDIR: temp } });
  const [, url] = await trial.waitForOutput(/Play: +(http:\/\/127\.0\.0\.1:\d+\/)#\/private/);
  const link = await joinRaid({ create: "private" }, { url });
  onTestFinished(() => link.abandon());
  await waitFor("the fight", () => link.state.stage === "fighting");
  const { bossId, boss } = link.reader.snapshot(link.state);
  expect([bossId, boss.phase, boss.heart < boss.maxHeart]).toEqual(["imp", 1, true]);

  const file = join(cwd, "packs/imp/pack.yaml");
  const text = readFileSync(file, "utf8");
  const save = (content) => {
    writeFileSync(`${file}~`, content);
    renameSync(`${file}~`, file);
  };
  save(text.replace("heart:", "hart:"));
  await trial.waitForOutput(/pack.yaml:\d+: .*Did you mean heart.*\nThe last good version stays/);
  for (const [id, hue] of [
    ["imp", 10],
    ["elf", 20],
  ]) {
    const { fightId } = link.state;
    save(text.replace("hue: 180", `hue: ${hue}`).replace("imp:", `${id}:`));
    await waitFor("a new fight", () => link.state.fightId !== fightId && link.state.stage === "fighting");
    expect([link.state.bossId, link.rules.bosses[id].hue]).toEqual([id, hue]);
  }

  expect((await trial.stop("SIGINT")).code).toBe(0);
  expect([existsSync(join(cwd, "data")), readdirSync(temp)]).toEqual([false, []]);
});

test.each([
  [["pack", "try", MOTH, "--phase", "4"], /last phase of lantern-moth is 3/],
  [["pack", "try", MOTH, "--boss", "brood"], /It has: lantern-moth/],
  [["pack", "try", "nothing"], /no pack "nothing", here or in packs/],
  [["simulate", MOTH, "--replay", "no/such/folder.mbreplay", "--raids", "1", "--party", "1"], /cannot be written/],
])("%j exits 2 with the cause", async (args, message) => {
  expect(await runMatchblade(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("simulate never saves a replay over a file of another kind", async () => {
  const file = join(tempFolder(), "boss.zip");
  writeFileSync(file, "my work");
  const ran = await runMatchblade(["simulate", "--raids", "1", "--replay", file]);
  expect([ran.code, ran.stderr, readFileSync(file, "utf8")]).toEqual([2, expect.stringContaining("exists"), "my work"]);
});

test("simulate plays a pack's folder, explains it without changing it, and saves a replay with its picture", async () => {
  const file = join(tempFolder(), "moth.mbreplay");
  const simulate = async (...args) =>
    JSON.parse((await runMatchblade(["simulate", MOTH, "--json", "--raids", "1", "--party", "2", ...args])).stdout);
  const [plain, explained] = await Promise.all([simulate(), simulate("--explain", "--replay", file)]);
  expect(explained).toMatchObject({ ...plain, rows: [{ bossId: "lantern-moth" }] });

  const replay = readReplayFile(file);
  expect([verifyReplay(replay).verified, replay.header.stateHash, replay.pictures.size]).toEqual([
    true,
    plain.stateHash,
    1,
  ]);
  const [{ phases }] = explained.explain;
  expect(phases.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(replay.ticks / 20, 1);
});
