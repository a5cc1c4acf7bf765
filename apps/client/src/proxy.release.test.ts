import { hash, X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { get as getPlain } from "node:http";
import { get as getSecure } from "node:https";
import { join } from "node:path";
import {
  findProgram,
  freePort,
  launchChromium,
  repositoryRoot,
  serve,
  start,
  tempFolder,
  waitFor,
} from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { Player } from "../testing/player.ts";

const ADMIN_TOKEN = "admin-0123456789abcdef";

function shipped(file, serverPort) {
  return readFileSync(join(repositoryRoot, "docker", file), "utf8").replaceAll(":2567", `:${serverPort}`);
}

/** Each runs the shipped example, with only its addresses changed. */
const PROXIES = {
  async caddy(home, port, serverPort) {
    const site = shipped("Caddyfile.prefix", serverPort).replace(/^example.com/m, `https://127.0.0.1:${port}`);
    // Its own authority signs the certificate, and stays out of the machine's trust store.
    const options = "admin off\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\nauto_https disable_redirects";
    writeFileSync(join(home, "Caddyfile"), `{\n${options}\n}\n${site}`);
    return start(await findProgram("caddy"), ["run"], {
      cwd: home,
      env: { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
    });
  },
  async nginx(home, port, serverPort) {
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${home}/${kind};`,
    );
    // As many sites have, for their own files.
    const staticFiles = "location ~* \\.(js|css)$ { expires 30d; }";
    const site = `server { listen 127.0.0.1:${port}; ${staticFiles}\n${shipped("nginx.prefix.conf", serverPort)} }`;
    // Started by root, nginx looks for a group that not every system has.
    const user = process.getuid() === 0 ? "user root;" : "";
    const main = `${user} daemon off; master_process off; pid ${home}/pid; events {} http { access_log off; ${scratch.join(" ")} ${site} }`;
    writeFileSync(join(home, "nginx.conf"), main);
    return start(await findProgram("nginx"), ["-p", home, "-e", "stderr", "-c", join(home, "nginx.conf")]);
  },
};

const authority = (home, name) => readFileSync(join(home, `caddy/pki/authorities/local/${name}.crt`));

/** Over HTTPS, only a certificate from the authority in `home` will do. */
function statusOf(url, home) {
  return new Promise((resolve, reject) => {
    const answered = (reply) => resolve(reply.resume().statusCode);
    const isSecure = url.startsWith("https:");
    (isSecure ? getSecure(url, { ca: authority(home, "root") }, answered) : getPlain(url, answered)).on(
      "error",
      reject,
    );
  });
}

/** Has Chromium accept that authority's certificates, and no other that it does not know. */
function trusting(home) {
  const key = new X509Certificate(authority(home, "intermediate")).publicKey.export({ type: "spki", format: "der" });
  return `--ignore-certificate-errors-spki-list=${hash("sha256", key, "base64")}`;
}

test.each([
  ["caddy", "https"],
  ["nginx", "http"],
])("two browsers play under a path prefix of %s over %s, with and without the final slash", async (name, scheme) => {
  const port = await freePort();
  const base = `${scheme}://127.0.0.1:${port}/games/raid`;
  const settings = {
    server: { publicUrl: `${base}/`, trustedProxies: ["loopback"], adminToken: ADMIN_TOKEN, countdownSeconds: 0 },
  };
  const server = await serve({ settings });
  const home = tempFolder();
  const proxy = await PROXIES[name](home, port, server.port);
  onTestFinished(() => Promise.all([proxy.stop(), server.stop()]));
  await waitFor("the proxy", async () => (await statusOf(`${base}/healthz`, home)) === 200).catch((cause) => {
    throw new Error(proxy.output(), { cause });
  });
  const browser = await launchChromium(scheme === "https" ? [trusting(home)] : []);
  onTestFinished(() => browser.close());

  const leader = await Player.arrive(browser, base);
  await leader.click("Private raid");
  const invite = await leader.page.getByRole("textbox", { name: /invite/i }).inputValue();
  expect(invite.slice(0, -8)).toBe(`${base}/raid/`);
  const friend = await Player.arrive(browser, invite);
  // A friend's Ready lapses if the leader then changes the raid.
  await leader.choose();
  await waitFor("the leader's choices", () => friend.read("session.room.value?.bots === false"));
  await Promise.all([friend.click("Ready"), leader.click("Ready")]);
  await leader.fighting();
  const { x } = await leader.fighter();
  const seat = await leader.read("session.link.seat");
  await leader.stride(1, 0, 500);
  await expect.poll(async () => (await friend.view()).fighters[seat].x).toBeGreaterThan(x);
  await friend.leave();

  const operator = await Player.arrive(browser, `${base}/admin#token=${ADMIN_TOKEN}`);
  const spectate = await operator.page.getByRole("link", { name: "Spectate" }).evaluate((link) => link.href);
  expect(operator.page.url()).toBe(`${base}/admin/`);
  await operator.page.goto(spectate);
  await operator.fighting();
  await Promise.all([leader.leave(), operator.leave()]);

  // The proxy calls from loopback, which must earn nothing.
  expect(await statusOf(`${base}/metrics`, home)).toBe(401);
  // The browsers are on loopback too, so the one warning shows that the proxy forwarded their address.
  expect(server.output().match(/"level":"warn".*/g)).toEqual([
    expect.stringContaining("Players arrive with the address 127.0.0.1,"),
  ]);
});
