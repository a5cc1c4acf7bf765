/** The `server.seed` of the servers started here. Vitest's settings fix it; a script's raids stay random. */
export const RAID_SEED = Number(process.env.MATCHBLADE_TEST_SEED ?? 0);
