import { expect, test } from "vitest";
import { WordFilter } from "./word-filter.ts";

const filter = new WordFilter({
  filterProfanity: true,
  blockedWords: ["butt", "Дурак", "Größe", "a|b?", "笨蛋", "\u200d"],
  allowedWords: ["Button", "shitake"],
});

test.each([
  ["oh SH1T!", "oh ****!"],
  ["sh\u200dit", "****"],
  ["my BU77 hurts", "my **** hurts"],
  ["ты ДУРАК, дурак", "ты *****, *****"],
  ["GRÖßE", "*****"],
  ["a|b? 你是笨蛋", "**** 你是**"],
])("%s is masked", (text, masked) => expect([filter.blocks(text), filter.mask(text)]).toEqual([true, masked]));

test.each(["but why", "press the button", "Shitake", "Scunthorpe assassin", "ab", "👨‍👩‍👧"])("%s passes", (text) =>
  expect([filter.blocks(text), filter.mask(text)]).toEqual([false, text]),
);
