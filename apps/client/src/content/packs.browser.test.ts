import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defaultRules } from "@matchblade/sim";
import { launchChromium, runMatchblade, serve, tempFolder, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { Player } from "../../testing/player.ts";

/** A red square, turned green: a colour that nothing else in the game has. */
const PACK = `
rules:
  bosses:
    block: { name: The Block, picture: block.webp, hue: 120, speed: 0 }
`;

const BELOW_BOSS_BAR = { x: 200, y: 70, width: 320, height: 260 };

/** Whether the arena shows a patch of that green. */
async function showsBlock({ page }: Player): Promise<boolean> {
  const shot = await page.screenshot({ clip: BELOW_BOSS_BAR });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return data.filter((red, at) => at % 4 === 0 && red < 20 && data[at + 1] > 235 && data[at + 2] < 20).length > 500;
  }, shot.toString("base64"));
}

test("a pack's boss is drawn from its picture, live and in its replay on a server without the pack", async () => {
  const cwd = tempFolder();
  // With no calm the boss is never faint.
  const settings = { server: { countdownSeconds: 0 }, rules: { turns: { calmTicks: 0, stretchTicks: 0 } } };
  const [browser, home, elsewhere] = await Promise.all([launchChromium(), serve({ cwd, settings }), serve()]);
  onTestFinished(() => browser.close());
  const player = await Player.arrive(browser, home.url, { frameMs: 250, painted: true });
  const webp = await player.page.evaluate(() => {
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.fillStyle = "#ff0000";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas.toDataURL("image/webp").split(",")[1];
  });
  const pack = join(cwd, "packs/block");
  mkdirSync(pack, { recursive: true });
  writeFileSync(join(pack, "pack.yaml"), PACK);
  writeFileSync(join(pack, "block.webp"), webp, "base64");
  home.child.kill("SIGHUP");
  await home.waitForOutput(/Changed: rules.bosses/);

  await player.click("Private raid");
  // A seventh boss leaves Ready on a small laptop's screen.
  const usualSize = player.page.viewportSize()!;
  await player.page.setViewportSize({ width: 1280, height: 720 });
  await player.page.getByRole("radio", { name: "The Block" }).waitFor();
  const ready = (await player.page.getByRole("button", { name: "Ready" }).boundingBox())!;
  expect(ready.y + ready.height).toBeLessThanOrEqual(720);
  await player.page.setViewportSize(usualSize);
  await player.begin({ boss: "The Block" });
  await waitFor("the picture", () => showsBlock(player));
  const fightId = await player.read("session.raid.value.id");
  await player.page.keyboard.press("Escape");
  await player.click("Leave raid");
  const response = await waitFor("the replay", async () => {
    const answer = await fetch(`${home.url}/api/replays/${fightId}`);
    return answer.status === 200 && answer;
  });
  const file = join(tempFolder(), "block.mbreplay");
  writeFileSync(file, await response.bytes());
  await player.click("Leaderboards");
  await player.page.getByRole("radio", { name: "The Block" }).click();
  await player.page.getByRole("radio", { name: "Changed rules", checked: true }).waitFor();
  await player.leave();

  const viewer = await Player.arrive(browser, elsewhere.url, { frameMs: 250, painted: true });
  await viewer.click("Replays");
  await viewer.page.getByLabel("Open a file").setInputFiles(file);
  await waitFor("the picture in the replay", () => showsBlock(viewer));
  await viewer.leave();
  expect((await runMatchblade(["replay", "verify", file])).code).toBe(0);
});

test("a party that has played sees a reload's bosses and modes, and a pack outlasts a typo and a restart", async () => {
  const cwd = tempFolder();
  const rules = { bossFight: { enrageGraceTicks: 0 }, bosses: { brood: { enrageTicks: 60 } } };
  const [browser, first] = await Promise.all([
    launchChromium(),
    serve({ cwd, settings: { server: { countdownSeconds: 0 }, rules } }),
  ]);
  onTestFinished(() => browser.close());
  const player = await Player.arrive(browser, first.url);
  const radio = (name: string) => player.page.getByRole("radio", { name });
  await player.click("Private raid");
  await player.choose({ boss: defaultRules.bosses.brood.name });
  await player.click("Ready");
  await player.sees("Rematch");

  const settings = { server: { countdownSeconds: 0, hiddenBosses: ["brood"], modes: { gauntlet: false } } };
  const pack = join(cwd, "packs/imp/pack.yaml");
  mkdirSync(dirname(pack), { recursive: true });
  writeFileSync(pack, "author: <b>Us</b>\nlicense: CC0\nrules: {bosses: {imp: {name: The Imp, heart: 7}}}");
  writeFileSync(join(cwd, "settings.json"), JSON.stringify(settings));
  first.child.kill("SIGHUP");
  await player.sees(`Fight ${defaultRules.bosses.gardener.name}`);
  // The results are still those of the boss that is gone, even on a page that never saw it.
  await player.page.reload();
  await player.sees(defaultRules.bosses.brood.name);
  await player.click("Lobby");
  await radio("The Imp").click();
  await player.page.getByRole("radio", { name: "The Imp", checked: true }).waitFor();
  await player.page.getByText("Pack: imp, by <b>Us</b>").click();
  await player.sees("Licence: CC0");
  expect([await radio(defaultRules.bosses.brood.name).count(), await radio("Gauntlet").count()]).toEqual([0, 0]);

  writeFileSync(pack, "rules: {bosses: {imp: {name: The Imp, hart: 9}}}");
  writeFileSync(join(cwd, "settings.json"), JSON.stringify({ server: { countdownSeconds: 0 } }));
  first.child.kill("SIGHUP");
  await first.waitForOutput(/last good version/);
  await radio("Gauntlet").waitFor();
  await first.stop("SIGTERM");
  await serve({ cwd, settings, port: first.port, dataDir: first.dataDir });
  await radio("Gauntlet").waitFor({ state: "detached" });
  await player.click("Ready");
  await player.fighting();
  expect([(await player.view()).bossId, (await player.rules()).bosses.imp.heart]).toEqual(["imp", 7]);
  await player.leave();
});
