import { fetchOpenRaids, fetchServerInfo } from "@matchblade/protocol/link";
import { expect, test } from "vitest";
import { useServer } from "../../testing/test-server.ts";

const password = "sésame 100% 鍵";
const site = useServer({ server: { password, motd: "For members", trustedProxies: ["loopback"] } });

const get = (path: string, headers = {}) => fetch(site.url + path, { headers });
const giving = (given: string, address = "192.0.2.1") => ({
  "x-password": encodeURIComponent(given),
  "x-forwarded-for": address,
});

test.each([
  ["api/raids", 200],
  ["API/Raids/", 200],
  ["api/leaderboard?boss=gardener", 200],
  ["api/daily", 200],
  ["api/raids/0123456789abcdef", 404],
  ["api/replays/0123456789abcdef", 404],
  ["api/pictures/0123456789abcdef", 404],
  ["api/members", 404],
])("%s needs the password, and no shared cache may keep it", async (path, status) => {
  const { token } = await site.reserve("create/raid", { password });
  for (const headers of [{}, giving("wrong"), { authorization: `Bearer ${token}` }]) {
    const refused = await get(path, headers);
    expect([refused.status, refused.headers.get("cache-control")]).toEqual([401, "no-store"]);
    expect(await refused.json()).toMatchObject({ reason: "password" });
  }
  const allowed = await get(path, giving(password));
  expect(allowed.status).toBe(status);
  if (allowed.ok) expect(allowed.headers.get("cache-control")).toBe("no-store");
});

test("without the password, the server tells only its name and version; the link gives the password", async () => {
  const { link } = await site.join("quick", { password, name: "Ada" });
  const locked = await fetchServerInfo({ url: site.url, password: "wrong" });
  expect(locked).toMatchObject({ passwordRequired: true, locked: true, motd: "", bosses: [] });
  expect(JSON.stringify(locked)).not.toMatch(/members|gardener|blurb|inviteUrl/i);
  expect(await fetchServerInfo({ url: site.url, password })).toMatchObject({ motd: "For members" });
  expect((await get("api/info", giving(password))).headers.get("cache-control")).toBe("no-store");
  await expect.poll(() => fetchOpenRaids({ url: site.url, password })).toMatchObject([{ raidId: link.raidId }]);
  await expect(fetchOpenRaids({ url: site.url })).rejects.toMatchObject({ reason: "password" });
});

test("a guest's own data needs only their token", async () => {
  const { token } = await site.reserve("create/raid", { password });
  for (const path of ["api/me", "api/me/awards", "api/me/data", "api/me/recovery"]) {
    expect([(await get(path, { authorization: `Bearer ${token}` })).status, (await get(path)).status]).toEqual([
      200, 401,
    ]);
  }
});

test("guesses run out on every route together, but a stale password that is polled counts once", async () => {
  site.set({ server: { limits: { wrongGuessesPerMinute: 3 } } });
  const address = "192.0.2.2";
  for (let poll = 0; poll < 5; poll++) await get("api/raids", giving("stale", address));
  expect((await get("api/raids", giving(password, address))).status).toBe(200);

  await get("api/info", giving("second", address));
  await get("api/daily", giving("third", address));
  expect((await get("api/raids", giving(password, address))).status).toBe(429);
  expect(await (await get("api/info", giving(password, address))).json()).toMatchObject({ locked: true });
  expect((await site.reserve("create/raid", { password }, giving(password, address))).reason).toBe("rateLimited");
  expect((await get("api/raids", giving(password, "192.0.2.3"))).status).toBe(200);
});
