import { expect, test } from "vitest";
import { readCode } from "./typed-code.ts";

test.each([
  ["abcd-efgh", "#/raid/ABCDEFGH"],
  ["abcd-efgh-jkmn-pqrs-tvwx", "#/recover/ABCDEFGHJKMNPQRSTVWX"],
  ["https://example.com/#/join/ABCDEFGHJKMNPQRS", "#/join/ABCDEFGHJKMNPQRS"],
  ["ABCDEFGHJKMNPQRS", "#/join/ABCDEFGHJKMNPQRS"],
  ["abcd-efg", "badCode"],
  ["https://example.com/raid/ABCDEFG", "badCode"],
  ["abcd-efgh-jkmn-pqrs-tvw", "badRecoveryCode"],
  ["abcd-efgh-jkmn-pqrs-tvwu", "badRecoveryCode"],
  ["abcd-efgh-jkmn-pqrs", "badRecoveryCode"],
  ["https://example.com/#/recover/ABCD", "badRecoveryCode"],
  ["https://example.com/#/join/ABCD", "badInvitation"],
])("%s gives %s", (typed, outcome) => {
  expect(Object.values(readCode(typed))).toEqual([outcome]);
});
