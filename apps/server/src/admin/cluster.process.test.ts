import { guestIdOf } from "@matchblade/protocol";
import { joinRaid, requestJson } from "@matchblade/protocol/link";
import { expect, onTestFinished, test } from "vitest";
import { OPERATOR_TOKEN, TestCluster } from "../../testing/cluster/test-cluster.ts";

test("one node's admin page sees, moderates, reloads and drains another", async () => {
  const cluster = await TestCluster.start({ leaseSeconds: 8, directRoutes: true });
  onTestFinished(() => cluster.stop());
  const askA = async (path, body) => {
    const sending = body && { method: "POST", body: JSON.stringify(body) };
    const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
    return (await fetch(`${cluster.url}/nodes/a/admin/api/${path}`, { headers, ...sending })).json();
  };
  const heard: string[] = [];
  const link = await joinRaid(
    { create: "private" },
    {
      url: `${cluster.url}/nodes/b/`,
      name: "Ada",
      rejoinForMs: 0,
      onMessage: (_link, { payload }: any) => heard.push(payload.textCode),
    },
  );
  onTestFinished(() => link.abandon());

  const players = async () =>
    (await askA("load")).nodes.map(({ name, samples }) => `${name}: ${samples.at(-1).players}`);
  await expect.poll(players).toEqual(["a: 0", "b: 1"]);
  const [, b] = (await askA("load")).nodes;
  expect((await askA("raids?search=ada")).raids).toMatchObject([{ raidId: link.raidId, processId: b.id }]);
  expect((await askA("reload", {})).message).toMatch(/^a: Settings reloaded.*\nb: Settings reloaded/);

  const guestId = guestIdOf(link.token);
  const { token } = await askA("add-moderator", { name: "Mo" });
  await askA("announce", { text: "Back soon" });
  await askA("mute", { guestId });
  await askA("rename", { guestId, name: "Lovelace" });
  await expect.poll(() => link.state.seats[0].name).toBe("Lovelace");
  link.send("chat", { text: "Hello" });
  await expect.poll(() => heard).toContain("muted");
  expect((await (await fetch(`${cluster.url}/nodes/b/api/info`)).json()).announcement).toBe("Back soon");
  const asMo = await fetch(`${cluster.url}/nodes/b/admin/api/status`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect((await asMo.json()).operator).toEqual({ name: "Mo", isAdmin: false });
  await expect.poll(async () => (await askA(`guest?guestId=${guestId}`)).events).toMatchObject([{ kind: "joined" }]);

  const asGuest = async (node, path, bearer) => {
    const request = { method: "POST", headers: { authorization: `Bearer ${bearer}` } };
    return (await fetch(`${cluster.url}/nodes/${node}/api/me/${path}`, request)).json();
  };
  await asGuest("a", "recovery", link.token);
  const replaced = await asGuest("a", "recovery", link.token);
  expect((await asGuest("b", "delete", link.token)).reason).toBe("signedOut");
  await expect.poll(() => link.status).toBe("ended");
  await askA("ban", { guestId });
  const successor = await asGuest("a", "delete", replaced.token);
  await expect
    .poll(() =>
      joinRaid("quick", { url: `${cluster.url}/nodes/b/`, token: successor.token }).then(
        (joined) => joined.leave(),
        (error) => error.reason,
      ),
    )
    .toBe("banned");

  expect(await askA("drain", { nodeId: b.id })).toMatchObject({ ok: true });
  expect((await cluster.nodes[1].finished).code).toBe(0);
  expect((await fetch(`${cluster.nodes[0].url}/readyz`)).status).toBe(200);
});

test("two nodes, of which one is for members, share an invitation's uses and an ended membership", async () => {
  const cluster = await TestCluster.start({ leaseSeconds: 8, directRoutes: true, nodes: 1 });
  onTestFinished(() => cluster.stop());
  await cluster.addNode({ server: { membersOnly: true } });
  const [a, b] = [..."ab"].map((name) => ({ url: `${cluster.url}/nodes/${name}/` }));
  const admin = async (path, body) => {
    const request = {
      method: "POST",
      headers: { authorization: `Bearer ${OPERATOR_TOKEN}` },
      body: JSON.stringify(body),
    };
    return (await fetch(`${a.url}admin/api/${path}`, request)).json();
  };
  await expect.poll(() => requestJson(a, "api/info")).toMatchObject({ lockedBy: "membersOnly" });

  const { code } = await admin("invite", { uses: 3 });
  const tries = Array.from({ length: 16 }, (_, n) => requestJson<any>([a, b][n % 2], "api/me/invitation", { code }));
  const answers = await Promise.all(tries.map((each) => each.catch((error) => error.textCode)));
  expect(answers.filter((answer) => answer === "invitationUsedUp")).toHaveLength(13);

  const { token } = answers.find((answer) => answer.token);
  const link = await joinRaid({ create: "private" }, { ...b, token, rejoinForMs: 0 });
  onTestFinished(() => link.abandon());
  await admin("end-membership", { guestId: guestIdOf(token) });
  await expect(requestJson({ ...b, guestToken: token }, "api/raids")).rejects.toMatchObject({ reason: "membersOnly" });
  await expect.poll(() => link.status).toBe("ended");
});
