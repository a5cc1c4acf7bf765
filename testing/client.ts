import { buildClient as build } from "../apps/cli/launcher/build.js";

/** Builds apps/client/dist if its sources changed. */
export function buildClient(): Promise<void> {
  return build(process.execPath);
}

export default buildClient;
