import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, runMatchblade, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";

test("config print gives the settings in force, as a commented file that loads back unchanged", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "matchblade.yaml"), "server: {name: File, port: 1, maxRaids: 1}");
  const printed = await runMatchblade(["config", "print", "--port", "3"], {
    cwd,
    env: { MATCHBLADE_PORT: "2", MATCHBLADE_MAX_RAIDS: "2" },
  });
  expect(printed.stdout).toContain('  # The name that players see.\n  name: "File"\n');

  writeFileSync(join(cwd, "printed.yaml"), printed.stdout);
  expect((await runMatchblade(["config", "print", "--config", "printed.yaml"], { cwd })).stdout).toBe(printed.stdout);
  const checked = await runMatchblade(["config", "check", "printed.yaml", "--json"], { cwd });
  expect(JSON.parse(checked.stdout)).toMatchObject({
    version: 3,
    server: { name: "File", port: 3, maxRaids: 2 },
    rules: { board: {} },
  });
});

test("config print shows a pack's boss with its defaults filled in", async () => {
  const { stdout } = await runMatchblade([
    "config",
    "print",
    join(repositoryRoot, "docs/examples/lantern-moth"),
    "--json",
  ]);
  expect(JSON.parse(stdout).rules.bosses["lantern-moth"]).toMatchObject({ name: "The Lantern Moth", practice: false });
});

test("config init --all writes the rules too", async () => {
  const cwd = tempFolder();
  await runMatchblade(["config", "init", "--all", "all.yaml"], { cwd });
  expect(readFileSync(join(cwd, "all.yaml"), "utf8")).toContain("#satchelSize:");
});

test("config init writes a valid file, and never over another", async () => {
  const cwd = tempFolder();
  expect(await runMatchblade(["config", "init"], { cwd })).toMatchObject({ code: 0 });
  const file = join(cwd, "matchblade.yaml");
  const edited = readFileSync(file, "utf8").replace('#motd: ""', "motd: Hello");
  writeFileSync(file, edited);
  const [again, printed] = await Promise.all([
    runMatchblade(["config", "init", file]),
    runMatchblade(["config", "print", "--json"], { cwd }),
  ]);
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("exists already") });
  expect(readFileSync(file, "utf8")).toBe(edited);
  expect(JSON.parse(printed.stdout).server.motd).toBe("Hello");
});

test.each([
  [["config", "check", "bad.yaml", "--json"], /^matchblade: bad.yaml:2: server.prot: .*Did you mean port\?.*\n$/],
  [["serve", "--config", "bad.yaml"], /^matchblade: bad.yaml:2: /],
  [["serve", "--port", "99999"], /^matchblade: --port: server.port: 99999 is not allowed/],
  [["serv"], /unknown command 'serv'\n\(Did you mean serve\?\)/],
])("%j exits 2, with a message and no output", async (args, message) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "bad.yaml"), "server:\n  prot: 80\n");
  expect(await runMatchblade(args, { cwd })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("config check says what a language's file lacks, and exits 2 on a mistake in one", async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "languages"));
  writeFileSync(join(cwd, "it.po"), 'msgid "Close"\nmsgstr "Chiudi"\n');
  writeFileSync(join(cwd, "languages/de.po"), 'msgid "Kick {name}"\nmsgstr "Raus"\n');
  const [one, all] = await Promise.all(
    [["it.po"], []].map((file) => runMatchblade(["config", "check", ...file], { cwd })),
  );
  expect(one).toMatchObject({ code: 0, stdout: "it.po is valid.\n", stderr: expect.stringContaining("stay English") });
  expect(all).toMatchObject({ code: 2, stderr: expect.stringContaining("must be {name}, and are none") });
});
