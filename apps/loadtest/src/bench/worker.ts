import { serveGenerator } from "../swarm/generator.ts";
import { raidParties } from "../swarm/parties.ts";
import { floorParties, plainParties } from "./reference-parties.ts";
import type { BenchSetup } from "./trial.ts";

const PARTIES = { floor: floorParties, plain: plainParties, game: raidParties };

serveGenerator((setup: BenchSetup) => PARTIES[setup.server](setup));
