import type { TestProject } from "vitest/node";
import { buildClient, buildCommand } from "../apps/cli/launcher/build.js";

/** Vitest runs this before tests that start a server. Each build is skipped while its sources are unchanged. */
export default async function buildForTests({ name }: TestProject): Promise<void> {
  await buildCommand();
  if (name !== "process") await buildClient();
}
