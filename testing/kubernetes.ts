import { generateKeyPairSync, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "../apps/cli/launcher/conda.js";
import { start } from "./command.ts";
import { freePort, tempFolder } from "./scratch.ts";
import { waitFor } from "./wait.ts";

const START_MS = 240_000;

/**
 * Validates Kubernetes manifests with a real API server on loopback, under the strictest pod security. Throws on any
 * unknown field or warning. No pod is started.
 */
export async function checkManifests(file: string): Promise<void> {
  const etcd = await fromCondaForge("etcd", "etcd");
  const apiServer = await fromCondaForge("kubernetes-server", "kube-apiserver");
  const client = await fromCondaForge("kubernetes-client", "kubectl");
  const [cwd, token, port] = [tempFolder(), randomUUID(), await freePort()];
  const [store, peer] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  writeFileSync(join(cwd, "key.pem"), privateKey.export({ type: "pkcs1", format: "pem" }));
  writeFileSync(join(cwd, "tokens.csv"), `${token},checker,1,system:masters\n`);
  writeFileSync(join(cwd, "kubeconfig"), "");

  const run = (program: string, line: string, ...more: string[]) =>
    start(program, [...line.split(" "), ...more], { cwd });
  const servers = [
    run(etcd, `--listen-client-urls=${store} --advertise-client-urls=${store} --listen-peer-urls=${peer}`),
    run(
      apiServer,
      `--etcd-servers=${store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port=${port}`,
      "--endpoint-reconciler-type=none",
      "--cert-dir=.",
      "--token-auth-file=tokens.csv",
      "--authorization-mode=RBAC",
      "--service-account-issuer=check",
      "--service-account-key-file=key.pem",
      "--service-account-signing-key-file=key.pem",
    ),
  ];
  const access = `--kubeconfig=kubeconfig --cache-dir=cache --server=https://127.0.0.1:${port} --token=${token}`;
  const kubectl = async (line: string, ...more: string[]): Promise<true> => {
    const { code, stderr } = await run(client, `${access} --certificate-authority=apiserver.crt ${line}`, ...more)
      .finished;
    if (code !== 0) throw new Error(stderr);
    return true;
  };
  try {
    await servers[1].waitForOutput(/Serving securely/, START_MS);
    await waitFor("the API server", () => kubectl("get --raw /readyz"), START_MS);
    await kubectl("label namespace default pod-security.kubernetes.io/warn=restricted");
    await kubectl("apply --validate=strict --warnings-as-errors --filename", file);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
