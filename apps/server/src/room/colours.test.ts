import { Outcome } from "@matchblade/sim";
import { expect, test, vi } from "vitest";
import { useServer } from "../../testing/test-server.ts";

const site = useServer();

test("a colour that is put on between two of the journey's fights is worn in the second", async () => {
  const colourOf = vi.spyOn(site.server.services, "colourOf").mockResolvedValue("ivory");
  const player = await site.join({ create: "private" }, { journey: "bomb" });
  const { state } = player.link;
  await expect.poll(() => [state.stage, state.seats[0].colour]).toEqual(["fighting", "ivory"]);
  site.raidOf(player).outcome = Outcome.Victory;
  await expect.poll(() => state.stage).toBe("results");

  colourOf.mockResolvedValue("moss");
  player.link.send("choose", { journey: "dodge" });
  await expect.poll(() => [state.stage, state.seats[0].colour]).toEqual(["fighting", "moss"]);
});
