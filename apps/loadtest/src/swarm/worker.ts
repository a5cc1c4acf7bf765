import { brainsOf } from "../plan/plan.ts";
import type { SwarmSetup } from "./bot-party.ts";
import { serveGenerator } from "./generator.ts";
import { hostBrains } from "./own-brain.ts";
import { raidParties } from "./parties.ts";

serveGenerator(async (setup: SwarmSetup) => {
  const files = brainsOf(setup.plan);
  return raidParties(setup, files.length > 0 ? await hostBrains(files) : undefined);
});
