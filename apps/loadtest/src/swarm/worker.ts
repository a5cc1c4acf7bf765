import type { SwarmSetup } from "./bot-party.ts";
import { serveGenerator } from "./generator.ts";
import { hostBrain } from "./own-brain.ts";
import { raidParties } from "./parties.ts";

serveGenerator(async (setup: SwarmSetup) => {
  const { brain } = setup.plan;
  return raidParties(setup, brain === undefined ? undefined : await hostBrain(brain));
});
