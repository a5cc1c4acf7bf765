/**
 * Every thread of a server in a chaos run loads this. It sets the clock 40 days ahead while the node's `clockFile`
 * exists.
 */
import { existsSync } from "node:fs";

const FAST_BY_MS = 40 * 24 * 60 * 60 * 1000;
const CHECK_EVERY_MS = 200;

const trueNow = Date.now;
let errorMs = 0;
Date.now = () => trueNow() + errorMs;
setInterval(() => {
  errorMs = existsSync(process.env.CHAOS_FAST_CLOCK_FILE ?? "") ? FAST_BY_MS : 0;
}, CHECK_EVERY_MS).unref();
