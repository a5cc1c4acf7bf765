import type { Browser } from "playwright-core";
import { Player, type PlayerOptions } from "../player.ts";
import { pageScript } from "./page-script.ts";

let bundling: Promise<string> | undefined;

/** A guest in a private lobby of the real client, whose fighter a bot's brain will play. */
export async function arriveOnAutopilot(browser: Browser, url: string, options: PlayerOptions): Promise<Player> {
  bundling ??= pageScript(new URL("./autopilot.ts", import.meta.url));
  const player = await Player.arrive(browser, `${url}/#/private`, { painted: true, ...options });
  await player.page.evaluate(`(() => { ${await bundling} })()`);
  return player;
}
