import { expect, test } from "vitest";
import { parseTarget } from "./address.ts";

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
])("%j is %s", (written, url) => expect(parseTarget(written)).toBe(url));

test.each([
  ["", /no host/],
  ["2567", /no host/],
  [":2567", /no host/],
  ["/games/raid", /no host/],
  ["http:/raid.test", /followed by :\/\//],
  ["http//raid.test", /followed by :\/\//],
  ["http:///games", /host or port/],
  ["ftp://raid.test", /must be http/],
  ["raid.test:99999", /host or port/],
  ["http://ann:secret@raid.test", /^Leave the user name and password out(?!.*secret)/],
])("%j is refused", (written, why) => expect(() => parseTarget(written)).toThrow(why));
