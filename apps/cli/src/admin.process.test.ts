import { guestIdOf } from "@matchblade/protocol";
import { requestJson } from "@matchblade/protocol/link";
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

  await joinPlayer(server.url, { create: "private" }, { loadTest: "mixed" });
  expect((await asMo("players")).stdout).toMatch(/GUESTS WHO BEGAN.*\n1 +0 \(0%\).*\n\nJOURNEY.*\n1\. /);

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

test("a moderator invites a member from a shell, who outlasts a restart, and ends the membership", async () => {
  const settings = { server: { membersOnly: true } };
  let server = await serve({ settings });
  const admin = async (...args) => {
    const env = { MATCHBLADE_PORT: String(server.port), MATCHBLADE_DATA_DIR: server.dataDir };
    return (await runMatchblade(["admin", ...args], { env })).stdout;
  };
  const link = (await admin("invite", "--for", "2h", "--uses", "2", "--note", "Chess club")).split("\n")[1];
  const { token } = await requestJson<any>(server, "api/me/invitation", { code: link, name: "Ada" });
  expect(server.output()).not.toContain(link.split("/").at(-1));

  await server.stop();
  server = await serve({ settings, dataDir: server.dataDir });
  const player = await joinPlayer(server.url, { create: "private" }, { token, name: "Ada" });
  const [invitations, members] = await Promise.all([admin("invitations"), admin("members")]);
  expect(invitations).toMatch(/1 of 2 .*#\/join\/.*admin +Chess club/);
  expect(members).toMatch(/Ada\n\nMembers: 1/);
  expect(await admin("revoke-invite", link)).toContain("no longer works");
  expect(await admin("end-membership", "--", guestIdOf(token))).toBe("Ada is no longer a member.\n");
  await expect.poll(() => player.ending).toBe("membersOnly");
});
