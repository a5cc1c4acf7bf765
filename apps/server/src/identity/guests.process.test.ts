import { createHmac } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { guestIdOf } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { fixturePath, readFacts } from "../../testing/fixtures/files.ts";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { withQueries } from "../../testing/recovery/node.ts";
import { type Player, TestServer } from "../../testing/test-server.ts";
import { ACTIONS } from "../admin/actions.ts";

const OWN_ROUTES = [
  ...["me", "me/awards", "me/data", "me/recovery"].map((path) => [path]),
  ...["me/colour", "me/choices", "me/recovery", "me/delete"].map((path) => [path, { colour: null }]),
] as [string, object?][];

/** The chat line that the player's message became, or the code of its refusal. */
async function speak({ link, messages }: Player) {
  const earlier = messages.length;
  link.send("chat", { text: "hi" });
  const { payload }: any = await waitFor("an answer", () =>
    messages.slice(earlier).find(({ type }) => type === "chat" || type === "notice"),
  );
  return payload.textCode ?? payload.text;
}

onBothDatabases((fresh) => {
  async function open() {
    const address = await fresh();
    const site = new TestServer({
      server: address.postgresUrl ? { cluster: { postgresUrl: address.postgresUrl } } : { dataDir: address.dataDir },
    });
    await site.start();
    onTestFinished(async () => {
      site.clear();
      await site.server.close();
    });
    async function ask(path: string, token: string, body?: object) {
      const response = await fetch(`${site.url}api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      return { status: response.status, ...((await response.json()) as any) };
    }
    return {
      site,
      address,
      ask,
      act: (name: keyof typeof ACTIONS, body: object) => ACTIONS[name](body, { server: site.server } as any),
      async expectRefused(token: string, textCode: string) {
        for (const [path, body] of OWN_ROUTES) {
          expect(await ask(path, token, body), path).toMatchObject({ status: 401, textCode });
        }
        expect(await ask("daily", token)).not.toHaveProperty("streak");
        expect(guestIdOf((await site.reserve("create/raid", { token })).token)).not.toBe(guestIdOf(token));
      },
      async restart() {
        site.clear();
        await site.server.close();
        await site.start();
      },
    };
  }

  test("replacing the code signs out every other holder, in a room and after a restart", async () => {
    const { site, ask, expectRefused, restart } = await open();
    const id = "A".repeat(16);
    const released = `${id}.${createHmac("sha256", site.server.store.secret!).update(`guest:${id}`).digest("base64url")}`;
    const first = await ask("me/recovery", released, {});
    expect(first.token).toBe(released);
    const [host] = await site.lobby(1);
    const thief = await site.join({ raidId: host.link.raidId }, { token: released });
    const { raidId, seat } = thief.link;

    const { token, code } = await ask("me/recovery", released, {});
    expect([guestIdOf(token), await waitFor("the socket to close", () => thief.ended)]).toEqual([id, "signedOut"]);
    expect((await site.reserve(`joinById/${raidId}`, { token: released, resume: true })).reason).toBe("signedOut");
    expect((await site.join({ raidId }, { token })).link.seat).toBe(seat);

    await restart();
    await expectRefused(released, "signedOut");
    await expectRefused(token.replace(/\.\d+\./, `.${10 ** 14}.`), "unknownGuest");
    expect((await ask("recover", "", { code })).token).toBe(token);
    expect((await site.reserve("create/raid", { token })).token).toBe(token);
    expect(await ask("daily", token)).toHaveProperty("streak");

    const racers = await Promise.all([ask("me/recovery", token, {}), ask("me/recovery", token, {})]);
    expect(racers.map(({ status }) => status).sort()).toEqual([200, 401]);
    await expectRefused(token, "signedOut");

    vi.spyOn(site.server.store, "attempt").mockRejectedValue(new Error("the database is away"));
    expect(guestIdOf((await site.reserve("create/raid", { token })).token)).not.toBe(id);
  });

  test("a deleted id never plays or is stored again, however long after", async () => {
    const { site, address, ask, expectRefused, restart } = await open();
    const [other, leaver] = await site.lobby(2);
    const { token } = leaver.link;
    const next = await ask("me/delete", token, {});
    await waitFor("the player to leave", () => leaver.ended);
    expect(await ask("me/data", next.token)).toMatchObject({ status: 200, profile: { name: null }, events: [] });
    expect(guestIdOf(next.token)).not.toBe(guestIdOf(token));
    expect(other.ended).toBeUndefined();

    // As if the server had crashed in the middle of the deletion, long ago.
    const id = guestIdOf(token);
    await withQueries(address, async (queries) => {
      await queries.insertInto("guests").values({ id, name: "P1", first_seen_ms: 1, last_seen_ms: 1 }).execute();
      await queries.updateTable("revocations").set({ at_ms: 1 }).execute();
    });
    await restart();
    const states = () => withQueries(address, (queries) => queries.selectFrom("revocations").select("state").execute());
    await expect.poll(states).toEqual([{ state: "erased" }]);
    await expectRefused(token, "unknownGuest");
    await site.server.store.ask("writeGuests", [{ guestId: id, name: "P1", atMs: 1 }]);
    expect(await site.server.store.ask("searchGuests", id)).toEqual([]);
  });

  test("a mute, a set name, a kick and a ban follow a guest through deletions, to any device", async () => {
    const { site, ask, act, restart } = await open();
    const erase = async (token: string): Promise<string> => (await ask("me/delete", token, {})).token;
    const [host, rude] = await site.lobby(2);
    const first = rude.link.token;
    const guestId = guestIdOf(first);
    await act("mute", { guestId });
    await act("rename", { guestId, name: "Kitten" });
    site.roomOf(host).kick(guestId, "kicked");
    const third = await erase(await erase(first));
    for (const token of [third, first]) {
      expect((await site.reserve(`joinById/${host.link.raidId}`, { token })).reason).toBe("kicked");
    }

    await restart();
    for (const token of [third, first]) {
      const [back] = await site.lobby(1, { token, name: "Slur" });
      expect([back.link.state.seats[0].name, await speak(back)]).toEqual(["Kitten", "muted"]);
    }

    // A report names the first id.
    await act("unmute", { guestId });
    expect(await speak((await site.lobby(1, { token: third }))[0])).toBe("hi");
    await act("ban", { guestId });
    const [ban] = site.server.store.bans.list();
    const fourth = await erase(third);
    const refusals = () =>
      Promise.all([fourth, first].map(async (token) => (await site.reserve("create/raid", { token })).reason));
    expect(await refusals()).toEqual(["banned", "banned"]);
    await act("unban", { id: ban.id });
    expect(await refusals()).toEqual([undefined, undefined]);
  });
});

test("a deletion that release 0.3.0 remembered for an hour is remembered for good", async () => {
  const site = new TestServer();
  const file = join(site.dataDir, "matchblade.db");
  copyFileSync(fixturePath("0.3.0/database/matchblade.db"), file);
  const [{ token }] = Object.values<any>(readFacts("0.3.0/database/facts.json").guests);
  {
    using database = new DatabaseSync(file);
    database.prepare("insert into sanctions values (?, 'erased', '', 1, 2)").run(guestIdOf(token));
  }
  await site.start();
  onTestFinished(() => site.server.close());
  expect(site.server.guests.signerOf(token)).toBeDefined();
  await expect(site.server.guests.authenticate(token)).rejects.toMatchObject({ textCode: "unknownGuest" });
});
