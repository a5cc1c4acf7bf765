import { startPostgres } from "./services.ts";

/** Vitest runs this once, before the process tests. Each test then makes its own database with `emptyDatabase`. */
export default async function startSharedPostgres(): Promise<() => Promise<void>> {
  const postgres = await startPostgres();
  process.env.MATCHBLADE_TEST_POSTGRES_URL = postgres.url;
  return () => postgres.stop();
}
