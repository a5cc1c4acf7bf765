/** Loaded into every thread of a server under chaos. Its clock is 40 days fast while the file that it is told of exists. */
import { existsSync } from "node:fs";

const FAST_BY_MS = 40 * 24 * 60 * 60 * 1000;
const CHECK_EVERY_MS = 200;

const trueNow = Date.now;
let errorMs = 0;
Date.now = () => trueNow() + errorMs;
setInterval(() => {
  errorMs = existsSync(process.env.CHAOS_FAST_CLOCK_FILE ?? "") ? FAST_BY_MS : 0;
}, CHECK_EVERY_MS).unref();
