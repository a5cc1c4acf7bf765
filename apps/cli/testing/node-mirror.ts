import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { onTestFinished } from "vitest";

/** The mirror's Node is a release candidate, because pnpm does not ask for a signature on those. */
const VERSION = "v24.0.0-rc.1";

/**
 * Serves a copy of Node's download site on loopback. Its one release has a `node` that runs the Node of these tests.
 */
export async function startNodeMirror(): Promise<{ url: string; requests: string[]; isCorrupt: boolean }> {
  const name = `node-${VERSION}-${process.platform}-${process.arch}`;
  const folder = tempFolder();
  mkdirSync(join(folder, name, "bin"), { recursive: true });
  writeFileSync(join(folder, name, "bin/node"), `#!/bin/sh\nexec "${process.execPath}" "$@"\n`, { mode: 0o755 });
  const archive = execFileSync("tar", ["-czf", "-", name], { cwd: folder });
  const index = JSON.stringify([{ version: VERSION, date: "2025-01-01", lts: false }]);

  const mirror = { url: "", requests: [] as string[], isCorrupt: false };
  const server = createServer(({ url = "" }, response) => {
    mirror.requests.push(url);
    const checksum = createHash("sha256")
      .update(mirror.isCorrupt ? "another file" : archive)
      .digest("hex");
    const body = {
      "/release/index.json": index,
      "/rc/index.json": index,
      [`/rc/${VERSION}/SHASUMS256.txt`]: `${checksum}  ${name}.tar.gz\n`,
      [`/rc/${VERSION}/${name}.tar.gz`]: archive,
    }[url];
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  mirror.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return mirror;
}
