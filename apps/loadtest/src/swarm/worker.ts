import type { SwarmSetup } from "./bot-party.ts";
import { serveGenerator } from "./generator.ts";
import { hostBrains } from "./own-brain.ts";
import { raidParties } from "./parties.ts";

serveGenerator(async (setup: SwarmSetup) => {
  const files = setup.plan.groups.flatMap(({ brain }) => brain ?? []);
  return raidParties(setup, files.length > 0 ? await hostBrains(files) : undefined);
});
