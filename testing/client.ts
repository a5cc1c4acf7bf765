// The browser tests' global set-up: builds apps/client/dist if its sources changed.
export { buildClient, buildClient as default } from "../apps/cli/launcher/build.js";
