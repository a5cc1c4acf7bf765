import { guestIdOf } from "@matchblade/protocol";
import { freePort, runMatchblade, serve } from "@matchblade/testing";
import { expect, test } from "vitest";
import { joinPlayer } from "../testing/players.ts";

test("a host and a moderator run the server from a shell", async () => {
  const server = await serve();
  // On the server's own machine, the settings give both the address and the token.
  const env = { MATCHBLADE_PORT: String(server.port), MATCHBLADE_DATA_DIR: server.dataDir };
  const asHost = (...args) => runMatchblade(["admin", ...args], { env });
  const player = await joinPlayer(server.url, { create: "private" }, { name: "Ada" });
  const guestId = guestIdOf(player.link.token);

  const { token } = JSON.parse((await asHost("add-moderator", "Mo", "--json")).stdout);
  const asMo = (...args) => runMatchblade(["admin", "--url", `${server.url}/admin/`, "--token", token, ...args]);
  const [status, found, drain, unknown, unconfirmed, unreachable] = await Promise.all([
    asMo("status"),
    asMo("guests", "ADA"),
    asMo("drain", "--json"),
    asMo("ban", "-cAAAAAAAAAAAAAA"),
    asHost("erase", "--", guestId),
    asHost("status", "--url", `127.0.0.1:${await freePort()}`),
  ]);
  expect(status.stdout).toMatch(/as Mo\. Reports waiting: 0.*ready/s);
  expect(found.stdout).toContain(guestId);
  expect([drain.code, JSON.parse(drain.stdout)]).toMatchObject([1, { ok: false, textCode: "adminOnly" }]);
  expect([unknown.code, unknown.stderr]).toEqual([1, expect.stringContaining("never seen a guest with the id -cAAA")]);
  expect([unconfirmed.code, unconfirmed.stderr]).toEqual([2, expect.stringContaining("--yes")]);
  expect([unreachable.code, unreachable.stderr]).toEqual([1, expect.stringContaining("ECONNREFUSED")]);

  expect((await asMo("ban", "--for", "2h", "--reason", "Spam", "--", guestId)).stdout).toBe("Ada is banned for 2 h.\n");
  await expect.poll(() => player.ending).toBe("banned");
  expect((await asHost("unban", "--", guestId)).stdout).toBe("Ada may play again.\n");
  await asHost("remove-moderator", "Mo");
  const [log, revoked] = await Promise.all([asHost("log", "--json"), asMo("status")]);
  expect(JSON.parse(log.stdout).actions.map(({ by, action }) => `${by} ${action}`)).toEqual([
    "admin remove-moderator",
    "admin unban",
    "Mo ban",
    "admin add-moderator",
  ]);
  expect(log.stdout + server.output()).not.toContain(token);
  expect(revoked.code).toBe(1);
});
