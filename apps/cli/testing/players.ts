import { joinRaid } from "@matchblade/protocol/link";
import { waitFor } from "@matchblade/testing";
import { onTestFinished } from "vitest";

/** A player over a real socket, who remembers the notices that they saw and why their link ended. */
export async function joinPlayer(url, destination, options = {}) {
  const seen = { notices: [], ending: undefined };
  const link = await joinRaid(destination, {
    url,
    rejoinForMs: 0,
    onMessage: (_link, { type, payload }) => type === "notice" && seen.notices.push(payload),
    onEnd: (_link, error) => (seen.ending = error.reason),
    ...options,
  });
  onTestFinished(() => link.abandon());
  return Object.assign(seen, { link });
}

/** A player in a fight against the practice boss, which goes on until the test ends it. */
export async function startFight(url, options = {}) {
  const player = await joinPlayer(url, { create: "private" }, { bossId: "practice", bots: false, ...options });
  player.link.send("ready", { ready: true });
  await waitFor("the fight to begin", () => player.link.state.stage === "fighting");
  return player;
}
