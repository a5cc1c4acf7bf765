import { expect, test } from "vitest";
import { addressesNear, isSameServer, parseTarget } from "./address.ts";

test.each([
  ["http://raid.test:2567", "http://raid.test:2567"],
  ["ws://raid.test:2567/", "http://raid.test:2567"],
  ["WSS://Raid.Test/Games/raid//", "https://raid.test/Games/raid"],
  ["raid.test:2567", "http://raid.test:2567"],
  ["ws:2567", "http://ws:2567"],
  ["raid.test:443/play", "https://raid.test/play"],
  [" localhost:2567/games/raid/\r\n", "http://localhost:2567/games/raid"],
  ["[::1]:2567", "http://[::1]:2567"],
  ["https://raid.test/play/index.html?raid=ABCD2345#top", "https://raid.test/play"],
  ["http://raid.test:2567/#/raid/ABCD2345", "http://raid.test:2567"],
  ["Join us at <https://raid.test/play/#/raid/ABCD2345>!", "https://raid.test/play"],
  ["[the game](https://raid.test/play).", "https://raid.test/play"],
  ["“raid.test:2567”,", "http://raid.test:2567"],
  ["\u200braid.test:2567;", "http://raid.test:2567"],
  ["[http://[::1]]", "http://[::1]"],
  ['URL="ws://raid.test:2567"', "http://raid.test:2567"],
  ["//raid.test:2567", "http://raid.test:2567"],
  ["http:/raid.test", "http://raid.test"],
  ["https//raid.test", "https://raid.test"],
  ["http://https://raid.test", "https://raid.test"],
])("%j is %s", (written, url) => expect(parseTarget(written)).toBe(url));

test.each([
  ["", /no host.*HOST:2567/],
  ["/games/raid", /no host.*HOST:2567/],
  ["raid.test:99999", /host or port.*HOST:2567/],
])("%j is refused", (written, why) => expect(() => parseTarget(written)).toThrow(why));

test.each([
  ["2567", "http://127.0.0.1:2567"],
  [":2567/play", "http://127.0.0.1:2567/play"],
  ["::1:2567", "http://[::1]:2567"],
  ["raid.test:2567x", "http://raid.test:2567"],
  ["raid.test 2567", "http://raid.test:2567"],
  ["raid.test:2567 (staging)", "http://raid.test:2567"],
  ["htp://raid.test/admin/#secret", "http://raid.test/admin"],
  ["https://ann:secret@raid.test", "https://raid.test"],
])("%j is refused with %s, and no secret", (written, meant) => {
  expect(() => parseTarget(written)).toThrow(`Try --url ${meant}`);
  expect(() => parseTarget(written)).not.toThrow("secret");
});

test("the usual port is tried only when none was given", () => {
  expect(addressesNear("http://raid.test").flat()).toEqual([
    "http://raid.test",
    "https://raid.test",
    "http://raid.test:2567",
  ]);
  expect(addressesNear("https://raid.test:81/a")).toEqual([
    ["https://raid.test:81/a", "https://raid.test:81"],
    ["http://raid.test:81/a", "http://raid.test:81"],
  ]);
});

test.each([
  ["http://raid.test/play/admin", "https://raid.test/play", true],
  ["https://raid.test", "http://raid.test", false],
  ["http://raid.test/staging", "http://raid.test", false],
  ["http://raid.test", "http://raid.test:2567", false],
  ["http://raid.test:2567", "http://raid.test", false],
])("%s surely means %s: %s", (target, found, same) => expect(isSameServer(target, found)).toBe(same));

test("a shared link is one of the server's own pages, and a folder that is named like one is not", () => {
  const paths = ["raid/ABCD2345", "daily", "replay/0123456789abcdef", "raid", "raid/staging"];
  const same = paths.map((path) => isSameServer(`https://raid.test/play/${path}`, "https://raid.test/play"));
  expect(same).toEqual([true, true, true, false, false]);
});
