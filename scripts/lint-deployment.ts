// Checks the GitHub workflow, the compose files, the Caddyfiles, the alert rules and the Kubernetes manifests, each with
// the program that reads it.
import { basename, join } from "node:path";
import { fromCondaForge } from "../apps/cli/launcher/conda.js";
import { checkCaddyfile } from "../apps/server/testing/cluster/caddy-check.ts";
import { findProgram, repositoryRoot, start } from "../testing/index.ts";
import { checkManifests } from "../testing/kubernetes.ts";

const actionlint = await findProgram("actionlint");
const compose = await findProgram("docker-compose");
const promtool = await findProgram("promtool");
// Use a current Caddy, as the compose file's image does. A distribution's may be too old for these Caddyfiles.
const caddy = await fromCondaForge("caddy", "caddy");

const CHECKS = [
  [actionlint, ".github/workflows/ci.yml"],
  [compose, "--file", "docker/compose.yaml", "--env-file", "docker/example.env", "config", "--quiet"],
  [compose, "--file", "docker/compose.cluster.yaml", "--env-file", "docker/example.env", "config", "--quiet"],
  [caddy, "adapt", "--config", "docker/Caddyfile"],
  [promtool, "check", "rules", "docker/prometheus-alerts.yaml"],
  [promtool, "test", "rules", "docker/prometheus-alerts.test.yaml"],
];
const env = { DOMAIN: "raid.example.com", MATCHBLADE_ADMIN_TOKEN: "0123456789abcdef", POSTGRES_PASSWORD: "secret" };

for (const [program, ...args] of CHECKS) {
  console.error(`matchblade: ${basename(program)} ${args.join(" ")}`);
  const validator = start(program, args, { cwd: repositoryRoot, env });
  if ((await validator.finished).code === 0) continue;
  console.error(validator.output());
  process.exitCode = 1;
}

console.error("matchblade: kubectl apply --filename docker/kubernetes.yaml");
await checkManifests(join(repositoryRoot, "docker/kubernetes.yaml"));
if (process.platform === "linux") {
  console.error("matchblade: playing behind docker/Caddyfile.cluster");
  await checkCaddyfile(caddy);
}
process.exit();
