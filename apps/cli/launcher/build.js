import { basename, join } from "node:path";
import { root } from "./places.js";
import { runStep, sourcesIn, whenChanged } from "./steps.js";

/**
 * Builds the pages that a server hands out: the game, and the admin page.
 * @returns {Promise<void>}
 */
export async function buildClient() {
  await build("apps/client", "index.html", ["apps/client", "packages"]);
  await buildAdmin();
}

/** @returns {Promise<void>} */
export function buildAdmin() {
  return build("apps/server", "index.html", ["apps/server/src/admin/page"]);
}

/**
 * Bundles the command with the server and every library, for a package that needs nothing installed.
 * @returns {Promise<void>}
 */
export function buildCommand() {
  return build("apps/cli", "main.js", ["apps/cli", "apps/server", "apps/loadtest", "packages"]);
}

/** @returns {Promise<void>} */
export function buildSdkTypes() {
  return build("packages/sdk", "sdk.d.ts", ["packages"]);
}

/**
 * @param {string} app
 * @param {string} entry
 * @param {string[]} folders
 * @returns {Promise<void>}
 */
function build(app, entry, folders) {
  const cwd = join(root, app);
  const inputs = () => [
    ...["package.json", "pnpm-lock.yaml", `${app}/vite.config.ts`].map((file) => join(root, file)),
    ...folders.flatMap((folder) => sourcesIn(join(root, folder))),
  ];
  return whenChanged(
    { stamp: join(root, ".cache", `${basename(app)}.built`), product: join(cwd, "dist", entry), inputs },
    async () => {
      process.stderr.write(`matchblade: building ${app}/dist\n`);
      const args = [join(root, "node_modules/vite/bin/vite.js"), "build", "--logLevel", "warn"];
      const env = { ...process.env, NODE_ENV: "production" };
      await runStep(`The build of ${app}`, process.execPath, args, { cwd, env });
    },
  );
}
