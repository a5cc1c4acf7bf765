import { serveGenerator } from "./generator.ts";
import { raidParties } from "./muster.ts";

serveGenerator(raidParties);
