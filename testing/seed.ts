/** The `server.seed` of test servers. vitest.config.ts sets it. In a script it is 0, which makes raids random. */
export const RAID_SEED = Number(process.env.MATCHBLADE_TEST_SEED ?? 0);
