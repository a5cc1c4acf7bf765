import { guestIdOf } from "@matchblade/protocol";
import { fetchServerInfo } from "@matchblade/protocol/link";
import { expect, onTestFinished, test, vi } from "vitest";
import { useServer } from "../../testing/test-server.ts";
import { ACTIONS } from "../admin/actions.ts";

const loadTestToken = "a-token-for-load-tests";
const site = useServer({ server: { name: "The Keep", motd: "Our secret", membersOnly: true, loadTestToken } });

const act = (name, body = {}): Promise<any> =>
  ACTIONS[name](body, { server: site.server, operator: "Mo", siteUrl: site.url });
const ask = async (path, token = "", body?, headers = {}) => {
  const response = await fetch(site.url + path, {
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  return { status: response.status, ...(await response.json()) };
};
const accept = (code, token = "", headers = {}) => ask("api/me/invitation", token, { code, name: "Ada" }, headers);
const newMember = async () => (await accept((await act("invite")).code)).token;

test("a stranger, even a known guest on loopback, learns only the server's name, and gets no seat", async () => {
  site.set({ server: { membersOnly: false } });
  const known = (await site.reserve("create/raid")).token;
  site.set({});
  const token = await newMember();
  const { raidId } = (await site.join({ create: "public" }, { token })).link;
  const forged = `${guestIdOf(token)}.${known.split(".")[1]}`;

  for (const stranger of ["", known, forged]) {
    const info = await ask("api/info", stranger);
    expect(info).toMatchObject({ name: "The Keep", membersOnly: true, locked: true, lockedBy: "membersOnly" });
    expect(JSON.stringify(info)).not.toMatch(/secret|gardener/i);
    for (const path of ["raids", "leaderboard?boss=gardener", "daily", "raids/0", "replays/0", "pictures/0"]) {
      expect(await ask(`API/${path}`, stranger)).toMatchObject({ status: 401, reason: "membersOnly" });
    }
    for (const path of ["create/raid", "joinOrCreate/raid", `joinById/${raidId}`, "joinById/AAAAAAAA"]) {
      for (const options of [{}, { spectate: true }, { resume: true }, { loadTest: "mixed" }, { bossId: "none" }]) {
        expect((await site.reserve(path, { token: stranger, ...options })).reason).toBe("membersOnly");
      }
    }
  }
  expect(await fetchServerInfo({ url: site.url, guestToken: token })).toMatchObject({ motd: "Our secret" });
  expect((await ask("api/raids", token)).status).toBe(200);
});

test("an invitation is spent only by those who become members, and never beyond its uses", async () => {
  const { code, link } = await act("invite", { uses: 2 });
  expect((await fetch(link.replace(/#.*/, `api/me/invitation?code=${code}`))).status).toBe(404);
  const { token } = await accept(`Join us: ${link.toLowerCase()}.`);
  expect(await accept(code, token)).toEqual({ status: 200, token });

  const answers = await Promise.all(Array.from({ length: 6 }, () => accept(code)));
  expect(answers.map(({ textCode }) => textCode).sort()).toEqual([...Array(5).fill("invitationUsedUp"), undefined]);
});

test("an invitation that has expired, was revoked or is cut short says so, and guesses run out", async () => {
  const [brief, revoked, good] = [await act("invite", { hours: 1e-9 }), await act("invite"), await act("invite")];
  await act("revoke-invite", { id: revoked.id });
  expect((await accept(brief.code)).textCode).toBe("invitationExpired");
  expect((await accept(revoked.code)).textCode).toBe("noSuchInvitation");
  expect((await accept(good.link.slice(0, -1))).textCode).toBe("badInvitation");
  expect((await site.server.store.ask("openInvitations")).map(({ id }) => id)).toEqual([good.id]);

  site.set({ server: { limits: { wrongGuessesPerMinute: 2 } } });
  const far = { "x-forwarded-for": "192.0.2.1" };
  for (const letter of "AB") await accept(letter.repeat(16), "", far);
  expect((await accept(good.code, "", far)).reason).toBe("rateLimited");
});

test("membership follows a recovery code, is in the download, and goes with a deletion", async () => {
  const first = await newMember();
  const { code } = await ask("api/me/recovery", first, {});
  const { token: second } = await ask("api/recover", "", { code });
  expect((await ask("api/raids", second)).status).toBe(200);

  const { token } = await ask("api/me/recovery", second, {});
  expect([(await ask("api/raids", first)).status, (await ask("api/raids", token)).status]).toEqual([401, 200]);
  expect((await ask("api/me/data", token)).membership).toMatchObject({ endedAtMs: null });

  const { token: successor } = await ask("api/me/delete", token, {});
  for (const each of [token, successor]) expect((await ask("api/raids", each)).status).toBe(401);
  expect(await site.server.store.ask("membershipOf", guestIdOf(token))).toBeUndefined();
});

test("an ended membership closes the socket and the routes at once, and only a newer invitation restores it", async () => {
  const { id, code } = await act("invite", { uses: 5 });
  const { token } = await accept(code);
  const player = await site.join({ create: "private" }, { token });
  const { raidId } = player.link;
  await site.join({ raidId }, { token: await newMember() });

  const outcome = await act("end-membership", { guestId: guestIdOf(token) });
  expect(outcome).toMatchObject({ textCode: "membershipEndedLinkWorks", values: { id } });
  expect(site.roomOf(player).party.members).toHaveLength(1);
  await expect.poll(() => player.ended).toBe("membersOnly");
  expect((await site.reserve(`joinById/${raidId}`, { token, resume: true })).reason).toBe("membersOnly");
  expect([(await ask("api/raids", token)).status, (await ask("api/me/data", token)).status]).toEqual([401, 200]);

  expect((await accept(code, token)).textCode).toBe("invitationTooOld");
  expect(await accept((await act("invite")).code, token)).toEqual({ status: 200, token });
  expect((await site.join({ raidId }, { token })).link.raidId).toBe(raidId);
});

test("a banned guest spends no invitation", async () => {
  site.set({ server: { membersOnly: false } });
  const { token } = await site.reserve("create/raid");
  await site.server.store.bans.add({ guestId: guestIdOf(token), reason: "" });
  const { code } = await act("invite");
  expect([(await accept(code, token)).reason, (await accept(code)).status]).toEqual(["banned", 200]);
});

test("closing an open server removes its strangers, but no member and no bot with the load-test token", async () => {
  site.set({ server: { membersOnly: false } });
  const stranger = await site.join({ create: "private" }, { loadTest: "mixed" });
  const { raidId } = stranger.link;
  const member = await site.join({ raidId }, { token: await newMember() });
  site.set({});
  const bot = await site.join({ raidId }, { loadToken: loadTestToken });
  expect((await fetchServerInfo({ url: site.url, loadToken: loadTestToken })).locked).toBeUndefined();

  await site.server.raids.enforce();
  await expect.poll(() => stranger.ended).toBe("membersOnly");
  const left = site.roomOf(member).party.members.map(({ guestId }) => guestId);
  expect(left).toEqual([member, bot].map(({ link }) => guestIdOf(link.token)));
});

test("a member needs the password too, if there is one", async () => {
  site.set({ server: { password: "sesame" } });
  const token = await newMember();
  expect((await ask("api/info", token)).lockedBy).toBe("password");
  expect((await site.reserve("create/raid", { password: "sesame" })).reason).toBe("membersOnly");
  expect((await site.reserve("create/raid", { token, password: "sesame" })).token).toBe(token);
});

test("while the database is away, known members play on, and nobody else gets in or is called a stranger", async () => {
  const token = await newMember();
  const player = await site.join({ create: "private" }, { token });
  const unread = site.server.guests.tokenFor({ guestId: "A".repeat(16), generation: 0 });
  const attempts = vi.spyOn(site.server.store, "attempt").mockRejectedValue(new Error("away"));
  onTestFinished(() => attempts.mockRestore());

  await site.server.raids.enforce();
  expect(site.roomOf(player).party.members).toHaveLength(1);
  expect((await ask("api/raids", token)).status).toBe(200);
  expect(await ask("api/raids", unread)).toMatchObject({ status: 500, textCode: "recordsUnavailable" });
});
