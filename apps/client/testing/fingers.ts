import { tileMiddle } from "@matchblade/sim";
import type { Player } from "./player.ts";

interface Point {
  x: number;
  y: number;
}

/** Runs in the page, so that the release is not late on a busy machine. The stick is gone once the fight is over. */
async function leanStick([x, z, ms]: number[]) {
  const zone = document.querySelector(".stick-zone");
  if (!zone) return;
  zone.dispatchEvent(new PointerEvent("pointerdown"));
  zone.dispatchEvent(new PointerEvent("pointermove", { clientX: 45 * x, clientY: 45 * z }));
  await new Promise((resolve) => setTimeout(resolve, ms));
  zone.dispatchEvent(new PointerEvent("pointerup"));
}

/** The `Hands` of a player on a touch screen, and the touches that they are made of. From now on the player walks by the stick. */
export async function fingers(player: Player) {
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  player.stride = (x, z, ms) => page.evaluate(leanStick, [x, z, ms]);

  async function slide(from: Point, to: Point, ms = 0, restMs = 0) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await page.waitForTimeout(restMs);
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await page.waitForTimeout(ms);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  async function middleOf(selector: string): Promise<Point> {
    const box = (await page.locator(selector).boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  const onScreen = async (tile: number) => player.onScreen(tileMiddle((await player.view()).board, tile));
  return {
    slide,
    middleOf,
    onScreen,
    swap: async ({ from, to }: { from: number; to: number }) => slide(await onScreen(from), await onScreen(to)),
    async press(action: "attack" | "leap" | "bomb") {
      const { x, y } = await middleOf(`.move-${action}`);
      await page.touchscreen.tap(x, y);
    },
  };
}
