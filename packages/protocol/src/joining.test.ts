import { expect, test } from "vitest";
import { findRaidId } from "./joining.ts";

test.for([
  "abcd-1234",
  "“ABCD 1234”.",
  "\u200eABCD1234/",
  "http://host:2567/#/raid/ABCD1234/",
  "https://host/games/raid/raid/ABCD1234#top",
  "http://host/raid/game/#/raid/ABCD1234.",
  "<https://host/?from=chat#/watch/abcd1234?x=1>",
  "https://host/%23/raid/ABCD1234",
  "Join us (host/#/raid/ABCD1234), quick!",
])("the code is found in %s", (sent) => {
  expect(findRaidId(sent)).toBe("ABCD1234");
});

test.for(["", "ABCD123", "http://host/#/raid/ABCD12345", "http://host/#/replay/ABCD1234"])("none is in %j", (sent) => {
  expect(findRaidId(sent)).toBeUndefined();
});
