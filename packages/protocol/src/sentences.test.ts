import { expect, test } from "vitest";
import { FAILURES, RaidError } from "./failures.ts";
import { fillTemplate, SENTENCES, sentence } from "./sentences.ts";

test("a value that looks like a hole or a pattern stays as it is", () => {
  expect(sentence("badJoinOption", { option: "{problem}", problem: "$&" })).toEqual({
    text: "The join option {problem} is wrong. $&.",
    textCode: "badJoinOption",
    values: { option: "{problem}", problem: "$&" },
  });
});

test("every failure's own message has its reason for a code", () => {
  for (const reason of Object.keys(FAILURES)) {
    const { message, textCode, values } = new RaidError(reason as any);
    expect(fillTemplate(SENTENCES[textCode!], values)).toBe(message);
  }
});
