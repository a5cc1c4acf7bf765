import { serveGenerator } from "./generator.ts";
import { raidParties } from "./parties.ts";

serveGenerator(raidParties);
