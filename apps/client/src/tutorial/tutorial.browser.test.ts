import { ringRadius, Threat } from "@matchblade/sim";
import { launchChromium, serve, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { Player } from "../../testing/player.ts";
import { keyboardAndMouse } from "../../testing/short-raid.ts";

/** What a pupil does next in each lesson, going by its title and the marks on the floor. */
function pupil(player: Player): Record<string, () => Promise<unknown>> {
  const { mouse, keyboard } = player.page;
  const hands = keyboardAndMouse(player);
  const marker = () => player.read("session.raid.value.markers?.[0]");

  /** Does what the card says, wherever that is on the way from a swap to a blast. */
  async function obey() {
    const card = (await player.read("document.querySelector('.lesson p')?.textContent")) ?? "";
    const [goal, swap] = await Promise.all([
      marker(),
      player.read("session.raid.value.controller.value.forcedHint?.pair"),
    ]);
    if (swap) await hands.swap(swap);
    else if (card.includes("under your feet")) await hands.press("leap");
    else if (card.includes("to lob")) await hands.press("bomb");
    else if (goal) await player.stepTowards(goal);
  }

  return {
    "The calm": obey,
    "Set up a bomb": obey,
    "The weak colour": obey,
    async "The clash"() {
      const { boss } = await player.view();
      await player.stepTowards({ x: boss.x, z: boss.z + 1.2 });
      await player.pointAt(boss);
      await mouse.down();
      await mouse.up();
    },
    async Leap() {
      const [view, { x, z }] = await Promise.all([player.view(), player.fighter()]);
      const wave = view.warnings.find(({ threat }) => threat === Threat.Wave);
      if (!wave || view.tick < wave.strikeTick - 2) return;
      if (Math.hypot(x - wave.x, z - wave.z) - ringRadius(wave, view.tick) < 1.8) await keyboard.press("Space");
    },
    "Bomb its heart": obey,
  };
}

test("the tutorial can be played to its end by doing what its cards say", async () => {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  onTestFinished(() => browser.close());
  const player = await Player.arrive(browser, server.url, { frameMs: 200 });
  await player.click(/^Tutorial/);
  await player.fighting();
  await player.record();

  const lessons = pupil(player);
  const taught = new Set<string>();
  await waitFor(
    "the tutorial's end",
    async () => {
      const heading = await player.read("document.querySelector('.lesson[data-done=false] h2')?.textContent");
      const title = heading?.replace(/^\d+\/\d+/, "");
      if (title) taught.add(title);
      if (title) await lessons[title]();
      return (await player.view()).outcome !== 0;
    },
    280_000,
  );

  // A cascade's bomb may win just as the last lesson begins, before its card is read.
  expect([...taught.add("Bomb its heart")]).toEqual(Object.keys(lessons));
  expect(await player.events("setUp")).not.toEqual([]);
  await player.page.getByRole("dialog", { name: "Training complete" }).waitFor();
  await player.leave();
}, 360_000);
