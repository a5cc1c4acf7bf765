/** Fails in a plain `*.test.ts`, so that `npm run test:quick` cannot come to need more than Node unnoticed. */
export function refuseInUnitTest(need: string): void {
  if (process.env.MATCHBLADE_TEST_GROUP !== "unit") return;
  throw new Error(`A plain *.test.ts may need only Node. This one needs ${need}: name it *.process.test.ts.`);
}
