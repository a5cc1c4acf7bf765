import { expect, test } from "vitest";
import { findLinks } from "./find-links.ts";

test.each([
  ["Rules: https://a.example/rules?x=1&y=2#top.", ["https://a.example/rules?x=1&y=2#top"]],
  ["(see HTTP://a.example/Raid_(game)), <https://b.example>!", ["HTTP://a.example/Raid_(game)", "https://b.example"]],
  ["chat.example/abc or www.a.example", ["https://chat.example/abc", "https://www.a.example"]],
  ["ルールはhttps://a.example/ルール。どうぞ", ["https://a.example/ルール"]],
  ["javascript:alert(1) and/or 1.5/2 e.g. mo@a.example data:text/html,x", []],
])("the links in %s", (text, hrefs) => {
  const parts = findLinks(text);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(parts.map((part) => part.text).join("")).toBe(text);
});
