import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
  const settings = { server: { countdownSeconds: 0 } };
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
